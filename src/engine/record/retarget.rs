//! Giving a tweener a new end with no jump. It takes the new line at once, and a glide makes up the difference.

use glam::Vec4;

use super::{Content, Curves, Options, Record, Status};
use crate::clock::Clock;
use crate::error::Result;
use crate::memory::Counted;
use crate::shape::Glide;
use crate::value::{Raw, ValueType, turn};

/// A place in one lap, which may be at its very start.
#[derive(Clone, Copy)]
struct Moment {
    lap: u64,
    position: f32,
    /// The whole changes that a sequence adds.
    sequence_laps: u64,
}

impl Record {
    /// Its glide, if that is in `lap`.
    #[inline(always)]
    pub fn glide_in(&self, lap: u64) -> Option<&Glide<f32>> {
        match self.content.as_deref()? {
            Content::Glide(own_lap, glide) if *own_lap == lap => Some(glide),
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn gliding_value(&self, clock: Clock, shift: u64, eased: f32) -> Raw {
        let (line, duration) = (self.on_line(self.start, self.end, shift, eased), self.span.duration);
        match self.glide_in(self.span.lap(clock)).filter(|_| clock.position < duration) {
            Some(glide) => self.value_type.moved(line, glide.offset(clock.position, duration).into()),
            None => line,
        }
    }

    pub fn drop_glide(&mut self) {
        if self.is(Status::GLIDES) {
            self.status.remove(Status::GLIDES);
            self.content = None;
        }
    }

    /// `time_left` runs to the end of the lap, in the direction that it is playing.
    pub fn retarget(
        &mut self,
        end: Raw,
        time_left: Option<f32>,
        backward: bool,
        sequence_laps: u64,
        curves: &Curves,
    ) -> Result<()> {
        let has_set_out =
            self.is(Status::PREPARED) && (!self.clock.is_at_start() || self.has(Options::INVERTED));
        if !has_set_out || self.is_complete() || self.span.duration <= 0.0 {
            self.drop_glide();
            if let Some(time_left) = time_left.filter(|_| !has_set_out) {
                self.span.duration = time_left;
                self.options.remove(Options::SPEED_BASED);
            }
            self.take_end(end);
            return Ok(());
        }
        if self.content.is_none() {
            self.content = Some(Counted::new(Content::Glide(0, Glide::default()))?);
        }

        let mut now = Moment { lap: self.lap_index(), position: self.clock.position, sequence_laps };
        if now.position >= self.span.duration {
            // Between two laps, it is about to enter one of them.
            (now.lap, now.position) =
                if backward { (now.lap, self.span.duration.next_down()) } else { (now.lap + 1, 0.0) };
        }
        let (value, velocity) = self.motion_at(now, curves);
        if let Some(time_left) = time_left {
            let behind = if backward { self.span.duration - now.position } else { now.position };
            now.position = if backward { time_left.min(f32::MAX.next_down()) } else { behind };
            self.span.duration = (behind + time_left).max(now.position.next_up()).min(f32::MAX);
            self.clock = self.span.at(now.lap, now.position);
        }
        self.take_end(end);

        let (line, line_velocity) = self.line_at(now, curves);
        let gap = self.value_type.offset(line, value);
        let velocity = match self.value_type {
            ValueType::Quat => {
                let carried = turn::rotation(gap.truncate()) * line_velocity.truncate();
                turn::rate(gap.truncate(), velocity.truncate() - carried).extend(0.0)
            }
            _ => velocity - line_velocity,
        };
        let finite = |vector: Vec4| if vector.is_finite() { vector.to_array() } else { [0.0; 4] };
        let glide = Glide { gap: finite(gap), velocity: finite(velocity), position: now.position };
        *self.content_mut().expect("it has just been given one") = Content::Glide(now.lap, glide);
        self.status |= Status::GLIDES;
        Ok(())
    }

    /// The value before any snapping, and how fast it changes with the position.
    fn motion_at(&self, now: Moment, curves: &Curves) -> (Raw, Vec4) {
        let (line, line_velocity) = self.line_at(now, curves);
        let Some(glide) = self.glide_in(now.lap) else { return (line, line_velocity) };
        let offset = Vec4::from(glide.offset(now.position, self.span.duration));
        let rate = Vec4::from(glide.rate(now.position, self.span.duration));
        let velocity = match self.value_type {
            ValueType::Quat => {
                let carried = turn::rotation(offset.truncate()) * line_velocity.truncate();
                (turn::angular_velocity(offset.truncate(), rate.truncate()) + carried).extend(0.0)
            }
            _ => line_velocity + rate,
        };
        (self.value_type.moved(line, offset), velocity)
    }

    /// The same for the eased line alone.
    fn line_at(&self, now: Moment, curves: &Curves) -> (Raw, Vec4) {
        let clock = |position| Clock { position, completed: now.lap, residue: 0.0 };
        let eased_at = |position| {
            let phase = self.phase(clock(position));
            phase.eased(self.ease_at(phase.place, curves).expect("the host's eases are refused"))
        };
        let (eased, shift) = (eased_at(now.position), self.shift(clock(now.position), now.sequence_laps));
        let point = |eased| self.on_line(self.start, self.end, shift, eased);
        let direction = if self.has(Options::OKLAB) {
            const REACH: f32 = 1.0 / 256.0;
            self.value_type.offset(point(eased - REACH), point(eased + REACH)) / (2.0 * REACH)
        } else {
            self.value_type.offset(self.start, self.end)
        };
        (point(eased), direction * slope(eased_at, now.position, self.span.duration))
    }
}

/// The slope of an ease at `position`. Next to a step or a bounce, it is that of the gentler side.
fn slope(ease: impl Fn(f32) -> f32, position: f32, duration: f32) -> f32 {
    let side = |direction: f32| {
        let other = (position + direction * duration / 512.0).clamp(0.0, duration.next_down());
        (other != position).then(|| (ease(other) - ease(position)) / (other - position))
    };
    match (side(-1.0), side(1.0)) {
        (Some(left), Some(right)) if (left - right).abs() < left.abs().min(right.abs()) => {
            left.midpoint(right)
        }
        (Some(left), Some(right)) => {
            if left.abs() < right.abs() {
                left
            } else {
                right
            }
        }
        (one, other) => one.or(other).unwrap_or(0.0),
    }
}
