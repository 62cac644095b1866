//! Handing a tween to the vector kernel, and taking it back.

use super::host::{Event, Host};
use super::record::{Options, Outlet, Record, Slot, Status};
use super::rows::{Lane, traits};
use super::state::State;
use crate::clock::{Clock, LoopType};
use crate::easing::penner::Form;
use crate::shape::Route;
use crate::value::{Blend, ValueType};

/// The kernel counts laps in a signed 32-bit lane.
const LAST_KERNEL_LAP: u64 = i32::MAX as u64 - 1;

impl<H: Host> Record<H> {
    /// The lane that moves this tween until something happens to it, if the kernel can.
    #[inline]
    fn lane(&self) -> Option<Lane> {
        if !self.is_playing()
            || !self.is(Status::LOCKED)
            || self.is(Status::DEAD | Status::ARMED)
            || self.time_scale < 0.0
        {
            return None;
        }
        let mut lane = Lane { scale: self.time_scale, ..Lane::IDLE };
        lane.flag(traits::INDEPENDENT, self.has(Options::INDEPENDENT));
        lane.flag(traits::SCALED, self.has(Options::INDEPENDENT) || self.time_scale != 1.0);
        if self.is(Status::WAITING) {
            return Some(Lane { position: self.waited, duration: self.delay, ..lane });
        }

        let mid_lap = self.clock.position < self.span.duration && self.clock.completed <= LAST_KERNEL_LAP;
        if !mid_lap || !self.is(Status::STARTED) || self.is(Status::BACKWARD | Status::SEQUENCE) {
            return None;
        }
        (lane.position, lane.duration) = (self.clock.position, self.span.duration);
        let wraps_quietly = !self.listens_to(Event::Step) && self.span.pause == 0.0;
        let last_lap =
            if wraps_quietly { (self.span.loops - 1).min(LAST_KERNEL_LAP) } else { self.clock.completed };
        (lane.lap, lane.last_lap) = (self.clock.completed as u32, last_lap as u32);
        lane.flag(traits::WRAPS, lane.last_lap > lane.lap);
        lane.flag(traits::UPDATES, self.listens_to(Event::Update));
        lane.flag(traits::DIRECT_CALLS, self.events & !self.run_events & Event::Update.bit() != 0);
        if self.value_type == ValueType::None { Some(lane) } else { self.with_value(lane) }
    }

    #[inline]
    fn with_value(&self, mut lane: Lane) -> Option<Lane> {
        if !self.value_type.is_vector() || self.has(Options::ADDITIVE) {
            return None;
        }
        match self.route() {
            None if self.custom_ease().is_none() => {
                let form = Form::of(self.easing(), self.span.duration)?;
                lane.traits |= form.traits;
                lane.parameters = [form.strength, form.swings, form.phase];
                lane.start = self.start.floats();
                lane.change = self.value_type.difference(self.end, self.start, Blend::Add).floats();
            }
            Some(Route::Follower(follower)) if self.custom_ease().is_none() => {
                lane.traits |= traits::SPRING;
                lane.parameters = [follower.response.decay, follower.response.swing, follower.response.reach];
                (lane.start, lane.change) = (self.end.floats(), self.gap());
                lane.kick = follower.kick(lane.change);
            }
            _ => return None,
        }
        let loops = self.span.loops > 1;
        lane.flag(traits::YOYO, loops && self.loop_type.alternates());
        lane.flag(traits::PING_PONG, loops && self.loop_type == LoopType::PingPong);
        lane.flag(traits::INCREMENTAL, loops && self.loop_type == LoopType::Incremental);
        lane.flag(traits::INVERTED, self.has(Options::INVERTED));
        lane.flag(traits::SNAP, self.has(Options::SNAP));
        lane.flag(traits::BOUND, self.outlet == Outlet::Memory);
        lane.flag(traits::SETTER, matches!(self.outlet, Outlet::Accessor | Outlet::Run));
        lane.flag(traits::DIRECT_CALLS, matches!(self.outlet, Outlet::Accessor | Outlet::Memory));
        lane.traits |= traits::of_axes(self.axes);
        Some(lane)
    }
}

impl<H: Host> State<H> {
    #[inline]
    pub(super) fn arm(&mut self, slot: Slot) {
        if let Some(lane) = self.records[slot].lane() {
            self.rows.arm(self.row(slot), &lane);
            self.records[slot].status |= Status::ARMED;
        }
    }

    pub(super) fn disarm(&mut self, slot: Slot) {
        let (clock, waited) = self.time_of(slot);
        self.rows.disarm(self.row(slot));
        let record = &mut self.records[slot];
        (record.clock, record.waited) = (clock, waited);
        record.status.remove(Status::ARMED);
    }

    /// A tween's clock and the delay it has waited, wherever they are kept at the moment.
    #[inline]
    pub(super) fn time_of(&self, slot: Slot) -> (Clock, f32) {
        let record = &self.records[slot];
        if !record.is(Status::ARMED) {
            return (record.clock, record.waited);
        }
        let row = self.row(slot);
        let position = self.rows.position(row);
        if record.is(Status::WAITING) {
            return (record.clock, position);
        }
        let completed = if record.span.loops > 1 { self.rows.lap(row).into() } else { 0 };
        (Clock { position, completed }, record.waited)
    }
}
