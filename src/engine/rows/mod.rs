//! The tables that updates run over, and the vector kernel.
//!
//! [`Rows`] has one row per tween, in creation order. A row always holds its tween's handle, tag and
//! value. While a top-level tween is *armed*, its row is also a lane of the kernel, and is where its
//! time is kept. The playing children of armed sequences have their lanes in [`Carried`].

mod bound;
mod carried;
mod class;
mod compact;
mod exact;
mod kernel;
mod lane;
mod lanes;
mod legs;
mod pointer;
mod prefetch;
mod shapes;
pub(crate) mod traits;

pub(crate) use bound::Targets;
pub(crate) use carried::{Carried, Driver, Offset, Rider, TimeSource};
pub(crate) use class::Class;
pub(crate) use kernel::Block;
pub(crate) use lane::Lane;
pub(crate) use lanes::{Column, Columns, Detail, Header, Lanes, Mask, Motion, lanes_in, locate, lowest};
pub(crate) use pointer::{Pointer, Relocation};
pub(crate) use shapes::PieceSource;

use super::record::{Link, Tween};
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::simd::WIDTH;
use crate::value::{Raw, ValueType};

/// Which rows of a block are in use.
#[derive(Clone, Copy, Default)]
struct Occupancy {
    occupied: Mask,
    /// Rows of removed tweens that stay in view until the next update.
    lingering: Mask,
}

#[derive(Default)]
pub(crate) struct Rows {
    pub lanes: Lanes,
    /// For each channel and block, the rows that updates have to visit.
    pub due: List<List<Mask>>,
    occupancy: List<Occupancy>,

    // By row.
    pub handles: List<Tween>,
    pub tags: List<u64>,
    pub targets: Targets,
    /// For an armed sequence, the first tween that it delivers. Reaches as far as the last such row.
    pub first_riders: List<Link>,

    len: usize,
    holes: usize,
    /// The blocks that have a row in use.
    blocks_in_use: usize,
    lingering: usize,
}

copy_fields!(Rows {
    tables: [lanes, due, occupancy, handles, tags, targets, first_riders],
    plain: [len, holes, blocks_in_use, lingering],
});

/// The channels that have names.
const NAMED_CHANNELS: usize = 4;

impl Rows {
    #[inline]
    pub fn holes(&self) -> usize {
        self.holes
    }

    /// Takes the memory for so many rows of floats and vectors, in whole blocks, without adding them.
    pub fn reserve_capacity(&mut self, rows: usize) -> Result<()> {
        let blocks = rows / WIDTH;
        self.lanes.reserve_capacity(blocks)?;
        self.due.extend_to(NAMED_CHANNELS, List::new)?;
        self.due[..NAMED_CHANNELS].iter_mut().try_for_each(|masks| masks.reserve_total(blocks))?;
        self.occupancy.reserve_total(blocks)?;
        self.handles.reserve_total(rows)?;
        self.tags.reserve_total(rows)?;
        self.targets.reserve_capacity(rows)
    }

    /// Frees the blocks past the last row. No sequence may be armed.
    pub fn trim(&mut self) {
        let blocks = self.len.div_ceil(WIDTH);
        self.lanes.trim_to(blocks);
        self.due.iter_mut().for_each(|masks| masks.trim_to(blocks));
        self.occupancy.trim_to(blocks);
        self.handles.trim_to(blocks * WIDTH);
        self.tags.trim_to(blocks * WIDTH);
        self.targets.trim_to(blocks * WIDTH);
        self.first_riders = List::new();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.len == self.lanes.capacity()
    }

    /// Makes sure that there are at least `rows` rows, and that all rows have `columns`.
    #[inline(always)]
    pub fn reserve(&mut self, rows: usize, columns: Columns) -> Result<()> {
        if rows > self.lanes.capacity() {
            self.lengthen(rows.div_ceil(WIDTH))?;
        }
        self.lanes.reserve(rows, columns)
    }

    #[cold]
    fn lengthen(&mut self, blocks: usize) -> Result<()> {
        self.occupancy.extend_to(blocks, Occupancy::default)?;
        self.handles.extend_to(blocks * WIDTH, || Tween::NONE)?;
        self.tags.extend_to(blocks * WIDTH, || 0)?;
        self.targets.lengthen(blocks * WIDTH)
    }

    #[inline(always)]
    pub fn reserve_channel(&mut self, channel: u8, row: usize) -> Result<()> {
        self.due.extend_to(usize::from(channel) + 1, List::new)?;
        self.due[usize::from(channel)].extend_to(row / WIDTH + 1, || 0)
    }

    /// The bytes of `value` that its type does not use must be 0.
    #[inline(always)]
    pub fn push(&mut self, tween: Tween, tag: u64, value_type: ValueType, value: Raw) -> usize {
        let row = self.len;
        let (block, lane, bit) = locate(row);
        self.blocks_in_use += usize::from(self.occupancy[block].occupied == 0);
        self.occupancy[block].occupied |= bit;
        (self.handles[row], self.tags[row]) = (tween, tag);
        self.targets.reset(row, value_type);
        let floats = if value_type.is_number() { [0.0; 4] } else { value.floats() };
        if self.lanes.columns.contains(Columns::VECTORS) {
            self.lanes.set_floats(row, floats);
        } else {
            self.lanes.values[0][block][lane] = floats[0];
        }
        if value_type.is_number() {
            self.lanes.set_value(row, value_type, value);
        }
        self.len += 1;
        row
    }

    /// Whether a tween has the row. A lingering one has gone already.
    pub fn is_in_use(&self, row: usize) -> bool {
        let (block, _, bit) = locate(row);
        self.occupancy.get(block).is_some_and(|block| block.occupied & !block.lingering & bit != 0)
    }

    /// The tweens that have rows, oldest first.
    pub fn tweens(&self) -> impl Iterator<Item = Tween> {
        let blocks =
            self.occupancy[..self.len.div_ceil(WIDTH)].iter().zip(self.handles.as_chunks::<WIDTH>().0);
        blocks.flat_map(|(block, handles)| {
            lanes_in(block.occupied & !block.lingering).map(|lane| handles[lane])
        })
    }

    #[inline(always)]
    pub fn set_due(&mut self, row: usize, channel: u8, due: bool) {
        let (block, _, bit) = locate(row);
        let mask = &mut self.due[usize::from(channel)][block];
        *mask = if due { *mask | bit } else { *mask & !bit };
    }

    #[inline]
    pub fn is_due(&self, row: usize, channel: u8) -> bool {
        let (block, _, bit) = locate(row);
        self.due
            .get(usize::from(channel))
            .and_then(|masks| masks.get(block))
            .is_some_and(|mask| mask & bit != 0)
    }

    pub fn column(&self, component: usize) -> &[f32] {
        let column = self.lanes.values.get(component);
        column.and_then(|values| values.as_flattened().get(..self.len)).unwrap_or_default()
    }
}
