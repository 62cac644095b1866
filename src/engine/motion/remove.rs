//! The end of a tween: dead, then removed with OnKill.

use crate::engine::host::{Host, Session};
use crate::engine::record::{Event, Options, Slot, Status};
use crate::engine::store::Channel;
use crate::limits;
use crate::timeline::Content;

impl<H: Host> Session<'_, H> {
    /// Marks a tween dead. During an update its OnKill waits for an update's visit.
    pub(in crate::engine) fn kill(&mut self, slot: Slot) {
        self.withdraw_layers(slot);
        let record = &self.world.records[slot];
        if record.is(Status::DEAD) || record.is_child() {
            return;
        }
        let Some(pass) = self.scratch.pass.as_ref().filter(|_| !record.has(Options::STRICT_KILL)) else {
            return self.remove_killed(slot);
        };
        // No update of the Manual channel need ever come, so the one under way takes such a tween.
        let may_be_driven_alone = record.has(Options::DOTWEEN) || record.is(Status::UPDATED_ALONE);
        if record.channel == Channel::MANUAL.0 && pass.channel != record.channel && may_be_driven_alone {
            self.scratch.doomed.push(slot);
        }
        self.world.mark_dead(slot);
        self.world.refresh_due(slot);
    }

    /// Removes a tween now, unless OnKill callbacks that kill groups have led too deep for that.
    pub(in crate::engine) fn remove_killed(&mut self, slot: Slot) {
        if self.scratch.group_kills > limits::NESTED_GROUP_KILLS
            && self.scratch.deferred_kills.try_reserve(1).is_ok()
        {
            self.world.mark_dead(slot);
            self.scratch.deferred_kills.push(slot as u32);
        } else {
            self.remove(slot, false);
        }
    }

    /// Fires OnKill for the deferred kills, in order, and for those that it defers in turn.
    pub(in crate::engine) fn remove_deferred(&mut self) {
        let mut removed = 0;
        while let Some(&slot) = self.scratch.deferred_kills.get(removed) {
            self.remove(slot as Slot, false);
            removed += 1;
        }
        self.scratch.deferred_kills.clear();
    }

    /// Fires OnKill, then the children's. `lingers` keeps the last values in view.
    pub(in crate::engine) fn remove(&mut self, slot: Slot, lingers: bool) {
        if self.world.records[slot].is(Status::REMOVED) {
            return;
        }
        self.world.unlist(slot);
        self.world.edit(slot).status.set(Status::LINGERS, lingers);
        // OnKill is its last event, and no call is accepted that could lead to another.
        self.emit(slot, Event::Kill, 0);
        self.world.edit(slot).events = 0;

        if self.world.records[slot].is(Status::SEQUENCE) {
            for order in 0..self.world.records[slot].sequence().timeline.items().len() {
                if let Content::Child(child) = self.world.records[slot].sequence().timeline.added(order) {
                    self.remove(child as Slot, lingers);
                }
            }
        }
        self.scratch.removed.push(slot);
    }
}
