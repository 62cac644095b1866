//! Followers: tweeners whose target can change in flight.

use crate::clock::Clock;
use crate::engine::host::{Host, Session, State};
use crate::engine::record::{Options, Record, Slot, Status, Tween};
use crate::error::{Error, Result, ensure};
use crate::shape::Route;
use crate::value::Raw;

impl Record {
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
        let slot = self.world.find(tween)?;
        ensure(self.world.records[slot].is_follower(), Error::unsupported("tween", "is not a follower"))
            .map(|()| slot)
    }

    pub fn follower_velocity(&self, tween: Tween) -> Result<Raw> {
        let slot = self.find_follower(tween)?;
        Ok(self.world.records[slot].follower_velocity(self.world.time_of(slot).0))
    }
}

impl<H: Host> Session<'_, H> {
    /// Gives a follower a new target, a new velocity or both, keeping the rest of its motion.
    pub fn steer(&mut self, tween: Tween, target: Option<Raw>, velocity: Option<Raw>) -> Result<()> {
        let slot = self.find_follower(tween)?;
        let record = &self.world.records[slot];
        let value_type = record.value_type;
        let target = target.map(|target| value_type.checked("target", target)).transpose()?;
        let velocity = velocity.map(|velocity| value_type.checked("velocity", velocity)).transpose()?;
        if velocity.is_none() && target == Some(record.end) && !record.has(Options::RELATIVE) {
            return Ok(());
        }

        let record = self.world.edit(slot);
        let (prepared, settled) = (record.is(Status::PREPARED), record.is_complete());
        let velocity = velocity.unwrap_or_else(|| record.follower_velocity(record.clock));
        if prepared {
            record.start = record.follower_value(record.clock);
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
        Ok(())
    }
}
