//! Everything that the engine knows about one tween.

use bitflags::bitflags;

use super::host::{Event, Events, Host};
use super::sweep::Journey;
use crate::clock::{Clock, LoopType, Span};
use crate::easing::{Curve, Ease, Easing};
use crate::error::Result;
use crate::limits;
use crate::memory::Boxed;
use crate::shape::Route;
use crate::timeline::Timeline;
use crate::value::{Axes, Raw, ValueType};

bitflags! {
    /// What the user chose. The bits are the ABI's flags.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Options: u16 {
        const AUTO_KILL = 1 << 0;
        const PAUSED = 1 << 1;
        const RELATIVE = 1 << 2;
        const FROM = 1 << 3;
        const HAS_START = 1 << 4;
        const SPEED_BASED = 1 << 5;
        const INVERTED = 1 << 6;
        const SNAP = 1 << 7;
        const INDEPENDENT = 1 << 8;
        const ADDITIVE = 1 << 9;
        const STRICT_KILL = 1 << 10;
        const COALESCE_STEPS = 1 << 11;
        const DELAY_ONCE = 1 << 12;
    }
}

bitflags! {
    /// What has happened to the tween.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Status: u16 {
        const SEQUENCE = 1 << 0;
        const BACKWARD = 1 << 1;
        const PREPARED = 1 << 2;
        /// OnStart has had its turn.
        const STARTED = 1 << 3;
        const LOCKED = 1 << 4;
        /// The delay is pending.
        const WAITING = 1 << 5;
        /// A lazy From has yet to swap the ends.
        const SWAP_PENDING = 1 << 6;
        const DEAD = 1 << 7;
        /// OnKill has begun, so the host hears nothing more of it.
        const REMOVED = 1 << 8;
        /// An update removed it, so its row shows its last value until the next one.
        const LINGERS = 1 << 9;
        /// The kernel has it: its row (a child's sequence's) holds its time, and `clock` and
        /// `waited` are stale.
        const ARMED = 1 << 10;
    }
}

/// The index of a record. It is not reused while a call is under way.
pub(super) type Slot = usize;

/// An optional slot in four bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    pub const NONE: Self = Self(u32::MAX);

    pub fn to(slot: Slot) -> Self {
        Self(slot as u32)
    }

    pub fn get(self) -> Option<Slot> {
        (self != Self::NONE).then_some(self.0 as Slot)
    }
}

/// The kind of a tween's [`Binding`](super::host::Binding).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outlet {
    None,
    Memory,
    Accessor,
    Run,
}

/// How much of its allowance of laps a tween has used in the current outermost call.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    call: u32,
    spent: u32,
}

impl Budget {
    /// Grants up to `wanted` laps, and says whether this is the first time that some were denied.
    pub fn take(&mut self, call: u32, wanted: u64) -> (u32, bool) {
        if self.call != call {
            *self = Self { call, spent: 0 };
        }
        let left = limits::LAPS_PER_CALL.saturating_sub(self.spent);
        if wanted <= left.into() {
            self.spent += wanted as u32;
            return (wanted as u32, false);
        }
        let first_denial = self.spent != u32::MAX;
        self.spent = u32::MAX;
        (left, first_denial)
    }
}

pub(super) struct Record<H: Host> {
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
    pub loop_type: LoopType,
    pub value_type: ValueType,
    pub axes: Axes,
    pub outlet: Outlet,
    pub channel: u8,
    pub parent: Link,
    pub start: Raw,
    pub end: Raw,
    pub extras: Option<Boxed<Extras<H>>>,
    pub delay: f32,
    pub waited: f32,
    pub step_budget: Budget,
}

/// The parts that most tweens lack.
pub(super) struct Extras<H: Host> {
    pub content: Content<H>,
    pub ease: Option<CustomEase<H>>,
    /// The listeners beyond the first.
    pub listeners: Vec<(Events, H::Listener)>,
}

pub(super) enum Content<H: Host> {
    Line,
    Route(Route),
    Sequence(Sequence<H>),
}

pub(crate) enum CustomEase<H: Host> {
    Curve(Curve),
    Host(H::Ease),
}

pub(super) struct Sequence<H: Host> {
    pub timeline: Timeline,
    /// Each marker's listener, or `None` for the run host, and its detail.
    pub markers: Vec<(Option<H::Listener>, u64)>,
    /// What a pause cut short.
    pub owed: Vec<Journey>,
    /// Counts moves and edits, so that a sweep can tell that a callback has overtaken it.
    pub version: u32,
    pub lap_budget: Budget,
    /// 1, plus the height of its highest child sequence.
    pub height: u8,
}

impl<H: Host> Sequence<H> {
    /// Whether a move can begin with its own first sweep: nothing is left to seal or to make up for.
    pub fn is_settled(&self) -> bool {
        self.owed.is_empty() && self.timeline.is_sealed()
    }
}

impl<H: Host> Extras<H> {
    pub fn boxed(content: Content<H>, ease: Option<CustomEase<H>>) -> Result<Boxed<Self>> {
        Boxed::new(Self { content, ease, listeners: Vec::new() })
    }
}

impl<H: Host> Record<H> {
    pub fn has(&self, options: Options) -> bool {
        self.options.intersects(options)
    }

    pub fn is(&self, status: Status) -> bool {
        self.status.intersects(status)
    }

    pub fn is_playing(&self) -> bool {
        !self.has(Options::PAUSED)
    }

    pub fn is_complete(&self) -> bool {
        self.span.is_complete(self.clock)
    }

    /// Whether it has nowhere left to go in this direction.
    pub fn is_at_end(&self, backward: bool) -> bool {
        if backward { self.clock.is_at_start() } else { self.is_complete() }
    }

    pub fn is_finished(&self) -> bool {
        self.is_complete() && self.has(Options::AUTO_KILL)
    }

    pub fn is_child(&self) -> bool {
        self.parent != Link::NONE
    }

    pub fn listens_to(&self, event: Event) -> bool {
        self.events & event.bit() != 0
    }

    /// Whether `event` goes to a callback of its own rather than to the run host.
    pub fn has_listener_for(&self, event: Event) -> bool {
        self.events & !self.run_events & event.bit() != 0
    }

    pub fn lap(&self) -> u64 {
        self.span.lap(self.clock)
    }

    /// Whether time runs from the end value toward the start in `lap`.
    pub fn is_mirrored(&self, lap: u64) -> bool {
        self.loop_type.is_return_lap(lap) != self.has(Options::INVERTED)
    }

    pub fn easing(&self) -> Easing {
        Easing { ease: self.ease, overshoot: self.overshoot, period: self.period }
    }

    pub fn skip_delay(&mut self) {
        self.waited = self.delay.max(0.0);
        self.status.remove(Status::WAITING);
    }

    pub fn custom_ease(&self) -> Option<&CustomEase<H>> {
        self.extras.as_ref()?.ease.as_ref()
    }

    pub fn route(&self) -> Option<&Route> {
        if let Content::Route(route) = &self.extras.as_ref()?.content { Some(route) } else { None }
    }

    pub fn route_mut(&mut self) -> Option<&mut Route> {
        if let Content::Route(route) = &mut self.extras.as_mut()?.content { Some(route) } else { None }
    }

    pub fn is_follower(&self) -> bool {
        matches!(self.route(), Some(Route::Follower(_)))
    }

    /// The type of the start and the end, which is not the value's for some shapes.
    pub fn end_type(&self) -> ValueType {
        self.route().map_or(self.value_type, |route| route.end_type(self.value_type))
    }

    pub fn sequence(&self) -> &Sequence<H> {
        match self.extras.as_ref().map(|extras| &extras.content) {
            Some(Content::Sequence(sequence)) => sequence,
            _ => unreachable!("the tween is not a sequence"),
        }
    }

    pub fn sequence_mut(&mut self) -> &mut Sequence<H> {
        match self.extras.as_mut().map(|extras| &mut extras.content) {
            Some(Content::Sequence(sequence)) => sequence,
            _ => unreachable!("the tween is not a sequence"),
        }
    }

    pub fn make_extras(&mut self) -> Result<&mut Extras<H>> {
        Ok(match &mut self.extras {
            Some(extras) => extras,
            none => none.insert(Extras::boxed(Content::Line, None)?),
        })
    }
}
