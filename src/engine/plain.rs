//! A shortcut for the first and the last visit of the commonest kind of tween, which are most of
//! what a short one costs.

use super::host::{Event, Host};
use super::place::Before;
use super::record::{Options, Outlet, Record, Slot, Status};
use super::rows::Steps;
use super::state::State;
use crate::timeline::Mode;

pub(super) enum Outcome {
    MidWay,
    /// Its last value is written, and its callbacks are still to be announced.
    Ended(Before),
}

impl<H: Host> Record<H> {
    /// Whether it takes floats along a line, once, forward and at once, and calls the host for
    /// nothing until it ends.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        const OPTIONS: Options = Options::PAUSED
            .union(Options::RELATIVE)
            .union(Options::SPEED_BASED)
            .union(Options::INVERTED)
            .union(Options::SNAP)
            .union(Options::ADDITIVE);
        !self.has(OPTIONS)
            && !self.is(Status::DEAD | Status::WAITING | Status::BACKWARD | Status::SWAP_PENDING)
            && self.events & (Event::Start.bit() | Event::Play.bit() | Event::Update.bit()) == 0
            && matches!(self.outlet, Outlet::None | Outlet::Memory)
            && self.extras.is_none()
            && self.value_type.is_vector()
            && self.axes == self.value_type.axes()
            && (self.span.loops, self.clock.completed) == (1, 0)
            && self.span.duration > 0.0
            && self.time_scale > 0.0
    }
}

impl<H: Host> State<H> {
    /// Visits a top-level tween if it is plain. Otherwise changes nothing.
    #[inline(always)]
    pub(super) fn move_plain(&mut self, slot: Slot, row: usize, steps: Steps) -> Option<Outcome> {
        let (record, rows) = (&mut self.records[slot], &mut self.rows);
        let step = record.step(steps).filter(|_| record.is_plain() && !steps.reversed)?;
        let (value_type, duration) = (record.value_type, record.span.duration);
        let pointer = (record.outlet == Outlet::Memory).then(|| rows.pointer(row));

        if record.is(Status::ARMED) {
            record.clock.position = rows.position(row);
            rows.disarm(row);
        } else if !record.is(Status::PREPARED) && !record.has(Options::HAS_START) {
            record.start = match pointer {
                Some(pointer) => pointer.read(value_type),
                None => rows.value(row, value_type),
            };
        }
        record.status = (record.status - Status::ARMED) | Status::LOCKED | Status::PREPARED | Status::STARTED;

        let position = (record.clock.position + step).min(duration);
        let eased = record.easing().at(position / duration, duration);
        let value = value_type.interpolate(record.start, record.end, 0, eased);
        let outcome = if position < duration {
            record.clock.position = position;
            if let Some(lane) = record.lane() {
                record.status |= Status::ARMED;
                rows.arm(row, &lane);
            }
            Outcome::MidWay
        } else {
            let old = std::mem::replace(&mut record.clock, record.span.end());
            let before = Before::moving(record, old, record.clock, false, Mode::Play);
            record.options |= Options::PAUSED;
            rows.set_due(row, record.channel, false);
            Outcome::Ended(before)
        };
        rows.set_value(row, value_type, value);
        pointer.inspect(|pointer| pointer.set(value_type, value));
        Some(outcome)
    }
}
