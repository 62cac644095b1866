//! Curves and shapes in the kernel: which column holds what, for the formulas in `easing` and `shape`.
//!
//! A curve, a punch and a path are piecewise. A lane holds the piece that it was last in, and fetches
//! another from its record when its input leaves that one. So a piece is only a cache, and undoing
//! a move need not restore it.

use fearless_simd::Simd;
use glam::Vec4;

use super::kernel::{Lines, Selection};
use super::lanes::{Column, Lanes, lanes_in, locate};
use super::traits;
use crate::damping::response::Response;
use crate::easing::CurvePiece;
use crate::engine::record::{Curves, Record, Tween};
use crate::shape::{Hops, PathPiece, Route, Turn};
use crate::simd::{Interval, Real, Vector, WIDTH};
use crate::value::{Slerp, ValueType};

/// What a shape needs besides its lines. Piecewise shapes begin with their interval.
pub(super) type Constants<T> = [T; 11];
/// A curve's piece: its interval, then its coefficients.
pub(super) type CurveColumns = [Column; 6];

const PATH_LENGTH: usize = 10;

impl Lanes {
    /// Fills in what a lane needs for its curve, its shape or its number.
    #[inline(never)]
    pub(super) fn arm_shape(&mut self, index: usize, lane_traits: u32, record: &Record) {
        let (block, lane, _) = locate(index);
        let (mut start, mut change) = (record.start.floats(), record.change());
        // Zero makes an empty interval, so that the first frame fetches a piece.
        if lane_traits & traits::CURVE != 0 {
            set_lane(&mut self.curves[block], lane, &[0.0; 2]);
        }
        let mut set_constants =
            |first: usize, numbers: &[f32]| set_lane(&mut self.constants[block][first..], lane, numbers);
        match record.route() {
            None if record.value_type == ValueType::Quat => {
                let slerp = Slerp::new(record.start.quat(), record.end.quat());
                [start, change] = slerp.basis;
                set_constants(0, slerp.ends.as_flattened());
                set_constants(8, &[slerp.degrees, record.clamps_slerp().into()]);
            }
            None if record.value_type.is_number() => {
                (start, change) = ([0.0; 4], [1.0; 4]);
                self.numbers[block].ends[lane] = [record.start.word(), record.end.word()];
            }
            Some(Route::Rotation(rotation)) => {
                change = rotation.change().extend(0.0).to_array();
                set_constants(0, &rotation.turn().base);
                set_constants(4, &[rotation.turn().side]);
            }
            Some(Route::Follower(follower)) => {
                (start, change) = (record.end.floats(), record.gap());
                set_constants(0, &follower.momentum(change));
                set_constants(
                    4,
                    &[follower.response.decay, follower.response.swing, follower.response.reach],
                );
            }
            Some(Route::Jump(hops)) => set_constants(0, &[hops.height, hops.count]),
            Some(Route::Path(track)) => {
                set_constants(0, &[0.0; 2]);
                set_constants(PATH_LENGTH, &[track.length()]);
            }
            Some(Route::Legs(_)) => set_constants(0, &[0.0; 2]),
            _ => {}
        }
        self.set_line(index, lane_traits, start, change);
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
    pub constants: Option<&'a mut Constants<Column>>,
    pub curves: Option<&'a mut CurveColumns>,
    pub source: &'a PieceSource<'a>,
    pub first_index: usize,
}

/// The moved lanes with `flag` whose `input` is outside the interval in the first two `columns`, and
/// that input.
#[inline(always)]
fn strays<S: Simd>(
    lanes: Selection<S>,
    flag: u32,
    columns: &[Column],
    input: Vector<S>,
) -> impl Iterator<Item = (usize, f32)> + use<S> {
    let (part, Interval { from, to }) = (lanes.part, interval(lanes, columns));
    let inside = input.below(to).bits() & !input.below(from).bits();
    let outside = ((lanes.flags.has(flag).bits() & !inside) << part.first_lane) & lanes.moved;
    let mut inputs = [0.0; WIDTH];
    if outside != 0 {
        input.store(&mut inputs, part.first_lane);
    }
    lanes_in(outside).map(move |lane| (lane, inputs[lane]))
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
    fn record(&self, index: usize) -> &Record {
        &self.records[self.tweens[index].slot()]
    }

    #[inline(never)]
    fn fetch_curve_piece(&self, index: usize, share: f32, columns: &mut CurveColumns) {
        let piece = self.curves.table(self.record(index).curve).piece(share);
        let (Interval { from, to }, [a, b, c, d]) = (piece.interval, piece.coefficients);
        set_lane(columns, index % WIDTH, &[from, to, a, b, c, d]);
    }

    #[inline(never)]
    fn fetch_leg(&self, index: usize, share: f32, lines: &mut Lines, columns: &mut Constants<Column>) {
        let record = self.record(index);
        if let Some(Route::Legs(legs)) = record.route() {
            let leg = legs.piece(Vec4::from(record.start.floats()), Vec4::from(record.end.floats()), share);
            lines.set(index % WIDTH, &leg.start, &leg.change);
            set_lane(columns, index % WIDTH, &[leg.interval.from, leg.interval.to]);
        }
    }

    #[inline(never)]
    fn fetch_path_piece(
        &self,
        index: usize,
        distance: f32,
        lines: &mut Lines,
        columns: &mut Constants<Column>,
    ) {
        if let Some(track) = self.record(index).track() {
            let PathPiece { interval, parameter, rate, cubic } = track.piece(distance);
            lines.set(index % WIDTH, &cubic[0], &cubic[1]);
            set_lane(columns, index % WIDTH, &[interval.from, interval.to, parameter, rate]);
            set_lane(&mut columns[4..], index % WIDTH, cubic[2..].as_flattened());
        }
    }
}

impl Shapes<'_> {
    /// For punches and shakes, turns a share of the duration into a share of the leg.
    #[inline(always)]
    pub fn share_of_leg<S: Simd>(
        &mut self,
        lanes: Selection<S>,
        mut lines: Lines,
        share: Vector<S>,
    ) -> Vector<S> {
        let Some(columns) = self.constants.as_deref_mut() else { return share };
        for (lane, share) in strays(lanes, traits::LEGS, columns, share) {
            self.source.fetch_leg(self.first_index + lane, share, &mut lines, columns);
        }
        lanes.mix.choose(lanes.flags, traits::LEGS, interval(lanes, columns).share(share), share)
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
        for (lane, share) in strays(lanes, traits::CURVE, columns, share) {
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
        position: Vector<S>,
        eased: Vector<S>,
    ) -> [Vector<S>; 4] {
        let Selection { part, mix, .. } = lanes;
        let Some(columns) = self.constants.as_deref_mut() else { return [eased; 4] };
        let distance = PathPiece::distance(eased, part.floats(&columns[PATH_LENGTH]));
        if mix.has(traits::PATH) {
            for (lane, distance) in strays(lanes, traits::PATH, columns, distance) {
                self.source.fetch_path_piece(self.first_index + lane, distance, &mut lines, columns);
            }
        }

        let [start, change] = lines.load(lanes);
        let mut values = start;
        for (value, change) in values.iter_mut().zip(change) {
            *value = *value + change * eased;
        }
        if mix.has(traits::EULER) {
            let turn = Turn { base: load_four(lanes, columns), side: part.floats(&columns[4]) };
            let rotation = turn.by([values[0], values[1], values[2]]);
            replace(lanes, traits::EULER, &mut values, rotation);
        }
        if mix.has(traits::SLERP) {
            let ends = [load_four(lanes, columns), load_four(lanes, &columns[4..])];
            let slerp = Slerp { basis: [start, change], ends, degrees: part.floats(&columns[8]) };
            let is_clamped = part.floats(&columns[9]).differs_from(0.0);
            let share = Vector::pick(is_clamped, eased.within_0_and_1(), eased);
            replace(lanes, traits::SLERP, &mut values, slerp.at(share));
        }
        if mix.has(traits::JUMP) {
            let hops = Hops { height: part.floats(&columns[0]), count: part.floats(&columns[1]) };
            replace(lanes, traits::JUMP, &mut values, hops.at(start, change, eased.like(0.0), eased));
        }
        if mix.has(traits::SPRING) {
            let [decay, swing, reach] = load_three(lanes, &columns[4..]);
            let sprung =
                Response { decay, swing, reach }.at(start, change, load_four(lanes, columns), position);
            replace(lanes, traits::SPRING, &mut values, sprung);
        }
        if mix.has(traits::PATH) {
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
            replace(lanes, traits::PATH, &mut values, [x, y, z, z]);
        }
        values
    }
}

/// Gives the lanes that have `shape` their `new` values.
#[inline(always)]
fn replace<S: Simd>(lanes: Selection<S>, shape: u32, values: &mut [Vector<S>; 4], new: [Vector<S>; 4]) {
    for (value, new) in values.iter_mut().zip(new) {
        *value = lanes.mix.choose(lanes.flags, shape, new, *value);
    }
}
