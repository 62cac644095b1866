//! A follower's value and velocity, and steering it.
//!
//! Its start is where it was when it was last steered, and its end is where its target was then. A quaternion
//! follows in terms of turns: axes scaled by radians.

use glam::{Vec3, Vec4};

use super::{Options, Record, Status};
use crate::clock::Clock;
use crate::damping::response::Follower;
use crate::error::Result;
use crate::shape::Route;
use crate::value::{Raw, ValueType, turn};

/// What to change about a follower.
#[derive(Clone, Copy)]
pub(crate) struct Steering {
    pub target: Option<Raw>,
    /// Makes `target` where the target will be after the next step. A target without one stands still.
    pub target_velocity: Option<Raw>,
    pub velocity: Option<Raw>,
    /// Where to put it at once.
    pub value: Option<Raw>,
}

impl Steering {
    pub const NONE: Self = Self { target: None, target_velocity: None, velocity: None, value: None };

    pub fn checked(self, value_type: ValueType) -> Result<Self> {
        let check = |name, of: ValueType, raw: Option<Raw>| raw.map(|raw| of.checked(name, raw)).transpose();
        Ok(Self {
            target: check("target", value_type, self.target)?,
            target_velocity: check("target_velocity", value_type.velocity_type(), self.target_velocity)?
                .filter(|velocity| velocity.floats() != [0.0; 4]),
            velocity: check("velocity", value_type.velocity_type(), self.velocity)?,
            value: check("value", value_type, self.value)?,
        })
    }
}

impl Record {
    #[inline]
    fn follower(&self) -> Option<&Follower> {
        if let Route::Follower(follower) = self.route()? { Some(follower) } else { None }
    }

    #[inline]
    pub fn is_follower(&self) -> bool {
        self.follower().is_some()
    }

    /// How far a follower was from its target when it was last steered.
    pub fn gap(&self) -> [f32; 4] {
        self.value_type.offset(self.end, self.start).to_array()
    }

    pub fn follower_value(&self, clock: Clock) -> Raw {
        let Some(follower) = self.follower().filter(|_| !self.span.is_complete(clock)) else {
            return self.end;
        };
        if self.value_type == ValueType::Quat {
            ValueType::Quat.moved(self.end, follower.value([0.0; 4], self.gap(), clock.position).into())
        } else {
            self.value_type.trim(Raw::from_floats(follower.value(
                self.end.floats(),
                self.gap(),
                clock.position,
            )))
        }
    }

    pub fn follower_velocity(&self, clock: Clock) -> Raw {
        let Some(follower) = self.follower().filter(|_| !self.span.is_complete(clock)) else {
            return Raw::ZERO;
        };
        if !self.is(Status::PREPARED) {
            return Raw::from_floats(follower.launch_velocity);
        }
        let rate = follower.velocity(self.gap(), clock.position);
        if self.value_type != ValueType::Quat {
            return self.value_type.trim(Raw::from_floats(rate));
        }
        let offset = follower.value([0.0; 4], self.gap(), clock.position);
        Raw::from_vec3(turn::angular_velocity(Vec3::from_slice(&offset), Vec3::from_slice(&rate)))
    }

    /// Works out a follower's motion and duration from its ends.
    pub(super) fn connect_follower(&mut self) {
        let (gap, turns) = (self.gap(), self.value_type == ValueType::Quat);
        let Some(Route::Follower(follower)) = self.route_mut() else { return };
        let mut rate = Vec4::from(follower.launch_velocity);
        if turns {
            rate = turn::rate(Vec3::from_slice(&gap), rate.truncate()).extend(0.0);
        }
        follower.set_out(rate.to_array());
        self.span.duration = follower.settle_time(gap);
        self.clock = self.span.fit(self.clock);
    }

    /// Whether `steering` only repeats the still target that it has.
    pub fn is_unchanged_by(&self, steering: Steering) -> bool {
        let Steering { target, target_velocity: None, velocity: None, value: None } = steering else {
            return false;
        };
        let is_still = self.follower().is_some_and(|follower| !follower.has_moving_target());
        target == Some(self.end) && is_still && !self.has(Options::RELATIVE)
    }

    /// Sets out anew from `value`, where it is now.
    pub fn steer(&mut self, value: Raw, steering: Steering) {
        let velocity = steering.velocity.unwrap_or_else(|| self.follower_velocity(self.clock));
        if !self.is_complete() {
            self.move_target_by(self.clock.position);
        }
        if let Some(Route::Follower(follower)) = self.route_mut() {
            follower.launch_velocity = velocity.floats();
            if steering.target.is_some() {
                follower.target_velocity = steering.target_velocity.unwrap_or_default().floats();
            }
        }
        if let Some(target) = steering.target {
            self.end = target;
            self.options.remove(Options::RELATIVE);
            self.status.set(Status::AIMS_AHEAD, steering.target_velocity.is_some());
        }
        if let Some(value) = steering.value {
            self.start = value;
            self.options |= Options::HAS_START;
        }
        if self.is(Status::PREPARED) {
            (self.start, self.clock) = (steering.value.unwrap_or(value), Clock::START);
            self.connect();
        }
    }

    fn move_target_by(&mut self, time: f32) {
        if let Some(follower) = self.follower().filter(|follower| follower.has_moving_target()) {
            let moved = self.value_type.moved(self.end, Vec4::from(follower.target_velocity) * time);
            self.end = self.value_type.checked("target", moved).unwrap_or(self.end);
        }
    }

    /// Takes a target that was given for the end of this `step` back to where it is as the step begins.
    #[inline(never)]
    pub fn aim_for_step(&mut self, step: f32) {
        self.status.remove(Status::AIMS_AHEAD);
        self.move_target_by(-step);
        if self.is(Status::PREPARED) {
            self.connect();
        }
    }
}
