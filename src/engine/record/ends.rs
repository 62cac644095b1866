//! Fixing a tweener's start, end and duration.

use super::{Options, Record, Status};
use crate::shape::{Route, Rules};
use crate::value::{Axes, Raw};

impl Record {
    /// A value of the target, in the terms of the start and the end.
    #[inline]
    pub fn observe(&mut self, current: Raw) -> Raw {
        let rules = self.rules();
        self.route_mut().map_or(current, |route| route.observe(current, rules))
    }

    /// From: the end becomes the start, and the `current` value the end.
    pub fn swap_ends(&mut self, current: Raw, relative: bool) {
        let current = self.observe(current);
        let relative = self.swap_is_relative(relative);
        self.start = if relative { self.end_type().add(current, self.end) } else { self.end };
        self.end = current;
        self.mark_from();
    }

    /// From with a value. If `relative`, both ends are offsets from `current`, which must then be given.
    pub fn start_from(&mut self, value: Raw, current: Option<Raw>, relative: bool) {
        let (current, end_type) = (current.map(|current| self.observe(current)), self.end_type());
        if !self.turn_from(value, relative) {
            self.start = value;
            if let Some(current) = current.filter(|_| relative) {
                (self.start, self.end) = (end_type.add(current, value), end_type.add(current, self.end));
            }
        }
        self.mark_from();
    }

    fn mark_from(&mut self) {
        self.adjust_start_of_from();
        self.options = (self.options | Options::FROM | Options::HAS_START) - Options::RELATIVE;
        self.status.remove(Status::SWAP_PENDING);
    }

    /// Brings a shape up to date with the ends.
    #[inline]
    pub fn connect(&mut self) {
        let rules = self.rules();
        if rules == Rules::DOTween {
            self.adjust_shape();
        }
        let (start, end, relative) = (self.start, self.end, self.has(Options::RELATIVE));
        if let Some(route) = self.route_mut() {
            route.connect(start, end, relative, rules);
        }
        if self.is_follower() {
            self.connect_follower();
        }
    }

    /// Replaces the end, which is then not relative.
    #[inline]
    pub fn take_end(&mut self, end: Raw) {
        self.end = end;
        self.options.remove(Options::RELATIVE);
        self.status |= Status::END_MOVED;
        if self.is(Status::PREPARED) && self.content.is_some() {
            self.connect();
        }
    }

    /// Turns a speed-based tween's duration from a speed into seconds.
    pub fn apply_speed(&mut self) {
        if !self.has(Options::SPEED_BASED) {
            return;
        }
        let length = match self.route() {
            Some(route) => route.length(self.value_type, self.start, self.end, self.axes),
            None => {
                let axes = if self.has(Options::RECT) { Axes::Z | Axes::W } else { self.axes };
                self.dotween_length().or(Some(self.value_type.distance(self.start, self.end, axes)))
            }
        };
        if let Some(length) = length {
            self.span.duration =
                if length > 0.0 { (length / self.span.duration.abs()).min(f32::MAX) } else { 0.0 };
        }
    }

    /// Whether preparing it has to read the target.
    #[inline]
    pub fn needs_current(&self) -> bool {
        !self.has(Options::HAS_START)
            || self.is(Status::SWAP_PENDING)
            || self.route().is_some_and(Route::needs_anchor)
    }

    /// Fixes the ends, given the target's value if that was needed.
    #[inline(always)]
    pub fn prepare(&mut self, current: Option<Raw>) {
        self.status |= Status::PREPARED;
        match current {
            Some(current) if self.is(Status::SWAP_PENDING) => {
                self.swap_ends(current, self.has(Options::RELATIVE))
            }
            Some(current) if self.has(Options::HAS_START) => drop(self.observe(current)),
            Some(current) => self.start = self.observe(current),
            None => {}
        }
        // These shapes make use of the flag themselves.
        let adds_start = !matches!(self.route(), Some(Route::Rotation(_) | Route::Legs(_) | Route::Path(_)));
        if self.has(Options::RELATIVE) && adds_start {
            // The order matters only to quaternions, which DOTween turns about the world's axes.
            let (first, second) =
                if self.has(Options::DOTWEEN) { (self.end, self.start) } else { (self.start, self.end) };
            self.end = self.end_type().add(first, second);
        }
        if self.content.is_some() {
            self.connect();
        }
        if self.has(Options::SPEED_BASED) {
            self.apply_speed();
        }
    }
}
