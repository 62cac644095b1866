//! Eases: maps from a tween's share of time to its share of the change.

mod curve;
mod flash;
mod names;
pub(crate) mod penner;
mod pieces;

pub(crate) use curve::CurveTable;
pub use curve::{Curve, Keyframe};
pub(crate) use pieces::CurvePiece;

use crate::error::{Result, finite, non_negative};
use crate::numbered::numbered_enum;
use crate::simd::Mix;

numbered_enum! {
    /// The built-in eases, with DOTween's names and numbers. 36 and 37 are reserved: C# has
    /// DOTween's `INTERNAL_Zero` and `INTERNAL_Custom` there.
    #[allow(missing_docs, reason = "the names are the usual ones")]
    pub enum Ease {
        /// Plays as `OutQuad`.
        Unset = 0,
        Linear = 1,
        InSine = 2,
        OutSine = 3,
        InOutSine = 4,
        InQuad = 5,
        OutQuad = 6,
        InOutQuad = 7,
        InCubic = 8,
        OutCubic = 9,
        InOutCubic = 10,
        InQuart = 11,
        OutQuart = 12,
        InOutQuart = 13,
        InQuint = 14,
        OutQuint = 15,
        InOutQuint = 16,
        InExpo = 17,
        OutExpo = 18,
        InOutExpo = 19,
        InCirc = 20,
        OutCirc = 21,
        InOutCirc = 22,
        InElastic = 23,
        OutElastic = 24,
        InOutElastic = 25,
        InBack = 26,
        OutBack = 27,
        InOutBack = 28,
        InBounce = 29,
        OutBounce = 30,
        InOutBounce = 31,
        Flash = 32,
        InFlash = 33,
        OutFlash = 34,
        InOutFlash = 35,
    }
}

/// A built-in ease with its parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easing {
    pub(crate) ease: Ease,
    pub(crate) overshoot: f32,
    pub(crate) period: f32,
}

impl From<Ease> for Easing {
    fn from(ease: Ease) -> Self {
        Self::new(ease)
    }
}

impl Easing {
    /// `ease` with an overshoot of 1.70158 and a period of 0.
    pub const fn new(ease: Ease) -> Self {
        Self { ease, overshoot: 1.70158, period: 0.0 }
    }

    /// Sets Back's overshoot, Elastic's amplitude or Flash's number of strokes.
    #[must_use]
    pub const fn with_overshoot(self, overshoot: f32) -> Self {
        Self { overshoot, ..self }
    }

    /// Sets Elastic's period in seconds (0 picks one from the duration), or Flash's fade.
    #[must_use]
    pub const fn with_period(self, period: f32) -> Self {
        Self { period, ..self }
    }

    /// The ease.
    pub const fn ease(self) -> Ease {
        self.ease
    }

    /// See [`with_overshoot`](Self::with_overshoot).
    pub const fn overshoot(self) -> f32 {
        self.overshoot
    }

    /// See [`with_period`](Self::with_period).
    pub const fn period(self) -> f32 {
        self.period
    }

    /// The eased share of the change, `time` seconds into `duration`.
    pub fn evaluate(self, time: f32, duration: f32) -> Result<f32> {
        self.checked()?;
        let (time, duration) = (finite("time", time)?, non_negative("duration", duration)?);
        Ok(if duration > 0.0 { self.at((time / duration).clamp(0.0, 1.0), duration) } else { 1.0 })
    }

    pub(crate) fn checked(self) -> Result<Self> {
        finite("overshoot", self.overshoot)?;
        finite("period", self.period)?;
        Ok(self)
    }

    /// The ease at `share`, from 0 to 1, of a positive `duration`.
    #[inline]
    pub(crate) fn at(self, share: f32, duration: f32) -> f32 {
        match penner::Form::of(self, duration) {
            Some(form) => form.ease(share, Mix::only(form.traits)),
            None => flash::ease(self, share),
        }
    }
}
