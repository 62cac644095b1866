//! Saving how every tween stands, and going back to that.

use crate::engine::host::{Host, Saved, Session, State};
use crate::error::{Error, Result, ensure};
use crate::limits;
use crate::simd::Backend;

/// A handle to a saved state of one engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot(pub(crate) u64);

const NO_SNAPSHOT: Error = Error::invalid("snapshot", "is destroyed or is not one of this engine's");

impl<H: Host> Session<'_, H> {
    /// A call under way holds slots and rows, and has left tweens half moved.
    pub(super) fn ensure_no_call_is_under_way(&self) -> Result<()> {
        ensure(self.is_outermost(), Error::unsupported("this call", "cannot be made inside a callback"))
    }

    pub fn snapshot(&mut self) -> Result<Snapshot> {
        self.ensure_no_call_is_under_way()?;
        let State { world, hooks, snapshots, .. } = &mut **self;
        let too_many = Error::limit("snapshots", "would number over 65,536");
        ensure(snapshots.live.len() < limits::SNAPSHOTS, too_many)?;
        snapshots.live.reserve()?;
        let mut saved = snapshots.blank()?;
        match saved.copy_from(world, &mut hooks.tweens, &mut hooks.holders, hooks.runner.is_some()) {
            Ok(()) => Ok(Snapshot(snapshots.live.insert(saved))),
            Err(error) => {
                snapshots.discarded.push(saved);
                Err(error)
            }
        }
    }

    /// The snapshot is copied aside first, so that running out of memory changes nothing.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<()> {
        self.ensure_no_call_is_under_way()?;
        self.snapshots.live.get_mut(snapshot.0).ok_or(NO_SNAPSHOT)?;
        let mut copy = self.snapshots.blank()?;
        let result = self.exchange_with_copy(snapshot, &mut copy);
        self.snapshots.discarded.push(copy);
        result
    }

    fn exchange_with_copy(&mut self, snapshot: Snapshot, copy: &mut Saved<H>) -> Result<()> {
        let State { world, hooks, snapshots, scratch, backend, reserved, .. } = &mut **self;
        let Saved { world: saved_world, hooks: saved_hooks } =
            &mut **snapshots.live.get_mut(snapshot.0).ok_or(NO_SNAPSHOT)?;
        let has_runs = hooks.runner.is_some();
        copy.copy_from(saved_world, saved_hooks, &mut hooks.holders, has_runs)?;
        if *reserved > 0 {
            copy.world.reserve(*reserved)?;
            copy.hooks.reserve(*reserved)?;
        }
        scratch.reserve(copy.world.records.len())?;
        if has_runs {
            hooks.tweens.count_new_tags(world, &mut hooks.holders)?;
        }

        world.exchange(&mut copy.world)?;
        std::mem::swap(&mut hooks.tweens, &mut copy.hooks);
        if *backend == Backend::Scalar {
            world.disarm_all();
        }
        Ok(())
    }

    pub fn destroy_snapshot(&mut self, snapshot: Snapshot) -> Result<()> {
        let saved = self.snapshots.live.remove(snapshot.0).ok_or(NO_SNAPSHOT)?;
        self.snapshots.discarded.push(saved);
        Ok(())
    }
}
