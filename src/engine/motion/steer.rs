//! Sending tweeners after targets that move.

use crate::engine::host::{Host, Session};
use crate::engine::record::{Slot, Status, Steering};

impl<H: Host> Session<'_, H> {
    /// Changes what `steering` gives, and keeps the rest of a follower's motion. One that has settled plays again.
    pub(in crate::engine) fn steer_follower(&mut self, slot: Slot, steering: Steering) {
        if self.world.records[slot].is_unchanged_by(steering) {
            return;
        }
        let record = self.world.edit(slot);
        let (settled, value) = (record.is_complete(), record.follower_value(record.clock));
        let value = self.world.absorb_kept_offset(slot, value);
        self.world.edit(slot).steer(value, steering);
        if settled {
            self.world.begin_afresh(slot);
        }
        if let Some(value) = steering.value {
            self.show_value(slot, value);
        }
        if settled && !self.world.records[slot].is(Status::DEAD) {
            self.play(slot);
        }
    }

    /// A tweener that arrives reads its end again, since the update may have moved that too. So does one that is
    /// placed outside an update. Elsewhere it must show what the kernel would.
    #[inline(never)]
    pub(super) fn reread_bound_end(&mut self, slot: Slot) {
        let record = &self.world.records[slot];
        let is_due = self.scratch.pass.is_none() || record.clock.position >= record.span.duration;
        if let Some(end) = self.world.read_bound_end(slot).filter(|_| is_due && !record.is_follower()) {
            self.world.move_end(slot, end);
        }
    }

    /// Reads the bound ends of a channel's tweeners, as its update begins.
    #[inline(never)]
    pub(in crate::engine) fn read_bound_ends(&mut self, channel: u8) {
        // Those that a follower's OnPlay binds wait for the next update.
        for index in (0..self.world.bound_end_count()).rev() {
            let Some(slot) = self.world.with_bound_end(index) else { continue };
            let top_level = &self.world.records[self.world.top_level(slot)];
            if top_level.channel != channel || top_level.is(Status::DEAD) {
                continue;
            }
            match self.world.read_bound_end(slot) {
                Some(end) if top_level.is_follower() => {
                    self.steer_follower(slot, Steering { target: Some(end), ..Steering::NONE })
                }
                Some(end) if top_level.is_playing() => self.world.move_end(slot, end),
                _ => {}
            }
        }
    }
}
