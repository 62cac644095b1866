//! Questions about a tweener's path, and going to its waypoints.

use crate::easing::Ease;
use crate::engine::host::{Host, Session, State};
use crate::engine::motion::PlaceOptions;
use crate::engine::record::{Status, Tween};
use crate::error::{Error, Result, ensure, finite};
use crate::shape::path::Track;

const NOT_A_PATH: Error = Error::unsupported("tween", "is not on a path");

impl<H: Host> State<H> {
    fn find_track(&self, tween: Tween) -> Result<&Track> {
        let record = &self.world.records[self.world.find(tween)?];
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
        let (track, world) = (self.find_track(tween)?, &self.world);
        let record = &world.records[tween.slot()];
        let progress = record.progress_at(world.time_of(tween.slot()).0, &world.curves);
        Ok(track.heading(progress, finite("look_ahead", look_ahead)?, record.rules()).to_array())
    }
}

impl<H: Host> Session<'_, H> {
    /// Goes to a waypoint in the first loop; an index past the last means the last. The ease
    /// becomes Linear, as no other is sure to reach the waypoint at exactly one time.
    pub fn goto_waypoint(&mut self, tween: Tween, waypoint: usize, play: bool) -> Result<()> {
        let slot = self.world.find_top_level(tween)?;
        self.world.records[slot].track().ok_or(NOT_A_PATH)?;
        self.set_ease(tween, Ease::Linear)?;
        self.prepare(slot);
        if let Some(track) = self.find_track(tween).ok().filter(|_| self.takes_commands(slot)) {
            let (record, share) = (&self.world.records[slot], track.waypoint_share(waypoint));
            let share = if record.lap(0).is_mirrored() { 1.0 - share } else { share };
            self.goto(slot, share * record.span.duration, play, PlaceOptions::SEEK);
        }
        Ok(())
    }
}
