//! The Rust types that can be tweened.

use crate::error::{Error, Result, ensure};
use crate::value::{Raw, ValueType};

/// A rotation: x, y, z, w. It turns by the shortest arc, where `[f32; 4]` would move in a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(transparent)]
pub struct Quaternion(pub [f32; 4]);

/// A type that can be tweened: `f32`, `f64`, 32- and 64-bit integers, arrays of two to four `f32`s
/// and [`Quaternion`].
#[allow(private_bounds, reason = "the private supertrait seals it")]
pub trait Value: Copy + Plain + 'static {}

/// A value that can be punched, shaken, chained or followed: `f32`, or an array of two to four.
#[allow(private_bounds, reason = "the private supertrait seals it")]
pub trait Vector: Value + Floats {}

/// A value that can jump, circle or take a path: `[f32; 2]` or `[f32; 3]`.
pub trait Point: Vector {}

pub(super) trait Floats: Sized {
    fn flatten(values: &[Self]) -> &[f32];
}

/// Every implementor is laid out as the first `TYPE.size()` bytes of its `Raw`, and any bytes are valid.
pub(super) trait Plain: Sized {
    const TYPE: ValueType;

    fn to_raw(self) -> Raw;
    fn from_raw(raw: Raw) -> Self;

    fn ensure_is(value_type: ValueType) -> Result<()> {
        ensure_type(Self::TYPE, value_type)
    }
}

pub(super) fn ensure_type(given: ValueType, wanted: ValueType) -> Result<()> {
    ensure(given == wanted, Error::invalid("the value", "is not of the tween's type"))
}

macro_rules! numbers {
    ($($number:ty: $value_type:ident),+) => {$(
        impl Value for $number {}

        impl Plain for $number {
            const TYPE: ValueType = ValueType::$value_type;

            fn to_raw(self) -> Raw {
                Raw::from_bytes(&self.to_ne_bytes())
            }

            fn from_raw(raw: Raw) -> Self {
                Self::from_ne_bytes(raw.head())
            }
        }
    )+};
}

macro_rules! vectors {
    ($($length:literal: $value_type:ident),+) => {$(
        impl Value for [f32; $length] {}
        impl Vector for [f32; $length] {}

        impl Floats for [f32; $length] {
            fn flatten(values: &[Self]) -> &[f32] {
                values.as_flattened()
            }
        }

        impl Plain for [f32; $length] {
            const TYPE: ValueType = ValueType::$value_type;

            fn to_raw(self) -> Raw {
                Raw::from_bytes(self.map(f32::to_ne_bytes).as_flattened())
            }

            fn from_raw(raw: Raw) -> Self {
                std::array::from_fn(|i| raw.floats()[i])
            }
        }
    )+};
}

numbers!(f32: Float, f64: Double, i32: Int32, i64: Int64, u32: UInt32, u64: UInt64);
vectors!(2: Vec2, 3: Vec3, 4: Vec4);

impl Point for [f32; 2] {}
impl Point for [f32; 3] {}
impl Vector for f32 {}

impl Floats for f32 {
    fn flatten(values: &[Self]) -> &[f32] {
        values
    }
}

impl Value for Quaternion {}

impl Plain for Quaternion {
    const TYPE: ValueType = ValueType::Quat;

    fn to_raw(self) -> Raw {
        Raw::from_floats(self.0)
    }

    fn from_raw(raw: Raw) -> Self {
        Self(raw.floats())
    }
}
