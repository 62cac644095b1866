//! Attaching the host's hooks to the engine and to tweens.

use super::{Binding, Held, Hook, Host, State};
use crate::engine::record::{BindingKind, Event, Events, Slot, Tween};
use crate::engine::rows::Pointer;
use crate::error::{Error, Result, ensure};
use crate::value::ValueType;

impl<H: Host> State<H> {
    pub fn set_logger(&mut self, logger: Option<H::Logger>) -> Result<()> {
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(1)?;
        let old = std::mem::replace(&mut hooks.logger, logger);
        hooks.retire(old.map(Held::new), Hook::Logger);
        Ok(())
    }

    pub fn set_runner(&mut self, runner: H::Runner) -> Result<()> {
        let hooks = &mut self.hooks;
        hooks.retired.try_reserve(1)?;
        let old = hooks.runner.replace(runner);
        hooks.retire(old.map(Held::new), Hook::Runner);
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
            self.hooks.tweens.listeners.extend_to(slot + 1, || None)?;
        }
        self.stop_listening(slot, events)?;
        if let Some(listener) = listener.map(Held::new) {
            self.world.edit(slot).events |= events;
            if keeps_first {
                self.hooks.make_rare(slot)?.listeners.push((events, listener));
            } else {
                self.hooks.tweens.listeners[slot] = Some(listener);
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
            let first = hooks.tweens.listeners.get_mut(slot).and_then(Option::take);
            hooks.retire(first, Hook::Listener);
        }
        if let Some(Some(rare)) = hooks.tweens.rare.get_mut(slot) {
            rare.listeners.iter_mut().for_each(|(own, _)| *own &= !events);
            while let Some(idle) = rare.listeners.iter().position(|&(own, _)| own == 0) {
                hooks.retired.push(rare.listeners.remove(idle).1.map(Hook::Listener));
            }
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
        let old = hooks.tweens.accessors.get_mut(slot).and_then(Option::take);
        hooks.retire(old, Hook::Accessor);
        self.world.leave_value(slot);
        self.world.edit(slot).binding = binding.kind();
        self.attach_binding(slot, binding);
        self.world.enlist_if_writing(slot);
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
            self.hooks.tweens.accessors.extend_to(slot + 1, || None)?;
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
            self.hooks.tweens.accessors[slot] = accessor.map(Held::new);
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
