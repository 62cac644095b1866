//! What the engine does where the recorded conformance cases do not reach.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is to a live local")]

#[path = "../support/counting.rs"]
mod counting;
#[path = "../support/mod.rs"]
mod support;

mod stage;

mod binding;
mod clips;
mod curves;
mod damping;
mod dotween;
mod ends;
mod exact_time;
mod followers;
mod groups;
mod kernel;
mod layers;
mod memory;
mod moving_ends;
mod oklab;
mod opt_ins;
mod overwrite;
mod paths;
mod properties;
mod quiet_rewinds;
mod sequences;
mod shapes;
mod smooth_damp;
mod snapshots;
mod stagger;
mod time;
mod values;
mod watching;
