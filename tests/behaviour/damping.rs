//! Exact springs, against a numerical integration.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3, Quat};
use oxitween::{SmoothDamp, Spring};
use proptest::array::uniform3;
use proptest::prelude::*;

use crate::stage::*;

/// A spring, and the coefficients of its differential equation.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub spring: Spring,
    rate: f64,
    damping_ratio: f64,
}

impl Model {
    /// The value and velocity after `time`, by Runge-Kutta, with the target moving from `target` at `drift`.
    pub fn integrate(self, (value, velocity): (f64, f64), target: f64, drift: f64, time: f32) -> (f64, f64) {
        const STEPS: u32 = 1000;
        let step = f64::from(time) / f64::from(STEPS);
        // The clock is the third component.
        let slope = |at: DVec3| {
            let pull = self.rate * self.rate * (target + drift * at.z - at.x);
            DVec3::new(at.y, pull - 2.0 * self.damping_ratio * self.rate * at.y, 1.0)
        };
        let end = (0..STEPS).fold(DVec3::new(value, velocity, 0.0), |at, _| {
            let first = slope(at);
            let second = slope(at + first * step / 2.0);
            let third = slope(at + second * step / 2.0);
            at + (first + 2.0 * (second + third) + slope(at + third * step)) * step / 6.0
        });
        (end.x, end.y)
    }
}

pub fn models() -> impl Strategy<Value = Model> {
    let critical = (0.05..1.0_f32).prop_map(|smooth_time| Model {
        spring: Spring::critical(smooth_time).unwrap(),
        rate: 2.0 / f64::from(smooth_time),
        damping_ratio: 1.0,
    });
    let ratios = prop_oneof![0.05..1.0_f32, Just(1.0), 0.999..1.001_f32, 1.0..5.0_f32];
    let any = (0.2..5.0_f32, ratios).prop_map(|(frequency, ratio)| Model {
        spring: Spring::new(frequency, ratio).unwrap(),
        rate: TAU * f64::from(frequency),
        damping_ratio: ratio.into(),
    });
    prop_oneof![1 => critical, 4 => any]
}

fn step(spring: Spring, [value, velocity]: [f32; 2], target: f32, drift: f32, time: f32) -> [f32; 2] {
    let (mut values, mut velocities) = ([value], [velocity]);
    spring.step(&mut values, &[target], &mut velocities, Some(&[drift]), time).unwrap();
    [values[0], velocities[0]]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_spring_step_agrees_with_integration(
        model in models(),
        [value, velocity, target] in uniform3(-10.0..10.0_f32),
        drift in prop_oneof![Just(0.0), -10.0..10.0_f32],
        time in 0.0..1.0_f32,
    ) {
        let began_at = f64::from(target) - f64::from(drift) * f64::from(time);
        let expected = model.integrate((value.into(), velocity.into()), began_at, drift.into(), time);
        let actual = step(model.spring, [value, velocity], target, drift, time);
        assert_near([actual[0]], [expected.0 as f32], 1e-5);
        assert_near([actual[1]], [expected.1 as f32], 1e-4);
    }

    #[test]
    fn mirrored_input_gives_mirrored_output(
        model in models(),
        [value, velocity, drift] in uniform3(-10.0..10.0_f32),
        gap in prop_oneof![Just(0.0), -10.0..10.0_f32],
        time in 0.0..1.0_f32,
    ) {
        let mirrored = step(model.spring, [-value, -velocity], -(value + gap), -drift, time);
        prop_assert_eq!(mirrored.map(|x| -x), step(model.spring, [value, velocity], value + gap, drift, time));
    }

    /// The spring acts on the rotation vector from the target to the value.
    #[test]
    fn a_rotation_agrees_with_integration(
        model in models(),
        (target, gap, velocity) in (uniform3(-2.0..2.0_f64), uniform3(-1.0..1.0_f64), uniform3(-0.5..0.5_f32)),
        sign in prop::sample::select(&[1.0, -1.0]),
        time in 0.0..0.5_f32,
    ) {
        let target = DQuat::from_scaled_axis(target.into());
        let turned = |gap: [f64; 3]| (DQuat::from_scaled_axis(gap.into()) * target).as_quat();
        let expected = [0, 1, 2].map(|axis| model.integrate((gap[axis], velocity[axis].into()), 0.0, 0.0, time));

        let (mut rotation, mut velocity, target) = (turned(gap).to_array(), velocity, (target * sign).as_quat());
        for _ in 0..4 {
            model.spring.step_rotation(&mut rotation, target.to_array(), &mut velocity, time / 4.0).unwrap();
        }
        assert_near(rotation, turned(expected.map(|axis| axis.0)).to_array(), 1e-5);
        assert_near(velocity, expected.map(|axis| axis.1 as f32), 1e-4);
    }
}

#[test]
fn a_rotation_takes_the_shorter_way() {
    let (mut rotation, mut velocity) = (Quat::IDENTITY.to_array(), [0.0; 3]);
    let target = Quat::from_rotation_y(350_f32.to_radians()).to_array();
    Spring::critical(0.2).unwrap().step_rotation(&mut rotation, target, &mut velocity, 0.1).unwrap();
    assert!(velocity[1] < 0.0 && (-0.1..0.0).contains(&rotation[1]));
}

#[test]
fn the_lag_behind_a_moving_target_is_the_same_at_any_frame_rate() {
    const SPEED: f32 = 200.0;
    let lags = |rate: u16| {
        let frame = 1.0 / f32::from(rate);
        let (spring, unity) =
            (Spring::critical(0.05).unwrap(), SmoothDamp::new(0.05, f32::INFINITY, frame).unwrap());
        let (mut exact, mut value, mut velocity) = ([0.0; 2], 0.0, 0.0);
        for target in (1..=rate).map(|count| SPEED * f32::from(count) / f32::from(rate)) {
            exact = step(spring, exact, target, SPEED, frame);
            value = unity.float(value, target, &mut velocity).unwrap();
        }
        [SPEED - exact[0], SPEED - value]
    };
    let ([exact_slow, unity_slow], [exact_fast, unity_fast]) = (lags(30), lags(144));
    assert_near([exact_slow, exact_fast], [SPEED * 0.05; 2], 1e-3);
    assert_near([unity_slow, unity_fast], [6.9, 9.3], 0.1);
}
