//! Sprung values that the engine updates.

use oxitween::{Command, Engine, Event, Flag, Follow, Setting, Spring, Tween, Vector};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::damping::models;
use crate::stage::*;

const FRAME: f32 = 1.0 / 64.0;

fn follower<T: Vector>(engine: &Engine, spring: Spring, target: T, tolerance: f32) -> Tween {
    engine.follow(target, Follow::new(spring).tolerance(tolerance)).spawn().unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_retargeted_follower_agrees_with_integration(
        model in models(),
        launch in uniform3(-10.0..10.0_f32),
        legs in vec((uniform3(-10.0..10.0_f32), 1..30_usize), 1..4),
    ) {
        let mut exact = launch.map(|velocity| (0.0, f64::from(velocity)));
        let expected: Vec<_> = legs.iter().map(|&(target, frames)| {
            exact = [0, 1, 2].map(|axis| model.integrate(exact[axis], target[axis].into(), 0.0, frames as f32 * FRAME));
            exact
        }).collect();
        on_every_backend(|engine| {
            let tween = follower(engine, model.spring, [0.0; 3], 1e-6);
            engine.set_follower_velocity(tween, launch).unwrap();
            for (&(target, frames), exact) in legs.iter().zip(&expected) {
                engine.set_follower_target(tween, target).unwrap();
                engine.frames(frames, FRAME);
                assert_near(engine.value(tween).unwrap(), exact.map(|axis| axis.0 as f32), 1e-4);
                assert_near(engine.follower_velocity(tween).unwrap(), exact.map(|axis| axis.1 as f32), 1e-3);
            }
        });
    }

    #[test]
    fn a_settled_follower_would_have_stayed_within_its_tolerance(
        model in models(),
        [target, launch, _] in uniform3(-10.0..10.0_f32),
        tolerance in 0.001..0.5_f32,
    ) {
        let engine = Engine::new();
        let tween = follower(&engine, model.spring, target, tolerance);
        engine.set_follower_velocity(tween, launch).unwrap();
        engine.command(tween, Command::Prepare).unwrap();
        let settles_at = engine.state(tween).unwrap().duration;
        for later in 0..100 {
            let (mut value, time) = ([0.0], settles_at + later as f32 * FRAME);
            model.spring.step(&mut value, &[target], &mut [launch], None, time).unwrap();
            assert_near(value, [target], tolerance * 1.001);
        }
    }
}

#[test]
fn a_new_target_keeps_the_value_and_the_velocity() {
    on_every_backend(|engine| {
        let tween = follower(engine, Spring::new(1.0, 0.4).unwrap(), 10.0_f32, 0.01);
        engine.frames(10, FRAME);
        let motion = || [engine.float(tween), engine.follower_velocity(tween).unwrap()];
        let before = motion();
        engine.set_follower_target(tween, -10.0_f32).unwrap();
        assert_near(motion(), before, 1e-5);
        engine.advance(1e-4);
        assert!(before[1] > 10.0);
        assert_near([(engine.float(tween) - before[0]) / 1e-4], [before[1]], 0.2);
    });
}

#[test]
fn a_follower_calls_back_once_when_settled_and_wakes_for_a_new_target() {
    on_every_backend(|engine| {
        let tween = follower(engine, Spring::new(2.0, 0.5).unwrap(), 10.0_f32, 0.01);
        let log = events(engine, tween, &[Event::Complete, Event::Kill]);
        for target in [10.0, -3.0, -3.001] {
            engine.set_follower_target(tween, target).unwrap();
            let film = engine.film(200, FRAME, || {
                engine.set_follower_target(tween, target).unwrap();
                (log.take(), engine.float(tween))
            });
            let settled = film.iter().position(|frame| frame.0 == [Event::Complete]).unwrap();
            assert_eq!(film.iter().flat_map(|frame| &frame.0).count(), 1);
            assert!(film[settled..].iter().all(|frame| frame.1 == target));
        }
    });
}

#[test]
fn a_follower_can_be_sent_on_from_its_own_callbacks() {
    for event in [Event::Start, Event::Update, Event::Step, Event::Complete] {
        on_every_backend(|engine| {
            let tween = follower(engine, Spring::critical(0.1).unwrap(), 1.0_f32, 0.01);
            engine
                .on(tween, event, move |engine, _| engine.set_follower_target(tween, 50.0_f32).unwrap())
                .unwrap();
            let film = engine.film(200, FRAME, || engine.float(tween));
            assert!(
                film.windows(2).all(|pair| (0.0..7.0).contains(&(pair[1] - pair[0]))),
                "{event:?}: {film:?}"
            );
            assert_eq!(film[199], 50.0);
        });
    }
}

#[test]
fn auto_kill_is_turned_on_after_a_follower_is_created() {
    let (engine, follow) = (Engine::new(), Follow::new(Spring::critical(0.1).unwrap()));
    let [kept, killed] =
        [(); 2].map(|()| engine.follow(1.0, follow).flag(Flag::AutoKill, true).spawn().unwrap());
    engine.set(killed, Setting::Flag(Flag::AutoKill, true)).unwrap();
    engine.advance(5.0);
    assert!(engine.is_alive(kept) && !engine.is_alive(killed));
}
