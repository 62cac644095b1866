//! Routes other than the straight line from start to end.

mod circle;
mod legs;
pub(crate) mod path;
mod rotation;
mod route;

pub use path::PathType;
pub use rotation::RotateMode;
pub(crate) use route::{Place, Route};

use crate::damping::Spring;

/// The route of a tween's value, where it is not the straight line from start to end.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Shape<'a> {
    /// A quaternion turned through Euler angles; the ends are degrees.
    Rotation(RotateMode),
    /// Swings out by the end value and back, ever less, and ends where it began.
    Punch {
        /// Swings per second.
        vibrato: f32,
        /// How far it swings the opposite way, from 0 to 1.
        elasticity: f32,
    },
    /// Jitters by up to the end value on each axis, and ends where it began.
    Shake(Shake),
    /// Goes to the end value in hops along Y.
    Jump {
        /// The height of a hop.
        power: f32,
        /// The number of hops.
        jumps: u32,
    },
    /// Visits values in turn, easing each leg. The durations add up to the tween's.
    Chain {
        /// The values' components, packed.
        points: &'a [f32],
        /// The seconds taken to reach each value.
        durations: &'a [f32],
    },
    /// Circles in the XY plane to the angle in the end value's X: degrees clockwise from +Y.
    Circle {
        /// The centre.
        center: [f32; 2],
        /// Whether the centre is an offset from the start.
        relative_center: bool,
    },
    /// Follows a path at constant speed.
    Path(Path<'a>),
    /// Chases the end value on a spring, and completes once within `tolerance` of it for good.
    Follower {
        /// What pulls it.
        spring: Spring,
        /// The distance that counts as settled.
        tolerance: f32,
    },
}

/// The settings of a shake.
#[derive(Clone, Copy, Debug)]
pub struct Shake {
    pub(crate) seed: u64,
    pub(crate) vibrato: f32,
    pub(crate) randomness: f32,
    pub(crate) fade_out: bool,
    pub(crate) harmonic: bool,
}

impl Shake {
    /// Ten legs a second, a randomness of 90°, fading out. One seed always gives one shake.
    pub const fn new(seed: u64) -> Self {
        Self { seed, vibrato: 10.0, randomness: 90.0, fade_out: true, harmonic: false }
    }

    /// Sets the legs per second.
    #[must_use]
    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    /// Sets how many degrees a leg may stray from the opposite of the last.
    #[must_use]
    pub const fn randomness(self, randomness: f32) -> Self {
        Self { randomness, ..self }
    }

    /// Sets whether the shake weakens and slows toward its end.
    #[must_use]
    pub const fn fade_out(self, fade_out: bool) -> Self {
        Self { fade_out, ..self }
    }

    /// Sets whether legs stray one way only, which looks more even.
    #[must_use]
    pub const fn harmonic(self, harmonic: bool) -> Self {
        Self { harmonic, ..self }
    }
}

/// The settings of a path, which starts at the tween's start value.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    pub(crate) path_type: PathType,
    pub(crate) points: &'a [f32],
    pub(crate) closed: bool,
    pub(crate) resolution: u32,
}

impl<'a> Path<'a> {
    /// An open path through `points`, whose components are packed.
    pub const fn new(path_type: PathType, points: &'a [f32]) -> Self {
        Self { path_type, points, closed: false, resolution: 10 }
    }

    /// Sets whether the path returns to its start.
    #[must_use]
    pub const fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Sets how many steps per point a curve's length is measured in; 10 unless set.
    #[must_use]
    pub const fn resolution(self, resolution: u32) -> Self {
        Self { resolution, ..self }
    }
}
