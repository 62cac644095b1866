//! Exports that change a tween's settings, ends and hooks.

use std::ffi::c_void;

use super::arguments::{array, read, read_optional_value, read_value};
use super::constants::*;
use super::convert::{self, pick};
use super::host::Registered;
use super::registry::call;
use super::types::*;
use crate::engine::{Binding, NewEnds};
use crate::error::Error;
use crate::{Setting, Tween};

/// Sets the number of loops (0 means 1; `OXT_ENDLESS`) and their type. Locks.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_loops(
    engine: OxtEngine,
    tween: OxtTween,
    loops: i32,
    loop_type: OxtLoopType,
) -> OxtStatus {
    call("oxt_tween_set_loops", engine, |session| {
        session.set(Tween(tween), Setting::Loops(loops, convert::loop_type(loop_type)?))
    })
}

/// Sets the seconds that a tweener rests after each loop but the last. Locks.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_loop_pause(engine: OxtEngine, tween: OxtTween, loop_pause: f32) -> OxtStatus {
    call("oxt_tween_set_loop_pause", engine, |session| {
        session.set(Tween(tween), Setting::LoopPause(loop_pause))
    })
}

/// Sets the seconds to wait before the first loop. Locks.
///
/// On a sequence it prepends an interval, which every loop has, unless `OXT_FLAG_DELAY_ONCE` is on.
/// A child's delay is added to its place in its sequence, so a negative one overlaps the item before.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_delay(engine: OxtEngine, tween: OxtTween, delay: f32) -> OxtStatus {
    call("oxt_tween_set_delay", engine, |session| session.set(Tween(tween), Setting::Delay(delay)))
}

/// Sets a built-in ease, replacing any curve. The overshoot and period stay.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_ease(engine: OxtEngine, tween: OxtTween, ease: OxtEase) -> OxtStatus {
    call("oxt_tween_set_ease", engine, |session| session.set_ease(Tween(tween), convert::ease(ease)?))
}

/// Sets the overshoot and the period; see `OxtEase`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_ease_parameters(
    engine: OxtEngine,
    tween: OxtTween,
    overshoot: f32,
    period: f32,
) -> OxtStatus {
    call("oxt_tween_set_ease_parameters", engine, |session| {
        session.set_ease_parameters(Tween(tween), overshoot, period)
    })
}

/// Sets an ease of your own, which is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_set_curve(
    engine: OxtEngine,
    tween: OxtTween,
    curve: *const OxtCurve,
) -> OxtStatus {
    call("oxt_tween_set_curve", engine, |session| {
        // SAFETY: the header's rule for pointers.
        session.set_custom_ease(Tween(tween), Some(unsafe { convert::curve(curve) }?))
    })
}

/// Sets the components that a vector tweener writes. They alone count for its speed.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_axes(engine: OxtEngine, tween: OxtTween, axes: OxtAxes) -> OxtStatus {
    call("oxt_tween_set_axes", engine, |session| {
        session.set(Tween(tween), Setting::Axes(convert::axes(axes)?))
    })
}

/// Scales the tween's own time. Below 0 it plays as if it faced the other way. Ignored in a sequence.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_time_scale(engine: OxtEngine, tween: OxtTween, time_scale: f32) -> OxtStatus {
    call("oxt_tween_set_time_scale", engine, |session| {
        session.set(Tween(tween), Setting::TimeScale(time_scale))
    })
}

/// Moves the tween to another channel. It keeps its place in creation order.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_channel(
    engine: OxtEngine,
    tween: OxtTween,
    channel: OxtChannel,
) -> OxtStatus {
    call("oxt_tween_set_channel", engine, |session| {
        session.set(Tween(tween), Setting::Channel(convert::channel(channel)?))
    })
}

/// Sets the id for group calls; 0 is none.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_id(engine: OxtEngine, tween: OxtTween, id: u64) -> OxtStatus {
    call("oxt_tween_set_id", engine, |session| session.set(Tween(tween), Setting::Id(id)))
}

/// Sets the second key for group calls; 0 is none. The engine only compares it: it has nothing to do
/// with what the tween is bound to, or with `oxt_follower_set_target`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_target(engine: OxtEngine, tween: OxtTween, target: u64) -> OxtStatus {
    call("oxt_tween_set_target", engine, |session| session.set(Tween(tween), Setting::Target(target)))
}

/// Sets the number that comes back in runs and in `OxtColumns`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_tag(engine: OxtEngine, tween: OxtTween, tag: u64) -> OxtStatus {
    call("oxt_tween_set_tag", engine, |session| session.set(Tween(tween), Setting::Tag(tag)))
}

/// Names the value that a tweener moves, for `OXT_FLAG_OVERWRITE` and layers. Tweeners move the same value if they
/// have the same key or, with a key of 0, if the floats that their pointers reach overlap, as those of `&position`
/// and `&position.y` do. One that has a setter or runs needs a key to take part.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_value_key(engine: OxtEngine, tween: OxtTween, value_key: u64) -> OxtStatus {
    call("oxt_tween_set_value_key", engine, |session| session.set(Tween(tween), Setting::ValueKey(value_key)))
}

/// Turns one `OXT_FLAG_` on or off.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_flag(
    engine: OxtEngine,
    tween: OxtTween,
    flag: OxtFlags,
    on: OxtBool,
) -> OxtStatus {
    call("oxt_tween_set_flag", engine, |session| {
        session.set(Tween(tween), Setting::Flag(convert::flag(flag)?, on != 0))
    })
}

/// Sends `events` to `callback`, or with a null callback to nobody. Other events keep the callbacks
/// they have. An earlier callback that is left with no event has its user data released.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_set_callback(
    engine: OxtEngine,
    tween: OxtTween,
    events: OxtEvents,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    call("oxt_tween_set_callback", engine, |session| {
        // SAFETY: the header's rule for callbacks.
        let listener = unsafe { Registered::new(callback, user_data, release) };
        session.listen(Tween(tween), convert::events(events)?, listener)
    })
}

/// Makes `events` exactly the ones that a tween with `OXT_FLAG_RUNS` sends to the run host.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_set_run_events(
    engine: OxtEngine,
    tween: OxtTween,
    events: OxtEvents,
) -> OxtStatus {
    call("oxt_tween_set_run_events", engine, |session| {
        session.listen_in_runs(Tween(tween), convert::events(events)?)
    })
}

/// Makes the tweener's target the value at `pointer`, which need not be aligned, or with null nothing.
///
/// The engine reads and writes it during calls on this engine, until the tween is bound elsewhere or
/// to nothing, its OnKill is due, or the engine is destroyed. A kill during an update is not enough;
/// see `oxt_tween_kill`. A sequence's child lives until its sequence dies, even once it has played,
/// but can be unbound at any time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_bind_pointer(
    engine: OxtEngine,
    tween: OxtTween,
    pointer: *mut c_void,
) -> OxtStatus {
    call("oxt_tween_bind_pointer", engine, |session| {
        // SAFETY: the comment above is what `Pointer` requires.
        session.bind(Tween(tween), unsafe { convert::pointer_binding(pointer) }.unwrap_or(Binding::None))
    })
}

/// Makes the tweener's target a pair of functions. The getter is called for the start value, and
/// before each write of an additive tween or of some axes only. If it is null, the engine's own
/// copy of the value stands in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_bind_accessor(
    engine: OxtEngine,
    tween: OxtTween,
    getter: OxtGetterFn,
    setter: OxtSetterFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    call("oxt_tween_bind_accessor", engine, |session| {
        // SAFETY: the header's rule for callbacks.
        let accessor = unsafe { Registered::new(setter.map(|setter| (getter, setter)), user_data, release) };
        session.bind(Tween(tween), Binding::Accessor(accessor.ok_or(Error::invalid("setter", "is null"))?))
    })
}

/// Swaps the ends: the end value becomes the start and is written at once, and the target's current
/// value becomes the end. Takes `OXT_OPTION_RELATIVE` and `OXT_OPTION_LAZY`. Locks.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_from(engine: OxtEngine, tween: OxtTween, options: OxtOptions) -> OxtStatus {
    call("oxt_tween_from", engine, |session| {
        let [relative, lazy] = pick(options, [OXT_OPTION_RELATIVE, OXT_OPTION_LAZY])?;
        session.swap_ends(Tween(tween), relative, lazy)
    })
}

/// Sets the start to `value` and writes it. Takes `OXT_OPTION_LAZY`, and `OXT_OPTION_RELATIVE`, which
/// makes both ends offsets from the target's current value. Locks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_from_value(
    engine: OxtEngine,
    tween: OxtTween,
    value: *const OxtValue,
    options: OxtOptions,
) -> OxtStatus {
    call("oxt_tween_from_value", engine, |session| {
        let [relative, lazy] = pick(options, [OXT_OPTION_RELATIVE, OXT_OPTION_LAZY])?;
        // SAFETY: the header's rule for pointers.
        session.start_from(Tween(tween), unsafe { read_value("value", value) }?, relative, lazy)
    })
}

/// Replaces whichever of a tweener's start, end and duration are not null, and puts it back at its
/// start without OnUpdate. A new end is not relative. Takes `OXT_OPTION_REREAD_START`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_change_ends(
    engine: OxtEngine,
    tween: OxtTween,
    start: *const OxtValue,
    end: *const OxtValue,
    duration: *const f32,
    options: OxtOptions,
) -> OxtStatus {
    call("oxt_tween_change_ends", engine, |session| {
        let [reread_start] = pick(options, [OXT_OPTION_REREAD_START])?;
        // SAFETY: the header's rule for pointers.
        let ends = unsafe {
            NewEnds {
                start: read_optional_value("start", start)?,
                end: read_optional_value("end", end)?,
                duration: (!duration.is_null()).then(|| read("duration", duration)).transpose()?,
                reread_start,
            }
        };
        session.change_ends(Tween(tween), ends)
    })
}

/// `oxt_tween_change_ends` for many tweeners, in order: all of them, or on an error none. It writes no target
/// and fires nothing, so the result is the same only if each target holds `start` already and each view has
/// `OXT_STATE_REWINDS_QUIETLY`. A host for which calls are costly can save such changes up until its next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_change_ends_many(
    engine: OxtEngine,
    changes: *const OxtNewEnds,
    count: u32,
) -> OxtStatus {
    call("oxt_tween_change_ends_many", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let changes = unsafe { array("changes", changes, count as usize) }?;
        session.change_ends_quietly(
            changes.iter().map(|new| (Tween(new.tween), [convert::raw(new.start), convert::raw(new.end)])),
        )
    })
}
