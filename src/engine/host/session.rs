//! Holding the state during a call, and giving it up to call the host.
//!
//! A [`Session`] is the only way to change the state, and calling the host takes it mutably. So the
//! compiler checks that no reference into the state lives across a callback.

use std::cell::{Cell, RefCell, RefMut};
use std::ops::{Deref, DerefMut};

use super::{Host, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Health {
    Open,
    Failed,
    Closed,
}

/// What all the sessions of an engine, one inside another, have in common.
pub(crate) struct Shared<H: Host> {
    pub state: RefCell<State<H>>,
    /// How many calls into the host are under way.
    pub depth: Cell<u32>,
    /// The bytes of stack that the engine's own frames take below the call into the host that is under way.
    pub stack_used: Cell<usize>,
    pub health: Cell<Health>,
    host: H,
}

impl<H: Host> Shared<H> {
    pub fn new(host: H) -> Self {
        Self {
            state: RefCell::new(State::new()),
            depth: Cell::new(0),
            stack_used: Cell::new(0),
            health: Cell::new(Health::Open),
            host,
        }
    }
}

/// One call from the host, holding the state except while it calls the host back.
pub(crate) struct Session<'a, H: Host> {
    shared: &'a Shared<H>,
    state: Option<RefMut<'a, State<H>>>,
    /// Where the stack would begin if it held only the engine's frames, and none of the host's between them.
    stack_base: usize,
}

/// Roughly where the stack has got to. It grows downward on every platform.
#[inline(always)]
fn stack_address() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}

/// The same, past the whole of the caller's frame, wherever in that the compiler would have put a local.
#[inline(never)]
fn stack_address_below() -> usize {
    stack_address()
}

impl<'a, H: Host> Session<'a, H> {
    #[inline(always)]
    pub(in crate::engine) fn new(shared: &'a Shared<H>, state: RefMut<'a, State<H>>) -> Self {
        Self { shared, state: Some(state), stack_base: stack_address().wrapping_add(shared.stack_used.get()) }
    }

    #[inline(always)]
    pub(in crate::engine) fn is_outermost(&self) -> bool {
        self.shared.depth.get() == 0
    }

    /// Whether this call comes from a callback that another callback's call has led to.
    #[inline(always)]
    pub(in crate::engine) fn is_nested_twice(&self) -> bool {
        self.shared.depth.get() >= 2
    }

    /// Counts visits toward the bound on such calls.
    #[inline(always)]
    pub(in crate::engine) fn count_nested_work(&mut self, visits: usize) {
        if self.is_nested_twice() {
            self.scratch.work_for_nested_calls.spend(visits);
        }
    }

    #[inline(always)]
    pub(in crate::engine) fn is_closed(&self) -> bool {
        self.shared.health.get() == Health::Closed
    }

    /// Calls the host, which may call the engine in any way.
    #[inline]
    pub(in crate::engine) fn outside<T>(&mut self, call: impl FnOnce(&H) -> T) -> T {
        let shared = self.shared;
        self.world.publish_views();
        self.state = None;
        shared.depth.set(shared.depth.get() + 1);
        shared.stack_used.set(self.stack_base.wrapping_sub(stack_address_below()));
        let result = call(&shared.host);
        shared.depth.set(shared.depth.get() - 1);
        self.state = Some(shared.state.borrow_mut());
        result
    }
}

impl<H: Host> Deref for Session<'_, H> {
    type Target = State<H>;

    #[inline(always)]
    fn deref(&self) -> &State<H> {
        // SAFETY: only `outside` takes the state away, and it has the session to itself until it has put it
        // back. If the host panics instead, the session is only dropped.
        unsafe { self.state.as_ref().unwrap_unchecked() }
    }
}

impl<H: Host> DerefMut for Session<'_, H> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut State<H> {
        // SAFETY: as in `deref`.
        unsafe { self.state.as_mut().unwrap_unchecked() }
    }
}
