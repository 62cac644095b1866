//! The way into an engine. Every call from the host begins and ends here.

use std::cell::Ref;

use super::delivery::Queue;
use super::host::{Health, Host, Session, Shared, State};
use super::record::Tween;
use super::store::Channel;
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits;

/// An engine.
pub(crate) struct Core<H: Host> {
    shared: Shared<H>,
    queue: Queue,
}

impl<H: Host> Core<H> {
    pub fn new(host: H) -> Self {
        Self { shared: Shared::new(host), queue: Queue::default() }
    }

    /// Runs one call from the host.
    #[inline]
    pub fn call<T>(&self, call: impl FnOnce(&mut Session<'_, H>) -> Result<T>) -> Result<T> {
        self.ensure_open()?;
        self.in_session(|session| {
            if !session.is_outermost() {
                self.admit_nested(session)?;
            }
            call(session)
        })
    }

    /// Checks a call from a callback against the limits on stack and on work.
    #[inline(never)]
    fn admit_nested(&self, session: &mut Session<'_, H>) -> Result<()> {
        let too_deep = if self.shared.depth.get() >= limits::CALLBACK_DEPTH {
            "are nested 256 deep"
        } else if session.scratch.moving_sequences >= limits::MOVING_SEQUENCES {
            "are nested inside 256 moving sequences"
        } else if self.is_short_of_stack(session.world.tallest_sequence) {
            "are nested too deep for the stack"
        } else {
            session.count_nested_work(limits::WORK_OF_NESTED_CALL);
            let has_run_away = session.is_nested_twice() && session.scratch.work_for_nested_calls.is_spent();
            return ensure(!has_run_away, Error::limit("callbacks", "keep causing one another"));
        };
        session.count_nested_work(limits::WORK_OF_TOO_DEEP_CALL);
        Err(Error::limit("callbacks", too_deep))
    }

    /// An unoptimised build has frames many times the size, and makes no promise.
    fn is_short_of_stack(&self, tallest_sequence: u8) -> bool {
        let unseen = self.shared.depth.get() as usize * limits::UNSEEN_STACK_PER_CALLBACK;
        let ahead = usize::from(tallest_sequence) * limits::STACK_PER_SEQUENCE;
        !cfg!(debug_assertions) && self.shared.stack_used.get() > limits::STACK - unseen - ahead
    }

    pub fn update(&self, channel: Channel, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        self.call(|session| session.update(&self.queue, channel, delta_time, unscaled_delta_time))
    }

    pub fn reserve(&self, tweens: usize) -> Result<()> {
        self.call(|session| {
            session.reserve(tweens)?;
            // A delivery under way has the journal, which the next update then makes room in.
            self.queue.journal.try_borrow_mut().map_or(Ok(()), |mut journal| journal.make_room(tweens))
        })
    }

    pub fn trim(&self) -> Result<()> {
        self.call(|session| session.trim().map(|()| drop(self.queue.journal.take())))
    }

    /// Lends out the state for reading. A question about the tween whose value the host is being
    /// given does not disturb the delivery, so `about` should name the tween if there is just one.
    #[inline]
    pub fn inspect(&self, about: Option<Tween>) -> Result<Ref<'_, State<H>>> {
        self.ensure_open()?;
        if self.queue.is_being_delivered()
            && !about.is_some_and(|tween| self.queue.is_at(&self.shared.state.borrow().world, tween))
        {
            self.in_session(|_| Ok(()))?;
        }
        Ok(self.shared.state.borrow())
    }

    /// Stops all callbacks at once. The hooks are released when the outermost call returns.
    pub fn close(&self) -> Result<()> {
        self.in_session(|session| {
            self.shared.health.set(Health::Closed);
            session.silence();
            Ok(())
        })
    }

    pub fn is_closed(&self) -> bool {
        self.shared.health.get() == Health::Closed
    }

    #[inline]
    fn ensure_open(&self) -> Result<()> {
        match self.shared.health.get() {
            Health::Open => Ok(()),
            Health::Failed => {
                Err(Error::new(ErrorKind::Failed, "engine", "has failed and can only be destroyed"))
            }
            Health::Closed => Err(Error::new(ErrorKind::NoEngine, "engine", "is destroyed")),
        }
    }

    #[inline(always)]
    fn in_session<T>(&self, call: impl FnOnce(&mut Session<'_, H>) -> Result<T>) -> Result<T> {
        let viewed = Error::new(ErrorKind::Busy, "engine", "is being viewed through its columns");
        let state = self.shared.state.try_borrow_mut().map_err(|_| viewed)?;
        // Declared first, so that it is dropped after the session has let go of the state.
        let on_panic = FailOnDrop(self);
        let stack_used = self.shared.stack_used.get();
        let mut session = Session::new(&self.shared, state);
        if self.queue.is_being_delivered() {
            let state: &mut State<H> = &mut session;
            self.queue.interrupt(
                &mut state.world,
                state.scratch.pass.as_mut().expect("only an update queues items"),
            );
        } else if session.is_outermost() {
            session.begin_outermost_call();
        }

        let result = call(&mut session);

        session.world.publish_views();
        if session.is_outermost() {
            if session.has_things_to_release() {
                session.release_removed();
            }
            if self.is_closed() {
                session.release_everything();
            }
        }
        self.shared.stack_used.set(stack_used);
        std::mem::forget(on_panic);
        result
    }
}

/// A panic leaves the state unknown, so the engine refuses all further work.
struct FailOnDrop<'a, H: Host>(&'a Core<H>);

impl<H: Host> Drop for FailOnDrop<'_, H> {
    #[cold]
    fn drop(&mut self) {
        let Core { shared, queue } = self.0;
        if !self.0.is_closed() {
            shared.health.set(Health::Failed);
            queue.abandon();
            if let Ok(mut state) = shared.state.try_borrow_mut() {
                state.silence();
            }
        }
    }
}
