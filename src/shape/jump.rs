//! Hops along a line.

use crate::easing::penner::out_quad;
use crate::simd::Real;

#[derive(Clone, Copy)]
pub(crate) struct Hops<R> {
    pub height: R,
    pub count: R,
}

impl<R: Real> Hops<R> {
    /// The point at `eased` of the way, after `shift` whole ways.
    #[inline(always)]
    pub fn at(self, start: [R; 4], change: [R; 4], shift: R, eased: R) -> [R; 4] {
        let share = eased.within_0_and_1();
        let hops = share * self.count;
        let rise = ((hops - hops.round_down()) * 2.0 - 1.0).magnitude().taken_from(1.0);
        [
            start[0] + change[0] * (share + shift),
            start[1] + change[1] * (out_quad(share) + shift) + self.height * out_quad(rise),
            start[2] + change[2] * (share + shift),
            start[3],
        ]
    }
}
