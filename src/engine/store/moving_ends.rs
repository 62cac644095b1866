//! Ends that move while their tweeners play, and the memory that some of them are read from.

use super::World;
use crate::clock::Clock;
use crate::engine::record::{Link, Options, Slot, Status};
use crate::engine::rows::{Pointer, Relocation};
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::value::Raw;

#[derive(Default)]
pub(super) struct BoundEnds {
    /// Side by side, as every update goes through them.
    all: List<(u32, Pointer)>,
    /// By slot: where in `all` a tweener with `Status::END_BOUND` is.
    places: List<Link>,
}

copy_fields!(BoundEnds { tables: [all, places], plain: [] });

impl BoundEnds {
    pub fn trim_to(&mut self, slots: usize) {
        self.all.trim_to(self.all.len());
        self.places.trim_to(slots);
    }
}

impl World {
    /// Replaces a tweener's end and nothing else. If the kernel has it, it keeps it.
    #[inline]
    pub fn move_end(&mut self, slot: Slot, end: Raw) {
        let record = &self.records[slot];
        if record.end == end && record.is(Status::END_MOVED) && !record.has(Options::RELATIVE) {
            return;
        }
        if record.is(Status::ARMED) && !record.is_child() {
            self.records.0[slot].take_end(end);
            self.rows.lanes.load_ends(self.row(slot), &self.records[slot]);
        } else {
            self.edit(slot).take_end(end);
        }
    }

    /// Gives a tweener on a plain line new ends, and puts it at the first. If the kernel has it, it keeps it.
    #[inline(always)]
    pub fn set_out_anew(&mut self, slot: Slot, start: Raw, end: Raw) {
        let row = self.row(slot);
        let keeps_lane = self.records[slot].is(Status::ARMED) && self.rows.lanes.lap(row) == 0;
        let record = if keeps_lane { &mut self.records.0[slot] } else { self.edit(slot) };
        (record.start, record.end, record.clock) = (start, end, Clock::START);
        record.options = (record.options | Options::HAS_START) - Options::RELATIVE;
        self.hold(slot, start);
        if keeps_lane {
            self.rows.lanes.set_position(row, 0.0);
            self.rows.lanes.load_ends(row, &self.records[slot]);
            self.publish_position(slot, 0.0);
        }
    }

    /// Replaces a tweener's end with no jump. See [`Record::retarget`](crate::engine::record::Record::retarget).
    pub fn retarget(&mut self, slot: Slot, end: Raw, time_left: Option<f32>, backward: bool) -> Result<()> {
        self.edit(slot);
        let sequence_laps = self.sequence_laps(slot);
        self.records.0[slot].retarget(end, time_left, backward, sequence_laps, &self.curves)
    }

    /// `pointer` must be to a value of the type of the tweener's ends.
    pub fn bind_end(&mut self, slot: Slot, pointer: Pointer) -> Result<()> {
        let ends = &mut self.bound_ends;
        ends.all.try_reserve(1)?;
        ends.places.extend_to(slot + 1, || Link::NONE)?;
        self.unbind_end(slot);
        self.bound_ends.places[slot] = Link::to(self.bound_ends.all.len());
        self.bound_ends.all.push((slot as u32, pointer));
        self.edit(slot).status |= Status::END_BOUND;
        Ok(())
    }

    #[inline(never)]
    pub fn unbind_end(&mut self, slot: Slot) {
        let BoundEnds { all, places } = &mut self.bound_ends;
        if let Some(place) = places.get_mut(slot).and_then(|place| std::mem::replace(place, Link::NONE).get())
        {
            all.swap_remove(place);
            if let Some(&(moved, _)) = all.get(place) {
                places[moved as Slot] = Link::to(place);
            }
            self.edit(slot).status.remove(Status::END_BOUND);
        }
    }

    #[inline]
    pub fn bound_end_count(&self) -> usize {
        self.bound_ends.all.len()
    }

    /// One of the tweeners whose ends are bound, counting from 0.
    #[inline]
    pub fn with_bound_end(&self, index: usize) -> Option<Slot> {
        self.bound_ends.all.get(index).map(|&(slot, _)| slot as Slot)
    }

    /// What a tweener's bound end points to, if that is finite.
    #[inline]
    pub fn read_bound_end(&self, slot: Slot) -> Option<Raw> {
        let (_, pointer) = self.bound_ends.all[self.bound_ends.places.get(slot)?.get()?];
        let end_type = self.records[slot].end_type();
        // SAFETY: `bind_end` takes a pointer to this type, which a tweener keeps for life.
        end_type.checked("end", unsafe { pointer.read(end_type) }).ok()
    }

    pub(super) fn relocate_ends(&mut self, relocation: Relocation) -> usize {
        let mut count = 0;
        for place in (0..self.bound_ends.all.len()).rev() {
            let (slot, pointer) = self.bound_ends.all[place];
            match pointer.relocated(relocation) {
                None => continue,
                Some(moved) if moved.address() == 0 => self.unbind_end(slot as Slot),
                Some(moved) => self.bound_ends.all[place].1 = moved,
            }
            count += 1;
        }
        count
    }
}
