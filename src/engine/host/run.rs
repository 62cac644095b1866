//! Runs: work for a host that pays for every call, many items at a time.

use std::cell::Cell;

use crate::engine::record::Event;
use crate::engine::rows::traits::outputs;
use crate::value::{Axes, Blend, Raw, ValueType, Write};

/// Items for the host to handle in one call, laid out as C's `OxtRun`.
#[repr(C)]
pub(crate) struct Run {
    pub items: Cell<*mut RunItem>,
    pub count: Cell<u32>,
    pub cursor: Cell<u32>,
}

impl Run {
    pub fn new(items: *mut RunItem, count: usize) -> Self {
        Self { items: Cell::new(items), count: Cell::new(count as u32), cursor: Cell::new(0) }
    }
}

/// One thing for the host to do, laid out as C's `OxtRunItem`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct RunItem {
    pub value: Raw,
    pub tag: u64,
    /// C's `op`, `value_type`, `which` and `engine_data`, which is the row. Filling runs is bound
    /// by stores, so they are written as one word.
    pub details: u64,
}

const _: () = assert!(cfg!(target_endian = "little"), "run items are packed for little-endian CPUs");

impl RunItem {
    // The operations after those of `Blend`.
    const READ: u8 = 4;
    const EVENT: u8 = 5;
    const RELEASE: u8 = 6;

    #[inline(always)]
    fn new(op: u8, value: Raw, value_type: ValueType, which: u16, tag: u64, row: usize) -> Self {
        Self {
            value,
            tag,
            details: u64::from(op) | (value_type as u64) << 8 | u64::from(which) << 16 | (row as u64) << 32,
        }
    }

    #[inline(always)]
    pub fn write(write: Write, tag: u64, row: usize) -> Self {
        Self::new(write.blend as u8, write.value, write.value_type, write.axes.0.into(), tag, row)
    }

    /// Sets the target of a lane that has this word of outputs.
    #[inline(always)]
    pub fn set(value: Raw, word: u32, tag: u64, row: usize) -> Self {
        Self { value, tag, details: u64::from(word & (outputs::TYPE | outputs::AXES)) | (row as u64) << 32 }
    }

    #[inline(always)]
    pub fn event(event: Event, detail: u64, tag: u64, row: usize) -> Self {
        Self::new(Self::EVENT, Raw::from_word(detail), ValueType::None, event.bit(), tag, row)
    }

    #[inline]
    pub fn read(held: Raw, value_type: ValueType, tag: u64) -> Self {
        Self::new(Self::READ, held, value_type, value_type.axes().0.into(), tag, 0)
    }

    #[inline]
    pub fn release(tag: u64, complete: bool) -> Self {
        let last = if complete { Event::Complete } else { Event::Kill };
        Self::new(Self::RELEASE, Raw::ZERO, ValueType::None, last.bit(), tag, 0)
    }

    #[inline]
    pub fn row(&self) -> usize {
        (self.details >> 32) as usize
    }

    #[inline]
    pub fn is_event(&self, event: Event) -> bool {
        self.details as u32 == Self::event(event, 0, 0, 0).details as u32
    }

    #[inline]
    pub fn as_write(&self) -> Option<Write> {
        let [op, value_type, axes, ..] = self.details.to_le_bytes();
        let blend = *[Blend::Set, Blend::Add, Blend::RotateWorld, Blend::RotateLocal].get(usize::from(op))?;
        Some(Write {
            value: self.value,
            value_type: ValueType::from_number(value_type.into())?,
            blend,
            axes: Axes(axes),
        })
    }
}
