//! Holes: rows are vacated in place and closed up later, which keeps their order.

use super::lanes::{Column, Columns, Header, Lanes, Mask, lanes_in, locate};
use super::traits;
use super::{Occupancy, Rows};
use crate::engine::record::Tween;
use crate::simd::WIDTH;

/// A row's old and new index.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl Move {
    #[inline(always)]
    fn entry<T: Copy>(self, column: &mut [T]) {
        column[self.to] = column[self.from];
    }

    /// For a column that is a field of each block.
    #[inline(always)]
    fn field<B, T: Copy>(self, blocks: &mut [B], column: impl Fn(&mut B) -> &mut Column<T>) {
        let entry = column(&mut blocks[self.from / WIDTH])[self.from % WIDTH];
        column(&mut blocks[self.to / WIDTH])[self.to % WIDTH] = entry;
    }
}

/// Moves a block's bits for its `kept` lanes, side by side, to the rows from `to` on.
#[inline(always)]
fn move_bits<B>(blocks: &mut [B], block: usize, kept: Mask, to: usize, mask: impl Fn(&mut B) -> &mut Mask) {
    let old = blocks.get_mut(block).map_or(0, |own| std::mem::take(mask(own)));
    let squeezed = match old {
        0 => return,
        _ if old == kept => (1 << kept.count_ones()) - 1,
        _ => lanes_in(kept)
            .enumerate()
            .fold(0, |bits, (place, lane)| bits | u32::from(old >> lane & 1) << place),
    };
    let bits = squeezed << (to % WIDTH);
    *mask(&mut blocks[to / WIDTH]) |= bits as Mask;
    if bits >> WIDTH != 0 {
        *mask(&mut blocks[to / WIDTH + 1]) |= (bits >> WIDTH) as Mask;
    }
}

impl Rows {
    #[inline]
    pub fn vacate(&mut self, row: usize, lingers: bool) {
        let (block, _, bit) = locate(row);
        if lingers {
            self.occupancy[block].lingering |= bit;
            self.lingering += 1;
        } else {
            self.occupancy[block].occupied &= !bit;
            self.blocks_in_use -= usize::from(self.occupancy[block].occupied == 0);
            self.handles[row] = Tween::NONE;
            self.holes += 1;
        }
    }

    #[inline]
    pub fn clear_lingering(&mut self) {
        let mut blocks = self.occupancy.iter_mut().zip(self.handles.as_chunks_mut::<WIDTH>().0);
        while self.lingering > 0
            && let Some((block, handles)) = blocks.find(|(block, _)| block.lingering != 0)
        {
            block.occupied &= !block.lingering;
            self.blocks_in_use -= usize::from(block.occupied == 0);
            for lane in lanes_in(std::mem::take(&mut block.lingering)) {
                handles[lane] = Tween::NONE;
                self.lingering -= 1;
                self.holes += 1;
            }
        }
    }

    /// Whether enough rows are holes for closing them to pay. An empty block costs an update next to nothing,
    /// but one with a single tween costs nearly as much as a full one.
    #[inline]
    pub fn is_sparse(&self) -> bool {
        let in_use = self.len - self.holes;
        let holes_among_tweens = (self.blocks_in_use * WIDTH - in_use).saturating_sub(2 * WIDTH);
        holes_among_tweens * 2 > in_use || self.holes > in_use + 2 * WIDTH || (in_use == 0 && self.holes > 0)
    }

    /// The index that `row` will have once the holes are closed.
    pub fn rank(&self, row: usize) -> usize {
        let (block, _, bit) = locate(row);
        let own = self.occupancy.get(block).map_or(0, |own| own.occupied & (bit - 1));
        let earlier = self.occupancy[..block].iter().map(|block| block.occupied);
        earlier.chain([own]).map(|mask| mask.count_ones() as usize).sum()
    }

    pub fn compact(&mut self, row_of_slot: &mut [u32]) {
        let mut len = 0;
        for block in 0..self.len.div_ceil(WIDTH) {
            let Occupancy { occupied, lingering } = self.occupancy[block];
            if occupied == Mask::MAX && len == block * WIDTH {
                len += WIDTH;
                continue;
            }
            let armed = std::mem::replace(&mut self.lanes.headers[block], Header::EMPTY).armed;
            move_bits(&mut self.occupancy, block, occupied, len, |own| &mut own.occupied);
            move_bits(&mut self.occupancy, block, occupied, len, |own| &mut own.lingering);
            for masks in &mut self.due {
                move_bits(masks, block, occupied, len, |mask| mask);
            }
            for lane in lanes_in(occupied) {
                let row = Move { from: block * WIDTH + lane, to: len };
                if lingering & (1 << lane) == 0 {
                    row_of_slot[self.handles[row.from].slot()] = len as u32;
                }
                self.move_row(row, armed & (1 << lane) != 0);
                len += 1;
            }
        }
        self.handles[len..self.len].fill(Tween::NONE);
        (self.len, self.holes, self.blocks_in_use) = (len, 0, len.div_ceil(WIDTH));
    }

    #[inline(always)]
    fn move_row(&mut self, row: Move, is_armed: bool) {
        row.entry(&mut self.handles);
        row.entry(&mut self.tags);
        self.targets.move_row(row.from, row.to);
        self.lanes.move_value(row);
        if is_armed {
            self.lanes.move_lane(row);
        }
        if row.from < self.first_riders.len() {
            row.entry(&mut self.first_riders);
        }
    }
}

impl Lanes {
    #[inline(always)]
    fn move_value(&mut self, row: Move) {
        row.entry(self.values[0].as_flattened_mut());
        if self.columns.contains(Columns::VECTORS) {
            for values in &mut self.values[1..] {
                row.entry(values.as_flattened_mut());
            }
        }
        if self.columns.contains(Columns::NUMBERS) {
            row.field(&mut self.numbers, |numbers| &mut numbers.values);
            row.field(&mut self.numbers, |numbers| &mut numbers.starts);
            row.field(&mut self.numbers, |numbers| &mut numbers.ends);
        }
    }

    #[inline(always)]
    fn move_lane(&mut self, row: Move) {
        let (motion, detail) = (&mut self.motion[..], &mut self.detail[..]);
        row.field(motion, |motion| &mut motion.position);
        row.field(motion, |motion| &mut motion.duration);
        row.field(motion, |motion| &mut motion.x.start);
        row.field(motion, |motion| &mut motion.x.change);
        row.field(detail, |detail| &mut detail.traits);
        row.field(detail, |detail| &mut detail.outputs);
        row.field(detail, |detail| &mut detail.lap);
        row.field(detail, |detail| &mut detail.last_lap);
        row.field(detail, |detail| &mut detail.time_scale);
        (0..3).for_each(|i| row.field(detail, |detail| &mut detail.parameters[i]));

        let (block, lane, bit) = locate(row.to);
        let (own_traits, own_outputs) = (detail[block].traits[lane], detail[block].outputs[lane]);
        self.headers[block].arm(bit, own_traits, own_outputs);
        for i in 0..if own_traits & traits::YZW != 0 { 3 } else { 0 } {
            row.field(&mut self.yzw, |lines| &mut lines[i].start);
            row.field(&mut self.yzw, |lines| &mut lines[i].change);
        }
        if own_traits & traits::SHAPED != 0 {
            row.field(&mut self.shapes, |columns| &mut columns.kinds);
            (0..self.shapes[block].constants.len())
                .for_each(|i| row.field(&mut self.shapes, |columns| &mut columns.constants[i]));
        }
        if own_traits & traits::LEGS != 0 {
            (0..2).for_each(|i| row.field(&mut self.legs, |columns| &mut columns[i]));
        }
        if own_traits & traits::EXACT != 0 {
            row.entry(self.residues.as_flattened_mut());
        }
        if own_traits & traits::CURVE != 0 {
            (0..self.curves[block].len())
                .for_each(|i| row.field(&mut self.curves, |columns| &mut columns[i]));
        }
    }
}
