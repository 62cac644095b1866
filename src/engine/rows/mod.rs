//! The table that updates run over: one row per tween in creation order, stored in columns.
//!
//! A row always holds its tween's handle, tag and value. While the tween is *armed*, the row also
//! holds all that the kernel needs to move it, and is where its time is kept.

mod advance;
mod class;
mod compact;
mod deliver;
mod kernel;
mod lane;
mod stream;

use bitflags::bitflags;

pub(super) use deliver::Snapshot;
pub(super) use kernel::Steps;
pub(super) use lane::{Lane, Window, traits};

use super::host::Host;
use super::pointer::Pointer;
use super::record::{Record, Status};
use super::state::Tween;
use crate::easing::penner::Mix;
use crate::error::Result;
use crate::memory::extend_to;
use crate::simd::WIDTH;
use crate::value::{Raw, ValueType};

/// One bit per row of a block.
type Mask = u16;
type Column<T = f32> = [T; WIDTH];

bitflags! {
    /// The columns that exist only once some tween has needed them.
    #[derive(Clone, Copy, Default)]
    pub(super) struct Columns: u8 {
        const VECTORS = 1 << 0;
        const WIDE_NUMBERS = 1 << 1;
        const POINTERS = 1 << 2;
        const KICKS = 1 << 3;
        const WINDOWS = 1 << 4;
    }
}

impl Columns {
    pub fn needed_by<H: Host>(record: &Record<H>) -> Self {
        let (mut columns, value_type) = (Self::empty(), record.value_type);
        columns.set(Self::VECTORS, value_type.floats() > 1);
        columns.set(Self::WIDE_NUMBERS, value_type.floats() == 0 && value_type != ValueType::None);
        columns.set(Self::KICKS, record.is_follower());
        columns.set(Self::WINDOWS, record.is(Status::SEQUENCE));
        columns
    }
}

/// What the kernel checks to skip work on a block of sixteen rows.
#[derive(Clone, Copy)]
struct Header {
    /// The traits of the armed rows, and perhaps of some that have been disarmed since.
    mix: Mix,
    armed: Mask,
    /// Armed rows that are written through a pointer.
    bound: Mask,
    /// Armed rows that call the host every frame.
    calling: Mask,
    /// Armed rows of sequences that move a child.
    carrying: Mask,
    occupied: Mask,
    /// Rows of removed tweens that stay in view until the next update.
    lingering: Mask,
}

impl Header {
    const EMPTY: Self =
        Self { mix: Mix::EMPTY, armed: 0, bound: 0, calling: 0, carrying: 0, occupied: 0, lingering: 0 };
}

/// One component's `start + change * eased`.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Line {
    start: Column,
    change: Column,
}

/// The columns that every moving block needs.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Motion {
    position: Column,
    duration: Column,
    x: Line,
}

/// The columns that a block of plain tweens with one ease never touches.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Detail {
    traits: Column<u32>,
    lap: Column<u32>,
    last_lap: Column<u32>,
    /// A Penner form's or a spring's.
    parameters: [Column; 3],
    scale: Column,
}

/// For sequences that carry a child: see [`Window`].
#[derive(Clone, Copy, Default)]
struct Windows {
    offset: Column,
    duration: Column,
    row: Column<u32>,
}

#[derive(Default)]
pub(super) struct Rows {
    // By block.
    headers: Vec<Header>,
    motion: Vec<Motion>,
    detail: Vec<Detail>,
    yzw: Vec<[Line; 3]>,
    kicks: Vec<[Column; 4]>,
    windows: Vec<Windows>,
    values: [Vec<Column>; 4],
    /// For each channel, the rows that its updates have to visit.
    due: Vec<Vec<Mask>>,

    // By row.
    pub handles: Vec<Tween>,
    pub tags: Vec<u64>,
    types: Vec<ValueType>,
    pointers: Vec<Pointer>,
    wide_numbers: Vec<[u8; 8]>,

    columns: Columns,
    len: usize,
    holes: usize,
    lingering: usize,
}

/// A row's block, its lane there, and that lane's bit.
#[inline(always)]
fn locate(row: usize) -> (usize, usize, Mask) {
    (row / WIDTH, row % WIDTH, 1 << (row % WIDTH))
}

/// The lanes in `mask`, lowest first.
#[inline(always)]
fn lanes(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % WIDTH);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

impl Rows {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn has_sequences(&self) -> bool {
        self.columns.contains(Columns::WINDOWS)
    }

    pub fn is_full(&self) -> bool {
        self.len == self.headers.len() * WIDTH
    }

    /// Makes sure that there are at least `rows` rows, and that all rows have `columns`.
    #[inline(always)]
    pub fn reserve(&mut self, rows: usize, columns: Columns) -> Result<()> {
        if rows <= self.headers.len() * WIDTH && self.columns.contains(columns) {
            return Ok(());
        }
        self.grow(rows.div_ceil(WIDTH).max(self.headers.len()), self.columns | columns)
    }

    #[cold]
    fn grow(&mut self, blocks: usize, columns: Columns) -> Result<()> {
        let blocks_if = |column| if columns.contains(column) { blocks } else { 0 };
        extend_to(&mut self.motion, blocks, Motion::default)?;
        extend_to(&mut self.detail, blocks, Detail::default)?;
        extend_to(&mut self.yzw, blocks_if(Columns::VECTORS), Default::default)?;
        extend_to(&mut self.kicks, blocks_if(Columns::KICKS), Default::default)?;
        extend_to(&mut self.windows, blocks_if(Columns::WINDOWS), Default::default)?;
        for (component, values) in self.values.iter_mut().enumerate() {
            extend_to(
                values,
                if component == 0 { blocks } else { blocks_if(Columns::VECTORS) },
                Column::default,
            )?;
        }
        extend_to(&mut self.handles, blocks * WIDTH, || Tween::NONE)?;
        extend_to(&mut self.tags, blocks * WIDTH, || 0)?;
        extend_to(&mut self.types, blocks * WIDTH, || ValueType::None)?;
        extend_to(&mut self.pointers, blocks_if(Columns::POINTERS) * WIDTH, Pointer::default)?;
        extend_to(&mut self.wide_numbers, blocks_if(Columns::WIDE_NUMBERS) * WIDTH, || [0; 8])?;
        // Last, as these two say what exists.
        extend_to(&mut self.headers, blocks, || Header::EMPTY)?;
        self.columns = columns;
        Ok(())
    }

    #[inline(always)]
    pub fn reserve_channel(&mut self, channel: u8, row: usize) -> Result<()> {
        extend_to(&mut self.due, usize::from(channel) + 1, Vec::new)?;
        extend_to(&mut self.due[usize::from(channel)], row / WIDTH + 1, || 0)
    }

    #[inline(always)]
    pub fn push(&mut self, tween: Tween, tag: u64, value_type: ValueType, value: Raw) -> usize {
        let row = self.len;
        let (block, lane, bit) = locate(row);
        self.headers[block].occupied |= bit;
        (self.handles[row], self.tags[row], self.types[row]) = (tween, tag, value_type);
        self.values[0][block][lane] = 0.0;
        if self.columns.contains(Columns::VECTORS) {
            self.values[1..].iter_mut().for_each(|values| values[block][lane] = 0.0);
        }
        self.set_value(row, value_type, value);
        self.len += 1;
        row
    }

    /// The tweens that have rows, oldest first.
    pub fn tweens(&self) -> impl Iterator<Item = Tween> {
        let blocks = self.headers[..self.len.div_ceil(WIDTH)].iter().zip(self.handles.as_chunks::<WIDTH>().0);
        blocks.flat_map(|(header, handles)| {
            lanes(header.occupied & !header.lingering).map(|lane| handles[lane])
        })
    }

    #[inline(always)]
    pub fn set_due(&mut self, row: usize, channel: u8, due: bool) {
        let (block, _, bit) = locate(row);
        let mask = &mut self.due[usize::from(channel)][block];
        *mask = if due { *mask | bit } else { *mask & !bit };
    }

    pub fn is_due(&self, row: usize, channel: u8) -> bool {
        let (block, _, bit) = locate(row);
        self.due
            .get(usize::from(channel))
            .and_then(|masks| masks.get(block))
            .is_some_and(|mask| mask & bit != 0)
    }

    #[inline]
    pub fn pointer(&self, row: usize) -> Pointer {
        self.pointers[row]
    }

    #[inline]
    pub fn set_pointer(&mut self, row: usize, pointer: Pointer) {
        if let Some(entry) = self.pointers.get_mut(row) {
            *entry = pointer;
        }
    }

    pub fn column(&self, component: usize) -> &[f32] {
        self.values
            .get(component)
            .and_then(|values| values.as_flattened().get(..self.len))
            .unwrap_or_default()
    }

    #[inline(always)]
    pub fn value(&self, row: usize, value_type: ValueType) -> Raw {
        let (block, lane, _) = locate(row);
        match value_type.floats() {
            1 => Raw::from_floats([self.values[0][block][lane], 0.0, 0.0, 0.0]),
            2.. => Raw::from_floats(std::array::from_fn(|component| self.values[component][block][lane])),
            0 if value_type == ValueType::None => Raw::ZERO,
            0 => Raw::from_bytes(&self.wide_numbers[row]),
        }
    }

    #[inline(always)]
    pub fn set_value(&mut self, row: usize, value_type: ValueType, value: Raw) {
        let (block, lane, _) = locate(row);
        match value_type.floats() {
            1 => self.values[0][block][lane] = value.floats()[0],
            2.. => self
                .values
                .iter_mut()
                .zip(value.floats())
                .for_each(|(values, float)| values[block][lane] = float),
            0 if value_type == ValueType::None => {}
            0 => {
                (self.wide_numbers[row], self.values[0][block][lane]) =
                    (value.head(), value_type.approximate(value))
            }
        }
    }
}
