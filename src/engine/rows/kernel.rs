//! The vector kernel: new times and values for the lanes of one block.

use std::hint::black_box;

use fearless_simd::Simd;

use super::{Column, Detail, Line, Mask, Motion, Windows, traits};
use crate::clock::MIN_STEP;
use crate::damping::response::Response;
use crate::easing::penner::{Form, Mix};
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
pub(super) struct Times {
    position: Column,
    lap: Column<u32>,
    /// The other lanes reach an end, a loop boundary exactly, or more than one boundary.
    within_lap: Mask,
    /// Lanes whose step is too small to count.
    still: Mask,
}

impl Times {
    /// The due lanes that move, which end before the first that is not quiet, and those that are left.
    #[inline(always)]
    pub fn split(&self, due: Mask, armed: Mask) -> (Mask, Mask) {
        let blocked = due & !(armed & (self.within_lap | self.still));
        let clear = (blocked & blocked.wrapping_neg()).wrapping_sub(1);
        (due & clear & !self.still, due & !clear)
    }
}

impl Motion {
    /// The lanes that `step` leaves short of their duration.
    #[inline(always)]
    pub(super) fn outlasting<S: Simd>(&self, simd: S, step: f32) -> Mask {
        let mut lanes = 0;
        for part in Part::all(simd) {
            let short = (part.floats(&self.position) + step).below(part.floats(&self.duration));
            lanes |= short.bits() << part.first_lane;
        }
        lanes
    }
}

/// A block's columns. Every `mix` below must cover the traits of its armed lanes.
pub(super) struct Block<'a> {
    pub motion: &'a mut Motion,
    pub detail: &'a mut Detail,
    pub x: &'a mut Column,
    pub yzw: Option<(&'a [Line; 3], [&'a mut Column; 3])>,
    pub kicks: Option<&'a [Column; 4]>,
    pub windows: Option<&'a Windows>,
}

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn of_floats(motion: &'a mut Motion, detail: &'a mut Detail, x: &'a mut Column) -> Self {
        Self { motion, detail, x, yzw: None, kicks: None, windows: None }
    }

    #[inline(always)]
    pub fn pass_time<S: Simd>(&self, simd: S, mix: Mix, steps: Steps) -> Times {
        let (motion, detail) = (&*self.motion, &*self.detail);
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

    /// Stores the new times of the `moved` lanes, and their values.
    #[inline(always)]
    pub fn commit<S: Simd>(&mut self, simd: S, moved: Mask, mix: Mix, times: &Times) {
        for part in Part::all(simd) {
            let keep = if moved == Mask::MAX {
                None
            } else {
                Some(Truths::from_bits(simd, moved >> part.first_lane))
            };
            let (position, lap) = (part.floats(&times.position), part.integers(&times.lap));
            part.store(position, keep, &mut self.motion.position);
            if mix.has(traits::WRAPS) {
                part.store_integers(lap, keep, &mut self.detail.lap);
            }
            if !mix.has(traits::AXES) {
                continue;
            }

            let flags = part.integers(&self.detail.traits);
            let change = eased_share(part, self, mix, position, lap);
            let mut weights = Weights { part, flags, mix, keep, change, kick: change, kicks: self.kicks };
            if mix.has(traits::SPRING) {
                let [decay, swing, reach] = &self.detail.parameters;
                let response = Response {
                    decay: part.floats(decay),
                    swing: part.floats(swing),
                    reach: part.floats(reach),
                };
                let (even, odd) = response.weights(position);
                (weights.change, weights.kick) = (mix.choose(flags, traits::SPRING, even, change), odd);
            }
            weights.apply::<0>(&self.motion.x, self.x);
            if let Some(([y, z, w], [ys, zs, ws])) = &mut self.yzw {
                weights.apply::<1>(y, ys);
                weights.apply::<2>(z, zs);
                weights.apply::<3>(w, ws);
            }
        }
    }
}

/// The lanes of a block that one vector holds.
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

    /// Stores the lanes in `keep`, or with `None` all of them.
    #[inline(always)]
    fn store(self, new: Vector<S>, keep: Option<Truths<S>>, column: &mut Column) {
        // Hiding that the old values are in the same memory stops the compiler using a masked
        // store, which AMD CPUs run in microcode at ten times the cost.
        match keep {
            Some(keep) => {
                Vector::pick(keep, new, self.floats(black_box(&*column))).store(column, self.first_lane)
            }
            None => new.store(column, self.first_lane),
        }
    }

    #[inline(always)]
    fn store_integers(self, new: Integers<S>, keep: Option<Truths<S>>, column: &mut Column<u32>) {
        match keep {
            Some(keep) => {
                Integers::pick(keep, new, self.integers(black_box(&*column))).store(column, self.first_lane)
            }
            None => new.store(column, self.first_lane),
        }
    }
}

/// `shift + ease(t / duration)`.
#[inline(always)]
fn eased_share<S: Simd>(
    part: Part<S>,
    block: &Block<'_>,
    mix: Mix,
    position: Vector<S>,
    lap: Integers<S>,
) -> Vector<S> {
    let (detail, flags) = (&*block.detail, part.integers(&block.detail.traits));
    let (mut time, mut duration) = (position, part.floats(&block.motion.duration));
    if let Some(windows) = block.windows {
        time = mix.choose(flags, traits::CARRIES, time - part.floats(&windows.offset), time);
        duration = mix.choose(flags, traits::CARRIES, part.floats(&windows.duration), duration);
    }
    if mix.has(traits::YOYO | traits::INVERTED) {
        let mut mirrored = lap.has(1) & flags.has(traits::YOYO);
        if mix.has(traits::INVERTED) {
            mirrored = mirrored ^ flags.has(traits::INVERTED);
        }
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
#[derive(Clone, Copy)]
struct Weights<'a, S: Simd> {
    part: Part<S>,
    flags: Integers<S>,
    mix: Mix,
    keep: Option<Truths<S>>,
    change: Vector<S>,
    kick: Vector<S>,
    kicks: Option<&'a [Column; 4]>,
}

impl<S: Simd> Weights<'_, S> {
    #[inline(always)]
    fn apply<const COMPONENT: usize>(&self, line: &Line, values: &mut Column) {
        let (Self { part, flags, mix, .. }, axis) = (*self, traits::X << COMPONENT);
        if !mix.has(axis) {
            return;
        }
        let mut value = part.floats(&line.start) + part.floats(&line.change) * self.change;
        if let Some(kicks) = self.kicks {
            value =
                mix.choose(flags, traits::SPRING, value + part.floats(&kicks[COMPONENT]) * self.kick, value);
        }
        if mix.has(traits::SNAP) {
            value = mix.choose(flags, traits::SNAP, round_half_even(value), value);
        }
        let keep = match self.keep {
            keep if mix.all & axis != 0 => keep,
            Some(keep) => Some(keep & flags.has(axis)),
            None => Some(flags.has(axis)),
        };
        part.store(value, keep, values);
    }
}
