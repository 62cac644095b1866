//! Unity's SmoothDamp. The order of every operation matters: in single precision the results match bit for bit.

use super::{Layout, smooth_damp_batch};
use crate::error::{Error, Result, all_finite, ensure, finite, non_negative};
use crate::simd::{Backend, Real};

/// The shortest smooth time; anything less counts as this.
pub(super) const MIN_SMOOTH_TIME: f32 = 0.0001;

/// One step of Unity's `SmoothDamp`, ready to apply to any number of values.
#[derive(Clone, Copy, Debug)]
pub struct SmoothDamp {
    rate: f32,
    decay: f32,
    max_gap: f32,
    delta_time: f32,
}

impl SmoothDamp {
    /// A step of `delta_time` seconds. `max_speed` may be infinite.
    #[inline]
    pub fn new(smooth_time: f32, max_speed: f32, delta_time: f32) -> Result<Self> {
        let smooth_time = finite("smooth_time", smooth_time)?.max(MIN_SMOOTH_TIME);
        ensure(max_speed >= 0.0, Error::invalid("max_speed", "is NaN or negative"))?;
        let rate = 2.0 / smooth_time;
        let x = rate * non_negative("delta_time", delta_time)?;
        let decay = 1.0 / (1.0 + x + 0.48 * x * x + 0.235 * x * x * x);
        Ok(Self { rate, decay, max_gap: max_speed * smooth_time, delta_time })
    }

    /// `Mathf.SmoothDamp`.
    #[inline]
    pub fn float(&self, current: f32, target: f32, velocity: &mut f32) -> Result<f32> {
        check(&[current], &[target], &[*velocity])?;
        Ok(self.step_float(current, target, velocity))
    }

    /// `Mathf.SmoothDampAngle`, in degrees.
    #[inline]
    pub fn angle(&self, current: f32, target: f32, velocity: &mut f32) -> Result<f32> {
        check(&[current], &[target], &[*velocity])?;
        Ok(self.step_angle(current, target, velocity))
    }

    /// `Vector2.SmoothDamp` and `Vector3.SmoothDamp`.
    #[inline]
    pub fn vector<const N: usize>(
        &self,
        current: [f32; N],
        target: [f32; N],
        velocity: &mut [f32; N],
    ) -> Result<[f32; N]> {
        check(&current, &target, velocity)?;
        Ok(self.step_vector(current, target, velocity))
    }

    /// [`float`](Self::float) on every element, in place, with vector instructions.
    pub fn floats(&self, values: &mut [f32], targets: &[f32], velocities: &mut [f32]) -> Result<()> {
        smooth_damp_batch(self, Backend::best(), Layout::Float, values, targets, velocities)
    }

    /// [`angle`](Self::angle) on every element, in place, with vector instructions.
    pub fn angles(&self, values: &mut [f32], targets: &[f32], velocities: &mut [f32]) -> Result<()> {
        smooth_damp_batch(self, Backend::best(), Layout::Angle, values, targets, velocities)
    }

    /// [`vector`](Self::vector) on every element, in place, with vector instructions. `N` is 2 or 3.
    pub fn vectors<const N: usize>(
        &self,
        values: &mut [[f32; N]],
        targets: &[[f32; N]],
        velocities: &mut [[f32; N]],
    ) -> Result<()> {
        let layout = match N {
            2 => Layout::Vec2,
            3 => Layout::Vec3,
            _ => return Err(Error::invalid("values", "must have 2 or 3 components")),
        };
        let (values, velocities) = (values.as_flattened_mut(), velocities.as_flattened_mut());
        smooth_damp_batch(self, Backend::best(), layout, values, targets.as_flattened(), velocities)
    }

    /// One component, before the overshoot check.
    #[inline(always)]
    fn approach<R: Real>(&self, current: R, gap: R, velocity: &mut R) -> R {
        let push = (*velocity + gap * self.rate) * self.delta_time;
        *velocity = (*velocity - push * self.rate) * self.decay;
        (current - gap) + (gap + push) * self.decay
    }

    /// Unity divides 0 by `delta_time` here, which is NaN when no time passes.
    #[inline(always)]
    fn after_overshoot<R: Real>(&self, velocity: R) -> R {
        if self.delta_time > 0.0 { velocity.like(0.0) } else { velocity }
    }

    #[inline(always)]
    pub(super) fn step_float<R: Real>(&self, current: R, target: R, velocity: &mut R) -> R {
        let limit = current.like(self.max_gap);
        let result = self.approach(current, (current - target).at_least(-limit).at_most(limit), velocity);
        let short_of_target = current.like(0.0).below(target - current) ^ target.below(result);
        *velocity = R::pick(short_of_target, *velocity, self.after_overshoot(*velocity));
        R::pick(short_of_target, result, target)
    }

    #[inline(always)]
    pub(super) fn step_angle<R: Real>(&self, current: R, target: R, velocity: &mut R) -> R {
        let (change, circle) = (target - current, current.like(360.0));
        let turn =
            (change - (change / circle).round_down() * circle).at_least(current.like(0.0)).at_most(circle);
        let shortest = R::pick(current.like(180.0).below(turn), turn - circle, turn);
        self.step_float(current, current + shortest, velocity)
    }

    #[inline(always)]
    pub(super) fn step_vector<R: Real, const N: usize>(
        &self,
        current: [R; N],
        target: [R; N],
        velocity: &mut [R; N],
    ) -> [R; N] {
        let Some(zero) = current.first().map(|first| first.like(0.0)) else { return current };
        let mut squared = zero;
        for i in 0..N {
            squared = squared + (current[i] - target[i]) * (current[i] - target[i]);
        }
        let too_far = zero.like(self.max_gap * self.max_gap).below(squared);
        let length = squared.root();

        let (mut result, mut past) = (current, zero);
        for i in 0..N {
            let gap = current[i] - target[i];
            let gap = R::pick(too_far, gap / length * self.max_gap, gap);
            result[i] = self.approach(current[i], gap, &mut velocity[i]);
            past = past + (target[i] - current[i]) * (result[i] - target[i]);
        }
        let overshot = zero.below(past);
        for i in 0..N {
            result[i] = R::pick(overshot, target[i], result[i]);
            velocity[i] = R::pick(overshot, self.after_overshoot(velocity[i]), velocity[i]);
        }
        result
    }
}

#[inline(always)]
pub(super) fn check(current: &[f32], target: &[f32], velocity: &[f32]) -> Result<()> {
    all_finite("current", current)?;
    all_finite("target", target)?;
    all_finite("velocity", velocity)
}
