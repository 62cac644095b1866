//! The engine: handles, order and dispatch, over the pure modules. Each folder uses only those
//! declared before it.
//!
//! A tween's [`Record`](record::Record) is the truth about it, and `motion::place` is the general way
//! to move it. The kernel in `rows` is a shortcut for frames in which nothing happens to a tween but
//! its write and OnUpdate, and must give the same bits.

mod record;

mod rows;

mod store;

mod host;

mod motion;

mod delivery;

mod update;

mod commands;

mod entry;

pub(crate) use commands::{Body, CustomEase, NewEnds, Spec};
pub use commands::{Command, Filter, Flag, Setting, Snapshot, TweenState};
pub(crate) use entry::Core;
pub(crate) use host::{Binding, Hook, Host, Run, RunItem, Session, State};
pub use record::{Event, Notice, Tween};
pub(crate) use record::{Events, Options, SharedClip, Stamps, Steering};
pub(crate) use rows::{Pointer, Relocation};
pub use store::{Census, Channel, Defaults, Mover};
pub(crate) use store::{View, ViewPointer};
