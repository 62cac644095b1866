//! Running the kernel over the table: which blocks, which lanes, and which copy of it.

use std::ops::Range;

use fearless_simd::Simd;

use super::kernel::{Block, Steps};
use super::{Mask, Rows, deliver, lanes, locate, traits};
use crate::easing::penner::{self, Mix};
use crate::engine::queue::Items;
use crate::engine::queue::Journal;
use crate::engine::state::Tween;
use crate::simd::WIDTH;

/// The traits of tweens that play a power ease once, which need only a block's `Motion`.
const PLAIN: u32 = penner::OUT | penner::POWERS | traits::AXES | traits::DELIVERY;
const EVERY_EASE: u32 = penner::TRAITS | traits::WRAPS | traits::YOYO;
const LOOPING: u32 = EVERY_EASE | traits::AXES | traits::DELIVERY;

/// The kernel is compiled once for each of these, so that the compiler drops what cannot occur.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Plain,
    /// So many families that evaluating them all is cheaper than branching on which are there.
    ManyEases,
    Other,
}

impl Class {
    #[inline(always)]
    fn of(mix: Mix) -> Self {
        if mix.any & !PLAIN == 0 {
            Self::Plain
        } else if mix.any & !LOOPING == 0 && (mix.any & penner::FAMILIES).count_ones() > 3 {
            Self::ManyEases
        } else {
            Self::Other
        }
    }

    /// A mix that covers `mix`, with as many bits as possible known at compile time.
    #[inline(always)]
    fn narrow(self, Mix { any, all }: Mix) -> Mix {
        match self {
            Self::Plain => Mix { any: any & PLAIN, all: all & PLAIN },
            Self::ManyEases => Mix { any: any & traits::AXES | EVERY_EASE, all: all & traits::AXES },
            Self::Other => Mix { any, all },
        }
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
            if due == Mask::MAX && !steps.reversed {
                let (mix, streak) = (self.headers[block].mix, (channel, block..blocks.min(last_block)));
                let reached = match Class::of(mix) {
                    Class::Plain => self.stream(simd, Class::Plain, streak, steps, items, journal),
                    Class::ManyEases => self.stream(simd, Class::ManyEases, streak, steps, items, journal),
                    Class::Other => block,
                };
                if std::mem::replace(&mut block, reached) != reached {
                    continue;
                }
            }
            let first_is_armed = self.headers[block].armed & due & due.wrapping_neg() != 0;
            if first_is_armed && !steps.reversed {
                due = self.advance_block(simd, block, due, steps, items, journal);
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
    pub fn likely_to_stop(&self, channel: u8, block: usize, steps: Steps) -> impl Iterator<Item = Tween> {
        let due = self.due[usize::from(channel)].get(block).copied().unwrap_or(0);
        let (header, motion) = (&self.headers[block], &self.motion[block]);
        let mut ending = 0;
        if !header.mix.has(traits::WRAPS) {
            for lane in 0..WIDTH {
                ending |= Mask::from(motion.position[lane] + steps.scaled >= motion.duration[lane]) << lane;
            }
        }
        lanes(due & (!header.armed | ending)).map(move |lane| self.handles[block * WIDTH + lane])
    }

    /// The inner loop: whole blocks of floats, for as long as they are quiet, of one class, and
    /// alike in how they are delivered. Returns the first block that it did not move.
    #[inline(always)]
    fn stream<S: Simd>(
        &mut self,
        simd: S,
        class: Class,
        (channel, blocks): (usize, Range<usize>),
        steps: Steps,
        items: &mut Items,
        journal: &mut Journal,
    ) -> usize {
        let end = blocks.end;
        let (due, headers, detail) =
            (&self.due[channel][..end], &self.headers[..end], &mut self.detail[..end]);
        let (motion, values) = (&mut self.motion[..end], &mut self.values[0][..end]);
        let (tags, types) = (&self.tags.as_chunks().0[..end], &self.types.as_chunks().0[..end]);
        for index in blocks {
            let header = headers[index];
            let only_floats = header.mix.all & traits::X != 0 && !header.mix.has(traits::YZW);
            let queued = header.calling != 0;
            let deliverable = if queued {
                deliver::is_all_setters(header.mix) && journal.admits_block(items)
            } else {
                items.is_empty()
            };
            if due[index] & header.armed != Mask::MAX
                || !only_floats
                || Class::of(header.mix) != class
                || !deliverable
            {
                return index;
            }
            let Mix { any, all } = class.narrow(header.mix);
            let mix = Mix { any: any & !traits::YZW | traits::X, all: all | traits::X };
            let mut block = Block {
                motion: &mut motion[index],
                detail: &mut detail[index],
                x: &mut values[index],
                yzw: None,
                kicks: None,
                windows: None,
            };
            let times = block.pass_time(simd, mix, steps);
            if times.within_lap & !times.still != Mask::MAX {
                return index;
            }
            if queued {
                journal.blocks.append(1)[0].take(index, Mask::MAX, block.motion, block.detail, block.x);
            }
            block.commit(simd, Mask::MAX, mix, &times);
            if queued {
                journal.note_calls(header.mix.has(traits::DIRECT_CALLS));
                deliver::enqueue_floats(
                    index,
                    header.mix,
                    (&values[index], &types[index], &tags[index]),
                    items,
                );
            } else if header.bound != 0 {
                deliver::write_whole(&self.pointers, index, header.bound, [&values[index]]);
            }
        }
        end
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
            Class::Other => self.move_lanes(simd, block, due, steps, header.mix),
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
        let blocked = due & !(self.headers[index].armed & (times.within_lap | times.still));
        let clear = (blocked & blocked.wrapping_neg()).wrapping_sub(1);
        let moved = due & clear & !times.still;
        if moved != 0 {
            block.commit(simd, moved, mix, &times);
        }
        (moved, due & !clear)
    }
}
