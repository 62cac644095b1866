//! Eases that the user shapes: keyframes, CSS cubic Béziers and steps.

use crate::error::{Error, Result, all_finite, ensure, finite};
use crate::{limits, memory};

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

    /// The value at `time`, which is from this key's time up to `next`'s.
    fn toward(&self, next: &Self, time: f32) -> f32 {
        if self.out_tangent.is_infinite() || next.in_tangent.is_infinite() {
            return self.value;
        }
        let width = f64::from(next.time) - f64::from(self.time);
        let share = (f64::from(time) - f64::from(self.time)) / width;
        let [out_weight, in_weight] = [self.out_weight, next.in_weight].map(|w| f64::from(w.clamp(0.0, 1.0)));
        let hermite = self.out_weight == UNWEIGHTED && next.in_weight == UNWEIGHTED;
        let parameter = if hermite { share } else { invert(out_weight, 1.0 - in_weight, share) };
        let (from, to) = (f64::from(self.value), f64::from(next.value));
        let leave = from + f64::from(self.out_tangent) * out_weight * width;
        let arrive = to - f64::from(next.in_tangent) * in_weight * width;
        bezier([from, leave, arrive, to], parameter) as f32
    }
}

/// An ease given as data.
#[derive(Clone, Debug)]
pub struct Curve(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Keyframes(Vec<Keyframe>),
    CubicBezier([f64; 4]),
    Steps { count: f32, jump_at_start: bool },
}

impl Curve {
    /// A curve through keys in order of time. The tween's duration is stretched from time 0 to the last key.
    pub fn keyframes(keys: impl IntoIterator<Item = Keyframe, IntoIter: ExactSizeIterator>) -> Result<Self> {
        let keys = keys.into_iter();
        ensure(keys.len() > 0, Error::invalid("keys", "is empty"))?;
        ensure(keys.len() <= limits::POINTS, Error::limit("keys", "holds over 1,048,576 keys"))?;
        let keys = memory::collect(keys)?;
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
        Ok(Self(Kind::CubicBezier([x1, y1, x2, y2].map(f64::from))))
    }

    /// CSS's `steps(count, jump-end)`, or `jump-start`.
    pub fn steps(count: u32, jump_at_start: bool) -> Result<Self> {
        ensure(count > 0, Error::invalid("steps", "is 0"))?;
        Ok(Self(Kind::Steps { count: count as f32, jump_at_start }))
    }

    /// The eased share of the change at `share` of the duration.
    pub fn evaluate(&self, share: f32) -> Result<f32> {
        Ok(self.at(finite("share", share)?.clamp(0.0, 1.0)))
    }

    pub(crate) fn at(&self, share: f32) -> f32 {
        match self.0 {
            Kind::Keyframes(ref keys) => {
                let time = share * keys[keys.len() - 1].time;
                let passed = keys.partition_point(|key| key.time <= time);
                match (passed.checked_sub(1), keys.get(passed)) {
                    (Some(last), Some(next)) => keys[last].toward(next, time),
                    (last, _) => keys[last.unwrap_or(0)].value,
                }
            }
            Kind::CubicBezier([x1, y1, x2, y2]) => {
                bezier([0.0, y1, y2, 1.0], invert(x1, x2, share.into())) as f32
            }
            Kind::Steps { count, jump_at_start } => {
                (((share * count).floor() + f32::from(jump_at_start)) / count).min(1.0)
            }
        }
    }
}

fn bezier([a, b, c, d]: [f64; 4], t: f64) -> f64 {
    let s = 1.0 - t;
    s * s * (s * a + 3.0 * t * b) + t * t * (3.0 * s * c + t * d)
}

/// The parameter at which the Bézier 0, `b`, `c`, 1 reaches `x`. Newton's method, kept inside a
/// bracket because the slope can be 0.
fn invert(b: f64, c: f64, x: f64) -> f64 {
    let (mut low, mut high, mut t) = (0.0, 1.0, x);
    for _ in 0..48 {
        let miss = bezier([0.0, b, c, 1.0], t) - x;
        if miss.abs() < 1e-12 {
            break;
        }
        if miss < 0.0 {
            low = t
        } else {
            high = t
        }
        let s = 1.0 - t;
        let slope = 3.0 * (s * s * b + 2.0 * s * t * (c - b) + t * t * (1.0 - c));
        let guess = t - miss / slope;
        t = if guess > low && guess < high { guess } else { (low + high) / 2.0 };
    }
    t
}
