//! The scene's engine-free damping: each function chases targets that keep jumping.

use std::array;

use super::cast::random_value;
use super::digest::Digest;
use crate::support::*;

/// Whole vec2s and vec3s, and a part-filled last block at every vector width.
const FLOATS: usize = 6 * 37;
const SMOOTH_TIME: f32 = 0.23;

struct Step {
    values: *mut f32,
    targets: *const f32,
    velocities: *mut f32,
    max_speed: f32,
    delta_time: f32,
}

pub fn play(backend: OxtBackend, digest: &Digest) {
    let random = &mut Random::new(3);
    let mut numbers = |damp: &dyn Fn(Step) -> OxtStatus| chase(random, digest, OXT_VALUE_VEC4, damp);

    for single in [oxt_smooth_damp, oxt_smooth_damp_angle] {
        numbers(&|Step { values, targets, velocities, max_speed, delta_time }| unsafe {
            oxt_clear_last_error();
            *values = single(*values, *targets, velocities, SMOOTH_TIME, max_speed, delta_time);
            oxt_last_status()
        });
    }
    for vector in [oxt_smooth_damp_vec2, oxt_smooth_damp_vec3] {
        numbers(&|Step { values, targets, velocities, max_speed, delta_time }| unsafe {
            vector(values, targets, velocities, SMOOTH_TIME, max_speed, delta_time)
        });
    }
    for (kind, width) in [(OXT_DAMP_FLOAT, 1), (OXT_DAMP_ANGLE, 1), (OXT_DAMP_VEC2, 2), (OXT_DAMP_VEC3, 3)] {
        let count = FLOATS as u32 / width;
        numbers(&|Step { values, targets, velocities, max_speed: speed, delta_time: time }| unsafe {
            smooth_damp_batch_on(
                backend,
                kind,
                values,
                targets,
                velocities,
                count,
                [SMOOTH_TIME, speed, time],
            )
        });
    }
    let (count, drifts) = (FLOATS as u32, [7.5; FLOATS]);
    for drifts in [std::ptr::null(), drifts.as_ptr()] {
        numbers(&|Step { values, targets, velocities, delta_time, .. }| unsafe {
            oxt_critical_damp(values, targets, velocities, drifts, count, SMOOTH_TIME, delta_time)
        });
        for ratio in [0.0, 0.3, 1.0, 2.5] {
            numbers(&|Step { values, targets, velocities, delta_time, .. }| unsafe {
                oxt_spring(values, targets, velocities, drifts, count, 1.9, ratio, delta_time)
            });
        }
    }

    chase(random, digest, OXT_VALUE_QUAT, &|Step { values, targets, velocities, delta_time, .. }| unsafe {
        oxt_critical_damp_rotation(values, targets, velocities, SMOOTH_TIME, delta_time)
    });
    chase(random, digest, OXT_VALUE_QUAT, &|Step { values, targets, velocities, delta_time, .. }| unsafe {
        oxt_spring_rotation(values, targets, velocities, 1.9, 0.4, delta_time)
    });
}

fn chase(random: &mut Random, digest: &Digest, value_type: OxtValueType, damp: &dyn Fn(Step) -> OxtStatus) {
    let scatter = |random: &mut Random| -> [[f32; 4]; FLOATS.div_ceil(4)] {
        array::from_fn(|_| unsafe { random_value(random, value_type).as_floats })
    };
    let (mut values, mut velocities) = (scatter(random), scatter(random));
    for max_speed in [f32::INFINITY, 90.0] {
        let targets = scatter(random);
        for _ in 0..40 {
            ok(damp(Step {
                values: values.as_mut_ptr().cast(),
                targets: targets.as_ptr().cast(),
                velocities: velocities.as_mut_ptr().cast(),
                max_speed,
                delta_time: random.between(0.0, 0.08),
            }));
            digest.floats(values.as_flattened());
            digest.floats(velocities.as_flattened());
        }
    }
}
