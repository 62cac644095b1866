//! A curve as cubic polynomials, which cost the same to evaluate whatever the curve is.

use crate::simd::{Interval, Real};

/// How far a piece may stray from its Bézier, as a share of the Bézier's largest control value.
const TOLERANCE: f64 = 4e-7;
/// How often a Bézier's parameter may be halved. It only gets there next to a vertical tangent.
const MOST_HALVINGS: u32 = 20;

/// An ease over an interval of shares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CurvePiece<R> {
    pub interval: Interval<R>,
    /// Of the powers of the share of the interval, lowest first.
    pub coefficients: [R; 4],
}

impl<R: Real> CurvePiece<R> {
    #[inline(always)]
    pub fn at(&self, share: R) -> R {
        let ([a, b, c, d], x) = (self.coefficients, self.interval.share(share));
        a + x * (b + x * (c + x * d))
    }
}

impl CurvePiece<f32> {
    pub(super) fn constant(from: f32, to: f32, value: f32) -> Self {
        Self { interval: Interval { from, to }, coefficients: [value, 0.0, 0.0, 0.0] }
    }

    fn new(from: f32, to: f32, coefficients: [f64; 4]) -> Self {
        Self { interval: Interval { from, to }, coefficients: coefficients.map(|number| number as f32) }
    }
}

/// A cubic Bézier in the plane, whose `x` never falls.
#[derive(Clone, Copy)]
pub(super) struct Bezier {
    pub x: [f64; 4],
    pub y: [f64; 4],
}

impl Bezier {
    /// The one piece of a Bézier whose `x` moves at a constant rate.
    pub fn as_polynomial(&self) -> CurvePiece<f32> {
        let [a, b, c, d] = self.y;
        let coefficients = [a, 3.0 * (b - a), 3.0 * (a - 2.0 * b + c), d - a + 3.0 * (b - c)];
        CurvePiece::new(self.x[0] as f32, self.x[3] as f32, coefficients)
    }

    /// Shows `found` pieces that follow `y` as a function of `x`, in order: all, or the one that holds `only`.
    pub fn approximate(&self, only: Option<f32>, found: &mut dyn FnMut(CurvePiece<f32>)) {
        let size = self.y.iter().fold(0.0, |largest: f64, y| largest.max(y.abs()));
        let whole = Arc { t: [0.0, 1.0], x: [self.x[0] as f32, self.x[3] as f32], halvings: 0 };
        self.subdivide(whole, size * TOLERANCE, only, found);
    }

    fn point(&self, t: f64) -> (f64, f64) {
        let s = 1.0 - t;
        let blend = |[a, b, c, d]: [f64; 4]| s * s * (s * a + 3.0 * t * b) + t * t * (3.0 * s * c + t * d);
        (blend(self.x), blend(self.y))
    }

    fn subdivide(&self, arc: Arc, tolerance: f64, only: Option<f32>, found: &mut dyn FnMut(CurvePiece<f32>)) {
        let [from, to] = arc.x;
        if from >= to || only.is_some_and(|x| x < from || x >= to) {
            return;
        }
        // Points at every sixth of the arc, by their share of the interval. Four fix the cubic, and the rest test it.
        let points: [_; 7] = std::array::from_fn(|sixths| {
            let (x, y) = self.point(arc.t[0] + (arc.t[1] - arc.t[0]) * sixths as f64 / 6.0);
            ((x - f64::from(from)) / (f64::from(to) - f64::from(from)), y)
        });
        let [a, b, c, d] = cubic_through([points[0], points[2], points[4], points[6]]);
        let fits = |(x, y): (f64, f64)| (a + x * (b + x * (c + x * d)) - y).abs() <= tolerance;
        if [points[1], points[3], points[5]].into_iter().all(fits) {
            return found(CurvePiece::new(from, to, [a, b, c, d]));
        }
        if arc.halvings == MOST_HALVINGS || from.next_up() == to {
            return found(CurvePiece::new(from, to, [points[0].1, points[6].1 - points[0].1, 0.0, 0.0]));
        }
        let (t, halvings) = (arc.t[0].midpoint(arc.t[1]), arc.halvings + 1);
        let middle = (self.point(t).0 as f32).max(from).min(to);
        self.subdivide(Arc { t: [arc.t[0], t], x: [from, middle], halvings }, tolerance, only, found);
        self.subdivide(Arc { t: [t, arc.t[1]], x: [middle, to], halvings }, tolerance, only, found);
    }
}

/// A part of a Bézier, by its parameters and its `x` at both ends.
#[derive(Clone, Copy)]
struct Arc {
    t: [f64; 2],
    x: [f32; 2],
    halvings: u32,
}

/// The coefficients of the cubic through four points, by Newton's divided differences.
fn cubic_through(points: [(f64, f64); 4]) -> [f64; 4] {
    let mut terms = points.map(|(_, y)| y);
    for order in 1..4 {
        for i in (order..4).rev() {
            terms[i] = (terms[i] - terms[i - 1]) / (points[i].0 - points[i - order].0);
        }
    }
    for order in (0..3).rev() {
        for i in order..3 {
            terms[i] -= points[order].0 * terms[i + 1];
        }
    }
    terms
}
