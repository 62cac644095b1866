//! What the engine does where the recorded conformance cases do not reach.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is to a live local")]

#[path = "../support/counting.rs"]
mod counting;
#[path = "../support/mod.rs"]
mod support;

mod stage;

mod binding;
mod curves;
mod damping;
mod dotween;
mod ends;
mod followers;
mod groups;
mod kernel;
mod memory;
mod opt_ins;
mod paths;
mod properties;
mod sequences;
mod shapes;
mod smooth_damp;
mod time;
mod values;
mod watching;
