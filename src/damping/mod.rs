//! Values that chase a target: Unity's SmoothDamp, and exact springs.

mod batch;
pub(crate) mod response;
mod smooth_damp;
mod spring;

pub(crate) use batch::{Layout, smooth_damp_batch};
pub use smooth_damp::SmoothDamp;
pub use spring::Spring;
