//! Exports for shapes, and for paths in particular.

use std::ptr::null;

use super::arguments::{Out, write_sized};
use super::constants::*;
use super::convert::{self, known, pick};
use super::registry::{call, query};
use super::status::export;
use super::types::OxtShape;
use crate::{Follow, Jump, Path, PathType, Punch, Shake, Tween};

/// Fills a shape with the defaults that its fields name, and 0 elsewhere. `size` is `sizeof(OxtShape)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_shape_init(
    kind: OxtShapeKind,
    out_shape: *mut OxtShape,
    size: u32,
) -> OxtStatus {
    export("oxt_shape_init", || {
        let (punch, shake, jump, path) =
            (Punch::new(), Shake::new(0), Jump::new(), Path::new(PathType::Linear));
        let shape = OxtShape {
            size,
            kind: known("kind", (kind <= OXT_SHAPE_WEIGHTED_SHAKE).then_some(kind))?,
            seed: 0,
            mode: 0,
            vibrato: punch.vibrato,
            elasticity: punch.elasticity,
            randomness: shake.randomness,
            fade_out: shake.fade_out.into(),
            harmonic: shake.harmonic.into(),
            jump_power: jump.power,
            jumps: jump.jumps,
            center: [0.0; 2],
            relative_center: 0,
            closed: path.closed.into(),
            resolution: path.resolution,
            smooth_time: 0.3,
            frequency: 2.0,
            damping_ratio: 0.5,
            tolerance: Follow::DEFAULT_TOLERANCE,
            point_count: 0,
            points: null(),
            durations: null(),
        };
        // SAFETY: the header's rule for pointers.
        unsafe { write_sized("out_shape", out_shape, size, shape) }
    })
}

/// Gives a shape, which is copied, to a tweener that is not yet prepared or in a sequence. A rotation,
/// a circle or a follower can only replace another of its kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_set_shape(
    engine: OxtEngine,
    tween: OxtTween,
    shape: *const OxtShape,
) -> OxtStatus {
    call("oxt_tween_set_shape", engine, |session| {
        let (value_type, _) = session.types(Tween(tween))?;
        // SAFETY: the header's rule for pointers.
        session.set_shape(Tween(tween), &unsafe { convert::shape(shape, value_type) }?)
    })
}

/// A path's length. The path queries need the tween to be prepared; see `oxt_tween_prepare`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_path_get_length(
    engine: OxtEngine,
    tween: OxtTween,
    out_length: *mut f32,
) -> OxtStatus {
    query("oxt_path_get_length", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_length", out_length) }?;
        state.path_length(Tween(tween)).map(|length| out.set(length))
    })
}

/// The number of a path's waypoints, counting its start and a closed path's return.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_path_get_waypoint_count(
    engine: OxtEngine,
    tween: OxtTween,
    out_count: *mut u32,
) -> OxtStatus {
    query("oxt_path_get_waypoint_count", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_count", out_count) }?;
        state.path_waypoint_count(Tween(tween)).map(|count| out.set(count as u32))
    })
}

/// Stores three floats: the point at `share` of a path's length, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_path_get_point(
    engine: OxtEngine,
    tween: OxtTween,
    share: f32,
    out_point: *mut f32,
) -> OxtStatus {
    query("oxt_path_get_point", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_point", out_point.cast()) }?;
        state.path_point(Tween(tween), share).map(|point| out.set(point))
    })
}

/// Stores three floats: the unit vector from where the tween is on its path to the point `look_ahead`
/// of the length further on (0.01 is usual), or zeros if that is the same point. With `OXT_FLAG_DOTWEEN`,
/// a curve looks ahead by its parameter instead, and the vector is the whole offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_path_get_heading(
    engine: OxtEngine,
    tween: OxtTween,
    look_ahead: f32,
    out_direction: *mut f32,
) -> OxtStatus {
    query("oxt_path_get_heading", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_direction", out_direction.cast()) }?;
        state.path_heading(Tween(tween), look_ahead).map(|direction| out.set(direction))
    })
}

/// Jumps to a waypoint (past the last means the last) and makes the ease Linear.
/// Takes `OXT_OPTION_PLAY`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_path_goto_waypoint(
    engine: OxtEngine,
    tween: OxtTween,
    waypoint: u32,
    options: OxtOptions,
) -> OxtStatus {
    call("oxt_path_goto_waypoint", engine, |session| {
        let [play] = pick(options, [OXT_OPTION_PLAY])?;
        session.goto_waypoint(Tween(tween), waypoint as usize, play)
    })
}
