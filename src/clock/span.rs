//! A tween's clock, and how playing and seeking change it.

use super::step;

/// Up to here laps are taken off one by one, which rounds as DOTween does.
const LAPS_BY_SUBTRACTION: f32 = 4096.0;

/// Where a tween is. The moment between two loops is the end of the earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    /// From 0 to the duration; beyond it during a pause between loops.
    pub position: f32,
    pub completed: u64,
    /// On exact time, the seconds that the position, or a pending delay, has yet to take in.
    pub residue: f32,
}

impl Clock {
    pub const START: Self = Self { position: 0.0, completed: 0, residue: 0.0 };

    pub fn is_at_start(self) -> bool {
        self.position <= 0.0 && self.completed == 0
    }
}

/// How long a tween lasts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub duration: f32,
    /// The wait after every loop but the last.
    pub pause: f32,
    pub loops: u64,
}

impl Span {
    pub const ENDLESS: u64 = u64::MAX;

    /// Reads a loop count as users give it: 0 means 1, and below 0 endless.
    pub fn count_loops(loops: i32) -> u64 {
        u64::try_from(loops).map_or(Self::ENDLESS, |loops| loops.max(1))
    }

    pub fn is_endless(self) -> bool {
        self.loops == Self::ENDLESS
    }

    pub fn is_complete(self, clock: Clock) -> bool {
        clock.completed == self.loops
    }

    /// The index of the loop being shown.
    pub fn lap(self, clock: Clock) -> u64 {
        clock.completed - u64::from(clock.position >= self.duration && clock.completed > 0)
    }

    pub fn end(self) -> Clock {
        Clock { position: self.duration, completed: self.loops, residue: 0.0 }
    }

    /// The time from start to end, pauses included.
    #[inline]
    pub fn length(self) -> f32 {
        self.duration * self.loops as f32 + self.pause * (self.loops - 1) as f32
    }

    /// Its length, or infinity if it is endless.
    #[inline]
    pub fn total_duration(self) -> f32 {
        if self.is_endless() { f32::INFINITY } else { self.length() }
    }

    /// The time from the start to `clock`.
    #[inline]
    pub fn elapsed(self, clock: Clock) -> f32 {
        self.lap(clock) as f32 * self.cycle() + clock.position
    }

    /// The time from the start of one loop to the start of the next.
    #[inline]
    pub fn cycle(self) -> f32 {
        (self.duration + self.pause).min(f32::MAX)
    }

    /// The stored form of `position` within `lap`.
    #[inline]
    pub fn at(self, lap: u64, position: f32) -> Clock {
        let lap_done = position >= self.duration;
        let completed = lap.saturating_add(lap_done.into()).min(Self::ENDLESS - 1);
        if completed >= self.loops {
            self.end()
        } else if position <= 0.0 && lap > 0 && !lap_done {
            Clock { position: self.cycle(), completed, residue: 0.0 }
        } else {
            Clock { position: position.min(self.cycle()), completed, residue: 0.0 }
        }
    }

    /// Fits a clock made for another duration or loop count to this one.
    #[inline]
    pub fn fit(self, clock: Clock) -> Clock {
        let fitted =
            if clock.is_at_start() { Clock::START } else { self.at(self.lap(clock), clock.position) };
        if fitted.position == clock.position { Clock { residue: clock.residue, ..fitted } } else { fitted }
    }

    /// The time after playing for `step`, which is positive.
    #[inline]
    pub fn advance(self, clock: Clock, step: f32, backward: bool) -> Clock {
        let position = step::take(clock.position, step.min(f32::MAX), backward);
        if self.cycle() <= 0.0 {
            self.at(if self.is_endless() { clock.completed } else { self.loops }, 0.0)
        } else if backward {
            self.go_back(self.lap(clock), position)
        } else {
            self.go_forward(self.lap(clock), position.min(f32::MAX))
        }
    }

    #[inline]
    fn go_forward(self, mut lap: u64, mut position: f32) -> Clock {
        let cycle = self.cycle();
        if position > cycle * LAPS_BY_SUBTRACTION {
            let (laps, rest) = divide(position, cycle);
            return self.at(lap.saturating_add(laps), rest);
        }
        while position >= cycle && lap < self.loops {
            position -= cycle;
            lap += 1;
        }
        self.at(lap, position)
    }

    fn go_back(self, mut lap: u64, mut position: f32) -> Clock {
        let cycle = self.cycle();
        if -position > cycle * LAPS_BY_SUBTRACTION {
            let (laps, rest) = divide(-position, cycle);
            let Some(earlier) = lap.checked_sub(laps) else { return Clock::START };
            (lap, position) = (earlier, -rest);
        }
        while position < 0.0 {
            let Some(earlier) = lap.checked_sub(1) else { return Clock::START };
            position += cycle;
            if position >= cycle {
                return self.at(lap, 0.0);
            }
            lap = earlier;
        }
        self.at(lap, position)
    }

    /// The time `time` after the start, pinned to both ends.
    #[inline]
    pub fn seek(self, time: f32) -> Clock {
        let cycle = self.cycle();
        if !self.is_endless() && time >= self.length() {
            return self.end();
        }
        if time < cycle || cycle <= 0.0 {
            return self.at(0, if time > 0.0 { time } else { 0.0 });
        }
        let (laps, rest) = divide(time, cycle);
        let quotient = (time / cycle).floor();
        // A quotient that rounded up to a whole number means the start of that loop.
        let rounded_up = quotient < 16_777_216.0 && quotient as u64 > laps;
        if rounded_up { self.at(quotient as u64, 0.0) } else { self.at(laps, rest) }
    }

    /// How many step callbacks playing from `old` to `new` is worth.
    #[inline]
    pub fn steps(self, old: Clock, new: Clock, backward: bool) -> u64 {
        if !backward {
            return new.completed.saturating_sub(old.completed);
        }
        let lost = old.completed.saturating_sub(new.completed);
        let arrived = new.is_at_start() && !old.is_at_start();
        (lost + u64::from(arrived)).saturating_sub(self.is_complete(old).into())
    }
}

/// The whole number of cycles in `time`, saturating, and the exact remainder.
fn divide(time: f32, cycle: f32) -> (u64, f32) {
    let rest = libm::fmodf(time, cycle);
    let laps = (f64::from(time) - f64::from(rest)) / f64::from(cycle);
    ((laps + 0.5) as u64, rest)
}
