//! The words that describe a lane: what the kernel does with it, and where its value goes.

pub(crate) use crate::clock::lap::{ALTERNATES, INCREMENTAL, INVERTED};
use crate::value::Axes;

// The bits of a word of traits above those of its ease and its loop type.

/// It may begin another lap without leaving the kernel.
pub const WRAPS: u32 = INVERTED << 1;
/// Its step is not the update's own.
pub const SCALED: u32 = WRAPS << 1;
pub const INDEPENDENT: u32 = WRAPS << 2;
pub const BACKWARD: u32 = WRAPS << 3;
pub const SNAP: u32 = WRAPS << 4;
/// It moves its first component. The next three bits are for the others.
pub const X: u32 = WRAPS << 5;
pub const YZW: u32 = X * 0b1110;
pub const AXES: u32 = X | YZW;
/// Its ease is a curve.
pub const CURVE: u32 = X << 4;
/// It is a punch, a shake or a clip, and its line is that of the leg that it is on.
pub const LEGS: u32 = CURVE << 1;
/// Its value does not lie on its line, and it has one of the `shapes`.
pub const SHAPED: u32 = CURVE << 2;
/// It is on exact time.
pub const EXACT: u32 = CURVE << 3;

/// The traits of sequences and delays, of which the kernel changes nothing but the position.
pub const TIME_ALONE: u32 = SCALED | INDEPENDENT | BACKWARD;

/// How a lane with `SHAPED` gets its value. Each has a bit of its own.
pub mod shapes {
    pub const SPRING: u32 = 1 << 0;
    pub const PATH: u32 = 1 << 1;
    pub const JUMP: u32 = 1 << 2;
    pub const EULER: u32 = 1 << 3;
    pub const SLERP: u32 = 1 << 4;
    pub const GLIDE: u32 = 1 << 5;
    pub const OKLAB: u32 = 1 << 6;
}

#[inline(always)]
pub fn of_axes(axes: Axes) -> u32 {
    u32::from(axes.0) * X
}

/// The bits of a word of outputs.
pub mod outputs {
    use crate::value::{Axes, ValueType};

    /// Its value is written through a pointer.
    pub const BOUND: u32 = 1 << 0;
    /// Its value goes to an accessor or the run host.
    pub const SETTER: u32 = 1 << 1;
    pub const UPDATES: u32 = 1 << 2;
    pub const VISITS: u32 = 1 << 3;
    /// Some of that goes somewhere other than the run host.
    pub const DIRECT: u32 = 1 << 4;
    pub const VIEWED: u32 = 1 << 5;
    /// A top-level sequence, whose playing children have lanes among the carried.
    pub const CARRIES: u32 = 1 << 6;
    /// The kernel moves only its time, and its value is then worked out from its record.
    pub const SAMPLED: u32 = 1 << 7;
    /// The value type and the axes, where a run item has them.
    pub const TYPE: u32 = 0xFF << 8;
    pub const AXES: u32 = 0xF << 16;
    /// A double or an integer. The kernel leaves its eased share in the first component.
    pub const NUMBER: u32 = 1 << 24;
    /// A sequence that carries a tween with any of `NOT_FLOATS`, or of `CALLS`.
    pub const UNUSUAL_RIDERS: u32 = 1 << 25;
    pub const CALLING_RIDERS: u32 = 1 << 26;

    /// The kernel's columns of floats do not hold its value.
    pub const NOT_FLOATS: u32 = SAMPLED | NUMBER;
    pub const HAS_TARGET: u32 = BOUND | SETTER;
    /// It calls the host on every frame.
    pub const CALLS: u32 = SETTER | UPDATES | VISITS | CALLING_RIDERS;
    /// There is something to do after the kernel has moved it.
    pub const DELIVERS: u32 = CALLS | BOUND | VIEWED | CARRIES | SAMPLED;

    #[inline(always)]
    pub const fn of_value(value_type: ValueType, axes: Axes) -> u32 {
        (value_type as u32) << 8 | (axes.0 as u32) << 16
    }

    #[inline(always)]
    pub fn value_type(outputs: u32) -> ValueType {
        ValueType::from_number((outputs & TYPE) >> 8).unwrap_or(ValueType::None)
    }

    #[inline(always)]
    pub fn axes(outputs: u32) -> Axes {
        Axes(((outputs & AXES) >> 16) as u8)
    }
}
