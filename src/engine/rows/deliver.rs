//! Passing on the values that the kernel has just stored: straight to memory, or into the queue.

use std::array::from_fn;

use super::{Column, Detail, Mask, Motion, Rows, Windows, lanes, locate, traits};
use crate::clock::Clock;
use crate::easing::penner::Mix;
use crate::engine::host::{Event, RunItem};
use crate::engine::journal::{Items, Journal};
use crate::engine::pointer::Pointer;
use crate::simd::WIDTH;
use crate::value::{Blend, ValueType, Write};

/// A block as it was before the kernel moved some of its lanes.
#[derive(Default)]
pub(in crate::engine) struct Snapshot {
    block: usize,
    moved: Mask,
    position: Column,
    lap: Column<u32>,
    /// Only the components that the block moves are filled in.
    values: [Column; 4],
}

impl Snapshot {
    #[inline(always)]
    pub(super) fn take(&mut self, block: usize, moved: Mask, motion: &Motion, detail: &Detail, x: &Column) {
        (self.block, self.moved) = (block, moved);
        self.position = motion.position;
        self.lap = detail.lap;
        self.values[0] = *x;
    }

    /// The time that `row` had, if this move was its.
    pub fn clock(&self, row: usize) -> Option<Clock> {
        let (block, lane, bit) = locate(row);
        (block == self.block && self.moved & bit != 0)
            .then(|| Clock { position: self.position[lane], completed: self.lap[lane].into() })
    }
}

impl Rows {
    /// For a block of which it is not yet known which lanes will move.
    #[inline(always)]
    pub(super) fn snapshot(&self, block: usize, snapshot: &mut Snapshot) {
        snapshot.take(block, 0, &self.motion[block], &self.detail[block], &self.values[0][block]);
        if self.headers[block].mix.has(traits::YZW) {
            (1..4).for_each(|component| snapshot.values[component] = self.values[component][block]);
        }
    }

    /// Undoes the snapshot's move for the rows from `first_row` on.
    pub fn restore(&mut self, snapshot: &Snapshot, first_row: usize) {
        let block = snapshot.block;
        let kept = first_row.saturating_sub(block * WIDTH).min(WIDTH);
        for lane in lanes(snapshot.moved & (u32::from(Mask::MAX) << kept) as Mask) {
            self.motion[block].position[lane] = snapshot.position[lane];
            self.detail[block].lap[lane] = snapshot.lap[lane];
            let row = self.value_row(block, lane);
            for component in self.components(block, lane) {
                self.values[component].as_flattened_mut()[row] = snapshot.values[component][lane];
            }
        }
    }

    /// The components that an armed lane moves.
    #[inline(always)]
    fn components(&self, block: usize, lane: usize) -> impl Iterator<Item = usize> + use<> {
        lanes(traits::axes(self.detail[block].traits[lane]).0.into())
    }

    /// The row whose value an armed lane moves: its own, or that of the child it carries.
    #[inline(always)]
    fn value_row(&self, block: usize, lane: usize) -> usize {
        if self.headers[block].carrying & (1 << lane) != 0 {
            self.windows[block].row[lane] as usize
        } else {
            block * WIDTH + lane
        }
    }

    /// Moves the values that the kernel left in sequences' rows to their children's.
    #[inline(always)]
    pub(super) fn hand_down(&mut self, block: usize, carrying: Mask, mut snapshot: Option<&mut Snapshot>) {
        let (rows, own) = (&self.windows[block].row, &self.detail[block].traits);
        for component in lanes(traits::axes(self.headers[block].mix.any).0.into()) {
            let values = self.values[component].as_flattened_mut();
            for lane in lanes(carrying).filter(|&lane| own[lane] & traits::X << component != 0) {
                let new = std::mem::take(&mut values[block * WIDTH + lane]);
                let old = std::mem::replace(&mut values[rows[lane] as usize], new);
                if let Some(snapshot) = &mut snapshot {
                    snapshot.values[component][lane] = old;
                }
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
        journal.note_calls(mix.has(traits::DIRECT_CALLS));
        let (xs, own) = (self.values[0].as_flattened(), &self.detail[block].traits);
        let (types, tags) = (&self.types[..xs.len()], &self.tags[..xs.len()]);
        let (first, mut count) = (items.len(), 0);
        let room = items.append(2 * WIDTH);
        for lane in lanes(moved) {
            let (own, row) = (own[lane], self.value_row(block, lane));
            let (x, value_type, tag) = (xs[row], types[row], tags[row]);
            if own & (traits::BOUND | traits::SETTER) != 0 {
                room[count] = if own & traits::YZW == 0 {
                    RunItem::set_x(x, value_type, tag, row)
                } else {
                    let (value, axes) = (self.value(row, value_type), traits::axes(own));
                    RunItem::write(Write { value, value_type, blend: Blend::Set, axes }, tag, row)
                };
                count += 1;
            }
            if own & traits::UPDATES != 0 {
                room[count] = RunItem::event(Event::Update, 0, tag, row);
                count += 1;
            }
        }
        items.truncate(first + count);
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
            _ if mix.has(traits::CARRIES) => self.write_each(block, moved),
            0b0001 => write_whole::<1>(&self.pointers, block, moved, from_fn(column)),
            0b0011 if same_axes => write_whole::<2>(&self.pointers, block, moved, from_fn(column)),
            0b0111 if same_axes => write_whole::<3>(&self.pointers, block, moved, from_fn(column)),
            0b1111 if same_axes => write_whole::<4>(&self.pointers, block, moved, from_fn(column)),
            _ => self.write_each(block, moved),
        }
    }

    fn write_each(&self, block: usize, moved: Mask) {
        for lane in lanes(moved) {
            let row = self.value_row(block, lane);
            for component in self.components(block, lane) {
                self.pointers[row].set_floats(component, [self.values[component].as_flattened()[row]]);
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
    if moved == 0 {
        return;
    }
    let pointers = &pointers.as_chunks::<WIDTH>().0[block];
    let write = |lane: usize| pointers[lane].set_floats(0, columns.map(|values| values[lane]));
    if moved == Mask::MAX { (0..WIDTH).for_each(write) } else { lanes(moved).for_each(write) }
}

/// Queues a whole block of floats with setters, all or none of which have OnUpdate.
#[inline(always)]
pub(super) fn enqueue_floats(block: usize, mix: Mix, xs: &Column, tags: &Column<u64>, items: &mut Items) {
    let first_row = block * WIDTH;
    let set = |lane: usize| RunItem::set_x(xs[lane], ValueType::Float, tags[lane], first_row + lane);
    if mix.has(traits::UPDATES) {
        for (lane, pair) in items.append(2 * WIDTH).as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [set(lane), RunItem::event(Event::Update, 0, tags[lane], first_row + lane)];
        }
    } else {
        for (lane, item) in items.append(WIDTH).iter_mut().enumerate() {
            *item = set(lane);
        }
    }
}

/// `hand_down` and `enqueue` in one pass, for the snapshot's block if it carries only floats with setters.
#[inline(always)]
pub(super) fn enqueue_carried_floats(
    snapshot: &mut Snapshot,
    carrying: Mask,
    windows: &Windows,
    xs: &mut [f32],
    tags: &[u64],
    items: &mut Items,
) {
    let (first_row, carrying) = (snapshot.block * WIDTH, snapshot.moved & carrying);
    for (item, lane) in items.append(carrying.count_ones() as usize).iter_mut().zip(lanes(carrying)) {
        let (x, row) = (std::mem::take(&mut xs[first_row + lane]), windows.row[lane] as usize);
        snapshot.values[0][lane] = std::mem::replace(&mut xs[row], x);
        *item = RunItem::set_x(x, ValueType::Float, tags[row], row);
    }
}
