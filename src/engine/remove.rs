//! The end of a tween: dead, then removed with OnKill, then released with its hooks.

use super::host::{Event, Hook, Host, Run, RunItem};
use super::record::{self, CustomEase, Extras, Options, Outlet, Slot, Status};
use super::session::Session;
use super::state::{NO_ROW, State};
use crate::timeline::Content;

/// How many tags the run host is told of in one call.
const RELEASES_PER_RUN: usize = 32;

impl<H: Host> State<H> {
    pub(super) fn has_things_to_release(&self) -> bool {
        self.removed.top().is_some() || !self.retired.is_empty()
    }

    /// Makes every call under way wind down without a word to the host.
    pub(super) fn silence(&mut self) {
        for record in &mut self.records {
            record.status |= Status::DEAD | Status::REMOVED;
            record.events = 0;
        }
        if let Some(pass) = &mut self.pass {
            pass.rows = 0..0;
        }
    }

    /// Takes a tween out of the indexes and of future updates.
    #[inline(always)]
    pub(super) fn unlist(&mut self, slot: Slot) {
        let record = self.edit(slot);
        record.status |= Status::DEAD | Status::REMOVED;
        let channel = record.channel;
        self.rows.set_due(self.row(slot), channel, false);
        self.alive -= 1;
        self.ids.set(slot, 0);
        self.targets.set(slot, 0);
    }

    /// Frees the slot and row of an unlisted tween whose hooks have been taken.
    #[inline(always)]
    pub(super) fn vacate(&mut self, slot: Slot) {
        self.rows.vacate(self.row(slot), self.records[slot].is(Status::LINGERS));
        self.row_of[slot] = NO_ROW;
        self.free.push(slot);
    }
}

impl<H: Host> Session<'_, H> {
    /// Marks a tween dead. During an update its OnKill waits for an update's visit.
    pub(super) fn kill(&mut self, slot: Slot) {
        let record = self.edit(slot);
        let at_once = record.has(Options::STRICT_KILL);
        if record.is(Status::DEAD) || record.is_child() {
            return;
        }
        record.status |= Status::DEAD;
        if at_once || self.pass.is_none() { self.remove(slot, false) } else { self.refresh_due(slot) }
    }

    /// Fires OnKill, then the children's. `lingers` keeps the last values in view.
    pub(super) fn remove(&mut self, slot: Slot, lingers: bool) {
        if self.records[slot].is(Status::REMOVED) {
            return;
        }
        self.unlist(slot);
        self.records[slot].status.set(Status::LINGERS, lingers);
        // OnKill is its last event, and no call is accepted that could lead to another.
        self.emit(slot, Event::Kill, 0);
        self.records[slot].events = 0;

        if self.records[slot].is(Status::SEQUENCE) {
            self.records[slot].sequence_mut().timeline.unseal();
            for index in 0..self.records[slot].sequence().timeline.items().len() {
                if let Content::Child(child) = self.records[slot].sequence().timeline.items()[index].content {
                    self.remove(child as Slot, lingers);
                }
            }
        }
        self.removed.push(slot);
    }

    /// Frees what the call that is ending has removed or replaced, and what releasing that removes.
    pub(super) fn release_removed(&mut self) {
        while self.has_things_to_release() {
            while let Some(hook) = self.retired.pop() {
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
            let slot = self.removed.pop()?;
            self.prefetch(self.removed.upcoming());
            let record = &self.records[slot];
            let item = (record.outlet == Outlet::Run)
                .then(|| RunItem::release(self.tag(slot), record.is_complete()));
            self.release_hooks(slot);
            self.vacate(slot);
            if item.is_some() {
                return item;
            }
        }
    }

    fn release_run(&mut self, first: RunItem) {
        if self.removed.top().is_none() {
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

    pub(super) fn release_everything(&mut self) {
        for slot in 0..self.records.len() {
            self.release_hooks(slot);
        }
        let own = [self.logger.take().map(Hook::Logger), self.runner.take().map(Hook::Runner)];
        own.into_iter().flatten().for_each(|hook| self.release(hook));
    }

    #[inline(always)]
    fn release_hooks(&mut self, slot: Slot) {
        if let Some(listener) = self.listeners.get_mut(slot).and_then(Option::take) {
            self.release(Hook::Listener(listener));
        }
        if let Some(accessor) = self.accessors.get_mut(slot).and_then(Option::take) {
            self.release(Hook::Accessor(accessor));
        }
        if let Some(mut extras) = self.records[slot].extras.take() {
            self.release_extras(&mut extras);
        }
    }

    fn release_extras(&mut self, extras: &mut Extras<H>) {
        if let Some(CustomEase::Host(ease)) = extras.ease.take() {
            self.release(Hook::Ease(ease));
        }
        for (_, listener) in extras.listeners.drain(..) {
            self.release(Hook::Listener(listener));
        }
        if let record::Content::Sequence(sequence) = &mut extras.content {
            for listener in sequence.markers.drain(..).filter_map(|(listener, _)| listener) {
                self.release(Hook::Listener(listener));
            }
        }
    }

    fn release(&mut self, hook: Hook<H>) {
        self.outside(|host| host.release(hook));
    }
}
