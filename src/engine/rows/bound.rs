//! Reading and writing the memory that rows are bound to.

use super::lanes::{Column, Mask, lanes_in};
use super::pointer::Pointer;
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::simd::WIDTH;
use crate::value::{Raw, ValueType, Write};

/// Each row's pointer, with the type that it points to.
#[derive(Default)]
pub(crate) struct Targets {
    types: List<ValueType>,
    /// Reaches to the end of the last block in which a tween has been bound to memory.
    pointers: List<Pointer>,
}

copy_fields!(Targets { tables: [types, pointers], plain: [] });

impl Targets {
    pub(super) fn reserve_capacity(&mut self, rows: usize) -> Result<()> {
        self.types.reserve_total(rows)?;
        self.pointers.reserve_total(rows)
    }

    pub(super) fn trim_to(&mut self, rows: usize) {
        self.types.trim_to(rows);
        self.pointers.trim_to(rows);
    }

    pub(super) fn lengthen(&mut self, rows: usize) -> Result<()> {
        self.types.extend_to(rows, || ValueType::None)
    }

    #[inline(always)]
    pub fn reserve_pointer(&mut self, row: usize) -> Result<()> {
        self.pointers.extend_to((row / WIDTH + 1) * WIDTH, Pointer::default)
    }

    /// Gives a row to a new tween.
    #[inline(always)]
    pub(super) fn reset(&mut self, row: usize, value_type: ValueType) {
        self.types[row] = value_type;
        self.bind(row, Pointer::default());
    }

    #[inline(always)]
    pub fn bind(&mut self, row: usize, pointer: Pointer) {
        if let Some(entry) = self.pointers.get_mut(row) {
            *entry = pointer;
        }
    }

    #[inline(always)]
    pub fn pointer(&self, row: usize) -> Pointer {
        self.pointers.get(row).copied().unwrap_or_default()
    }

    /// No row past these has a pointer.
    pub fn pointer_count(&self) -> usize {
        self.pointers.len()
    }

    #[inline(always)]
    pub(super) fn move_row(&mut self, from: usize, to: usize) {
        self.types[to] = self.types[from];
        self.bind(to, self.pointer(from));
    }

    #[inline(always)]
    pub fn read(&self, row: usize) -> Raw {
        // SAFETY: a row's pointer is to the row's type.
        unsafe { self.pointers[row].read(self.types[row]) }
    }

    #[inline(always)]
    pub fn apply(&self, row: usize, write: &Write) {
        self.set(row, if write.needs_current() { write.onto(self.read(row)) } else { write.value });
    }

    #[inline(always)]
    pub fn set(&self, row: usize, value: Raw) {
        let pointer = self.pointers[row];
        // SAFETY: each arm writes the size of the row's type.
        unsafe {
            match self.types[row].size() {
                0 => {}
                4 => pointer.store(0, value.head::<4>()),
                8 => pointer.store(0, value.head::<8>()),
                12 => pointer.store(0, value.head::<12>()),
                _ => pointer.store(0, value.0),
            }
        }
    }

    /// Writes the first `N` floats of a block's `moved` rows.
    ///
    /// # Safety
    /// The type of each of those rows must have at least `N` floats.
    #[inline(always)]
    pub unsafe fn set_floats<const N: usize>(&self, block: usize, moved: Mask, columns: [&Column; N]) {
        if moved == 0 {
            return;
        }
        let pointers = &self.pointers.as_chunks::<WIDTH>().0[block];
        let write = |lane: usize| {
            debug_assert!(self.types[block * WIDTH + lane].floats() >= N);
            for (component, values) in columns.iter().enumerate() {
                // SAFETY: the caller vouches for the size.
                unsafe { pointers[lane].store(component * size_of::<f32>(), values[lane]) }
            }
        };
        if moved == Mask::MAX {
            for lane in 0..WIDTH {
                write(lane);
            }
        } else {
            for lane in lanes_in(moved) {
                write(lane);
            }
        }
    }
}
