//! The quiet path for tweens that the kernel cannot take: shapes, sequences, wide numbers and
//! backward play. It moves them ahead of their writes, which are queued and can be undone.

use super::host::{Event, Host, RunItem};
use super::journal::{Items, Undo};
use super::record::{Outlet, Record, Slot, Status};
use super::state::State;
use crate::clock::Clock;
use crate::timeline::{Content, Mode, Stretch, Sweep};
use crate::value::ValueType;

impl<H: Host> Record<H> {
    /// Whether placing it at `new` would fire nothing but OnUpdate.
    #[inline]
    fn moves_quietly(&self, new: Clock, backward: bool) -> bool {
        let mid_way = !new.is_at_start() && !self.span.is_complete(new);
        let steps = self.listens_to(Event::Step) && self.span.steps(self.clock, new, backward) > 0;
        self.is(Status::STARTED) && mid_way && !steps
    }

    /// The sweep that takes a sequence from `old` to its stored time, if one is enough and its
    /// ease is not the host's.
    #[inline]
    pub(super) fn single_sweep(&self, old: Clock, faces_backward: bool) -> Option<Sweep> {
        let (lap, new) = (self.lap(), self.clock);
        if self.span.lap(old) != lap || self.span.duration <= 0.0 {
            return None;
        }
        let time = |position| {
            let eased = self.eased_place(position).map(|place| self.ease_at(place)).transpose().ok()?;
            Some(self.timeline_time(lap, position, eased))
        };
        let (from, to) = ((lap, old.position), (lap, new.position));
        let stretch = Stretch { from, to, mode: Mode::Play, forward: new.position >= old.position };
        Some(self.sweep(stretch, time(old.position)?, time(new.position)?, faces_backward))
    }
}

impl<H: Host> State<H> {
    /// Does a tween's whole visit if it is quiet. Otherwise changes nothing and returns false.
    #[inline(never)]
    pub(super) fn speculate(&mut self, slot: Slot, items: &mut Items) -> bool {
        let (steps, backward) = (self.pass().steps, self.runs_backward(slot));
        let record = self.edit(slot);
        if record.is(Status::DEAD) || !record.is(Status::LOCKED) {
            return false;
        }
        let Some(step) = record.step(steps) else { return true };
        let (queued, journaled) = (items.len(), self.journal.scalars.len());

        let record = &self.records[slot];
        let quiet = if record.is(Status::WAITING) {
            self.remember(slot, 0, items).is_some() && self.records[slot].wait(step).is_none()
        } else {
            let clock = record.span.advance(record.clock, step, backward);
            self.place_quietly(slot, clock, backward, (0, 0), items).is_some()
        };
        if quiet {
            self.arm(slot);
        } else {
            self.undo_scalars(journaled);
            items.truncate(queued);
        }
        if !self.journal.calls_host || items.is_empty() {
            // Nothing can interrupt writes to memory, so they need not wait.
            for item in items.iter() {
                item.as_write().inspect(|write| self.rows.pointer(item.row()).apply(write));
            }
            items.truncate(0);
            self.journal.clear();
        }
        quiet
    }

    /// Journals a tween that is about to change, and makes room for its write.
    #[inline]
    fn remember(&mut self, slot: Slot, passed: usize, items: &mut Items) -> Option<()> {
        items.reserve(1)?;
        self.journal.scalars.try_reserve(1).ok()?;
        let record = &self.records[slot];
        self.journal.scalars.push(Undo {
            slot: slot as u32,
            first_item: items.len() as u32,
            passed: passed as u32,
            clock: record.clock,
            waited: record.waited,
            progress: record.progress(),
            value: self.rows.value(self.row(slot), record.value_type),
        });
        Some(())
    }

    /// `within` is how many items the parent's sweep has passed, and the laps it adds.
    fn place_quietly(
        &mut self,
        slot: Slot,
        new: Clock,
        backward: bool,
        within: (usize, u64),
        items: &mut Items,
    ) -> Option<()> {
        self.records[slot].moves_quietly(new, backward).then_some(())?;
        self.remember(slot, within.0, items)?;
        let record = &mut self.records[slot];
        let old = std::mem::replace(&mut record.clock, new);
        if record.is(Status::SEQUENCE) {
            self.sweep_quietly(slot, old, backward, items)?;
        } else if record.value_type != ValueType::None {
            self.show_quietly(slot, old, within.1, items)?;
        }

        let record = &self.records[slot];
        if record.listens_to(Event::Update) {
            items.reserve(1)?;
            items.push(RunItem::event(Event::Update, 0, self.tag(slot), self.row(slot)));
            self.journal.note_calls(record.has_listener_for(Event::Update));
        }
        Some(())
    }

    #[inline]
    fn show_quietly(&mut self, slot: Slot, old: Clock, sequence_laps: u64, items: &mut Items) -> Option<()> {
        let record = &self.records[slot];
        let (phase, old_progress) = (record.phase(), record.progress());
        let write = self.sample(slot, phase, record.ease_at(phase.place).ok()?, sequence_laps);

        let record = &self.records[slot];
        if record.listens_to(Event::Waypoint) && record.waypoints_passed(old, old_progress).next().is_some() {
            return None;
        }
        if record.outlet != Outlet::None {
            items.push(RunItem::write(write, self.tag(slot), self.row(slot)));
            self.journal.note_write(record.outlet);
        }
        Some(())
    }

    fn sweep_quietly(&mut self, slot: Slot, old: Clock, backward: bool, items: &mut Items) -> Option<()> {
        let outermost = self.pass().outermost;
        let record = &self.records[slot];
        (outermost && record.sequence().is_settled()).then_some(())?;
        let mut sweep = record.single_sweep(old, backward)?;
        let laps = record.laps_for_children(&sweep);
        while let Some(item) = self.records[slot].sequence().timeline.next_visit(&mut sweep) {
            let Content::Child(child) = item.content else { return None };
            let record = &self.records[child as Slot];
            (record.is(Status::BACKWARD) == sweep.is_backward()).then_some(())?;
            let clock = record.span.seek(sweep.child_time(&item, record.span.length()));
            self.place_quietly(child as Slot, clock, sweep.is_backward(), (sweep.passed, laps), items)?;
        }
        Some(())
    }
}
