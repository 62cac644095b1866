//! The inner loops: block after block of floats, for as long as they are of one class and simple to deliver.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use fearless_simd::Simd;

use crate::clock::Steps;
use crate::engine::delivery::{Journal, enqueue_floats};
use crate::engine::rows::traits::{self, outputs};
use crate::engine::rows::{Block, Class, Header, Lanes, Mask, Rows};
use crate::simd::{Mix, WIDTH, apart};
use crate::value::{Axes, ValueType};

/// Blocks to move, and the lanes of the first that are still `due`.
pub(super) struct Stretch {
    pub channel: usize,
    pub blocks: Range<usize>,
    pub due: Mask,
    pub steps: Steps,
}

/// Breaks with a row that is not quiet, or continues with the first block that was not moved. That is
/// the stretch's first if no inner loop suits it, or if the stretch is empty.
type Reached = ControlFlow<usize, usize>;

/// Whether every armed lane moves its first float and no other, and needs only its own columns.
#[inline(always)]
fn moves_only_floats(header: &Header) -> bool {
    const SIMPLE: u32 =
        outputs::BOUND | outputs::SETTER | outputs::UPDATES | outputs::DIRECT | outputs::TYPE | outputs::AXES;
    header.traits.all & traits::X != 0 && !header.traits.has(traits::YZW) && !header.outputs.has(!SIMPLE)
}

/// Whether every armed lane has a setter of a float, and either all have OnUpdate or none.
#[inline(always)]
fn has_only_float_setters(header: &Header) -> bool {
    const FLOAT_SETTER: u32 = outputs::SETTER | outputs::of_value(ValueType::Float, Axes::X);
    let mix = header.outputs;
    mix.is_uniform(!outputs::DIRECT) && mix.all & !(outputs::DIRECT | outputs::UPDATES) == FLOAT_SETTER
}

impl Stretch {
    #[inline(always)]
    pub fn stream<S: Simd>(self, simd: S, rows: &mut Rows, journal: &mut Journal) -> Reached {
        let header = &rows.lanes.headers[self.blocks.start];
        match Class::of(header.traits) {
            Class::Powers if moves_only_floats(header) => apart(
                simd,
                #[inline(always)]
                || self.stream_floats(simd, Class::Powers, rows, journal),
            ),
            Class::ManyEases if moves_only_floats(header) => apart(
                simd,
                #[inline(always)]
                || self.stream_floats(simd, Class::ManyEases, rows, journal),
            ),
            _ => Continue(self.blocks.start),
        }
    }

    #[inline(always)]
    fn stream_floats<S: Simd>(
        self,
        simd: S,
        class: Class,
        rows: &mut Rows,
        journal: &mut Journal,
    ) -> Reached {
        let Self { channel, blocks, due: mut unvisited, steps } = self;
        let (Lanes { headers, motion, detail, values, .. }, end) = (&mut rows.lanes, blocks.end);
        let (due, headers, detail) = (&rows.due[channel][..end], &headers[..end], &mut detail[..end]);
        let (motion, values) = (&mut motion[..end], &mut values[0][..end]);
        for index in blocks {
            let (header, due) = (&headers[index], due[index] & std::mem::replace(&mut unvisited, Mask::MAX));
            let is_queued = header.calling != 0;
            let is_deliverable = if is_queued {
                due & header.armed == Mask::MAX && has_only_float_setters(header) && journal.admits_block(0)
            } else {
                due != 0 && journal.items.is_empty()
            };
            if !moves_only_floats(header) || Class::of(header.traits) != class || !is_deliverable {
                return Continue(index);
            }
            let Mix { any, all } = class.narrow(header.traits);
            let mix = Mix { any: any & !traits::YZW | traits::X, all: all | traits::X };
            let mut block = Block::of_floats(&mut motion[index], &mut detail[index], &mut values[index]);
            let times = block.pass_time(simd, mix, steps);
            let outcome = times.split(due, header.armed);
            if is_queued {
                if outcome.moved != Mask::MAX {
                    return Continue(index);
                }
                journal.blocks.append(1)[0].save_floats(
                    index,
                    outcome.moved,
                    block.motion,
                    block.detail,
                    block.x,
                );
                journal.has_direct |= header.outputs.has(outputs::DIRECT);
            }
            // The first copy is compiled without masks.
            if outcome.moved == Mask::MAX {
                block.commit(simd, Mask::MAX, mix, &times);
            } else {
                block.commit(simd, outcome.moved, mix, &times);
            }
            if is_queued {
                enqueue_floats(
                    index,
                    header.outputs,
                    &values[index],
                    &rows.tags.as_chunks().0[index],
                    &mut journal.items,
                );
            } else {
                // SAFETY: every armed lane moves its first float, so its type has one.
                unsafe { rows.targets.set_floats(index, outcome.moved & header.delivering, [&values[index]]) }
            }
            if outcome.left != 0 {
                return Break(index * WIDTH + outcome.left.trailing_zeros() as usize);
            }
        }
        Continue(end)
    }
}
