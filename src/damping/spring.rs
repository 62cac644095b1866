//! The damped spring, solved in closed form, so that how time is cut into steps does not matter.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3, Quat};

use super::smooth_damp::{MIN_SMOOTH_TIME, check};
use crate::error::{Error, Result, all_finite, ensure, finite, non_negative, positive};
use crate::value::unit;

/// A damped spring that pulls a value to its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    /// The undamped frequency in radians per second.
    pub(super) rate: f64,
    pub(super) damping_ratio: f64,
}

impl Spring {
    /// A spring that would swing `frequency` times a second if undamped. Below a `damping_ratio`
    /// of 1 it overshoots; above, it creeps.
    pub fn new(frequency: f32, damping_ratio: f32) -> Result<Self> {
        let rate = TAU * f64::from(positive("frequency", frequency)?);
        Ok(Self { rate, damping_ratio: non_negative("damping_ratio", damping_ratio)?.into() })
    }

    /// The critically damped spring that Unity's SmoothDamp approximates.
    pub fn critical(smooth_time: f32) -> Result<Self> {
        let smooth_time = finite("smooth_time", smooth_time)?.max(MIN_SMOOTH_TIME);
        Ok(Self { rate: 2.0 / f64::from(smooth_time), damping_ratio: 1.0 })
    }

    /// Moves each element of `values` and `velocities` on by `delta_time`.
    ///
    /// `targets` is where the targets are at the end of the step. With their `target_velocities`,
    /// a value trails a steadily moving target by the same distance at any frame rate.
    pub fn step(
        &self,
        values: &mut [f32],
        targets: &[f32],
        velocities: &mut [f32],
        target_velocities: Option<&[f32]>,
        delta_time: f32,
    ) -> Result<()> {
        let lengths = [velocities.len(), targets.len(), target_velocities.map_or(values.len(), <[f32]>::len)];
        ensure(
            lengths == [values.len(); 3],
            Error::invalid("values, targets and velocities", "differ in length"),
        )?;
        check(values, targets, velocities)?;
        all_finite("target_velocities", target_velocities.unwrap_or_default())?;
        let time = f64::from(non_negative("delta_time", delta_time)?);
        if time == 0.0 {
            return Ok(());
        }

        let decay = self.decay(time);
        for (i, (value, velocity)) in values.iter_mut().zip(velocities).enumerate() {
            let drift = target_velocities.map_or(0.0, |drifts| f64::from(drifts[i]));
            // The point that the spring would settle on: the target, less the steady lag.
            let rest = f64::from(targets[i]) - drift * 2.0 * self.damping_ratio / self.rate;
            let (gap, speed) =
                decay.apply(f64::from(*value) - (rest - drift * time), f64::from(*velocity) - drift);
            (*value, *velocity) = ((rest + gap) as f32, (drift + speed) as f32);
        }
        Ok(())
    }

    /// Turns the quaternion `rotation` (x, y, z, w) toward `target` by the shorter way.
    /// `angular_velocity` is a world axis scaled by radians per second.
    pub fn step_rotation(
        &self,
        rotation: &mut [f32; 4],
        target: [f32; 4],
        angular_velocity: &mut [f32; 3],
        delta_time: f32,
    ) -> Result<()> {
        check(rotation, &target, angular_velocity)?;
        let decay = self.decay(non_negative("delta_time", delta_time)?.into());
        let [current, target] = [*rotation, target].map(|quat| unit(Quat::from_array(quat)).as_dquat());
        let offset = current * target.conjugate();
        let side = if offset.w < 0.0 { -1.0 } else { 1.0 };
        let mut gap = (offset * side).to_scaled_axis().to_array();
        for (gap, velocity) in gap.iter_mut().zip(angular_velocity) {
            let (new_gap, speed) = decay.apply(*gap, f64::from(*velocity));
            (*gap, *velocity) = (new_gap, speed as f32);
        }
        let turned = DQuat::from_scaled_axis(DVec3::from_array(gap)) * target * side;
        *rotation = turned.normalize().as_quat().to_array();
        Ok(())
    }

    /// The rate at which the envelope shrinks when the spring is not over-damped.
    pub(super) fn friction(&self) -> f64 {
        self.rate * self.damping_ratio
    }

    /// The frequency of the swing or, if over-damped, half the gap between the two decay rates.
    pub(super) fn split(&self) -> f64 {
        self.rate * (1.0 - self.damping_ratio * self.damping_ratio).abs().sqrt()
    }

    /// The rate at which the slowest part of the motion dies away.
    pub(super) fn slowest_decay(&self) -> f64 {
        if self.damping_ratio > 1.0 {
            self.rate * self.rate / (self.friction() + self.split())
        } else {
            self.friction()
        }
    }

    pub(super) fn decay(&self, time: f64) -> Decay {
        let (envelope, split) = (libm::exp(-self.slowest_decay() * time), self.split());
        let (even, odd) = if self.damping_ratio < 1.0 {
            let (sin, cos) = libm::sincos(split * time);
            (cos, sin / split)
        } else if self.damping_ratio > 1.0 {
            let half_lost = -libm::expm1(-2.0 * split * time) / 2.0;
            (1.0 - half_lost, half_lost / split)
        } else {
            (1.0, time)
        };
        Decay { spring: *self, even: envelope * even, odd: envelope * odd }
    }
}

/// The spring's two basic solutions after some time: `even` starts at 1, `odd` at 0 with slope 1.
pub(super) struct Decay {
    spring: Spring,
    even: f64,
    odd: f64,
}

impl Decay {
    /// What a gap to a still target, and a velocity, have become.
    pub fn apply(&self, gap: f64, velocity: f64) -> (f64, f64) {
        let (friction, stiffness) = (self.spring.friction(), self.spring.rate * self.spring.rate);
        (
            gap * self.even + (velocity + friction * gap) * self.odd,
            velocity * self.even - (friction * velocity + stiffness * gap) * self.odd,
        )
    }
}
