//! Exports that change where a tweener or a follower is heading while it plays.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::arguments::{Out, read, read_optional_value, read_value};
use super::constants::*;
use super::convert::{self, pick};
use super::registry::{call, query};
use super::types::OxtValue;
use crate::Tween;
use crate::engine::{Pointer, Steering};
use crate::value::Raw;

/// Replaces a tweener's end and keeps its start and its time, so that it arrives exactly on time at a target that
/// moves. Call it every frame; it writes nothing. The end is then not relative. A follower takes it as its target.
/// Refused for a punch, a shake, a chain, a path and a clip.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_move_end(
    engine: OxtEngine,
    tween: OxtTween,
    end: *const OxtValue,
) -> OxtStatus {
    call("oxt_tween_move_end", engine, |session| {
        // SAFETY: the header's rule for pointers.
        session.move_end(Tween(tween), unsafe { read_value("end", end) }?)
    })
}

/// Makes the engine call `oxt_tween_move_end` with the value at `end`: now, as each update of the tween's channel
/// begins, and as the tween arrives. A value that is not finite is passed over. The pointer need not be aligned, and
/// is kept until the tween is killed or this is called again; null keeps the end where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_bind_end(
    engine: OxtEngine,
    tween: OxtTween,
    end: *const c_void,
) -> OxtStatus {
    call("oxt_tween_bind_end", engine, |session| {
        // SAFETY: the comment above is what `Pointer` requires of an end.
        let pointer = NonNull::new(end.cast_mut()).map(|address| unsafe { Pointer::new(address.cast()) });
        session.bind_end(Tween(tween), pointer)
    })
}

/// Sends a tweener to a new end with no jump in its value or its velocity. It arrives when its loop would have ended
/// or, if `time_left` is not null, after so many seconds, which a sequence's child is refused. A tween that has
/// completed sets out again from where it is, and a follower takes the end as its target. Refused for any other shape,
/// a clip, and an ease that is a function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_retarget(
    engine: OxtEngine,
    tween: OxtTween,
    end: *const OxtValue,
    time_left: *const f32,
) -> OxtStatus {
    call("oxt_tween_retarget", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let (end, time_left) = unsafe {
            (
                read_value("end", end)?,
                (!time_left.is_null()).then(|| read("time_left", time_left)).transpose()?,
            )
        };
        session.retarget(Tween(tween), end, time_left)
    })
}

/// Gives a follower a new target, keeping its value and velocity. One that has settled plays again.
/// The target that it already has changes nothing, so this can be called every frame.
/// This is where it is heading, and not the group key that `oxt_tween_set_target` sets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_follower_set_target(
    engine: OxtEngine,
    tween: OxtTween,
    target: *const OxtValue,
) -> OxtStatus {
    call("oxt_follower_set_target", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let target = Some(unsafe { read_value("target", target) }?);
        session.steer(Tween(tween), Steering { target, ..Steering::NONE })
    })
}

/// `oxt_follower_set_target` for a target that moves, which the follower then catches up with instead of trailing
/// it. `target` is where it is at the end of the next update, so move it first and update afterwards. Until it is given
/// another, the follower takes the target to keep this velocity, and does not settle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_follower_track(
    engine: OxtEngine,
    tween: OxtTween,
    target: *const OxtValue,
    target_velocity: *const OxtValue,
) -> OxtStatus {
    call("oxt_follower_track", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let (target, target_velocity) = unsafe {
            (Some(read_value("target", target)?), Some(read_value("target_velocity", target_velocity)?))
        };
        session.steer(Tween(tween), Steering { target, target_velocity, ..Steering::NONE })
    })
}

/// Puts a follower at `value`, which is written at once, and gives it a new `target` unless that is null.
/// Takes `OXT_OPTION_KEEP_VELOCITY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_follower_teleport(
    engine: OxtEngine,
    tween: OxtTween,
    value: *const OxtValue,
    target: *const OxtValue,
    options: OxtOptions,
) -> OxtStatus {
    call("oxt_follower_teleport", engine, |session| {
        let [keeps_velocity] = pick(options, [OXT_OPTION_KEEP_VELOCITY])?;
        // SAFETY: the header's rule for pointers.
        let (value, target) =
            unsafe { (Some(read_value("value", value)?), read_optional_value("target", target)?) };
        let velocity = (!keeps_velocity).then_some(Raw::ZERO);
        session.steer(Tween(tween), Steering { value, target, velocity, ..Steering::NONE })
    })
}

/// Gives a follower a new velocity, in units per second. One that has settled plays again. Here and elsewhere, a
/// quaternion's velocity is three floats: a world axis scaled by radians per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_follower_set_velocity(
    engine: OxtEngine,
    tween: OxtTween,
    velocity: *const OxtValue,
) -> OxtStatus {
    call("oxt_follower_set_velocity", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let velocity = Some(unsafe { read_value("velocity", velocity) }?);
        session.steer(Tween(tween), Steering { velocity, ..Steering::NONE })
    })
}

/// A follower's velocity, in units per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_follower_get_velocity(
    engine: OxtEngine,
    tween: OxtTween,
    out_velocity: *mut OxtValue,
) -> OxtStatus {
    query("oxt_follower_get_velocity", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_velocity", out_velocity) }?;
        state.follower_velocity(Tween(tween)).map(|velocity| out.set(convert::value(velocity)))
    })
}
