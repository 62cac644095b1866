//! How far along its path a tweener is, and which waypoints it has passed.

use std::ops::Range;

use super::{Curves, Record};
use crate::clock::Clock;
use crate::shape::Route;
use crate::shape::path::Track;

impl Record {
    #[inline]
    pub fn track(&self) -> Option<&Track> {
        if let Route::Path(track) = self.route()? { Some(track) } else { None }
    }

    /// The share of the path's length at which it was last placed.
    pub fn progress(&self) -> f32 {
        self.track().map_or(0.0, |track| track.progress)
    }

    #[inline(always)]
    pub fn set_progress(&mut self, eased: f32) {
        if let Some(Route::Path(track)) = self.route_mut() {
            track.progress = eased.clamp(0.0, 1.0);
        }
    }

    /// Its progress once the kernel has moved it to `clock`.
    pub fn progress_at(&self, clock: Clock, curves: &Curves) -> f32 {
        let phase = self.phase(clock);
        match self.ease_at(phase.place, curves) {
            Some(ease) if clock != self.clock => phase.eased(ease).clamp(0.0, 1.0),
            _ => self.progress(),
        }
    }

    /// The stretches of the path covered since `old`, as shares of its length. Whole laps between
    /// are left out. A stretch begins beyond the path if its first waypoint counts as reached.
    fn covered(&self, old: Clock, old_progress: f32) -> [(f32, f32); 2] {
        let (old_lap, lap, progress) = (self.span.lap(old), self.lap_index(), self.progress());
        let beyond = |far_end: bool| if far_end { 2.0 } else { -1.0 };
        let sets_out = old.is_at_start() && !self.clock.is_at_start();
        let from = if sets_out { beyond(self.lap(0).is_mirrored()) } else { old_progress };
        if lap == old_lap {
            return [(from, progress), (0.0, 0.0)];
        }
        let leaves_at_far_end = (lap > old_lap) != self.lap(old_lap).is_mirrored();
        let enters_at_far_end = (lap < old_lap) != self.lap(lap).is_mirrored();
        let entry = if self.loop_type.alternates() {
            f32::from(enters_at_far_end)
        } else {
            beyond(enters_at_far_end)
        };
        [(from, f32::from(leaves_at_far_end)), (entry, progress)]
    }

    /// The waypoints reached since `old`, in order.
    pub fn waypoints_passed(&self, old: Clock, old_progress: f32) -> Waypoints {
        let [first, second] = self.covered(old, old_progress).map(|(from, to)| {
            (self.track().map_or(0..0, |track| track.waypoints_between(from, to)), to < from)
        });
        Waypoints([first, second, (0..0, false)])
    }

    /// The waypoints that DOTween announces. It goes by the way that the tween faces, not the way it has moved:
    /// first those skipped in that direction, then the end of a loop just finished, then the one now behind it.
    pub fn dotween_waypoints(&mut self, old: Clock, backward: bool, ended_a_loop: bool) -> Waypoints {
        let heads_back = |lap| backward != self.lap(lap).is_mirrored();
        let (looks_back, left_at_start) = (heads_back(self.lap_index()), heads_back(self.span.lap(old)));
        let (skips_back, is_complete) = (heads_back(self.clock.completed), self.is_complete());
        let Some(Route::Path(track)) = self.route_mut() else { return Waypoints::default() };

        let current = match looks_back {
            true => track.waypoints_between(2.0, track.progress).start,
            false => track.waypoints_between(-1.0, track.progress).end - 1,
        };
        let last = track.announced.replace(current);
        if last == Some(current) {
            return Waypoints::default();
        }
        let skipped = match skips_back {
            true => current + 1..last.unwrap_or(0),
            false => last.map_or(0, |last| last + 1)..current,
        };
        let end = if left_at_start { 0 } else { track.waypoint_count() - 1 };
        let ends = usize::from(ended_a_loop && !is_complete && end != current);
        Waypoints([(skipped, skips_back), (end..end + ends, false), (current..current + 1, false)])
    }
}

/// Runs of waypoints to announce, each with whether it counts down.
#[derive(Default)]
pub(crate) struct Waypoints([(Range<usize>, bool); 3]);

impl Iterator for Waypoints {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.0
            .iter_mut()
            .find_map(|(run, counts_down)| if *counts_down { run.next_back() } else { run.next() })
    }
}
