//! Holes: rows are vacated in place and closed up later, which keeps their order.

use super::{Column, Columns, Header, Mask, Rows, lanes, locate};
use crate::easing::penner::Mix;
use crate::engine::state::Tween;
use crate::simd::WIDTH;

/// A row's old and new index.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl Move {
    /// Does nothing to a column that does not exist.
    #[inline(always)]
    fn entry<T: Copy>(self, column: &mut [T]) {
        if let Some(&entry) = column.get(self.from) {
            column[self.to] = entry;
        }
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
        _ => {
            lanes(kept).enumerate().fold(0, |bits, (place, lane)| bits | u32::from(old >> lane & 1) << place)
        }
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
            self.headers[block].lingering |= bit;
            self.lingering += 1;
        } else {
            self.headers[block].occupied &= !bit;
            self.handles[row] = Tween::NONE;
            self.holes += 1;
        }
    }

    #[inline]
    pub fn clear_lingering(&mut self) {
        let mut blocks = self.headers.iter_mut().zip(self.handles.as_chunks_mut::<WIDTH>().0);
        while self.lingering > 0
            && let Some((header, handles)) = blocks.find(|(header, _)| header.lingering != 0)
        {
            header.occupied &= !header.lingering;
            for lane in lanes(std::mem::take(&mut header.lingering)) {
                handles[lane] = Tween::NONE;
                self.lingering -= 1;
                self.holes += 1;
            }
        }
    }

    /// Whether enough rows are holes for closing them to pay.
    pub fn is_sparse(&self) -> bool {
        self.holes * 4 > self.len
    }

    /// The index that `row` will have once the holes are closed.
    pub fn rank(&self, row: usize) -> usize {
        let (block, _, bit) = locate(row);
        let own = self.headers.get(block).map_or(0, |header| header.occupied & (bit - 1));
        let earlier = self.headers[..block].iter().map(|header| header.occupied);
        earlier.chain([own]).map(|mask| mask.count_ones() as usize).sum()
    }

    /// No row may be carrying a child.
    pub fn compact(&mut self, row_of_slot: &mut [u32]) {
        let (blocks, mut len) = (self.len.div_ceil(WIDTH), 0);
        for block in 0..blocks {
            let Header { occupied, lingering, .. } = self.headers[block];
            self.move_masks(block, len);
            for lane in lanes(occupied) {
                let from = block * WIDTH + lane;
                if lingering & (1 << lane) == 0 {
                    row_of_slot[self.handles[from].slot()] = len as u32;
                }
                self.move_row(Move { from, to: len });
                len += 1;
            }
        }
        self.handles[len..self.len].fill(Tween::NONE);
        (self.len, self.holes) = (len, 0);

        for (header, detail) in self.headers[..blocks].iter_mut().zip(&self.detail) {
            header.mix = Mix::EMPTY;
            match header.armed {
                Mask::MAX => detail.traits.iter().for_each(|&traits| header.mix.include(traits)),
                armed => lanes(armed).for_each(|lane| header.mix.include(detail.traits[lane])),
            }
        }
    }

    #[inline(always)]
    fn move_masks(&mut self, block: usize, to: usize) {
        let (kept, headers) = (self.headers[block].occupied, &mut self.headers[..]);
        move_bits(headers, block, kept, to, |header| &mut header.armed);
        move_bits(headers, block, kept, to, |header| &mut header.bound);
        move_bits(headers, block, kept, to, |header| &mut header.calling);
        move_bits(headers, block, kept, to, |header| &mut header.occupied);
        move_bits(headers, block, kept, to, |header| &mut header.lingering);
        for masks in &mut self.due {
            move_bits(masks, block, kept, to, |mask| mask);
        }
    }

    #[inline(always)]
    fn move_row(&mut self, row: Move) {
        let (motion, detail) = (&mut self.motion[..], &mut self.detail[..]);
        row.field(motion, |motion| &mut motion.position);
        row.field(motion, |motion| &mut motion.duration);
        row.field(motion, |motion| &mut motion.x.start);
        row.field(motion, |motion| &mut motion.x.change);
        row.field(detail, |detail| &mut detail.traits);
        row.field(detail, |detail| &mut detail.lap);
        row.field(detail, |detail| &mut detail.last_lap);
        row.field(detail, |detail| &mut detail.scale);
        (0..3).for_each(|i| row.field(detail, |detail| &mut detail.parameters[i]));
        row.entry(&mut self.handles);
        row.entry(&mut self.tags);
        row.entry(&mut self.types);
        row.entry(&mut self.pointers);
        row.entry(self.values[0].as_flattened_mut());
        if self.columns.intersects(Columns::VECTORS | Columns::KICKS | Columns::WIDE_NUMBERS) {
            self.move_rarer_columns(row);
        }
    }

    fn move_rarer_columns(&mut self, row: Move) {
        row.entry(&mut self.wide_numbers);
        if self.columns.contains(Columns::VECTORS) {
            for i in 0..3 {
                row.field(&mut self.yzw, |lines| &mut lines[i].start);
                row.field(&mut self.yzw, |lines| &mut lines[i].change);
                row.entry(self.values[i + 1].as_flattened_mut());
            }
        }
        if self.columns.contains(Columns::KICKS) {
            (0..4).for_each(|i| row.field(&mut self.kicks, |kicks| &mut kicks[i]));
        }
    }
}
