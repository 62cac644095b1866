//! Running the kernel over the table: which blocks, which lanes, and which copy of it.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use fearless_simd::Simd;

use super::class::Class;
use super::kernel::{Block, Steps};
use super::stream::Streak;
use super::{Mask, Rows, lanes, locate, traits};
use crate::easing::penner::Mix;
use crate::engine::journal::{Items, Journal};
use crate::engine::state::Tween;
use crate::simd::WIDTH;

/// How many of the blocks, from the first, have nothing due. Paused tweens, other channels' and
/// the children of sequences cost only this.
#[inline(always)]
fn idle_blocks(due: &[Mask]) -> usize {
    const STRIDE: usize = 32;
    let is_idle = |masks: &&[Mask; STRIDE]| masks.iter().fold(0, |any, mask| any | mask) == 0;
    let skipped = STRIDE * due.as_chunks().0.iter().take_while(is_idle).count();
    skipped + due[skipped..].iter().take_while(|&&mask| mask == 0).count()
}

impl Rows {
    /// Moves the due rows in `rows`. Returns the first that it leaves to the caller, because it is
    /// eventful or not armed or because the queue is full, or else the end.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        channel: u8,
        rows: Range<usize>,
        steps: Steps,
        items: &mut Items,
        journal: &mut Journal,
    ) -> usize {
        let channel = usize::from(channel);
        let blocks = self.due.get(channel).map_or(0, Vec::len).min(rows.end.div_ceil(WIDTH));
        let (mut block, _, first_bit) = locate(rows.start);
        let (last_block, _, end_bit) = locate(rows.end);
        let mut window = !(first_bit - 1);
        while block < blocks {
            let mut due = self.due[channel][block] & std::mem::replace(&mut window, Mask::MAX);
            if block == last_block {
                due &= end_bit - 1;
            }
            if due == 0 {
                block += 1 + idle_blocks(&self.due[channel][block + 1..blocks]);
                continue;
            }
            if self.headers[block].armed & due & due.wrapping_neg() != 0 && !steps.reversed {
                let streak = Streak { channel, blocks: block..blocks.min(last_block), due, steps };
                match self.stream(simd, streak, items, journal) {
                    Break(row) => return row,
                    Continue(next) if next > block => {
                        block = next;
                        continue;
                    }
                    Continue(_) => due = self.advance_block(simd, block, due, steps, items, journal),
                }
            }
            if due != 0 {
                return block * WIDTH + due.trailing_zeros() as usize;
            }
            block += 1;
        }
        rows.end
    }

    /// A guess at which of a block's tweens the kernel will leave to the caller.
    #[inline(always)]
    pub fn likely_to_stop<S: Simd>(
        &self,
        simd: S,
        channel: u8,
        block: usize,
        steps: Steps,
    ) -> impl Iterator<Item = Tween> {
        let due = self.due[usize::from(channel)].get(block).copied().unwrap_or(0);
        let (header, handles) = (&self.headers[block], &self.handles.as_chunks::<WIDTH>().0[block]);
        let staying = if header.mix.has(traits::WRAPS) {
            Mask::MAX
        } else {
            self.motion[block].outlasting(simd, steps.scaled)
        };
        lanes(due & !(header.armed & staying)).map(|lane| handles[lane])
    }

    /// Returns the due lanes that are left.
    #[inline(always)]
    fn advance_block<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        due: Mask,
        steps: Steps,
        items: &mut Items,
        journal: &mut Journal,
    ) -> Mask {
        let header = self.headers[block];
        let queued = !items.is_empty() || due & header.calling != 0;
        if queued {
            if !journal.admits_block(items) {
                return due;
            }
            self.snapshot(block, &mut journal.blocks.append(1)[0]);
        }
        let (moved, left) = match Class::of(header.mix) {
            Class::Plain => self.move_lanes(simd, block, due, steps, Class::Plain.narrow(header.mix)),
            Class::ManyEases => self.move_lanes(simd, block, due, steps, Class::ManyEases.narrow(header.mix)),
            Class::Carried | Class::Other => self.move_lanes(simd, block, due, steps, header.mix),
        };
        if moved & header.carrying != 0 {
            self.hand_down(block, moved & header.carrying, journal.blocks.last_mut().filter(|_| queued));
        }
        if queued {
            self.enqueue(block, moved, items, journal);
        } else {
            self.write_bound(block, moved & header.bound);
        }
        left
    }

    /// Moves the due lanes up to the first that is not quiet. Returns those moved and those left.
    #[inline(always)]
    fn move_lanes<S: Simd>(
        &mut self,
        simd: S,
        index: usize,
        due: Mask,
        steps: Steps,
        mix: Mix,
    ) -> (Mask, Mask) {
        let [xs, ys, zs, ws] = &mut self.values;
        let mut block = Block {
            motion: &mut self.motion[index],
            detail: &mut self.detail[index],
            x: &mut xs[index],
            yzw: mix
                .has(traits::YZW)
                .then(|| (&self.yzw[index], [&mut ys[index], &mut zs[index], &mut ws[index]])),
            kicks: mix.has(traits::SPRING).then(|| &self.kicks[index]),
            windows: mix.has(traits::CARRIES).then(|| &self.windows[index]),
        };
        let times = block.pass_time(simd, mix, steps);
        let (moved, left) = times.split(due, self.headers[index].armed);
        if moved != 0 {
            block.commit(simd, moved, mix, &times);
        }
        (moved, left)
    }
}
