//! Calls on one tween. Each is refused with [`ErrorKind::NoTween`](crate::ErrorKind) if it is dead.
//!
//! Closures are cloned into the engine, so that one which is refused is dropped outside it.

use std::cell::Cell;
use std::rc::Rc;

use super::closures::{Closures, bind_cell};
use super::{Engine, Value};
use crate::engine::{Binding, CustomEase, Session};
use crate::{At, Command, Event, Notice, Result, Setting, Stagger, Tween, TweenState};

impl Engine {
    /// Makes a playback call, such as `Command::Play` or `Goto::new(0.5).play(true)`.
    pub fn command(&self, tween: Tween, command: impl Into<Command>) -> Result<()> {
        let command = command.into();
        self.core.call(|session| session.command(tween, command))
    }

    /// Changes a setting.
    pub fn set(&self, tween: Tween, setting: Setting) -> Result<()> {
        self.core.call(|session| session.set(tween, setting))
    }

    /// Plays this tween alone, whatever its channel.
    pub fn update_tween(&self, tween: Tween, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        self.core.call(|session| session.update_one(tween, delta_time, unscaled_delta_time))
    }

    /// Whether the tween is alive.
    pub fn is_alive(&self, tween: Tween) -> bool {
        self.core.inspect(Some(tween)).is_ok_and(|state| state.is_alive(tween))
    }

    /// The tween's time and settings.
    pub fn state(&self, tween: Tween) -> Result<TweenState> {
        self.core.inspect(Some(tween))?.describe(tween)
    }

    /// The value that the tween last wrote or read. It can still be read inside OnKill.
    pub fn value<T: Value>(&self, tween: Tween) -> Result<T> {
        let (value_type, value) = self.core.inspect(Some(tween))?.value(tween)?;
        T::ensure_is(value_type).map(|()| T::from_raw(value))
    }

    /// The start and the end: as given until the tween is prepared, then as played.
    pub fn ends<T: Value>(&self, tween: Tween) -> Result<(T, T)> {
        let state = self.state(tween)?;
        T::ensure_is(state.end_type).map(|()| (T::from_raw(state.start), T::from_raw(state.end)))
    }

    /// Sends `event` to `callback`, in place of any callback that it had.
    pub fn on(&self, tween: Tween, event: Event, callback: impl Fn(&Engine, Notice) + 'static) -> Result<()> {
        let callback = Rc::new(callback);
        self.core.call(|session| session.listen(tween, event.bit(), Some(callback.clone())))
    }

    /// Drops the callback for `event`.
    pub fn off(&self, tween: Tween, event: Event) -> Result<()> {
        self.core.call(|session| session.listen(tween, event.bit(), None))
    }

    /// Sets an ease that maps the share of time, from 0 to 1, to the share of the change.
    pub fn set_ease_with(&self, tween: Tween, ease: impl Fn(f32) -> f32 + 'static) -> Result<()> {
        let ease = Rc::new(ease);
        self.core.call(|session| session.set_custom_ease(tween, Some(CustomEase::Host(ease.clone() as _))))
    }

    /// Makes `cell` the tweener's target.
    pub fn bind<T: Value>(&self, tween: Tween, cell: &Rc<Cell<T>>) -> Result<()> {
        self.core.call(|session| {
            T::ensure_is(session.types(tween)?.0).and_then(|()| session.bind(tween, bind_cell(cell)))
        })
    }

    /// Leaves the tweener with no target but the engine's own copy of its value.
    pub fn unbind(&self, tween: Tween) -> Result<()> {
        self.core.call(|session| session.bind(tween, Binding::None))
    }

    /// Runs `call` if the tween's ends are `T`s.
    pub(super) fn with_ends<T: Value>(
        &self,
        tween: Tween,
        call: impl FnOnce(&mut Session<'_, Closures>) -> Result<()>,
    ) -> Result<()> {
        self.core.call(|session| T::ensure_is(session.types(tween)?.1).and_then(|()| call(session)))
    }

    /// Puts `tween` in `sequence`, which alone plays and kills it from now on.
    pub fn add_child(&self, sequence: Tween, at: At, tween: Tween) -> Result<()> {
        self.core.call(|session| session.add_child(sequence, at, tween))
    }

    /// Puts a callback in `sequence`, which fires whenever playing crosses it.
    pub fn add_callback(
        &self,
        sequence: Tween,
        at: At,
        callback: impl Fn(&Engine, Notice) + 'static,
    ) -> Result<()> {
        let callback = Rc::new(callback);
        self.core.call(|session| session.add_marker(sequence, at, Some(callback.clone()), 0))
    }

    /// Lengthens a sequence at its end.
    pub fn append_interval(&self, sequence: Tween, interval: f32) -> Result<()> {
        self.core.call(|session| session.append_interval(sequence, interval))
    }

    /// Moves everything in a sequence later.
    pub fn prepend_interval(&self, sequence: Tween, interval: f32) -> Result<()> {
        self.core.call(|session| session.prepend_interval(sequence, interval))
    }

    /// Names the moment at `time` seconds or, without one, the sequence's end so far. A label moves with the items when
    /// something is prepended.
    pub fn add_label(&self, sequence: Tween, time: Option<f32>, name: &str) -> Result<()> {
        self.core.call(|session| session.add_label(sequence, time, name.as_bytes()))
    }

    /// A label's time, for [`At::Time`] or a [`Goto`](crate::Goto).
    pub fn label_time(&self, sequence: Tween, name: &str) -> Result<f32> {
        self.core.inspect(Some(sequence))?.label_time(sequence, name.as_bytes())
    }

    /// Adds to the delay of each of `tweens`, none of which may be locked.
    pub fn stagger(&self, tweens: &[Tween], stagger: Stagger) -> Result<()> {
        self.core.call(|session| session.stagger(tweens, stagger))
    }

    /// The length of a prepared tween's path.
    pub fn path_length(&self, tween: Tween) -> Result<f32> {
        self.core.inspect(Some(tween))?.path_length(tween)
    }

    /// The number of a path's waypoints, counting its start and a closed path's return.
    pub fn path_waypoint_count(&self, tween: Tween) -> Result<usize> {
        self.core.inspect(Some(tween))?.path_waypoint_count(tween)
    }

    /// The point at `share` of a path's length, from 0 to 1.
    pub fn path_point(&self, tween: Tween, share: f32) -> Result<[f32; 3]> {
        self.core.inspect(Some(tween))?.path_point(tween, share)
    }

    /// The unit vector from where the tween is to the point `look_ahead` of its path's length further on.
    pub fn path_heading(&self, tween: Tween, look_ahead: f32) -> Result<[f32; 3]> {
        self.core.inspect(Some(tween))?.path_heading(tween, look_ahead)
    }

    /// Jumps to a path's waypoint, and makes the ease Linear.
    pub fn goto_waypoint(&self, tween: Tween, waypoint: usize, play: bool) -> Result<()> {
        self.core.call(|session| session.goto_waypoint(tween, waypoint, play))
    }
}
