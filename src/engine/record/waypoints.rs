//! How far along its path a tweener is, and which waypoints it has passed.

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
    pub fn waypoints_passed(&self, old: Clock, old_progress: f32) -> impl Iterator<Item = usize> + use<> {
        let stretches = self.covered(old, old_progress).map(|(from, to)| {
            let mut passed = self.track().map_or(0..0, |track| track.waypoints_between(from, to));
            std::iter::from_fn(move || if to < from { passed.next_back() } else { passed.next() })
        });
        stretches.into_iter().flatten()
    }
}
