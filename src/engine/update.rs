//! An update: one channel's tweens in creation order, then OnKill for those that ended.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::host::{Event, Host};
use super::journal::Items;
use super::place::Manner;
use super::plain::Outcome;
use super::record::{Options, Record, Slot, Status};
use super::rows::Steps;
use super::scout::Scout;
use super::session::Session;
use super::settings::Channel;
use super::state::{State, Tween};
use crate::clock::MIN_STEP;
use crate::error::{Error, ErrorKind, Result, ensure, non_negative};
use crate::simd::Backend;

/// An update under way.
pub(super) struct Pass {
    channel: u8,
    pub steps: Steps,
    /// The rows still to visit. Tweens created meanwhile lie beyond them.
    pub rows: Range<usize>,
    pub scout: Scout,
    /// No callback lies below this update, so no sweep of any sequence can be under way.
    pub outermost: bool,
}

/// Why the quiet part of an update stopped.
enum Stop {
    Done,
    QueueFull,
    /// The tween in the next row needs the general path.
    Eventful,
}

impl<H: Host> Record<H> {
    /// The size of this tween's step, unless it is too small to count.
    #[inline]
    pub(super) fn step(&self, steps: Steps) -> Option<f32> {
        let step = if self.has(Options::INDEPENDENT) { steps.unscaled } else { steps.scaled }
            * self.time_scale.abs();
        (step >= MIN_STEP).then_some(step)
    }

    /// Spends `step` on a pending delay. Returns what is left of it, if the delay is over.
    #[inline]
    pub(super) fn wait(&mut self, step: f32) -> Option<f32> {
        self.waited += step;
        (self.waited > self.delay).then_some(self.waited - self.delay)
    }
}

impl<H: Host> State<H> {
    fn steps(&self, delta_time: f32, unscaled_delta_time: f32) -> Result<Steps> {
        let scaled = |time: f32| (time.min(f32::MAX) * self.time_scale.abs()).min(f32::MAX);
        Ok(Steps {
            scaled: scaled(non_negative("delta_time", delta_time)?),
            unscaled: scaled(
                non_negative("unscaled_delta_time", unscaled_delta_time)? * self.unscaled_time_scale,
            ),
            reversed: self.time_scale < 0.0,
        })
    }

    pub(super) fn pass(&mut self) -> &mut Pass {
        self.pass.as_mut().expect("an update is under way")
    }

    /// Moves tweens for as long as none needs the host for more than its write and OnUpdate.
    #[inline(always)]
    fn move_quiet_tweens<S: Simd>(&mut self, simd: S, items: &mut Items) -> Stop {
        let Pass { channel, steps, ref rows, .. } = *self.pass();
        let mut rows = rows.clone();
        let stop = loop {
            rows.start = self.rows.advance(simd, channel, rows.clone(), steps, items, &mut self.journal);
            if rows.is_empty() {
                break Stop::Done;
            } else if self.journal.is_full(items) {
                break Stop::QueueFull;
            }
            self.scout(simd, channel, rows.clone(), steps);
            // What the kernel had and gave up on is all but certain to be eventful.
            let given_up = self.rows.is_armed(rows.start) && !steps.reversed;
            if given_up || !self.speculate(self.rows.handles[rows.start].slot(), items) {
                break Stop::Eventful;
            }
            rows.start += 1;
        };
        self.pass().rows = rows;
        stop
    }

    /// Passes over rows up to the next that is due, as the scalar back end moves none quietly.
    fn skip_to_due_row(&mut self) -> Stop {
        let Pass { channel, ref rows, .. } = *self.pass();
        let mut rows = rows.clone();
        rows.start = rows.clone().find(|&row| self.rows.is_due(row, channel)).unwrap_or(rows.end);
        self.pass().rows = rows;
        if self.pass().rows.is_empty() { Stop::Done } else { Stop::Eventful }
    }

    /// Ends a tween's visit: a finished one will get OnKill, and a quiet one goes to the kernel.
    #[inline]
    pub(super) fn conclude_visit(&mut self, slot: Slot, finished: bool) {
        let record = &mut self.records[slot];
        if !finished {
            self.arm(slot);
        } else if !record.is(Status::REMOVED) && !record.is_child() {
            record.status |= Status::DEAD;
            self.doomed.push(slot);
        }
    }
}

impl<H: Host> Session<'_, H> {
    pub fn update(&mut self, channel: Channel, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        ensure(
            self.pass.is_none(),
            Error::new(ErrorKind::NestedUpdate, "engine", "is already in an update"),
        )?;
        let steps = self.steps(delta_time, unscaled_delta_time)?;
        self.rows.clear_lingering();
        if self.rows.is_sparse() {
            self.compact();
        }
        let (tweens, queue) = (self.alive, &self.core.queue);
        // Without the room the update still works, a tween at a time.
        self.journal.make_room(&mut queue.items.borrow_mut(), tweens);
        let (rows, outermost) = (0..self.rows.len(), self.is_outermost());
        self.pass = Some(Pass { channel: channel.0, steps, rows, scout: Scout::default(), outermost });

        loop {
            let stop = self.move_quietly();
            if !self.flush() {
                continue;
            }
            match stop {
                Stop::Done => break,
                Stop::QueueFull => {}
                Stop::Eventful => self.visit_eventful_rows(channel.0, steps),
            }
        }

        while let Some(slot) = self.doomed.pop() {
            self.prefetch(self.doomed.upcoming());
            self.remove(slot, true);
        }
        self.pass = None;
        Ok(())
    }

    /// Visits the next row, and the new tweens straight after it, which are never quiet.
    fn visit_eventful_rows(&mut self, channel: u8, steps: Steps) {
        while let Some(row) = self.pass().rows.next() {
            self.visit_row(row, steps);
            let next = self.pass().rows.start;
            let unarmed = self.rows.is_due(next, channel) && !self.rows.is_armed(next);
            if !unarmed || self.records[self.rows.handles[next].slot()].is(Status::LOCKED) {
                break;
            }
            self.prefetch(self.rows.handles.get(next + 4).map(|tween| tween.slot()));
        }
    }

    #[inline(always)]
    fn visit_row(&mut self, row: usize, steps: Steps) {
        let slot = self.rows.handles[row].slot();
        let outcome = if self.backend == Backend::Scalar { None } else { self.move_plain(slot, row, steps) };
        let finished = match outcome {
            Some(Outcome::MidWay) => return,
            Some(Outcome::Ended(before)) => self.announce(slot, before, false),
            None => self.visit(slot, steps),
        };
        self.conclude_visit(slot, finished);
    }

    fn move_quietly(&mut self) -> Stop {
        let items = &mut *self.core.queue.items.borrow_mut();
        let state: &mut State<H> = self;
        if state.backend == Backend::Scalar {
            return state.skip_to_due_row();
        }
        dispatch!(state.level, simd => state.move_quiet_tweens(simd, items))
    }

    /// Updates one tween alone, whatever its channel.
    pub fn update_one(&mut self, tween: Tween, delta_time: f32, unscaled_delta_time: f32) -> Result<()> {
        let (slot, steps) = (self.find_top_level(tween)?, self.steps(delta_time, unscaled_delta_time)?);
        if self.visit(slot, steps) && !self.records[slot].is_child() {
            self.remove(slot, true);
        }
        Ok(())
    }

    /// The general path of an update for one tween. Returns whether it is finished.
    fn visit(&mut self, slot: Slot, steps: Steps) -> bool {
        let record = self.edit(slot);
        if record.is(Status::DEAD) || !record.is_playing() {
            return record.is(Status::DEAD);
        }
        record.status |= Status::LOCKED;
        let Some(mut step) = record.step(steps) else { return false };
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
        let record = self.edit(slot);
        let clock = record.span.advance(record.clock, step, backward);
        self.place(slot, clock, Manner::PLAY)
    }
}
