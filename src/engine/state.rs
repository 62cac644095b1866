//! An engine's tables, and the handles that name their entries.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

use super::host::{Hook, Host};
use super::journal::Journal;
use super::key_index::KeyIndex;
use super::record::{Options, Record, Slot, Status};
use super::rows::Rows;
use super::settings::Defaults;
use super::slot_stack::SlotStack;
use super::update::Pass;
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits;
use crate::memory::prefetch;
use crate::simd::Backend;

/// A handle to a tweener, a sequence or a follower. Once that is dead, the handle is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tween(pub(crate) u64);

impl Tween {
    /// The handle of no tween.
    pub const NONE: Self = Self(0);

    pub(super) fn slot(self) -> Slot {
        Stamps::slot(self.0)
    }
}

/// Makes handles: a 24-bit slot under a 40-bit stamp. Stamps are unique in the process rather than
/// per slot, so that no engine can mistake another's handle for one of its own.
#[derive(Default)]
pub(crate) struct Stamps(Range<u64>);

impl Stamps {
    const SLOT_BITS: u32 = limits::TWEENS.trailing_zeros();
    const BATCH: u64 = 1 << 10;

    pub fn handle(&mut self, slot: usize) -> u64 {
        // Starts high, so that small made-up numbers are never handles.
        static NEXT: AtomicU64 = AtomicU64::new(0x5A_C300_0000);
        loop {
            match self.0.next().map(|stamp| stamp << Self::SLOT_BITS) {
                Some(0) => {}
                Some(stamp) => return stamp | slot as u64,
                None => {
                    let first = NEXT.fetch_add(Self::BATCH, Ordering::Relaxed);
                    self.0 = first..first + Self::BATCH;
                }
            }
        }
    }

    pub fn slot(handle: u64) -> usize {
        (handle % limits::TWEENS as u64) as usize
    }
}

pub(crate) struct State<H: Host> {
    // By slot. The hook tables only reach as far as the last slot that has needed them.
    pub(super) records: Vec<Record<H>>,
    pub(super) row_of: Vec<u32>,
    pub(super) listeners: Vec<Option<H::Listener>>,
    pub(super) accessors: Vec<Option<H::Accessor>>,
    pub(super) ids: KeyIndex,
    pub(super) targets: KeyIndex,
    pub(super) free: SlotStack,
    pub(super) stamps: Stamps,
    /// The tweens whose OnKill has not begun.
    pub(super) alive: usize,

    pub(super) rows: Rows,
    pub(super) pass: Option<Pass>,
    /// The tweens that the update under way will fire OnKill for.
    pub(super) doomed: SlotStack,
    pub(super) journal: Journal,
    pub(super) selection: Vec<u32>,
    /// Counts outermost calls.
    pub(super) call: u32,
    pub(super) moving_sequences: u32,

    // Kept until the outermost call returns, since callbacks through them may be under way.
    pub(super) removed: SlotStack,
    pub(super) retired: Vec<Hook<H>>,

    pub(super) logger: Option<H::Logger>,
    pub(super) runner: Option<H::Runner>,
    pub(super) defaults: Defaults,
    pub(super) time_scale: f32,
    pub(super) unscaled_time_scale: f32,
    pub(super) backend: Backend,
    pub(super) level: Level,
}

/// The row of a free slot.
pub(super) const NO_ROW: u32 = u32::MAX;

impl<H: Host> State<H> {
    pub(super) fn new() -> Self {
        let backend = Backend::best();
        Self {
            records: Vec::new(),
            row_of: Vec::new(),
            listeners: Vec::new(),
            accessors: Vec::new(),
            ids: KeyIndex::default(),
            targets: KeyIndex::default(),
            free: SlotStack::default(),
            stamps: Stamps::default(),
            alive: 0,
            rows: Rows::default(),
            pass: None,
            doomed: SlotStack::default(),
            journal: Journal::default(),
            selection: Vec::new(),
            call: 0,
            moving_sequences: 0,
            removed: SlotStack::default(),
            retired: Vec::new(),
            logger: None,
            runner: None,
            defaults: Defaults::default(),
            time_scale: 1.0,
            unscaled_time_scale: 1.0,
            backend,
            level: backend.level().unwrap_or(Level::baseline()),
        }
    }

    #[inline]
    pub(super) fn row(&self, slot: Slot) -> usize {
        self.row_of[slot] as usize
    }

    #[inline]
    pub(super) fn handle(&self, slot: Slot) -> Tween {
        self.rows.handles[self.row(slot)]
    }

    #[inline]
    pub(super) fn tag(&self, slot: Slot) -> u64 {
        self.rows.tags[self.row(slot)]
    }

    /// Starts loading a tween that is about to be needed. Slots are scattered once tweens have died.
    #[inline]
    pub(super) fn prefetch(&self, slot: Option<Slot>) {
        if let Some(slot) = slot {
            prefetch(self.records.get(slot));
            prefetch(self.row_of.get(slot));
            prefetch(self.listeners.get(slot));
        }
    }

    /// The slot of a tween that may have died during the call under way.
    #[inline]
    pub(super) fn find_recent(&self, tween: Tween) -> Result<Slot> {
        let row = self.row_of.get(tween.slot()).map(|&row| row as usize);
        let found = row.and_then(|row| self.rows.handles.get(row)) == Some(&tween);
        ensure(found, NO_TWEEN).map(|()| tween.slot())
    }

    #[inline]
    pub(super) fn find(&self, tween: Tween) -> Result<Slot> {
        let slot = self.find_recent(tween)?;
        ensure(!self.records[slot].is(Status::DEAD), NO_TWEEN).map(|()| slot)
    }

    #[inline]
    pub(super) fn find_top_level(&self, tween: Tween) -> Result<Slot> {
        let slot = self.find(tween)?;
        let nested = Error::new(ErrorKind::InSequence, "tween", "is inside a sequence");
        ensure(!self.records[slot].is_child(), nested).map(|()| slot)
    }

    /// The record with its time up to date, and free to change.
    #[inline(always)]
    pub(super) fn edit(&mut self, slot: Slot) -> &mut Record<H> {
        if self.records[slot].is(Status::ARMED) {
            self.disarm(slot);
        }
        &mut self.records[slot]
    }

    /// A sequence's child stays paused: only its sequence moves it.
    #[inline]
    pub(super) fn set_playing(&mut self, slot: Slot, playing: bool) {
        let record = self.edit(slot);
        if !record.is_child() {
            record.options.set(Options::PAUSED, !playing);
            self.refresh_due(slot);
        }
    }

    /// Tells the rows whether updates have to visit this tween.
    #[inline(always)]
    pub(super) fn refresh_due(&mut self, slot: Slot) {
        let record = &self.records[slot];
        let has_business = record.is_playing() || record.is(Status::DEAD);
        let due = has_business && !record.is_child() && !record.is(Status::REMOVED);
        self.rows.set_due(self.row(slot), record.channel, due);
    }

    /// Whether playing takes the tween toward its start: it faces that way, or its time runs back.
    #[inline]
    pub(super) fn runs_backward(&self, slot: Slot) -> bool {
        let record = &self.records[slot];
        let reversed = self.pass.as_ref().map_or(self.time_scale < 0.0, |pass| pass.steps.reversed);
        record.is(Status::BACKWARD) != (!record.is_child() && reversed != (record.time_scale < 0.0))
    }

    /// Closes the holes in the rows, keeping an update under way at the same tweens.
    pub(super) fn compact(&mut self) {
        if let Some(pass) = &mut self.pass {
            pass.rows = self.rows.rank(pass.rows.start)..self.rows.rank(pass.rows.end);
        }
        // A window names its child's row, which is about to change.
        let mut row = 0;
        while let Some(carrying) = self.rows.next_carrying(row) {
            self.disarm(self.rows.handles[carrying].slot());
            row = carrying;
        }
        self.rows.compact(&mut self.row_of);
    }
}

const NO_TWEEN: Error = Error::new(ErrorKind::NoTween, "tween", "is dead or is not one of this engine's");
