//! The vector kernel: moves the armed rows of a block up to the first that needs more than it can do.

use std::ops::Range;

use fearless_simd::Simd;

use super::{Column, Detail, Line, Mask, Motion, Rows, locate, traits};
use crate::clock::MIN_STEP;
use crate::damping::response::Response;
use crate::easing::penner::{Form, Mix};
use crate::engine::host::RunItem;
use crate::engine::queue::Journal;
use crate::simd::math::round_half_even;
use crate::simd::{Integers, Real, Truths, Vector, WIDTH};

/// The time that an update passes, with the engine's time scales applied. Never negative.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Steps {
    pub scaled: f32,
    pub unscaled: f32,
    /// Whether the engine's time scale is negative.
    pub reversed: bool,
}

/// The new time of a block's lanes.
#[derive(Default)]
struct Times {
    position: Column,
    lap: Column<u32>,
    /// The other lanes reach an end, a loop boundary exactly, or more than one boundary.
    within_lap: Mask,
    /// Lanes whose step is too small to count.
    still: Mask,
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
        items: &mut Vec<RunItem>,
        journal: &mut Journal,
    ) -> usize {
        let channel = usize::from(channel);
        let blocks = self.due.get(channel).map_or(0, Vec::len).min(rows.end.div_ceil(WIDTH));
        let (first_block, _, first_bit) = locate(rows.start);
        let (last_block, _, end_bit) = locate(rows.end);
        let mut window = !(first_bit - 1);
        for block in first_block..blocks {
            let mut due = self.due[channel][block] & std::mem::replace(&mut window, Mask::MAX);
            if block == last_block {
                due &= end_bit - 1;
            }
            if due == 0 {
                continue;
            }
            let first_is_armed = self.headers[block].armed & due & due.wrapping_neg() != 0;
            if first_is_armed && !steps.reversed && (items.is_empty() || !journal.is_full(items)) {
                due = self.advance_block(simd, block, due, steps, items, journal);
            }
            if due != 0 {
                return block * WIDTH + due.trailing_zeros() as usize;
            }
        }
        rows.end
    }

    /// Returns the due lanes that are left.
    #[inline(always)]
    fn advance_block<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        due: Mask,
        steps: Steps,
        items: &mut Vec<RunItem>,
        journal: &mut Journal,
    ) -> Mask {
        let header = self.headers[block];
        let times = pass_time(simd, &self.motion[block], &self.detail[block], header.mix, steps);
        let blocked = due & !(header.armed & (times.within_lap | times.still));
        let clear = (blocked & blocked.wrapping_neg()).wrapping_sub(1);
        let taken = due & clear & !times.still;
        if taken == 0 {
            return due & !clear;
        }
        let queued = !items.is_empty() || taken & header.calling != 0;
        if queued && !self.snapshot(block, taken, items, journal) {
            return due;
        }
        self.commit(simd, block, taken, header.mix, &times);
        if queued {
            self.enqueue(block, taken, items, journal);
        } else if taken & header.bound != 0 {
            self.write_bound(block, taken & header.bound);
        }
        due & !clear
    }

    /// Stores the new times of the `taken` lanes, and their values.
    #[inline(always)]
    fn commit<S: Simd>(&mut self, simd: S, block: usize, taken: Mask, mix: Mix, times: &Times) {
        let (motion, detail) = (&mut self.motion[block], &mut self.detail[block]);
        for part in Part::all(simd) {
            let keep = Truths::from_bits(simd, taken >> part.first_lane);
            let (position, lap) = (part.floats(&times.position), part.integers(&times.lap));
            part.store(position, keep, &mut motion.position);
            if mix.has(traits::WRAPS) {
                Integers::pick(keep, lap, part.integers(&detail.lap)).store(&mut detail.lap, part.first_lane);
            }
            if !mix.has(traits::AXES) {
                continue;
            }

            let flags = part.integers(&detail.traits);
            let change = eased_share(part, motion, detail, mix, position, lap);
            let mut weights = Weights { part, flags, mix, keep, change, kick: change };
            if mix.has(traits::SPRING) {
                let [decay, swing, reach] = &detail.parameters;
                let response = Response {
                    decay: part.floats(decay),
                    swing: part.floats(swing),
                    reach: part.floats(reach),
                };
                let (even, odd) = response.weights(position);
                (weights.change, weights.kick) = (mix.choose(flags, traits::SPRING, even, change), odd);
            }
            let kicks = self.kicks.get(block);
            weights.apply(traits::X, &motion.x, kicks.map(|kicks| &kicks[0]), &mut self.values[0][block]);
            if mix.has(traits::YZW) {
                let ([y, z, w], [_, ys, zs, ws]) = (&self.yzw[block], &mut self.values);
                weights.apply(traits::X << 1, y, kicks.map(|kicks| &kicks[1]), &mut ys[block]);
                weights.apply(traits::X << 2, z, kicks.map(|kicks| &kicks[2]), &mut zs[block]);
                weights.apply(traits::X << 3, w, kicks.map(|kicks| &kicks[3]), &mut ws[block]);
            }
        }
    }
}

/// The lanes of a block that one register holds.
#[derive(Clone, Copy)]
struct Part<S> {
    simd: S,
    first_lane: usize,
}

impl<S: Simd> Part<S> {
    #[inline(always)]
    fn all(simd: S) -> impl Iterator<Item = Self> {
        (0..WIDTH / Vector::<S>::LANES)
            .map(move |index| Self { simd, first_lane: index * Vector::<S>::LANES })
    }

    #[inline(always)]
    fn floats(self, column: &Column) -> Vector<S> {
        Vector::load(self.simd, column, self.first_lane)
    }

    #[inline(always)]
    fn integers(self, column: &Column<u32>) -> Integers<S> {
        Integers::load(self.simd, column, self.first_lane)
    }

    #[inline(always)]
    fn store(self, new: Vector<S>, keep: Truths<S>, column: &mut Column) {
        Vector::pick(keep, new, self.floats(column)).store(column, self.first_lane);
    }
}

#[inline(always)]
fn pass_time<S: Simd>(simd: S, motion: &Motion, detail: &Detail, mix: Mix, steps: Steps) -> Times {
    let mut times = Times::default();
    if !mix.has(traits::SCALED) && steps.scaled < MIN_STEP {
        times.still = Mask::MAX;
    }
    for part in Part::all(simd) {
        let mut step = Vector::splat(simd, steps.scaled);
        if mix.has(traits::SCALED) {
            step = mix.choose(
                part.integers(&detail.traits),
                traits::INDEPENDENT,
                step.like(steps.unscaled),
                step,
            );
            step = step * part.floats(&detail.scale);
            times.still |= step.below(step.like(MIN_STEP)).bits() << part.first_lane;
        }
        let duration = part.floats(&motion.duration);
        let mut position = part.floats(&motion.position) + step;
        if mix.has(traits::WRAPS | traits::YOYO | traits::INCREMENTAL) {
            let lap = part.integers(&detail.lap);
            let wraps = duration.below(position) & lap.below(part.integers(&detail.last_lap));
            position = Vector::pick(wraps, position - duration, position);
            lap.count(wraps).store(&mut times.lap, part.first_lane);
        }
        position.store(&mut times.position, part.first_lane);
        times.within_lap |= position.below(duration).bits() << part.first_lane;
    }
    times
}

/// `shift + ease(t / duration)`.
#[inline(always)]
fn eased_share<S: Simd>(
    part: Part<S>,
    motion: &Motion,
    detail: &Detail,
    mix: Mix,
    position: Vector<S>,
    lap: Integers<S>,
) -> Vector<S> {
    let (flags, duration) = (part.integers(&detail.traits), part.floats(&motion.duration));
    let mut time = position;
    if mix.has(traits::YOYO | traits::INVERTED) {
        let mirrored = (lap.has(1) & flags.has(traits::YOYO)) ^ flags.has(traits::INVERTED);
        time = Vector::pick(mirrored, duration - time, time);
    }
    let mut share = time / duration;
    if mix.has(traits::PING_PONG) {
        share = Vector::pick(lap.has(1) & flags.has(traits::PING_PONG), share.taken_from(1.0), share);
    }
    let [strength, swings, phase] = &detail.parameters;
    let form = Form {
        traits: flags,
        strength: part.floats(strength),
        swings: part.floats(swings),
        phase: part.floats(phase),
    };
    let mut eased = form.ease(share, mix);
    if mix.has(traits::PING_PONG) {
        eased = Vector::pick(lap.has(1) & flags.has(traits::PING_PONG), eased.taken_from(1.0), eased);
    }
    if mix.has(traits::INCREMENTAL) {
        let shift = lap.to_floats();
        eased =
            Vector::pick(flags.has(traits::INCREMENTAL) & shift.like(0.0).below(shift), shift + eased, eased);
    }
    eased
}

/// What each lane's change, and a follower's kick, are multiplied by.
struct Weights<S: Simd> {
    part: Part<S>,
    flags: Integers<S>,
    mix: Mix,
    keep: Truths<S>,
    change: Vector<S>,
    kick: Vector<S>,
}

impl<S: Simd> Weights<S> {
    #[inline(always)]
    fn apply(&self, axis: u32, line: &Line, kicks: Option<&Column>, values: &mut Column) {
        let Self { part, flags, mix, .. } = *self;
        if !mix.has(axis) {
            return;
        }
        let mut value = part.floats(&line.start) + part.floats(&line.change) * self.change;
        if mix.has(traits::SPRING | traits::SNAP) {
            if let Some(kicks) = kicks {
                value = mix.choose(flags, traits::SPRING, value + part.floats(kicks) * self.kick, value);
            }
            value = mix.choose(flags, traits::SNAP, round_half_even(value), value);
        }
        part.store(value, if mix.all & axis != 0 { self.keep } else { self.keep & flags.has(axis) }, values);
    }
}
