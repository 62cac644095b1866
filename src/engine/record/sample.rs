//! From a tweener's time to its value.

use super::{CurveId, Curves, EaseKind, Options, Record, Status};
use crate::clock::lap::{Lap, shifted};
use crate::clock::{Clock, LoopType};
use crate::easing::Easing;
use crate::shape::{Keys, Place, Route};
use crate::simd::Real;
use crate::value::{OklabLine, Raw};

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
    pub fn ease_in_use(&self, leg: usize) -> EaseInUse {
        let own = match self.route() {
            Some(Route::Clip(keys)) => Some(Easing { ease: keys.ease(leg), ..self.easing() }),
            route => route.and_then(Route::own_ease),
        };
        match (own, self.ease_kind) {
            (Some(own), _) => EaseInUse::BuiltIn(own),
            (None, EaseKind::BuiltIn) => EaseInUse::BuiltIn(self.easing()),
            (None, EaseKind::Curve) => EaseInUse::Curve(self.curve),
            (None, EaseKind::Host) => EaseInUse::Host,
        }
    }

    /// The ease at `place`, unless only the host knows it.
    #[inline(always)]
    pub fn ease_at(&self, place: Place, curves: &Curves) -> Option<f32> {
        match self.ease_in_use(place.leg) {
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
            None | Some(Route::Jump(_)) if self.lands_exactly(clock) && (shift, eased) == (0, 1.0) => {
                self.end
            }
            None if self.is(Status::GLIDES) => self.gliding_value(clock, shift, eased),
            None => self.on_line(self.start, self.end, shift, eased),
            Some(Route::Follower(_)) => self.follower_value(clock),
            Some(Route::Clip(keys)) => self.clip_value(keys, leg, shift, eased),
            Some(route) => self.value_type.trim(route.value(self.start, self.end, leg, shift, eased)),
        };
        if self.has(Options::SNAP) { self.value_type.snap(value) } else { value }
    }

    /// Whether the end stands in for `start + (end - start)`, which can round to something else. DOTween writes the sum.
    #[inline(always)]
    fn lands_exactly(&self, clock: Clock) -> bool {
        (self.has(Options::EXACT_TIME) || self.is(Status::END_MOVED))
            && (clock.position >= self.span.duration || clock.position <= 0.0)
    }

    /// The value at `eased` of the way from `start` to `end`, after `shift` whole changes.
    #[inline(always)]
    pub(super) fn on_line(&self, start: Raw, end: Raw, shift: u64, eased: f32) -> Raw {
        if self.has(Options::OKLAB) {
            return self.in_oklab(start, end, shifted(shift as f32, eased));
        }
        self.value_type.interpolate(
            start,
            end,
            shift,
            if self.clamps_slerp() { eased.within_0_and_1() } else { eased },
        )
    }

    #[inline(never)]
    fn in_oklab(&self, start: Raw, end: Raw, share: f32) -> Raw {
        self.value_type.trim(Raw::from_floats(OklabLine::new(start.floats(), end.floats()).at(share)))
    }

    #[inline(never)]
    fn clip_value(&self, keys: &Keys, leg: usize, shift: u64, eased: f32) -> Raw {
        let relative = self.has(Options::RELATIVE);
        let [from, to] = keys.ends(leg, self.start, relative);
        let value = self.on_line(from, to, 0, eased);
        if shift > 0 { keys.shift(value, self.start, relative, shift) } else { value }
    }
}
