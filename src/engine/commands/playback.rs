//! The playback calls.

use crate::clock::{Clock, LoopType};
use crate::engine::host::{Host, Session};
use crate::engine::motion::PlaceOptions;
use crate::engine::record::{Event, Options, Slot, Status, Tween};
use crate::error::{Result, finite, non_negative};

/// A playback call, for one tween or a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Plays, unless it is at the end that it faces.
    Play,
    /// Stops playing.
    Pause,
    /// Pause if playing, otherwise Play.
    TogglePause,
    /// Turns it round.
    Flip,
    /// Faces forward and plays.
    PlayForward,
    /// Faces backward and plays.
    PlayBackwards,
    /// Faces forward, rewinds and plays. Made from a [`Restart`](crate::Restart).
    #[non_exhaustive]
    Restart {
        /// Whether the delay counts as waited.
        skip_delay: bool,
        /// A new delay for a tweener, even a locked one.
        new_delay: Option<f32>,
    },
    /// Stops playing and goes to the start. Made from a [`Rewind`](crate::Rewind).
    #[non_exhaustive]
    Rewind {
        /// Whether the delay counts as waited.
        skip_delay: bool,
    },
    /// Plays back to the start from where it is in its loop.
    SmoothRewind,
    /// Jumps to a time. Never kills. Made from a [`Goto`](crate::Goto).
    #[non_exhaustive]
    Goto {
        /// Seconds from the start, loops included.
        time: f32,
        /// Whether it plays on from there.
        play: bool,
        /// Whether start, step and inserted callbacks on the way fire.
        callbacks: bool,
    },
    /// Jumps to the end, unless it is endless, and kills it if auto-kill is on. Made from a [`Complete`](crate::Complete).
    #[non_exhaustive]
    Complete {
        /// Whether start, step and inserted callbacks on the way fire.
        callbacks: bool,
    },
    /// Kills it. Made from a [`Kill`](crate::Kill).
    #[non_exhaustive]
    Kill {
        /// Whether it is completed first.
        complete: bool,
    },
    /// Reads the start value now instead of when it first moves.
    Prepare,
    /// Makes the current loop the last one.
    FinishLoop,
}

impl Command {
    pub(super) fn checked(self) -> Result<Self> {
        match self {
            Self::Goto { time, .. } => finite("time", time).map(|_| self),
            Self::Restart { new_delay: Some(delay), .. } => non_negative("delay", delay).map(|_| self),
            _ => Ok(self),
        }
    }
}

impl<H: Host> Session<'_, H> {
    #[inline(always)]
    pub fn command(&mut self, tween: Tween, command: Command) -> Result<()> {
        let slot = self.world.find_top_level(tween)?;
        self.obey(slot, command.checked()?);
        Ok(())
    }

    /// Returns whether the command had anything to do.
    pub(super) fn obey(&mut self, slot: Slot, command: Command) -> bool {
        match command {
            Command::Play => return self.play(slot),
            Command::Pause => return self.pause(slot),
            Command::TogglePause => return self.pause(slot) || self.play(slot),
            Command::Flip => self.world.edit(slot).status.toggle(Status::BACKWARD),
            Command::PlayForward => return self.play_facing(slot, false),
            Command::PlayBackwards => return self.play_facing(slot, true),
            Command::Restart { skip_delay, new_delay } => self.restart(slot, skip_delay, new_delay),
            Command::Rewind { skip_delay } => return self.rewind(slot, skip_delay),
            Command::SmoothRewind => return self.smooth_rewind(slot),
            Command::Goto { time, play, callbacks } => {
                self.goto(slot, time, play, PlaceOptions::with_callbacks(callbacks))
            }
            Command::Complete { callbacks } => {
                return self.complete(slot, PlaceOptions::with_callbacks(callbacks));
            }
            Command::Kill { complete } => {
                if complete {
                    self.complete(slot, PlaceOptions::SEEK);
                }
                self.kill(slot);
            }
            Command::Prepare => return !self.world.records[slot].is(Status::PREPARED) && self.prepare(slot),
            Command::FinishLoop => {
                let record = self.world.edit(slot);
                let loops = record.span.loops.min(record.clock.completed.saturating_add(1));
                return std::mem::replace(&mut record.span.loops, loops) != loops;
            }
        }
        true
    }

    pub(in crate::engine) fn play(&mut self, slot: Slot) -> bool {
        let backward = self.runs_backward(slot);
        let record = self.world.edit(slot);
        let starts = !record.is_playing() && !record.is_at_end(backward);
        if starts {
            self.world.set_playing(slot, true);
            self.offer_leftover(slot);
            self.announce_resumed(slot);
        }
        starts
    }

    fn announce_resumed(&mut self, slot: Slot) {
        let record = &self.world.records[slot];
        if record.is(Status::STARTED) && !record.is(Status::WAITING) {
            self.emit(slot, Event::Play, 0);
        }
    }

    fn pause(&mut self, slot: Slot) -> bool {
        let stops = self.world.records[slot].is_playing();
        if stops {
            self.world.set_playing(slot, false);
            if self.world.records[slot].is_about_to_set_out() {
                self.world.edit(slot).clock.residue = 0.0;
            }
            self.emit(slot, Event::Pause, 0);
        }
        stops
    }

    fn play_facing(&mut self, slot: Slot, backward: bool) -> bool {
        let record = self.world.edit(slot);
        let turns = record.is(Status::BACKWARD) != backward;
        record.status.set(Status::BACKWARD, backward);
        if self.world.records[slot].is_at_end(self.runs_backward(slot)) {
            self.world.set_playing(slot, false);
            return false;
        }
        self.play(slot) || turns
    }

    pub(super) fn goto(&mut self, slot: Slot, time: f32, play: bool, options: PlaceOptions) {
        let was_playing = self.world.records[slot].is_playing();
        self.prepare(slot);
        self.world.set_playing(slot, play);
        let record = self.world.edit(slot);
        record.skip_delay();
        let clock = record.span.seek(time);
        let finished = self.place(slot, clock, options);
        if was_playing && !play && !finished && !self.world.records[slot].is_child() {
            self.emit(slot, Event::Pause, 0);
        }
    }

    fn complete(&mut self, slot: Slot, options: PlaceOptions) -> bool {
        let record = self.world.edit(slot);
        if record.span.is_endless() || record.is_complete() {
            return false;
        }
        self.prepare(slot);
        let end = self.world.records[slot].span.end();
        self.place(slot, end, options);
        self.world.set_playing(slot, false);
        if self.world.records[slot].has(Options::AUTO_KILL) {
            self.kill(slot);
        }
        true
    }

    fn rewind(&mut self, slot: Slot, skip_delay: bool) -> bool {
        let was_playing = self.world.records[slot].is_playing();
        self.world.set_playing(slot, false);
        let record = self.world.edit(slot);
        let waited = record.waited;
        record.clock.residue = 0.0;
        if skip_delay {
            record.skip_delay();
        } else if record.delay > 0.0 {
            record.waited = 0.0;
            record.status |= Status::WAITING;
        }
        if record.is(Status::PREPARED) && record.clock.is_at_start() {
            return record.waited != waited;
        }
        if !self.place(slot, Clock::START, PlaceOptions::SEEK) && was_playing {
            self.emit(slot, Event::Pause, 0);
        }
        true
    }

    fn restart(&mut self, slot: Slot, skip_delay: bool, new_delay: Option<f32>) {
        let record = self.world.edit(slot);
        let was_paused = !record.is_playing();
        record.status.remove(Status::BACKWARD);
        if let Some(delay) = new_delay.filter(|_| !record.is(Status::SEQUENCE)) {
            record.delay = delay;
            record.skip_delay();
        }
        self.rewind(slot, skip_delay);
        self.world.set_playing(slot, true);
        self.offer_leftover(slot);
        if was_paused {
            self.announce_resumed(slot);
        }
    }

    fn smooth_rewind(&mut self, slot: Slot) -> bool {
        let record = self.world.edit(slot);
        record.skip_delay();
        if record.is(Status::PREPARED) && record.clock.is_at_start() {
            self.world.set_playing(slot, false);
            return false;
        }
        if record.loop_type != LoopType::Incremental {
            let duration = record.span.duration;
            let share = if duration > 0.0 { record.clock.position.min(duration) / duration } else { 0.0 };
            let share = if record.lap(record.lap_index()).is_return() { 1.0 - share } else { share };
            self.goto(slot, share * duration, false, PlaceOptions::SEEK);
        }
        if self.takes_commands(slot) {
            self.play_facing(slot, true);
        }
        true
    }

    /// Whether the tween is still alive and outside any sequence.
    pub(super) fn takes_commands(&self, slot: Slot) -> bool {
        !self.world.records[slot].is(Status::DEAD) && !self.world.records[slot].is_child()
    }
}
