//! Tweeners on paths: waypoint callbacks and queries.

use super::host::{Event, Host};
use super::place::Manner;
use super::record::{Record, Slot, Status};
use super::session::Session;
use super::state::{State, Tween};
use crate::clock::Clock;
use crate::easing::Ease;
use crate::error::{Error, Result, ensure, finite};
use crate::shape::Route;
use crate::shape::path::Track;
use crate::timeline::Mode;

const NOT_A_PATH: Error = Error::unsupported("tween", "is not on a path");

impl<H: Host> Record<H> {
    pub(super) fn track(&self) -> Option<&Track> {
        if let Route::Path(track) = self.route()? { Some(track) } else { None }
    }

    pub(super) fn progress(&self) -> f32 {
        self.track().map_or(0.0, |track| track.progress)
    }

    /// The stretches of the path covered since `old`, as shares of its length. Whole laps between
    /// are left out. A stretch begins beyond the path if its first waypoint counts as reached.
    fn covered(&self, old: Clock, old_progress: f32) -> [(f32, f32); 2] {
        let (old_lap, lap, progress) = (self.span.lap(old), self.lap(), self.progress());
        let beyond = |far_end: bool| if far_end { 2.0 } else { -1.0 };
        let sets_out = old.is_at_start() && !self.clock.is_at_start();
        let from = if sets_out { beyond(self.is_mirrored(0)) } else { old_progress };
        if lap == old_lap {
            return [(from, progress), (0.0, 0.0)];
        }
        let leaves_at_far_end = (lap > old_lap) != self.is_mirrored(old_lap);
        let enters_at_far_end = (lap < old_lap) != self.is_mirrored(lap);
        let entry = if self.loop_type.alternates() {
            f32::from(enters_at_far_end)
        } else {
            beyond(enters_at_far_end)
        };
        [(from, f32::from(leaves_at_far_end)), (entry, progress)]
    }

    /// The waypoints reached since `old`, in order.
    pub(super) fn waypoints_passed(
        &self,
        old: Clock,
        old_progress: f32,
    ) -> impl Iterator<Item = usize> + use<H> {
        let stretches = self.covered(old, old_progress).map(|(from, to)| {
            let mut passed = self.track().map_or(0..0, |track| track.waypoints_between(from, to));
            std::iter::from_fn(move || if to < from { passed.next_back() } else { passed.next() })
        });
        stretches.into_iter().flatten()
    }
}

impl<H: Host> State<H> {
    fn find_track(&self, tween: Tween) -> Result<&Track> {
        let record = &self.records[self.find(tween)?];
        let track = record.track().ok_or(NOT_A_PATH)?;
        let unknown = Error::unsupported("tween", "is not prepared, so the start of its path is unknown");
        ensure(record.is(Status::PREPARED), unknown).map(|()| track)
    }

    pub fn path_length(&self, tween: Tween) -> Result<f32> {
        self.find_track(tween).map(Track::length)
    }

    pub fn path_waypoint_count(&self, tween: Tween) -> Result<usize> {
        self.find_track(tween).map(Track::waypoint_count)
    }

    pub fn path_point(&self, tween: Tween, share: f32) -> Result<[f32; 3]> {
        Ok(self.find_track(tween)?.point(finite("share", share)?).to_array())
    }

    pub fn path_heading(&self, tween: Tween, look_ahead: f32) -> Result<[f32; 3]> {
        Ok(self.find_track(tween)?.heading(finite("look_ahead", look_ahead)?).to_array())
    }
}

impl<H: Host> Session<'_, H> {
    /// Writes the value, then announces the waypoints passed on the way to it.
    pub(super) fn show_on_path(&mut self, slot: Slot, old: Clock, manner: Manner) {
        let old_progress = self.records[slot].progress();
        let Some(write) = self.evaluate(slot, manner.sequence_laps) else { return };
        // Fixed before the write, as the number of steps is.
        let passed = self.records[slot].waypoints_passed(old, old_progress);
        self.write_target(slot, &write);
        // A looping sequence seeks to put its children back, which is no journey.
        if self.records[slot].is_child() && manner.mode == Mode::Seek {
            return;
        }
        for waypoint in passed {
            self.emit(slot, Event::Waypoint, waypoint as u64);
        }
    }

    /// Goes to a waypoint in the first loop; an index past the last means the last. The ease
    /// becomes Linear, as no other is sure to reach the waypoint at exactly one time.
    pub fn goto_waypoint(&mut self, tween: Tween, waypoint: usize, play: bool) -> Result<()> {
        let slot = self.find_top_level(tween)?;
        self.records[slot].track().ok_or(NOT_A_PATH)?;
        self.set_ease(tween, Ease::Linear)?;
        self.prepare(slot);
        if let Some(track) = self.find_track(tween).ok().filter(|_| self.takes_commands(slot)) {
            let (record, share) = (&self.records[slot], track.waypoint_share(waypoint));
            let share = if record.is_mirrored(0) { 1.0 - share } else { share };
            self.goto(slot, share * record.span.duration, play, Manner::SEEK);
        }
        Ok(())
    }
}
