//! Unbinding and rebasing all that is bound in a range of the host's memory.

use crate::engine::host::{Host, State};
use crate::engine::rows::Relocation;
use crate::error::Result;

impl<H: Host> State<H> {
    /// Snapshots follow too, or restoring one would bring the old addresses back. Returns how many of the
    /// engine's own pointers were in the range.
    pub fn relocate(&mut self, relocation: Relocation) -> Result<usize> {
        let Self { world, snapshots, scratch, .. } = self;
        let saved_rooms = snapshots.live.values_mut().map(|saved| saved.world.room_to_relocate());
        let notes = &mut scratch.selection;
        notes.clear();
        notes.reserve_total(saved_rooms.fold(world.room_to_relocate(), usize::max))?;
        for saved in snapshots.live.values_mut() {
            saved.world.relocate(relocation, notes);
            saved.world.forget_stale_views();
        }
        Ok(world.relocate(relocation, notes))
    }
}
