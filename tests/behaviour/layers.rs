//! Additive tweens that ride on top of the others of their value.

use oxitween::{At, Command, Ease, Filter, Flag, Follow, Kill, LoopType, Quaternion, Restart, Shake, Spring};

use crate::stage::*;
use crate::support::*;

#[test]
fn a_move_and_an_offset_sum_whichever_is_first_or_longer() {
    for (layer_is_first, layer_duration) in
        [(false, 4.0), (true, 4.0), (false, 2.0), (true, 2.0), (false, 8.0), (true, 8.0)]
    {
        on_every_backend(|engine| {
            let x = cell(0.0);
            let mut builders = [linear(engine, 10.0, 4.0), linear(engine, 5.0, layer_duration).additive()];
            builders.rotate_left(layer_is_first.into());
            for builder in builders {
                builder.bind(&x).spawn().unwrap();
            }
            let expected = (1..=9_u8).map(|time| {
                2.5 * f32::from(time).min(4.0) + 5.0 * (f32::from(time) / layer_duration).min(1.0)
            });
            assert_eq!(
                engine.film(9, 1.0, || x.get()),
                expected.collect::<Vec<_>>(),
                "{layer_is_first} {layer_duration}"
            );
        });
    }
}

#[test]
fn a_shake_rides_on_a_follower_and_leaves_nothing_behind() {
    on_every_backend(|engine| {
        let [shaken, alone] = [(); 2].map(|()| cell([0.0_f32; 2]));
        let follow = Follow::new(Spring::critical(0.4).unwrap());
        let followers =
            [&shaken, &alone].map(|target| engine.follow([5.0, 3.0], follow).bind(target).spawn().unwrap());
        let shake = engine.shake([1.0, 1.0], 9.0, Shake::new(4)).additive().bind(&shaken).spawn().unwrap();
        for frame in 0..20 {
            followers
                .iter()
                .for_each(|&follower| engine.set_follower_target(follower, [5.0, frame as f32]).unwrap());
            engine.advance(0.03);
            let offset: [f32; 2] = engine.value(shake).unwrap();
            assert!(offset != [0.0; 2]);
            assert_near(shaken.get(), [0, 1].map(|axis| alone.get()[axis] + offset[axis]), 1e-5);
        }
        engine.command(shake, Kill::new()).unwrap();
        assert_near(shaken.get(), alone.get(), 1e-5);
        engine.advance(0.03);
        assert_eq!(shaken.get(), alone.get());
    });
}

#[test]
fn every_way_of_killing_a_layer_takes_its_offset_back() {
    on_every_backend(|engine| {
        let x = cell(3.0);
        let layer = || linear(engine, 8.0, 4.0).additive().bind(&x).id(1).spawn().unwrap();
        let nested = || {
            let sequence = engine.sequence().id(1).spawn().unwrap();
            engine.add_child(sequence, At::End, layer()).unwrap();
            sequence
        };
        for make in [&layer as &dyn Fn() -> _, &nested] {
            for filter in [Filter::All, Filter::Id(1)] {
                make();
                assert_eq!(engine.film(2, 1.0, || x.get()), [5.0, 7.0]);
                engine.command_group(filter, Kill::new()).unwrap();
                assert_eq!(x.get(), 3.0);
            }
        }
        let completed = layer();
        engine.advance(1.0);
        engine.command(completed, Kill::new().complete(true)).unwrap();
        assert_eq!(x.get(), 11.0);
    });
}

#[test]
fn a_move_that_starts_under_a_layer_neither_jumps_nor_overwrites_it() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let bob = linear(engine, 2.0, 2.0).additive().loops(2, LoopType::Yoyo).bind(&x).spawn().unwrap();
        engine.advance(1.0);
        linear(engine, 40.0, 4.0).bind(&x).flag(Flag::Overwrite, true).spawn().unwrap();
        assert_eq!(engine.film(2, 1.0, || (x.get(), engine.is_alive(bob))), [(12.0, true), (21.0, true)]);
        assert_eq!(engine.film(2, 1.0, || x.get()), [30.0, 40.0]);
    });
}

#[test]
fn a_restarted_move_forgets_the_offset_that_a_finished_layer_left() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let walk = linear(engine, 4.0, 4.0).bind(&x).flag(Flag::AutoKill, false).spawn().unwrap();
        linear(engine, 10.0, 1.0).additive().bind(&x).spawn().unwrap();
        assert_eq!(engine.film(2, 1.0, || x.get()), [11.0, 12.0]);
        engine.command(walk, Restart::new()).unwrap();
        engine.command(walk, Command::Play).unwrap();
        assert_eq!(engine.film(2, 1.0, || x.get()), [1.0, 2.0]);
    });
}

#[test]
fn rotations_and_integers_take_layers_too() {
    on_every_backend(|engine| {
        let about_z = |degrees: f32| Quaternion(glam::Quat::from_rotation_z(degrees.to_radians()).to_array());
        let (rotation, score) = (cell(about_z(0.0)), cell(0_u32));
        engine.tween(about_z(60.0), 2.0).ease(Ease::Linear).bind(&rotation).spawn().unwrap();
        engine.tween(about_z(20.0), 1.0).ease(Ease::Linear).additive().bind(&rotation).spawn().unwrap();
        engine.tween(100, 2.0).ease(Ease::Linear).bind(&score).spawn().unwrap();
        engine.tween(8, 1.0).ease(Ease::Linear).additive().bind(&score).spawn().unwrap();
        for (degrees, points) in [(25.0, 29), (50.0, 58), (65.0, 83), (80.0, 108)] {
            engine.advance(0.5);
            assert_near(rotation.get().0, about_z(degrees).0, 1e-6);
            assert_eq!(score.get(), points);
        }
    });
}

#[test]
fn a_blendable_is_no_layer() {
    let (engine, mut targets) = (new_engine(OXT_BACKEND_AUTO), [0.0_f32; 2]);
    let first = targets.as_mut_ptr();
    let to = |index, end, flags| {
        let pointer = unsafe { first.add(index) }.cast();
        create(
            engine,
            &OxtTweenDesc { pointer, flags, ease: OXT_EASE_LINEAR, ..float_desc(engine, end, 2.0) },
        )
    };
    let killed = to(0, 6.0, OXT_FLAG_BLENDABLE);
    to(1, 6.0, OXT_FLAG_BLENDABLE);
    to(1, 10.0, 0);
    update(engine, 1.0);
    ok(oxt_tween_kill(engine, killed, 0));
    update(engine, 1.0);
    ok(oxt_engine_destroy(engine));
    assert_eq!(targets, [3.0, 10.0]);
}
