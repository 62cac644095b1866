//! Holes: rows are vacated in place and closed up later, which keeps their order.

use super::{Header, Lane, Rows, lanes, locate, traits};
use crate::engine::state::Tween;
use crate::simd::WIDTH;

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
        let mut block = 0;
        while self.lingering > 0 {
            for lane in lanes(std::mem::take(&mut self.headers[block].lingering)) {
                self.vacate(block * WIDTH + lane, false);
                self.lingering -= 1;
            }
            block += 1;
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

    pub fn compact(&mut self, row_of_slot: &mut [u32]) {
        self.compact_due();
        let mut len = 0;
        for block in 0..self.len.div_ceil(WIDTH) {
            let old = std::mem::replace(&mut self.headers[block], Header::EMPTY);
            for lane in lanes(old.occupied) {
                let (from, (to_block, _, to_bit)) = (block * WIDTH + lane, locate(len));
                self.headers[to_block].occupied |= to_bit;
                if old.lingering & (1 << lane) != 0 {
                    self.headers[to_block].lingering |= to_bit;
                } else {
                    row_of_slot[self.handles[from].slot()] = len as u32;
                }
                if old.armed & (1 << lane) != 0 {
                    self.arm(len, &self.lane(from));
                }
                self.move_contents(from, len);
                len += 1;
            }
        }
        self.handles[len..self.len].fill(Tween::NONE);
        (self.len, self.holes) = (len, 0);
    }

    fn compact_due(&mut self) {
        for masks in &mut self.due {
            let mut rows_before = 0;
            for block in 0..masks.len().min(self.len.div_ceil(WIDTH)) {
                let occupied = self.headers[block].occupied;
                for lane in lanes(std::mem::take(&mut masks[block])) {
                    let (to_block, _, to_bit) =
                        locate(rows_before + (occupied & ((1 << lane) - 1)).count_ones() as usize);
                    masks[to_block] |= to_bit;
                }
                rows_before += occupied.count_ones() as usize;
            }
        }
    }

    #[inline]
    fn lane(&self, row: usize) -> Lane {
        let (block, lane, _) = locate(row);
        let (motion, detail) = (&self.motion[block], &self.detail[block]);
        let mut copy = Lane {
            traits: detail.traits[lane],
            position: motion.position[lane],
            duration: motion.duration[lane],
            lap: detail.lap[lane],
            last_lap: detail.last_lap[lane],
            scale: detail.scale[lane],
            parameters: detail.parameters.each_ref().map(|column| column[lane]),
            start: [motion.x.start[lane]; 4],
            change: [motion.x.change[lane]; 4],
            ..Lane::IDLE
        };
        if copy.traits & traits::YZW != 0 {
            for (i, line) in self.yzw[block].iter().enumerate() {
                (copy.start[i + 1], copy.change[i + 1]) = (line.start[lane], line.change[lane]);
            }
        }
        if copy.traits & traits::SPRING != 0 {
            copy.kick = self.kicks[block].each_ref().map(|column| column[lane]);
        }
        copy
    }

    #[inline]
    fn move_contents(&mut self, from: usize, to: usize) {
        fn carry<T: Copy>(column: &mut [T], from: usize, to: usize) {
            if let Some(&entry) = column.get(from) {
                column[to] = entry;
            }
        }
        carry(&mut self.handles, from, to);
        carry(&mut self.tags, from, to);
        carry(&mut self.types, from, to);
        carry(&mut self.pointers, from, to);
        carry(&mut self.wide_numbers, from, to);
        for values in &mut self.values {
            carry(values.as_flattened_mut(), from, to);
        }
    }
}
