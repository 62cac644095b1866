//! What the engine needs from the code around it. The C ABI and the Rust API each supply it.

use std::cell::Cell;
use std::ffi::CStr;

use super::pointer::Pointer;
use super::state::Tween;
use crate::easing::Easing;
use crate::value::{Axes, Blend, Raw, ValueType, Write};

/// Something that happens to a tween.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It is played for the first time, after its delay.
    Start,
    /// It begins or resumes playing.
    Play,
    /// Its value has been written.
    Update,
    /// It has come back to its start.
    Rewind,
    /// A loop has ended. The detail is the number of loops: 1, unless steps are coalesced.
    Step,
    /// Its last loop has ended, or a follower has settled.
    Complete,
    /// It has stopped playing.
    Pause,
    /// It is dead. This is its last event.
    Kill,
    /// A path has reached the waypoint whose index is the detail; the start is 0.
    Waypoint,
    /// A sequence has crossed an inserted callback.
    Marker,
}

/// A set of events, one bit each.
pub(crate) type Events = u16;

impl Event {
    /// The events that a listener can ask for. A marker has a listener of its own.
    pub(crate) const LISTENABLE: Events = Self::Marker.bit() - 1;

    /// The variants are in the order of the ABI's bits.
    pub(crate) const fn bit(self) -> Events {
        1 << self as u8
    }
}

/// An event, as a callback receives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The tween that it happened to.
    pub tween: Tween,
    /// What happened.
    pub event: Event,
    /// See [`Event`]; 0 where it says nothing.
    pub detail: u64,
}

/// Calls into the host. The engine holds no borrow of its state during any of them.
pub(crate) trait Host: Sized {
    type Listener: Clone;
    type Accessor: Clone;
    type Ease: Clone;
    type Logger: Clone;
    type Runner: Clone;

    fn notify(&self, listener: &Self::Listener, notice: Notice);
    /// `held` is the engine's own copy of the value, for an accessor that cannot read.
    fn get(&self, accessor: &Self::Accessor, held: Raw) -> Raw;
    fn set(&self, accessor: &Self::Accessor, value: Raw);
    fn ease(&self, ease: &Self::Ease, time: f32, duration: f32, easing: Easing) -> f32;
    fn log(&self, logger: &Self::Logger, tween: Tween, message: &'static CStr);
    fn run(&self, runner: &Self::Runner, run: &Run);
    /// Comes once for every hook that the engine accepted, when no call through it is under way.
    fn release(&self, hook: Hook<Self>);
}

/// Anything that the host gave the engine to call.
pub(crate) enum Hook<H: Host> {
    Listener(H::Listener),
    Accessor(H::Accessor),
    Ease(H::Ease),
    Logger(H::Logger),
    Runner(H::Runner),
}

/// Where a tweener's value goes, besides the engine's own copy.
pub(crate) enum Binding<H: Host> {
    None,
    /// Memory, and optionally a hook that keeps it alive.
    Memory(Pointer, Option<H::Accessor>),
    Accessor(H::Accessor),
    Run,
}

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

    #[inline(always)]
    pub fn set_x(x: f32, value_type: ValueType, tag: u64, row: usize) -> Self {
        let value = Raw(u128::from(x.to_bits()).to_le_bytes());
        Self::write(Write { value, value_type, blend: Blend::Set, axes: Axes::X }, tag, row)
    }

    #[inline(always)]
    pub fn event(event: Event, detail: u64, tag: u64, row: usize) -> Self {
        Self::new(Self::EVENT, Raw(u128::from(detail).to_le_bytes()), ValueType::None, event.bit(), tag, row)
    }

    pub fn read(held: Raw, value_type: ValueType, tag: u64) -> Self {
        Self::new(Self::READ, held, value_type, value_type.axes().0.into(), tag, 0)
    }

    pub fn release(tag: u64, complete: bool) -> Self {
        let last = if complete { Event::Complete } else { Event::Kill };
        Self::new(Self::RELEASE, Raw::ZERO, ValueType::None, last.bit(), tag, 0)
    }

    #[inline]
    pub fn row(&self) -> usize {
        (self.details >> 32) as usize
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
