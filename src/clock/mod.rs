//! A tween's time: how far a step takes it, how playing and seeking change it, and what a lap shows.
//!
//! The rules that run on every frame are generic over [`Real`](crate::simd::Real), so that one
//! tween and a vector of them go through the same code.

pub(crate) mod exact;
pub(crate) mod lap;
mod span;
pub(crate) mod step;

pub use lap::LoopType;
pub(crate) use span::{Clock, Span};
pub(crate) use step::Steps;
