//! The safe Rust API: closures and `Cell`s where C has function pointers and addresses.

mod builder;
mod closures;
mod engine;
mod tweens;
mod value;

pub use builder::TweenBuilder;
pub use engine::{Engine, Values};
pub use value::{Quaternion, Value};
