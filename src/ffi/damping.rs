//! Exports for SmoothDamp and springs, which need no engine.

use super::arguments::{Out, array, damping_arrays, ensure_apart, read};
use super::constants::*;
use super::convert::{self, known};
use super::status::{export, export_value};
use crate::damping::{Layout, smooth_damp_batch};
use crate::error::Result;
use crate::{SmoothDamp, Spring};

/// Runs `step` on a copy of the host's `name`, and stores that back if it succeeds.
#[inline(always)]
unsafe fn update<T: Copy, R>(
    name: &'static str,
    pointer: *mut T,
    step: impl FnOnce(&mut T) -> Result<R>,
) -> Result<R> {
    // SAFETY: the caller vouches for the pointer.
    let (mut value, out) = unsafe { (read(name, pointer)?, Out::new(name, pointer)?) };
    step(&mut value).inspect(|_| out.set(value))
}

/// Unity's `Mathf.SmoothDamp` in single precision: returns the new value and updates `velocity`.
/// `max_speed` may be infinite. On bad input it returns `current`; see `oxt_last_status`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_smooth_damp(
    current: f32,
    target: f32,
    velocity: *mut f32,
    smooth_time: f32,
    max_speed: f32,
    delta_time: f32,
) -> f32 {
    export_value("oxt_smooth_damp", current, || {
        let step = SmoothDamp::new(smooth_time, max_speed, delta_time)?;
        // SAFETY: the header's rule for pointers.
        unsafe { update("velocity", velocity, |velocity| step.float(current, target, velocity)) }
    })
}

/// Unity's `Mathf.SmoothDampAngle`: `oxt_smooth_damp` in degrees, by the shorter way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_smooth_damp_angle(
    current: f32,
    target: f32,
    velocity: *mut f32,
    smooth_time: f32,
    max_speed: f32,
    delta_time: f32,
) -> f32 {
    export_value("oxt_smooth_damp_angle", current, || {
        let step = SmoothDamp::new(smooth_time, max_speed, delta_time)?;
        // SAFETY: the header's rule for pointers.
        unsafe { update("velocity", velocity, |velocity| step.angle(current, target, velocity)) }
    })
}

unsafe fn smooth_damp_vector<const N: usize>(
    step: SmoothDamp,
    current: *mut f32,
    target: *const f32,
    velocity: *mut f32,
) -> Result<()> {
    // SAFETY: the caller vouches for `N` floats behind each pointer.
    unsafe {
        let target = read::<[f32; N]>("target", target.cast())?;
        update("current", current.cast(), |current: &mut [f32; N]| {
            update("velocity", velocity.cast(), |velocity| step.vector(*current, target, velocity))
                .map(|new| *current = new)
        })
    }
}

/// Unity's `Vector2.SmoothDamp`, in place. Each pointer is to two floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_smooth_damp_vec2(
    current: *mut f32,
    target: *const f32,
    velocity: *mut f32,
    smooth_time: f32,
    max_speed: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_smooth_damp_vec2", || {
        // SAFETY: the header's rule for pointers.
        unsafe {
            smooth_damp_vector::<2>(
                SmoothDamp::new(smooth_time, max_speed, delta_time)?,
                current,
                target,
                velocity,
            )
        }
    })
}

/// Unity's `Vector3.SmoothDamp`, in place. Each pointer is to three floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_smooth_damp_vec3(
    current: *mut f32,
    target: *const f32,
    velocity: *mut f32,
    smooth_time: f32,
    max_speed: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_smooth_damp_vec3", || {
        // SAFETY: the header's rule for pointers.
        unsafe {
            smooth_damp_vector::<3>(
                SmoothDamp::new(smooth_time, max_speed, delta_time)?,
                current,
                target,
                velocity,
            )
        }
    })
}

/// SmoothDamp on `count` packed values in place, with vector instructions and the same bits as the
/// single calls. The arrays must not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_smooth_damp_batch(
    kind: OxtDampKind,
    values: *mut f32,
    targets: *const f32,
    velocities: *mut f32,
    count: u32,
    smooth_time: f32,
    max_speed: f32,
    delta_time: f32,
) -> OxtStatus {
    let step = [smooth_time, max_speed, delta_time];
    // SAFETY: the header's rule for pointers.
    unsafe { smooth_damp_batch_on(OXT_BACKEND_AUTO, kind, values, targets, velocities, count, step) }
}

/// `oxt_smooth_damp_batch` on any back end, so that tests reach them all. It is not exported to C.
pub unsafe fn smooth_damp_batch_on(
    backend: OxtBackend,
    kind: OxtDampKind,
    values: *mut f32,
    targets: *const f32,
    velocities: *mut f32,
    count: u32,
    [smooth_time, max_speed, delta_time]: [f32; 3],
) -> OxtStatus {
    export("oxt_smooth_damp_batch", || {
        let layout =
            *known("kind", [Layout::Float, Layout::Angle, Layout::Vec2, Layout::Vec3].get(kind as usize))?;
        let (step, backend) =
            (SmoothDamp::new(smooth_time, max_speed, delta_time)?, convert::backend(backend)?);
        let floats = (count as usize).saturating_mul(layout.components());
        // SAFETY: the header's rule for pointers.
        let (values, velocities, targets) = unsafe { damping_arrays(values, velocities, targets, floats) }?;
        smooth_damp_batch(&step, backend, layout, values, targets, velocities)
    })
}

unsafe fn step_spring(
    spring: Spring,
    [values, velocities]: [*mut f32; 2],
    [targets, drifts]: [*const f32; 2],
    count: usize,
    delta_time: f32,
) -> Result<()> {
    ensure_apart(values, drifts, count)?;
    ensure_apart(velocities, drifts, count)?;
    // SAFETY: the caller vouches for `count` floats behind each pointer that is not null.
    unsafe {
        let drifts = (!drifts.is_null()).then(|| array("target_velocities", drifts, count)).transpose()?;
        let (values, velocities, targets) = damping_arrays(values, velocities, targets, count)?;
        spring.step(values, targets, velocities, drifts, delta_time)
    }
}

/// The exact critically damped step that SmoothDamp approximates, on `count` floats in place (three
/// for a vec3). Mirrored input gives mirrored output, and how time is cut into steps does not matter.
///
/// `targets` is where the targets are at the end of the step. With `target_velocities`, which may be
/// null, a value trails a steadily moving target by its speed times `smooth_time` at any frame rate.
/// The arrays must not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_critical_damp(
    values: *mut f32,
    targets: *const f32,
    velocities: *mut f32,
    target_velocities: *const f32,
    count: u32,
    smooth_time: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_critical_damp", || {
        let spring = Spring::critical(smooth_time)?;
        // SAFETY: the header's rule for pointers.
        unsafe {
            step_spring(
                spring,
                [values, velocities],
                [targets, target_velocities],
                count as usize,
                delta_time,
            )
        }
    })
}

/// `oxt_critical_damp` for any spring: one that would swing `frequency` times a second if undamped.
/// Below a `damping_ratio` of 1 it overshoots, and at 0 never stops; above 1 it creeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_spring(
    values: *mut f32,
    targets: *const f32,
    velocities: *mut f32,
    target_velocities: *const f32,
    count: u32,
    frequency: f32,
    damping_ratio: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_spring", || {
        let spring = Spring::new(frequency, damping_ratio)?;
        // SAFETY: the header's rule for pointers.
        unsafe {
            step_spring(
                spring,
                [values, velocities],
                [targets, target_velocities],
                count as usize,
                delta_time,
            )
        }
    })
}

unsafe fn step_rotation(
    spring: Spring,
    rotation: *mut f32,
    target: *const f32,
    angular_velocity: *mut f32,
    delta_time: f32,
) -> Result<()> {
    // SAFETY: the caller vouches for four, four and three floats.
    unsafe {
        let target = read("target", target.cast())?;
        update("rotation", rotation.cast(), |rotation| {
            update("angular_velocity", angular_velocity.cast(), |velocity| {
                spring.step_rotation(rotation, target, velocity, delta_time)
            })
        })
    }
}

/// `oxt_critical_damp` for a quaternion (x, y, z, w), which turns by the shorter way.
/// `angular_velocity` is three floats: a world axis scaled by radians per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_critical_damp_rotation(
    rotation: *mut f32,
    target: *const f32,
    angular_velocity: *mut f32,
    smooth_time: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_critical_damp_rotation", || {
        // SAFETY: the header's rule for pointers.
        unsafe {
            step_rotation(Spring::critical(smooth_time)?, rotation, target, angular_velocity, delta_time)
        }
    })
}

/// `oxt_critical_damp_rotation` for any spring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_spring_rotation(
    rotation: *mut f32,
    target: *const f32,
    angular_velocity: *mut f32,
    frequency: f32,
    damping_ratio: f32,
    delta_time: f32,
) -> OxtStatus {
    export("oxt_spring_rotation", || {
        // SAFETY: the header's rule for pointers.
        unsafe {
            step_rotation(
                Spring::new(frequency, damping_ratio)?,
                rotation,
                target,
                angular_velocity,
                delta_time,
            )
        }
    })
}
