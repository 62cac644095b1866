//! The engine as a whole.

use std::cell::Ref;
use std::fmt;
use std::rc::Rc;

use super::closures::Closures;
use crate::engine::{Core, State};
use crate::{Backend, Channel, Command, Defaults, Filter, Result, Snapshot, Tween};

/// A set of tweens and the clock that plays them. It stays on the thread that made it.
///
/// Every method takes `&self` and may be called from inside a callback, except [`update`](Self::update)
/// during an update. If a callback panics, the engine refuses all later calls. Dropping it fires no OnKill.
pub struct Engine {
    pub(super) core: Rc<Core<Closures>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine on the fastest back end that this CPU has.
    pub fn new() -> Self {
        Self { core: Rc::new_cyclic(|engine| Core::new(Closures { engine: engine.clone() })) }
    }

    /// Plays one channel's tweens in creation order. Independent ones take `unscaled_delta_time`.
    pub fn update(&self, channel: Channel, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        self.core.update(channel, delta_time, unscaled_delta_time)
    }

    /// Gives a command to the matching tweens, newest first, and returns how many had anything to do.
    pub fn command_group(&self, filter: Filter<'_>, command: impl Into<Command>) -> Result<usize> {
        let command = command.into();
        self.core.call(|session| session.command_group(filter, command))
    }

    /// The scale on the time of the tweens with this id.
    pub fn group_time_scale(&self, id: u64) -> Result<f32> {
        Ok(self.core.inspect(None)?.group_time_scale(id))
    }

    /// Scales the time of the top-level tweens that have this id, now or later, by 0 or more. An id of 0 stands for
    /// the tweens that have none.
    pub fn set_group_time_scale(&self, id: u64, time_scale: f32) -> Result<()> {
        self.core.call(|session| session.set_group_time_scale(id, time_scale))
    }

    /// Whether the tweens with this id are held.
    pub fn is_group_paused(&self, id: u64) -> Result<bool> {
        Ok(self.core.inspect(None)?.is_group_paused(id))
    }

    /// Holds the tweens with this id still, or lets them go. This fires no event, and leaves each one's own playing or
    /// paused state alone.
    pub fn set_group_paused(&self, id: u64, paused: bool) -> Result<()> {
        self.core.call(|session| session.set_group_paused(id, paused))
    }

    /// The matching tweens, oldest first.
    pub fn list(&self, filter: Filter<'_>) -> Result<Vec<Tween>> {
        let mut tweens = Vec::new();
        self.core.call(|session| session.list(filter, false, |tween, _| tweens.push(tween)))?;
        Ok(tweens)
    }

    /// Every tween's value, without copying.
    pub fn columns(&self) -> Result<Columns<'_>> {
        self.core.inspect(None).map(Columns)
    }

    /// The number of tweens whose OnKill has not begun, nested ones included.
    pub fn tween_count(&self) -> Result<usize> {
        Ok(self.core.inspect(None)?.tween_count())
    }

    /// Takes the memory for `tween_count` plain tweens now, so that making, playing and killing them allocates
    /// nothing but their closures. A plain tween is a float or a vector with a built-in ease.
    pub fn reserve(&self, tween_count: usize) -> Result<()> {
        self.core.reserve(tween_count)
    }

    /// Frees the memory kept from dead tweens, destroyed snapshots and [`reserve`](Self::reserve).
    /// Refused inside a callback.
    pub fn trim(&self) -> Result<()> {
        self.core.trim()
    }

    /// Saves how every tween stands, with the defaults and the time scales. Targets are not saved.
    /// Refused inside a callback.
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.core.call(|session| session.snapshot())
    }

    /// Goes back to a snapshot, after which the same calls give the same bits and callbacks as they did then.
    /// Tweens that have died since are alive again, and those made since are gone. It writes no target, fires
    /// no event, and can be repeated. Refused inside a callback.
    pub fn restore(&self, snapshot: Snapshot) -> Result<()> {
        self.core.call(|session| session.restore(snapshot))
    }

    /// Destroys a snapshot, which drops the closures that only it has kept.
    pub fn destroy_snapshot(&self, snapshot: Snapshot) -> Result<()> {
        self.core.call(|session| session.destroy_snapshot(snapshot))
    }

    /// The back end in use.
    pub fn backend(&self) -> Result<Backend> {
        Ok(self.core.inspect(None)?.backend())
    }

    /// Forces a back end.
    pub fn set_backend(&self, backend: Backend) -> Result<()> {
        self.core.call(|session| session.set_backend(backend))
    }

    /// What new tweens start with.
    pub fn defaults(&self) -> Result<Defaults> {
        Ok(self.core.inspect(None)?.defaults())
    }

    /// Changes what new tweens start with.
    pub fn set_defaults(&self, defaults: Defaults) -> Result<()> {
        self.core.call(|session| session.set_defaults(defaults))
    }

    /// The scale on every tween's time.
    pub fn time_scale(&self) -> Result<f32> {
        Ok(self.core.inspect(None)?.time_scale())
    }

    /// Scales every tween's time. Below 0, tweens play as if they faced the other way.
    pub fn set_time_scale(&self, time_scale: f32) -> Result<()> {
        self.core.call(|session| session.set_time_scale(time_scale))
    }

    /// The further scale on independent tweens' time.
    pub fn unscaled_time_scale(&self) -> Result<f32> {
        Ok(self.core.inspect(None)?.unscaled_time_scale())
    }

    /// Sets a further scale, 0 or more, for independent tweens alone.
    pub fn set_unscaled_time_scale(&self, time_scale: f32) -> Result<()> {
        self.core.call(|session| session.set_unscaled_time_scale(time_scale))
    }

    /// Sets what is warned when laps are skipped or a custom ease gives NaN.
    pub fn set_log(&self, log: impl Fn(Tween, &str) + 'static) -> Result<()> {
        let log = Rc::new(log);
        self.core.call(|session| session.set_logger(Some(log.clone())))
    }
}

/// Every tween's value, as columns with one row per tween in creation order.
///
/// Rows of dead tweens are holes until the engine closes them, which moves later rows up. A tween
/// that an update removed keeps its row, with its last value, until the next update begins.
/// While a view exists the engine refuses changes, so one made in a callback must end there.
pub struct Columns<'a>(Ref<'a, State<Closures>>);

impl Columns<'_> {
    /// Each row's tween, or [`Tween::NONE`] for a hole.
    pub fn tweens(&self) -> &[Tween] {
        self.0.row_tweens()
    }

    /// Each row's tag.
    pub fn tags(&self) -> &[u64] {
        self.0.row_tags()
    }

    /// One component (0 to 3) of each row's value. Component 0 has doubles and integers as the
    /// nearest float; the others are empty until the engine has had a vector tween.
    pub fn component(&self, component: usize) -> &[f32] {
        self.0.row_values(component)
    }
}
