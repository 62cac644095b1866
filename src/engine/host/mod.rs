//! The engine's side of the host: what it needs from it, what it keeps for it, and calling it.

mod attach;
mod calls;
mod handles;
mod holders;
mod hooks;
mod run;
mod saved;
mod session;
mod state;

use std::ffi::CStr;

pub(crate) use attach::check_events;
pub(crate) use handles::Handles;
pub(crate) use holders::{Held, Holders};
pub(crate) use hooks::{Hooks, RareHooks, TweenHooks};
pub(crate) use run::{Run, RunItem};
pub(crate) use saved::{Saved, Snapshots};
pub(crate) use session::{Health, Session, Shared};
pub(crate) use state::{Pass, State};

use super::record::{BindingKind, Notice, Tween};
use super::rows::Pointer;
use crate::easing::Easing;
use crate::value::Raw;

/// Calls into the host, which the C ABI and the Rust API each supply.
/// The engine holds no borrow of its state during any of them.
pub(crate) trait Host: Sized {
    type Listener: Clone;
    type Accessor: Clone;
    type Ease: Clone;
    type Logger: Clone;
    type Runner: Clone;

    fn notify(&self, listener: &Self::Listener, notice: Notice);
    /// `held` is the engine's own copy of the value, for an accessor that cannot read.
    fn get(&self, accessor: &Self::Accessor, held: Raw) -> Raw;
    fn set(&self, accessor: &Self::Accessor, value: Raw);
    fn ease(&self, ease: &Self::Ease, time: f32, duration: f32, easing: Easing) -> f32;
    fn log(&self, logger: &Self::Logger, tween: Tween, message: &'static CStr);
    fn run(&self, runner: &Self::Runner, run: &Run);
    /// Comes once for every hook that the engine accepted, when no call through it is under way.
    fn release(&self, hook: Hook<Self>);
}

/// Anything that the host gave the engine to call.
pub(crate) enum Hook<H: Host> {
    Listener(H::Listener),
    Accessor(H::Accessor),
    Ease(H::Ease),
    Logger(H::Logger),
    Runner(H::Runner),
}

/// Where a tweener's value goes, besides the engine's own copy.
pub(crate) enum Binding<H: Host> {
    None,
    /// Memory, and optionally a hook that keeps it alive.
    Memory(Pointer, Option<H::Accessor>),
    Accessor(H::Accessor),
    Run,
}

impl<H: Host> Binding<H> {
    #[inline(always)]
    pub fn kind(&self) -> BindingKind {
        match self {
            Self::None => BindingKind::None,
            Self::Memory(..) => BindingKind::Memory,
            Self::Accessor(_) => BindingKind::Accessor,
            Self::Run => BindingKind::Run,
        }
    }
}
