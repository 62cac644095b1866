//! Followers: tweeners whose target can change in flight.

use super::host::Host;
use super::record::{Options, Record, Slot, Status};
use super::session::Session;
use super::state::{State, Tween};
use crate::clock::Clock;
use crate::damping::response::Follower;
use crate::error::{Error, Result, ensure};
use crate::shape::Route;
use crate::value::{Blend, Raw};

impl<H: Host> Record<H> {
    /// How far a follower was from its target when that last changed.
    pub(super) fn gap(&self) -> [f32; 4] {
        self.value_type.difference(self.start, self.end, Blend::Add).floats()
    }

    pub(super) fn follower_value(&self, follower: &Follower) -> Raw {
        if self.is_complete() {
            return self.end;
        }
        Raw::from_floats(follower.value(self.end.floats(), self.gap(), self.clock.position))
    }

    fn follower_velocity(&self, clock: Clock) -> Raw {
        match self.route() {
            Some(Route::Follower(follower)) if !self.span.is_complete(clock) => {
                self.value_type.trim(Raw::from_floats(follower.velocity(self.gap(), clock.position)))
            }
            _ => Raw::ZERO,
        }
    }
}

impl<H: Host> State<H> {
    fn find_follower(&self, tween: Tween) -> Result<Slot> {
        let slot = self.find(tween)?;
        ensure(self.records[slot].is_follower(), Error::unsupported("tween", "is not a follower"))
            .map(|()| slot)
    }

    pub fn follower_velocity(&self, tween: Tween) -> Result<Raw> {
        let slot = self.find_follower(tween)?;
        Ok(self.records[slot].follower_velocity(self.time_of(slot).0))
    }
}

impl<H: Host> Session<'_, H> {
    /// Gives a follower a new target, a new velocity or both, keeping the rest of its motion.
    pub fn steer(&mut self, tween: Tween, target: Option<Raw>, velocity: Option<Raw>) -> Result<()> {
        let slot = self.find_follower(tween)?;
        let record = &self.records[slot];
        let value_type = record.value_type;
        let target = target.map(|target| value_type.checked("target", target)).transpose()?;
        let velocity = velocity.map(|velocity| value_type.checked("velocity", velocity)).transpose()?;
        if velocity.is_none() && target == Some(record.end) && !record.has(Options::RELATIVE) {
            return Ok(());
        }

        let record = self.edit(slot);
        let (prepared, settled) = (record.is(Status::PREPARED), record.is_complete());
        let velocity = velocity.unwrap_or_else(|| record.follower_velocity(record.clock));
        if let Some(Route::Follower(follower)) = record.route().filter(|_| prepared) {
            record.start = value_type.trim(record.follower_value(follower));
        }
        if let Some(Route::Follower(follower)) = record.route_mut() {
            follower.launch(velocity.floats());
        }
        if let Some(target) = target {
            record.end = target;
            record.options.remove(Options::RELATIVE);
        }
        if prepared {
            record.clock = Clock::START;
            record.connect();
        }
        if settled {
            self.play(slot);
        }
        self.arm(slot);
        Ok(())
    }
}
