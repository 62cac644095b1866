//! Tweeners that play shared lists of keys.

use oxitween::{At, Clip, Command, Ease, Engine, ErrorKind, Flag, LoopType, Quaternion, Tween};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::stage::*;

fn ramp() -> Clip<f32> {
    Clip::new(&[
        (0.0, 1.0, Ease::Linear),
        (2.0, 5.0, Ease::Linear),
        (2.0, 9.0, Ease::Linear),
        (4.0, 13.0, Ease::InQuad),
    ])
    .unwrap()
}

fn values(engine: &Engine, tween: Tween, count: usize) -> Vec<f32> {
    engine.set(tween, oxitween::Setting::Flag(Flag::AutoKill, false)).unwrap();
    engine.film(count, 1.0, || engine.float(tween))
}

#[test]
fn a_clip_loops_stretches_and_is_relative_like_any_tweener() {
    on_every_backend(|engine| {
        let (clip, play) = (ramp(), |builder: oxitween::TweenBuilder<f32>, count| {
            values(engine, builder.spawn().unwrap(), count)
        });
        let builder = || engine.clip(&clip, None);
        assert_eq!(
            play(builder().loops(2, LoopType::Restart), 8),
            [3.0, 9.0, 10.0, 13.0, 3.0, 9.0, 10.0, 13.0]
        );
        assert_eq!(play(builder().loops(2, LoopType::Yoyo), 8), [3.0, 9.0, 10.0, 13.0, 10.0, 9.0, 3.0, 1.0]);
        assert_eq!(
            play(builder().loops(2, LoopType::Incremental), 8),
            [3.0, 9.0, 10.0, 13.0, 15.0, 21.0, 22.0, 25.0]
        );
        assert_eq!(play(builder().flag(Flag::Inverted, true), 4), [10.0, 9.0, 3.0, 1.0]);
        assert_eq!(
            play(builder().bind(&cell(100.0)).flag(Flag::Relative, true), 4),
            [103.0, 109.0, 110.0, 113.0]
        );
        assert_eq!(play(engine.clip(&clip, Some(8.0)), 4), [2.0, 3.0, 4.0, 9.0]);
    });
}

#[test]
fn a_clip_seeks_plays_backward_and_begins_at_its_target_if_its_first_key_is_late() {
    on_every_backend(|engine| {
        let (x, clip) =
            (cell(2.0), Clip::new(&[(2.0, 6.0_f32, Ease::Linear), (4.0, 0.0, Ease::Linear)]).unwrap());
        let sequence = engine.sequence().flag(Flag::AutoKill, false).spawn().unwrap();
        engine
            .add_child(sequence, At::Time(1.0), engine.clip(&clip, None).bind(&x).spawn().unwrap())
            .unwrap();
        drop(clip);
        assert_eq!(engine.film(5, 1.0, || x.get()), [2.0, 4.0, 6.0, 3.0, 0.0]);
        engine.goto(sequence, 4.5);
        engine.command(sequence, Command::PlayBackwards).unwrap();
        assert_eq!(engine.film(4, 1.0, || x.get()), [4.5, 5.0, 3.0, 2.0]);
    });
}

#[test]
fn clips_of_integers_and_rotations_meet_their_keys_exactly() {
    on_every_backend(|engine| {
        let (big, turned) = (i64::MAX - 5, Quaternion([0.0, 0.6, 0.0, 0.8]));
        let numbers =
            Clip::new(&[(1.0, big, Ease::OutBounce), (2.0, big - 100, Ease::Linear), (4.0, 7, Ease::InSine)])
                .unwrap();
        let rotations =
            Clip::new(&[(1.0, turned, Ease::Linear), (4.0, Quaternion([1.0, 0.0, 0.0, 0.0]), Ease::OutQuad)])
                .unwrap();
        let (number, rotation) = (cell(0), cell(Quaternion([0.0, 0.0, 0.0, 1.0])));
        engine.clip(&numbers, None).bind(&number).spawn().unwrap();
        engine.clip(&rotations, None).bind(&rotation).spawn().unwrap();
        let film = engine.film(8, 0.5, || (number.get(), rotation.get()));
        assert_eq!(
            (film[1], film[2].0, film[7]),
            ((big, turned), big - 50, (7, Quaternion([1.0, 0.0, 0.0, 0.0])))
        );
    });
}

#[test]
fn bad_keys_are_refused() {
    let key = |time, value: f32| (time, value, Ease::Linear);
    for keys in [
        &[][..],
        &[key(1.0, 0.0), key(0.5, 0.0)],
        &[key(-1.0, 0.0)],
        &[key(f32::NAN, 0.0)],
        &[key(1.0, f32::INFINITY)],
    ] {
        assert_eq!(Clip::new(keys).unwrap_err().kind(), ErrorKind::InvalidArgument, "{keys:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_clip_plays_as_a_sequence_of_its_legs_does(legs in vec((1..9_u8, -9.0..9.0_f32, select(Ease::ALL)), 1..9)) {
        on_every_backend(|engine| {
            let ([clipped, sequenced], mut time) = ([(); 2].map(|()| cell([1.0_f32, 2.0])), 0.0);
            let (sequence, mut keys) = (engine.sequence().spawn().unwrap(), Vec::new());
            for &(ticks, value, ease) in &legs {
                // Flash ends where it began, so the next tween would start from there and not from its key.
                let (duration, ease) = (f32::from(ticks) / 4.0, if ease as u8 >= Ease::Flash as u8 { Ease::Linear } else { ease });
                time += duration;
                keys.push((time, [value, -value], ease));
                let leg = engine.tween([value, -value], duration).ease(ease).bind(&sequenced).spawn().unwrap();
                engine.add_child(sequence, At::End, leg).unwrap();
            }
            let tween = engine.clip(&Clip::new(&keys).unwrap(), None).bind(&clipped).spawn().unwrap();
            while engine.is_alive(tween) {
                engine.advance(0.0917);
                assert_near(clipped.get(), sequenced.get(), 0.01);
            }
            assert_eq!((clipped.get(), engine.is_alive(sequence)), (keys[keys.len() - 1].1, false));
        });
    }
}
