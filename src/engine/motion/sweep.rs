//! Moving a sequence: sweeping its timeline, lap by lap, and visiting the items on the way.

use super::PlaceOptions;
use super::prepare::NO_MEMORY_TO_UNSHARE;
use crate::clock::Clock;
use crate::engine::host::{Host, Session, State};
use crate::engine::record::{Event, Halt, PendingMove, SequenceGuard, Slot, Status};
use crate::memory::List;
use crate::timeline::{Content, Item, Itinerary, Mode, Sweep};

impl<H: Host> Session<'_, H> {
    /// Moves the timeline from `old` to the sequence's stored time. Kept apart, so that placing a tweener
    /// takes none of its stack.
    #[inline(never)]
    pub(in crate::engine) fn move_timeline(
        &mut self,
        slot: Slot,
        old: Clock,
        mode: Mode,
    ) -> Result<(), Halt> {
        let (call, faces_backward) = (self.scratch.call, self.runs_backward(slot));
        self.count_nested_work(self.world.records[slot].sequence().timeline.items().len());
        let State { world, scratch, .. } = &mut **self;
        let record = world.edit(slot);
        if record.seal_timeline().is_err() {
            record.clock = old;
            self.log(slot, NO_MEMORY_TO_UNSHARE);
            return Err(Halt::Overtaken);
        }
        let (span, loop_type, new) = (record.span, record.loop_type, record.clock);
        if record.sequence().timeline.items().is_empty()
            && record.is_linear()
            && span.lap(old) == span.lap(new)
        {
            return Ok(());
        }
        let sequence = record.sequence_mut();
        sequence.version = sequence.version.wrapping_add(1);
        // A lap is two sweeps: one puts the children back.
        let cost = sequence.items_at_any_depth().saturating_add(1).saturating_mul(2);
        let wanted = Itinerary::laps(span, loop_type, old, new, mode);
        let (laps, first_denial) = sequence.lap_budget.take(call, wanted, cost, &mut scratch.work_for_laps);
        let owed = std::mem::take(&mut sequence.owed);
        let rest = Itinerary::new(span, loop_type, old, new, mode, laps);
        let pending = PendingMove { sweep: None, rest, faces_backward, owed: false };
        let guard = record.guard();
        if first_denial {
            self.log(
                slot,
                c"too many laps of a sequence were due in one update (65,536 at most); the rest were skipped",
            );
        }
        self.travel(slot, if mode == Mode::Play { owed } else { List::new() }, pending, guard)
    }

    /// Takes the children of an inverted sequence to the end of the timeline, where it begins.
    pub(in crate::engine) fn wind_to_end(&mut self, slot: Slot) {
        let record = &self.world.records[slot];
        let sweep = Sweep::seeking(0.0, record.span.duration);
        // If a callback cuts this short, the placing that follows sees why for itself.
        let _ = self.travel(slot, List::new(), PendingMove::finishing(sweep), record.guard());
    }

    /// Makes the visits that are owed, then those of `pending`. A pause leaves the rest owed.
    #[inline(always)]
    pub(in crate::engine) fn travel(
        &mut self,
        slot: Slot,
        mut owed: List<PendingMove>,
        mut pending: PendingMove,
        guard: SequenceGuard,
    ) -> Result<(), Halt> {
        self.scratch.moving_sequences += 1;
        let mut made = 0;
        let mut result =
            owed.iter_mut().try_for_each(|earlier| self.follow(slot, earlier, guard).map(|()| made += 1));
        result = result.and_then(|()| self.follow(slot, &mut pending, guard));
        self.scratch.moving_sequences -= 1;

        if result == Err(Halt::Paused) {
            owed.drain(..made);
            if owed.try_reserve(1).is_ok() {
                owed.push(pending.into_owed());
            }
            self.world.edit(slot).sequence_mut().owed = owed;
        }
        result
    }

    fn follow(&mut self, slot: Slot, pending: &mut PendingMove, guard: SequenceGuard) -> Result<(), Halt> {
        loop {
            if let Some(sweep) = &mut pending.sweep {
                self.finish_sweep(slot, sweep, guard)?;
            }
            let Some(stretch) = pending.rest.next() else { return Ok(()) };
            let (from, to) = (self.timeline_time(slot, stretch.from), self.timeline_time(slot, stretch.to));
            let sweep = self.world.records[slot].sweep(stretch, from, to, pending.faces_backward);
            pending.sweep = Some(Sweep { owed: pending.owed, ..sweep });
        }
    }

    #[inline(always)]
    fn timeline_time(&mut self, slot: Slot, (lap, position): (u64, f32)) -> f32 {
        let eased =
            self.world.records[slot].eased_place(position).map(|place| self.evaluate_ease(slot, place));
        self.world.records[slot].timeline_time(lap, position, eased)
    }

    #[inline]
    fn finish_sweep(&mut self, slot: Slot, sweep: &mut Sweep, guard: SequenceGuard) -> Result<(), Halt> {
        loop {
            let record = &self.world.records[slot];
            let timeline = &record.sequence().timeline;
            if sweep.passed >= timeline.items().len() {
                return Ok(());
            }
            record.check(guard)?;
            if let Some(item) = timeline.next_visit(sweep) {
                self.visit_item(slot, &item, sweep);
            }
        }
    }

    fn visit_item(&mut self, slot: Slot, item: &Item, sweep: &Sweep) {
        match item.content {
            Content::Marker { listener, detail } => {
                let listener = listener
                    .and_then(|place| Some(self.hooks.rare(slot)?.markers[place as usize].hook.clone()));
                self.notify(slot, listener, Event::Marker, detail);
            }
            Content::Child(child) => {
                let sequence_laps = self.world.records[slot].laps_for_children(sweep.lap);
                let record = self.world.edit(child as Slot);
                if sweep.is_backward() && !record.is(Status::PREPARED) {
                    return;
                }
                record.status.set(Status::BACKWARD, sweep.is_backward());
                // This is a Goto, less what cannot apply to a child: it is always paused, and has no delay.
                let time = sweep.child_time(item, record.span.length());
                self.prepare(child as Slot);
                let clock = self.world.records[child as Slot].span.seek(time);
                self.place(
                    child as Slot,
                    clock,
                    PlaceOptions { mode: sweep.mode, sequence_laps, fires_update: true },
                );
            }
        }
    }
}
