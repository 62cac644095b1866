//! Ends that move, retargeting, and followers of moving targets.

use std::ptr::null;

use oxitween::{At, Command, Ease, ErrorKind, Event, Flag, Follow, LoopType, Punch, Quaternion, Spring};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::stage::*;
use crate::support::*;

#[test]
fn a_tween_lands_on_a_moving_end_exactly_and_on_time() {
    on_every_backend(|engine| {
        let (coin, mut player) = (cell([0.3_f32, 7.7]), [5.1, 0.0]);
        let flight = engine.tween(player, 1.0).ease(Ease::InSine).bind(&coin).spawn().unwrap();
        for frame in 0..8 {
            assert!(engine.is_alive(flight) && coin.get() != player, "frame {frame}");
            player = [player[0] + 0.37, player[1] - 0.011];
            engine.move_end(flight, player).unwrap();
            engine.advance(0.125);
        }
        assert_eq!((coin.get(), engine.is_alive(flight)), (player, false));
    });
}

#[test]
fn a_bound_end_is_met_where_the_same_update_has_moved_it() {
    for backend in backends() {
        let (engine, mut places) = (new_engine(backend), [0.0_f32; 3]);
        let [player, coin, nested_coin] = [0, 1, 2].map(|index| unsafe { places.as_mut_ptr().add(index) });
        let to = |pointer: *mut f32, end, duration| {
            create(
                engine,
                &OxtTweenDesc {
                    pointer: pointer.cast(),
                    ease: OXT_EASE_LINEAR,
                    ..float_desc(engine, end, duration)
                },
            )
        };
        to(player, 80.0, 8.0);
        let (flight, nested, sequence) =
            (to(coin, 0.0, 4.0), to(nested_coin, 0.0, 4.0), create(engine, &desc(engine, OXT_KIND_SEQUENCE)));
        ok(oxt_sequence_append(engine, sequence, nested));
        [flight, nested]
            .iter()
            .for_each(|&tween| ok(unsafe { oxt_tween_bind_end(engine, tween, player.cast()) }));
        for expected in [0.0, 5.0, 15.0, 40.0, 40.0] {
            update(engine, 1.0);
            assert_eq!(unsafe { [*coin, *nested_coin] }, [expected; 2]);
        }
        assert_eq!(unsafe { oxt_tween_bind_end(engine, flight, null()) }, OXT_ERROR_NO_TWEEN);
        ok(oxt_engine_destroy(engine));
    }
}

const SMOOTH_EASES: [Ease; 6] =
    [Ease::Linear, Ease::OutQuad, Ease::InCubic, Ease::InOutSine, Ease::OutBack, Ease::InOutQuad];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn retargeting_breaks_neither_value_nor_velocity_and_arrives_on_time(
        ease in select(&SMOOTH_EASES),
        first_end in uniform3(-10.0..10.0_f32),
        turns in vec((uniform3(-10.0..10.0_f32), 1..12_usize, prop::option::of(32..64_usize)), 1..3),
    ) {
        const TICK: f32 = 1.0 / 16.0;
        const INSTANT: f32 = TICK / 64.0;
        on_every_backend(|engine| {
            let (target, mut ticks_left, mut last_end) = (cell([0.0; 3]), 64, first_end);
            let tween = engine.tween(first_end, 64.0 * TICK).ease(ease).bind(&target).spawn().unwrap();
            let velocity = || {
                let before = target.get();
                engine.advance(INSTANT);
                [0, 1, 2].map(|axis| (target.get()[axis] - before[axis]) / INSTANT)
            };
            for &(end, ticks, new_ticks) in &turns {
                engine.advance(ticks as f32 * TICK - INSTANT);
                let (before, value) = (velocity(), target.get());
                engine.retarget(tween, end, new_ticks.map(|ticks| ticks as f32 * TICK)).unwrap();
                assert_eq!(target.get(), value);
                assert_near(velocity(), before, 0.15);
                engine.advance(TICK - INSTANT);
                (ticks_left, last_end) = (new_ticks.unwrap_or(ticks_left - ticks) - 1, end);
            }
            engine.frames(ticks_left - 1, TICK);
            assert!(engine.is_alive(tween));
            engine.advance(TICK);
            assert_eq!((target.get(), engine.is_alive(tween)), (last_end, false));
        });
    }
}

fn about(axis: glam::Vec3, radians: f32) -> Quaternion {
    Quaternion(glam::Quat::from_axis_angle(axis, radians).to_array())
}

#[test]
fn a_retargeted_rotation_keeps_turning_as_it_was() {
    on_every_backend(|engine| {
        let rotation = cell(about(glam::Vec3::X, 0.0));
        let tween =
            engine.tween(about(glam::Vec3::X, 2.0), 2.0).ease(Ease::Linear).bind(&rotation).spawn().unwrap();
        engine.advance(1.0);
        engine.retarget(tween, about(glam::Vec3::Y, 1.5), None).unwrap();
        engine.advance(1.0 / 256.0);
        assert_near(rotation.get().0, about(glam::Vec3::X, 1.0 + 1.0 / 256.0).0, 1e-4);
        engine.advance(1.0);
        assert_eq!(rotation.get(), about(glam::Vec3::Y, 1.5));
    });
}

#[test]
fn a_retargeted_tween_loops_and_plays_back_along_its_new_line() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let tween = linear(engine, 4.0, 4.0)
            .loops(2, LoopType::Restart)
            .flag(Flag::AutoKill, false)
            .bind(&x)
            .spawn()
            .unwrap();
        engine.frames(2, 1.0);
        engine.retarget(tween, 8.0_f32, None).unwrap();
        assert_eq!(engine.film(6, 1.0, || x.get())[1..], [8.0, 2.0, 4.0, 6.0, 8.0]);
        engine.command(tween, Command::PlayBackwards).unwrap();
        assert_eq!(engine.film(8, 1.0, || x.get())[5..], [2.0, 0.25 + 1.0, 0.0]);
    });
}

#[test]
fn a_completed_tween_sets_out_again_from_where_it_is() {
    on_every_backend(|engine| {
        let tween = linear(engine, 4.0, 1.0).flag(Flag::AutoKill, false).spawn().unwrap();
        let log = events(engine, tween, &[Event::Complete]);
        engine.advance(1.0);
        engine.retarget(tween, 0.0_f32, Some(2.0)).unwrap();
        assert_eq!((engine.film(2, 1.0, || engine.float(tween)), log.take().len()), (vec![2.0, 0.0], 2));
    });
}

#[test]
fn what_has_no_end_or_no_time_of_its_own_is_refused() {
    let engine = oxitween::Engine::new();
    let (punch, child) = (
        engine.punch(1.0_f32, 1.0, Punch::new()).spawn().unwrap(),
        linear(&engine, 1.0, 1.0).spawn().unwrap(),
    );
    engine.add_child(engine.sequence().spawn().unwrap(), At::End, child).unwrap();
    let results = [
        engine.move_end(punch, 2.0_f32),
        engine.retarget(child, 2.0_f32, Some(1.0)),
        engine.retarget(child, f32::NAN, None),
        engine.retarget(child, 2.0_f32, Some(0.0)),
    ];
    let expected = [
        ErrorKind::Unsupported,
        ErrorKind::InSequence,
        ErrorKind::InvalidArgument,
        ErrorKind::InvalidArgument,
    ];
    assert_eq!(results.map(|result| result.unwrap_err().kind()), expected);
    assert_eq!(engine.ends(child), Ok((0.0_f32, 1.0)));
}

#[test]
fn a_follower_that_knows_its_targets_velocity_catches_up() {
    on_every_backend(|engine| {
        let follow = Follow::new(Spring::critical(0.2).unwrap());
        let [tracking, trailing] = [(); 2].map(|()| engine.follow(0.0_f32, follow).spawn().unwrap());
        let turning = engine.follow_rotation(about(glam::Vec3::Y, 0.0), follow).spawn().unwrap();
        let mut time = 0.0;
        for frame in 0..100 {
            let step = [0.01, 0.04][frame % 2];
            time += step;
            engine.track(tracking, 3.0 * time, 3.0_f32).unwrap();
            engine.set_follower_target(trailing, 3.0 * time).unwrap();
            engine.track(turning, about(glam::Vec3::Y, time), [0.0_f32, 1.0, 0.0]).unwrap();
            engine.advance(step);
        }
        assert_near(
            [engine.float(tracking), engine.follower_velocity(tracking).unwrap()],
            [3.0 * time, 3.0],
            1e-3,
        );
        assert!(3.0 * time - engine.float(trailing) > 0.5);
        assert_near(engine.value::<Quaternion>(turning).unwrap().0, about(glam::Vec3::Y, time).0, 1e-4);

        engine.set_follower_target(tracking, 9.0_f32).unwrap();
        engine.frames(4, 1.0);
        assert!(engine.state(tracking).unwrap().complete && engine.float(tracking) == 9.0);
    });
}

#[test]
fn a_rotation_follower_agrees_with_the_spring_step_and_keeps_its_velocity() {
    on_every_backend(|engine| {
        let (spring, target) = (Spring::new(1.0, 0.5).unwrap(), about(glam::Vec3::X, 2.0));
        let follower = engine.follow_rotation(target, Follow::new(spring)).spawn().unwrap();
        let (mut rotation, mut velocity) = ([0.0, 0.0, 0.0, 1.0], [0.0; 3]);
        for _ in 0..5 {
            engine.advance(0.05);
            spring.step_rotation(&mut rotation, target.0, &mut velocity, 0.05).unwrap();
            assert_near(engine.value::<Quaternion>(follower).unwrap().0, rotation, 1e-5);
        }
        engine.set_follower_target(follower, about(glam::Vec3::Z, -2.5)).unwrap();
        assert_near(engine.follower_velocity(follower).unwrap(), velocity, 1e-4);
        engine.frames(9, 1.0);
        assert_eq!(engine.value(follower), Ok(about(glam::Vec3::Z, -2.5)));
    });
}

#[test]
fn a_teleported_follower_is_there_at_once() {
    on_every_backend(|engine| {
        let x = cell(0.0_f32);
        let follower =
            engine.follow(10.0, Follow::new(Spring::critical(1.0).unwrap())).bind(&x).spawn().unwrap();
        engine.frames(3, 0.1);
        let velocity: f32 = engine.follower_velocity(follower).unwrap();
        engine.teleport(follower, -50.0_f32, true).unwrap();
        assert_eq!((x.get(), engine.follower_velocity(follower)), (-50.0, Ok(velocity)));
        engine.teleport(follower, 10.0_f32, false).unwrap();
        engine.advance(0.1);
        assert!(x.get() == 10.0 && engine.state(follower).unwrap().complete);
    });
}
