//! Clips.

use std::fmt;
use std::marker::PhantomData;

use super::{Engine, TweenBuilder, Value};
use crate::engine::{Body, SharedClip};
use crate::shape::{ClipKey, Keys};
use crate::{Ease, Result};

/// A list of keys that never changes. Any number of tweens can play it, each with the memory of a plain one.
/// Cloning it shares the keys.
#[derive(Clone)]
pub struct Clip<T>(SharedClip, PhantomData<T>);

impl<T: Value> Clip<T> {
    /// Each key is a time in seconds, the value then, and the ease on the way to it. They must be in order of time.
    ///
    /// If the first comes after time 0, a tween gets there from its start value. With
    /// [`Flag::Relative`](crate::Flag::Relative) the values are offsets from that.
    pub fn new(keys: &[(f32, T, Ease)]) -> Result<Self> {
        let keys = keys.iter().map(|&(time, value, ease)| Ok(ClipKey { time, value: value.to_raw(), ease }));
        Ok(Self(SharedClip::new(Keys::new(T::TYPE, keys)?)?, PhantomData))
    }

    /// The time of its last key.
    pub fn duration(&self) -> f32 {
        self.0.keys().length
    }
}

impl<T> fmt::Debug for Clip<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clip").finish_non_exhaustive()
    }
}

impl Engine {
    /// A tweener that plays `clip`, stretched to `duration` if that is given. It ignores the ease but for its
    /// overshoot and period.
    pub fn clip<T: Value>(&self, clip: &Clip<T>, duration: Option<f32>) -> TweenBuilder<'_, T> {
        self.builder(Body::Clip {
            clip: clip.0.clone(),
            start: T::TYPE.zero(),
            duration: duration.unwrap_or(0.0),
        })
    }
}
