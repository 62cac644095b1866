//! Taking an engine's memory ahead of time, and giving it back.

use crate::engine::host::{Host, Session, State};
use crate::error::Result;

impl<H: Host> State<H> {
    /// Takes the memory for `count` plain tweens in all.
    pub(in crate::engine) fn reserve(&mut self, count: usize) -> Result<()> {
        self.world.reserve(count)?;
        self.hooks.tweens.reserve(count)?;
        self.scratch.reserve(count)?;
        self.scratch.selection.reserve_total(2 * count)?;
        self.reserved = self.reserved.max(count);
        Ok(())
    }
}

impl<H: Host> Session<'_, H> {
    /// Gives back the memory that the present tweens and snapshots do not need.
    pub fn trim(&mut self) -> Result<()> {
        self.ensure_no_call_is_under_way()?;
        self.world.trim();
        let slots = self.world.records.len();
        self.hooks.trim_to(slots);
        self.scratch.trim_to(slots);
        self.snapshots.spare.clear();
        self.reserved = 0;
        Ok(())
    }
}
