//! From a tweener's time to its value.

use super::{CurveId, Curves, EaseKind, Options, Record};
use crate::clock::lap::Lap;
use crate::clock::{Clock, LoopType};
use crate::easing::Easing;
use crate::shape::{Place, Route};
use crate::simd::Real;
use crate::value::Raw;

/// Where on its ease a tweener is.
#[derive(Clone, Copy)]
pub(crate) struct Phase {
    pub clock: Clock,
    pub place: Place,
    lap: Lap<f32>,
}

impl Phase {
    /// The share of the change, given the ease at `place`.
    #[inline(always)]
    pub fn eased(self, ease: f32) -> f32 {
        if self.place.duration > 0.0 { self.lap.turn(ease) } else { ease }
    }
}

/// The ease that counts: the shape's own, or else the tween's.
#[derive(Clone, Copy)]
pub(crate) enum EaseInUse {
    BuiltIn(Easing),
    Curve(CurveId),
    Host,
}

impl Record {
    #[inline(always)]
    pub fn phase(&self, clock: Clock) -> Phase {
        let (duration, lap) = (self.span.duration, self.lap(self.span.lap(clock)));
        let time = lap.mirror(if clock.position < duration { clock.position } else { duration }, duration);
        let whole = Place { leg: 0, share: if duration > 0.0 { time / duration } else { 1.0 }, duration };
        let mut place = self.route().map_or(whole, |route| route.locate(whole));
        if place.duration > 0.0 {
            place.share = lap.turn(place.share);
        }
        Phase { clock, place, lap }
    }

    #[inline(always)]
    pub fn ease_in_use(&self) -> EaseInUse {
        match (self.route().and_then(Route::own_ease), self.ease_kind) {
            (Some(own), _) => EaseInUse::BuiltIn(own),
            (None, EaseKind::BuiltIn) => EaseInUse::BuiltIn(self.easing()),
            (None, EaseKind::Curve) => EaseInUse::Curve(self.curve),
            (None, EaseKind::Host) => EaseInUse::Host,
        }
    }

    /// The ease at `place`, unless only the host knows it.
    #[inline(always)]
    pub fn ease_at(&self, place: Place, curves: &Curves) -> Option<f32> {
        match self.ease_in_use() {
            _ if place.duration <= 0.0 => Some(1.0),
            EaseInUse::BuiltIn(easing) => Some(easing.at(place.share, place.duration)),
            EaseInUse::Curve(curve) => Some(curves.table(curve).piece(place.share).at(place.share)),
            EaseInUse::Host => None,
        }
    }

    /// The whole changes added by Incremental loops, the tween's own and its sequence's.
    #[inline(always)]
    pub fn shift(&self, clock: Clock, sequence_laps: u64) -> u64 {
        match self.loop_type {
            LoopType::Incremental => {
                self.span.lap(clock).saturating_add(sequence_laps.saturating_mul(self.span.loops))
            }
            _ => sequence_laps,
        }
    }

    /// The value at `eased` along `leg`, after `shift` whole changes. A follower goes by `clock` instead.
    #[inline(always)]
    pub fn value_at(&self, clock: Clock, leg: usize, shift: u64, eased: f32) -> Raw {
        let value = match self.route() {
            None if self.clamps_slerp() => {
                self.value_type.interpolate(self.start, self.end, shift, eased.within_0_and_1())
            }
            None => self.value_type.interpolate(self.start, self.end, shift, eased),
            Some(Route::Follower(_)) => self.follower_value(clock),
            Some(route) => self.value_type.trim(route.value(self.start, self.end, leg, shift, eased)),
        };
        if self.has(Options::SNAP) { self.value_type.snap(value) } else { value }
    }

    pub fn follower_value(&self, clock: Clock) -> Raw {
        match self.route() {
            Some(Route::Follower(follower)) if !self.span.is_complete(clock) => self
                .value_type
                .trim(Raw::from_floats(follower.value(self.end.floats(), self.gap(), clock.position))),
            _ => self.end,
        }
    }
}
