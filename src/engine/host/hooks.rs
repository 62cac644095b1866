//! Keeping the host's hooks.

use super::{Held, Holders, Hook, Host};
use crate::engine::record::{BindingKind, Events, Link, Slot};
use crate::engine::store::World;
use crate::error::Result;
use crate::memory::{Boxed, List, boxed, prefetch};

pub(crate) struct Hooks<H: Host> {
    pub tweens: TweenHooks<H>,
    pub holders: Holders,
    pub logger: Option<H::Logger>,
    pub runner: Option<H::Runner>,
    /// Released when the outermost call returns, since calls through them may be under way.
    pub retired: List<Held<Hook<H>>>,
}

/// The tables are by slot, and only reach as far as the last slot that has needed them.
pub(crate) struct TweenHooks<H: Host> {
    /// Each tween's first listener.
    pub listeners: List<Option<Held<H::Listener>>>,
    pub accessors: List<Option<Held<H::Accessor>>>,
    pub rare: List<Option<Boxed<RareHooks<H>>>>,
    /// The run host is told of a tag's release too, so tags that a snapshot has copied have counts of holders.
    pub tags: List<Link>,
}

/// The hooks that most tweens lack.
pub(crate) struct RareHooks<H: Host> {
    pub ease: Option<Held<H::Ease>>,
    /// The listeners beyond the first.
    pub listeners: List<(Events, Held<H::Listener>)>,
    pub markers: List<Held<H::Listener>>,
}

impl<H: Host> Default for Hooks<H> {
    fn default() -> Self {
        let (tweens, holders, logger, runner, retired) = Default::default();
        Self { tweens, holders, logger, runner, retired }
    }
}

impl<H: Host> Default for TweenHooks<H> {
    fn default() -> Self {
        Self { listeners: List::new(), accessors: List::new(), rare: List::new(), tags: List::new() }
    }
}

impl<H: Host> Default for RareHooks<H> {
    fn default() -> Self {
        Self { ease: None, listeners: List::new(), markers: List::new() }
    }
}

impl<H: Host> TweenHooks<H> {
    /// Takes the memory for the hooks of so many plain tweens.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        self.listeners.reserve_total(count)?;
        self.accessors.reserve_total(count)
    }

    /// Gives a count to every tag that is the run host's, and that has had only this holder.
    pub fn count_new_tags(&mut self, world: &World, holders: &mut Holders) -> Result<()> {
        self.tags.extend_to(world.records.len(), || Link::NONE)?;
        for (slot, count) in self.tags.iter_mut().enumerate() {
            if *count == Link::NONE && world.binding_in(slot) == BindingKind::Run {
                *count = Link::to(holders.open()?);
            }
        }
        Ok(())
    }
}

impl<H: Host> Hooks<H> {
    #[inline]
    pub fn prefetch(&self, slot: Slot) {
        prefetch(self.tweens.listeners.get(slot));
    }

    #[inline]
    pub fn rare(&self, slot: Slot) -> Option<&RareHooks<H>> {
        self.tweens.rare.get(slot)?.as_deref()
    }

    #[inline]
    pub fn accessor(&self, slot: Slot) -> Option<H::Accessor> {
        self.tweens.accessors[slot].as_ref().map(|held| held.hook.clone())
    }

    pub fn make_rare(&mut self, slot: Slot) -> Result<&mut RareHooks<H>> {
        self.tweens.rare.extend_to(slot + 1, || None)?;
        Ok(match &mut self.tweens.rare[slot] {
            Some(rare) => rare,
            none => none.insert(boxed(RareHooks::default())?),
        })
    }

    /// Makes room for a marker's listener, and returns the place that it will have.
    pub fn reserve_marker(&mut self, slot: Slot) -> Result<u32> {
        let markers = &mut self.make_rare(slot)?.markers;
        markers.try_reserve(1)?;
        Ok(markers.len() as u32)
    }

    /// There must be room for one more retired hook.
    pub(super) fn retire<T>(&mut self, held: Option<Held<T>>, wrap: impl FnOnce(T) -> Hook<H>) {
        if let Some(held) = held {
            self.retired.push(held.map(wrap));
        }
    }

    /// There must be room for one more retired hook.
    pub fn retire_ease(&mut self, slot: Slot) {
        let ease = self.tweens.rare.get_mut(slot).and_then(|rare| rare.as_mut()?.ease.take());
        self.retire(ease, Hook::Ease);
    }

    /// Lets go of a tween's tag, and says whether no snapshot holds it either.
    #[inline(always)]
    pub fn drop_tag(&mut self, slot: Slot) -> bool {
        let count = self.tweens.tags.get_mut(slot);
        count.is_none_or(|count| self.holders.remove(std::mem::replace(count, Link::NONE)))
    }

    /// Drops a new tween's hooks without releasing them, which leaves them the host's.
    pub fn disown(&mut self, slot: Slot) {
        self.tweens.listeners.get_mut(slot).and_then(Option::take);
        self.tweens.accessors.get_mut(slot).and_then(Option::take);
        self.tweens.rare.get_mut(slot).and_then(Option::take);
    }

    /// No tween may have a slot past these.
    pub fn trim_to(&mut self, slots: usize) {
        self.tweens.listeners.trim_to(slots);
        self.tweens.accessors.trim_to(slots);
        self.tweens.rare.trim_to(slots);
        self.tweens.tags.trim_to(slots);
        self.holders.trim();
        self.retired.trim_to(0);
    }

    #[inline]
    pub(super) fn other_listeners(&self, slot: Slot) -> &[(Events, Held<H::Listener>)] {
        self.rare(slot).map_or(&[], |rare| &rare.listeners)
    }
}
