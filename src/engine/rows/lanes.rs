//! The columns that the kernel runs over, in blocks of sixteen lanes.

use bitflags::bitflags;

use super::lane::Lane;
use super::shapes::{CurveColumns, ShapeColumns};
use super::traits::{self, outputs};
use crate::engine::record::Record;
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::simd::{Mix, WIDTH};
use crate::value::{Raw, ValueType};

/// One bit per lane of a block.
pub(crate) type Mask = u16;
pub(crate) type Column<T = f32> = [T; WIDTH];

/// An index's block, its lane there, and that lane's bit.
#[inline(always)]
pub(crate) fn locate(index: usize) -> (usize, usize, Mask) {
    (index / WIDTH, index % WIDTH, 1 << (index % WIDTH))
}

/// The bit of the lowest lane in `mask`, or 0.
#[inline(always)]
pub(crate) fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The lanes in `mask`, lowest first.
#[inline(always)]
pub(crate) fn lanes_in(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % WIDTH);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
pub(super) fn change(start: Raw, end: Raw) -> [f32; 4] {
    let (start, end) = (start.floats(), end.floats());
    [end[0] - start[0], end[1] - start[1], end[2] - start[2], end[3] - start[3]]
}

bitflags! {
    /// The columns that exist only once some tween has needed them.
    #[derive(Clone, Copy, Default)]
    pub(crate) struct Columns: u8 {
        const VECTORS = 1 << 0;
        const NUMBERS = 1 << 1;
        const SHAPES = 1 << 2;
        const CURVES = 1 << 3;
        const LEGS = 1 << 4;
        const RESIDUES = 1 << 5;
    }
}

impl Columns {
    #[inline(always)]
    pub fn for_values(value_type: ValueType) -> Self {
        match value_type.floats() {
            2.. => Self::VECTORS,
            0 if value_type.is_number() => Self::NUMBERS,
            _ => Self::empty(),
        }
    }

    /// Those that a lane needs besides its value's.
    #[inline(always)]
    pub fn for_motion(lane: &Lane) -> Self {
        let mut columns = Self::empty();
        columns.set(Self::SHAPES, lane.traits & traits::SHAPED != 0);
        columns.set(Self::LEGS, lane.traits & traits::LEGS != 0);
        columns.set(Self::RESIDUES, lane.traits & traits::EXACT != 0);
        columns.set(Self::CURVES, lane.traits & traits::CURVE != 0);
        columns
    }
}

/// What the kernel checks to skip work on a block.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    /// The words of the armed lanes, and perhaps of some that have been disarmed since.
    pub traits: Mix,
    pub outputs: Mix,
    pub armed: Mask,
    /// The armed lanes that have any of `outputs::DELIVERS`, and of `outputs::CALLS`.
    pub delivering: Mask,
    pub calling: Mask,
    /// The lanes whose next step will probably need another leg or piece. Only a hint, for prefetching.
    pub(super) leaving: Mask,
}

impl Header {
    pub(super) const EMPTY: Self =
        Self { traits: Mix::EMPTY, outputs: Mix::EMPTY, armed: 0, delivering: 0, calling: 0, leaving: 0 };

    #[inline(always)]
    pub(super) fn arm(&mut self, bit: Mask, lane_traits: u32, lane_outputs: u32) {
        if self.armed == 0 {
            *self = Self::EMPTY;
        }
        self.traits.include(lane_traits);
        self.outputs.include(lane_outputs);
        self.armed |= bit;
        self.delivering |= if lane_outputs & outputs::DELIVERS != 0 { bit } else { 0 };
        self.calling |= if lane_outputs & outputs::CALLS != 0 { bit } else { 0 };
    }
}

/// One component's `start + change * eased`. Shapes keep other pairs here.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Line {
    pub start: Column,
    pub change: Column,
}

/// The columns that every moving block needs.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Motion {
    pub position: Column,
    pub duration: Column,
    pub x: Line,
}

/// The columns that a block of floats with one simple ease never touches.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Detail {
    pub traits: Column<u32>,
    pub outputs: Column<u32>,
    pub lap: Column<u32>,
    pub last_lap: Column<u32>,
    pub parameters: [Column; 3],
    pub time_scale: Column,
}

/// Doubles and integers, by their bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Numbers {
    pub values: Column<u64>,
    pub starts: Column<u64>,
    pub ends: Column<u64>,
}

/// Every vector is indexed by block.
#[derive(Default)]
pub(crate) struct Lanes {
    pub headers: List<Header>,
    pub motion: List<Motion>,
    pub detail: List<Detail>,
    pub values: [List<Column>; 4],
    pub numbers: List<Numbers>,
    pub(super) yzw: List<[Line; 3]>,
    pub(super) shapes: List<ShapeColumns>,
    pub(super) curves: List<CurveColumns>,
    /// The shares of the duration between which a lane's line holds.
    pub(super) legs: List<[Column; 2]>,
    pub residues: List<Column>,
    pub columns: Columns,
}

copy_fields!(Lanes {
    tables: [headers, motion, detail, values, numbers, yzw, shapes, curves, legs, residues],
    plain: [columns]
});

impl Lanes {
    /// Takes the memory for so many blocks of floats and vectors, without adding them.
    pub(super) fn reserve_capacity(&mut self, blocks: usize) -> Result<()> {
        self.headers.reserve_total(blocks)?;
        self.motion.reserve_total(blocks)?;
        self.detail.reserve_total(blocks)?;
        self.values.iter_mut().try_for_each(|values| values.reserve_total(blocks))?;
        self.yzw.reserve_total(blocks)
    }

    pub(super) fn trim_to(&mut self, blocks: usize) {
        let Self {
            headers,
            motion,
            detail,
            values,
            numbers,
            yzw,
            shapes,
            curves,
            legs,
            residues,
            columns: _,
        } = self;
        headers.trim_to(blocks);
        motion.trim_to(blocks);
        detail.trim_to(blocks);
        values.iter_mut().for_each(|values| values.trim_to(blocks));
        numbers.trim_to(blocks);
        yzw.trim_to(blocks);
        shapes.trim_to(blocks);
        curves.trim_to(blocks);
        legs.trim_to(blocks);
        residues.trim_to(blocks);
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.headers.len() * WIDTH
    }

    /// Makes sure that there are at least `count` lanes, and that all lanes have `columns`.
    #[inline(always)]
    pub fn reserve(&mut self, count: usize, columns: Columns) -> Result<()> {
        if count <= self.capacity() && self.columns.contains(columns) {
            return Ok(());
        }
        self.grow(count.div_ceil(WIDTH).max(self.headers.len()), self.columns | columns)
    }

    #[cold]
    fn grow(&mut self, blocks: usize, columns: Columns) -> Result<()> {
        let blocks_if = |column| if columns.contains(column) { blocks } else { 0 };
        self.motion.extend_to(blocks, Motion::default)?;
        self.detail.extend_to(blocks, Detail::default)?;
        self.values[0].extend_to(blocks, Column::default)?;
        for values in &mut self.values[1..] {
            values.extend_to(blocks_if(Columns::VECTORS), Column::default)?;
        }
        self.yzw.extend_to(blocks_if(Columns::VECTORS), Default::default)?;
        self.numbers.extend_to(blocks_if(Columns::NUMBERS), Numbers::default)?;
        self.shapes.extend_to(blocks_if(Columns::SHAPES), Default::default)?;
        self.curves.extend_to(blocks_if(Columns::CURVES), Default::default)?;
        self.legs.extend_to(blocks_if(Columns::LEGS), Default::default)?;
        self.residues.extend_to(blocks_if(Columns::RESIDUES), Column::default)?;
        // Last, as these two say what exists.
        self.headers.extend_to(blocks, || Header::EMPTY)?;
        self.columns = columns;
        Ok(())
    }

    /// Gives `record` its `new` lane. The columns that it needs must have been reserved.
    #[inline(always)]
    pub fn arm(&mut self, index: usize, new: &Lane, record: &Record) {
        let (block, lane, bit) = locate(index);
        self.headers[block].arm(bit, new.traits, new.outputs);
        let (motion, detail) = (&mut self.motion[block], &mut self.detail[block]);
        (motion.position[lane], motion.duration[lane]) = (new.position, new.duration);
        (detail.traits[lane], detail.outputs[lane]) = (new.traits, new.outputs);
        (detail.lap[lane], detail.last_lap[lane]) = (new.lap, new.last_lap);
        detail.time_scale[lane] = new.time_scale;
        for (column, parameter) in detail.parameters.iter_mut().zip(new.parameters) {
            column[lane] = parameter;
        }
        if new.traits & (traits::EXACT | traits::SHAPED) != 0 {
            self.arm_rare_columns(index, new, record);
        }
        self.load_ends(index, record);
    }

    #[inline(never)]
    fn arm_rare_columns(&mut self, index: usize, new: &Lane, record: &Record) {
        let (block, lane, _) = locate(index);
        if new.traits & traits::EXACT != 0 {
            self.residues[block][lane] = record.clock.residue;
        }
        if new.traits & traits::SHAPED != 0 {
            self.shapes[block].kinds[lane] = new.shape;
        }
    }

    /// Fills in all that follows from the start and the end of an armed lane's `record`.
    #[inline(always)]
    pub fn load_ends(&mut self, index: usize, record: &Record) {
        let (block, lane, _) = locate(index);
        let (own_traits, own_outputs) = (self.detail[block].traits[lane], self.detail[block].outputs[lane]);
        if own_traits & (traits::SHAPED | traits::LEGS | traits::CURVE) != 0
            || own_outputs & outputs::NUMBER != 0
        {
            self.load_shape(index, record);
        } else if own_traits & traits::AXES != 0 {
            self.set_line(index, own_traits, record.start.floats(), change(record.start, record.end));
        }
    }

    #[inline(always)]
    pub(super) fn set_line(&mut self, index: usize, lane_traits: u32, start: [f32; 4], change: [f32; 4]) {
        let (block, lane, _) = locate(index);
        let x = &mut self.motion[block].x;
        (x.start[lane], x.change[lane]) = (start[0], change[0]);
        if lane_traits & traits::YZW != 0 {
            for (i, line) in self.yzw[block].iter_mut().enumerate() {
                (line.start[lane], line.change[lane]) = (start[i + 1], change[i + 1]);
            }
        }
    }

    /// Adds to the outputs of an armed lane.
    #[inline]
    pub fn add_outputs(&mut self, index: usize, more: u32) {
        let (block, lane, bit) = locate(index);
        let detail = &mut self.detail[block];
        detail.outputs[lane] |= more;
        self.headers[block].arm(bit, detail.traits[lane], detail.outputs[lane]);
    }

    #[inline]
    pub fn disarm(&mut self, index: usize) {
        let (block, _, bit) = locate(index);
        let header = &mut self.headers[block];
        header.armed &= !bit;
        header.delivering &= !bit;
        header.calling &= !bit;
    }

    #[inline]
    pub fn is_armed(&self, index: usize) -> bool {
        let (block, _, bit) = locate(index);
        self.headers[block].armed & bit != 0
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> f32 {
        self.motion[index / WIDTH].position[index % WIDTH]
    }

    #[inline(always)]
    pub fn set_position(&mut self, index: usize, position: f32) {
        self.motion[index / WIDTH].position[index % WIDTH] = position;
    }

    /// Makes the lane's next step an eventful one.
    #[inline(always)]
    pub fn cut_short(&mut self, index: usize) {
        self.motion[index / WIDTH].duration[index % WIDTH] = 0.0;
    }

    /// Whether an armed lane takes the update's own `step`, forward, and that brings it to its end. It may miss some.
    #[inline(always)]
    pub fn is_about_to_end(&self, index: usize, step: f32) -> bool {
        let (block, lane, _) = locate(index);
        let motion = &self.motion[block];
        motion.position[lane] + step >= motion.duration[lane]
            && !self.headers[block].traits.has(traits::WRAPS | traits::BACKWARD | traits::SCALED)
    }

    #[inline(always)]
    pub fn lap(&self, index: usize) -> u32 {
        self.detail[index / WIDTH].lap[index % WIDTH]
    }

    /// The lane must be on exact time.
    #[inline(always)]
    pub fn residue(&self, index: usize) -> f32 {
        self.residues[index / WIDTH][index % WIDTH]
    }

    #[inline(always)]
    pub fn outputs(&self, index: usize) -> u32 {
        self.detail[index / WIDTH].outputs[index % WIDTH]
    }

    #[inline(always)]
    pub fn value(&self, index: usize, value_type: ValueType) -> Raw {
        let (block, lane, _) = locate(index);
        match value_type.floats() {
            1 => Raw::from_floats([self.values[0][block][lane], 0.0, 0.0, 0.0]),
            // A lane's other columns may hold what an earlier tween left there.
            2.. => value_type.trim(Raw::from_floats(std::array::from_fn(|i| self.values[i][block][lane]))),
            0 if value_type == ValueType::None => Raw::ZERO,
            0 => Raw::from_word(self.numbers[block].values[lane]),
        }
    }

    #[inline(always)]
    pub fn set_value(&mut self, index: usize, value_type: ValueType, value: Raw) {
        match value_type {
            ValueType::None => {}
            ValueType::Float => self.values[0].as_flattened_mut()[index] = value.floats()[0],
            _ if value_type.is_number() => {
                self.numbers[index / WIDTH].values[index % WIDTH] = value.word();
                self.values[0].as_flattened_mut()[index] = value_type.approximate(value.word());
            }
            _ => self.set_floats(index, value.floats()),
        }
    }

    /// The table must have vectors.
    #[inline(always)]
    pub(super) fn set_floats(&mut self, index: usize, floats: [f32; 4]) {
        let ((block, lane, _), [x, y, z, w]) = (locate(index), &mut self.values);
        [x[block][lane], y[block][lane], z[block][lane], w[block][lane]] = floats;
    }
}
