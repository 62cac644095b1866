//! Passing on the values that the kernel has just stored: straight to memory, or into the queue.

use std::array::from_fn;

use super::{Column, Mask, Rows, lanes, locate, traits};
use crate::clock::Clock;
use crate::engine::host::{Event, RunItem};
use crate::engine::items::Items;
use crate::engine::pointer::Pointer;
use crate::engine::queue::Journal;
use crate::simd::WIDTH;
use crate::value::{Axes, Blend, Raw, Write};

/// A block as it was before the kernel moved some of its lanes.
pub(in crate::engine) struct Snapshot {
    block: usize,
    moved: Mask,
    position: Column,
    lap: Column<u32>,
    x: Column,
    yzw: Option<[Column; 3]>,
}

impl Snapshot {
    /// The time that `row` had, if this move was its.
    pub fn clock(&self, row: usize) -> Option<Clock> {
        let (block, lane, bit) = locate(row);
        (block == self.block && self.moved & bit != 0)
            .then(|| Clock { position: self.position[lane], completed: self.lap[lane].into() })
    }
}

impl Rows {
    /// Journals a block that is about to move and makes room for its items. False if memory ran out.
    #[inline(always)]
    pub(super) fn snapshot(&self, block: usize, items: &mut Items, journal: &mut Journal) -> bool {
        if items.reserve(2 * WIDTH).is_none() || journal.blocks.try_reserve(1).is_err() {
            return false;
        }
        let (position, lap, x) = (self.motion[block].position, self.detail[block].lap, self.values[0][block]);
        journal.blocks.push(Snapshot { block, moved: 0, position, lap, x, yzw: None });
        if let Some(snapshot) = journal.blocks.last_mut().filter(|_| self.headers[block].mix.has(traits::YZW))
        {
            snapshot.yzw = Some(from_fn(|component| self.values[component + 1][block]));
        }
        true
    }

    /// Undoes the snapshot's move for the rows from `first_row` on.
    pub fn restore(&mut self, snapshot: &Snapshot, first_row: usize) {
        let block = snapshot.block;
        let kept = first_row.saturating_sub(block * WIDTH).min(WIDTH);
        for lane in lanes(snapshot.moved & (u32::from(Mask::MAX) << kept) as Mask) {
            self.motion[block].position[lane] = snapshot.position[lane];
            self.detail[block].lap[lane] = snapshot.lap[lane];
            for (values, old) in
                self.values.iter_mut().zip([&snapshot.x].into_iter().chain(snapshot.yzw.iter().flatten()))
            {
                values[block][lane] = old[lane];
            }
        }
    }

    #[inline(always)]
    pub(super) fn enqueue(&self, block: usize, moved: Mask, items: &mut Items, journal: &mut Journal) {
        let mix = self.headers[block].mix;
        if items.is_empty() && moved & self.headers[block].calling == 0 {
            // Nothing has been put off after all.
            journal.clear();
            return self.write_bound(block, moved & self.headers[block].bound);
        }
        if let Some(snapshot) = journal.blocks.last_mut() {
            snapshot.moved = moved;
        }
        journal.calls_host = true;
        journal.has_direct |= mix.has(traits::DIRECT_CALLS);
        let (tags, types) =
            (&self.tags.as_chunks::<WIDTH>().0[block], &self.types.as_chunks::<WIDTH>().0[block]);
        let (xs, first_row) = (&self.values[0][block], block * WIDTH);
        let write = |lane: usize, floats, axes| {
            let write =
                Write { value: Raw::from_floats(floats), value_type: types[lane], blend: Blend::Set, axes };
            RunItem::write(write, tags[lane], first_row + lane)
        };
        let update = |lane: usize| RunItem::event(Event::Update, 0, tags[lane], first_row + lane);

        if moved == Mask::MAX && !mix.has(traits::YZW) && mix.all & traits::SETTER != 0 {
            let float = |lane: usize| write(lane, [xs[lane], 0.0, 0.0, 0.0], Axes::X);
            if !mix.has(traits::UPDATES) {
                return items.append_with::<WIDTH, 1>(|lane| [float(lane)]);
            } else if mix.all & traits::UPDATES != 0 {
                return items.append_with::<WIDTH, 2>(|lane| [float(lane), update(lane)]);
            }
        }
        let others = mix.has(traits::YZW).then(|| [1, 2, 3].map(|component| &self.values[component][block]));
        for lane in lanes(moved) {
            let own = self.detail[block].traits[lane];
            if own & (traits::BOUND | traits::SETTER) != 0 {
                let [y, z, w] = others.map_or([0.0; 3], |others| others.map(|values| values[lane]));
                items.push(write(lane, [xs[lane], y, z, w], traits::axes(own)));
            }
            if own & traits::UPDATES != 0 {
                items.push(update(lane));
            }
        }
    }

    #[inline(always)]
    pub(super) fn write_bound(&self, block: usize, moved: Mask) {
        if moved == 0 {
            return;
        }
        let mix = self.headers[block].mix;
        let column = |component: usize| &self.values[component][block];
        let same_axes = (mix.any ^ mix.all) & traits::AXES == 0;
        match traits::axes(mix.any).0 {
            0b0001 => write_whole::<1>(&self.pointers, block, moved, from_fn(column)),
            0b0011 if same_axes => write_whole::<2>(&self.pointers, block, moved, from_fn(column)),
            0b0111 if same_axes => write_whole::<3>(&self.pointers, block, moved, from_fn(column)),
            0b1111 if same_axes => write_whole::<4>(&self.pointers, block, moved, from_fn(column)),
            _ => {
                for lane in lanes(moved) {
                    let pointer = self.pointers[block * WIDTH + lane];
                    for component in lanes(traits::axes(self.detail[block].traits[lane]).0.into()) {
                        pointer.set_floats(component, [column(component)[lane]]);
                    }
                }
            }
        }
    }
}

/// Writes the `moved` lanes of a block whose lanes all move their first `N` components.
#[inline(always)]
pub(super) fn write_whole<const N: usize>(
    pointers: &[Pointer],
    block: usize,
    moved: Mask,
    columns: [&Column; N],
) {
    let pointers = &pointers.as_chunks::<WIDTH>().0[block];
    let write = |lane: usize| pointers[lane].set_floats(0, columns.map(|values| values[lane]));
    if moved == Mask::MAX { (0..WIDTH).for_each(write) } else { lanes(moved).for_each(write) }
}
