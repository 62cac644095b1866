//! What the host can ask for. Each call checks its arguments before it changes anything.

mod capacity;
mod clip;
mod create;
mod ends;
mod follower;
mod group;
mod moving_ends;
mod path;
mod playback;
mod query;
mod relocate;
mod sequence;
mod settings;
mod snapshot;
mod stagger;

pub(crate) use create::{Body, Spec};
pub(crate) use ends::NewEnds;
pub use group::Filter;
pub use playback::Command;
pub use query::TweenState;
pub(crate) use settings::CustomEase;
pub use settings::{Flag, Setting};
pub use snapshot::Snapshot;
