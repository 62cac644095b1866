//! Showing a tweener's stored time: asking its ease, and writing its value.

use super::PlaceOptions;
use crate::clock::Clock;
use crate::engine::host::{Host, Session};
use crate::engine::record::{Event, Options, Slot, Status};
use crate::shape::Place;
use crate::timeline::Mode;
use crate::value::{Raw, Write};

impl<H: Host> Session<'_, H> {
    #[inline(always)]
    pub(super) fn evaluate_ease(&mut self, slot: Slot, place: Place) -> f32 {
        match self.world.records[slot].ease_at(place, &self.world.curves) {
            Some(eased) => eased,
            None => self.ask_ease(slot, place),
        }
    }

    fn ask_ease(&mut self, slot: Slot, place: Place) -> f32 {
        let record = &self.world.records[slot];
        let function = self.hooks.rare(slot).and_then(|rare| Some(rare.ease.as_ref()?.hook.clone()));
        let Some(function) = function.filter(|_| !record.is(Status::REMOVED)) else { return place.share };
        let easing = record.easing();
        let eased =
            self.outside(|host| host.ease(&function, place.share * place.duration, place.duration, easing));
        if eased.is_finite() {
            return eased;
        }
        self.log(slot, c"a custom ease returned NaN or infinity, so Linear was used");
        place.share
    }

    /// The write for a tweener's stored time, if it has a value.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, slot: Slot, sequence_laps: u64) -> Option<Write> {
        if self.world.records[slot].is(Status::END_BOUND) {
            self.reread_bound_end(slot);
        }
        let record = self.world.edit(slot);
        if !record.writes() {
            return None;
        }
        let mut phase = record.phase(record.clock);
        let ease = self.evaluate_ease(slot, phase.place);
        let record = self.world.edit(slot);
        // The host's ease may have moved the tween.
        phase.clock = record.clock;
        record.set_progress(phase.eased(ease));
        Some(self.world.sample(slot, phase, ease, sequence_laps))
    }

    /// Writes the value for the stored time. Kept apart, so that its stack is given back before the callbacks.
    #[inline(never)]
    pub(super) fn show(&mut self, slot: Slot, sequence_laps: u64) {
        if let Some(write) = self.evaluate(slot, sequence_laps) {
            self.write_target(slot, &write);
        }
    }

    /// Writes the start value, as From does.
    pub(in crate::engine) fn show_start(&mut self, slot: Slot) {
        let record = self.world.edit(slot);
        if record.writes() {
            let value = record.value_at(record.clock, 0, 0, 0.0);
            self.show_value(slot, value);
        }
    }

    pub(in crate::engine) fn show_value(&mut self, slot: Slot, value: Raw) {
        self.world.enlist(slot);
        let write = self.world.hold(slot, value);
        self.write_target(slot, &write);
    }

    /// Writes the value, then announces the waypoints passed on the way to it.
    #[inline(never)]
    pub(super) fn show_on_path(&mut self, slot: Slot, old: Clock, ended_a_loop: bool, options: PlaceOptions) {
        let old_progress = self.world.records[slot].progress();
        let Some(write) = self.evaluate(slot, options.sequence_laps) else { return };
        let backward = self.runs_backward(slot);
        let record = self.world.edit(slot);
        // Fixed before the write, as the number of steps is.
        let passed = if record.has(Options::DOTWEEN) {
            record.dotween_waypoints(old, backward, ended_a_loop)
        } else if record.is_child() && options.mode == Mode::Seek {
            // A looping sequence puts its children back by seeking, and they have not travelled the path for that.
            Default::default()
        } else {
            record.waypoints_passed(old, old_progress)
        };
        self.write_target(slot, &write);
        for waypoint in passed {
            self.emit(slot, Event::Waypoint, waypoint as u64);
        }
    }
}
