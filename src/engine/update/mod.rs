//! An update: one channel's tweens in creation order, then OnKill for those that ended.
//!
//! The kernel moves tweens for as long as they are quiet. At the first that is not, the queue is
//! delivered and the general path visits that tween.

mod advance;
mod prefetch;
mod stream;

use advance::Stop;
use prefetch::Prefetcher;

use super::delivery::{Queue, Unfinished};
use super::host::{Host, Pass, Session, State};
use super::motion::PlaceOptions;
use super::record::{Event, Halt, Options, PendingMove, Slot, Status, Tween};
use super::store::Channel;
use crate::clock::Steps;
use crate::error::{Error, ErrorKind, Result, ensure, non_negative};
use crate::memory::List;
use crate::simd::Backend;

impl<H: Host> State<H> {
    fn steps(&self, delta_time: f32, unscaled_delta_time: f32) -> Result<Steps> {
        let scaled = |time: f32| (time.min(f32::MAX) * self.world.time_scale.abs()).min(f32::MAX);
        Ok(Steps {
            scaled: scaled(non_negative("delta_time", delta_time)?),
            unscaled: scaled(
                non_negative("unscaled_delta_time", unscaled_delta_time)? * self.world.unscaled_time_scale,
            ),
            reversed: self.world.time_scale < 0.0,
        })
    }

    /// Ends a tween's visit: a finished one will get OnKill, and a quiet one goes to the kernel.
    #[inline]
    fn conclude_visit(&mut self, slot: Slot, finished: bool) {
        let record = &self.world.records[slot];
        if finished && !record.is(Status::REMOVED) && !record.is_child() {
            self.world.mark_dead(slot);
            self.scratch.doomed.push(slot);
        } else if self.backend != Backend::Scalar && record.is_due() {
            let with_children = self.pass().outermost;
            self.world.arm(slot, with_children);
        }
    }
}

impl<H: Host> Session<'_, H> {
    pub(super) fn update(
        &mut self,
        queue: &Queue,
        channel: Channel,
        delta_time: f32,
        unscaled_delta_time: f32,
    ) -> Result<()> {
        ensure(
            self.scratch.pass.is_none(),
            Error::new(ErrorKind::NestedUpdate, "engine", "is already in an update"),
        )?;
        let steps = self.steps(delta_time, unscaled_delta_time)?;
        self.world.rows.clear_lingering();
        if self.world.rows.is_sparse() {
            self.compact();
        }
        self.world.set_lanes_reversed(steps.reversed);
        // Without the room the update still works, a tween at a time.
        let _ = queue.journal.borrow_mut().make_room(self.world.count);
        let (rows, outermost) = (0..self.world.rows.len(), self.is_outermost());
        self.scratch.pass = Some(Pass { channel: channel.0, steps, rows, outermost });

        if self.world.bound_end_count() > 0 {
            self.read_bound_ends(channel.0);
        }
        let (level, mut prefetcher) = (self.level, Prefetcher::default());
        self.world.look_ahead_on(level, channel.0, steps);
        loop {
            let stop = self.move_quietly(&mut queue.journal.borrow_mut(), &mut prefetcher);
            if !queue.flush(self) {
                self.finish_interrupted_visit(queue, channel.0, steps);
                continue;
            }
            match stop {
                Stop::Done => break,
                Stop::QueueFull => {}
                Stop::Eventful => self.visit_eventful_rows(channel.0, steps),
            }
        }

        while let Some(slot) = self.scratch.doomed.pop() {
            self.prefetch(self.scratch.doomed.upcoming());
            self.remove(slot, true);
        }
        self.scratch.pass = None;
        Ok(())
    }

    /// Visits the next row, and those after it that the kernel would only stop at again.
    fn visit_eventful_rows(&mut self, channel: u8, steps: Steps) {
        while let Some(row) = self.pass().rows.next() {
            let slot = self.world.slot_in(row);
            if self.world.records[slot].listens_to(Event::Visit) && !self.world.records[slot].is(Status::DEAD)
            {
                self.emit(slot, Event::Visit, 0);
            }
            self.visit_if_due(slot, channel, steps);

            let rows = self.pass().rows.clone();
            let Some(next) = self.world.next_if_eventful(rows, channel, steps) else { break };
            self.pass().rows.start = next;
            self.prefetch(self.world.rows.handles.get(next + 4).map(|tween| tween.slot()));
        }
    }

    /// Being told of its visit may have taken the tween out of this update.
    #[inline(always)]
    fn visit_if_due(&mut self, slot: Slot, channel: u8, steps: Steps) {
        let record = &self.world.records[slot];
        if record.channel == channel && record.is_due() {
            let finished = self.visit(slot, steps);
            self.conclude_visit(slot, finished);
        }
    }

    fn finish_interrupted_visit(&mut self, queue: &Queue, channel: u8, steps: Steps) {
        // Nothing below can interrupt again, as no items are queued.
        let mut interruption = queue.interruption.borrow_mut();
        if let Some(slot) = interruption.unmoved.take() {
            return self.visit_if_due(slot, channel, steps);
        }
        let mut outcome = None;
        for Unfinished { slot, before, sweep, fires_update } in
            interruption.placings.iter_mut().map_while(Option::take)
        {
            let moved = sweep.map_or(Ok(()), |(sweep, guard)| {
                self.travel(slot, List::new(), PendingMove::finishing(sweep), guard)
            });
            outcome = Some((slot, moved == Err(Halt::Died) || self.announce(slot, before, fires_update)));
        }
        if let Some((slot, finished)) = outcome {
            self.conclude_visit(slot, finished);
        }
    }

    /// Updates one tween alone, whatever its channel.
    pub fn update_one(&mut self, tween: Tween, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        let (slot, mut steps) =
            (self.world.find_top_level(tween)?, self.steps(delta_time, unscaled_delta_time)?);
        let record = self.world.edit(slot);
        record.status |= Status::UPDATED_ALONE;
        if record.has(Options::DOTWEEN) {
            // DOTween leaves out the engine's time scales here.
            steps = Steps { scaled: delta_time, unscaled: unscaled_delta_time, ..steps };
        }
        if self.visit(slot, steps) && !self.world.records[slot].is_child() {
            self.remove(slot, true);
        }
        Ok(())
    }

    /// The general path of an update for one tween. Returns whether it is finished.
    fn visit(&mut self, slot: Slot, steps: Steps) -> bool {
        let pace = self.world.pace(slot);
        let record = self.world.edit(slot);
        if record.is(Status::DEAD) || !record.is_playing() {
            return record.is(Status::DEAD);
        }
        record.status |= Status::LOCKED;
        let Some(whole_step) = record.step(steps, pace) else { return false };
        let mut step = whole_step;
        if record.is(Status::AIMS_AHEAD) {
            record.aim_for_step(step);
        }
        if record.is(Status::WAITING) {
            let Some(left) = record.wait(step) else { return false };
            step = left;
            record.skip_delay();
            if record.is(Status::STARTED) {
                self.emit(slot, Event::Play, 0);
            }
        }
        if !self.prepare(slot) {
            return true;
        }
        let backward = self.runs_backward(slot);
        let record = self.world.edit(slot);
        let clock = record.advance(step, backward);
        let is_heard_completing = record.events != 0 && record.span.is_complete(clock) && !backward;
        let leftover =
            if is_heard_completing { record.span.leftover(record.clock, step) / whole_step } else { 0.0 };
        let outer = std::mem::replace(&mut self.scratch.leftover, leftover.min(1.0));
        let finished = self.place(slot, clock, PlaceOptions::PLAY);
        self.scratch.leftover = outer;
        finished
    }
}
