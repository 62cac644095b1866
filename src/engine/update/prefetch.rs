//! Prefetching for the tweens that an update is about to stop at. Once tweens have come and gone,
//! their records are scattered and out of the cache.

use std::ops::Range;

use fearless_simd::Simd;

use crate::clock::Steps;
use crate::engine::record::Slot;
use crate::engine::rows::traits::{self, outputs};
use crate::engine::rows::{Mask, lanes_in};
use crate::engine::store::World;
use crate::memory::prefetch;
use crate::simd::WIDTH;

/// With fewer tweens than this, all of them stay in the cache beside the host's own objects.
const LEAST_ROWS: usize = 256;

#[derive(Default)]
pub(super) struct Prefetcher {
    /// The blocks before this one have been searched.
    next_block: usize,
    /// Some of the last search's finds, whose hooks are still to be loaded.
    found: [u32; 4],
    count: usize,
}

impl Prefetcher {
    /// Where one tween needs its record, more tend to: looks through the next few blocks of `rows`.
    #[inline(always)]
    pub fn search<S: Simd>(&mut self, simd: S, world: &World, channel: u8, rows: Range<usize>, steps: Steps) {
        if rows.end < LEAST_ROWS {
            return;
        }
        let (lanes, due) = (&world.rows.lanes, &world.rows.due[usize::from(channel)]);
        // Unarmed tweens come in crowds, so one block of them is enough to be going on with.
        let (own, ahead) = (rows.start / WIDTH, if lanes.is_armed(rows.start) { 6 } else { 1 });
        let end = rows.end.div_ceil(WIDTH).min(own + 1 + ahead);
        for (block, due) in due.iter().enumerate().take(end).skip(self.next_block.max(own)) {
            let header = &lanes.headers[block];
            let is_hard_to_tell = header.traits.has(traits::WRAPS | traits::BACKWARD);
            let staying =
                if is_hard_to_tell { Mask::MAX } else { lanes.motion[block].outlasting(simd, steps.scaled) };
            for slot in
                lanes_in(due & !(header.armed & staying)).map(|lane| world.slot_in(block * WIDTH + lane))
            {
                world.prefetch(slot);
                if header.outputs.has(outputs::CARRIES) {
                    // Looking ahead has already asked for a sequence's record.
                    prefetch(world.records[slot].content.as_deref());
                }
                self.found[self.count % self.found.len()] = slot as u32;
                self.count += 1;
            }
            self.next_block = block + 1;
        }
    }

    #[inline]
    pub fn take_found(&mut self) -> impl Iterator<Item = Slot> {
        self.found.iter().take(std::mem::take(&mut self.count)).map(|&slot| slot as Slot)
    }
}
