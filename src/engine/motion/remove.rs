//! The end of a tween: dead, then removed with OnKill, then released with its hooks.

use crate::engine::host::{Hook, Host, Run, RunItem, Session};
use crate::engine::record::{BindingKind, Event, Options, Slot, Status};
use crate::engine::store::Channel;
use crate::limits;
use crate::timeline::Content;

/// How many tags the run host is told of in one call.
const RELEASES_PER_RUN: usize = 32;

impl<H: Host> Session<'_, H> {
    /// Marks a tween dead. During an update its OnKill waits for an update's visit.
    pub(in crate::engine) fn kill(&mut self, slot: Slot) {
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

    #[inline(always)]
    pub(in crate::engine) fn has_things_to_release(&self) -> bool {
        self.scratch.removed.top().is_some() || !self.hooks.retired.is_empty()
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
            self.world.edit(slot).sequence_mut().timeline.unseal();
            for index in 0..self.world.records[slot].sequence().timeline.items().len() {
                if let Content::Child(child) =
                    self.world.records[slot].sequence().timeline.items()[index].content
                {
                    self.remove(child as Slot, lingers);
                }
            }
        }
        self.scratch.removed.push(slot);
    }

    /// Frees what the call that is ending has removed or replaced, and what releasing that removes.
    pub(in crate::engine) fn release_removed(&mut self) {
        while self.has_things_to_release() {
            while let Some(hook) = self.hooks.retired.pop() {
                self.release(hook);
            }
            if let Some(first) = self.release_up_to_run() {
                self.release_run(first);
            }
        }
    }

    /// Frees removed tweens until one is the run host's, and returns the item that tells it so.
    #[inline(always)]
    fn release_up_to_run(&mut self) -> Option<RunItem> {
        loop {
            let slot = self.scratch.removed.pop()?;
            self.prefetch(self.scratch.removed.upcoming());
            let record = &self.world.records[slot];
            let item = (record.binding == BindingKind::Run)
                .then(|| RunItem::release(self.world.tag(slot), record.is_complete()));
            self.release_hooks(slot);
            self.world.vacate(slot);
            if item.is_some() {
                return item;
            }
        }
    }

    fn release_run(&mut self, first: RunItem) {
        if self.scratch.removed.top().is_none() {
            self.run_one(first);
            return;
        }
        let (mut items, mut count) = ([first; RELEASES_PER_RUN], 1);
        while count < RELEASES_PER_RUN
            && let Some(item) = self.release_up_to_run()
        {
            items[count] = item;
            count += 1;
        }
        self.run(&Run::new(items.as_mut_ptr(), count));
    }

    pub(in crate::engine) fn release_everything(&mut self) {
        for slot in 0..self.world.records.len() {
            self.release_hooks(slot);
        }
        let own = [self.hooks.logger.take().map(Hook::Logger), self.hooks.runner.take().map(Hook::Runner)];
        own.into_iter().flatten().for_each(|hook| self.release(hook));
    }

    #[inline(always)]
    fn release_hooks(&mut self, slot: Slot) {
        if let Some(listener) = self.hooks.listeners.get_mut(slot).and_then(Option::take) {
            self.release(Hook::Listener(listener));
        }
        if let Some(accessor) = self.hooks.accessors.get_mut(slot).and_then(Option::take) {
            self.release(Hook::Accessor(accessor));
        }
        if let Some(mut rare) = self.hooks.rare.get_mut(slot).and_then(Option::take) {
            let rare = &mut *rare;
            let listeners =
                rare.listeners.drain(..).map(|(_, listener)| listener).chain(rare.markers.drain(..));
            for hook in rare.ease.take().map(Hook::Ease).into_iter().chain(listeners.map(Hook::Listener)) {
                self.release(hook);
            }
        }
    }

    fn release(&mut self, hook: Hook<H>) {
        self.outside(|host| host.release(hook));
    }
}
