//! Handing a tween to the vector kernel, and taking it back.

use super::host::{Event, Host};
use super::record::{Options, Outlet, Record, Slot, Status};
use super::rows::{Lane, Window, traits};
use super::state::State;
use crate::clock::{Clock, LoopType};
use crate::easing::penner::Form;
use crate::shape::Route;
use crate::simd::Backend;
use crate::timeline::{Content, Item, Sweep};
use crate::value::{Blend, ValueType};

/// The kernel counts laps in a signed 32-bit lane.
const LAST_KERNEL_LAP: u64 = i32::MAX as u64 - 1;

impl<H: Host> Record<H> {
    /// The lane that moves this tween until something happens to it, if the kernel can.
    #[inline(always)]
    pub(super) fn lane(&self) -> Option<Lane> {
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
        if !mid_lap || !self.is(Status::STARTED) || self.is(Status::BACKWARD) {
            return None;
        }
        (lane.position, lane.duration) = (self.clock.position, self.span.duration);
        let wraps_quietly =
            !self.listens_to(Event::Step) && self.span.pause == 0.0 && !self.is(Status::SEQUENCE);
        let last_lap =
            if wraps_quietly { (self.span.loops - 1).min(LAST_KERNEL_LAP) } else { self.clock.completed };
        (lane.lap, lane.last_lap) = (self.clock.completed as u32, last_lap as u32);
        lane.flag(traits::WRAPS, lane.last_lap > lane.lap);
        self.with_outputs(lane)
    }

    /// Its sequence's `lane`, changed to move this child too, which is the timeline's `item`.
    #[inline(always)]
    fn carried(&self, item: &Item, mut lane: Lane) -> Option<Lane> {
        let in_step = self.clock == Clock { position: lane.position - item.start, completed: 0 }
            && self.clock.position > 0.0;
        let plain = self.span.loops == 1 && !self.is(Status::SEQUENCE | Status::BACKWARD);
        (in_step && plain && self.is(Status::STARTED)).then_some(())?;
        // Rounding can bring the child to its end a little before the item's.
        lane.duration = lane.duration.min(item.end.next_down());
        (lane.duration.next_down() - item.start < self.span.duration).then_some(())?;
        lane.traits |= traits::CARRIES;
        self.with_outputs(lane)
    }

    /// `lane` with this tween's value and OnUpdate.
    #[inline(always)]
    fn with_outputs(&self, mut lane: Lane) -> Option<Lane> {
        lane.flag(traits::UPDATES, self.listens_to(Event::Update));
        lane.flag(traits::DIRECT_CALLS, self.has_listener_for(Event::Update));
        if self.value_type == ValueType::None {
            return Some(lane);
        }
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
        lane.flag(traits::VECTOR, self.value_type != ValueType::Float);
        lane.traits |= traits::of_axes(self.axes);
        Some(lane)
    }
}

impl<H: Host> State<H> {
    #[inline]
    pub(super) fn arm(&mut self, slot: Slot) {
        if self.backend == Backend::Scalar {
            return;
        }
        let record = &self.records[slot];
        let Some(lane) = record.lane() else { return };
        if record.is(Status::SEQUENCE) && !record.is(Status::WAITING) {
            self.arm_sequence(slot, lane);
        } else {
            self.rows.arm(self.row(slot), &lane);
            self.records[slot].status |= Status::ARMED;
        }
    }

    /// A sequence is quiet until its next item begins or ends. The kernel takes it that far if its
    /// time runs straight and it is playing no child, or one that a lane can stand in for.
    #[inline(never)]
    fn arm_sequence(&mut self, slot: Slot, mut lane: Lane) -> Option<()> {
        let (record, time) = (&self.records[slot], lane.position);
        let sequence = record.sequence();
        let straight = time > 0.0 && record.eased_place(time).is_none() && !record.is_mirrored(record.lap());
        (straight && sequence.is_settled() && !record.listens_to(Event::Update)).then_some(())?;
        lane.duration = sequence.timeline.next_start(time).unwrap_or(lane.duration);

        let mut now = Sweep { lap: record.lap(), ..Sweep::seeking(time, time) };
        if let Some(item) = sequence.timeline.next_visit(&mut now) {
            let Content::Child(child) = item.content else { return None };
            (sequence.timeline.next_visit(&mut now).is_none() && record.laps_for_children(&now) == 0)
                .then_some(())?;
            lane = self.records[child as Slot].carried(&item, lane)?;
            let window = Window {
                offset: item.start,
                duration: self.records[child as Slot].span.duration,
                row: self.row(child as Slot),
            };
            self.rows.set_window(self.row(slot), window);
            self.records[child as Slot].status |= Status::ARMED;
        }
        self.rows.arm(self.row(slot), &lane);
        self.records[slot].status |= Status::ARMED;
        Some(())
    }

    /// Takes back a tween, or a sequence together with the child that it carries.
    pub(super) fn disarm(&mut self, slot: Slot) {
        let top_level = self.records[slot].parent.get().unwrap_or(slot);
        let row = self.row(top_level);
        if let Some(window) = self.rows.window(row) {
            self.take_time(self.rows.handles[window.row].slot());
        }
        self.take_time(top_level);
        self.rows.disarm(row);
    }

    #[inline(always)]
    fn take_time(&mut self, slot: Slot) {
        let (clock, waited) = self.time_of(slot);
        let record = &mut self.records[slot];
        (record.clock, record.waited) = (clock, waited);
        record.status.remove(Status::ARMED);
    }

    /// A tween's clock and the delay it has waited, wherever they are kept at the moment.
    #[inline(always)]
    pub(super) fn time_of(&self, slot: Slot) -> (Clock, f32) {
        let record = &self.records[slot];
        if !record.is(Status::ARMED) {
            return (record.clock, record.waited);
        }
        let row = self.row(record.parent.get().unwrap_or(slot));
        let position = self.rows.position(row);
        if record.is(Status::WAITING) {
            return (record.clock, position);
        }
        let offset =
            record.is_child().then(|| self.rows.window(row)).flatten().map_or(0.0, |window| window.offset);
        let completed = if record.span.loops > 1 { self.rows.lap(row).into() } else { 0 };
        (Clock { position: position - offset, completed }, record.waited)
    }
}
