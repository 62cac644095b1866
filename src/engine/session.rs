//! Entering the engine, and leaving it to call the host.
//!
//! A [`Session`] is the only way to change the state, and calling the host takes it mutably. So the
//! compiler checks that no reference into the state lives across a callback.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::ops::{Deref, DerefMut};

use super::host::Host;
use super::queue::Queue;
use super::state::{State, Tween};
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Open,
    Failed,
    Closed,
}

/// An engine.
pub(crate) struct Core<H: Host> {
    state: RefCell<State<H>>,
    pub(super) queue: Queue,
    /// How many calls into the host are under way.
    depth: Cell<u32>,
    health: Cell<Health>,
    host: H,
}

const VIEWED: Error = Error::new(ErrorKind::Busy, "engine", "is being viewed through its columns");

impl<H: Host> Core<H> {
    pub fn new(host: H) -> Self {
        Self {
            state: RefCell::new(State::new()),
            queue: Queue::default(),
            depth: Cell::new(0),
            health: Cell::new(Health::Open),
            host,
        }
    }

    /// Runs one call from the host.
    #[inline]
    pub fn call<T>(&self, call: impl FnOnce(&mut Session<'_, H>) -> Result<T>) -> Result<T> {
        self.ensure_open()?;
        ensure(self.depth.get() < limits::CALLBACK_DEPTH, Error::limit("callbacks", "are nested 256 deep"))?;
        let mut session = self.enter()?;
        let result = if session.moving_sequences < limits::MOVING_SEQUENCES {
            call(&mut session)
        } else {
            Err(Error::limit("callbacks", "are nested inside 256 moving sequences"))
        };
        session.leave();
        result
    }

    /// Lends out the state for reading. A question about the tween whose value the host is being
    /// given does not disturb the delivery, so `about` should name the tween if there is just one.
    #[inline]
    pub fn inspect(&self, about: Option<Tween>) -> Result<Ref<'_, State<H>>> {
        self.ensure_open()?;
        if self.queue.is_being_delivered()
            && !about.is_some_and(|tween| self.queue.is_at(&self.state.borrow(), tween))
        {
            self.enter()?.leave();
        }
        Ok(self.state.borrow())
    }

    /// Stops all callbacks at once. The hooks are released when the outermost call returns.
    pub fn close(&self) -> Result<()> {
        let mut session = self.enter()?;
        self.health.set(Health::Closed);
        session.silence();
        session.leave();
        Ok(())
    }

    pub fn is_closed(&self) -> bool {
        self.health.get() == Health::Closed
    }

    #[inline]
    fn ensure_open(&self) -> Result<()> {
        match self.health.get() {
            Health::Open => Ok(()),
            Health::Failed => {
                Err(Error::new(ErrorKind::Failed, "engine", "has failed and can only be destroyed"))
            }
            Health::Closed => Err(Error::new(ErrorKind::NoEngine, "engine", "is destroyed")),
        }
    }

    #[inline(always)]
    fn enter(&self) -> Result<Session<'_, H>> {
        let state = self.state.try_borrow_mut().map_err(|_| VIEWED)?;
        let mut session = Session { core: self, state: Some(state), left: false };
        if self.queue.is_being_delivered() {
            session.interrupt();
        } else if session.is_outermost() {
            session.call = session.call.wrapping_add(1);
        }
        Ok(session)
    }
}

/// One call from the host, holding the state except while it calls the host back.
pub(crate) struct Session<'a, H: Host> {
    pub(super) core: &'a Core<H>,
    state: Option<RefMut<'a, State<H>>>,
    left: bool,
}

impl<H: Host> Session<'_, H> {
    pub(super) fn is_outermost(&self) -> bool {
        self.core.depth.get() == 0
    }

    /// Calls the host, which may call the engine in any way.
    #[inline]
    pub(super) fn outside<T>(&mut self, call: impl FnOnce(&H) -> T) -> T {
        let core = self.core;
        self.state = None;
        core.depth.set(core.depth.get() + 1);
        let result = call(&core.host);
        core.depth.set(core.depth.get() - 1);
        self.state = Some(core.state.borrow_mut());
        result
    }

    #[inline(always)]
    fn leave(mut self) {
        if self.is_outermost() {
            if self.has_things_to_release() {
                self.release_removed();
            }
            if self.core.is_closed() {
                self.release_everything();
            }
        }
        self.left = true;
    }
}

impl<H: Host> Drop for Session<'_, H> {
    /// A session that did not `leave` was unwound by a panic, in an unknown state.
    #[inline]
    fn drop(&mut self) {
        if !self.left && !self.core.is_closed() {
            self.core.health.set(Health::Failed);
            self.core.queue.abandon();
            if let Some(mut state) = self.state.take().or_else(|| self.core.state.try_borrow_mut().ok()) {
                state.silence();
            }
        }
    }
}

impl<H: Host> Deref for Session<'_, H> {
    type Target = State<H>;

    #[inline(always)]
    fn deref(&self) -> &State<H> {
        self.state.as_ref().expect("the state is only lent out inside `outside`")
    }
}

impl<H: Host> DerefMut for Session<'_, H> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut State<H> {
        self.state.as_mut().expect("the state is only lent out inside `outside`")
    }
}
