//! Changing a tweener's start and end: From, and ChangeStartValue and its kin.

use crate::clock::Clock;
use crate::engine::host::{Host, Session};
use crate::engine::motion::PlaceOptions;
use crate::engine::record::{Options, Slot, Status, Tween};
use crate::error::{Error, Result, ensure, non_negative};
use crate::shape::Route;
use crate::value::Raw;

/// What [`Session::change_ends`] replaces.
#[derive(Clone, Copy)]
pub(crate) struct NewEnds {
    pub start: Option<Raw>,
    pub end: Option<Raw>,
    pub duration: Option<f32>,
    /// Whether a prepared tween takes its start from the target again.
    pub reread_start: bool,
}

impl<H: Host> Session<'_, H> {
    fn find_for_from(&self, tween: Tween) -> Result<Slot> {
        let slot = self.world.find(tween)?;
        let record = &self.world.records[slot];
        record.ensure_unlocked()?;
        record.check_combination(record.options | Options::FROM, record.span, record.route()).map(|()| slot)
    }

    /// Swaps the ends, now or when the tween is prepared.
    pub fn swap_ends(&mut self, tween: Tween, relative: bool, lazy: bool) -> Result<()> {
        let slot = self.find_for_from(tween)?;
        if lazy {
            let record = self.world.edit(slot);
            record.options |= Options::FROM;
            record.options.set(Options::RELATIVE, relative);
            record.status |= Status::SWAP_PENDING;
            return Ok(());
        }
        let current = self.current_value(slot);
        // The getter may have done anything.
        if let Ok(slot) = self.find_for_from(tween) {
            self.world.edit(slot).swap_ends(current, relative);
            self.world.edit(slot).connect();
            self.show_start(slot);
        }
        Ok(())
    }

    /// Sets the start to `value`. If `relative`, both ends are offsets from the target's value.
    pub fn start_from(&mut self, tween: Tween, value: Raw, relative: bool, lazy: bool) -> Result<()> {
        let slot = self.find_for_from(tween)?;
        let value = self.world.records[slot].end_type().checked("value", value)?;
        let reads = relative || self.world.records[slot].route().is_some_and(Route::needs_anchor);
        let current = reads.then(|| self.current_value(slot));
        let Ok(slot) = self.find_for_from(tween) else { return Ok(()) };

        let record = self.world.edit(slot);
        record.start_from(value, current, relative);
        record.connect();
        if !lazy {
            self.show_start(slot);
        }
        Ok(())
    }

    /// DOTween's blendable tweens keep the offset that they have reached. Other additive ones go back to zero.
    fn value_to_restart_from(&mut self, slot: Slot) -> Raw {
        let record = self.world.edit(slot);
        if !record.options.contains(Options::BLENDABLE) {
            return self.current_value(slot);
        }
        let value_type = record.value_type;
        self.world.rows.lanes.value(self.world.row(slot), value_type)
    }

    /// Gives tweeners on plain lines a new start and end each, and goes back to the start. It never calls the host.
    #[inline(always)]
    pub fn change_ends_quietly(
        &mut self,
        all: impl Iterator<Item = (Tween, [Raw; 2])> + Clone,
    ) -> Result<()> {
        let not_plain = Error::unsupported("tween", "is not playing floats forward along a plain line");
        for (tween, [start, end]) in all.clone() {
            let record = &self.world.records[self.world.find(tween)?];
            ensure(record.is_on_plain_line(), not_plain)?;
            record.value_type.checked("start", start).and(record.value_type.checked("end", end))?;
        }
        for (tween, [start, end]) in all {
            let value_type = self.world.records[tween.slot()].value_type;
            self.world.set_out_anew(tween.slot(), value_type.trim(start), value_type.trim(end));
        }
        Ok(())
    }

    /// Replaces either end or both, and goes back to the start.
    pub fn change_ends(&mut self, tween: Tween, new: NewEnds) -> Result<()> {
        let slot = self.world.find_top_level(tween)?;
        let record = &self.world.records[slot];
        ensure(
            !record.is(Status::SEQUENCE),
            Error::unsupported("tween", "is a sequence, which has no ends"),
        )?;
        ensure(
            new.end.is_none() || record.clip().is_none(),
            Error::unsupported("tween", "plays a clip, whose last key is its end"),
        )?;
        let checked =
            |name, value: Option<Raw>| value.map(|value| record.end_type().checked(name, value)).transpose();
        let (start, end) = (checked("start", new.start)?, checked("end", new.end)?);
        let duration = new.duration.map(|duration| non_negative("duration", duration)).transpose()?;
        let rereads = new.reread_start && start.is_none() && record.is(Status::PREPARED);
        self.world.edit(slot).unshare_route()?;
        let current = rereads.then(|| self.value_to_restart_from(slot));
        if !self.takes_commands(slot) {
            return Ok(());
        }

        let record = self.world.edit(slot);
        if let Some(end) = end {
            record.end = end;
            record.options.remove(Options::RELATIVE);
        }
        if let Some(start) = start.or(current.map(|current| record.observe(current))) {
            record.start = start;
            record.options |= Options::HAS_START;
        }
        if let Some(Route::Follower(follower)) = record.route_mut() {
            (follower.launch_velocity, follower.target_velocity) = ([0.0; 4], [0.0; 4]);
            record.status.remove(Status::AIMS_AHEAD);
        } else if let Some(duration) = duration {
            record.span.duration = duration;
        }
        if record.is(Status::PREPARED) {
            record.connect();
            if duration.is_some() {
                record.apply_speed();
            }
        }
        // Sent on from its last OnUpdate, it would otherwise stay paused, and never complete.
        let plays_on = record.has(Options::DOTWEEN) && record.is(Status::COMPLETING) && record.is_complete();
        record.clock = record.span.fit(record.clock);
        if plays_on {
            self.world.set_playing(slot, true);
        }
        self.place(slot, Clock::START, PlaceOptions { fires_update: false, ..PlaceOptions::SEEK });
        Ok(())
    }
}
