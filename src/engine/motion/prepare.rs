//! Preparing a tween: fixing its start, its end and its duration just before it first moves.

use std::ffi::CStr;

use crate::engine::host::{Host, Session};
use crate::engine::record::{Event, Options, Slot, Status};
use crate::timeline::Content;
use crate::value::Raw;

pub(super) const NO_MEMORY_TO_UNSHARE: &CStr =
    c"there was no memory to copy what the tween shares with a snapshot, so it was not played";

impl<H: Host> Session<'_, H> {
    /// False if the tween cannot be played: an empty sequence, one removed meanwhile, or one short of memory.
    #[inline(always)]
    pub(in crate::engine) fn prepare(&mut self, slot: Slot) -> bool {
        let record = &self.world.records[slot];
        if record.is(Status::PREPARED | Status::REMOVED) {
            return !record.is(Status::REMOVED);
        }
        if record.is(Status::SEQUENCE) { self.prepare_sequence(slot) } else { self.prepare_tweener(slot) }
    }

    /// The value that a start or end is taken from. An additive tween moves its own offset, from zero.
    #[inline]
    pub(in crate::engine) fn current_value(&mut self, slot: Slot) -> Raw {
        let record = &self.world.records[slot];
        if record.has(Options::ADDITIVE) {
            return record.value_type.zero();
        }
        let mut value = self.read_target(slot);
        if self.world.is_sharing() {
            value = self.world.without_layers(slot, value);
        }
        let (row, value_type) = (self.world.row(slot), self.world.edit(slot).value_type);
        self.world.rows.lanes.set_value(row, value_type, value);
        value
    }

    #[inline(never)]
    fn prepare_tweener(&mut self, slot: Slot) -> bool {
        let current = self.world.edit(slot).needs_current().then(|| self.current_value(slot));
        let record = self.world.edit(slot);
        if record.is(Status::PREPARED | Status::REMOVED) {
            return !record.is(Status::REMOVED);
        }
        if record.unshare_route().is_err() {
            self.log(slot, NO_MEMORY_TO_UNSHARE);
            return false;
        }
        let swaps = record.is(Status::SWAP_PENDING);
        record.prepare(current);
        self.world.enlist(slot);
        if swaps {
            self.show_start(slot);
        }
        !self.world.records[slot].is(Status::REMOVED)
    }

    #[inline(never)]
    fn prepare_sequence(&mut self, slot: Slot) -> bool {
        let record = self.world.edit(slot);
        let count = record.sequence().timeline.items().len();
        if count == 0 && record.events & !Event::Visit.bit() == 0 {
            return false;
        }
        if record.seal_timeline().is_err() {
            self.log(slot, NO_MEMORY_TO_UNSHARE);
            return false;
        }
        record.status |= Status::PREPARED;
        let inverted = record.has(Options::INVERTED);
        let passed_on = record.options & (Options::RELATIVE | Options::OVERWRITE | Options::EXACT_TIME);
        for index in 0..if passed_on.is_empty() { 0 } else { count } {
            if let Content::Child(child) = self.world.records[slot].sequence().timeline.items()[index].content
            {
                let child = self.world.edit(child as Slot);
                child.options |=
                    if child.has(Options::FROM) { passed_on - Options::RELATIVE } else { passed_on };
            }
        }
        if inverted {
            self.wind_to_end(slot);
        }
        !self.world.records[slot].is(Status::REMOVED)
    }
}
