//! Placing: the one step that playing, Goto, Complete and Rewind all end in.

use crate::clock::Clock;
use crate::engine::host::{Host, Session};
use crate::engine::record::{Budget, Event, Halt, Options, Record, Slot, Status};
use crate::timeline::Mode;

/// How to place a tween.
#[derive(Clone, Copy)]
pub(crate) struct PlaceOptions {
    pub mode: Mode,
    /// The lap being swept by the Incremental sequence that the tween is in, or 0.
    pub sequence_laps: u64,
    pub fires_update: bool,
}

impl PlaceOptions {
    pub const PLAY: Self = Self { mode: Mode::Play, sequence_laps: 0, fires_update: true };
    pub const SEEK: Self = Self { mode: Mode::Seek, ..Self::PLAY };

    pub fn with_callbacks(callbacks: bool) -> Self {
        if callbacks { Self::PLAY } else { Self::SEEK }
    }
}

/// What a placing remembers of the tween from before it, to decide which callbacks are due.
#[derive(Clone, Copy)]
pub(crate) struct Before {
    at_start: bool,
    complete: bool,
    playing: bool,
    steps: u64,
}

impl Before {
    #[inline]
    pub fn moving(record: &Record, old: Clock, new: Clock, backward: bool, mode: Mode) -> Self {
        let may_step = mode == Mode::Play && (backward || new.completed != old.completed);
        Self {
            at_start: old.is_at_start(),
            complete: record.span.is_complete(old),
            playing: record.is_playing(),
            steps: if may_step { record.span.steps(old, new, backward) } else { 0 },
        }
    }
}

impl<H: Host> Session<'_, H> {
    /// Puts the tween at `clock` and returns whether it is finished.
    pub(in crate::engine) fn place(&mut self, slot: Slot, clock: Clock, options: PlaceOptions) -> bool {
        if !self.prepare(slot) {
            return true;
        }
        self.scratch.placings += 1;
        let mut clock = clock;
        if options.mode == Mode::Play && self.world.records[slot].has_yet_to_overwrite() {
            let Some(fitted) = self.overwrite_others(slot, clock) else { return true };
            clock = fitted;
        }
        if options.mode == Mode::Play && !self.world.records[slot].is(Status::STARTED) {
            let Some(fitted) = self.start(slot, clock) else { return true };
            clock = fitted;
        }
        let picked_up = Status::HAS_TAKEN_AXES | Status::KEEPS_OFFSET | Status::GLIDES;
        if self.world.records[slot].is(picked_up) && options.mode == Mode::Seek && clock.is_at_start() {
            self.world.begin_afresh(slot);
        }

        let backward = self.runs_backward(slot);
        let record = self.world.edit(slot);
        let old = std::mem::replace(&mut record.clock, clock);
        let before = Before::moving(record, old, clock, backward, options.mode);
        if before.playing && record.is_at_end(backward) {
            record.status.set(Status::COMPLETING, !backward);
            self.world.set_playing(slot, false);
        }

        let record = &self.world.records[slot];
        if record.is(Status::SEQUENCE) {
            if self.move_timeline(slot, old, options.mode) == Err(Halt::Died) {
                return true;
            }
        } else if record.listens_to(Event::Waypoint) {
            self.show_on_path(slot, old, before.steps > 0, options);
        } else {
            self.show(slot, options.sequence_laps);
        }
        self.announce(slot, before, options.fires_update)
    }

    /// Fires OnStart and OnPlay. Returns `clock` as it fits the tween afterwards, unless that is dead.
    #[inline(always)]
    fn start(&mut self, slot: Slot, clock: Clock) -> Option<Clock> {
        self.world.enlist(slot);
        let record = self.world.edit(slot);
        record.status |= Status::STARTED;
        if record.events & (Event::Start.bit() | Event::Play.bit()) == 0 {
            return (!record.is(Status::DEAD)).then_some(clock);
        }
        for event in [Event::Start, Event::Play] {
            self.emit(slot, event, 0);
            if self.world.records[slot].is(Status::DEAD) {
                return None;
            }
        }
        Some(self.world.records[slot].span.fit(clock))
    }

    /// The callbacks that follow the write. Each sees what the ones before it did to the tween.
    #[inline(always)]
    pub(in crate::engine) fn announce(&mut self, slot: Slot, before: Before, fires_update: bool) -> bool {
        if self.world.records[slot].events == 0 {
            let record = self.world.edit(slot);
            record.status.remove(Status::COMPLETING);
            return record.is_finished();
        }
        if fires_update {
            self.emit(slot, Event::Update, 0);
        }
        if !before.at_start && self.world.edit(slot).clock.is_at_start() {
            self.emit(slot, Event::Rewind, 0);
        }
        if before.steps > 0 && self.world.records[slot].listens_to(Event::Step) {
            self.announce_steps(slot, before.steps);
        }
        let record = self.world.edit(slot);
        record.status.remove(Status::COMPLETING);
        if record.is_complete() && !before.complete {
            self.emit(slot, Event::Complete, 0);
        }
        let record = self.world.edit(slot);
        if before.playing && !record.is_playing() && !record.is_finished() && !record.is_child() {
            self.emit(slot, Event::Pause, 0);
        }
        self.world.edit(slot).is_finished()
    }

    fn announce_steps(&mut self, slot: Slot, steps: u64) {
        if self.world.records[slot].has(Options::COALESCE_STEPS) {
            return self.emit(slot, Event::Step, steps);
        }
        if steps == 1 {
            return self.emit(slot, Event::Step, 1);
        }
        let (scratch, mut unkept) = (&mut self.scratch, Budget::default());
        let has_room = scratch.step_budgets.extend_to(slot + 1, Budget::default).is_ok();
        let budget = if has_room { &mut scratch.step_budgets[slot] } else { &mut unkept };
        let (allowed, first_denial) = budget.take(scratch.call, steps, 1, &mut scratch.work_for_laps);
        if first_denial {
            self.log(
                slot,
                c"too many step callbacks were due in one update (65,536 at most); the rest were skipped",
            );
        }
        for _ in 0..allowed {
            self.emit(slot, Event::Step, 1);
            if self.world.records[slot].is(Status::DEAD) {
                break;
            }
        }
    }
}
