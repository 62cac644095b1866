//! The reach of one piece of a piecewise function.

use fearless_simd::Simd;

use super::{Real, Vector};

/// The inputs from `from` up to, but not including, `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval<R> {
    pub from: R,
    pub to: R,
}

impl<R: Real> Interval<R> {
    /// How far along the interval `input` is, from 0 to 1.
    #[inline(always)]
    pub fn share(self, input: R) -> R {
        (input - self.from) / (self.to - self.from)
    }
}

impl<S: Simd> Interval<Vector<S>> {
    /// A bit for each lane whose interval holds its input, first lane lowest.
    #[inline(always)]
    pub fn lanes_holding(self, input: Vector<S>) -> u16 {
        input.below(self.to).bits() & !input.below(self.from).bits()
    }
}
