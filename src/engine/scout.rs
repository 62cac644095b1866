//! Prefetching for the tweens that an update is about to stop at. Once tweens have come and gone,
//! their records are scattered and out of the cache.

use std::ops::Range;

use fearless_simd::Simd;

use super::host::Host;
use super::record::{Content, Slot};
use super::rows::Steps;
use super::state::State;
use crate::memory::prefetch;
use crate::simd::WIDTH;

#[derive(Clone, Copy, Default)]
pub(super) struct Scout {
    /// The blocks before this one have been searched.
    next_block: usize,
    /// The last tweens found, newest first.
    found: [Option<Slot>; 2],
}

impl<H: Host> State<H> {
    /// Where one tween needs its record, more tend to: looks through the next few blocks of `rows`.
    #[inline(always)]
    pub(super) fn scout<S: Simd>(&mut self, simd: S, channel: u8, rows: Range<usize>, steps: Steps) {
        // Unarmed tweens come in crowds, so one block of them is enough to be going on with.
        let ahead = if self.rows.is_armed(rows.start) { 6 } else { 1 };
        let (own, mut scout) = (rows.start / WIDTH, self.pass().scout);
        for block in scout.next_block.max(own)..rows.end.div_ceil(WIDTH).min(own + 1 + ahead) {
            for tween in self.rows.likely_to_stop(simd, channel, block, steps) {
                self.prefetch(Some(tween.slot()));
                if self.rows.has_sequences() {
                    self.prefetch_sequences(scout.found);
                    scout.found = [Some(tween.slot()), scout.found[0]];
                }
            }
            scout.next_block = block + 1;
        }
        self.pass().scout = scout;
    }

    /// A sequence is a chain of pointers, so each turn follows one more link of the earlier finds.
    #[inline]
    fn prefetch_sequences(&self, [newer, older]: [Option<Slot>; 2]) -> Option<()> {
        prefetch(self.records[newer?].extras.as_deref());
        if let Content::Sequence(sequence) = &self.records[older?].extras.as_ref()?.content {
            sequence.timeline.items().iter().take(4).for_each(|item| prefetch(Some(item)));
            self.prefetch(Some(self.rows.handles[self.rows.window(self.row(older?))?.row].slot()));
        }
        Some(())
    }
}
