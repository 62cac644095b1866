//! The engine: handles, order and dispatch, over the pure modules.
//!
//! A tween's [`Record`](record::Record) is the truth about it, and `place` is the one general way
//! to move it. Everything else that moves tweens (`rows::kernel`, `speculate`, `plain`) is a shortcut
//! for common cases, and must give the same bits.

mod arm;
mod buffer;
mod create;
mod ends;
mod follower;
mod group;
mod hooks;
mod host;
mod journal;
mod key_index;
mod path;
mod place;
mod plain;
mod playback;
mod pointer;
mod prepare;
mod query;
mod queue;
mod record;
mod remove;
mod rows;
mod sample;
mod scout;
mod sequence;
mod session;
mod settings;
mod slot_stack;
mod speculate;
mod state;
mod sweep;
mod update;

pub(crate) use create::{Body, Spec};
pub(crate) use ends::NewEnds;
pub use group::Filter;
pub(crate) use host::{Binding, Events, Hook, Host, Run, RunItem};
pub use host::{Event, Notice};
pub use playback::Command;
pub(crate) use pointer::Pointer;
pub use query::TweenState;
pub(crate) use record::{CustomEase, Options};
pub(crate) use session::{Core, Session};
pub use settings::{Channel, Defaults, Flag, Setting};
pub use state::Tween;
pub(crate) use state::{Stamps, State};
