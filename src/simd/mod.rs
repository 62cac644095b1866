//! Arithmetic that is written once and gives the same bits on one number or a vector of them.

mod backend;
mod interval;
pub(crate) mod math;
mod mix;
mod real;
mod vector;

pub use backend::Backend;
pub(crate) use interval::Interval;
pub(crate) use mix::Mix;
pub(crate) use real::Real;
pub(crate) use vector::{Integers, Truths, Vector, WIDTH, apart};
