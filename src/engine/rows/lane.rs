//! Which tweens the kernel can take, and what it is told about each.
//!
//! Support is stated as masks of what is known to work. So a new option or event keeps its tweens
//! on the general path until it is added here.

use super::traits::{self, outputs, shapes};
use crate::clock::{Clock, LoopType};
use crate::easing::penner::Form;
use crate::engine::record::{BindingKind, EaseInUse, Event, Events, Options, Record, Status};
use crate::shape::Route;
use crate::value::{Axes, ValueType};

/// The options whose values the kernel computes.
const COMPUTED: Options = Options::AUTO_KILL
    .union(Options::PAUSED)
    .union(Options::RELATIVE)
    .union(Options::FROM)
    .union(Options::HAS_START)
    .union(Options::SPEED_BASED)
    .union(Options::INVERTED)
    .union(Options::SNAP)
    .union(Options::INDEPENDENT)
    .union(Options::STRICT_KILL)
    .union(Options::COALESCE_STEPS)
    .union(Options::DELAY_ONCE)
    .union(Options::DOTWEEN)
    .union(Options::RECT)
    .union(Options::OVERWRITE)
    .union(Options::EXACT_TIME)
    .union(Options::OKLAB);
/// Those with which it can at least move a tween's time.
const TIMED: Options = COMPUTED.union(Options::ADDITIVE).union(Options::BLENDABLE);
/// The events that it delivers, or that cannot happen in the middle of a lap. Only paths have waypoints.
const SUPPORTED_EVENTS: Events = (Event::Waypoint.bit() - 1) | Event::Visit.bit();

/// The kernel counts laps in a signed 32-bit lane.
const LAST_LAP: u64 = i32::MAX as u64 - 1;

/// A tween, or a delay, that the kernel moves for as long as `position` stays inside `duration`.
pub(crate) struct Lane {
    pub traits: u32,
    pub outputs: u32,
    /// One of `traits::shapes`, or 0.
    pub shape: u32,
    pub position: f32,
    pub duration: f32,
    pub lap: u32,
    /// The lap that it must not wrap out of.
    pub last_lap: u32,
    pub time_scale: f32,
    /// A Penner form's.
    pub parameters: [f32; 3],
}

#[inline(always)]
fn bit_if(on: bool, bit: u32) -> u32 {
    if on { bit } else { 0 }
}

impl Lane {
    const IDLE: Self = Self {
        traits: 0,
        outputs: 0,
        shape: 0,
        position: 0.0,
        duration: 0.0,
        lap: 0,
        last_lap: 0,
        time_scale: 1.0,
        parameters: [0.0; 3],
    };

    /// The lane that moves a top-level tween until something happens to it, if the kernel can.
    /// `reversed` says that the engine's time scale is negative, and `pace` is its own with its group's.
    #[inline(always)]
    pub fn top_level(record: &Record, reversed: bool, pace: f32) -> Option<Self> {
        if record.is(Status::DEAD) {
            return None;
        }
        let mut lane = Self { time_scale: pace, ..Self::IDLE };
        lane.listen(record, Event::Visit, outputs::VISITS);
        if !record.is_playing() {
            let stands_still = Self { traits: traits::SCALED, time_scale: 0.0, ..lane };
            return record.listens_to(Event::Visit).then_some(stands_still);
        }
        if !record.is(Status::LOCKED) || record.is(Status::AIMS_AHEAD) {
            return None;
        }
        let independent = record.has(Options::INDEPENDENT);
        lane.traits = bit_if(independent, traits::INDEPENDENT)
            | bit_if(independent || pace.abs() != 1.0, traits::SCALED)
            | bit_if(record.has(Options::EXACT_TIME), traits::EXACT);
        if record.is(Status::WAITING) {
            return Some(Self { position: record.waited, duration: record.delay, ..lane });
        }

        let backward = record.runs_backward(reversed);
        lane.show(record, 0)?;
        let laps_are_alike =
            !record.is(Status::SEQUENCE | Status::GLIDES) && !record.has(Options::EXACT_TIME);
        if laps_are_alike && !record.listens_to(Event::Step) && record.span.pause == 0.0 {
            lane.last_lap = if backward { 0 } else { (record.span.loops - 1).min(LAST_LAP) as u32 };
        }
        lane.traits |= bit_if(backward, traits::BACKWARD) | bit_if(lane.last_lap != lane.lap, traits::WRAPS);
        lane.outputs |= bit_if(record.is(Status::VIEWED), outputs::VIEWED);
        Some(lane)
    }

    /// The lane that shows a child while it stays in its lap, to which its sequence adds `sequence_laps`.
    #[inline(always)]
    pub fn child(record: &Record, sequence_laps: u64) -> Option<Self> {
        let mut lane = Self::IDLE;
        if record.is(Status::VIEWED) {
            return None;
        }
        lane.show(record, sequence_laps)?;
        Some(lane)
    }

    #[inline(always)]
    fn listen(&mut self, record: &Record, event: Event, output: u32) {
        if record.listens_to(event) {
            self.outputs |= output | bit_if(record.has_listener_for(event), outputs::DIRECT);
        }
    }

    /// Takes the time, the value and the OnUpdate of a tween in the middle of a lap.
    #[inline(always)]
    fn show(&mut self, record: &Record, sequence_laps: u64) -> Option<()> {
        let Clock { position, completed, .. } = record.clock;
        let unsupported = record.events & !SUPPORTED_EVENTS;
        let is_supported = TIMED.contains(record.options)
            && (unsupported == 0 || (unsupported == Event::Waypoint.bit() && record.track().is_none()));
        let is_mid_lap =
            record.is(Status::STARTED) && position < record.span.duration && completed <= LAST_LAP;
        let ease = record.ease_in_use(0);
        if !is_supported || !is_mid_lap || record.has_yet_to_overwrite() || matches!(ease, EaseInUse::Host) {
            return None;
        }
        (self.position, self.duration) = (position, record.span.duration);
        (self.lap, self.last_lap) = (completed as u32, completed as u32);
        if record.is(Status::OVERWRITTEN) {
            return Some(());
        }
        self.listen(record, Event::Update, outputs::UPDATES);
        if record.value_type == ValueType::None {
            return Some(());
        }

        self.outputs |= outputs::of_value(record.value_type, record.axes);
        self.outputs |= match record.binding {
            BindingKind::None => 0,
            BindingKind::Memory => outputs::BOUND | outputs::DIRECT,
            BindingKind::Accessor => outputs::SETTER | outputs::DIRECT,
            BindingKind::Run => outputs::SETTER,
        };
        let is_computed =
            COMPUTED.contains(record.options) && !record.is(Status::LIFTED) && sequence_laps == 0;
        match is_computed.then(|| self.take_value(record, ease)).flatten() {
            Some(value_traits) => self.traits |= value_traits,
            None => self.outputs |= outputs::SAMPLED,
        }
        Some(())
    }

    /// Takes the ease, and returns the traits with which the kernel computes the value, if it can.
    #[inline(always)]
    fn take_value(&mut self, record: &Record, ease: EaseInUse) -> Option<u32> {
        let loop_type = if record.span.loops > 1 { record.loop_type } else { LoopType::Restart };
        let mut traits = loop_type.traits() | bit_if(record.has(Options::INVERTED), traits::INVERTED);
        if let EaseInUse::BuiltIn(easing) = ease {
            let form = Form::of(easing, record.span.duration)?;
            self.parameters = [form.strength, form.swings, form.phase];
            traits |= form.traits;
        } else {
            traits |= traits::CURVE;
        }
        traits |= bit_if(record.has(Options::SNAP) && record.value_type.is_vector(), traits::SNAP);
        traits |= traits::of_axes(record.axes);
        let is_incremental = loop_type == LoopType::Incremental;
        let (shape, has_legs) = match record.route() {
            None if record.is(Status::GLIDES) && record.glide_in(self.lap.into()).is_some() => {
                if !record.value_type.is_vector() || record.has(Options::OKLAB) {
                    return None;
                }
                (shapes::GLIDE, false)
            }
            None => (self.take_line(record, is_incremental)?, false),
            Some(Route::Rotation(_)) => (shapes::EULER, false),
            Some(Route::Follower(_)) if record.value_type.is_vector() => (shapes::SPRING, false),
            _ if is_incremental => return None,
            Some(Route::Jump(_)) => (shapes::JUMP, false),
            Some(Route::Path(_)) => (shapes::PATH, false),
            Some(Route::Legs(legs)) if legs.own_ease().is_some() => (0, true),
            Some(Route::Clip(keys)) if keys.has_only_penner_eases => (self.take_line(record, false)?, true),
            _ => return None,
        };
        self.shape = shape;
        Some(traits | bit_if(shape != 0, traits::SHAPED) | bit_if(has_legs, traits::LEGS))
    }

    /// The shape of the direct way between two of the tween's values, if the kernel can follow that.
    #[inline(always)]
    fn take_line(&mut self, record: &Record, is_incremental: bool) -> Option<u32> {
        if record.has(Options::OKLAB) {
            // Red depends on the other components' lines, which a lane that moves only red does not have.
            (record.axes != Axes::X).then_some(shapes::OKLAB)
        } else if record.value_type.is_vector() {
            Some(0)
        } else if record.value_type == ValueType::Quat {
            Some(shapes::SLERP)
        } else if is_incremental || record.has(Options::SNAP) {
            None
        } else {
            self.outputs |= outputs::NUMBER;
            Some(0)
        }
    }
}
