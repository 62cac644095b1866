//! Handing a tween to the vector kernel, and taking it back.

use super::World;
use crate::clock::Clock;
use crate::engine::record::{Options, Slot, Status};
use crate::engine::rows::{Columns, Lane};

impl World {
    /// Arms a top-level tween if the kernel can take it, and says whether it is armed. A sequence that is
    /// playing its timeline is only taken `with_children`.
    #[inline(always)]
    pub fn arm(&mut self, slot: Slot, with_children: bool) -> bool {
        let record = &self.records[slot];
        if record.is(Status::ARMED) || record.is_child() {
            return record.is(Status::ARMED);
        }
        let has_timeline = record.is(Status::SEQUENCE) && record.is_playing() && !record.is(Status::WAITING);
        if has_timeline {
            return with_children && self.arm_sequence(slot);
        }
        let Some(lane) = self.top_level_lane(slot) else { return false };
        let has_room = self.rows.lanes.reserve(0, Columns::for_motion(&lane)).is_ok();
        if has_room {
            self.rows.lanes.arm(self.row(slot), &lane, record);
            self.records.0[slot].status |= Status::ARMED;
        }
        has_room
    }

    #[inline(always)]
    pub(super) fn top_level_lane(&self, slot: Slot) -> Option<Lane> {
        Lane::top_level(&self.records[slot], self.lanes_are_reversed, self.pace(slot))
    }

    /// Takes back a tween, together with all that is armed under the same top-level sequence.
    #[inline]
    pub(super) fn disarm(&mut self, slot: Slot) {
        let top_level = self.top_level(slot);
        if self.records[top_level].is(Status::SEQUENCE) {
            self.disarm_children(top_level);
        }
        self.take_time(top_level);
        self.rows.lanes.disarm(self.row(top_level));
    }

    pub fn disarm_all(&mut self) {
        for slot in 0..self.records.len() {
            self.edit(slot);
        }
    }

    /// A lane is made for one direction, so all of them go when the engine's time turns round.
    pub fn set_lanes_reversed(&mut self, reversed: bool) {
        if std::mem::replace(&mut self.lanes_are_reversed, reversed) != reversed {
            self.disarm_all();
        }
    }

    #[inline(always)]
    pub(super) fn take_time(&mut self, slot: Slot) {
        let (clock, waited) = self.time_of(slot);
        self.set_clock(slot, clock);
        let record = &mut self.records.0[slot];
        record.waited = waited;
        record.status.remove(Status::ARMED);
    }

    /// Stores a time that the kernel took the tween to, with what follows from it.
    #[inline(always)]
    pub fn set_clock(&mut self, slot: Slot, clock: Clock) {
        let record = &mut self.records.0[slot];
        if record.track().is_some() {
            record.set_progress(record.progress_at(clock, &self.curves));
        }
        record.clock = clock;
    }

    /// A tween's clock and the delay it has waited, wherever they are kept at the moment.
    #[inline(always)]
    pub fn time_of(&self, slot: Slot) -> (Clock, f32) {
        let record = &self.records[slot];
        if !record.is(Status::ARMED) {
            return (record.clock, record.waited);
        }
        if record.is_child() {
            return (self.clock_of_carried(slot), record.waited);
        }
        let (lanes, row) = (&self.rows.lanes, self.row(slot));
        if !record.is_playing() {
            return (record.clock, record.waited);
        }
        let residue = if record.has(Options::EXACT_TIME) { lanes.residue(row) } else { 0.0 };
        if record.is(Status::WAITING) {
            (Clock { residue, ..record.clock }, lanes.position(row))
        } else {
            let completed = if record.span.loops > 1 { lanes.lap(row).into() } else { 0 };
            (Clock { position: lanes.position(row), completed, residue }, record.waited)
        }
    }
}
