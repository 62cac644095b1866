//! One tween: all that is known about it, and the rules that need nothing else.

mod budget;
mod content;
mod curves;
mod dotween;
mod ends;
mod event;
mod exact;
mod flags;
mod follower;
mod handle;
mod quiet_rewind;
mod retarget;
mod sample;
mod sequence;
mod waypoints;

pub(crate) use budget::{Budget, Work};
pub(crate) use content::{Content, SharedClip};
pub(crate) use curves::{CurveId, Curves};
pub(crate) use event::Events;
pub use event::{Event, Notice};
pub(crate) use flags::{Options, StateBits, Status};
pub(crate) use follower::Steering;
pub use handle::Tween;
pub(crate) use handle::{Link, Slot, Stamps};
pub(crate) use sample::{EaseInUse, Phase};
pub(crate) use sequence::{Halt, PendingMove, Sequence, SequenceGuard};

use crate::clock::lap::Lap;
use crate::clock::{Clock, LoopType, Span, Steps, step};
use crate::easing::{Ease, Easing};
use crate::memory::Counted;
use crate::shape::Route;
use crate::value::{Axes, Blend, Raw, ValueType};

/// Where a tweener's value goes, besides the engine's own copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BindingKind {
    None,
    Memory,
    Accessor,
    Run,
}

/// Which of a record's fields gives its ease.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EaseKind {
    BuiltIn,
    Curve,
    /// None of them: the host has a function for it.
    Host,
}

/// Aligned so that it takes two cache lines, and not three.
#[repr(align(64))]
pub(crate) struct Record {
    pub clock: Clock,
    pub span: Span,
    pub options: Options,
    pub status: Status,
    /// The events that something listens to, and those of them that go to the run host.
    pub events: Events,
    pub run_events: Events,
    pub overshoot: f32,
    pub period: f32,
    pub time_scale: f32,
    pub ease: Ease,
    pub ease_kind: EaseKind,
    pub curve: CurveId,
    pub loop_type: LoopType,
    pub value_type: ValueType,
    pub axes: Axes,
    pub binding: BindingKind,
    pub channel: u8,
    pub parent: Link,
    /// While a child is armed, its start on its sequence's timeline.
    pub start_in_parent: f32,
    pub start: Raw,
    pub end: Raw,
    /// `None` for a tweener that moves along a line.
    pub content: Option<Counted<Content>>,
    pub delay: f32,
    pub waited: f32,
}

impl Record {
    #[inline(always)]
    pub fn has(&self, options: Options) -> bool {
        self.options.intersects(options)
    }

    #[inline(always)]
    pub fn is(&self, status: Status) -> bool {
        self.status.intersects(status)
    }

    #[inline(always)]
    pub fn is_playing(&self) -> bool {
        !self.has(Options::PAUSED)
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.span.is_complete(self.clock)
    }

    /// Whether it has nowhere left to go in this direction.
    #[inline(always)]
    pub fn is_at_end(&self, backward: bool) -> bool {
        if backward { self.clock.is_at_start() } else { self.is_complete() }
    }

    #[inline(always)]
    pub fn is_finished(&self) -> bool {
        self.is_complete() && self.has(Options::AUTO_KILL)
    }

    #[inline(always)]
    pub fn is_child(&self) -> bool {
        self.parent != Link::NONE
    }

    #[inline(always)]
    pub fn listens_to(&self, event: Event) -> bool {
        self.events & event.bit() != 0
    }

    /// Whether `event` goes to a callback of its own rather than to the run host.
    #[inline(always)]
    pub fn has_listener_for(&self, event: Event) -> bool {
        self.events & !self.run_events & event.bit() != 0
    }

    /// Only the general path changes these, so they are never stale.
    #[inline]
    pub fn state_bits(&self) -> StateBits {
        let mut bits = StateBits::empty();
        bits.set(StateBits::PLAYING, self.is_playing());
        bits.set(StateBits::COMPLETE, self.is_complete());
        bits.set(StateBits::BACKWARD, self.is(Status::BACKWARD));
        bits.set(StateBits::PREPARED, self.is(Status::PREPARED));
        bits.set(StateBits::STARTED, self.is(Status::STARTED));
        bits.set(StateBits::LOCKED, self.is(Status::LOCKED));
        bits
    }

    /// Whether updates of its channel have to visit it.
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        let has_business = self.is_playing() || self.is(Status::DEAD) || self.listens_to(Event::Visit);
        has_business && !self.is_child() && !self.is(Status::REMOVED)
    }

    /// Whether playing takes it toward its start: it faces that way, or its time runs back.
    /// `reversed` says that the engine's time scale is negative.
    #[inline(always)]
    pub fn runs_backward(&self, reversed: bool) -> bool {
        self.is(Status::BACKWARD) != (!self.is_child() && reversed != (self.time_scale < 0.0))
    }

    /// The index of the loop being shown.
    #[inline(always)]
    pub fn lap_index(&self) -> u64 {
        self.span.lap(self.clock)
    }

    #[inline(always)]
    pub fn lap(&self, index: u64) -> Lap<f32> {
        Lap::new(self.loop_type, self.has(Options::INVERTED), index)
    }

    #[inline(always)]
    pub fn easing(&self) -> Easing {
        Easing { ease: self.ease, overshoot: self.overshoot, period: self.period }
    }

    /// The size of its step at this `pace`, unless that is too small to count.
    #[inline(always)]
    pub fn step(&self, steps: Steps, pace: f32) -> Option<f32> {
        Some(steps.of(self.has(Options::INDEPENDENT), pace)).filter(|&size| !step::is_too_small(size))
    }

    /// Spends `step` on a pending delay. Returns what is left of it, if the delay is over.
    #[inline]
    pub fn wait(&mut self, step: f32) -> Option<f32> {
        if self.has(Options::EXACT_TIME) {
            return self.wait_exactly(step);
        }
        self.waited = step::take(self.waited, step, false);
        (self.waited > self.delay).then_some(self.waited - self.delay)
    }

    #[inline]
    pub fn skip_delay(&mut self) {
        (self.waited, self.clock.residue) = (self.delay.max(0.0), 0.0);
        self.status.remove(Status::WAITING);
    }

    /// Its clock after playing for `step`.
    #[inline(always)]
    pub fn advance(&self, step: f32, backward: bool) -> Clock {
        match self.has(Options::EXACT_TIME) {
            true => self.advance_exactly(step, backward),
            false => self.span.advance(self.clock, step, backward),
        }
    }

    #[inline(always)]
    pub fn writes(&self) -> bool {
        self.value_type != ValueType::None && !self.is(Status::OVERWRITTEN)
    }

    /// Whether its next step has to take its axes from the other tweeners of its value.
    #[inline(always)]
    pub fn has_yet_to_overwrite(&self) -> bool {
        self.has(Options::OVERWRITE) && !self.is(Status::HAS_TAKEN_AXES)
    }

    /// How an additive tweener's changes combine with its target.
    pub fn blend(&self) -> Blend {
        match self.value_type {
            ValueType::Quat => self.route().map_or(Blend::RotateLocal, Route::rotation_blend),
            _ => Blend::Add,
        }
    }

    /// The type of the start and the end, which is not the value's for some shapes.
    #[inline]
    pub fn end_type(&self) -> ValueType {
        self.route().map_or(self.value_type, |route| route.end_type(self.value_type))
    }
}
