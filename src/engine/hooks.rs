//! Attaching the host's hooks to tweens, and calling them.

use std::cell::Cell;
use std::ffi::CStr;

use super::host::{Binding, Event, Events, Hook, Host, Notice, Run, RunItem};
use super::pointer::Pointer;
use super::record::{CustomEase, Outlet, Slot, Status};
use super::rows::Columns;
use super::session::Session;
use super::state::{State, Tween};
use crate::error::{Error, Result, ensure};
use crate::memory;
use crate::value::{Raw, ValueType, Write};

impl<H: Host> State<H> {
    pub fn set_logger(&mut self, logger: Option<H::Logger>) -> Result<()> {
        self.retired.try_reserve(1)?;
        self.retired.extend(std::mem::replace(&mut self.logger, logger).map(Hook::Logger));
        Ok(())
    }

    pub fn set_runner(&mut self, runner: H::Runner) -> Result<()> {
        self.retired.try_reserve(1)?;
        self.retired.extend(self.runner.replace(runner).map(Hook::Runner));
        Ok(())
    }

    /// Gives `events` to `listener`, or to nobody. A listener left with no events is retired.
    pub fn listen(&mut self, tween: Tween, events: Events, listener: Option<H::Listener>) -> Result<()> {
        let slot = self.find(tween)?;
        check_events(events, listener.is_some())?;
        let keeps_first = self.first_listeners_events(slot) & !events != 0;
        if listener.is_some() && keeps_first {
            self.edit(slot).make_extras()?.listeners.try_reserve(1)?;
        } else if listener.is_some() {
            memory::extend_to(&mut self.listeners, slot + 1, || None)?;
        }
        self.stop_listening(slot, events)?;
        let Some(listener) = listener else { return Ok(()) };
        let record = &mut self.records[slot];
        record.events |= events;
        match &mut record.extras {
            Some(extras) if keeps_first => extras.listeners.push((events, listener)),
            _ => self.listeners[slot] = Some(listener),
        }
        Ok(())
    }

    /// Makes `events` exactly the ones that go to the run host.
    pub fn listen_in_runs(&mut self, tween: Tween, events: Events) -> Result<()> {
        let slot = self.find(tween)?;
        check_events(events, false)?;
        ensure(
            self.records[slot].outlet == Outlet::Run,
            Error::unsupported("tween", "is not bound to runs"),
        )?;
        self.stop_listening(slot, events | self.records[slot].run_events)?;
        let record = &mut self.records[slot];
        record.events |= events;
        record.run_events = events;
        Ok(())
    }

    fn first_listeners_events(&self, slot: Slot) -> Events {
        let record = &self.records[slot];
        let others = record.extras.iter().flat_map(|extras| &extras.listeners);
        others.fold(record.events & !record.run_events, |left, (events, _)| left & !events)
    }

    fn stop_listening(&mut self, slot: Slot, events: Events) -> Result<()> {
        if self.edit(slot).events & events == 0 {
            return Ok(());
        }
        self.retired.try_reserve(events.count_ones() as usize)?;
        if self.first_listeners_events(slot) & !events == 0 {
            self.retired.extend(self.listeners.get_mut(slot).and_then(Option::take).map(Hook::Listener));
        }
        let record = &mut self.records[slot];
        record.events &= !events;
        record.run_events &= !events;
        if let Some(extras) = &mut record.extras {
            let idle = extras.listeners.extract_if(.., |(own, _)| {
                *own &= !events;
                *own == 0
            });
            self.retired.extend(idle.map(|(_, listener)| Hook::Listener(listener)));
        }
        Ok(())
    }

    pub fn set_custom_ease(&mut self, tween: Tween, ease: Option<CustomEase<H>>) -> Result<()> {
        let slot = self.find(tween)?;
        if self.edit(slot).custom_ease().is_none() && ease.is_none() {
            return Ok(());
        }
        self.retired.try_reserve(1)?;
        if let Some(CustomEase::Host(old)) =
            std::mem::replace(&mut self.records[slot].make_extras()?.ease, ease)
        {
            self.retired.push(Hook::Ease(old));
        }
        Ok(())
    }

    pub fn bind(&mut self, tween: Tween, binding: Binding<H>) -> Result<()> {
        let slot = self.find(tween)?;
        let record = self.edit(slot);
        ensure(record.outlet != Outlet::Run, Error::unsupported("tween", "is bound to runs for life"))?;
        let value_type = record.value_type;
        self.retired.try_reserve(1)?;
        self.reserve_binding(slot, value_type, &binding)?;
        self.retired.extend(self.accessors.get_mut(slot).and_then(Option::take).map(Hook::Accessor));
        self.records[slot].outlet = self.attach_binding(slot, self.row(slot), binding);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn reserve_binding(
        &mut self,
        slot: Slot,
        value_type: ValueType,
        binding: &Binding<H>,
    ) -> Result<()> {
        match binding {
            Binding::None => return Ok(()),
            Binding::Run => {
                return ensure(self.runner.is_some(), Error::unsupported("engine", "has no run host"));
            }
            _ => ensure(value_type != ValueType::None, Error::unsupported("tween", "has no value to bind"))?,
        }
        if let Binding::Memory(..) = binding {
            self.rows.reserve(0, Columns::POINTERS)?;
        }
        if let Binding::Memory(_, Some(_)) | Binding::Accessor(_) = binding {
            memory::extend_to(&mut self.accessors, slot + 1, || None)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn attach_binding(&mut self, slot: Slot, row: usize, binding: Binding<H>) -> Outlet {
        let (outlet, pointer, accessor) = match binding {
            Binding::None => (Outlet::None, Pointer::default(), None),
            Binding::Memory(pointer, owner) => (Outlet::Memory, pointer, owner),
            Binding::Accessor(accessor) => (Outlet::Accessor, Pointer::default(), Some(accessor)),
            Binding::Run => (Outlet::Run, Pointer::default(), None),
        };
        self.rows.set_pointer(row, pointer);
        if accessor.is_some() {
            self.accessors[slot] = accessor;
        }
        outlet
    }

    fn listener_of(&self, slot: Slot, event: Event) -> Option<H::Listener> {
        let mut others = self.records[slot].extras.iter().flat_map(|extras| &extras.listeners);
        match others.find(|(events, _)| events & event.bit() != 0) {
            Some((_, listener)) => Some(listener.clone()),
            None if self.records[slot].run_events & event.bit() != 0 => None,
            None => self.listeners[slot].clone(),
        }
    }
}

#[inline(always)]
pub(super) fn check_events(events: Events, has_listener: bool) -> Result<()> {
    ensure(
        events & !Event::LISTENABLE == 0,
        Error::invalid("events", "has a bit that cannot be listened to"),
    )?;
    ensure(
        events != 0 || !has_listener,
        Error::invalid("events", "is empty, so the callback would never run"),
    )
}

impl<H: Host> Session<'_, H> {
    /// Fires `event` if something listens to it.
    #[inline(always)]
    pub(super) fn emit(&mut self, slot: Slot, event: Event, detail: u64) {
        if self.records[slot].listens_to(event) {
            self.dispatch(slot, event, detail);
        }
    }

    fn dispatch(&mut self, slot: Slot, event: Event, detail: u64) {
        self.notify(slot, self.listener_of(slot, event), event, detail);
    }

    /// Sends an event to `listener`, or to the run host.
    pub(super) fn notify(&mut self, slot: Slot, listener: Option<H::Listener>, event: Event, detail: u64) {
        if let Some(listener) = listener {
            let notice = Notice { tween: self.handle(slot), event, detail };
            self.outside(|host| host.notify(&listener, notice));
        } else {
            self.run_one(RunItem::event(event, detail, self.tag(slot), 0));
        }
    }

    /// The value that the tween's target holds now.
    pub(super) fn read_target(&mut self, slot: Slot) -> Raw {
        let record = &self.records[slot];
        let (value_type, row) = (record.value_type, self.row(slot));
        let held = self.rows.value(row, value_type);
        match record.outlet {
            _ if value_type == ValueType::None || record.is(Status::REMOVED) => held,
            Outlet::None => held,
            Outlet::Memory => self.rows.pointer(row).read(value_type),
            Outlet::Accessor => {
                let accessor = self.accessors[slot].clone();
                value_type
                    .trim(accessor.map_or(held, |accessor| self.outside(|host| host.get(&accessor, held))))
            }
            Outlet::Run => {
                value_type.trim(self.run_one(RunItem::read(held, value_type, self.tag(slot))).value)
            }
        }
    }

    #[inline(always)]
    pub(super) fn write_target(&mut self, slot: Slot, write: &Write) {
        let record = &self.records[slot];
        match record.outlet {
            _ if record.is(Status::REMOVED) => {}
            Outlet::None => {}
            Outlet::Memory => self.rows.pointer(self.row(slot)).apply(write),
            Outlet::Accessor => self.call_setter(slot, write),
            Outlet::Run => drop(self.run_one(RunItem::write(*write, self.tag(slot), 0))),
        }
    }

    fn call_setter(&mut self, slot: Slot, write: &Write) {
        let value = if write.needs_current() { write.onto(self.read_target(slot)) } else { write.value };
        // The getter may have killed the tween or bound it elsewhere.
        let record = &self.records[slot];
        if record.outlet == Outlet::Accessor
            && !record.is(Status::REMOVED)
            && let Some(accessor) = self.accessors[slot].clone()
        {
            self.outside(|host| host.set(&accessor, value));
        }
    }

    pub(super) fn log(&mut self, slot: Slot, message: &'static CStr) {
        if let Some(logger) = self.logger.clone().filter(|_| !self.core.is_closed()) {
            let tween = self.handle(slot);
            self.outside(|host| host.log(&logger, tween, message));
        }
    }

    pub(super) fn run_one(&mut self, item: RunItem) -> RunItem {
        let cell = Cell::new(item);
        self.run(&Run::new(cell.as_ptr(), 1));
        cell.get()
    }

    pub(super) fn run(&mut self, run: &Run) {
        if let Some(runner) = self.runner.clone().filter(|_| !self.core.is_closed()) {
            self.outside(|host| host.run(&runner, run));
        }
    }
}
