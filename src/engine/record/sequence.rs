//! A sequence's own part of its record, and how its clock maps to its timeline.

use super::{Budget, Content, Curves, EaseKind, Link, Record, Status};
use crate::clock::{Clock, LoopType};
use crate::easing::Ease;
use crate::error::Result;
use crate::memory::{List, Shareable};
use crate::shape::Place;
use crate::timeline::{Itinerary, Markers, Mode, Stretch, Sweep, Timeline};

pub(crate) struct Sequence {
    pub timeline: Shareable<Timeline>,
    /// The moves that a pause cut short.
    pub owed: List<PendingMove>,
    /// Counts moves and edits, so that a sweep can tell that a callback has overtaken it.
    pub version: u32,
    pub lap_budget: Budget,
    /// 1, plus the height of its highest child sequence.
    pub height: u8,
    /// The items in the sequences that it holds, at any depth.
    pub nested_items: u32,
    /// While it is armed and top-level, its driver among those that the kernel carries.
    pub driver: Link,
}

impl Default for Sequence {
    fn default() -> Self {
        let (timeline, owed, lap_budget) = Default::default();
        Self { timeline, owed, version: 0, lap_budget, height: 1, nested_items: 0, driver: Link::NONE }
    }
}

impl Sequence {
    pub(super) fn share(&mut self) -> Result<Self> {
        let owed = List::collect(self.owed.iter().copied())?;
        Ok(Self { timeline: self.timeline.share()?, owed, ..*self })
    }

    pub fn items_at_any_depth(&self) -> u32 {
        self.nested_items.saturating_add(self.timeline.items().len().try_into().unwrap_or(u32::MAX))
    }

    /// Whether a move can begin with its own first sweep: nothing is left to seal or to make up for.
    pub fn is_settled(&self) -> bool {
        self.owed.is_empty() && self.timeline.is_sealed()
    }
}

/// Why a move stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Died,
    /// A callback placed or edited the sequence.
    Overtaken,
    Paused,
}

/// The sequence as a move found it, to notice what callbacks do to it.
#[derive(Clone, Copy)]
pub(crate) struct SequenceGuard {
    version: u32,
    playing: bool,
}

/// What is left of a move.
#[derive(Clone, Copy)]
pub(crate) struct PendingMove {
    pub sweep: Option<Sweep>,
    pub rest: Itinerary,
    pub faces_backward: bool,
    pub owed: bool,
}

impl PendingMove {
    /// The rest of a move that is one sweep.
    pub fn finishing(sweep: Sweep) -> Self {
        Self { sweep: Some(sweep), rest: Itinerary::DONE, faces_backward: false, owed: false }
    }

    pub fn into_owed(self) -> Self {
        Self { sweep: self.sweep.map(|sweep| Sweep { owed: true, ..sweep }), owed: true, ..self }
    }
}

impl Record {
    #[inline(always)]
    pub fn sequence(&self) -> &Sequence {
        match self.content.as_deref() {
            Some(Content::Sequence(sequence)) => sequence,
            _ => unreachable!("the tween is not a sequence"),
        }
    }

    #[inline(always)]
    pub fn sequence_mut(&mut self) -> &mut Sequence {
        match self.content_mut() {
            Some(Content::Sequence(sequence)) => sequence,
            _ => unreachable!("the tween is not a sequence"),
        }
    }

    pub fn edit_timeline(&mut self, edit: impl FnOnce(&mut Timeline) -> Result<()>) -> Result<()> {
        let sequence = self.sequence_mut();
        sequence.timeline.unshare()?;
        edit(&mut sequence.timeline)?;
        sequence.version = sequence.version.wrapping_add(1);
        sequence.owed.clear();
        self.span.duration = self.sequence().timeline.duration().max(0.0);
        self.clock = self.span.fit(self.clock);
        Ok(())
    }

    /// A sequence that a Goto prepared can still be added to, so this may be needed again.
    #[inline]
    pub fn seal_timeline(&mut self) -> Result<()> {
        let timeline = &mut self.sequence_mut().timeline;
        if !timeline.is_sealed() {
            timeline.unshare()?;
            timeline.seal();
        }
        Ok(())
    }

    #[inline]
    pub fn guard(&self) -> SequenceGuard {
        SequenceGuard { version: self.sequence().version, playing: self.is_playing() }
    }

    #[inline]
    pub fn check(&self, guard: SequenceGuard) -> std::result::Result<(), Halt> {
        if self.is(Status::DEAD) {
            Err(Halt::Died)
        } else if self.sequence().version != guard.version {
            Err(Halt::Overtaken)
        } else if guard.playing && !self.is_playing() {
            Err(Halt::Paused)
        } else {
            Ok(())
        }
    }

    /// Whether time passes on the timeline as it does on the clock.
    #[inline]
    pub fn is_linear(&self) -> bool {
        self.ease == Ease::Linear && self.ease_kind == EaseKind::BuiltIn
    }

    /// Where the ease has to be asked about `position`; `None` where time passes unchanged.
    #[inline]
    pub fn eased_place(&self, position: f32) -> Option<Place> {
        let duration = self.span.duration;
        let is_eased = !self.is_linear() && position > 0.0 && position < duration;
        is_eased.then(|| Place { leg: 0, share: position / duration, duration })
    }

    /// The timeline time of `position` in `lap`, given the ease at its `eased_place`.
    #[inline]
    pub fn timeline_time(&self, lap: u64, position: f32, eased: Option<f32>) -> f32 {
        let duration = self.span.duration;
        let time = self.lap(lap).mirror(eased.map_or(position, |eased| duration * eased), duration);
        // A wild ease must not take the timeline out of the numbers.
        if time.is_finite() { time } else { position }
    }

    /// The timeline time of `clock`, for a sequence whose ease is not the host's.
    #[inline]
    pub fn timeline_time_at(&self, clock: Clock, curves: &Curves) -> f32 {
        let eased = self.eased_place(clock.position).and_then(|place| self.ease_at(place, curves));
        self.timeline_time(self.span.lap(clock), clock.position, eased)
    }

    /// The sweep for a stretch whose ends are at the timeline times `from` and `to`.
    #[inline]
    pub fn sweep(&self, stretch: Stretch, from: f32, to: f32, faces_backward: bool) -> Sweep {
        let (lap, duration) = (stretch.to.0, self.span.duration);
        let travels_back = stretch.forward == self.lap(lap).is_mirrored();
        let markers = if stretch.mode == Mode::Seek || stretch.forward == faces_backward {
            Markers::None
        } else if duration <= 0.0 {
            Markers::Touched
        } else if from == to || (to < from) != travels_back {
            Markers::None
        } else {
            let leaves_entry = from == if travels_back { duration } else { 0.0 };
            let has_neighbour = if stretch.forward { lap > 0 } else { lap + 1 < self.span.loops };
            let has_just_turned = self.loop_type.alternates() && has_neighbour;
            if leaves_entry && !has_just_turned { Markers::Touched } else { Markers::Crossed }
        };
        Sweep { from, to, lap, mode: stretch.mode, markers, owed: false, passed: 0 }
    }

    /// The whole changes that this sequence adds to its direct children in `lap`.
    #[inline]
    pub fn laps_for_children(&self, lap: u64) -> u64 {
        if self.loop_type == LoopType::Incremental { lap } else { 0 }
    }
}
