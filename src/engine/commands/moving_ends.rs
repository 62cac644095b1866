//! Changing where a tweener is going while it plays.

use crate::clock::Clock;
use crate::engine::host::{Host, Session, State};
use crate::engine::record::{EaseKind, Options, Slot, Status, Steering, Tween};
use crate::engine::rows::Pointer;
use crate::error::{Error, ErrorKind, Result, ensure, positive};
use crate::shape::Route;
use crate::value::{Raw, ValueType};

impl<H: Host> State<H> {
    fn find_with_end(&self, tween: Tween) -> Result<Slot> {
        let slot = self.world.find(tween)?;
        let record = &self.world.records[slot];
        let has_end = record.value_type != ValueType::None
            && (record.is_follower() || record.route().is_none_or(Route::has_destination));
        ensure(has_end, Error::unsupported("tween", "has no end that it is heading for")).map(|()| slot)
    }
}

impl<H: Host> Session<'_, H> {
    /// Replaces the end, and keeps the start and the time.
    #[inline]
    pub fn move_end(&mut self, tween: Tween, end: Raw) -> Result<()> {
        let slot = self.find_with_end(tween)?;
        let end = self.world.records[slot].end_type().checked("end", end)?;
        if self.world.records[slot].is_follower() {
            self.steer_follower(slot, Steering { target: Some(end), ..Steering::NONE });
        } else {
            self.world.move_end(slot, end);
        }
        Ok(())
    }

    /// From now on reads the end from `pointer`, which must be to a value of the ends' type.
    pub fn bind_end(&mut self, tween: Tween, pointer: Option<Pointer>) -> Result<()> {
        let slot = self.find_with_end(tween)?;
        let Some(pointer) = pointer else {
            self.world.unbind_end(slot);
            return Ok(());
        };
        self.world.bind_end(slot, pointer)?;
        self.world.read_bound_end(slot).map_or(Ok(()), |end| self.move_end(tween, end))
    }

    /// Replaces the end with no jump in the value or in its velocity.
    pub fn retarget(&mut self, tween: Tween, end: Raw, time_left: Option<f32>) -> Result<()> {
        let slot = self.find_with_end(tween)?;
        let (record, time_left) =
            (&self.world.records[slot], time_left.map(|time| positive("time_left", time)));
        let time_left = time_left.transpose()?;
        if record.is_follower() {
            return self.move_end(tween, end);
        }
        ensure(record.route().is_none(), Error::unsupported("tween", "has a shape; move its end instead"))?;
        ensure(
            record.ease_kind != EaseKind::Host,
            Error::unsupported("tween", "has a function for its ease"),
        )?;
        let fixed = Error::new(ErrorKind::InSequence, "tween", "is inside a sequence, which fixes its time");
        ensure(time_left.is_none() || !record.is_child(), fixed)?;
        let end = record.value_type.checked("end", end)?;

        let sets_out_again = record.is_complete() && !record.is_child() && !record.has(Options::INVERTED);
        if !sets_out_again {
            let backward = self.runs_backward(slot);
            return self.world.retarget(slot, end, time_left, backward);
        }
        let start = self.world.value(slot);
        let start = self.world.absorb_kept_offset(slot, start);
        self.world.begin_afresh(slot);
        let record = self.world.edit(slot);
        (record.start, record.clock) = (start, Clock::START);
        record.status.remove(Status::BACKWARD);
        record.span.duration = time_left.unwrap_or(record.span.duration);
        record.take_end(end);
        self.play(slot);
        Ok(())
    }
}
