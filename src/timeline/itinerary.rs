//! Cuts a sequence's move from one time to another into stretches that each lie within a lap.

use super::Mode;
use crate::clock::{Clock, LoopType, Span};

/// A lap and a position in it.
type Point = (u64, f32);

/// A part of a move, which becomes one sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub from: Point,
    pub to: Point,
    pub mode: Mode,
    /// Whether the move as a whole goes toward the sequence's end.
    pub forward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Within the lap where the move began.
    Leaving,
    /// A lap has been entered, whose children must be put back first.
    Resetting,
    /// A lap has been entered.
    Entered,
    /// One sweep straight to the goal.
    Direct,
    Done,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Itinerary {
    at: Point,
    goal: Point,
    duration: f32,
    mode: Mode,
    forward: bool,
    resets: bool,
    stage: Stage,
    /// How many more laps may be entered before the rest are skipped.
    laps_allowed: u32,
}

impl Itinerary {
    pub const DONE: Self = Self {
        at: (0, 0.0),
        goal: (0, 0.0),
        duration: 0.0,
        mode: Mode::Seek,
        forward: true,
        resets: false,
        stage: Stage::Done,
        laps_allowed: 0,
    };

    /// The number of laps that the move from `old` to `new` has to enter.
    pub fn laps(span: Span, loop_type: LoopType, old: Clock, new: Clock, mode: Mode) -> u64 {
        let crossed = span.lap(old).abs_diff(span.lap(new));
        if mode == Mode::Play { crossed } else { crossed.min((loop_type == LoopType::Incremental).into()) }
    }

    /// A move that enters at most `laps_allowed` laps, the goal's among them.
    pub fn new(
        span: Span,
        loop_type: LoopType,
        old: Clock,
        new: Clock,
        mode: Mode,
        laps_allowed: u32,
    ) -> Self {
        let (mut at, goal) = ((span.lap(old), old.position), (span.lap(new), new.position));
        let mut stage = if at.0 == goal.0 || laps_allowed > 0 { Stage::Leaving } else { Stage::Direct };
        let instant = span.duration <= 0.0 && mode == Mode::Play;
        if instant {
            // The laps to sweep are the ones that this move completes.
            at.0 = old.completed.min(goal.0);
            stage = if new.completed > old.completed { Stage::Leaving } else { Stage::Done };
        }
        let forward = mode == Mode::Seek || goal >= at;
        let resets = !loop_type.alternates() && !instant;
        Self { at, goal, duration: span.duration, mode, forward, resets, stage, laps_allowed }
    }

    /// Where a lap is entered and where it is left.
    fn ends(&self) -> (f32, f32) {
        if self.forward { (0.0, self.duration) } else { (self.duration, 0.0) }
    }

    fn enter_next_lap(&mut self) {
        let next = if self.goal.0 > self.at.0 { self.at.0 + 1 } else { self.at.0 - 1 };
        self.laps_allowed = self.laps_allowed.saturating_sub(1);
        let lap = if self.laps_allowed == 0 { self.goal.0 } else { next };
        self.at = (lap, self.ends().0);
        // After skipped laps even a Yoyo's children may be at the wrong end.
        self.stage = if self.resets || (lap != next && self.duration > 0.0) {
            Stage::Resetting
        } else {
            Stage::Entered
        };
    }
}

impl Iterator for Itinerary {
    type Item = Stretch;

    #[inline]
    fn next(&mut self) -> Option<Stretch> {
        let (entry, exit) = self.ends();
        loop {
            let (from, stage) = (self.at, self.stage);
            let mut stretch = Stretch { from, to: self.goal, mode: self.mode, forward: self.forward };
            match stage {
                Stage::Done => return None,
                Stage::Direct => {
                    self.stage = Stage::Done;
                    return Some(Stretch { mode: Mode::Seek, ..stretch });
                }
                Stage::Resetting => {
                    self.stage = Stage::Entered;
                    return Some(Stretch {
                        from: (from.0, exit),
                        to: (from.0, entry),
                        mode: Mode::Seek,
                        ..stretch
                    });
                }
                _ if from.0 == self.goal.0 => {
                    self.stage = Stage::Done;
                    if stage == Stage::Leaving {
                        return Some(stretch);
                    }
                }
                _ => {
                    stretch.to = (from.0, exit);
                    self.enter_next_lap();
                }
            }
            if stretch.from.1 != stretch.to.1 || self.duration <= 0.0 || self.mode == Mode::Seek {
                return Some(stretch);
            }
        }
    }
}
