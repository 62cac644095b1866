//! Where a tweener that keeps DOTween's oddities fixes its ends differently.

use super::{Options, Record, Status};
use crate::clock::LoopType;
use crate::shape::{Rotation, Route, Rules, to_euler};
use crate::value::{Raw, ValueType};

impl Record {
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        if self.has(Options::DOTWEEN) { Rules::DOTween } else { Rules::Own }
    }

    fn dotween_rotation(&mut self) -> Option<&mut Rotation> {
        let applies = self.has(Options::DOTWEEN);
        if let Route::Rotation(rotation) = self.route_mut().filter(|_| applies)? {
            Some(rotation)
        } else {
            None
        }
    }

    /// Whether a From that swaps the ends adds the current value to the given one.
    pub(super) fn swap_is_relative(&mut self, asked: bool) -> bool {
        self.dotween_rotation().map_or(asked, |rotation| rotation.dotween_from_is_relative())
    }

    pub(super) fn adjust_start_of_from(&mut self) {
        let (start, end) = (self.start.vec3(), self.end.vec3());
        if let Some(rotation) = self.dotween_rotation() {
            self.start = Raw::from_vec3(rotation.dotween_from_start(start, end));
        }
    }

    /// Takes a From's value as the rotation to turn from, if that is the rule, and says whether it was.
    pub(super) fn turn_from(&mut self, value: Raw, relative: bool) -> bool {
        let end = self.end.vec3();
        let ends = self
            .dotween_rotation()
            .and_then(|rotation| rotation.dotween_from_value(value.vec3(), end, relative));
        if let Some((start, end)) = ends {
            (self.start, self.end) = (Raw::from_vec3(start), Raw::from_vec3(end));
        }
        ends.is_some()
    }

    /// What comes just before a shape is connected to its ends.
    pub(super) fn adjust_shape(&mut self) {
        let (axes, is_prepared, is_additive) =
            (self.axes, self.is(Status::PREPARED), self.has(Options::ADDITIVE));
        match self.route_mut() {
            // A locked axis is not left alone, but held at its start.
            Some(Route::Path(track)) if is_prepared => {
                track.confine(axes);
                self.axes = self.value_type.axes();
            }
            Some(Route::Rotation(_)) if is_additive => self.options.remove(Options::RELATIVE),
            _ => {}
        }
    }

    /// A punch or a shake takes its own ease when it is prepared, so one that is set later counts.
    pub fn note_new_ease(&mut self) {
        if self.has(Options::DOTWEEN)
            && self.is(Status::PREPARED)
            && let Some(Route::Legs(legs)) = self.route_mut()
        {
            legs.takes_tween_ease = true;
        }
    }

    /// The length that a speed applies to, where that is not the length of the change.
    pub(super) fn dotween_length(&self) -> Option<f32> {
        match self.value_type {
            _ if !self.has(Options::DOTWEEN) => None,
            ValueType::Color => Some(1.0),
            ValueType::Quat => Some(to_euler(self.end.quat()).length()),
            _ => None,
        }
    }

    /// Whether a turn between two quaternions stops at its ends when the ease overshoots.
    #[inline(always)]
    pub fn clamps_slerp(&self) -> bool {
        self.value_type == ValueType::Quat
            && self.has(Options::DOTWEEN)
            && self.loop_type != LoopType::Incremental
    }
}
