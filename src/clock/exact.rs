//! Exact time: a clock that loses nothing as it adds steps, and that forgives the rounding of the steps themselves.

use super::{Clock, Span, step};
use crate::simd::Real;

/// A step, a duration and a time scale are each rounded to a float, so 60 steps of 1/60 s can miss 1 s by this share.
const ROUNDING: f64 = 1.0 / (1 << 22) as f64;
/// The share of a lap, at each end, that the kernel leaves to the general path.
const MARGIN: f32 = 4.0 * ROUNDING as f32;

/// The position that a step leads to, and what rounding it has left over.
#[inline(always)]
pub(crate) fn take<R: Real>(position: R, residue: R, step: R, backward: R::Truth) -> (R, R) {
    let sum = step::take(position, step, backward);
    let added = sum - position;
    let lost = (position - (sum - added)) + (R::pick(backward, -step, step) - added) + residue;
    let rounded = sum + lost;
    (rounded, lost - (rounded - sum))
}

/// The positions between which no step can count as reaching an end of the lap.
#[inline(always)]
pub(crate) fn clear_of_ends<R: Real>(duration: R) -> (R, R) {
    (duration * MARGIN, duration * (1.0 - MARGIN))
}

/// How near to a boundary a `time` that `step` led to counts as on it.
fn slack(time: f64, boundary: f32, step: f32) -> f64 {
    (time.abs().max(boundary.into()) * ROUNDING).min(f64::from(step) / 2.0)
}

/// How far past `boundary` a step takes a position, if it gets there.
pub(crate) fn time_past(boundary: f64, position: f32, residue: f32, step: f32) -> Option<f32> {
    let time = f64::from(position) + f64::from(residue) + f64::from(step);
    let (past, slack) = (time - boundary, slack(time, 0.0, step));
    (past >= -slack).then_some(if past > slack { past as f32 } else { 0.0 })
}

/// Whether the `step` that led to `clock` has all but reached a later `boundary`.
pub(crate) fn reaches(boundary: f32, clock: Clock, step: f32) -> bool {
    let time = f64::from(clock.position) + f64::from(clock.residue);
    f64::from(boundary) - time <= slack(time, 0.0, step)
}

impl Span {
    /// `advance`, for a tween on exact time.
    #[inline(never)]
    pub fn advance_exactly(self, clock: Clock, step: f32, backward: bool) -> Clock {
        let (lap, step) = (self.lap(clock), step.min(f32::MAX));
        let (duration, cycle) = (f64::from(self.duration), f64::from(self.cycle()));
        if cycle <= 0.0 {
            return self.advance(clock, step, backward);
        }
        let time = f64::from(clock.position)
            + f64::from(clock.residue)
            + f64::from(if backward { -step } else { step });
        let slack = slack(time, self.duration, step);
        let (position, residue) = take(clock.position, clock.residue, step, backward);
        if slack < time && time < duration - slack && position < self.duration {
            return Clock { position, residue, completed: lap };
        }

        let laps = ((time + slack) / cycle).floor();
        let lap = i128::from(lap).saturating_add(laps as i128).min(u64::MAX.into());
        let Ok(lap) = u64::try_from(lap) else { return Clock::START };
        let rest = match (time - laps * cycle).min(cycle) {
            rest if rest <= slack => 0.0,
            rest if (rest - duration).abs() <= slack => duration,
            rest => rest,
        };
        // Rounding up must not end the lap.
        let position =
            if rest < duration { (rest as f32).min(self.duration.next_down()) } else { rest as f32 };
        let clock = self.at(lap, position);
        Clock {
            residue: if self.is_complete(clock) { 0.0 } else { (rest - f64::from(position)) as f32 },
            ..clock
        }
    }

    /// What is left of a forward `step` from `clock` once the last lap has ended.
    pub fn leftover(self, clock: Clock, step: f32) -> f32 {
        let later_laps = (self.loops - 1).saturating_sub(self.lap(clock));
        let end = later_laps as f64 * f64::from(self.cycle()) + f64::from(self.duration);
        time_past(end, clock.position, clock.residue, step).unwrap_or(0.0)
    }
}
