//! Handing what is left of a frame from a tween that completes to those that its callbacks start.

use crate::engine::host::{Host, State};
use crate::engine::record::Slot;

impl<H: Host> State<H> {
    /// Gives a tween on exact time a head start, if it is being started in an update that will not move it.
    #[inline(always)]
    pub(in crate::engine) fn offer_leftover(&mut self, slot: Slot) {
        if self.scratch.leftover > 0.0 {
            self.give_head_start(slot);
        }
    }

    #[inline(never)]
    fn give_head_start(&mut self, slot: Slot) {
        let (record, Some(pass)) = (&self.world.records[slot], &self.scratch.pass) else { return };
        let is_passed_over = record.channel == pass.channel && !pass.rows.contains(&self.world.row(slot));
        if record.is_about_to_set_out() && record.is_playing() && is_passed_over && !self.runs_backward(slot)
        {
            let step = record.step(pass.steps, self.world.pace(slot)).unwrap_or(0.0).min(f32::MAX);
            self.world.edit(slot).clock.residue = step * self.scratch.leftover;
        }
    }
}
