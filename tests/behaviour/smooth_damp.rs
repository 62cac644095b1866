//! Unity's SmoothDamp, singly and in batches.

use oxitween::SmoothDamp;

use crate::support::*;

const KINDS: [(&str, OxtDampKind, usize); 4] = [
    ("float", OXT_DAMP_FLOAT, 1),
    ("angle", OXT_DAMP_ANGLE, 1),
    ("vec2", OXT_DAMP_VEC2, 2),
    ("vec3", OXT_DAMP_VEC3, 3),
];

fn damp(
    kind: OxtDampKind,
    value: &mut [f32],
    target: &[f32],
    velocity: &mut [f32],
    [smooth, max, step]: [f32; 3],
) {
    let velocity = velocity.as_mut_ptr();
    unsafe {
        match kind {
            OXT_DAMP_FLOAT => value[0] = oxt_smooth_damp(value[0], target[0], velocity, smooth, max, step),
            OXT_DAMP_ANGLE => {
                value[0] = oxt_smooth_damp_angle(value[0], target[0], velocity, smooth, max, step)
            }
            OXT_DAMP_VEC2 => {
                ok(oxt_smooth_damp_vec2(value.as_mut_ptr(), target.as_ptr(), velocity, smooth, max, step))
            }
            _ => ok(oxt_smooth_damp_vec3(value.as_mut_ptr(), target.as_ptr(), velocity, smooth, max, step)),
        }
    }
}

fn bits(values: &[f32]) -> Vec<u32> {
    values.iter().map(|value| value.to_bits()).collect()
}

#[test]
fn every_recorded_row_agrees_exactly() {
    let mut rows_of_kind = [0; 4];
    for row in include_str!("../conformance/cases/smooth_damp.tsv").lines().skip(1) {
        let (name, numbers) = row.split_once('\t').unwrap();
        let index = KINDS.iter().position(|kind| kind.0 == name).unwrap();
        let parse = |field: &str| field.split([',', ' ']).map(|number| number.parse().unwrap()).collect();
        let fields: Vec<Vec<f32>> = numbers.split('\t').map(parse).collect();
        let [mut value, target, mut velocity, smooth, max, step, new_value, new_velocity] =
            fields.try_into().unwrap();
        assert_eq!([value.len(), target.len(), velocity.len()], [KINDS[index].2; 3]);
        damp(KINDS[index].1, &mut value, &target, &mut velocity, [smooth[0], max[0], step[0]]);
        assert_eq!((value, velocity), (new_value, new_velocity), "{row}");
        rows_of_kind[index] += 1;
    }
    assert!(rows_of_kind.iter().all(|&rows| rows > 100));
}

#[test]
fn batches_give_the_bits_of_single_calls() {
    let mut random = Random::new(1);
    for (name, kind, width) in KINDS {
        for count in (0..36).chain([63, 64, 65, 257]) {
            let settings @ [smooth, max, step] = [
                random.pick(&[0.0, 0.05, 0.7]),
                random.pick(&[0.0, 40.0, f32::INFINITY]),
                random.pick(&[0.0, 0.016, 0.5]),
            ];
            let mut number = || {
                if random.one_in(4) {
                    random.pick(&[0.0, -0.0, 180.0])
                } else {
                    random.between(-700.0, 700.0)
                }
            };
            let [values, targets, velocities]: [Vec<_>; 3] =
                std::array::from_fn(|_| (0..count * width).map(|_| number()).collect());

            let mut single = (values.clone(), velocities.clone());
            for at in (0..count).map(|index| index * width) {
                damp(kind, &mut single.0[at..], &targets[at..], &mut single.1[at..], settings);
            }
            for backend in [OXT_BACKEND_AUTO].into_iter().chain(backends()) {
                let mut batch = (values.clone(), velocities.clone());
                let (values, velocities, count) = (batch.0.as_mut_ptr(), batch.1.as_mut_ptr(), count as u32);
                let targets = targets.as_ptr();
                ok(unsafe {
                    if backend == OXT_BACKEND_AUTO {
                        oxt_smooth_damp_batch(kind, values, targets, velocities, count, smooth, max, step)
                    } else {
                        smooth_damp_batch_on(backend, kind, values, targets, velocities, count, settings)
                    }
                });
                let context = format!("{count} of {name} on {}", backend_name(backend));
                assert_eq!((bits(&batch.0), bits(&batch.1)), (bits(&single.0), bits(&single.1)), "{context}");
            }
        }
    }
}

#[test]
fn an_overshoot_in_no_time_keeps_the_velocity() {
    let step = SmoothDamp::new(0.3, f32::INFINITY, 0.0).unwrap();
    let (mut values, mut velocities) = ([2.0; 19], [5.0; 19]);
    assert_eq!(step.float(2.0, 2.0, &mut velocities[0]), Ok(2.0));
    assert_eq!(step.angle(2.0, 362.0, &mut velocities[1]), Ok(2.0));
    step.floats(&mut values, &[2.0; 19], &mut velocities).unwrap();
    assert_eq!((values, velocities), ([2.0; 19], [5.0; 19]));
}
