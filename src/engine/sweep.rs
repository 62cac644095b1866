//! Moving a sequence: sweeping its timeline, lap by lap, and visiting the items on the way.

use super::host::{Event, Host};
use super::place::Manner;
use super::record::{Record, Slot, Status};
use super::session::Session;
use crate::clock::{Clock, LoopType};
use crate::easing::Ease;
use crate::shape::Place;
use crate::timeline::{Content, Item, Itinerary, Markers, Mode, Stretch, Sweep};

/// Why a move stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Died,
    /// A callback placed or edited the sequence.
    Overtaken,
    Paused,
}

/// The sequence as a move found it, to notice what callbacks do to it.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    version: u32,
    playing: bool,
}

/// What is left of a move.
#[derive(Clone, Copy)]
pub(super) struct Journey {
    sweep: Option<Sweep>,
    rest: Itinerary,
    faces_backward: bool,
    owed: bool,
}

impl Journey {
    /// The rest of a move that is one sweep.
    pub fn finishing(sweep: Sweep) -> Self {
        Self { sweep: Some(sweep), rest: Itinerary::DONE, faces_backward: false, owed: false }
    }

    fn into_debt(self) -> Self {
        Self { sweep: self.sweep.map(|sweep| Sweep { owed: true, ..sweep }), owed: true, ..self }
    }
}

impl<H: Host> Record<H> {
    pub(super) fn watch(&self) -> Watch {
        Watch { version: self.sequence().version, playing: self.is_playing() }
    }

    fn check(&self, watch: Watch) -> Result<(), Halt> {
        if self.is(Status::DEAD) {
            Err(Halt::Died)
        } else if self.sequence().version != watch.version {
            Err(Halt::Overtaken)
        } else if watch.playing && !self.is_playing() {
            Err(Halt::Paused)
        } else {
            Ok(())
        }
    }

    /// Where the ease has to be asked about `position`; `None` where time passes unchanged.
    #[inline]
    pub(super) fn eased_place(&self, position: f32) -> Option<Place> {
        let duration = self.span.duration;
        let linear = self.ease == Ease::Linear && self.custom_ease().is_none();
        (!linear && position > 0.0 && position < duration).then(|| Place {
            leg: 0,
            share: position / duration,
            duration,
        })
    }

    /// The timeline time of `position` in `lap`, given the ease at its `eased_place`.
    #[inline]
    pub(super) fn timeline_time(&self, lap: u64, position: f32, eased: Option<f32>) -> f32 {
        let duration = self.span.duration;
        let time = eased.map_or(position, |eased| duration * eased);
        let time = if self.is_mirrored(lap) { duration - time } else { time };
        // A wild ease must not take the timeline out of the numbers.
        if time.is_finite() { time } else { position }
    }

    /// The sweep for a stretch whose ends are at the timeline times `from` and `to`.
    #[inline]
    pub(super) fn sweep(&self, stretch: Stretch, from: f32, to: f32, faces_backward: bool) -> Sweep {
        let (lap, duration) = (stretch.to.0, self.span.duration);
        let travels_back = stretch.forward == self.is_mirrored(lap);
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

    /// The whole changes that `sweep` adds to this sequence's direct children.
    pub(super) fn laps_for_children(&self, sweep: &Sweep) -> u64 {
        if self.loop_type == LoopType::Incremental { sweep.lap } else { 0 }
    }
}

impl<H: Host> Session<'_, H> {
    /// Moves the timeline from `old` to the sequence's stored time.
    pub(super) fn move_timeline(&mut self, slot: Slot, old: Clock, mode: Mode) -> Result<(), Halt> {
        let (call, faces_backward) = (self.call, self.runs_backward(slot));
        let record = self.edit(slot);
        record.seal_timeline();
        let (span, loop_type, new) = (record.span, record.loop_type, record.clock);
        let sequence = record.sequence_mut();
        sequence.version = sequence.version.wrapping_add(1);
        let (laps, first_denial) =
            sequence.lap_budget.take(call, Itinerary::laps(span, loop_type, old, new, mode));
        let debts = std::mem::take(&mut sequence.owed);
        let rest = Itinerary::new(span, loop_type, old, new, mode, laps);
        let journey = Journey { sweep: None, rest, faces_backward, owed: false };
        let watch = record.watch();
        if first_denial {
            self.log(slot, c"over 65,536 laps of a sequence were due in one update; the rest were skipped");
        }
        self.travel(slot, if mode == Mode::Play { debts } else { Vec::new() }, journey, watch)
    }

    /// Takes the children of an inverted sequence to the end of the timeline, where it begins.
    pub(super) fn wind_to_end(&mut self, slot: Slot) {
        let record = &self.records[slot];
        let sweep = Sweep::seeking(0.0, record.span.duration);
        // If a callback cuts this short, the placing that follows sees why for itself.
        let _ = self.travel(slot, Vec::new(), Journey::finishing(sweep), record.watch());
    }

    /// Makes the visits that are owed, then those of `journey`. A pause leaves the rest owed.
    pub(super) fn travel(
        &mut self,
        slot: Slot,
        mut debts: Vec<Journey>,
        mut journey: Journey,
        watch: Watch,
    ) -> Result<(), Halt> {
        self.moving_sequences += 1;
        let mut paid = 0;
        let mut result =
            debts.iter_mut().try_for_each(|debt| self.follow(slot, debt, watch).map(|()| paid += 1));
        result = result.and_then(|()| self.follow(slot, &mut journey, watch));
        self.moving_sequences -= 1;

        if result == Err(Halt::Paused) {
            debts.drain(..paid);
            if debts.try_reserve(1).is_ok() {
                debts.push(journey.into_debt());
            }
            self.records[slot].sequence_mut().owed = debts;
        }
        result
    }

    fn follow(&mut self, slot: Slot, journey: &mut Journey, watch: Watch) -> Result<(), Halt> {
        loop {
            if let Some(sweep) = &mut journey.sweep {
                self.finish_sweep(slot, sweep, watch)?;
            }
            let Some(stretch) = journey.rest.next() else { return Ok(()) };
            let [from, to] = [stretch.from, stretch.to].map(|(lap, position)| {
                let eased =
                    self.records[slot].eased_place(position).map(|place| self.evaluate_ease(slot, place));
                self.records[slot].timeline_time(lap, position, eased)
            });
            let sweep = self.records[slot].sweep(stretch, from, to, journey.faces_backward);
            journey.sweep = Some(Sweep { owed: journey.owed, ..sweep });
        }
    }

    #[inline]
    fn finish_sweep(&mut self, slot: Slot, sweep: &mut Sweep, watch: Watch) -> Result<(), Halt> {
        loop {
            let record = &self.records[slot];
            let timeline = &record.sequence().timeline;
            if sweep.passed >= timeline.items().len() {
                return Ok(());
            }
            record.check(watch)?;
            if let Some(item) = timeline.next_visit(sweep) {
                self.visit_item(slot, &item, sweep);
            }
        }
    }

    fn visit_item(&mut self, slot: Slot, item: &Item, sweep: &Sweep) {
        match item.content {
            Content::Marker(index) => {
                let (listener, detail) = self.records[slot].sequence().markers[index as usize].clone();
                self.notify(slot, listener, Event::Marker, detail);
            }
            Content::Child(child) => {
                let sequence_laps = self.records[slot].laps_for_children(sweep);
                let record = self.edit(child as Slot);
                if sweep.is_backward() && !record.is(Status::PREPARED) {
                    return;
                }
                record.status.set(Status::BACKWARD, sweep.is_backward());
                let time = sweep.child_time(item, record.span.length());
                self.goto(
                    child as Slot,
                    time,
                    false,
                    Manner { mode: sweep.mode, sequence_laps, fires_update: true },
                );
            }
        }
    }
}
