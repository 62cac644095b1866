//! [`Real`] for a pair of the CPU's widest registers.
//!
//! An ease is one long chain of dependent operations, so a single register leaves the CPU waiting.
//! Two chains side by side keep it busy.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;

use super::Real;

/// The rows in a block, which every vector width divides.
pub(crate) const WIDTH: usize = 16;

/// Gives vector code a function of its own, so that entering it does not set up the constants of the
/// code around it. `body` must be marked `#[inline(always)]`.
#[inline(never)]
pub(crate) fn apart<S: Simd, T>(simd: S, body: impl FnOnce() -> T) -> T {
    simd.vectorize(body)
}

/// Floats.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S: Simd>(S::f32s, S::f32s);

/// Words of flags, or counts below 2^31.
#[derive(Clone, Copy)]
pub(crate) struct Integers<S: Simd>(S::u32s, S::u32s);

/// Truth values.
#[derive(Clone, Copy)]
pub(crate) struct Truths<S: Simd>(S::mask32s, S::mask32s);

/// An operation only gets the CPU's features by being inlined into the dispatched function. In an
/// unoptimised build that would give the kernel megabytes of code and stack, so there it is a call.
macro_rules! inlined {
    ($($function:item)+) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        $function
    )+};
}

/// Builds a pair by evaluating `$body` with each name standing for its first register, then its second.
macro_rules! both {
    ($pair:ident, $($name:ident = $value:expr),+ => $body:expr) => {
        $pair({ $(let $name = $value.0;)+ $body }, { $(let $name = $value.1;)+ $body })
    };
}

macro_rules! operators {
    ($pair:ident: $($operator:ident $method:ident),+) => {$(
        impl<S: Simd> $operator for $pair<S> {
            type Output = Self;

            inlined! { fn $method(self, other: Self) -> Self { both!($pair, a = self, b = other => a.$method(b)) } }
        }
    )+};
}

macro_rules! operators_with_a_float {
    ($($operator:ident $method:ident),+) => {$(
        impl<S: Simd> $operator<f32> for Vector<S> {
            type Output = Self;

            inlined! { fn $method(self, other: f32) -> Self { self.$method(self.like(other)) } }
        }
    )+};
}

/// Loads and stores. Where one register fills a block, the second is a copy that is never stored.
macro_rules! columns {
    ($pair:ident, $register:ident, $element:ty) => {
        impl<S: Simd> $pair<S> {
            inlined! {
                pub fn load(simd: S, column: &[$element; WIDTH], first_lane: usize) -> Self {
                    let (lanes, width) = (&column[first_lane..][..Vector::<S>::LANES], S::$register::LEN);
                    Self(S::$register::from_slice(simd, &lanes[..width]), S::$register::from_slice(simd, &lanes[lanes.len() - width..]))
                }
                pub fn store(self, column: &mut [$element; WIDTH], first_lane: usize) {
                    let (first, second) = column[first_lane..][..Vector::<S>::LANES].split_at_mut(S::$register::LEN);
                    self.0.store_slice(first);
                    if !second.is_empty() {
                        self.1.store_slice(second);
                    }
                }
            }
        }
    };
}

operators!(Vector: Add add, Sub sub, Mul mul, Div div);
operators!(Truths: BitAnd bitand, BitOr bitor, BitXor bitxor);
operators_with_a_float!(Add add, Sub sub, Mul mul);
columns!(Vector, f32s, f32);
columns!(Integers, u32s, u32);

impl<S: Simd> Neg for Vector<S> {
    type Output = Self;

    inlined! { fn neg(self) -> Self { both!(Vector, x = self => -x) } }
}

impl<S: Simd> Vector<S> {
    pub const LANES: usize = if S::f32s::LEN < WIDTH { 2 * S::f32s::LEN } else { WIDTH };

    inlined! {
        pub fn splat(simd: S, value: f32) -> Self {
            let register = S::f32s::splat(simd, value);
            Self(register, register)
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
            both!(Truths, a = self, b = other => a.simd_lt(b))
        }
        fn pick(truth: Truths<S>, if_true: Self, if_false: Self) -> Self {
            both!(Vector, truth = truth, a = if_true, b = if_false => truth.select(a, b))
        }
        fn has(flags: Integers<S>, flag: u32) -> Truths<S> {
            flags.has(flag)
        }
        fn magnitude(self) -> Self {
            both!(Vector, x = self => x.abs())
        }
        fn larger(self, other: Self) -> Self {
            both!(Vector, a = self, b = other => a.max(b))
        }
        fn root(self) -> Self {
            both!(Vector, x = self => x.sqrt())
        }
        fn with_sign_of(self, other: Self) -> Self {
            both!(Vector, a = self, b = other => a.copysign(b))
        }
        fn low_bits_as_exponent(self) -> Self {
            both!(Vector, x = self => (x.bitcast::<S::u32s>() << 23).bitcast())
        }
        fn round_down(self) -> Self {
            both!(Vector, x = self => x.floor())
        }
    }
}

impl<S: Simd> Integers<S> {
    inlined! {
        pub fn pick(truth: Truths<S>, if_true: Self, if_false: Self) -> Self {
            both!(Integers, truth = truth, a = if_true, b = if_false => truth.select(a, b))
        }
        /// Whether the one bit in `flag` is set. Blends read only the sign, so the comparison compiles away.
        pub fn has(self, flag: u32) -> Truths<S> {
            both!(Truths, x = self => (x << flag.leading_zeros()).cast_signed().simd_lt(0))
        }
        pub fn below(self, other: Self) -> Truths<S> {
            both!(Truths, a = self, b = other => a.cast_signed().simd_lt(b.cast_signed()))
        }
        /// One more in the lanes where `truth` holds.
        pub fn count(self, truth: Truths<S>) -> Self {
            both!(Integers, x = self, truth = truth => (x.cast_signed() - truth.to_vector()).cast_unsigned())
        }
        /// One less in the lanes where `truth` holds.
        pub fn count_down(self, truth: Truths<S>) -> Self {
            both!(Integers, x = self, truth = truth => (x.cast_signed() + truth.to_vector()).cast_unsigned())
        }
        pub fn to_floats(self) -> Vector<S> {
            both!(Vector, x = self => x.cast_signed().to_float())
        }
    }
}

impl<S: Simd> Truths<S> {
    const SECOND: usize = Vector::<S>::LANES - S::f32s::LEN;

    inlined! {
        /// From the low bits of `bits`, first lane lowest.
        pub fn from_bits(simd: S, bits: u16) -> Self {
            let bits = u64::from(bits);
            Self(S::mask32s::from_bitmask(simd, bits), S::mask32s::from_bitmask(simd, bits >> Self::SECOND))
        }
        pub fn bits(self) -> u16 {
            (self.0.to_bitmask() | if Self::SECOND > 0 { self.1.to_bitmask() << Self::SECOND } else { 0 }) as u16
        }
    }
}
