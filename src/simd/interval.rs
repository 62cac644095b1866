//! The reach of one piece of a piecewise function.

use super::Real;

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
