//! Arithmetic that is written once and gives the same bits on one number or a vector of them.

mod backend;
pub(crate) mod math;
mod real;
mod vector;

pub use backend::Backend;
pub(crate) use real::Real;
pub(crate) use vector::{Integers, Truths, Vector, WIDTH};
