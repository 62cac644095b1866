//! Eases that the user shapes: keyframes, CSS cubic Béziers and steps.

use std::hash::{Hash, Hasher};

use super::pieces::{Bezier, CurvePiece};
use crate::error::{Error, Result, all_finite, ensure, finite};
use crate::limits;
use crate::memory::List;

/// A key of a [`Curve`], as in Unity's `AnimationCurve`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    time: f32,
    value: f32,
    in_tangent: f32,
    out_tangent: f32,
    in_weight: f32,
    out_weight: f32,
}

/// The weight at which a weighted segment is the plain Hermite one.
const UNWEIGHTED: f32 = 1.0 / 3.0;

impl Keyframe {
    /// An unweighted key with flat tangents.
    pub const fn new(time: f32, value: f32) -> Self {
        Self { time, value, in_tangent: 0.0, out_tangent: 0.0, in_weight: UNWEIGHTED, out_weight: UNWEIGHTED }
    }

    /// Sets the slopes into and out of the key. An infinite one makes its segment a step.
    #[must_use]
    pub const fn tangents(self, in_tangent: f32, out_tangent: f32) -> Self {
        Self { in_tangent, out_tangent, ..self }
    }

    /// Sets how far the tangent before the key reaches, from 0 to 1 of its segment.
    #[must_use]
    pub const fn in_weight(self, in_weight: f32) -> Self {
        Self { in_weight, ..self }
    }

    /// Sets how far the tangent after the key reaches, from 0 to 1 of its segment.
    #[must_use]
    pub const fn out_weight(self, out_weight: f32) -> Self {
        Self { out_weight, ..self }
    }

    /// The key's time as a share of the last key's, which is positive.
    fn share(&self, last: &Self) -> f32 {
        (self.time / last.time).max(f32::MIN / 4.0)
    }

    /// Shows `found` the pieces from this key to `next`: all, or the one that holds `only`.
    fn pieces_toward(
        &self,
        next: &Self,
        last: &Self,
        only: Option<f32>,
        found: &mut dyn FnMut(CurvePiece<f32>),
    ) {
        let (begin, end) = (self.share(last), next.share(last));
        if begin == end {
            return;
        }
        if self.out_tangent.is_infinite() || next.in_tangent.is_infinite() {
            return found(CurvePiece::constant(begin, end, self.value));
        }
        let seconds = f64::from(next.time) - f64::from(self.time);
        let [out_weight, in_weight] = [self.out_weight, next.in_weight].map(|w| f64::from(w.clamp(0.0, 1.0)));
        let [begin, end, from, to] = [begin, end, self.value, next.value].map(f64::from);
        let leave = from + f64::from(self.out_tangent) * out_weight * seconds;
        let arrive = to - f64::from(next.in_tangent) * in_weight * seconds;
        let bezier = Bezier {
            x: [begin, begin + (end - begin) * out_weight, end - (end - begin) * in_weight, end],
            y: [from, leave, arrive, to],
        };
        if self.out_weight == UNWEIGHTED && next.in_weight == UNWEIGHTED {
            found(bezier.as_polynomial())
        } else {
            bezier.approximate(only, found)
        }
    }
}

/// An ease given as data.
#[derive(Clone, Debug)]
pub struct Curve(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Keyframes(List<Keyframe>),
    CubicBezier([f32; 4]),
    Steps { count: f32, jump_at_start: bool },
}

impl Curve {
    /// A curve through keys in order of time. The tween's duration is stretched from time 0 to the last key.
    pub fn keyframes(keys: impl IntoIterator<Item = Keyframe, IntoIter: ExactSizeIterator>) -> Result<Self> {
        let keys = keys.into_iter();
        ensure(keys.len() > 0, Error::invalid("keys", "is empty"))?;
        ensure(keys.len() <= limits::POINTS, Error::limit("keys", "holds over 1,048,576 keys"))?;
        let keys = List::collect(keys)?;
        for key in &keys {
            all_finite(
                "a key's time, value or weight",
                &[key.time, key.value, key.in_weight, key.out_weight],
            )?;
            ensure(
                !key.in_tangent.is_nan() && !key.out_tangent.is_nan(),
                Error::invalid("a key's tangent", "is NaN"),
            )?;
        }
        ensure(keys.is_sorted_by_key(|key| key.time), Error::invalid("keys", "is not in order of time"))?;
        Ok(Self(Kind::Keyframes(keys)))
    }

    /// CSS's `cubic-bezier(x1, y1, x2, y2)`.
    pub fn cubic_bezier(x1: f32, y1: f32, x2: f32, y2: f32) -> Result<Self> {
        all_finite("a control point", &[x1, y1, x2, y2])?;
        let in_range = (0.0..=1.0).contains(&x1) && (0.0..=1.0).contains(&x2);
        ensure(in_range, Error::invalid("a control point's x", "is outside 0 to 1"))?;
        Ok(Self(Kind::CubicBezier([x1, y1, x2, y2])))
    }

    /// CSS's `steps(count, jump-end)`, or `jump-start`.
    pub fn steps(count: u32, jump_at_start: bool) -> Result<Self> {
        ensure(count > 0, Error::invalid("steps", "is 0"))?;
        Ok(Self(Kind::Steps { count: count as f32, jump_at_start }))
    }

    /// The eased share of the change at `share` of the duration.
    pub fn evaluate(&self, share: f32) -> Result<f32> {
        let share = finite("share", share)?.clamp(0.0, 1.0);
        Ok(self.piece(share).at(share))
    }

    pub(crate) fn equals(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    /// Hashes enough of the curve to tell most apart, and nothing that equal curves can differ in.
    pub(crate) fn hash_into(&self, hasher: &mut impl Hasher) {
        // Adding 0 makes -0 hash as 0.
        let mut add =
            |numbers: &[f32]| numbers.iter().for_each(|number| (number + 0.0).to_bits().hash(hasher));
        match &self.0 {
            Kind::Keyframes(keys) => keys.iter().for_each(|key| {
                add(&[key.time, key.value, key.in_tangent, key.out_tangent, key.in_weight, key.out_weight])
            }),
            Kind::CubicBezier(controls) => add(controls),
            Kind::Steps { count, .. } => add(&[*count]),
        }
    }

    /// Works out the piece that holds `share`, from 0 to 1.
    fn piece(&self, share: f32) -> CurvePiece<f32> {
        let mut piece = CurvePiece::constant(1.0, 2.0, 1.0);
        match self.0 {
            Kind::Keyframes(ref keys) => {
                let last = &keys[keys.len() - 1];
                if last.time <= 0.0 || share >= 1.0 {
                    return CurvePiece::constant(if last.time <= 0.0 { 0.0 } else { 1.0 }, 2.0, last.value);
                }
                match keys.partition_point(|key| key.share(last) <= share) {
                    0 => piece = CurvePiece::constant(0.0, keys[0].share(last), keys[0].value),
                    next => keys[next - 1]
                        .pieces_toward(&keys[next], last, Some(share), &mut |found| piece = found),
                }
            }
            Kind::CubicBezier(controls) => {
                css_bezier(controls).approximate(Some(share), &mut |found| piece = found)
            }
            Kind::Steps { count, jump_at_start } => {
                let step = (share * count).floor();
                let value = ((step + f32::from(jump_at_start)) / count).min(1.0);
                // Rounding decides the step of a share next to a boundary, so those are left out.
                let [from, to] = [
                    step / count * (1.0 + 4.0 * f32::EPSILON),
                    (step + 1.0) / count * (1.0 - 4.0 * f32::EPSILON),
                ];
                piece = CurvePiece::constant(from.min(share), to.max(share.next_up()), value);
            }
        }
        piece
    }
}

fn css_bezier(controls: [f32; 4]) -> Bezier {
    let [x1, y1, x2, y2] = controls.map(f64::from);
    Bezier { x: [0.0, x1, x2, 1.0], y: [0.0, y1, y2, 1.0] }
}

/// A curve with its pieces worked out in advance.
pub(crate) struct CurveTable {
    pub curve: Curve,
    /// In order. Shares that they do not cover have their piece worked out on demand.
    pieces: List<CurvePiece<f32>>,
}

impl CurveTable {
    /// A weighted key can need a hundred pieces, which is too much memory for a curve longer than this.
    const MOST_KEYS: usize = 1024;

    pub fn new(curve: Curve) -> Result<Self> {
        let (mut pieces, mut room) = (List::new(), Ok(()));
        let mut add = |piece| match pieces.try_reserve(1) {
            Ok(()) => pieces.push(piece),
            Err(error) => room = Err(error),
        };
        match curve.0 {
            Kind::Keyframes(ref keys) if keys.len() <= Self::MOST_KEYS && keys[keys.len() - 1].time > 0.0 => {
                for pair in keys.windows(2) {
                    pair[0].pieces_toward(&pair[1], &keys[keys.len() - 1], None, &mut add);
                }
            }
            Kind::CubicBezier(controls) => css_bezier(controls).approximate(None, &mut add),
            _ => {}
        }
        room?;
        Ok(Self { curve, pieces })
    }

    /// The piece that holds `share`, from 0 to 1.
    #[inline]
    pub fn piece(&self, share: f32) -> CurvePiece<f32> {
        match self.pieces.get(self.pieces.partition_point(|piece| piece.interval.to <= share)) {
            Some(piece) if piece.interval.from <= share => *piece,
            _ => self.curve.piece(share),
        }
    }
}
