//! Turns: rotations as an axis scaled by radians, which can be added and scaled as offsets are.

use glam::{Quat, Vec3};

use super::unit;

pub(crate) fn rotation(turn: Vec3) -> Quat {
    glam::DQuat::from_scaled_axis(turn.as_dvec3()).as_quat()
}

/// The shorter turn, about the world's axes, from one rotation to another.
pub(crate) fn between(from: Quat, to: Quat) -> Vec3 {
    let change = unit(to).as_dquat() * unit(from).as_dquat().conjugate();
    let (axis, cos) = (change.xyz() * change.w.signum(), change.w.abs());
    (axis.normalize_or_zero() * 2.0 * libm::atan2(axis.length(), cos)).as_vec3()
}

/// The angular velocity of a rotation whose `turn` is changing at `rate`. The two differ unless they share an axis.
pub(crate) fn angular_velocity(turn: Vec3, rate: Vec3) -> Vec3 {
    let (axis, angle) = turn.normalize_and_length();
    if angle < 1e-3 {
        return rate;
    }
    let ((sin, cos), across) = (libm::sincosf(angle), axis.cross(rate));
    rate + across * ((1.0 - cos) / angle) + axis.cross(across) * (1.0 - sin / angle)
}

/// The inverse of `angular_velocity`, for a turn of at most half a circle.
pub(crate) fn rate(turn: Vec3, angular_velocity: Vec3) -> Vec3 {
    let (axis, angle) = turn.normalize_and_length();
    if angle < 1e-3 {
        return angular_velocity;
    }
    let ((sin, cos), across) = (libm::sincosf(angle / 2.0), axis.cross(angular_velocity));
    angular_velocity - across * (angle / 2.0) + axis.cross(across) * (1.0 - angle / 2.0 * cos / sin)
}
