//! [`Real`] for the CPU's widest registers.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;

use super::Real;

/// The rows in a block, which every register width divides.
pub(crate) const WIDTH: usize = 16;

/// A register of floats.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S: Simd>(S::f32s);

/// A register of flag words or of counts below 2^31.
#[derive(Clone, Copy)]
pub(crate) struct Integers<S: Simd>(S::u32s);

/// A register of truth values.
#[derive(Clone, Copy)]
pub(crate) struct Truths<S: Simd>(S::mask32s);

/// An operation only gets the CPU's features by being inlined into the dispatched function. In an
/// unoptimised build that would give the kernel megabytes of code and stack, so there it is a call.
macro_rules! inlined {
    ($($function:item)+) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        $function
    )+};
}

macro_rules! operators {
    ($register:ident: $($operator:ident $method:ident),+) => {$(
        impl<S: Simd> $operator for $register<S> {
            type Output = Self;

            inlined! { fn $method(self, other: Self) -> Self { Self(self.0.$method(other.0)) } }
        }
    )+};
}

macro_rules! operators_with_a_float {
    ($($operator:ident $method:ident),+) => {$(
        impl<S: Simd> $operator<f32> for Vector<S> {
            type Output = Self;

            inlined! { fn $method(self, other: f32) -> Self { Self(self.0.$method(other)) } }
        }
    )+};
}

operators!(Vector: Add add, Sub sub, Mul mul, Div div);
operators!(Truths: BitAnd bitand, BitOr bitor, BitXor bitxor);
operators_with_a_float!(Add add, Sub sub, Mul mul);

impl<S: Simd> Neg for Vector<S> {
    type Output = Self;

    inlined! { fn neg(self) -> Self { Self(-self.0) } }
}

impl<S: Simd> Vector<S> {
    pub const LANES: usize = S::f32s::LEN;

    inlined! {
        pub fn splat(simd: S, value: f32) -> Self {
            Self(S::f32s::splat(simd, value))
        }
        pub fn load(simd: S, column: &[f32; WIDTH], first_lane: usize) -> Self {
            Self(S::f32s::from_slice(simd, &column[first_lane..][..Self::LANES]))
        }
        pub fn store(self, column: &mut [f32; WIDTH], first_lane: usize) {
            self.0.store_slice(&mut column[first_lane..][..Self::LANES]);
        }
    }
}

impl<S: Simd> Real for Vector<S> {
    type Truth = Truths<S>;
    type Flags = Integers<S>;

    inlined! {
        fn like(self, value: f32) -> Self {
            Self::splat(self.0.token(), value)
        }
        fn below(self, other: Self) -> Truths<S> {
            Truths(self.0.simd_lt(other.0))
        }
        fn pick(truth: Truths<S>, if_true: Self, if_false: Self) -> Self {
            Self(truth.0.select(if_true.0, if_false.0))
        }
        fn has(flags: Integers<S>, flag: u32) -> Truths<S> {
            flags.has(flag)
        }
        fn magnitude(self) -> Self {
            Self(self.0.abs())
        }
        fn root(self) -> Self {
            Self(self.0.sqrt())
        }
        fn with_sign_of(self, other: Self) -> Self {
            Self(self.0.copysign(other.0))
        }
        fn low_bits_as_exponent(self) -> Self {
            Self((self.0.bitcast::<S::u32s>() << 23).bitcast())
        }
        fn round_down(self) -> Self {
            Self(self.0.floor())
        }
    }
}

impl<S: Simd> Integers<S> {
    inlined! {
        pub fn load(simd: S, column: &[u32; WIDTH], first_lane: usize) -> Self {
            Self(S::u32s::from_slice(simd, &column[first_lane..][..S::u32s::LEN]))
        }
        pub fn store(self, column: &mut [u32; WIDTH], first_lane: usize) {
            self.0.store_slice(&mut column[first_lane..][..S::u32s::LEN]);
        }
        pub fn pick(truth: Truths<S>, if_true: Self, if_false: Self) -> Self {
            Self(truth.0.select(if_true.0, if_false.0))
        }
        /// Whether the one bit in `flag` is set. Blends read only the sign, so the comparison compiles away.
        pub fn has(self, flag: u32) -> Truths<S> {
            Truths((self.0 << flag.leading_zeros()).cast_signed().simd_lt(0))
        }
        pub fn below(self, other: Self) -> Truths<S> {
            Truths(self.0.cast_signed().simd_lt(other.0.cast_signed()))
        }
        /// One more in the lanes where `truth` holds.
        pub fn count(self, truth: Truths<S>) -> Self {
            Self((self.0.cast_signed() - truth.0.to_vector()).cast_unsigned())
        }
        pub fn to_floats(self) -> Vector<S> {
            Vector(self.0.cast_signed().to_float())
        }
    }
}

impl<S: Simd> Truths<S> {
    inlined! {
        /// From the low bits of `bits`, first lane lowest.
        pub fn from_bits(simd: S, bits: u16) -> Self {
            Self(S::mask32s::from_bitmask(simd, bits.into()))
        }
        pub fn bits(self) -> u16 {
            self.0.to_bitmask() as u16
        }
    }
}
