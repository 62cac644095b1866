//! The tweeners that can be sent back to a new start with no word to the host.
//!
//! Games chase a target by giving a tween a new end on every frame. A host for which calls are costly
//! can save those changes up, for as long as nothing could tell that it has.

use super::{Curves, Event, Options, Record, Status};
use crate::clock::Clock;

/// What such a tweener may have. A new option or status is left out until it is known to do no harm.
const HARMLESS_OPTIONS: Options = Options::AUTO_KILL
    .union(Options::RELATIVE)
    .union(Options::FROM)
    .union(Options::HAS_START)
    .union(Options::SPEED_BASED)
    .union(Options::INDEPENDENT)
    .union(Options::STRICT_KILL)
    .union(Options::COALESCE_STEPS)
    .union(Options::DELAY_ONCE)
    .union(Options::DOTWEEN);
const UNDER_WAY: Status = Status::PREPARED.union(Status::STARTED).union(Status::LOCKED);
const HARMLESS_STATUS: Status = Status::ARMED
    .union(Status::VIEWED)
    .union(Status::VIEW_CURRENT)
    .union(Status::UPDATED_ALONE)
    .union(Status::END_MOVED);

impl Record {
    /// Whether it is a top-level tweener that is playing floats along a line, facing forward.
    #[inline(always)]
    pub fn is_on_plain_line(&self) -> bool {
        self.status - HARMLESS_STATUS == UNDER_WAY
            && HARMLESS_OPTIONS.contains(self.options)
            && self.content.is_none()
            && self.value_type.is_vector()
    }

    /// Whether a rewind or a restart would only write its start value. `reversed` says that the engine's
    /// time scale is negative.
    #[inline(always)]
    pub fn rewinds_quietly(&self, reversed: bool, curves: &Curves) -> bool {
        self.is_on_plain_line()
            && self.delay == 0.0
            && !self.runs_backward(reversed)
            && !self.listens_to(Event::Rewind)
            && self.ease_at(self.phase(Clock::START).place, curves) == Some(0.0)
    }
}
