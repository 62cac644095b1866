//! Playing a tween that is on exact time.

use super::{Options, Record, Status};
use crate::clock::{Clock, exact};

impl Record {
    #[inline(never)]
    pub(super) fn wait_exactly(&mut self, step: f32) -> Option<f32> {
        let step = step.min(f32::MAX);
        let left = exact::time_past(self.delay.into(), self.waited, self.clock.residue, step);
        if left.is_none() {
            (self.waited, self.clock.residue) = exact::take(self.waited, self.clock.residue, step, false);
        }
        left
    }

    /// A sequence that all but reaches the start or the end of an item is put there, and owes the difference.
    #[inline(never)]
    pub(super) fn advance_exactly(&self, step: f32, backward: bool) -> Clock {
        let mut clock = self.span.advance_exactly(self.clock, step, backward);
        let runs_straight = self.is(Status::SEQUENCE)
            && !backward
            && self.is_linear()
            && !self.lap(self.span.lap(clock)).is_mirrored()
            && self.sequence().timeline.is_sealed();
        while runs_straight
            && let Some(boundary) = self.sequence().timeline.next_boundary(clock.position)
            && boundary < self.span.duration
            && exact::reaches(boundary, clock, step)
        {
            (clock.residue, clock.position) = (clock.residue - (boundary - clock.position), boundary);
        }
        clock
    }

    /// Whether it is on exact time and no step has moved it, so that it can be given a head start.
    pub fn is_about_to_set_out(&self) -> bool {
        let has_waited = self.is(Status::WAITING) && self.waited > 0.0;
        self.has(Options::EXACT_TIME) && self.clock.is_at_start() && !has_waited
    }
}
