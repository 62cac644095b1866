//! Calling a tween's hooks.

use std::cell::Cell;
use std::ffi::CStr;

use super::{Host, Run, RunItem, Session};
use crate::engine::record::{BindingKind, Event, Notice, Slot, Status};
use crate::value::{Raw, ValueType, Write};

impl<H: Host> Session<'_, H> {
    /// Fires `event` if something listens to it.
    #[inline(always)]
    pub(in crate::engine) fn emit(&mut self, slot: Slot, event: Event, detail: u64) {
        if self.world.records[slot].listens_to(event) {
            self.dispatch(slot, event, detail);
        }
    }

    fn dispatch(&mut self, slot: Slot, event: Event, detail: u64) {
        if self.world.records[slot].is(Status::OVERWRITTEN) && event != Event::Kill {
            return;
        }
        let mut listener = None;
        if self.world.records[slot].has_listener_for(event) {
            let other = self.hooks.other_listeners(slot).iter().find(|(events, _)| events & event.bit() != 0);
            listener = other
                .map(|(_, listener)| listener)
                .or(self.hooks.tweens.listeners[slot].as_ref())
                .map(|held| held.hook.clone());
        }
        self.notify(slot, listener, event, detail);
    }

    /// Sends an event to `listener`, or to the run host.
    #[inline(always)]
    pub(in crate::engine) fn notify(
        &mut self,
        slot: Slot,
        listener: Option<H::Listener>,
        event: Event,
        detail: u64,
    ) {
        if let Some(listener) = listener {
            let notice = Notice { tween: self.world.handle(slot), event, detail };
            self.outside(|host| host.notify(&listener, notice));
        } else {
            self.run_one(RunItem::event(event, detail, self.world.tag(slot), 0));
        }
    }

    /// The value that the tween's target holds now.
    #[inline]
    pub(in crate::engine) fn read_target(&mut self, slot: Slot) -> Raw {
        let record = &self.world.records[slot];
        let (value_type, row) = (record.value_type, self.world.row(slot));
        let held = self.world.rows.lanes.value(row, value_type);
        match record.binding {
            _ if value_type == ValueType::None || record.is(Status::REMOVED) => held,
            BindingKind::None => held,
            BindingKind::Memory => self.world.rows.targets.read(row),
            BindingKind::Accessor => {
                let accessor = self.hooks.accessor(slot);
                value_type
                    .trim(accessor.map_or(held, |accessor| self.outside(|host| host.get(&accessor, held))))
            }
            BindingKind::Run => {
                value_type.trim(self.run_one(RunItem::read(held, value_type, self.world.tag(slot))).value)
            }
        }
    }

    #[inline(always)]
    pub(in crate::engine) fn write_target(&mut self, slot: Slot, write: &Write) {
        let record = &self.world.records[slot];
        match record.binding {
            _ if record.is(Status::REMOVED) => {}
            BindingKind::None => {}
            BindingKind::Memory => self.world.rows.targets.apply(self.world.row(slot), write),
            BindingKind::Accessor => self.call_setter(slot, write),
            BindingKind::Run => drop(self.run_one(RunItem::write(*write, self.world.tag(slot), 0))),
        }
    }

    fn call_setter(&mut self, slot: Slot, write: &Write) {
        let value = if write.needs_current() { write.onto(self.read_target(slot)) } else { write.value };
        // The getter may have killed the tween or bound it elsewhere.
        let record = &self.world.records[slot];
        if record.binding == BindingKind::Accessor
            && !record.is(Status::REMOVED)
            && let Some(accessor) = self.hooks.accessor(slot)
        {
            self.outside(|host| host.set(&accessor, value));
        }
    }

    pub(in crate::engine) fn log(&mut self, slot: Slot, message: &'static CStr) {
        if let Some(logger) = self.hooks.logger.clone().filter(|_| !self.is_closed()) {
            let tween = self.world.handle(slot);
            self.outside(|host| host.log(&logger, tween, message));
        }
    }

    #[inline]
    pub(in crate::engine) fn run_one(&mut self, item: RunItem) -> RunItem {
        let cell = Cell::new(item);
        self.run(&Run::new(cell.as_ptr(), 1));
        cell.get()
    }

    #[inline]
    pub(in crate::engine) fn run(&mut self, run: &Run) {
        if let Some(runner) = self.hooks.runner.clone().filter(|_| !self.is_closed()) {
            self.outside(|host| host.run(&runner, run));
        }
    }
}
