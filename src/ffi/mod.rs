//! The C ABI, which only validates, converts and forwards. Its doc comments become `oxitween.h`,
//! and the manual at the top of that file states what the pointers passed to it must satisfy.
//!
//! It is public only for this crate's tests and benchmarks, and is outside the Rust API's promise of
//! compatibility: its structs gain fields in minor releases.

#![allow(missing_docs, reason = "a comment above a family of constants covers them all")]
#![allow(clippy::missing_safety_doc, reason = "the header states the rules for pointers once")]

mod arguments;
mod constants;
mod convert;
pub mod diagnostics;
mod host;
mod registry;
mod status;
mod types;

// In the order of the header.
mod library;

mod engine;

mod create;

mod settings;

mod playback;

mod query;

mod sequence;

mod shapes;

mod moving_ends;

mod clip;

mod stagger;

mod snapshot;

mod memory;

mod relocate;

mod damping;

pub use clip::*;
pub use constants::*;
pub use create::*;
pub use damping::*;
pub use engine::*;
pub use library::*;
pub use memory::*;
pub use moving_ends::*;
pub use playback::*;
pub use query::*;
pub use relocate::*;
pub use sequence::*;
pub use settings::*;
pub use shapes::*;
pub use snapshot::*;
pub use stagger::*;
pub use types::*;
