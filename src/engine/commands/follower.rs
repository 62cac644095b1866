//! Followers: tweeners whose target can change in flight.

use crate::engine::host::{Host, Session, State};
use crate::engine::record::{Slot, Steering, Tween};
use crate::error::{Error, Result, ensure};
use crate::value::Raw;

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
    pub fn steer(&mut self, tween: Tween, steering: Steering) -> Result<()> {
        let slot = self.find_follower(tween)?;
        let steering = steering.checked(self.world.records[slot].value_type)?;
        self.steer_follower(slot, steering);
        Ok(())
    }
}
