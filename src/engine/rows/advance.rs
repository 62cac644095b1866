//! Running the kernel over the table: which blocks, which lanes, and which copy of it.

use std::ops::ControlFlow::{self, Break, Continue};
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
const CARRIED: u32 = PLAIN | traits::CARRIES;
const EVERY_EASE: u32 = penner::TRAITS | traits::WRAPS | traits::YOYO;
const LOOPING: u32 = EVERY_EASE | traits::AXES | traits::DELIVERY;

/// The kernel is compiled once for each of these, so that the compiler drops what cannot occur.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Plain,
    /// Plain tweens, some of which their sequences carry.
    Carried,
    /// So many families that evaluating them all is cheaper than branching on which are there.
    ManyEases,
    Other,
}

impl Class {
    #[inline(always)]
    fn of(mix: Mix) -> Self {
        if mix.any & !PLAIN == 0 {
            Self::Plain
        } else if mix.any & !CARRIED == 0 {
            Self::Carried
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
            Self::Carried => Mix { any: any & CARRIED, all: all & CARRIED },
            Self::ManyEases => Mix { any: any & traits::AXES | EVERY_EASE, all: all & traits::AXES },
            Self::Other => Mix { any, all },
        }
    }
}

#[inline(always)]
fn moves_only_floats(mix: Mix) -> bool {
    mix.all & traits::X != 0 && !mix.has(traits::YZW)
}

/// Blocks to move, and the lanes of the first that are still `due`.
struct Streak {
    channel: usize,
    blocks: Range<usize>,
    due: Mask,
    steps: Steps,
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
            let header = &self.headers[block];
            if header.armed & due & due.wrapping_neg() != 0 && !steps.reversed {
                let streak = Streak { channel, blocks: block..blocks.min(last_block), due, steps };
                let reached = match Class::of(header.mix) {
                    _ if !moves_only_floats(header.mix) => Continue(block),
                    Class::Plain => self.stream::<S, true>(simd, streak, items, journal),
                    Class::ManyEases => self.stream::<S, false>(simd, streak, items, journal),
                    _ => Continue(block),
                };
                match reached {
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

    /// The inner loop: blocks of floats, for as long as they are of one class and simple to deliver.
    /// Breaks with a row that is not quiet, or continues with the first block that it did not move.
    // Each copy is a function of its own, so that entering one does not set up the others' constants.
    #[inline(never)]
    fn stream<S: Simd, const IS_PLAIN: bool>(
        &mut self,
        simd: S,
        streak: Streak,
        items: &mut Items,
        journal: &mut Journal,
    ) -> ControlFlow<usize, usize> {
        simd.vectorize(
            #[inline(always)]
            || {
                self.stream_class(
                    simd,
                    if IS_PLAIN { Class::Plain } else { Class::ManyEases },
                    streak,
                    items,
                    journal,
                )
            },
        )
    }

    #[inline(always)]
    fn stream_class<S: Simd>(
        &mut self,
        simd: S,
        class: Class,
        Streak { channel, blocks, due: mut window, steps }: Streak,
        items: &mut Items,
        journal: &mut Journal,
    ) -> ControlFlow<usize, usize> {
        let end = blocks.end;
        let (due, headers, detail) =
            (&self.due[channel][..end], &self.headers[..end], &mut self.detail[..end]);
        let (motion, values) = (&mut self.motion[..end], &mut self.values[0][..end]);
        for index in blocks {
            let (header, due) = (&headers[index], due[index] & std::mem::replace(&mut window, Mask::MAX));
            let queued = header.calling != 0;
            let deliverable = if queued {
                due & header.armed == Mask::MAX
                    && deliver::is_all_float_setters(header.mix)
                    && journal.admits_block(items)
            } else {
                due != 0 && items.is_empty()
            };
            if !moves_only_floats(header.mix) || Class::of(header.mix) != class || !deliverable {
                return Continue(index);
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
            let (moved, left) = times.split(due, header.armed);
            if moved != Mask::MAX {
                if queued {
                    return Continue(index);
                }
                block.commit(simd, moved, mix, &times);
                deliver::write_whole(&self.pointers, index, moved & header.bound, [&values[index]]);
                if left != 0 {
                    return Break(index * WIDTH + left.trailing_zeros() as usize);
                }
                continue;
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
                    &values[index],
                    &self.tags.as_chunks().0[index],
                    items,
                );
            } else {
                deliver::write_whole(&self.pointers, index, header.bound, [&values[index]]);
            }
        }
        Continue(end)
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
            Class::Carried => self.move_lanes(simd, block, due, steps, Class::Carried.narrow(header.mix)),
            Class::ManyEases => self.move_lanes(simd, block, due, steps, Class::ManyEases.narrow(header.mix)),
            Class::Other => self.move_lanes(simd, block, due, steps, header.mix),
        };
        if moved & header.carrying != 0 {
            if header.only_carries_float_setters() {
                self.enqueue_carried_floats(block, moved, items, journal);
                return left;
            }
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
