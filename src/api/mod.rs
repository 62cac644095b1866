//! The safe Rust API: closures and `Cell`s where C has function pointers and addresses.

mod builder;
mod closures;
mod commands;
mod ends;
mod engine;
mod shapes;
mod tweens;
mod value;

pub use builder::TweenBuilder;
pub use commands::{Complete, Goto, Kill, Restart, Rewind};
pub use ends::{Ends, FromOptions};
pub use engine::{Columns, Engine};
pub use value::{Point, Quaternion, Value, Vector};
