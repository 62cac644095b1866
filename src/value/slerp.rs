//! Turning along the shortest arc.

use glam::Quat;

use super::{pin_ends, unit};
use crate::simd::Real;
use crate::simd::math::sin_cos_degrees;

/// The great circle from one rotation to another.
#[derive(Clone, Copy)]
pub(crate) struct Slerp<R> {
    /// Two unit quaternions at right angles, which span the circle. The first is the start.
    pub basis: [[R; 4]; 2],
    /// The start and the end as they were given, which are shown unchanged.
    pub ends: [[R; 4]; 2],
    pub degrees: R,
}

impl Slerp<f32> {
    pub fn new(start: Quat, end: Quat) -> Self {
        let [from, to] = [start, end].map(|quat| glam::DVec4::from(unit(quat).as_dquat()).normalize());
        let to = if from.dot(to) < 0.0 { -to } else { to };
        let across = to - from * from.dot(to);
        Self {
            basis: [from, across.normalize_or_zero()].map(|axis| axis.as_vec4().to_array()),
            ends: [start.to_array(), end.to_array()],
            degrees: libm::atan2(across.length(), from.dot(to)).to_degrees() as f32,
        }
    }
}

impl<R: Real> Slerp<R> {
    #[inline(always)]
    pub fn at(&self, share: R) -> [R; 4] {
        let (sin, cos) = sin_cos_degrees(self.degrees * share);
        let mut rotation = self.basis[0];
        for (component, across) in rotation.iter_mut().zip(self.basis[1]) {
            *component = *component * cos + across * sin;
        }
        pin_ends(share, rotation, self.ends)
    }
}
