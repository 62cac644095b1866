//! Curves and shapes in the kernel: which column holds what, for the formulas in `easing` and `shape`.
//!
//! A curve and a path are piecewise. A lane holds the piece that it was last in, and fetches
//! another from its record when its input leaves that one. So a piece is only a cache, and undoing
//! a move need not restore it.

use fearless_simd::Simd;

use super::kernel::{Lines, Selection};
use super::lanes::{Column, Lanes, Mask, change, lanes_in, locate};
use super::traits::{self, outputs, shapes};
use crate::damping::response::Response;
use crate::easing::CurvePiece;
use crate::engine::record::{Curves, Record, Tween};
use crate::shape::{Glide, Hops, PathPiece, Route, Turn};
use crate::simd::{Integers, Interval, Real, Truths, Vector, WIDTH};
use crate::value::{OklabLine, Raw, Slerp};

/// What a shape needs besides its lines. A path's constants begin with its piece's interval.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapeColumns {
    pub kinds: Column<u32>,
    pub constants: [Column; 12],
}

/// A curve's piece: its interval, then its coefficients.
pub(super) type CurveColumns = [Column; 6];

const PATH_LENGTH: usize = 10;
const LAST_DISTANCE: usize = 11;

impl Lanes {
    /// Fills in what a lane needs for its curve, its shape or its number.
    #[inline(never)]
    pub(super) fn load_shape(&mut self, index: usize, record: &Record) {
        let (block, lane, _) = locate(index);
        let lane_traits = self.detail[block].traits[lane];
        // Zero makes an empty interval, so that the first frame fetches a piece or a leg.
        if lane_traits & traits::CURVE != 0 {
            set_lane(&mut self.curves[block], lane, &[0.0; 2]);
        }
        if lane_traits & traits::LEGS != 0 {
            return set_lane(&mut self.legs[block], lane, &[0.0; 2]);
        }
        let Some(route) = record.route() else {
            return self.load_line(index, [record.start, record.end], record);
        };

        let (mut start, mut change) = (record.start.floats(), change(record.start, record.end));
        let mut set_constants = |first, numbers: &[f32]| self.set_constants(index, first, numbers);
        match route {
            Route::Rotation(rotation) => {
                change = rotation.change().extend(0.0).to_array();
                set_constants(0, &rotation.turn().base);
                set_constants(4, &[rotation.turn().side]);
            }
            Route::Follower(follower) => {
                let Response { decay, swing, reach } = follower.response;
                (start, change) = (record.end.floats(), record.gap());
                set_constants(0, &follower.momentum(change));
                set_constants(4, &[decay, swing, reach]);
                set_constants(7, &follower.target_velocity);
            }
            Route::Jump(hops) => set_constants(0, &[hops.height, hops.count]),
            Route::Path(track) => {
                set_constants(0, &[0.0; 2]);
                set_constants(PATH_LENGTH, &[track.length(), track.length() * track.progress]);
            }
            _ => unreachable!("the kernel takes no other route"),
        }
        self.set_line(index, lane_traits, start, change);
    }

    /// Gives a lane the direct way between two values.
    #[inline(always)]
    pub(super) fn load_line(&mut self, index: usize, [from, to]: [Raw; 2], record: &Record) {
        let (block, lane, _) = locate(index);
        let (lane_traits, lane_outputs) = (self.detail[block].traits[lane], self.detail[block].outputs[lane]);
        let mut line = [from.floats(), change(from, to)];
        if lane_outputs & outputs::NUMBER != 0 {
            line = [[0.0; 4], [1.0; 4]];
            let numbers = &mut self.numbers[block];
            (numbers.starts[lane], numbers.ends[lane]) = (from.word(), to.word());
        } else if lane_traits & traits::SHAPED != 0 {
            line = self.load_shaped_line(index, [from, to], record).unwrap_or(line);
        }
        self.set_line(index, lane_traits, line[0], line[1]);
    }

    /// Returns what stands in for the line, if anything does.
    #[inline(never)]
    fn load_shaped_line(
        &mut self,
        index: usize,
        [from, to]: [Raw; 2],
        record: &Record,
    ) -> Option<[[f32; 4]; 2]> {
        match self.shapes[index / WIDTH].kinds[index % WIDTH] {
            shapes::SLERP => {
                let slerp = Slerp::new(from.quat(), to.quat());
                self.set_constants(index, 0, slerp.ends.as_flattened());
                self.set_constants(index, 8, &[slerp.degrees, record.clamps_slerp().into()]);
                Some(slerp.basis)
            }
            shapes::OKLAB => {
                let oklab = OklabLine::new(from.floats(), to.floats());
                self.set_constants(index, 0, oklab.ends.as_flattened());
                Some(oklab.line)
            }
            _ => {
                let glide = record.glide_in(self.lap(index).into())?;
                self.set_constants(index, 0, [glide.gap, glide.velocity].as_flattened());
                self.set_constants(index, 8, &[glide.position]);
                None
            }
        }
    }

    #[inline(always)]
    fn set_constants(&mut self, index: usize, first: usize, numbers: &[f32]) {
        set_lane(&mut self.shapes[index / WIDTH].constants[first..], index % WIDTH, numbers);
    }
}

/// Where lanes get their pieces.
pub(crate) struct PieceSource<'a> {
    /// By lane.
    pub tweens: &'a [Tween],
    pub records: &'a [Record],
    pub curves: &'a Curves,
}

/// A block's columns for curves and shapes, each present if any lane needs it.
pub(super) struct Shapes<'a> {
    pub columns: Option<&'a mut ShapeColumns>,
    pub legs: Option<&'a [Column; 2]>,
    pub curves: Option<&'a mut CurveColumns>,
    pub leaving: &'a mut Mask,
    pub source: &'a PieceSource<'a>,
    pub first_index: usize,
}

/// Those of the moved lanes `among` whose `input` is outside the interval in the first two `columns`, and
/// that input.
#[inline(always)]
fn strays<S: Simd>(
    lanes: Selection<S>,
    among: Truths<S>,
    columns: &[Column],
    input: Vector<S>,
) -> impl Iterator<Item = (usize, f32)> + use<S> {
    let (strays, mut inputs) = (outside(lanes, among, columns, input), [0.0; WIDTH]);
    if strays != 0 {
        input.store(&mut inputs, lanes.part.first_lane);
    }
    lanes_in(strays).map(move |lane| (lane, inputs[lane]))
}

#[inline(always)]
fn outside<S: Simd>(lanes: Selection<S>, among: Truths<S>, columns: &[Column], input: Vector<S>) -> Mask {
    let inside = interval(lanes, columns).lanes_holding(input);
    ((among.bits() & !inside) << lanes.part.first_lane) & lanes.moved
}

/// Those of the moved `paths` that will leave their pieces if their next step is a little longer than this one.
#[inline(always)]
fn about_to_leave<S: Simd>(
    lanes: Selection<S>,
    paths: Truths<S>,
    columns: &mut [Column],
    distance: Vector<S>,
) -> Mask {
    let last = lanes.part.floats(&columns[LAST_DISTANCE]);
    Vector::pick(paths, distance, last).store(&mut columns[LAST_DISTANCE], lanes.part.first_lane);
    outside(lanes, paths, columns, distance + (distance - last) * 1.125)
}

#[inline(always)]
fn interval<S: Simd>(lanes: Selection<S>, columns: &[Column]) -> Interval<Vector<S>> {
    Interval { from: lanes.part.floats(&columns[0]), to: lanes.part.floats(&columns[1]) }
}

#[inline(always)]
fn load_three<S: Simd>(lanes: Selection<S>, columns: &[Column]) -> [Vector<S>; 3] {
    [lanes.part.floats(&columns[0]), lanes.part.floats(&columns[1]), lanes.part.floats(&columns[2])]
}

#[inline(always)]
fn load_four<S: Simd>(lanes: Selection<S>, columns: &[Column]) -> [Vector<S>; 4] {
    let [a, b, c] = load_three(lanes, columns);
    [a, b, c, lanes.part.floats(&columns[3])]
}

#[inline(always)]
fn load_eight<S: Simd>(lanes: Selection<S>, columns: &[Column]) -> [[Vector<S>; 4]; 2] {
    [load_four(lanes, columns), load_four(lanes, &columns[4..])]
}

#[inline(always)]
fn set_lane(columns: &mut [Column], lane: usize, numbers: &[f32]) {
    columns.iter_mut().zip(numbers).for_each(|(column, &number)| column[lane] = number);
}

impl Lines<'_> {
    fn set(&mut self, lane: usize, start: &[f32], change: &[f32]) {
        let lines =
            std::iter::once(&mut *self.x).chain(self.yzw.iter_mut().flat_map(|lines| lines.iter_mut()));
        for ((line, &start), &change) in lines.zip(start).zip(change) {
            (line.start[lane], line.change[lane]) = (start, change);
        }
    }

    /// The starts and the changes. The first component stands in for those that no lane moves.
    #[inline(always)]
    fn load<S: Simd>(&self, lanes: Selection<S>) -> [[Vector<S>; 4]; 2] {
        let (part, x) = (lanes.part, &*self.x);
        let [y, z, w] = self.yzw.as_deref().map_or([x; 3], |lines| lines.each_ref());
        [
            [part.floats(&x.start), part.floats(&y.start), part.floats(&z.start), part.floats(&w.start)],
            [part.floats(&x.change), part.floats(&y.change), part.floats(&z.change), part.floats(&w.change)],
        ]
    }
}

impl PieceSource<'_> {
    #[inline(always)]
    pub(super) fn record(&self, index: usize) -> &Record {
        &self.records[self.tweens[index].slot()]
    }

    #[inline(never)]
    fn fetch_curve_piece(&self, index: usize, share: f32, columns: &mut CurveColumns) {
        let piece = self.curves.table(self.record(index).curve).piece(share);
        let (Interval { from, to }, [a, b, c, d]) = (piece.interval, piece.coefficients);
        set_lane(columns, index % WIDTH, &[from, to, a, b, c, d]);
    }

    #[inline(never)]
    fn fetch_path_piece(&self, index: usize, distance: f32, lines: &mut Lines, columns: &mut [Column]) {
        if let Some(track) = self.record(index).track() {
            let PathPiece { interval, parameter, rate, cubic } = track.piece(distance);
            lines.set(index % WIDTH, &cubic[0], &cubic[1]);
            set_lane(columns, index % WIDTH, &[interval.from, interval.to, parameter, rate]);
            set_lane(&mut columns[4..], index % WIDTH, cubic[2..].as_flattened());
        }
    }
}

impl Shapes<'_> {
    /// For the lanes that have legs, turns a share of the duration into a share of the leg.
    #[inline(always)]
    pub fn share_of_leg<S: Simd>(&self, lanes: Selection<S>, share: Vector<S>) -> Vector<S> {
        let Some(legs) = self.legs else { return share };
        lanes.mix.choose(lanes.flags, traits::LEGS, interval(lanes, legs).share(share), share)
    }

    /// `eased`, with the lanes that have a curve replaced.
    #[inline(always)]
    pub fn ease_by_curves<S: Simd>(
        &mut self,
        lanes: Selection<S>,
        share: Vector<S>,
        eased: Vector<S>,
    ) -> Vector<S> {
        let Some(columns) = self.curves.as_deref_mut() else { return eased };
        for (lane, share) in strays(lanes, lanes.flags.has(traits::CURVE), columns, share) {
            self.source.fetch_curve_piece(self.first_index + lane, share, columns);
        }
        let piece =
            CurvePiece { interval: interval(lanes, columns), coefficients: load_four(lanes, &columns[2..]) };
        lanes.mix.choose(lanes.flags, traits::CURVE, piece.at(share), eased)
    }

    /// Every lane's value, whatever its shape.
    #[inline(always)]
    pub fn values<S: Simd>(
        &mut self,
        lanes: Selection<S>,
        mut lines: Lines,
        [position, duration]: [Vector<S>; 2],
        eased: Vector<S>,
    ) -> [Vector<S>; 4] {
        let Some(ShapeColumns { kinds, constants: columns }) = self.columns.as_deref_mut() else {
            return [eased; 4];
        };
        let (part, kinds) = (lanes.part, Kinds::new(lanes, kinds));
        let distance = PathPiece::distance(eased, part.floats(&columns[PATH_LENGTH]));
        if kinds.has(shapes::PATH) {
            let paths = kinds.lanes_with(shapes::PATH);
            for (lane, distance) in strays(lanes, paths, columns, distance) {
                self.source.fetch_path_piece(self.first_index + lane, distance, &mut lines, columns);
            }
            *self.leaving |= about_to_leave(lanes, paths, columns, distance);
        }

        let [start, change] = lines.load(lanes);
        let mut values = start;
        for (value, change) in values.iter_mut().zip(change) {
            *value = *value + change * eased;
        }
        if kinds.has(shapes::EULER) {
            let turn = Turn { base: load_four(lanes, columns), side: part.floats(&columns[4]) };
            let rotation = turn.by([values[0], values[1], values[2]]);
            kinds.replace(shapes::EULER, &mut values, rotation);
        }
        if kinds.has(shapes::SLERP) {
            let slerp = Slerp {
                basis: [start, change],
                ends: load_eight(lanes, columns),
                degrees: part.floats(&columns[8]),
            };
            let is_clamped = part.floats(&columns[9]).differs_from(0.0);
            let share = Vector::pick(is_clamped, eased.within_0_and_1(), eased);
            kinds.replace(shapes::SLERP, &mut values, slerp.at(share));
        }
        if kinds.has(shapes::JUMP) {
            let hops = Hops { height: part.floats(&columns[0]), count: part.floats(&columns[1]) };
            kinds.replace(shapes::JUMP, &mut values, hops.at(start, change, eased.like(0.0), eased));
        }
        if kinds.has(shapes::SPRING) {
            let ([decay, swing, reach], drift) =
                (load_three(lanes, &columns[4..]), load_four(lanes, &columns[7..]));
            let sprung = Response { decay, swing, reach }.at(
                [start, drift],
                change,
                load_four(lanes, columns),
                position,
            );
            kinds.replace(shapes::SPRING, &mut values, sprung);
        }
        if kinds.has(shapes::GLIDE) {
            let [gap, velocity] = load_eight(lanes, columns);
            let mut gliding =
                Glide { gap, velocity, position: part.floats(&columns[8]) }.offset(position, duration);
            for (component, on_line) in gliding.iter_mut().zip(values) {
                *component = on_line + *component;
            }
            kinds.replace(shapes::GLIDE, &mut values, gliding);
        }
        if kinds.has(shapes::OKLAB) {
            let oklab = OklabLine { line: [start, change], ends: load_eight(lanes, columns) };
            kinds.replace(shapes::OKLAB, &mut values, oklab.at(eased));
        }
        if kinds.has(shapes::PATH) {
            let ([a, b, c, _], [d, e, f, _]) = (start, change);
            let piece = PathPiece {
                interval: interval(lanes, columns),
                parameter: part.floats(&columns[2]),
                rate: part.floats(&columns[3]),
                cubic: [
                    [a, b, c],
                    [d, e, f],
                    load_three(lanes, &columns[4..]),
                    load_three(lanes, &columns[7..]),
                ],
            };
            let [x, y, z] = piece.at(distance);
            kinds.replace(shapes::PATH, &mut values, [x, y, z, z]);
        }
        values
    }
}

/// The shapes of one vector's moved lanes.
#[derive(Clone, Copy)]
struct Kinds<S: Simd>(Integers<S>);

impl<S: Simd> Kinds<S> {
    #[inline(always)]
    fn new(lanes: Selection<S>, kinds: &Column<u32>) -> Self {
        let is_shaped = lanes.flags.has(traits::SHAPED) & lanes.moved_here();
        Self(Integers::pick(is_shaped, lanes.part.integers(kinds), lanes.part.integers(&[0; WIDTH])))
    }

    #[inline(always)]
    fn lanes_with(self, shape: u32) -> Truths<S> {
        self.0.has(shape)
    }

    #[inline(always)]
    fn has(self, shape: u32) -> bool {
        self.lanes_with(shape).bits() != 0
    }

    /// Gives the lanes that have `shape` their `new` values.
    #[inline(always)]
    fn replace(self, shape: u32, values: &mut [Vector<S>; 4], new: [Vector<S>; 4]) {
        for (value, new) in values.iter_mut().zip(new) {
            *value = Vector::pick(self.lanes_with(shape), new, *value);
        }
    }
}
