//! The world: every tween's record and row, kept in step with one another. It knows nothing of the host.

mod arm;
mod audit;
mod capacity;
mod carry;
mod copy;
mod defaults;
mod groups;
mod key_index;
mod layers;
mod lifetime;
mod moving_ends;
mod relocate;
mod sharing;
mod slot_stack;
mod views;

use std::ops::Deref;

pub use audit::{Census, Mover};
pub(crate) use capacity::rows_to_reserve;
pub use defaults::{Channel, Defaults};
use key_index::KeyIndex;
use layers::Offset;
pub(crate) use lifetime::Keys;
use sharing::Role;
pub(crate) use slot_stack::SlotStack;
pub(crate) use views::{View, ViewPointer};

use super::record::{BindingKind, Curves, Options, Phase, Record, Slot, Stamps, Status, Tween};
use super::rows::{Carried, Rows};
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::memory::{HashTable, List, prefetch};
use crate::value::{Blend, Raw, Write};

/// The records by slot. Outside this folder, [`World::edit`] is the only way to change one.
#[derive(Default)]
pub(crate) struct Records(List<Record>);

impl Deref for Records {
    type Target = [Record];

    #[inline(always)]
    fn deref(&self) -> &[Record] {
        &self.0
    }
}

/// All that decides how an engine's tweens will play.
#[derive(Default)]
pub(crate) struct World {
    pub records: Records,
    /// By slot.
    row_of: List<u32>,
    pub rows: Rows,
    /// By channel.
    pub carried: List<Carried>,
    pub curves: Curves,
    /// Dead tweens have neither key.
    pub ids: KeyIndex,
    pub targets: KeyIndex,
    sharing: sharing::Sharing,
    bound_ends: moving_ends::BoundEnds,
    /// Only those with a time scale or a pause.
    groups: HashTable<groups::Group>,
    views: views::Views,
    free: SlotStack,
    stamps: Stamps,
    /// The tweens whose OnKill has not begun.
    pub count: usize,
    /// The top-level tweens that are not dead.
    pub living: usize,
    /// The most sequences that have ever been inside one another.
    pub tallest_sequence: u8,
    /// Whether the armed lanes were made for a negative time scale.
    lanes_are_reversed: bool,

    pub defaults: Defaults,
    pub time_scale: f32,
    pub unscaled_time_scale: f32,
}

/// The row of a free slot.
const NO_ROW: u32 = u32::MAX;

const NO_TWEEN: Error = Error::new(ErrorKind::NoTween, "tween", "is dead or is not one of this engine's");

impl World {
    pub fn new() -> Self {
        Self { time_scale: 1.0, unscaled_time_scale: 1.0, ..Self::default() }
    }

    #[inline]
    pub fn row(&self, slot: Slot) -> usize {
        self.row_of[slot] as usize
    }

    #[inline]
    pub fn handle(&self, slot: Slot) -> Tween {
        self.rows.handles[self.row(slot)]
    }

    #[inline]
    pub fn tag(&self, slot: Slot) -> u64 {
        self.rows.tags[self.row(slot)]
    }

    #[inline(always)]
    pub fn slot_in(&self, row: usize) -> Slot {
        self.rows.handles[row].slot()
    }

    fn slot_using(&self, row: usize) -> Option<Slot> {
        self.rows.is_in_use(row).then(|| self.slot_in(row))
    }

    /// How the tween in a slot is bound, if the slot has one.
    #[inline]
    pub fn binding_in(&self, slot: Slot) -> BindingKind {
        if self.row_of[slot] == NO_ROW { BindingKind::None } else { self.records[slot].binding }
    }

    /// The tween itself, or the outermost sequence around it.
    #[inline]
    pub fn top_level(&self, mut slot: Slot) -> Slot {
        while let Some(parent) = self.records[slot].parent.get() {
            slot = parent;
        }
        slot
    }

    /// Starts loading a tween that is about to be needed. Slots are scattered once tweens have died.
    #[inline]
    pub fn prefetch(&self, slot: Slot) {
        prefetch(self.records.get(slot));
        prefetch(self.row_of.get(slot));
    }

    /// The slot of a tween that may have died during the call under way.
    #[inline]
    pub fn find_recent(&self, tween: Tween) -> Result<Slot> {
        let row = self.row_of.get(tween.slot()).map(|&row| row as usize);
        let found = row.and_then(|row| self.rows.handles.get(row)) == Some(&tween);
        ensure(found, NO_TWEEN).map(|()| tween.slot())
    }

    #[inline]
    pub fn find(&self, tween: Tween) -> Result<Slot> {
        let slot = self.find_recent(tween)?;
        ensure(!self.records[slot].is(Status::DEAD), NO_TWEEN).map(|()| slot)
    }

    #[inline]
    pub fn find_top_level(&self, tween: Tween) -> Result<Slot> {
        let slot = self.find(tween)?;
        let nested = Error::new(ErrorKind::InSequence, "tween", "is inside a sequence");
        ensure(!self.records[slot].is_child(), nested).map(|()| slot)
    }

    /// The record with its time up to date, and free to change.
    #[inline(always)]
    pub fn edit(&mut self, slot: Slot) -> &mut Record {
        if self.records[slot].is(Status::ARMED | Status::VIEW_CURRENT) {
            self.make_editable(slot);
        }
        &mut self.records.0[slot]
    }

    #[inline(never)]
    fn make_editable(&mut self, slot: Slot) {
        if self.records[slot].is(Status::ARMED) {
            self.disarm(slot);
        }
        self.mark_view_stale(slot);
    }

    /// A sequence's child stays paused: only its sequence moves it.
    #[inline]
    pub fn set_playing(&mut self, slot: Slot, playing: bool) {
        let record = self.edit(slot);
        if !record.is_child() {
            record.options.set(Options::PAUSED, !playing);
            self.refresh_due(slot);
        }
    }

    /// Tells the rows whether updates have to visit this tween.
    #[inline(always)]
    pub fn refresh_due(&mut self, slot: Slot) {
        let record = &self.records[slot];
        self.rows.set_due(self.row(slot), record.channel, record.is_due());
    }

    /// Forgets what a tweener that is setting out again picked up on its last way.
    #[inline(never)]
    pub fn begin_afresh(&mut self, slot: Slot) {
        let record = self.edit(slot);
        record.drop_glide();
        record.status.remove(Status::HAS_TAKEN_AXES | Status::KEEPS_OFFSET);
        if record.is(Status::LIFTED) {
            self.refresh_lift(slot);
        }
    }

    /// The whole changes that a tween's sequence adds to it.
    #[inline(always)]
    pub fn sequence_laps(&self, slot: Slot) -> u64 {
        let parent = self.records[slot].parent.get().map(|parent| &self.records[parent]);
        parent.map_or(0, |parent| parent.laps_for_children(parent.lap_index()))
    }

    /// The engine's own copy of a tweener's value.
    #[inline(always)]
    pub fn value(&self, slot: Slot) -> Raw {
        self.rows.lanes.value(self.row(slot), self.records[slot].value_type)
    }

    /// Makes the value at `phase` the engine's own copy, and returns the write that passes it on.
    #[inline(always)]
    pub fn sample(&mut self, slot: Slot, phase: Phase, ease: f32, sequence_laps: u64) -> Write {
        let record = &self.records[slot];
        let shift = record.shift(phase.clock, sequence_laps);
        self.hold(slot, record.value_at(phase.clock, phase.place.leg, shift, phase.eased(ease)))
    }

    /// Makes `value` the engine's own copy, and returns the write that passes it on.
    #[inline(always)]
    pub fn hold(&mut self, slot: Slot, value: Raw) -> Write {
        let (record, row) = (&self.records[slot], self.row(slot));
        let value_type = record.value_type;
        let mut write = Write { value, value_type, blend: Blend::Set, axes: record.axes };
        if !write.needs_current() && !record.has(Options::ADDITIVE) && !record.is(Status::LIFTED) {
            self.rows.lanes.set_value(row, value_type, value);
            return write;
        }
        let old = self.rows.lanes.value(row, value_type);
        write.value = write.onto(old);
        self.rows.lanes.set_value(row, value_type, write.value);
        if record.has(Options::ADDITIVE) {
            write.blend = record.blend();
            write.value = value_type.difference(write.value, old, write.blend);
        } else if record.is(Status::LIFTED) {
            write.value = self.lift(slot, write.value);
        }
        write
    }
}
