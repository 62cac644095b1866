//! The safe Rust API: closures and `Cell`s where C has function pointers and addresses.

mod builder;
mod clip;
mod closures;
mod commands;
mod ends;
mod engine;
mod moving_ends;
mod shapes;
mod tweens;
mod value;

pub use builder::TweenBuilder;
pub use clip::Clip;
pub use commands::{Complete, Goto, Kill, Restart, Rewind};
pub use ends::{Ends, FromOptions};
pub use engine::{Columns, Engine};
pub use value::{Point, Quaternion, Value, Vector};
