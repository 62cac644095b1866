//! What tests need to see inside: whether the tables agree, and which way a tween is moved.

use super::{NO_ROW, World};
use crate::easing::penner;
use crate::engine::record::{EaseKind, Event, Record, Slot, Status};
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Lanes, lanes_in, locate};
use crate::simd::{Mix, WIDTH};

/// What will move a tween in its next quiet frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Placing, which can do anything.
    GeneralPath,
    /// The kernel moves its time and computes its value.
    Kernel,
    /// The kernel moves its time, and its value is worked out from its record.
    Sampling,
}

/// Counts of what an engine has done and holds.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    /// How often the general path has placed a tween.
    pub placings: u64,
    /// How many different curves its tweens have.
    pub curve_tables: usize,
}

impl World {
    pub fn mover(&self, slot: Slot) -> Mover {
        match self.lane_of(slot) {
            _ if !self.records[slot].is(Status::ARMED) => Mover::GeneralPath,
            Some((lanes, index)) if lanes.outputs(index) & outputs::SAMPLED != 0 => Mover::Sampling,
            _ => Mover::Kernel,
        }
    }

    fn lane_of(&self, slot: Slot) -> Option<(&Lanes, usize)> {
        let top_level = self.top_level(slot);
        let (lanes, row) = (&self.rows.lanes, self.row(top_level));
        if !lanes.is_armed(row) || (slot != top_level && lanes.outputs(row) & outputs::CARRIES == 0) {
            return None;
        }
        if slot == top_level {
            return Some((lanes, row));
        }
        let carried = &self.carried[usize::from(self.records[top_level].channel)];
        let mut riders = carried.chain(self.rows.first_riders[row]);
        riders
            .find(|&rider| carried.riders[rider].row as usize == self.row(slot))
            .map(|rider| (&carried.lanes, rider))
    }

    /// Panics unless the records, the rows, the masks and the counts agree.
    pub fn audit(&self) {
        let slots: Vec<Slot> = (0..self.records.len()).filter(|&slot| self.row_of[slot] != NO_ROW).collect();
        slots.iter().for_each(|&slot| self.audit_tween(slot));
        let count = |counts: &dyn Fn(&Record) -> bool| {
            slots.iter().filter(|&&slot| counts(&self.records[slot])).count()
        };
        assert_eq!(self.rows.tweens().count(), slots.len(), "rows in use");
        assert_eq!(self.count, count(&|record| !record.is(Status::REMOVED)), "tweens");
        assert_eq!(
            self.living,
            count(&|record| !record.is(Status::DEAD) && !record.is_child()),
            "living tweens"
        );
        assert_eq!(
            self.curves.census().1,
            count(&|record| record.ease_kind == EaseKind::Curve),
            "users of curves"
        );

        let armed_rows = audit_headers(&self.rows.lanes);
        assert_eq!(armed_rows, count(&|record| record.is(Status::ARMED) && !record.is_child()), "armed rows");
        for carried in &self.carried {
            assert_eq!(audit_headers(&carried.lanes), carried.rider_count(), "free riders");
        }
        let riders: usize = self.carried.iter().map(|carried| carried.rider_count()).sum();
        assert_eq!(riders, count(&|record| record.is_child() && has_lane(record)), "riders");
        let due: u32 = self.rows.due.iter().flatten().map(|mask| mask.count_ones()).sum();
        let is_due = |&&slot: &&Slot| self.rows.is_due(self.row(slot), self.records[slot].channel);
        assert_eq!(due as usize, slots.iter().filter(is_due).count(), "due rows");
    }

    fn audit_tween(&self, slot: Slot) {
        let (record, row) = (&self.records[slot], self.row(slot));
        assert_eq!(self.slot_in(row), slot, "the row of slot {slot}");
        if record.is(Status::DEAD) {
            assert_eq!((self.ids.key(slot), self.targets.key(slot)), (0, 0), "the keys of dead slot {slot}");
            let listed =
                (self.sharing.movers.key(slot), self.sharing.layers.key(slot), record.is(Status::END_BOUND));
            assert_eq!(listed, (0, 0, false), "the lists of dead slot {slot}");
        }
        // One that has just finished is on its update's own list instead.
        if !record.is(Status::DEAD) || record.is(Status::REMOVED) {
            assert_eq!(self.rows.is_due(row, record.channel), record.is_due(), "whether slot {slot} is due");
        }
        assert_eq!(self.lane_of(slot).is_some(), has_lane(record), "whether slot {slot} is armed");
        if record.is(Status::ARMED) && !record.is_child() {
            // An edit that had not disarmed it would show as a lane that differs from a new one.
            let new = self.top_level_lane(slot).expect("an armed tween has a lane");
            let ((block, lane, _), lanes) = (locate(row), &self.rows.lanes);
            let may_differ = if record.clip().is_some() { penner::TRAITS } else { 0 };
            assert_eq!(
                (lanes.detail[block].traits[lane] ^ new.traits) & !may_differ,
                0,
                "the traits of slot {slot}"
            );
            let duration = lanes.motion[block].duration[lane];
            let ends_at_an_item = record.is(Status::SEQUENCE) && duration < new.duration;
            assert!(duration == new.duration || ends_at_an_item, "the duration of slot {slot}");
            assert_eq!(lanes.outputs(row) & new.outputs, new.outputs, "the outputs of slot {slot}");
        }
    }
}

/// A nested sequence is armed without a lane, unless it has an OnUpdate.
fn has_lane(record: &Record) -> bool {
    let is_silent = record.is(Status::SEQUENCE) && record.is_child() && !record.listens_to(Event::Update);
    record.is(Status::ARMED) && !is_silent
}

/// Returns the number of armed lanes.
fn audit_headers(lanes: &Lanes) -> usize {
    let covers = |mix: Mix, word: u32| mix.any & word == word && mix.all & word == mix.all;
    for (block, (header, detail)) in lanes.headers.iter().zip(&lanes.detail).enumerate() {
        assert_eq!((header.delivering | header.calling) & !header.armed, 0, "the masks of block {block}");
        for lane in lanes_in(header.armed) {
            let (word, index) = (detail.outputs[lane], block * WIDTH + lane);
            assert!(
                covers(header.traits, detail.traits[lane]) && covers(header.outputs, word),
                "the mix at {index}"
            );
            let masks = [header.delivering, header.calling].map(|mask| mask >> lane & 1 != 0);
            assert_eq!(
                masks,
                [outputs::DELIVERS, outputs::CALLS].map(|bits| word & bits != 0),
                "the masks at {index}"
            );
        }
    }
    lanes.headers.iter().map(|header| header.armed.count_ones() as usize).sum()
}
