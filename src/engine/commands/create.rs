//! Creating tweens. It never calls the host, so a batch can be undone as a whole.

use super::settings::{CustomEase, check_axes};
use crate::clock::{Clock, LoopType, Span};
use crate::easing::{Ease, Easing};
use crate::engine::host::{Binding, Held, Host, State, check_events};
use crate::engine::record::{
    Content, CurveId, EaseKind, Events, Link, Options, Record, Sequence, SharedClip, Slot, Status, Tween,
};
use crate::engine::store::{Channel, Defaults, Keys, rows_to_reserve};
use crate::error::{Error, Result, ensure, finite, non_negative};
use crate::memory::Counted;
use crate::shape::{Route, Shape};
use crate::value::{Axes, Raw, ValueType};

pub(crate) enum Body<'a> {
    Tweener {
        value_type: ValueType,
        start: Raw,
        end: Raw,
        duration: f32,
        shape: Option<Shape<'a>>,
    },
    /// A duration of 0 stands for the clip's own.
    Clip {
        clip: SharedClip,
        start: Raw,
        duration: f32,
    },
    Sequence,
}

/// A whole tween, not yet checked.
pub(crate) struct Spec<'a, H: Host> {
    pub body: Body<'a>,
    pub options: Options,
    pub delay: f32,
    pub loops: i32,
    pub loop_type: LoopType,
    pub loop_pause: f32,
    pub easing: Easing,
    pub custom_ease: Option<CustomEase<H>>,
    pub time_scale: f32,
    pub channel: Channel,
    pub axes: Axes,
    pub id: u64,
    pub target: u64,
    pub tag: u64,
    pub value_key: u64,
    pub binding: Binding<H>,
    /// They go to `listener`, or without one to the run host.
    pub events: Events,
    pub listener: Option<H::Listener>,
}

impl<'a, H: Host> Spec<'a, H> {
    pub fn new(body: Body<'a>, defaults: Defaults) -> Self {
        let ease = if matches!(body, Body::Sequence) { Ease::Linear } else { defaults.easing.ease };
        Self {
            body,
            options: defaults.options(),
            delay: 0.0,
            loops: 1,
            loop_type: defaults.loop_type,
            loop_pause: 0.0,
            easing: Easing { ease, ..defaults.easing },
            custom_ease: None,
            time_scale: 1.0,
            channel: defaults.channel,
            axes: Axes::ALL,
            id: 0,
            target: 0,
            tag: 0,
            value_key: 0,
            binding: Binding::None,
            events: 0,
            listener: None,
        }
    }

    fn has_events_in_runs(&self) -> bool {
        self.listener.is_none() && self.events != 0
    }

    /// A record with the settings that tweeners and sequences share.
    #[inline(always)]
    fn blank_record(&self) -> Record {
        Record {
            clock: Clock::START,
            span: Span { duration: 0.0, pause: self.loop_pause, loops: Span::count_loops(self.loops) },
            options: if self.options.contains(Options::BLENDABLE) {
                self.options | Options::ADDITIVE
            } else {
                self.options
            },
            status: Status::empty(),
            events: self.events,
            run_events: if self.has_events_in_runs() { self.events } else { 0 },
            overshoot: self.easing.overshoot,
            period: self.easing.period,
            time_scale: self.time_scale,
            ease: self.easing.ease,
            loop_type: self.loop_type,
            value_type: ValueType::None,
            axes: ValueType::None.axes(),
            binding: self.binding.kind(),
            ease_kind: EaseKind::BuiltIn,
            curve: CurveId::default(),
            start_in_parent: 0.0,
            channel: self.channel.0,
            parent: Link::NONE,
            start: Raw::ZERO,
            end: Raw::ZERO,
            content: None,
            delay: 0.0,
            waited: 0.0,
        }
    }

    /// Checks the spec and completes its blank record. Returns the value that the engine holds at first.
    #[inline(always)]
    fn fill(&self, record: &mut Record) -> Result<Raw> {
        check_events(self.events, self.listener.is_some())?;
        let unheard = Error::invalid("events", "has neither a callback nor runs to go to");
        ensure(!self.has_events_in_runs() || matches!(self.binding, Binding::Run), unheard)?;
        self.easing.checked()?;
        non_negative("loop_pause", self.loop_pause)?;
        finite("time_scale", self.time_scale)?;
        let value = match self.body {
            Body::Sequence => record.become_sequence().map(|()| Raw::ZERO)?,
            Body::Tweener { value_type, start, end, duration, ref shape } => {
                record.value_type = value_type;
                record.axes = check_axes(self.axes, value_type)?;
                record.span.duration = non_negative("duration", duration)?;
                record.become_tweener(start, end, shape.as_ref())?
            }
            Body::Clip { ref clip, start, duration } => {
                let (keys, duration) = (clip.keys(), non_negative("duration", duration)?);
                record.value_type = keys.value_type;
                record.axes = check_axes(self.axes, keys.value_type)?;
                record.span.duration = if duration > 0.0 { duration } else { keys.length };
                record.content = Some(clip.content());
                record.become_tweener(start, keys.last(), None)?
            }
        };
        record.check_combination(record.options, record.span, record.route())?;
        if self.delay != 0.0 {
            record.set_delay(self.delay)?;
        }
        Ok(value)
    }
}

impl Record {
    fn become_sequence(&mut self) -> Result<()> {
        self.status |= Status::SEQUENCE;
        self.content = Some(Counted::new(Content::Sequence(Sequence::default()))?);
        Ok(())
    }

    /// Returns the value that `start` stands for.
    #[inline(always)]
    fn become_tweener(&mut self, start: Raw, end: Raw, shape: Option<&Shape<'_>>) -> Result<Raw> {
        self.status.set(Status::SWAP_PENDING, self.has(Options::FROM));
        let value = if let Some(shape) = shape {
            self.take_shape(start, end, shape)?
        } else {
            (self.start, self.end) =
                (self.value_type.checked("start", start)?, self.value_type.checked("end", end)?);
            self.start
        };
        Ok(if self.has(Options::ADDITIVE) { self.value_type.zero() } else { value })
    }

    fn take_shape(&mut self, start: Raw, end: Raw, shape: &Shape<'_>) -> Result<Raw> {
        let mut route = Route::new(shape, self.value_type, self.span.duration)?;
        let end_type = route.end_type(self.value_type);
        // A circle's start is a point on it, though its end is an angle.
        let start_type = if let Route::Circle(_) = route { self.value_type } else { end_type };
        let start = start_type.checked("start", start)?;
        let value = route.initial_value(start);
        let anchored = self.has(Options::HAS_START) && route.needs_anchor();
        self.start = if anchored { route.observe(value, self.rules()) } else { end_type.trim(start) };
        self.end = end_type.checked("end", end)?;
        self.span.duration = route.own_duration().unwrap_or(self.span.duration);
        if let Route::Follower(_) = route {
            self.options.remove(Options::AUTO_KILL);
        }
        self.content = Some(Counted::new(Content::Route(route))?);
        Ok(value)
    }
}

impl<H: Host> State<H> {
    pub fn ensure_room_for(&self, count: usize) -> Result<()> {
        self.world.ensure_room_for(count)
    }

    /// On failure the spec's hooks are dropped without being released.
    #[inline(always)]
    pub fn create(&mut self, mut spec: Spec<'_, H>) -> Result<Tween> {
        let mut record = spec.blank_record();
        let value = spec.fill(&mut record)?;
        let (slot, keys) = (
            self.world.next_slot(),
            Keys { id: spec.id, target: spec.target, tag: spec.tag, value: spec.value_key },
        );
        self.reserve_for(slot, &record, keys, &spec)?;
        if spec.custom_ease.is_some() {
            let function;
            (record.ease_kind, record.curve, function) = self.take_ease(slot, spec.custom_ease.take())?;
            if function.is_some() {
                self.hooks.make_rare(slot)?.ease = function.map(Held::new);
            }
        }

        let tween = self.world.insert(record, keys, value);
        self.attach_binding(slot, spec.binding);
        if spec.listener.is_some() {
            self.hooks.tweens.listeners[slot] = spec.listener.map(Held::new);
        }
        self.offer_leftover(slot);
        Ok(tween)
    }

    #[inline(always)]
    fn reserve_for(&mut self, slot: Slot, record: &Record, keys: Keys, spec: &Spec<'_, H>) -> Result<()> {
        if slot == self.world.records.len() {
            self.world.reserve_slots(slot + 1)?;
            self.scratch.reserve(slot + 1)?;
        }
        if (self.world.rows.is_full() || self.world.count == 0) && self.should_compact() {
            self.compact();
        }
        self.world.reserve_row(record, keys)?;
        self.reserve_binding(slot, self.world.rows.len(), record.value_type, &spec.binding)?;
        if spec.listener.is_some() {
            self.hooks.tweens.listeners.extend_to(slot + 1, || None)?;
        }
        Ok(())
    }

    /// Fewer holes are worth closing if the rows would otherwise outgrow the memory that was reserved.
    fn should_compact(&self) -> bool {
        let rows = &self.world.rows;
        rows.is_sparse() || (rows.len() == rows_to_reserve(self.reserved) && rows.holes() > rows.len() / 10)
    }

    /// The last `count` tweens that the call under way has created, oldest first.
    #[inline]
    pub fn newest(&self, count: usize) -> &[Tween] {
        &self.world.rows.handles[self.world.rows.len() - count..][..count]
    }

    /// Takes back those tweens, leaving their hooks with the host.
    pub fn uncreate(&mut self, count: usize) {
        for index in (0..count).rev() {
            let slot = self.newest(count)[index].slot();
            self.world.unlist(slot);
            self.hooks.disown(slot);
            self.world.vacate(slot);
        }
    }
}
