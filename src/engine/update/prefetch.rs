//! Prefetching for the tweens that an update is about to stop at. Once tweens have come and gone,
//! their records are scattered and out of the cache.

use std::ops::Range;

use fearless_simd::Simd;

use crate::clock::Steps;
use crate::engine::record::{Slot, Status};
use crate::engine::rows::traits;
use crate::engine::rows::{Mask, lanes_in};
use crate::engine::store::World;
use crate::memory::prefetch;
use crate::simd::WIDTH;
use crate::timeline::{Content, Item};

/// With fewer tweens than this, all of them stay in the cache beside the host's own objects.
const LEAST_ROWS: usize = 256;
/// A search ends once it has found so many tweens, or has looked through so many blocks.
const BATCH: usize = 16;
const MOST_BLOCKS: usize = 32;
/// Of a longer timeline, few items are needed in any one update.
const MOST_ITEMS: usize = 8;

#[derive(Default)]
pub(super) struct Prefetcher {
    /// The blocks before this one have been searched.
    next_block: usize,
    /// The last search's finds, whose hooks are still to be loaded.
    found: [u32; BATCH + WIDTH],
    count: usize,
}

impl Prefetcher {
    /// Where one tween needs its record, more tend to: looks through the next blocks of `rows`.
    #[inline(always)]
    pub fn search<S: Simd>(&mut self, simd: S, world: &World, channel: u8, rows: Range<usize>, steps: Steps) {
        let own = rows.start / WIDTH;
        if rows.end < LEAST_ROWS || self.next_block > own + 1 {
            return;
        }
        let (lanes, due) = (&world.rows.lanes, &world.rows.due[usize::from(channel)]);
        let (end, mut may_have_sequences) = (rows.end.div_ceil(WIDTH).min(own + MOST_BLOCKS), false);
        for (block, due) in due.iter().enumerate().take(end).skip(self.next_block.max(own)) {
            let header = &lanes.headers[block];
            let is_hard_to_tell = header.traits.has(traits::WRAPS | traits::BACKWARD);
            let staying =
                if is_hard_to_tell { Mask::MAX } else { lanes.motion[block].outlasting(simd, steps.scaled) };
            for slot in
                lanes_in(due & !(header.armed & staying)).map(|lane| world.slot_in(block * WIDTH + lane))
            {
                world.prefetch(slot);
                self.found[self.count] = slot as u32;
                self.count += 1;
            }
            may_have_sequences |= header.traits.all & traits::AXES == 0;
            self.next_block = block + 1;
            if self.count >= BATCH {
                break;
            }
        }
        if may_have_sequences {
            prefetch_timelines(world, &self.found[..self.count]);
        }
    }

    #[inline]
    pub fn take_found(&mut self) -> impl Iterator<Item = Slot> {
        self.found.iter().take(std::mem::take(&mut self.count)).map(|&slot| slot as Slot)
    }
}

/// A record leads to a timeline, that to its items, and they to their records. Taking each of those
/// steps for all the sequences at once lets their waits overlap.
#[inline(never)]
fn prefetch_timelines(world: &World, slots: &[u32]) {
    let slots =
        slots.iter().map(|&slot| slot as Slot).filter(|&slot| world.records[slot].is(Status::SEQUENCE));
    slots.clone().for_each(|slot| prefetch(world.records[slot].content.as_deref()));
    slots.clone().for_each(|slot| prefetch_lanes(world, slot));
    let timelines = slots.map(|slot| world.records[slot].sequence().timeline.items());
    let items = timelines.filter(|items| items.len() <= MOST_ITEMS).flatten();
    items.clone().for_each(|item| prefetch(Some(&item.start)));
    items.for_each(|&Item { content, .. }| {
        if let Content::Child(child) = content {
            world.prefetch(child as Slot);
        }
    });
}

/// What disarming a sequence and arming it again read.
#[inline(always)]
fn prefetch_lanes(world: &World, slot: Slot) {
    let (record, row) = (&world.records[slot], world.row(slot));
    prefetch(world.rows.lanes.detail.get(row / WIDTH));
    let carried = world.carried.get(usize::from(record.channel));
    if let Some((carried, &rider)) = carried.zip(world.rows.first_riders.get(row)) {
        carried.prefetch(record.sequence().driver, rider);
    }
}
