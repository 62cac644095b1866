//! The queued items, and how to undo the moves behind them.

use super::buffer::Buffer;
use crate::engine::host::RunItem;
use crate::engine::rows::traits::{self, outputs};
use crate::engine::rows::{Column, Detail, Lanes, Mask, Motion, locate};
use crate::error::Result;
use crate::simd::WIDTH;

/// A run is cut off once it has this many items.
const LONGEST_RUN: usize = 512;
/// What a moved block counts as toward that, so that a sparse run cannot pile them up.
const ITEMS_PER_BLOCK_UNDO: usize = 4;
/// A visit, a write and an OnUpdate for each lane.
pub(super) const MOST_ITEMS_PER_BLOCK: usize = 3 * WIDTH;

/// A block as it was before the kernel moved some of its lanes.
#[derive(Default)]
pub(crate) struct BlockUndo {
    pub block: usize,
    pub moved: Mask,
    position: Column,
    has_laps: bool,
    lap: Column<u32>,
    /// How many of `values` are filled in.
    components: usize,
    values: [Column; 4],
    has_numbers: bool,
    numbers: Column<u64>,
    has_residues: bool,
    residues: Column,
}

impl BlockUndo {
    /// For a block whose lanes each move one float.
    #[inline(always)]
    pub fn save_floats(&mut self, block: usize, moved: Mask, motion: &Motion, detail: &Detail, x: &Column) {
        (self.block, self.moved, self.components) = (block, moved, 1);
        (self.has_laps, self.has_numbers, self.has_residues) = (true, false, false);
        self.position = motion.position;
        self.lap = detail.lap;
        self.values[0] = *x;
    }

    /// For a block of which it is not yet known which lanes will move.
    #[inline(always)]
    pub fn save(&mut self, block: usize, lanes: &Lanes) {
        let header = &lanes.headers[block];
        let is_sampled = header.outputs.has(outputs::SAMPLED);
        if !is_sampled && !header.traits.has(!traits::TIME_ALONE) {
            (self.block, self.moved, self.components) = (block, 0, 0);
            (self.has_laps, self.has_numbers, self.has_residues) = (false, false, false);
            self.position = lanes.motion[block].position;
            return;
        }
        self.save_floats(block, 0, &lanes.motion[block], &lanes.detail[block], &lanes.values[0][block]);
        if (is_sampled || header.traits.has(traits::YZW)) && !lanes.values[1].is_empty() {
            self.components = 4;
            (1..4).for_each(|component| self.values[component] = lanes.values[component][block]);
        }
        if (is_sampled || header.outputs.has(outputs::NUMBER)) && !lanes.numbers.is_empty() {
            (self.has_numbers, self.numbers) = (true, lanes.numbers[block].values);
        }
        if header.traits.has(traits::EXACT) {
            (self.has_residues, self.residues) = (true, lanes.residues[block]);
        }
    }

    pub(super) fn restore_time(&self, lane: usize, lanes: &mut Lanes) {
        lanes.motion[self.block].position[lane] = self.position[lane];
        if self.has_laps {
            lanes.detail[self.block].lap[lane] = self.lap[lane];
        }
        if self.has_residues {
            lanes.residues[self.block][lane] = self.residues[lane];
        }
    }

    pub(super) fn restore_value(&self, lane: usize, lanes: &mut Lanes) {
        for (values, saved) in lanes.values.iter_mut().zip(&self.values[..self.components]) {
            values[self.block][lane] = saved[lane];
        }
        if self.has_numbers {
            lanes.numbers[self.block].values[lane] = self.numbers[lane];
        }
    }

    pub(super) fn has_moved(&self, row: usize) -> bool {
        let (block, _, bit) = locate(row);
        block == self.block && self.moved & bit != 0
    }
}

pub(crate) struct Journal {
    pub items: Buffer<RunItem>,
    pub blocks: Buffer<BlockUndo>,
    /// Whether any item may be for something other than the run host.
    pub has_direct: bool,
    /// Short after an interruption, so that a host that always calls back wastes little.
    run_length: usize,
}

impl Default for Journal {
    fn default() -> Self {
        Self {
            items: Buffer::default(),
            blocks: Buffer::default(),
            has_direct: false,
            run_length: LONGEST_RUN,
        }
    }
}

impl Journal {
    #[inline]
    pub fn is_full(&self) -> bool {
        self.items.len().max(self.blocks.len() * ITEMS_PER_BLOCK_UNDO) >= self.run_length
    }

    /// Whether the last run was interrupted, so that this one should hold a single tween.
    #[inline]
    pub fn is_wary(&self) -> bool {
        self.run_length == 1
    }

    /// Whether the run can take another block, whose sequences carry up to so many `riders`.
    #[inline(always)]
    pub fn admits_block(&mut self, riders: usize) -> bool {
        !self.is_full()
            && self.items.reserve(MOST_ITEMS_PER_BLOCK + 2 * riders).and(self.blocks.reserve(1)).is_ok()
    }

    /// Takes all the room that runs over this many tweens can need, so that no later frame
    /// allocates. Only sequences with many children playing at once need more.
    #[inline]
    pub fn make_room(&mut self, tweens: usize) -> Result<()> {
        self.items.reserve((3 * tweens).min(LONGEST_RUN) + 2 * MOST_ITEMS_PER_BLOCK)?;
        self.blocks.reserve(tweens.min(LONGEST_RUN / ITEMS_PER_BLOCK_UNDO))
    }

    /// Runs grow while the host leaves them alone, and start again from one item when it does not.
    pub(super) fn adapt_run_length(&mut self, undisturbed: bool) {
        self.run_length = if undisturbed { (self.run_length * 2).min(LONGEST_RUN) } else { 1 };
    }

    #[inline]
    pub fn clear(&mut self) {
        self.items.truncate(0);
        self.blocks.truncate(0);
        self.has_direct = false;
    }
}
