//! Changing where a tweener or a follower is heading while it plays.

use super::{Engine, Value};
use crate::engine::Steering;
use crate::value::Raw;
use crate::{Result, Tween};

impl Engine {
    /// Replaces the end and keeps the start and the time, so that the tweener arrives exactly on time at a target that
    /// moves. It writes nothing, and can be called every frame.
    pub fn move_end<T: Value>(&self, tween: Tween, end: T) -> Result<()> {
        self.with_ends::<T>(tween, |session| session.move_end(tween, end.to_raw()))
    }

    /// Sends a tweener to a new end with no jump in its value or its velocity. It arrives when its loop would have ended,
    /// or after `time_left`. One that has completed sets out again from where it is.
    pub fn retarget<T: Value>(&self, tween: Tween, end: T, time_left: Option<f32>) -> Result<()> {
        self.with_ends::<T>(tween, |session| session.retarget(tween, end.to_raw(), time_left))
    }

    /// Gives a follower a new target, keeping its value and velocity. This is where it is heading, and not
    /// the group key of [`Setting::Target`](crate::Setting::Target).
    pub fn set_follower_target<T: Value>(&self, tween: Tween, target: T) -> Result<()> {
        let steering = Steering { target: Some(target.to_raw()), ..Steering::NONE };
        self.with_ends::<T>(tween, |session| session.steer(tween, steering))
    }

    /// Gives a follower a target that moves, which it then catches up with instead of trailing it. `target` is where
    /// that is at the end of the next update. The follower does not settle until it is given a still target.
    pub fn track<T: Value, V: Value>(&self, tween: Tween, target: T, target_velocity: V) -> Result<()> {
        let (target, target_velocity) = (Some(target.to_raw()), Some(target_velocity.to_raw()));
        self.with_ends::<T>(tween, |session| {
            V::ensure_is(T::TYPE.velocity_type())?;
            session.steer(tween, Steering { target, target_velocity, ..Steering::NONE })
        })
    }

    /// Puts a follower at `value`, which is written at once. It keeps its target, and perhaps its velocity.
    pub fn teleport<T: Value>(&self, tween: Tween, value: T, keep_velocity: bool) -> Result<()> {
        let (value, velocity) = (Some(value.to_raw()), (!keep_velocity).then_some(Raw::ZERO));
        self.with_ends::<T>(tween, |session| {
            session.steer(tween, Steering { value, velocity, ..Steering::NONE })
        })
    }

    /// Gives a follower a new velocity.
    pub fn set_follower_velocity<T: Value>(&self, tween: Tween, velocity: T) -> Result<()> {
        self.core.call(|session| {
            T::ensure_is(session.types(tween)?.0.velocity_type())?;
            session.steer(tween, Steering { velocity: Some(velocity.to_raw()), ..Steering::NONE })
        })
    }

    /// A follower's velocity, in units per second.
    pub fn follower_velocity<T: Value>(&self, tween: Tween) -> Result<T> {
        let state = self.core.inspect(Some(tween))?;
        T::ensure_is(state.types(tween)?.0.velocity_type())?;
        state.follower_velocity(tween).map(T::from_raw)
    }
}
