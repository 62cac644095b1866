//! What happens between the tweeners of one value: one overwrites others, and a killed layer takes its offset back.

use crate::clock::Clock;
use crate::engine::host::{Host, Session};
use crate::engine::record::{Slot, Status};
use crate::timeline::Content;

impl<H: Host> Session<'_, H> {
    /// Takes a starting tween's axes from the others, and kills those that are left with none. Returns `clock`
    /// as it fits the tween afterwards, unless that is dead.
    #[inline(never)]
    pub(super) fn overwrite_others(&mut self, slot: Slot, clock: Clock) -> Option<Clock> {
        let mut losers = std::mem::take(&mut self.scratch.losers);
        // One that there is no memory to note stays alive, but it writes nothing and says nothing.
        self.world.take_axes(slot, |loser| {
            if losers.try_reserve(1).is_ok() {
                losers.push(loser as u32);
            }
        });
        let may_have_called_back = !losers.is_empty();
        while let Some(loser) = losers.pop() {
            self.kill(loser as Slot);
        }
        self.scratch.losers = losers;
        let record = &self.world.records[slot];
        (!record.is(Status::DEAD)).then(|| if may_have_called_back { record.span.fit(clock) } else { clock })
    }

    /// Takes back the offsets of the unfinished layers in a tween that is about to be killed. It comes
    /// at the kill, not at OnKill, as the host may free the target in between.
    #[inline(always)]
    pub(in crate::engine) fn withdraw_layers(&mut self, slot: Slot) {
        let record = &self.world.records[slot];
        if self.world.is_sharing() && !record.is(Status::DEAD) && !record.is_child() {
            self.withdraw_layers_in(slot);
        }
    }

    #[inline(never)]
    fn withdraw_layers_in(&mut self, slot: Slot) {
        let record = &self.world.records[slot];
        if record.is(Status::SEQUENCE) {
            for order in (0..record.sequence().timeline.items().len()).rev() {
                if let Content::Child(child) = self.world.records[slot].sequence().timeline.added(order) {
                    self.withdraw_layers_in(child as Slot);
                }
            }
        } else if record.options.is_layer()
            && record.writes()
            && !record.is_complete()
            && !record.is(Status::DEAD)
        {
            let zero = self.world.edit(slot).value_type.zero();
            if self.world.value(slot) != zero {
                self.show_value(slot, zero);
            }
        }
    }
}
