//! Quaternions, punches, shakes, jumps, chains, circles and additive tweens.

use glam::Quat;
use oxitween::{Circle, Ease, Engine, Flag, Jump, LoopType, Punch, Quaternion, Rewind, RotateMode, Shake};

use crate::stage::*;

const HOME: [f32; 3] = [3.0, -20.0, 0.7];

fn about_y(degrees: f32) -> Quaternion {
    Quaternion(Quat::from_rotation_y(degrees.to_radians()).to_array())
}

#[test]
fn a_quaternion_turns_evenly_by_the_shorter_arc() {
    for (end, turn) in [(130.0, 120.0), (250.0, -120.0)] {
        on_every_backend(|engine| {
            let rotation = cell(about_y(10.0));
            engine.tween(about_y(end), 1.0).ease(Ease::Linear).bind(&rotation).spawn().unwrap();
            for share in [0.25, 0.5, 0.75, 1.0] {
                engine.advance(0.25);
                let (actual, expected) = (Quat::from_array(rotation.get().0), about_y(10.0 + turn * share).0);
                // A quaternion and its negative are one rotation.
                assert_near((actual * actual.w.signum()).to_array(), expected, 1e-5);
            }
        });
    }
}

fn shaken(shake: Shake, strength: [f32; 3]) -> Vec<[f32; 3]> {
    let (engine, value) = (Engine::new(), cell(HOME));
    engine.shake(strength, 2.0, shake).bind(&value).spawn().unwrap();
    engine.film(128, 1.0 / 64.0, || value.get())
}

#[test]
fn a_shake_stays_within_its_strength_and_ends_where_it_began() {
    for seed in 0..16 {
        let shake =
            Shake::new(seed).fade_out(seed & 1 == 0).harmonic(seed & 2 == 0).vibrato(8.0).randomness(45.0);
        for strength in [[2.0, 0.5, 1.0], [0.0, 3.0, 0.0], [1.0, 1.0, 0.0]] {
            let film = shaken(shake, strength);
            let reach =
                [0, 1, 2].map(|axis| film.iter().map(|at| (at[axis] - HOME[axis]).abs()).fold(0.0, f32::max));
            assert!((0..3).all(|axis| reach[axis] <= strength[axis] * 1.0001), "{reach:?} from seed {seed}");
            assert!((0..3).any(|axis| reach[axis] > strength[axis] / 2.0), "{reach:?} from seed {seed}");
            assert_eq!(film[127], HOME);
        }
    }
}

#[test]
fn one_seed_gives_one_shake() {
    let film = |seed| shaken(Shake::new(seed), [1.0; 3]);
    assert_eq!(film(5), film(5));
    assert_ne!(film(5), film(6));
}

#[test]
fn a_chain_eases_each_leg_in_its_own_time() {
    on_every_backend(|engine| {
        let value = cell(2.0_f32);
        engine
            .chain(&[6.0, 20.0, 4.0], &[1.0, 0.0, 2.0])
            .ease(Ease::InQuad)
            .loops(2, LoopType::Yoyo)
            .bind(&value)
            .spawn()
            .unwrap();
        let expected = [3.0, 20.0, 19.0, 16.0, 11.0, 4.0, 11.0, 16.0, 19.0, 20.0, 3.0, 2.0];
        assert_near(engine.film(12, 0.5, || value.get()).try_into().unwrap(), expected, 1e-4);
    });
}

#[test]
fn a_circle_keeps_its_radius_and_turns_clockwise() {
    for (center, relative_center) in [([1.0, 1.0], false), ([0.0, -2.0], true)] {
        let (engine, value) = (Engine::new(), cell([1.0, 3.0, 5.0]));
        let circle = Circle::new(center).relative_center(relative_center);
        engine.circle(360.0, 1.0, circle).ease(Ease::Linear).bind(&value).spawn().unwrap();
        for expected in [[3.0, 1.0, 5.0], [1.0, -1.0, 5.0], [-1.0, 1.0, 5.0], [1.0, 3.0, 5.0]] {
            engine.advance(0.25);
            assert_near(value.get(), expected, 1e-5);
        }
    }
}

#[test]
fn a_circle_starts_at_a_point_and_then_has_angles_for_ends() {
    let engine = Engine::new();
    let tween = engine.circle(180.0, 1.0, Circle::new([0.0; 2])).start([2.0, 0.0]).spawn().unwrap();
    engine.goto(tween, 1.0);
    assert_eq!(engine.ends(tween), Ok((90.0_f32, 180.0)));
    assert_near(engine.value(tween).unwrap(), [0.0, -2.0], 1e-5);
}

#[test]
fn jumps_and_punches_take_their_settings() {
    let engine = Engine::new();
    let jump =
        engine.jump([4.0, 0.0], 1.0, Jump::new().power(3.0).jumps(2)).ease(Ease::Linear).spawn().unwrap();
    let punch = engine.punch(6.0, 6.0, Punch::new().vibrato(0.5).elasticity(0.5)).spawn().unwrap();
    engine.goto(jump, 0.25);
    engine.goto(punch, 3.0);
    assert_near(engine.value(jump).unwrap(), [1.0, 3.0], 1e-4);
    assert_near([engine.float(punch)], [-2.0], 1e-4);
}

#[test]
fn additive_tweens_sum_with_each_other_and_with_the_host() {
    on_every_backend(|engine| {
        let value = cell(100.0);
        let (getter, setter) = (value.clone(), value.clone());
        let first = linear(engine, 8.0, 2.0).additive().bind(&value).spawn().unwrap();
        let second = linear(engine, -2.0, 0.5).delay(0.25).additive();
        second.bind_with(move || getter.get(), move |new| setter.set(new)).spawn().unwrap();
        assert_eq!(engine.film(2, 0.5, || value.get()), [101.0, 102.0]);
        value.set(value.get() + 1000.0);
        assert_eq!(engine.film(1, 0.5, || value.get()), [1104.0]);
        engine.command(first, Rewind::new()).unwrap();
        assert_eq!(value.get(), 1098.0);
    });
}

#[test]
fn additive_rotations_compose() {
    on_every_backend(|engine| {
        let rotation = cell(about_y(10.0));
        engine
            .rotation([0.0, 30.0, 0.0], RotateMode::WorldAxisAdd, 1.0)
            .additive()
            .bind(&rotation)
            .spawn()
            .unwrap();
        engine.tween(about_y(45.0), 0.7).additive().bind(&rotation).spawn().unwrap();
        engine.frames(70, 1.0 / 60.0);
        assert_near(rotation.get().0, about_y(85.0).0, 1e-5);
    });
}

#[test]
fn overlapping_shakes_leave_no_offset() {
    on_every_backend(|engine| {
        let (value, mut furthest) = (cell(HOME), 0.0_f32);
        for seed in 0..20 {
            engine.shake([1.0; 3], 1.0, Shake::new(seed)).additive().bind(&value).spawn().unwrap();
            furthest = engine
                .film(7, 1.0 / 60.0, || distance(value.get(), HOME))
                .into_iter()
                .fold(furthest, f32::max);
        }
        engine.frames(60, 1.0 / 60.0);
        assert!(furthest > 1.0 && engine.tween_count() == Ok(0));
        assert_near(value.get(), HOME, 1e-4);
    });
}

#[test]
fn a_relative_incremental_quaternion_keeps_turning() {
    on_every_backend(|engine| {
        let rotation = cell(about_y(10.0));
        let tween = engine.tween(about_y(40.0), 1.0).ease(Ease::Linear).bind(&rotation);
        tween.flag(Flag::Relative, true).loops(3, LoopType::Incremental).spawn().unwrap();
        for degrees in [40.0, 70.0, 100.0, 130.0] {
            engine.advance(0.75);
            assert_near(rotation.get().0, about_y(degrees).0, 1e-5);
        }
    });
}
