//! Reading tweens and their values.

use super::Flag;
use crate::clock::LoopType;
use crate::easing::Easing;
use crate::engine::host::{Host, State};
use crate::engine::record::{Options, StateBits, Status, Tween};
use crate::engine::store::{Census, Channel, Mover, ViewPointer};
use crate::error::Result;
use crate::value::{Raw, ValueType};

/// A tween's time and settings at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TweenState {
    /// Seconds into the current loop. Between two loops it is the duration.
    pub position: f32,
    /// Seconds of one loop; a speed-based tween's speed until it is prepared.
    pub duration: f32,
    /// Seconds from the start, earlier loops included.
    pub elapsed: f32,
    /// Seconds from start to end; infinite if endless.
    pub total_duration: f32,
    /// The loops that have ended.
    pub completed_loops: u64,
    /// The index of the loop being shown.
    pub lap: u64,
    /// The number of loops; `None` if endless.
    pub loops: Option<u64>,
    /// The loop type.
    pub loop_type: LoopType,
    /// Seconds between loops.
    pub loop_pause: f32,
    /// The delay.
    pub delay: f32,
    /// How much of the delay has been waited.
    pub elapsed_delay: f32,
    /// The tween's own time scale.
    pub time_scale: f32,
    /// The built-in ease, which a curve or function may be standing in for.
    pub easing: Easing,
    /// The update channel.
    pub channel: Channel,
    /// The id, or 0.
    pub id: u64,
    /// The target, or 0.
    pub target: u64,
    /// The host's own number.
    pub tag: u64,
    /// The sequence that it is in.
    pub parent: Option<Tween>,
    /// Whether updates move it. False inside a sequence.
    pub playing: bool,
    /// Whether its last loop has ended.
    pub complete: bool,
    /// Whether it faces backward.
    pub backward: bool,
    /// Whether its start value has been fixed.
    pub prepared: bool,
    /// Whether it has ever been played.
    pub started: bool,
    /// Whether its loops, delay and the like can no longer change.
    pub locked: bool,
    /// Whether it is a sequence.
    pub sequence: bool,
    pub(crate) bits: StateBits,
    pub(crate) options: Options,
    pub(crate) value_type: ValueType,
    pub(crate) end_type: ValueType,
    pub(crate) start: Raw,
    pub(crate) end: Raw,
}

impl TweenState {
    /// Whether a flag is on.
    pub fn has(&self, flag: Flag) -> bool {
        self.options.contains(flag.option())
    }
}

impl<H: Host> State<H> {
    pub fn row_tweens(&self) -> &[Tween] {
        &self.world.rows.handles[..self.world.rows.len()]
    }

    pub fn row_tags(&self) -> &[u64] {
        &self.world.rows.tags[..self.world.rows.len()]
    }

    pub fn row_values(&self, component: usize) -> &[f32] {
        self.world.rows.column(component)
    }

    /// The number of tweens whose OnKill has not begun, nested ones included.
    pub fn tween_count(&self) -> usize {
        self.world.count
    }

    pub fn is_alive(&self, tween: Tween) -> bool {
        self.world.find(tween).is_ok()
    }

    /// Works until the call in which the tween is removed returns, so that OnKill can use it.
    pub fn value(&self, tween: Tween) -> Result<(ValueType, Raw)> {
        let slot = self.world.find_recent(tween)?;
        Ok((self.world.records[slot].value_type, self.world.value(slot)))
    }

    /// The types of the tween's value and of its ends.
    pub fn types(&self, tween: Tween) -> Result<(ValueType, ValueType)> {
        let record = &self.world.records[self.world.find(tween)?];
        Ok((record.value_type, record.end_type()))
    }

    /// From now on keeps `view` up to date with the tween's state, in place of any earlier one.
    pub fn set_view(&mut self, tween: Tween, view: Option<ViewPointer>) -> Result<()> {
        self.world.set_view(self.world.find(tween)?, view)
    }

    pub fn mover(&self, tween: Tween) -> Result<Mover> {
        Ok(self.world.mover(self.world.find(tween)?))
    }

    /// Panics if the engine's tables disagree.
    pub fn audit(&self) -> Census {
        self.world.audit();
        Census { placings: self.scratch.placings, curve_tables: self.world.curves.census().0 }
    }

    #[inline]
    pub fn describe(&self, tween: Tween) -> Result<TweenState> {
        let slot = self.world.find(tween)?;
        let (record, (clock, waited)) = (&self.world.records[slot], self.world.time_of(slot));
        let span = record.span;
        Ok(TweenState {
            position: clock.position.min(span.duration),
            duration: span.duration,
            elapsed: span.elapsed(clock),
            total_duration: span.total_duration(),
            completed_loops: clock.completed,
            lap: span.lap(clock),
            loops: (!span.is_endless()).then_some(span.loops),
            loop_type: record.loop_type,
            loop_pause: span.pause,
            delay: record.delay,
            elapsed_delay: waited,
            time_scale: record.time_scale,
            easing: record.easing(),
            channel: Channel(record.channel),
            id: self.world.ids.key(slot),
            target: self.world.targets.key(slot),
            tag: self.world.tag(slot),
            parent: record.parent.get().map(|parent| self.world.handle(parent)),
            playing: record.is_playing(),
            complete: span.is_complete(clock),
            backward: record.is(Status::BACKWARD),
            prepared: record.is(Status::PREPARED),
            started: record.is(Status::STARTED),
            locked: record.is(Status::LOCKED),
            sequence: record.is(Status::SEQUENCE),
            bits: record.state_bits(),
            options: record.options,
            value_type: record.value_type,
            end_type: record.end_type(),
            start: record.start,
            end: record.end,
        })
    }
}
