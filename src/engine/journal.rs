//! What is kept about the moves whose items are queued, so that they can be undone.

use super::buffer::Buffer;
use super::host::RunItem;
use super::place::Before;
use super::record::{Outlet, Slot};
use super::rows::Snapshot;
use super::sweep::Watch;
use crate::clock::Clock;
use crate::limits;
use crate::simd::WIDTH;
use crate::timeline::Sweep;
use crate::value::Raw;

/// A run is cut off once it has this many items.
const LONGEST_RUN: usize = 512;
/// What a snapshot counts as toward that, so that a sparse run cannot pile them up.
const ITEMS_PER_SNAPSHOT: usize = 4;

pub(super) type Items = Buffer<RunItem>;

/// A tween as it was before a quiet move.
pub(super) struct Undo {
    pub slot: u32,
    /// The length of the queue when the move began.
    pub first_item: u32,
    /// How many items its parent's sweep had passed, this one included.
    pub passed: u32,
    pub clock: Clock,
    pub waited: f32,
    pub progress: f32,
    pub value: Raw,
}

/// One level of an interrupted visit.
#[derive(Clone, Copy)]
pub(super) struct Unfinished {
    pub slot: Slot,
    pub before: Before,
    /// For a sequence around the interrupted tween, the rest of its sweep.
    pub sweep: Option<(Sweep, Watch)>,
    pub fires_update: bool,
}

/// How to undo the moves whose items are queued.
pub(super) struct Journal {
    pub blocks: Buffer<Snapshot>,
    pub scalars: Vec<Undo>,
    /// Whether any item is more than a write to memory.
    pub calls_host: bool,
    /// Whether any item is for something other than the run host.
    pub has_direct: bool,
    /// Short after an interruption, so that a host that always calls back wastes little.
    run_length: usize,
    /// From the interrupted tween up to its top-level sequence.
    pub unfinished: [Option<Unfinished>; limits::SEQUENCE_DEPTH as usize + 1],
}

impl Default for Journal {
    fn default() -> Self {
        Self {
            blocks: Buffer::default(),
            scalars: Vec::new(),
            calls_host: false,
            has_direct: false,
            run_length: LONGEST_RUN,
            unfinished: [None; _],
        }
    }
}

impl Journal {
    #[inline]
    pub fn is_full(&self, items: &Items) -> bool {
        items.len().max(self.scalars.len()).max(self.blocks.len() * ITEMS_PER_SNAPSHOT) >= self.run_length
    }

    /// Whether the run can take another block: a snapshot, and two items for each lane.
    #[inline(always)]
    pub fn admits_block(&mut self, items: &mut Items) -> bool {
        !self.is_full(items) && items.reserve(2 * WIDTH).and(self.blocks.reserve(1)).is_some()
    }

    /// Records that a call to the host has been queued.
    #[inline(always)]
    pub fn note_calls(&mut self, direct: bool) {
        self.calls_host = true;
        self.has_direct |= direct;
    }

    #[inline]
    pub fn note_write(&mut self, outlet: Outlet) {
        self.calls_host |= outlet != Outlet::Memory;
        self.has_direct |= outlet != Outlet::Run;
    }

    /// Takes all the room that runs over this many tweens can need, so that no later frame
    /// allocates. Only a sequence with hundreds of children playing at once needs more.
    #[inline]
    pub fn make_room(&mut self, items: &mut Items, tweens: usize) -> Option<()> {
        let entries = tweens.min(LONGEST_RUN) + 2 * WIDTH;
        items.reserve((2 * tweens).min(LONGEST_RUN) + 2 * WIDTH)?;
        self.blocks.reserve(tweens.min(LONGEST_RUN / ITEMS_PER_SNAPSHOT))?;
        self.scalars.try_reserve(entries).ok()
    }

    /// Runs grow while the host leaves them alone, and start again from one item when it does not.
    pub fn adapt_run_length(&mut self, undisturbed: bool) {
        self.run_length = if undisturbed { (self.run_length * 2).min(LONGEST_RUN) } else { 1 };
    }

    #[inline]
    pub fn clear(&mut self) {
        self.blocks.truncate(0);
        self.scalars.clear();
        (self.calls_host, self.has_direct) = (false, false);
    }
}
