//! The vector kernel: new times and values for the lanes of one block.

use std::hint::black_box;

use fearless_simd::Simd;

use super::class::Class;
use super::lanes::{Column, Detail, Lanes, Line, Mask, Motion, Numbers, lanes_in, lowest};
use super::shapes::{PieceSource, Shapes};
use super::traits::{self, outputs};
use crate::clock::lap::{Lap, shifted};
use crate::clock::{Steps, step};
use crate::easing::penner::Form;
use crate::memory::List;
use crate::simd::math::round_half_even;
use crate::simd::{Integers, Mix, Real, Truths, Vector, WIDTH, apart};
use crate::value::ValueType;

const COUNTS_LAPS: u32 = traits::WRAPS | traits::ALTERNATES | traits::INCREMENTAL;

/// The new time of a block's lanes.
#[derive(Default)]
pub(crate) struct Times {
    pub(super) position: Column,
    pub(super) lap: Column<u32>,
    /// The other lanes reach an end, a loop boundary exactly, or more than one boundary.
    pub(super) within_lap: Mask,
    /// Lanes whose step is too small to count.
    still: Mask,
}

/// What became of a block's due lanes.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    /// The quiet ones before the first that is not.
    pub passed: Mask,
    /// Those of them whose step counted.
    pub moved: Mask,
    pub left: Mask,
}

impl Times {
    #[inline(always)]
    pub fn split(&self, due: Mask, armed: Mask) -> Outcome {
        let blocked = due & !(armed & (self.within_lap | self.still));
        let clear = lowest(blocked).wrapping_sub(1);
        Outcome { passed: due & clear, moved: due & clear & !self.still, left: due & !clear }
    }
}

impl Lanes {
    /// Moves a block's `due` lanes up to the first that is not quiet.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        index: usize,
        due: Mask,
        steps: Steps,
        source: &PieceSource,
    ) -> Outcome {
        let header = self.headers[index];
        // That class stores the laps even if no lane wraps, so they must be worked out.
        let stores_laps = Class::of(header.traits) == Class::ManyEases;
        let mix = if stores_laps { Class::ManyEases.narrow(header.traits) } else { header.traits };
        let (motion, detail) = (&self.motion[index], &self.detail[index]);
        // The first copy does not load the details.
        let mut times = match mix.has(traits::SCALED | traits::BACKWARD | COUNTS_LAPS) {
            false => pass_time(simd, motion, detail, Mix::only(0), steps),
            true => pass_time(simd, motion, detail, mix, steps),
        };
        let outcome = match header.traits.has(traits::EXACT) {
            true => self.pass_exact_time(simd, index, due, steps, &mut times),
            false => times.split(due, header.armed),
        };
        if outcome.moved != 0 {
            self.commit(simd, index, outcome.moved, &times, source);
        }
        outcome
    }

    /// Gives every armed lane of a block the value that it has at its new position, within its lap.
    #[inline(always)]
    pub fn show<S: Simd>(&mut self, simd: S, index: usize, position: Column, source: &PieceSource) {
        let times = Times { position, lap: self.detail[index].lap, within_lap: Mask::MAX, still: 0 };
        self.commit(simd, index, self.headers[index].armed, &times, source);
    }

    #[inline(always)]
    fn commit<S: Simd>(&mut self, simd: S, index: usize, moved: Mask, times: &Times, source: &PieceSource) {
        if self.headers[index].leaving & moved != 0 {
            self.prefetch_pieces(index, source);
        }
        if self.headers[index].traits.has(traits::LEGS) {
            apart(
                simd,
                #[inline(always)]
                || self.fetch_legs(simd, index, moved, times, source),
            );
        }
        let header = self.headers[index];
        let mix = header.traits;
        match Class::of(mix) {
            // Sequences and delays have no value.
            _ if !mix.has(traits::AXES | traits::WRAPS) => {
                Block::of_floats(&mut self.motion[index], &mut self.detail[index], &mut self.values[0][index])
                    .commit(simd, moved, Mix::only(0), times)
            }
            Class::Powers | Class::Lines => apart(
                simd,
                #[inline(always)]
                || self.block(index, mix).commit(simd, moved, Class::Lines.narrow(mix), times),
            ),
            Class::ManyEases => apart(
                simd,
                #[inline(always)]
                || self.block(index, mix).commit(simd, moved, Class::ManyEases.narrow(mix), times),
            ),
            Class::Any => apart(
                simd,
                #[inline(always)]
                || self.shaped_block(index, mix, source).commit(simd, moved, mix, times),
            ),
        }
        if header.outputs.has(outputs::NUMBER) {
            self.interpolate_numbers(index, moved);
        }
    }

    #[inline(always)]
    fn block(&mut self, index: usize, mix: Mix) -> Block<'_> {
        Block::of_lines(index, mix, &mut self.motion, &mut self.detail, &mut self.yzw, &mut self.values)
    }

    #[inline(always)]
    fn shaped_block<'a>(&'a mut self, index: usize, mix: Mix, source: &'a PieceSource) -> Block<'a> {
        let (columns, curves, legs) =
            (self.shapes.get_mut(index), self.curves.get_mut(index), self.legs.get(index));
        let leaving = &mut self.headers[index].leaving;
        let shapes = Some(Shapes { columns, curves, legs, leaving, source, first_index: index * WIDTH });
        Block {
            shapes,
            ..Block::of_lines(index, mix, &mut self.motion, &mut self.detail, &mut self.yzw, &mut self.values)
        }
    }

    /// Turns the eased shares that the kernel left for doubles and integers into their values.
    #[inline(always)]
    fn interpolate_numbers(&mut self, index: usize, moved: Mask) {
        let (words, numbers, xs) =
            (&self.detail[index].outputs, &mut self.numbers[index], &mut self.values[0][index]);
        let mix = self.headers[index].outputs;
        match outputs::value_type(mix.all) {
            // With one type for the whole block, and a copy that nothing else can point to, the loop is vectorised.
            ValueType::Int32 if moved == Mask::MAX && mix.is_uniform(outputs::TYPE | outputs::NUMBER) => {
                let mut copy = *xs;
                for lane in 0..WIDTH {
                    numbers.interpolate(lane, ValueType::Int32, &mut copy);
                }
                *xs = copy;
            }
            _ => {
                for lane in lanes_in(moved).filter(|&lane| words[lane] & outputs::NUMBER != 0) {
                    numbers.interpolate(lane, outputs::value_type(words[lane]), xs);
                }
            }
        }
    }
}

impl Numbers {
    #[inline(always)]
    fn interpolate(&mut self, lane: usize, value_type: ValueType, xs: &mut Column) {
        self.values[lane] = value_type.interpolate_number(self.starts[lane], self.ends[lane], 0, xs[lane]);
        xs[lane] = value_type.approximate(self.values[lane]);
    }
}

impl Motion {
    /// The lanes that a forward `step` leaves short of their duration.
    #[inline(always)]
    pub fn outlasting<S: Simd>(&self, simd: S, step: f32) -> Mask {
        let mut lanes = 0;
        for part in Part::all(simd) {
            let short = (part.floats(&self.position) + step).below(part.floats(&self.duration));
            lanes |= short.bits() << part.first_lane;
        }
        lanes
    }
}

#[inline(always)]
fn pass_time<S: Simd>(simd: S, motion: &Motion, detail: &Detail, mix: Mix, steps: Steps) -> Times {
    let mut times = Times::default();
    if !mix.has(traits::SCALED) && step::is_too_small(steps.scaled) {
        times.still = Mask::MAX;
    }
    for part in Part::all(simd) {
        let flags = part.integers(&detail.traits);
        let mut size = Vector::splat(simd, steps.scaled);
        if mix.has(traits::SCALED) {
            size = steps.of(flags.has(traits::INDEPENDENT), part.floats(&detail.time_scale));
            times.still |= step::is_too_small(size).bits() << part.first_lane;
        }
        let backward =
            if mix.has(traits::BACKWARD) { flags.has(traits::BACKWARD) } else { Truths::from_bits(simd, 0) };
        let (zero, duration) = (size.like(0.0), part.floats(&motion.duration));
        let mut position = step::take(part.floats(&motion.position), size, backward);
        if mix.has(COUNTS_LAPS) {
            let (lap, last_lap) = (part.integers(&detail.lap), part.integers(&detail.last_lap));
            let wraps = duration.below(position) & lap.below(last_lap);
            position = Vector::pick(wraps, position - duration, position);
            let mut new_lap = lap.count(wraps);
            if mix.has(traits::BACKWARD) {
                let wraps = position.below(zero) & last_lap.below(lap);
                position = Vector::pick(wraps, position + duration, position);
                new_lap = new_lap.count_down(wraps);
            }
            new_lap.store(&mut times.lap, part.first_lane);
        }
        position.store(&mut times.position, part.first_lane);
        let mut within_lap = position.below(duration);
        if mix.has(traits::BACKWARD) {
            within_lap = within_lap & zero.below(position);
        }
        times.within_lap |= within_lap.bits() << part.first_lane;
    }
    times
}

/// A block's columns. Every `mix` below must cover the traits of its armed lanes.
pub(crate) struct Block<'a> {
    pub motion: &'a mut Motion,
    pub detail: &'a mut Detail,
    pub x: &'a mut Column,
    yzw_lines: Option<&'a mut [Line; 3]>,
    yzw: Option<[&'a mut Column; 3]>,
    shapes: Option<Shapes<'a>>,
}

impl<'a> Block<'a> {
    /// For lanes that move one float along a line, with a built-in ease.
    #[inline(always)]
    pub fn of_floats(motion: &'a mut Motion, detail: &'a mut Detail, x: &'a mut Column) -> Self {
        Self { motion, detail, x, yzw_lines: None, yzw: None, shapes: None }
    }

    #[inline(always)]
    fn of_lines(
        index: usize,
        mix: Mix,
        motion: &'a mut [Motion],
        detail: &'a mut [Detail],
        yzw_lines: &'a mut [[Line; 3]],
        [xs, ys, zs, ws]: &'a mut [List<Column>; 4],
    ) -> Self {
        let mut block = Self::of_floats(&mut motion[index], &mut detail[index], &mut xs[index]);
        if mix.has(traits::YZW) {
            block.yzw_lines = Some(&mut yzw_lines[index]);
            block.yzw = Some([&mut ys[index], &mut zs[index], &mut ws[index]]);
        }
        block
    }

    #[inline(always)]
    pub fn pass_time<S: Simd>(&self, simd: S, mix: Mix, steps: Steps) -> Times {
        pass_time(simd, self.motion, self.detail, mix, steps)
    }

    /// Stores the new times of the `moved` lanes, and their values.
    #[inline(always)]
    pub fn commit<S: Simd>(&mut self, simd: S, moved: Mask, mix: Mix, times: &Times) {
        for part in Part::all(simd) {
            let keep =
                Keep { all: moved == Mask::MAX, lanes: Truths::from_bits(simd, moved >> part.first_lane) };
            let (position, lap) = (part.floats(&times.position), part.integers(&times.lap));
            part.store(position, keep, &mut self.motion.position);
            if mix.has(traits::WRAPS) {
                part.store_integers(lap, keep, &mut self.detail.lap);
            }
            if !mix.has(traits::AXES) {
                continue;
            }

            let lanes = Selection { part, flags: part.integers(&self.detail.traits), mix, moved, keep };
            let eased = self.eased_share(lanes, position, lap);
            match &mut self.shapes {
                Some(shapes) if mix.has(traits::SHAPED) => {
                    let duration = part.floats(&self.motion.duration);
                    let lines = Lines { x: &mut self.motion.x, yzw: self.yzw_lines.as_deref_mut() };
                    let [x, y, z, w] = shapes.values(lanes, lines, [position, duration], eased);
                    lanes.store(traits::X, x, self.x);
                    if let Some([ys, zs, ws]) = &mut self.yzw {
                        lanes.store(traits::X << 1, y, ys);
                        lanes.store(traits::X << 2, z, zs);
                        lanes.store(traits::X << 3, w, ws);
                    }
                }
                _ => {
                    lanes.store_line(traits::X, &self.motion.x, eased, self.x);
                    if let (Some([y, z, w]), Some([ys, zs, ws])) = (self.yzw_lines.as_deref(), &mut self.yzw)
                    {
                        lanes.store_line(traits::X << 1, y, eased, ys);
                        lanes.store_line(traits::X << 2, z, eased, zs);
                        lanes.store_line(traits::X << 3, w, eased, ws);
                    }
                }
            }
        }
    }

    /// The share of the change at `position` in the lap with this index.
    #[inline(always)]
    fn eased_share<S: Simd>(
        &mut self,
        lanes: Selection<S>,
        position: Vector<S>,
        index: Integers<S>,
    ) -> Vector<S> {
        let Selection { part, flags, mix, .. } = lanes;
        let (lap, duration) =
            (Lap { traits: flags, is_odd: index.has(1), mix }, part.floats(&self.motion.duration));
        let mut share = lap.mirror(position, duration) / duration;
        if let Some(shapes) = self.shapes.as_mut().filter(|_| mix.has(traits::LEGS)) {
            share = shapes.share_of_leg(lanes, share);
        }
        share = lap.turn(share);

        let [strength, swings, phase] = &self.detail.parameters;
        let (strength, swings, phase) = (part.floats(strength), part.floats(swings), part.floats(phase));
        let mut eased = Form { traits: flags, strength, swings, phase }.ease(share, mix);
        if let Some(shapes) = self.shapes.as_mut().filter(|_| mix.has(traits::CURVE)) {
            eased = shapes.ease_by_curves(lanes, share, eased);
        }
        eased = lap.turn(eased);
        if mix.has(traits::INCREMENTAL) {
            eased = mix.choose(flags, traits::INCREMENTAL, shifted(index.to_floats(), eased), eased);
        }
        eased
    }
}

/// A block's lines: the first component's, and the others' if any lane moves them.
pub(super) struct Lines<'a> {
    pub x: &'a mut Line,
    pub yzw: Option<&'a mut [Line; 3]>,
}

/// The lanes of a block that one vector holds.
#[derive(Clone, Copy)]
pub(super) struct Part<S> {
    simd: S,
    pub first_lane: usize,
}

impl<S: Simd> Part<S> {
    #[inline(always)]
    pub fn all(simd: S) -> impl Iterator<Item = Self> {
        (0..WIDTH / Vector::<S>::LANES)
            .map(move |index| Self { simd, first_lane: index * Vector::<S>::LANES })
    }

    #[inline(always)]
    pub fn floats(self, column: &Column) -> Vector<S> {
        Vector::load(self.simd, column, self.first_lane)
    }

    #[inline(always)]
    pub fn integers(self, column: &Column<u32>) -> Integers<S> {
        Integers::load(self.simd, column, self.first_lane)
    }

    #[inline(always)]
    fn store(self, new: Vector<S>, keep: Keep<S>, column: &mut Column) {
        // Hiding that the old values are in the same memory stops the compiler using a masked
        // store, which AMD CPUs run in microcode at ten times the cost.
        match keep.all {
            true => new.store(column, self.first_lane),
            false => {
                Vector::pick(keep.lanes, new, self.floats(black_box(&*column))).store(column, self.first_lane)
            }
        }
    }

    #[inline(always)]
    fn store_integers(self, new: Integers<S>, keep: Keep<S>, column: &mut Column<u32>) {
        match keep.all {
            true => new.store(column, self.first_lane),
            false => Integers::pick(keep.lanes, new, self.integers(black_box(&*column)))
                .store(column, self.first_lane),
        }
    }
}

/// The lanes of a vector whose new values are stored. As an `Option` it would be taken apart lane by lane.
#[derive(Clone, Copy)]
struct Keep<S: Simd> {
    all: bool,
    lanes: Truths<S>,
}

/// The lanes of one vector, and which of them to move.
#[derive(Clone, Copy)]
pub(super) struct Selection<S: Simd> {
    pub part: Part<S>,
    pub flags: Integers<S>,
    pub mix: Mix,
    /// In the whole block.
    pub moved: Mask,
    keep: Keep<S>,
}

impl<S: Simd> Selection<S> {
    #[inline(always)]
    pub fn moved_here(self) -> Truths<S> {
        self.keep.lanes
    }

    #[inline(always)]
    fn store_line(self, axis: u32, line: &Line, eased: Vector<S>, values: &mut Column) {
        if self.mix.has(axis) {
            self.store(axis, self.part.floats(&line.start) + self.part.floats(&line.change) * eased, values);
        }
    }

    /// Stores one component of the moved lanes that have it.
    #[inline(always)]
    fn store(self, axis: u32, mut value: Vector<S>, values: &mut Column) {
        let Self { part, flags, mix, .. } = self;
        if mix.has(traits::SNAP) {
            value = mix.choose(flags, traits::SNAP, round_half_even(value), value);
        }
        let keep =
            Keep { all: self.keep.all && mix.all & axis != 0, lanes: self.keep.lanes & flags.has(axis) };
        part.store(value, keep, values);
    }
}
