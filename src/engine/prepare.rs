//! Preparing a tween: fixing its start, its end and its duration just before it first moves.

use super::host::Host;
use super::record::{Options, Record, Slot, Status};
use super::session::Session;
use crate::shape::Route;
use crate::timeline::Content;
use crate::value::Raw;

impl<H: Host> Record<H> {
    /// A value of the target, in the terms of the start and the end.
    pub(super) fn observe(&mut self, current: Raw) -> Raw {
        self.route_mut().map_or(current, |route| route.observe(current))
    }

    /// From: the end becomes the start, and the `current` value the end.
    pub(super) fn swap_ends(&mut self, current: Raw, relative: bool) {
        let current = self.observe(current);
        self.start = if relative { self.end_type().add(current, self.end) } else { self.end };
        self.end = current;
        self.mark_from();
    }

    pub(super) fn mark_from(&mut self) {
        self.options = (self.options | Options::FROM | Options::HAS_START) - Options::RELATIVE;
        self.status.remove(Status::SWAP_PENDING);
    }

    /// Brings a shape up to date with the ends.
    pub(super) fn connect(&mut self) {
        let (start, end, relative) = (self.start, self.end, self.has(Options::RELATIVE));
        if let Some(route) = self.route_mut() {
            route.connect(start, end, relative);
        }
        if let Some(Route::Follower(follower)) = self.route() {
            self.span.duration = follower.settle_time(self.gap());
            self.clock = self.span.fit(self.clock);
        }
    }

    /// Turns a speed-based tween's duration from a speed into seconds.
    pub(super) fn apply_speed(&mut self) {
        if !self.has(Options::SPEED_BASED) {
            return;
        }
        let length = match self.route() {
            Some(route) => route.length(self.value_type, self.start, self.end, self.axes),
            None => Some(self.value_type.distance(self.start, self.end, self.axes)),
        };
        if let Some(length) = length {
            self.span.duration =
                if length > 0.0 { (length / self.span.duration.abs()).min(f32::MAX) } else { 0.0 };
        }
    }

    fn needs_current(&self) -> bool {
        !self.has(Options::HAS_START)
            || self.is(Status::SWAP_PENDING)
            || self.route().is_some_and(Route::needs_anchor)
    }
}

impl<H: Host> Session<'_, H> {
    /// False if the tween cannot be played: an empty sequence, or one removed meanwhile.
    #[inline(always)]
    pub(super) fn prepare(&mut self, slot: Slot) -> bool {
        let record = &self.records[slot];
        if record.is(Status::PREPARED | Status::REMOVED) {
            return !record.is(Status::REMOVED);
        }
        if record.is(Status::SEQUENCE) { self.prepare_sequence(slot) } else { self.prepare_tweener(slot) }
    }

    /// The value that a start or end is taken from. An additive tween moves its own offset, from zero.
    pub(super) fn current_value(&mut self, slot: Slot) -> Raw {
        let record = &self.records[slot];
        if record.has(Options::ADDITIVE) {
            return record.value_type.zero();
        }
        let value = self.read_target(slot);
        let (row, value_type) = (self.row(slot), self.edit(slot).value_type);
        self.rows.set_value(row, value_type, value);
        value
    }

    #[inline(never)]
    fn prepare_tweener(&mut self, slot: Slot) -> bool {
        let current = self.edit(slot).needs_current().then(|| self.current_value(slot));
        let record = self.edit(slot);
        if record.is(Status::PREPARED | Status::REMOVED) {
            return !record.is(Status::REMOVED);
        }
        record.status |= Status::PREPARED;
        let swaps = record.is(Status::SWAP_PENDING);
        match current {
            Some(current) if swaps => record.swap_ends(current, record.has(Options::RELATIVE)),
            Some(current) if record.has(Options::HAS_START) => drop(record.observe(current)),
            Some(current) => record.start = record.observe(current),
            None => {}
        }
        let end_is_a_value =
            !matches!(record.route(), Some(Route::Rotation(_) | Route::Legs(_) | Route::Path(_)));
        if record.has(Options::RELATIVE) && end_is_a_value {
            record.end = record.end_type().add(record.start, record.end);
        }
        record.connect();
        record.apply_speed();
        if swaps {
            self.show_start(slot);
        }
        !self.records[slot].is(Status::REMOVED)
    }

    #[inline(never)]
    fn prepare_sequence(&mut self, slot: Slot) -> bool {
        let record = self.edit(slot);
        let count = record.sequence().timeline.items().len();
        if count == 0 && record.events == 0 {
            return false;
        }
        record.status |= Status::PREPARED;
        record.seal_timeline();
        let (relative, inverted) = (record.has(Options::RELATIVE), record.has(Options::INVERTED));
        for index in 0..if relative { count } else { 0 } {
            if let Content::Child(child) = self.records[slot].sequence().timeline.items()[index].content {
                let child = self.edit(child as Slot);
                if !child.has(Options::FROM) {
                    child.options |= Options::RELATIVE;
                }
            }
        }
        if inverted {
            self.wind_to_end(slot);
        }
        !self.records[slot].is(Status::REMOVED)
    }
}
