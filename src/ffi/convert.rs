//! From the ABI's integers and structs to the engine's types.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use super::arguments::{array, read_grown, read_sized};
use super::constants::*;
use super::host::{CHost, Registered};
use super::types::*;
use crate::engine::{Binding, Body, CustomEase, Events, Options, Pointer, Spec, State};
use crate::error::{Error, Result, ensure};
use crate::shape::{Jolts, Shape};
use crate::value::{Raw, ValueType};
use crate::{Axes, Backend, Channel, Command, Curve, Ease, Easing, Filter, Flag, Keyframe, LoopType};
use crate::{Circle, Follow, Jump, Path, PathType, Punch, RotateMode, Shake, Spring, Tween, limits};

#[inline]
pub(super) fn known<T>(name: &'static str, value: Option<T>) -> Result<T> {
    value.ok_or(Error::invalid(name, "is not a value that the header defines"))
}

#[inline]
pub(super) fn raw(value: OxtValue) -> Raw {
    // SAFETY: both are sixteen bytes of plain data.
    unsafe { std::mem::transmute(value) }
}

#[inline]
pub(super) fn value(raw: Raw) -> OxtValue {
    OxtValue { as_floats: raw.floats() }
}

#[inline]
pub(super) fn ease(number: OxtEase) -> Result<Ease> {
    known("ease", Ease::from_number(number))
}

#[inline]
pub(super) fn loop_type(number: OxtLoopType) -> Result<LoopType> {
    known("loop_type", LoopType::from_number(number))
}

#[inline]
pub(super) fn channel(number: OxtChannel) -> Result<Channel> {
    u8::try_from(number).map(Channel).map_err(|_| Error::invalid("channel", "is over 255"))
}

#[inline]
pub(super) fn axes(bits: OxtAxes) -> Result<Axes> {
    known("axes", (bits <= OXT_AXIS_ALL).then_some(Axes(bits as u8)))
}

#[inline]
pub(super) fn events(bits: OxtEvents) -> Result<Events> {
    known("events", bits.try_into().ok())
}

#[inline]
pub(super) fn options(bits: OxtFlags) -> Result<Options> {
    known("flags", Options::from_bits(bits))
}

pub(super) fn flag(bit: OxtFlags) -> Result<Flag> {
    Ok(match bit {
        OXT_FLAG_AUTO_KILL => Flag::AutoKill,
        OXT_FLAG_RELATIVE => Flag::Relative,
        OXT_FLAG_SPEED_BASED => Flag::SpeedBased,
        OXT_FLAG_INVERTED => Flag::Inverted,
        OXT_FLAG_SNAP => Flag::Snap,
        OXT_FLAG_INDEPENDENT => Flag::Independent,
        OXT_FLAG_STRICT_KILL => Flag::StrictKill,
        OXT_FLAG_COALESCE_STEPS => Flag::CoalesceSteps,
        OXT_FLAG_DELAY_ONCE => Flag::DelayOnce,
        OXT_FLAG_OVERWRITE => Flag::Overwrite,
        OXT_FLAG_EXACT_TIME => Flag::ExactTime,
        OXT_FLAG_OKLAB => Flag::Oklab,
        _ => return Err(Error::invalid("flag", "is not a single flag that can change after creation")),
    })
}

#[inline]
pub(super) fn value_type(number: OxtValueType) -> Result<ValueType> {
    known("value_type", ValueType::from_number(number))
}

pub(super) fn backend(number: OxtBackend) -> Result<Backend> {
    if number == OXT_BACKEND_AUTO {
        Ok(Backend::best())
    } else {
        known("backend", Backend::from_number(number))
    }
}

/// Which of the `allowed` options are on. Any other is an error.
pub(super) fn pick<const N: usize>(options: OxtOptions, allowed: [OxtOptions; N]) -> Result<[bool; N]> {
    let stray = allowed.iter().fold(options, |left, option| left & !option);
    ensure(stray == 0, Error::invalid("options", "has a bit that this call does not take"))?;
    Ok(allowed.map(|option| options & option != 0))
}

#[inline]
pub(super) fn command(number: OxtCommand, options: OxtOptions, time: f32) -> Result<Command> {
    let plain = |command| pick(options, []).map(|[]| command);
    let restart = |new_delay| {
        pick(options, [OXT_OPTION_SKIP_DELAY]).map(|[skip_delay]| Command::Restart { skip_delay, new_delay })
    };
    match number {
        OXT_COMMAND_PLAY => plain(Command::Play),
        OXT_COMMAND_PAUSE => plain(Command::Pause),
        OXT_COMMAND_TOGGLE_PAUSE => plain(Command::TogglePause),
        OXT_COMMAND_FLIP => plain(Command::Flip),
        OXT_COMMAND_PLAY_FORWARD => plain(Command::PlayForward),
        OXT_COMMAND_PLAY_BACKWARDS => plain(Command::PlayBackwards),
        OXT_COMMAND_RESTART => restart(None),
        OXT_COMMAND_RESTART_WITH_DELAY => restart(Some(time)),
        OXT_COMMAND_REWIND => {
            pick(options, [OXT_OPTION_SKIP_DELAY]).map(|[skip_delay]| Command::Rewind { skip_delay })
        }
        OXT_COMMAND_SMOOTH_REWIND => plain(Command::SmoothRewind),
        OXT_COMMAND_GOTO => pick(options, [OXT_OPTION_PLAY, OXT_OPTION_CALLBACKS])
            .map(|[play, callbacks]| Command::Goto { time, play, callbacks }),
        OXT_COMMAND_COMPLETE => {
            pick(options, [OXT_OPTION_CALLBACKS]).map(|[callbacks]| Command::Complete { callbacks })
        }
        OXT_COMMAND_KILL => pick(options, [OXT_OPTION_COMPLETE]).map(|[complete]| Command::Kill { complete }),
        OXT_COMMAND_PREPARE => plain(Command::Prepare),
        OXT_COMMAND_FINISH_LOOP => plain(Command::FinishLoop),
        _ => known("command", None),
    }
}

fn ensure_unused(reserved: u32) -> Result<()> {
    ensure(reserved == 0, Error::invalid("reserved", "is not 0"))
}

// The functions below require what the header asks of the structs that they read.

#[inline(always)]
pub(super) unsafe fn filter<'a>(filter: *const OxtFilter) -> Result<Filter<'a>> {
    if filter.is_null() {
        return Ok(Filter::All);
    }
    // SAFETY: the caller vouches for the struct.
    let filter = unsafe { read_sized("filter", filter) }?;
    ensure_unused(filter.reserved)?;
    // SAFETY: and for its list, when its kind has one. `Tween` is a transparent handle.
    let listed = || unsafe { array("tweens", filter.tweens.cast::<Tween>(), filter.count as usize) };
    match filter.kind {
        OXT_FILTER_ALL => Ok(Filter::All),
        OXT_FILTER_ID => Ok(Filter::Id(filter.id)),
        OXT_FILTER_TARGET => Ok(Filter::Target(filter.target)),
        OXT_FILTER_ID_OR_TARGET => Ok(Filter::IdOrTarget(filter.id, filter.target)),
        OXT_FILTER_ID_AND_TARGET => Ok(Filter::IdAndTarget(filter.id, filter.target)),
        OXT_FILTER_ONLY => listed().map(Filter::Only),
        OXT_FILTER_ALL_EXCEPT => listed().map(Filter::AllExcept),
        _ => known("the filter's kind", None),
    }
}

fn keyframe(key: &OxtKeyframe) -> Keyframe {
    let plain = Keyframe::new(key.time, key.value).tangents(key.in_tangent, key.out_tangent);
    let half = if key.weighted & OXT_WEIGHTED_IN != 0 { plain.in_weight(key.in_weight) } else { plain };
    if key.weighted & OXT_WEIGHTED_OUT != 0 { half.out_weight(key.out_weight) } else { half }
}

/// The number of points, if it is within the limit. Checked before anything is read.
pub(super) fn point_count(name: &'static str, count: u32) -> Result<usize> {
    ensure(count as usize <= limits::POINTS, Error::limit(name, "holds over 1,048,576 entries"))
        .map(|()| count as usize)
}

pub(super) unsafe fn curve(curve: *const OxtCurve) -> Result<CustomEase<CHost>> {
    // SAFETY: the caller vouches for the struct.
    let curve = unsafe { read_sized("curve", curve) }?;
    ensure_unused(curve.reserved)?;
    let [x1, y1, x2, y2] = curve.control_points;
    let data = match curve.kind {
        OXT_CURVE_KEYFRAMES => {
            // SAFETY: and for its keys.
            let keys = unsafe { array("keys", curve.keys, point_count("keys", curve.count)?) }?;
            let weights_known = keys.iter().all(|key| key.weighted <= OXT_WEIGHTED_IN | OXT_WEIGHTED_OUT);
            Curve::keyframes(known("a key's weighted", weights_known.then_some(keys))?.iter().map(keyframe))
        }
        OXT_CURVE_CUBIC_BEZIER => Curve::cubic_bezier(x1, y1, x2, y2),
        OXT_CURVE_STEPS | OXT_CURVE_STEPS_AT_START => {
            Curve::steps(curve.count, curve.kind == OXT_CURVE_STEPS_AT_START)
        }
        OXT_CURVE_FUNCTION => {
            // SAFETY: and for its function.
            let function = unsafe { Registered::new(curve.function, curve.user_data, curve.release) };
            return function.map(CustomEase::Host).ok_or(Error::invalid("the curve's function", "is null"));
        }
        _ => known("the curve's kind", None),
    };
    data.map(CustomEase::Curve)
}

pub(super) unsafe fn shape<'a>(shape: *const OxtShape, value_type: ValueType) -> Result<Shape<'a>> {
    // SAFETY: the caller vouches for the struct.
    let shape = unsafe { read_sized("shape", shape) }?;
    // SAFETY: and for the arrays that its kind reads.
    let floats = |name, pointer, each: usize| unsafe {
        array(name, pointer, point_count(name, shape.point_count)? * each)
    };
    let follower = |spring| Shape::Follower(Follow { spring, tolerance: shape.tolerance });
    let shake = |jolts| {
        let shake = Shake::new(shape.seed).vibrato(shape.vibrato).randomness(shape.randomness);
        Shape::Shake(shake.fade_out(shape.fade_out != 0).harmonic(shape.harmonic != 0), jolts)
    };
    Ok(match shape.kind {
        OXT_SHAPE_ROTATION => Shape::Rotation(known("mode", RotateMode::from_number(shape.mode))?),
        OXT_SHAPE_PUNCH => Shape::Punch(Punch { vibrato: shape.vibrato, elasticity: shape.elasticity }),
        OXT_SHAPE_SHAKE => shake(Jolts::Bounded),
        OXT_SHAPE_FLAT_SHAKE => shake(Jolts::Flat),
        OXT_SHAPE_WEIGHTED_SHAKE => shake(Jolts::Weighted),
        OXT_SHAPE_JUMP => Shape::Jump(Jump { power: shape.jump_power, jumps: shape.jumps }),
        OXT_SHAPE_CHAIN => Shape::Chain {
            points: floats("points", shape.points, value_type.floats())?,
            durations: floats("durations", shape.durations, 1)?,
        },
        OXT_SHAPE_CIRCLE => {
            Shape::Circle(Circle { center: shape.center, relative_center: shape.relative_center != 0 })
        }
        OXT_SHAPE_PATH => {
            let path_type = known("mode", PathType::from_number(shape.mode))?;
            let path = Path { path_type, closed: shape.closed != 0, resolution: shape.resolution };
            Shape::Path { points: floats("points", shape.points, value_type.floats())?, path }
        }
        OXT_SHAPE_DAMPED_FOLLOWER => follower(Spring::critical(shape.smooth_time)?),
        OXT_SHAPE_SPRING_FOLLOWER => follower(Spring::new(shape.frequency, shape.damping_ratio)?),
        _ => return known("the shape's kind", None),
    })
}

#[inline]
pub(super) unsafe fn pointer_binding(pointer: *mut std::ffi::c_void) -> Option<Binding<CHost>> {
    // SAFETY: the header asks of a bound pointer what `Pointer::new` does.
    NonNull::new(pointer).map(|address| Binding::Memory(unsafe { Pointer::new(address.cast()) }, None))
}

#[inline(always)]
unsafe fn binding(desc: &OxtTweenDesc) -> Result<Binding<CHost>> {
    let (in_runs, has_pointer) = (desc.flags & OXT_FLAG_RUNS != 0, !desc.pointer.is_null());
    let targets = u8::from(in_runs) + u8::from(has_pointer) + u8::from(desc.setter.is_some());
    ensure(
        targets <= 1,
        Error::invalid("desc", "has more than one of a pointer, a setter and OXT_FLAG_RUNS"),
    )?;
    ensure(
        desc.getter.is_none() || desc.setter.is_some(),
        Error::invalid("setter", "is null, but there is a getter"),
    )?;
    // SAFETY: the caller vouches for the descriptor's pointer and functions.
    let bound = unsafe {
        let functions = desc.setter.map(|setter| (desc.getter, setter));
        let accessor = Registered::new(functions, desc.accessor_data, desc.accessor_release);
        pointer_binding(desc.pointer).or(accessor.map(Binding::Accessor))
    };
    Ok(bound.unwrap_or(if in_runs { Binding::Run } else { Binding::None }))
}

#[inline(always)]
pub(super) unsafe fn spec<'a>(state: &State<CHost>, desc: *const OxtTweenDesc) -> Result<Spec<'a, CHost>> {
    // SAFETY: the caller vouches for the descriptor and all that it points to.
    unsafe {
        let mut spare = MaybeUninit::uninit();
        let desc = read_grown("desc", desc, &mut spare)?;
        let body = match desc.kind {
            OXT_KIND_SEQUENCE => Body::Sequence,
            OXT_KIND_TWEENER if desc.clip != 0 => {
                ensure(desc.shape.is_null(), Error::invalid("desc", "has both a clip and a shape"))?;
                Body::Clip { clip: state.clip(desc.clip)?, start: raw(desc.start), duration: desc.duration }
            }
            OXT_KIND_TWEENER => {
                let value_type = value_type(desc.value_type)?;
                let shape = if desc.shape.is_null() { None } else { Some(shape(desc.shape, value_type)?) };
                Body::Tweener {
                    value_type,
                    start: raw(desc.start),
                    end: raw(desc.end),
                    duration: desc.duration,
                    shape,
                }
            }
            _ => return known("kind", None),
        };
        Ok(Spec {
            body,
            options: options(desc.flags & !OXT_FLAG_RUNS)?,
            delay: desc.delay,
            loops: desc.loops,
            loop_type: loop_type(desc.loop_type)?,
            loop_pause: desc.loop_pause,
            easing: Easing::new(ease(desc.ease)?).with_overshoot(desc.overshoot).with_period(desc.period),
            time_scale: desc.time_scale,
            channel: channel(desc.channel)?,
            axes: axes(desc.axes)?,
            id: desc.id,
            target: desc.target,
            tag: desc.tag,
            value_key: desc.value_key,
            binding: binding(desc)?,
            events: events(desc.events)?,
            listener: Registered::new(desc.callback, desc.callback_data, desc.callback_release),
            custom_ease: if desc.curve.is_null() { None } else { Some(curve(desc.curve)?) },
        })
    }
}
