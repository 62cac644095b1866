//! Running the kernel over the rows, up to the first tween that needs the general path.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::prefetch::Prefetcher;
use super::stream::Stretch;
use crate::clock::Steps;
use crate::engine::delivery::Journal;
use crate::engine::host::{Host, Pass, State};
use crate::engine::record::Status;
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Carried, Mask, PieceSource, lanes_in, locate, lowest};
use crate::engine::store::World;
use crate::simd::{Backend, WIDTH};

/// Why the quiet part of an update stopped.
pub(super) enum Stop {
    Done,
    QueueFull,
    /// The tween in the next row needs the general path.
    Eventful,
}

impl<H: Host> State<H> {
    /// Moves tweens for as long as none needs the host for more than its write and OnUpdate.
    #[inline]
    pub(super) fn move_quietly(&mut self, journal: &mut Journal, prefetcher: &mut Prefetcher) -> Stop {
        let pass = self.scratch.pass.as_mut().expect("an update is under way");
        if self.backend == Backend::Scalar {
            let next_due = pass.rows.clone().find(|&row| self.world.rows.is_due(row, pass.channel));
            pass.rows.start = next_due.unwrap_or(pass.rows.end);
            return if pass.rows.is_empty() { Stop::Done } else { Stop::Eventful };
        }
        let stop = self.world.move_quietly_on(self.level, pass, journal, prefetcher);
        prefetcher.take_found().for_each(|slot| self.hooks.prefetch(slot));
        stop
    }
}

/// How many of the blocks, from the first, have nothing due. Paused tweens, other channels' and
/// the children of sequences cost only this.
#[inline(always)]
fn idle_blocks(due: &[Mask]) -> usize {
    const STRIDE: usize = 32;
    let is_idle = |masks: &&[Mask; STRIDE]| masks.iter().fold(0, |any, mask| any | mask) == 0;
    let skipped = STRIDE * due.as_chunks().0.iter().take_while(is_idle).count();
    skipped + due[skipped..].iter().take_while(|&&mask| mask == 0).count()
}

impl World {
    pub(super) fn look_ahead_on(&mut self, level: Level, channel: u8, steps: Steps) {
        dispatch!(level, simd => self.look_ahead(simd, channel, steps))
    }

    fn move_quietly_on(
        &mut self,
        level: Level,
        pass: &mut Pass,
        journal: &mut Journal,
        prefetcher: &mut Prefetcher,
    ) -> Stop {
        dispatch!(level, simd => self.move_quietly(simd, pass, journal, prefetcher))
    }

    #[inline(always)]
    fn move_quietly<S: Simd>(
        &mut self,
        simd: S,
        pass: &mut Pass,
        journal: &mut Journal,
        prefetcher: &mut Prefetcher,
    ) -> Stop {
        let Pass { channel, steps, ref mut rows, .. } = *pass;
        loop {
            rows.start = self.advance(simd, channel, rows.clone(), steps, journal);
            if rows.start >= rows.end {
                return Stop::Done;
            }
            if journal.is_full() {
                return Stop::QueueFull;
            }
            if !self.rearm_from(rows.start, channel) {
                prefetcher.search(simd, self, channel, rows.clone(), steps);
                return Stop::Eventful;
            }
        }
    }

    /// The first due one of `rows` in their first block, if it is new or is plainly about to end.
    #[inline(always)]
    pub(super) fn next_if_eventful(&self, rows: Range<usize>, channel: u8, steps: Steps) -> Option<usize> {
        let (block, _, bit) = locate(rows.start);
        let due = self.rows.due[usize::from(channel)].get(block)? & !(bit - 1);
        let row = Some(block * WIDTH + lanes_in(due).next()?).filter(|&row| row < rows.end)?;
        let is_eventful = match self.rows.lanes.is_armed(row) {
            true => self.rows.lanes.is_about_to_end(row, steps.scaled),
            false => !self.records[self.slot_in(row)].is(Status::LOCKED),
        };
        is_eventful.then_some(row)
    }

    /// Arms again the tweens of a block that calls have disarmed, from `row` up to one that cannot be.
    /// Returns whether that of `row` was one of them.
    #[inline(always)]
    fn rearm_from(&mut self, row: usize, channel: u8) -> bool {
        let (block, _, bit) = locate(row);
        let unarmed =
            self.rows.due[usize::from(channel)][block] & !self.rows.lanes.headers[block].armed & !(bit - 1);
        if unarmed & bit == 0 || !self.records[self.slot_in(row)].is(Status::LOCKED) {
            return false;
        }
        self.rearm(block, unarmed)
    }

    #[inline(never)]
    fn rearm(&mut self, block: usize, unarmed: Mask) -> bool {
        // The children of a sequence could not be looked ahead for any more.
        lanes_in(unarmed).take_while(|lane| self.arm(self.slot_in(block * WIDTH + lane), false)).count() > 0
    }

    /// Moves the due rows in `rows`. Returns the first that it leaves to the caller, because it is
    /// eventful or not armed or because the queue is full, or else the end.
    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        channel: u8,
        rows: Range<usize>,
        steps: Steps,
        journal: &mut Journal,
    ) -> usize {
        let own = usize::from(channel);
        let blocks = self.rows.due.get(own).map_or(0, |masks| masks.len()).min(rows.end.div_ceil(WIDTH));
        let (mut block, _, first_bit) = locate(rows.start);
        let (last_block, _, end_bit) = locate(rows.end);
        let mut unvisited = !(first_bit - 1);
        while block < blocks {
            let mut due = self.rows.due[own][block] & std::mem::replace(&mut unvisited, Mask::MAX);
            if block == last_block {
                due &= end_bit - 1;
            }
            if due == 0 {
                block += 1 + idle_blocks(&self.rows.due[own][block + 1..blocks]);
                continue;
            }
            if self.rows.lanes.headers[block].armed & lowest(due) != 0 {
                let stretch = Stretch { channel: own, blocks: block..blocks.min(last_block), due, steps };
                match stretch.stream(simd, &mut self.rows, journal) {
                    Break(row) => return row,
                    Continue(next) if next > block => {
                        block = next;
                        continue;
                    }
                    Continue(_) => due = self.advance_block(simd, channel, block, due, steps, journal),
                }
            }
            if due != 0 {
                return block * WIDTH + due.trailing_zeros() as usize;
            }
            block += 1;
        }
        rows.end
    }

    /// Returns the due lanes that are left.
    #[inline(always)]
    fn advance_block<S: Simd>(
        &mut self,
        simd: S,
        channel: u8,
        block: usize,
        due: Mask,
        steps: Steps,
        journal: &mut Journal,
    ) -> Mask {
        let (header, mut offered) = (self.rows.lanes.headers[block], due);
        let may_queue = !journal.items.is_empty() || due & header.calling != 0;
        if may_queue {
            let riders = self.carried.get(usize::from(channel)).map_or(0, Carried::most_riders_per_block);
            if !journal.admits_block(riders) {
                return due;
            }
            if journal.is_wary() && due & header.calling != 0 {
                offered &= lowest(due & header.calling).wrapping_shl(1).wrapping_sub(1);
            }
            journal.blocks.append(1)[0].save(block, &self.rows.lanes);
        }
        let source = PieceSource { tweens: &self.rows.handles, records: &self.records, curves: &self.curves };
        let outcome = self.rows.lanes.advance(simd, block, offered, steps, &source);

        if !journal.items.is_empty() || outcome.passed & header.calling != 0 {
            if let Some(undo) = journal.blocks.last_mut() {
                undo.moved = outcome.moved;
            }
            journal.has_direct |= header.outputs.has(outputs::DIRECT);
            self.enqueue_block(channel, block, outcome.passed, outcome.moved, &mut journal.items);
        } else {
            self.write_block(channel, block, outcome.moved);
        }
        if may_queue && journal.items.is_empty() {
            journal.clear();
        }
        due & !outcome.passed
    }
}
