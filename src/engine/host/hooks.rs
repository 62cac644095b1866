//! Keeping the host's hooks, and attaching them to tweens.

use super::{Binding, Hook, Host, State};
use crate::engine::record::{BindingKind, Event, Events, Link, Slot, Tween};
use crate::engine::rows::Pointer;
use crate::error::{Error, Result, ensure};
use crate::memory::{self, Boxed, prefetch};
use crate::value::ValueType;

/// The tables are by slot, and only reach as far as the last slot that has needed them.
pub(crate) struct Hooks<H: Host> {
    /// Each tween's first listener.
    pub listeners: Vec<Option<H::Listener>>,
    pub accessors: Vec<Option<H::Accessor>>,
    pub rare: Vec<Option<Boxed<RareHooks<H>>>>,
    pub logger: Option<H::Logger>,
    pub runner: Option<H::Runner>,
    /// Released when the outermost call returns, since calls through them may be under way.
    pub retired: Vec<Hook<H>>,
}

/// The hooks that most tweens lack.
pub(crate) struct RareHooks<H: Host> {
    pub ease: Option<H::Ease>,
    /// The listeners beyond the first.
    pub listeners: Vec<(Events, H::Listener)>,
    pub markers: Vec<H::Listener>,
}

impl<H: Host> Default for Hooks<H> {
    fn default() -> Self {
        let (listeners, accessors, rare, logger, runner, retired) = Default::default();
        Self { listeners, accessors, rare, logger, runner, retired }
    }
}

impl<H: Host> Hooks<H> {
    #[inline]
    pub fn prefetch(&self, slot: Slot) {
        prefetch(self.listeners.get(slot));
    }

    #[inline]
    pub fn rare(&self, slot: Slot) -> Option<&RareHooks<H>> {
        self.rare.get(slot)?.as_deref()
    }

    pub fn make_rare(&mut self, slot: Slot) -> Result<&mut RareHooks<H>> {
        memory::extend_to(&mut self.rare, slot + 1, || None)?;
        Ok(match &mut self.rare[slot] {
            Some(rare) => rare,
            none => {
                none.insert(Boxed::new(RareHooks { ease: None, listeners: Vec::new(), markers: Vec::new() })?)
            }
        })
    }

    /// Makes room for a marker's listener, and returns the place that it will have.
    pub fn reserve_marker(&mut self, slot: Slot) -> Result<Link> {
        let markers = &mut self.make_rare(slot)?.markers;
        markers.try_reserve(1)?;
        Ok(Link::to(markers.len()))
    }

    /// There must be room for one more retired hook.
    pub fn retire_ease(&mut self, slot: Slot) {
        let ease = self.rare.get_mut(slot).and_then(|rare| rare.as_mut()?.ease.take());
        self.retired.extend(ease.map(Hook::Ease));
    }

    /// Drops a tween's hooks without releasing them, which leaves them the host's.
    pub fn disown(&mut self, slot: Slot) {
        self.listeners.get_mut(slot).and_then(Option::take);
        self.accessors.get_mut(slot).and_then(Option::take);
        self.rare.get_mut(slot).and_then(Option::take);
    }

    #[inline]
    pub(super) fn other_listeners(&self, slot: Slot) -> &[(Events, H::Listener)] {
        self.rare(slot).map_or(&[], |rare| &rare.listeners)
    }
}

impl<H: Host> State<H> {
    pub fn set_logger(&mut self, logger: Option<H::Logger>) -> Result<()> {
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(1)?;
        hooks.retired.extend(std::mem::replace(&mut hooks.logger, logger).map(Hook::Logger));
        Ok(())
    }

    pub fn set_runner(&mut self, runner: H::Runner) -> Result<()> {
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(1)?;
        hooks.retired.extend(hooks.runner.replace(runner).map(Hook::Runner));
        Ok(())
    }

    /// Gives `events` to `listener`, or to nobody. A listener left with no events is retired.
    pub fn listen(&mut self, tween: Tween, events: Events, listener: Option<H::Listener>) -> Result<()> {
        let slot = self.world.find(tween)?;
        check_events(events, listener.is_some())?;
        let keeps_first = self.first_listeners_events(slot) & !events != 0;
        if listener.is_some() && keeps_first {
            self.hooks.make_rare(slot)?.listeners.try_reserve(1)?;
        } else if listener.is_some() {
            memory::extend_to(&mut self.hooks.listeners, slot + 1, || None)?;
        }
        self.stop_listening(slot, events)?;
        if let Some(listener) = listener {
            self.world.edit(slot).events |= events;
            if keeps_first {
                self.hooks.make_rare(slot)?.listeners.push((events, listener));
            } else {
                self.hooks.listeners[slot] = Some(listener);
            }
        }
        self.world.refresh_due(slot);
        Ok(())
    }

    /// Makes `events` exactly the ones that go to the run host.
    pub fn listen_in_runs(&mut self, tween: Tween, events: Events) -> Result<()> {
        let slot = self.world.find(tween)?;
        let record = &self.world.records[slot];
        check_events(events, false)?;
        ensure(record.binding == BindingKind::Run, Error::unsupported("tween", "is not bound to runs"))?;
        self.stop_listening(slot, events | record.run_events)?;
        let record = self.world.edit(slot);
        record.events |= events;
        record.run_events = events;
        self.world.refresh_due(slot);
        Ok(())
    }

    fn first_listeners_events(&self, slot: Slot) -> Events {
        let record = &self.world.records[slot];
        let others = self.hooks.other_listeners(slot).iter();
        others.fold(record.events & !record.run_events, |left, (events, _)| left & !events)
    }

    fn stop_listening(&mut self, slot: Slot, events: Events) -> Result<()> {
        if self.world.records[slot].events & events == 0 {
            return Ok(());
        }
        let retires_first = self.first_listeners_events(slot) & !events == 0;
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(events.count_ones() as usize)?;
        if retires_first {
            hooks.retired.extend(hooks.listeners.get_mut(slot).and_then(Option::take).map(Hook::Listener));
        }
        if let Some(Some(rare)) = hooks.rare.get_mut(slot) {
            let idle = rare.listeners.extract_if(.., |(own, _)| {
                *own &= !events;
                *own == 0
            });
            hooks.retired.extend(idle.map(|(_, listener)| Hook::Listener(listener)));
        }
        let record = self.world.edit(slot);
        record.events &= !events;
        record.run_events &= !events;
        Ok(())
    }

    pub fn bind(&mut self, tween: Tween, binding: Binding<H>) -> Result<()> {
        let slot = self.world.find(tween)?;
        let record = &self.world.records[slot];
        ensure(record.binding != BindingKind::Run, Error::unsupported("tween", "is bound to runs for life"))?;
        self.reserve_binding(slot, self.world.row(slot), record.value_type, &binding)?;
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(1)?;
        hooks.retired.extend(hooks.accessors.get_mut(slot).and_then(Option::take).map(Hook::Accessor));
        self.world.edit(slot).binding = binding.kind();
        self.attach_binding(slot, binding);
        Ok(())
    }

    #[inline(always)]
    pub(in crate::engine) fn reserve_binding(
        &mut self,
        slot: Slot,
        row: usize,
        value_type: ValueType,
        binding: &Binding<H>,
    ) -> Result<()> {
        match binding {
            Binding::None => return Ok(()),
            Binding::Run => {
                return ensure(self.hooks.runner.is_some(), Error::unsupported("engine", "has no run host"));
            }
            _ => ensure(value_type != ValueType::None, Error::unsupported("tween", "has no value to bind"))?,
        }
        if let Binding::Memory(..) = binding {
            self.world.rows.targets.reserve_pointer(row)?;
        }
        if let Binding::Memory(_, Some(_)) | Binding::Accessor(_) = binding {
            memory::extend_to(&mut self.hooks.accessors, slot + 1, || None)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(in crate::engine) fn attach_binding(&mut self, slot: Slot, binding: Binding<H>) {
        let (pointer, accessor) = match binding {
            Binding::None | Binding::Run => (Pointer::default(), None),
            Binding::Memory(pointer, owner) => (pointer, owner),
            Binding::Accessor(accessor) => (Pointer::default(), Some(accessor)),
        };
        self.world.rows.targets.bind(self.world.row(slot), pointer);
        if accessor.is_some() {
            self.hooks.accessors[slot] = accessor;
        }
    }
}

#[inline(always)]
pub(crate) fn check_events(events: Events, has_listener: bool) -> Result<()> {
    ensure(
        events & !Event::LISTENABLE == 0,
        Error::invalid("events", "has a bit that cannot be listened to"),
    )?;
    ensure(
        events != 0 || !has_listener,
        Error::invalid("events", "is empty, so the callback would never run"),
    )
}
