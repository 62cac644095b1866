//! Handing user data back to the host, once neither the engine nor a snapshot holds it.

use crate::engine::host::{Held, Hook, Host, RareHooks, Run, RunItem, Saved, Session};
use crate::engine::record::{BindingKind, Link, Slot};
use crate::engine::store::World;
use crate::memory::Boxed;

/// How many tags the run host is told of in one call.
const RELEASES_PER_RUN: usize = 32;

fn release_item(world: &World, slot: Slot) -> RunItem {
    RunItem::release(world.tag(slot), world.records[slot].is_complete())
}

impl<H: Host> Session<'_, H> {
    #[inline(always)]
    pub(in crate::engine) fn has_things_to_release(&self) -> bool {
        self.scratch.removed.top().is_some()
            || !self.hooks.retired.is_empty()
            || !self.snapshots.discarded.is_empty()
    }

    /// Frees what the call that is ending has removed or replaced, and what releasing that removes.
    pub(in crate::engine) fn release_removed(&mut self) {
        while self.has_things_to_release() {
            while let Some(hook) = self.hooks.retired.pop() {
                self.release(hook);
            }
            self.release_run(Self::release_up_to_run);
            if let Some(saved) = self.snapshots.discarded.pop() {
                self.release_saved(saved);
            }
        }
    }

    /// Frees removed tweens until one is the run host's, and returns the item that tells it so.
    #[inline(always)]
    fn release_up_to_run(&mut self) -> Option<RunItem> {
        loop {
            let slot = self.scratch.removed.pop()?;
            self.prefetch(self.scratch.removed.upcoming());
            let is_released =
                self.world.records[slot].binding == BindingKind::Run && self.hooks.drop_tag(slot);
            let item = is_released.then(|| release_item(&self.world, slot));
            self.release_hooks(slot);
            self.world.vacate(slot);
            if item.is_some() {
                return item;
            }
        }
    }

    /// Gives the run host the items that `next` finds, up to a run's worth. Returns whether there may be more.
    #[inline(always)]
    fn release_run(&mut self, mut next: impl FnMut(&mut Self) -> Option<RunItem>) -> bool {
        let mut items = [const { std::mem::MaybeUninit::<RunItem>::uninit() }; RELEASES_PER_RUN];
        let count = items.iter_mut().map_while(|item| next(self).map(|found| item.write(found))).count();
        if count > 0 {
            self.run(&Run::new(items.as_mut_ptr().cast(), count));
        }
        count == RELEASES_PER_RUN
    }

    #[inline(never)]
    fn release_saved(&mut self, mut saved: Boxed<Saved<H>>) {
        let Saved { world, hooks } = &mut *saved;
        hooks.listeners.drain(..).flatten().for_each(|held| self.release(held.map(Hook::Listener)));
        hooks.accessors.drain(..).flatten().for_each(|held| self.release(held.map(Hook::Accessor)));
        hooks.rare.drain(..).flatten().for_each(|mut rare| self.release_rare(&mut rare));
        let mut tags = hooks.tags.drain(..).enumerate().filter(|&(_, count)| count != Link::NONE);
        while self.release_run(|session| {
            let last = tags.find(|&(_, count)| session.hooks.holders.remove(count));
            last.map(|(slot, _)| release_item(world, slot))
        }) {}
        drop(tags);
        self.snapshots.spare.push(saved);
    }

    pub(in crate::engine) fn release_everything(&mut self) {
        while let Some(saved) = self.snapshots.live.pop() {
            self.release_saved(saved);
        }
        for slot in 0..self.world.records.len() {
            self.release_hooks(slot);
        }
        let own = [self.hooks.logger.take().map(Hook::Logger), self.hooks.runner.take().map(Hook::Runner)];
        own.into_iter().flatten().for_each(|hook| self.release(Held::new(hook)));
    }

    #[inline(always)]
    fn release_hooks(&mut self, slot: Slot) {
        if let Some(listener) = self.hooks.tweens.listeners.get_mut(slot).and_then(Option::take) {
            self.release(listener.map(Hook::Listener));
        }
        if let Some(accessor) = self.hooks.tweens.accessors.get_mut(slot).and_then(Option::take) {
            self.release(accessor.map(Hook::Accessor));
        }
        if let Some(mut rare) = self.hooks.tweens.rare.get_mut(slot).and_then(Option::take) {
            self.release_rare(&mut rare);
        }
    }

    #[inline(never)]
    fn release_rare(&mut self, rare: &mut RareHooks<H>) {
        let listeners = rare.listeners.drain(..).map(|(_, listener)| listener).chain(rare.markers.drain(..));
        let ease = rare.ease.take().map(|ease| ease.map(Hook::Ease));
        for hook in ease.into_iter().chain(listeners.map(|listener| listener.map(Hook::Listener))) {
            self.release(hook);
        }
    }

    #[inline(always)]
    fn release(&mut self, held: Held<Hook<H>>) {
        if self.hooks.holders.remove(held.count) {
            self.hand_back(held.hook);
        }
    }

    #[inline(never)]
    fn hand_back(&mut self, hook: Hook<H>) {
        self.outside(|host| host.release(hook));
    }
}
