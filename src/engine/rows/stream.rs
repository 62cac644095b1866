//! The inner loops: block after block of floats, for as long as they are of one class and simple to deliver.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use fearless_simd::Simd;

use super::class::Class;
use super::kernel::{Block, Steps};
use super::{Header, Mask, Rows, deliver, traits};
use crate::easing::penner::Mix;
use crate::engine::journal::{Items, Journal};
use crate::simd::WIDTH;

/// Blocks to move, and the lanes of the first that are still `due`.
pub(super) struct Streak {
    pub channel: usize,
    pub blocks: Range<usize>,
    pub due: Mask,
    pub steps: Steps,
}

/// Breaks with a row that is not quiet, or continues with the first block that was not moved. That is
/// the streak's first if no inner loop suits it, or if the streak is empty.
type Reached = ControlFlow<usize, usize>;

/// Gives a loop a function of its own, so that entering one does not set up the others' constants.
#[inline(never)]
fn apart<S: Simd>(simd: S, inner_loop: impl FnOnce() -> Reached) -> Reached {
    simd.vectorize(inner_loop)
}

impl Header {
    #[inline(always)]
    fn moves_only_floats(&self) -> bool {
        self.mix.all & traits::X != 0 && !self.mix.has(traits::YZW)
    }

    /// Whether all its setters are of floats, and either every armed lane has OnUpdate or none.
    #[inline(always)]
    fn has_only_float_setters(&self) -> bool {
        let Mix { any, all } = self.mix;
        all & traits::SETTER != 0 && any & traits::VECTOR == 0 && (any ^ all) & traits::UPDATES == 0
    }

    /// Whether all that it delivers is carried floats, each to a setter.
    #[inline(always)]
    fn only_carries_float_setters(&self) -> bool {
        self.carrying == self.calling && !self.mix.has(traits::BOUND | traits::UPDATES | traits::VECTOR)
    }
}

impl Rows {
    #[inline(always)]
    pub(super) fn stream<S: Simd>(
        &mut self,
        simd: S,
        streak: Streak,
        items: &mut Items,
        journal: &mut Journal,
    ) -> Reached {
        let header = &self.headers[streak.blocks.start];
        match Class::of(header.mix) {
            Class::Plain if header.moves_only_floats() => apart(
                simd,
                #[inline(always)]
                || self.stream_floats(simd, Class::Plain, streak, items, journal),
            ),
            Class::ManyEases if header.moves_only_floats() => apart(
                simd,
                #[inline(always)]
                || self.stream_floats(simd, Class::ManyEases, streak, items, journal),
            ),
            Class::Carried if header.only_carries_float_setters() => apart(
                simd,
                #[inline(always)]
                || self.stream_carried(simd, streak, items, journal),
            ),
            _ => Continue(streak.blocks.start),
        }
    }

    #[inline(always)]
    fn stream_floats<S: Simd>(
        &mut self,
        simd: S,
        class: Class,
        Streak { channel, blocks, due: mut window, steps }: Streak,
        items: &mut Items,
        journal: &mut Journal,
    ) -> Reached {
        let end = blocks.end;
        let (due, headers, detail) =
            (&self.due[channel][..end], &self.headers[..end], &mut self.detail[..end]);
        let (motion, values) = (&mut self.motion[..end], &mut self.values[0][..end]);
        for index in blocks {
            let (header, due) = (&headers[index], due[index] & std::mem::replace(&mut window, Mask::MAX));
            let queued = header.calling != 0;
            let deliverable = if queued {
                due & header.armed == Mask::MAX
                    && header.has_only_float_setters()
                    && journal.admits_block(items)
            } else {
                due != 0 && items.is_empty()
            };
            if !header.moves_only_floats() || Class::of(header.mix) != class || !deliverable {
                return Continue(index);
            }
            let Mix { any, all } = class.narrow(header.mix);
            let mix = Mix { any: any & !traits::YZW | traits::X, all: all | traits::X };
            let mut block = Block::of_floats(&mut motion[index], &mut detail[index], &mut values[index]);
            let times = block.pass_time(simd, mix, steps);
            let (moved, left) = times.split(due, header.armed);
            if queued {
                if moved != Mask::MAX {
                    return Continue(index);
                }
                journal.blocks.append(1)[0].take(index, moved, block.motion, block.detail, block.x);
                journal.note_calls(header.mix.has(traits::DIRECT_CALLS));
            }
            if moved == Mask::MAX {
                block.commit(simd, Mask::MAX, mix, &times);
            } else {
                block.commit(simd, moved, mix, &times);
            }
            if queued {
                deliver::enqueue_floats(
                    index,
                    header.mix,
                    &values[index],
                    &self.tags.as_chunks().0[index],
                    items,
                );
            } else {
                deliver::write_whole(&self.pointers, index, moved & header.bound, [&values[index]]);
            }
            if left != 0 {
                return Break(index * WIDTH + left.trailing_zeros() as usize);
            }
        }
        Continue(end)
    }

    #[inline(always)]
    fn stream_carried<S: Simd>(
        &mut self,
        simd: S,
        Streak { channel, blocks, due: mut window, steps }: Streak,
        items: &mut Items,
        journal: &mut Journal,
    ) -> Reached {
        let end = blocks.end;
        let (due, headers, detail) =
            (&self.due[channel][..end], &self.headers[..end], &mut self.detail[..end]);
        let (motion, windows, values) =
            (&mut self.motion[..end], &self.windows[..end], &mut self.values[0][..]);
        for index in blocks {
            let (header, due) = (&headers[index], due[index] & std::mem::replace(&mut window, Mask::MAX));
            let deliverable = header.only_carries_float_setters() && journal.admits_block(items);
            if Class::of(header.mix) != Class::Carried || !deliverable {
                return Continue(index);
            }
            let Mix { any, all } = Class::Carried.narrow(header.mix);
            let mix = Mix { any: any & !traits::YZW | traits::X | traits::CARRIES, all: all & !traits::YZW };
            let mut block = Block::of_floats(&mut motion[index], &mut detail[index], &mut values[index]);
            block.windows = Some(&windows[index]);
            let times = block.pass_time(simd, mix, steps);
            let (moved, left) = times.split(due, header.armed);
            if moved & header.carrying == 0 {
                return Continue(index);
            }
            journal.note_calls(header.mix.has(traits::DIRECT_CALLS));
            let snapshot = &mut journal.blocks.append(1)[0];
            snapshot.take(index, moved, block.motion, block.detail, block.x);
            block.commit(simd, moved, mix, &times);
            let xs = values.as_flattened_mut();
            deliver::enqueue_carried_floats(
                snapshot,
                header.carrying,
                &windows[index],
                xs,
                &self.tags,
                items,
            );
            if left != 0 {
                return Break(index * WIDTH + left.trailing_zeros() as usize);
            }
        }
        Continue(end)
    }
}
