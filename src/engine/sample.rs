//! From a tweener's time to the write that shows it.

use super::host::Host;
use super::record::{CustomEase, Options, Record, Slot, Status};
use super::session::Session;
use super::state::State;
use crate::clock::LoopType;
use crate::shape::{Place, Route};
use crate::value::{Blend, Raw, ValueType, Write};

/// Where on its ease a tweener is.
#[derive(Clone, Copy)]
pub(super) struct Phase {
    pub place: Place,
    /// On a PingPong's way back the ease is turned end for end.
    turned: bool,
}

impl Phase {
    fn eased(self, ease: f32) -> f32 {
        if self.turned { 1.0 - ease } else { ease }
    }
}

impl<H: Host> Record<H> {
    #[inline(always)]
    pub(super) fn phase(&self) -> Phase {
        let (duration, lap) = (self.span.duration, self.lap());
        let position = self.clock.position.min(duration);
        let time = if self.is_mirrored(lap) { duration - position } else { position };
        let whole = Place { leg: 0, share: if duration > 0.0 { time / duration } else { 1.0 }, duration };
        let mut place = self.route().map_or(whole, |route| route.locate(whole));
        let turned = self.loop_type == LoopType::PingPong && lap % 2 == 1 && place.duration > 0.0;
        if turned {
            place.share = 1.0 - place.share;
        }
        Phase { place, turned }
    }

    /// The ease at `place`, or the host's function that gives it.
    #[inline(always)]
    pub(super) fn ease_at(&self, place: Place) -> Result<f32, &H::Ease> {
        if place.duration <= 0.0 {
            return Ok(1.0);
        }
        match (self.route().and_then(Route::own_ease), self.custom_ease()) {
            (None, Some(CustomEase::Host(ease))) => Err(ease),
            (None, Some(CustomEase::Curve(curve))) => Ok(curve.at(place.share)),
            (own, _) => Ok(own.unwrap_or(self.easing()).at(place.share, place.duration)),
        }
    }

    /// The whole changes added by Incremental loops, the tween's own and its sequence's.
    fn shift(&self, sequence_laps: u64) -> u64 {
        match self.loop_type {
            LoopType::Incremental => self.lap().saturating_add(sequence_laps.saturating_mul(self.span.loops)),
            _ => sequence_laps,
        }
    }

    #[inline(always)]
    fn value_at(&mut self, leg: usize, shift: u64, eased: f32) -> Raw {
        let (value_type, start, end) = (self.value_type, self.start, self.end);
        let value = match self.route() {
            None => value_type.interpolate(start, end, shift, eased),
            Some(Route::Follower(follower)) => value_type.trim(self.follower_value(follower)),
            Some(_) => value_type
                .trim(self.route_mut().map_or(end, |route| route.value(start, end, leg, shift, eased))),
        };
        if self.has(Options::SNAP) { value_type.snap(value) } else { value }
    }
}

impl<H: Host> State<H> {
    /// Makes the value at `phase` the engine's own copy, and returns the write that passes it on.
    #[inline(always)]
    pub(super) fn sample(&mut self, slot: Slot, phase: Phase, ease: f32, sequence_laps: u64) -> Write {
        let record = self.edit(slot);
        let value = record.value_at(phase.place.leg, record.shift(sequence_laps), phase.eased(ease));
        self.hold(slot, value)
    }

    #[inline(always)]
    fn hold(&mut self, slot: Slot, value: Raw) -> Write {
        let (record, row) = (&self.records[slot], self.row(slot));
        let value_type = record.value_type;
        let mut write = Write { value, value_type, blend: Blend::Set, axes: record.axes };
        if !write.needs_current() && !record.has(Options::ADDITIVE) {
            self.rows.set_value(row, value_type, value);
            return write;
        }
        let old = self.rows.value(row, value_type);
        write.value = write.onto(old);
        self.rows.set_value(row, value_type, write.value);
        if record.has(Options::ADDITIVE) {
            write.blend = match value_type {
                ValueType::Quat => record.route().map_or(Blend::RotateLocal, Route::rotation_blend),
                _ => Blend::Add,
            };
            write.value = value_type.difference(write.value, old, write.blend);
        }
        write
    }
}

impl<H: Host> Session<'_, H> {
    #[inline(always)]
    pub(super) fn evaluate_ease(&mut self, slot: Slot, place: Place) -> f32 {
        let record = &self.records[slot];
        let (function, easing) = match record.ease_at(place) {
            Ok(eased) => return eased,
            Err(_) if record.is(Status::REMOVED) => return place.share,
            Err(function) => (function.clone(), record.easing()),
        };
        let eased =
            self.outside(|host| host.ease(&function, place.share * place.duration, place.duration, easing));
        if eased.is_finite() {
            return eased;
        }
        self.log(slot, c"a custom ease returned NaN or infinity, so Linear was used");
        place.share
    }

    /// The write for a tweener's stored time, if it has a value.
    #[inline]
    pub(super) fn evaluate(&mut self, slot: Slot, sequence_laps: u64) -> Option<Write> {
        let record = self.edit(slot);
        let phase = (record.value_type != ValueType::None).then(|| record.phase())?;
        let ease = self.evaluate_ease(slot, phase.place);
        Some(self.sample(slot, phase, ease, sequence_laps))
    }

    /// Writes the start value, as From does.
    pub(super) fn show_start(&mut self, slot: Slot) {
        let record = self.edit(slot);
        if record.value_type != ValueType::None {
            let value = record.value_at(0, 0, 0.0);
            let write = self.hold(slot, value);
            self.write_target(slot, &write);
        }
    }
}
