//! Each shape's settings. Their fields are private, so that they can gain more.

use super::PathType;
use crate::damping::Spring;

/// The settings of a punch.
#[derive(Clone, Copy, Debug)]
pub struct Punch {
    pub(crate) vibrato: f32,
    pub(crate) elasticity: f32,
}

impl Punch {
    /// Ten legs a second, and an elasticity of 1.
    pub const fn new() -> Self {
        Self { vibrato: 10.0, elasticity: 1.0 }
    }

    /// Sets the legs per second.
    #[must_use]
    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    /// Sets how far it swings the opposite way, from 0 to 1.
    #[must_use]
    pub const fn elasticity(self, elasticity: f32) -> Self {
        Self { elasticity, ..self }
    }
}

impl Default for Punch {
    fn default() -> Self {
        Self::new()
    }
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

/// The settings of a jump.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub(crate) power: f32,
    pub(crate) jumps: u32,
}

impl Jump {
    /// One hop, of height 1.
    pub const fn new() -> Self {
        Self { power: 1.0, jumps: 1 }
    }

    /// Sets the height of a hop.
    #[must_use]
    pub const fn power(self, power: f32) -> Self {
        Self { power, ..self }
    }

    /// Sets the number of hops.
    #[must_use]
    pub const fn jumps(self, jumps: u32) -> Self {
        Self { jumps, ..self }
    }
}

impl Default for Jump {
    fn default() -> Self {
        Self::new()
    }
}

/// The settings of a circle.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub(crate) center: [f32; 2],
    pub(crate) relative_center: bool,
}

impl Circle {
    /// A circle about `center`.
    pub const fn new(center: [f32; 2]) -> Self {
        Self { center, relative_center: false }
    }

    /// Sets whether the centre is an offset from the start.
    #[must_use]
    pub const fn relative_center(self, relative_center: bool) -> Self {
        Self { relative_center, ..self }
    }
}

/// The settings of a path.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub(crate) path_type: PathType,
    pub(crate) closed: bool,
    pub(crate) resolution: u32,
}

impl Path {
    /// An open path, with a resolution of 10.
    pub const fn new(path_type: PathType) -> Self {
        Self { path_type, closed: false, resolution: 10 }
    }

    /// Sets whether the path returns to its start.
    #[must_use]
    pub const fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Sets how many steps per point a curve's length is measured in.
    #[must_use]
    pub const fn resolution(self, resolution: u32) -> Self {
        Self { resolution, ..self }
    }
}

/// The settings of a follower.
#[derive(Clone, Copy, Debug)]
pub struct Follow {
    pub(crate) spring: Spring,
    pub(crate) tolerance: f32,
}

impl Follow {
    pub(crate) const DEFAULT_TOLERANCE: f32 = 0.001;

    /// Pulled by `spring`, with a tolerance of 0.001.
    pub const fn new(spring: Spring) -> Self {
        Self { spring, tolerance: Self::DEFAULT_TOLERANCE }
    }

    /// Sets the distance that counts as settled.
    #[must_use]
    pub const fn tolerance(self, tolerance: f32) -> Self {
        Self { tolerance, ..self }
    }
}
