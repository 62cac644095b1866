//! From an update's time to a tween's step.

use crate::simd::Real;

/// The time that an update passes, with the engine's time scales applied. Never negative.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    pub scaled: f32,
    pub unscaled: f32,
    /// Whether the engine's time scale is negative.
    pub reversed: bool,
}

impl Steps {
    /// The size of the step that a tween with these settings takes.
    #[inline(always)]
    pub fn of<R: Real>(self, independent: R::Truth, time_scale: R) -> R {
        let base = R::pick(independent, time_scale.like(self.unscaled), time_scale.like(self.scaled));
        base * time_scale.magnitude()
    }
}

/// Such a step does nothing, not even fire OnUpdate.
#[inline(always)]
pub(crate) fn is_too_small<R: Real>(step: R) -> R::Truth {
    step.below(step.like(1e-6))
}

/// Where `step` leads, before the ends of the lap are considered.
#[inline(always)]
pub(crate) fn take<R: Real>(position: R, step: R, backward: R::Truth) -> R {
    position + R::pick(backward, -step, step)
}
