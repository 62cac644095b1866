//! The operations that round alike on every CPU. Fused multiply-add and reciprocal estimates
//! do not, so they are left out.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// One `f32`, or a register full of them.
pub(crate) trait Real:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
{
    /// A truth value per lane.
    type Truth: Copy
        + std::ops::BitAnd<Output = Self::Truth>
        + std::ops::BitOr<Output = Self::Truth>
        + std::ops::BitXor<Output = Self::Truth>;
    /// A word of flags per lane.
    type Flags: Copy;

    /// `value` in every lane.
    fn like(self, value: f32) -> Self;
    fn below(self, other: Self) -> Self::Truth;
    fn pick(truth: Self::Truth, if_true: Self, if_false: Self) -> Self;
    /// Whether the one bit in `flag` is set.
    fn has(flags: Self::Flags, flag: u32) -> Self::Truth;
    fn magnitude(self) -> Self;
    /// A quicker `at_least` for operands that are neither NaN nor -0, on which CPUs disagree.
    fn larger(self, other: Self) -> Self;
    fn root(self) -> Self;
    fn with_sign_of(self, other: Self) -> Self;
    /// The number whose exponent field is the low bits of `self`.
    fn low_bits_as_exponent(self) -> Self;

    /// `value - self`.
    #[inline(always)]
    fn taken_from(self, value: f32) -> Self {
        self.like(value) - self
    }

    #[inline(always)]
    fn at_least(self, floor: Self) -> Self {
        Self::pick(self.below(floor), floor, self)
    }

    #[inline(always)]
    fn at_most(self, ceiling: Self) -> Self {
        Self::pick(ceiling.below(self), ceiling, self)
    }

    #[inline(always)]
    fn within_0_and_1(self) -> Self {
        self.at_least(self.like(0.0)).at_most(self.like(1.0))
    }

    /// False for NaN.
    #[inline(always)]
    fn differs_from(self, value: f32) -> Self::Truth {
        self.below(self.like(value)) | self.like(value).below(self)
    }

    fn round_down(self) -> Self;
}

impl Real for f32 {
    type Truth = bool;
    type Flags = u32;

    #[inline(always)]
    fn like(self, value: f32) -> Self {
        value
    }
    #[inline(always)]
    fn below(self, other: Self) -> bool {
        self < other
    }
    #[inline(always)]
    fn pick(truth: bool, if_true: Self, if_false: Self) -> Self {
        if truth { if_true } else { if_false }
    }
    #[inline(always)]
    fn has(flags: u32, flag: u32) -> bool {
        flags & flag != 0
    }
    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.at_least(other)
    }
    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }
    #[inline(always)]
    fn with_sign_of(self, other: Self) -> Self {
        self.copysign(other)
    }
    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        f32::from_bits(self.to_bits() << 23)
    }
    #[inline(always)]
    fn round_down(self) -> Self {
        self.floor()
    }
}
