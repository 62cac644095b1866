//! The values that tweens move, and the arithmetic on them.

mod number;
mod offset;
mod oklab;
mod slerp;
pub(crate) mod turn;

use std::array;

use glam::Quat;

pub(crate) use oklab::OklabLine;
pub(crate) use slerp::Slerp;

use crate::clock::lap::shifted;
use crate::error::{Error, Result, all_finite, ensure};
use crate::simd::Real;
use crate::simd::math::round_half_even;

/// The type of a tween's value. The numbers are the ABI's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum ValueType {
    None,
    Float,
    Vec2,
    Vec3,
    Vec4,
    Color,
    Quat,
    Double,
    Int32,
    Int64,
    UInt32,
    UInt64,
}

/// A value of any type, laid out as C's `OxtValue`. Bytes past the type's size are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(8))]
pub(crate) struct Raw(pub [u8; 16]);

impl Raw {
    pub const ZERO: Self = Self([0; 16]);

    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut raw = Self::ZERO;
        raw.0[..bytes.len()].copy_from_slice(bytes);
        raw
    }

    #[inline]
    pub fn head<const N: usize>(self) -> [u8; N] {
        array::from_fn(|i| self.0[i])
    }

    #[inline]
    pub fn from_floats(floats: [f32; 4]) -> Self {
        Self::from_bytes(floats.map(f32::to_ne_bytes).as_flattened())
    }

    #[inline]
    pub fn floats(self) -> [f32; 4] {
        let words = self.0.as_chunks::<4>().0;
        array::from_fn(|i| f32::from_ne_bytes(words[i]))
    }

    pub fn from_quat(quat: Quat) -> Self {
        Self::from_floats(quat.to_array())
    }

    pub fn quat(self) -> Quat {
        Quat::from_array(self.floats())
    }

    /// A double or an integer, by its bits.
    #[inline(always)]
    pub fn from_word(word: u64) -> Self {
        Self(u128::from(word).to_le_bytes())
    }

    #[inline(always)]
    pub fn word(self) -> u64 {
        u64::from_le_bytes(self.head())
    }

    fn from_double(double: f64) -> Self {
        Self::from_bytes(&double.to_ne_bytes())
    }

    fn double(self) -> f64 {
        f64::from_ne_bytes(self.head())
    }

    #[inline]
    pub fn from_vec3(vector: glam::Vec3) -> Self {
        Self::from_floats(vector.extend(0.0).to_array())
    }

    #[inline]
    pub fn vec3(self) -> glam::Vec3 {
        glam::Vec4::from_array(self.floats()).truncate()
    }
}

/// A set of components, X in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Axes(pub(crate) u8);

impl Axes {
    /// X, or red.
    pub const X: Self = Self(1);
    /// Y, or green.
    pub const Y: Self = Self(2);
    /// Z, or blue.
    pub const Z: Self = Self(4);
    /// W, or alpha.
    pub const W: Self = Self(8);
    /// Every component that the value has.
    pub const ALL: Self = Self(15);

    #[inline(always)]
    pub(crate) fn contains(self, component: usize) -> bool {
        (self.0 >> component) & 1 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The same floats, as axes of a value that begins `shift` floats further on in memory.
    pub(crate) fn seen_from(self, shift: i32) -> Self {
        Self(if shift >= 0 { self.0 >> shift } else { self.0 << -shift } & Self::ALL.0)
    }
}

impl std::ops::BitOr for Axes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How a write combines with what the target holds. The numbers are the ABI's run operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Blend {
    Set,
    Add,
    RotateWorld,
    RotateLocal,
}

/// A change to a target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Write {
    pub value: Raw,
    pub value_type: ValueType,
    pub blend: Blend,
    pub axes: Axes,
}

impl Write {
    /// Whether the result depends on what the target holds.
    #[inline]
    pub fn needs_current(&self) -> bool {
        self.blend != Blend::Set || self.axes != self.value_type.axes()
    }

    #[inline]
    pub fn onto(&self, current: Raw) -> Raw {
        let blended = match self.blend {
            Blend::Set => self.value,
            Blend::Add | Blend::RotateLocal => self.value_type.add(current, self.value),
            Blend::RotateWorld => self.value_type.add(self.value, current),
        };
        if self.axes == self.value_type.axes() {
            return blended;
        }
        let (new, old) = (blended.floats(), current.floats());
        Raw::from_floats(array::from_fn(|i| if self.axes.contains(i) { new[i] } else { old[i] }))
    }
}

impl ValueType {
    const ALL: [Self; 12] = [
        Self::None,
        Self::Float,
        Self::Vec2,
        Self::Vec3,
        Self::Vec4,
        Self::Color,
        Self::Quat,
        Self::Double,
        Self::Int32,
        Self::Int64,
        Self::UInt32,
        Self::UInt64,
    ];

    #[inline]
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }

    #[inline]
    pub fn size(self) -> usize {
        // By the order of the variants.
        const SIZES: [u8; 12] = [0, 4, 8, 12, 16, 16, 16, 8, 4, 8, 4, 8];
        SIZES[self as usize].into()
    }

    /// The number of `f32`s that the value is made of; 0 for doubles and integers.
    #[inline]
    pub fn floats(self) -> usize {
        match self {
            Self::Float => 1,
            Self::Vec2 => 2,
            Self::Vec3 => 3,
            Self::Vec4 | Self::Color | Self::Quat => 4,
            _ => 0,
        }
    }

    /// Whether the value is floats that move independently.
    #[inline]
    pub fn is_vector(self) -> bool {
        matches!(self, Self::Float | Self::Vec2 | Self::Vec3 | Self::Vec4 | Self::Color)
    }

    /// Every component of the value.
    #[inline]
    pub fn axes(self) -> Axes {
        Axes(match self {
            Self::None => 0,
            Self::Vec2 => 0b11,
            Self::Vec3 => 0b111,
            Self::Vec4 | Self::Color | Self::Quat => 0b1111,
            _ => 0b1,
        })
    }

    /// The value that adding changes nothing.
    pub fn zero(self) -> Raw {
        if self == Self::Quat { Raw::from_quat(Quat::IDENTITY) } else { Raw::ZERO }
    }

    /// `raw` without the bytes that this type does not use.
    #[inline(always)]
    pub fn trim(self, raw: Raw) -> Raw {
        const ONES: u32 = u32::MAX;
        const USED: [[u32; 4]; 5] =
            [[0; 4], [ONES, 0, 0, 0], [ONES, ONES, 0, 0], [ONES, ONES, ONES, 0], [ONES; 4]];
        let (words, used) = (raw.floats(), USED[self.size() / 4]);
        Raw::from_floats(array::from_fn(|i| f32::from_bits(words[i].to_bits() & used[i])))
    }

    /// Trims a value from the user and checks that it is finite.
    #[inline(always)]
    pub fn checked(self, name: &'static str, raw: Raw) -> Result<Raw> {
        let raw = self.trim(raw);
        match self {
            Self::Double => ensure(raw.double().is_finite(), Error::invalid(name, "is NaN or infinite"))?,
            _ if self.floats() > 0 => all_finite(name, &raw.floats())?,
            _ => {}
        }
        Ok(raw)
    }

    /// The sum, or the product of rotations. Integers wrap, so that an unsigned one can go down.
    pub fn add(self, a: Raw, b: Raw) -> Raw {
        match self {
            Self::None => Raw::ZERO,
            Self::Quat => Raw::from_quat(a.quat() * b.quat()),
            Self::Double => Raw::from_double(a.double() + b.double()),
            _ if self.is_vector() => Raw::from_floats(array::from_fn(|i| a.floats()[i] + b.floats()[i])),
            _ => self.wrap(self.integer(a) + self.integer(b)),
        }
    }

    /// What to write with `blend` to take a target from `old` to `new`.
    pub fn difference(self, new: Raw, old: Raw, blend: Blend) -> Raw {
        match self {
            Self::None => Raw::ZERO,
            Self::Quat => {
                let undo = old.quat().conjugate();
                let turn = if blend == Blend::RotateWorld { new.quat() * undo } else { undo * new.quat() };
                Raw::from_quat(unit(turn))
            }
            Self::Double => Raw::from_double(new.double() - old.double()),
            _ if self.is_vector() => Raw::from_floats(array::from_fn(|i| new.floats()[i] - old.floats()[i])),
            _ => self.wrap(self.integer(new) - self.integer(old)),
        }
    }

    /// The length of the change from `start` to `end` along `axes`; in degrees for rotations.
    pub fn distance(self, start: Raw, end: Raw, axes: Axes) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Quat => unit(start.quat()).angle_between(unit(end.quat())).to_degrees(),
            Self::Double => (end.double() - start.double()).abs() as f32,
            _ if self.is_vector() => {
                let change = self.difference(end, start, Blend::Add).floats();
                (0..4)
                    .filter(|&i| axes.contains(i))
                    .fold(0.0, |sum: f32, i| sum + change[i] * change[i])
                    .sqrt()
            }
            _ => self.integer(end).abs_diff(self.integer(start)) as f32,
        }
    }

    /// `start + (end - start) * (shift + eased)`.
    #[inline(always)]
    pub fn interpolate(self, start: Raw, end: Raw, shift: u64, eased: f32) -> Raw {
        if !self.is_vector() {
            return self.interpolate_other(start, end, shift, eased);
        }
        let (start, end, share) = (start.floats(), end.floats(), shifted(shift as f32, eased));
        self.trim(Raw::from_floats(array::from_fn(|i| start[i] + (end[i] - start[i]) * share)))
    }

    fn interpolate_other(self, start: Raw, end: Raw, shift: u64, eased: f32) -> Raw {
        match self {
            Self::None => Raw::ZERO,
            Self::Quat => {
                Raw::from_floats(Slerp::new(start.quat(), end.quat()).at(shifted(shift as f32, eased)))
            }
            _ => Raw::from_word(self.interpolate_number(start.word(), end.word(), shift, eased)),
        }
    }

    /// The value rounded to whole numbers, halves going to the even one.
    pub fn snap(self, raw: Raw) -> Raw {
        match self {
            Self::Double => Raw::from_double(raw.double().round_ties_even()),
            _ if self.is_vector() => Raw::from_floats(raw.floats().map(round_half_even)),
            _ => raw,
        }
    }
}

/// `quat` at length 1, or no rotation if it has no direction.
pub(crate) fn unit(quat: Quat) -> Quat {
    glam::Vec4::from(quat).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// `between`, unless `share` is 0 or 1: there the start and the end are shown as they were given.
#[inline(always)]
fn pin_ends<R: Real>(share: R, mut between: [R; 4], ends: [[R; 4]; 2]) -> [R; 4] {
    let (left_start, short_of_end) = (share.differs_from(0.0), share.differs_from(1.0));
    for (i, component) in between.iter_mut().enumerate() {
        *component = R::pick(short_of_end, R::pick(left_start, *component, ends[0][i]), ends[1][i]);
    }
    between
}
