//! Passing on what the kernel has moved: straight to memory, or to the host a few hundred items at a time.
//!
//! The tweens behind queued items have already moved. If the host calls the engine while it handles
//! one, the moves after that item are undone, so the engine looks as if it had gone one tween at a
//! time. The general path then finishes the interrupted visit.

mod blocks;
mod buffer;
mod destination;
mod interrupt;
mod journal;
mod queue;

pub(crate) use blocks::enqueue_floats;
pub(crate) use interrupt::{Interruption, Unfinished};
pub(crate) use journal::Journal;
pub(crate) use queue::Queue;
