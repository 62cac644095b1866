//! What a snapshot holds: a world, and a share in its tweens' hooks.

use super::{Handles, Held, Holders, Host, RareHooks, TweenHooks};
use crate::engine::record::Link;
use crate::engine::store::World;
use crate::error::Result;
use crate::memory::{Boxed, List, boxed};

pub(crate) struct Saved<H: Host> {
    pub world: World,
    pub hooks: TweenHooks<H>,
}

pub(crate) struct Snapshots<H: Host> {
    pub live: Handles<Boxed<Saved<H>>>,
    /// Those whose hooks are released when the outermost call returns.
    pub discarded: List<Boxed<Saved<H>>>,
    /// Those that hold no hooks, and are kept for their memory.
    pub spare: List<Boxed<Saved<H>>>,
}

impl<H: Host> Default for Snapshots<H> {
    fn default() -> Self {
        Self { live: Handles::default(), discarded: List::new(), spare: List::new() }
    }
}

impl<H: Host> Snapshots<H> {
    /// Memory to copy into. Every list then has room for all that exist, so that none of them is ever lost.
    pub fn blank(&mut self) -> Result<Boxed<Saved<H>>> {
        if let Some(spare) = self.spare.pop() {
            return Ok(spare);
        }
        let count = self.live.len() + self.discarded.len() + 1;
        self.discarded.reserve_total(count)?;
        self.spare.reserve_total(count)?;
        boxed(Saved { world: World::default(), hooks: TweenHooks::default() })
    }
}

impl<H: Host> Saved<H> {
    /// Becomes a copy of a world and its hooks. Even after a failure, it has to be discarded.
    pub fn copy_from(
        &mut self,
        world: &mut World,
        hooks: &mut TweenHooks<H>,
        holders: &mut Holders,
        has_runs: bool,
    ) -> Result<()> {
        self.world.copy_from(world)?;
        let copy = &mut self.hooks;
        copy_all(&mut copy.listeners, &mut hooks.listeners, |held| copy_optional(holders, held))?;
        copy_all(&mut copy.accessors, &mut hooks.accessors, |held| copy_optional(holders, held))?;
        copy.rare.extend_to(hooks.rare.len(), || None)?;
        for (copy, rare) in copy.rare.iter_mut().zip(&mut hooks.rare) {
            if let Some(rare) = rare {
                copy.insert(boxed(RareHooks::default())?).copy_from(rare, holders)?;
            }
        }
        if has_runs {
            hooks.count_new_tags(world, holders)?;
            copy_all(&mut copy.tags, &mut hooks.tags, |count| {
                count.get().map_or(Ok(Link::NONE), |_| holders.add(count))
            })?;
        }
        Ok(())
    }
}

impl<H: Host> RareHooks<H> {
    fn copy_from(&mut self, source: &mut Self, holders: &mut Holders) -> Result<()> {
        self.ease = copy_optional(holders, &mut source.ease)?;
        copy_all(&mut self.listeners, &mut source.listeners, |(events, held)| {
            Ok((*events, holders.copy(held)?))
        })?;
        copy_all(&mut self.markers, &mut source.markers, |held| holders.copy(held))
    }
}

#[inline(always)]
fn copy_optional<T: Clone>(holders: &mut Holders, held: &mut Option<Held<T>>) -> Result<Option<Held<T>>> {
    held.as_mut().map(|held| holders.copy(held)).transpose()
}

/// `copies` must be empty.
#[inline(always)]
fn copy_all<T>(
    copies: &mut List<T>,
    source: &mut List<T>,
    mut copy: impl FnMut(&mut T) -> Result<T>,
) -> Result<()> {
    copies.set_least_capacity(source.capacity())?;
    source.iter_mut().try_for_each(|entry| copy(entry).map(|entry| copies.push(entry)))
}
