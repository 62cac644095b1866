//! Tweens that take their value from the others that are moving it.

use std::cell::Cell;
use std::rc::Rc;

use oxitween::{
    At, Axes, Command, Ease, Engine, Event, Flag, Follow, LoopType, Restart, Setting, Spring, Tween,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::stage::*;
use crate::support::*;

fn overwriting(engine: &Engine, target: &Rc<Cell<f32>>, end: f32, duration: f32) -> Tween {
    linear(engine, end, duration).bind(target).flag(Flag::Overwrite, true).spawn().unwrap()
}

#[test]
fn a_short_tween_beats_the_long_one_before_it() {
    on_every_backend(|engine| {
        let scale = cell(0.0);
        let long = linear(engine, 8.0, 2.0).bind(&scale).spawn().unwrap();
        let log = events(engine, long, &[Event::Update, Event::Complete, Event::Kill]);
        engine.frames(2, 0.25);
        overwriting(engine, &scale, 1.0, 0.5);
        assert_eq!(engine.film(4, 0.25, || scale.get()), [2.0, 1.0, 1.0, 1.0]);
        assert_eq!(log.take(), [Event::Update, Event::Update, Event::Update, Event::Kill]);
    });
}

#[test]
fn nothing_is_taken_before_the_delay_or_from_a_tween_that_has_yet_to_start() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let playing = linear(engine, 8.0, 8.0).bind(&x).spawn().unwrap();
        let waiting = linear(engine, 100.0, 1.0).bind(&x).delay(4.5).spawn().unwrap();
        linear(engine, 0.0, 1.0).bind(&x).delay(1.5).flag(Flag::Overwrite, true).spawn().unwrap();
        assert_eq!(engine.film(2, 1.0, || engine.is_alive(playing)), [true, false]);
        assert!(engine.is_alive(waiting));
        assert_eq!(engine.film(4, 1.0, || x.get()), [0.0, 0.0, 50.0, 100.0]);
    });
}

#[test]
fn a_sequence_plays_on_around_a_child_that_has_lost() {
    on_every_backend(|engine| {
        let (x, y) = (cell(0.0), cell(0.0));
        let sequence = engine.sequence().loops(2, LoopType::Restart).spawn().unwrap();
        let loser = linear(engine, 4.0, 4.0).bind(&x).spawn().unwrap();
        engine.add_child(sequence, At::End, loser).unwrap();
        engine.add_child(sequence, At::LastItem, linear(engine, 4.0, 4.0).bind(&y).spawn().unwrap()).unwrap();
        let (own, whole) = (
            events(engine, loser, &[Event::Complete, Event::Kill]),
            events(engine, sequence, &[Event::Complete]),
        );
        engine.advance(1.0);
        overwriting(engine, &x, -1.0, 1.0);
        let expected = [2.0, 3.0, 4.0, 1.0, 2.0, 3.0, 4.0].map(|y| (-1.0, y));
        assert_eq!(engine.film(7, 1.0, || (x.get(), y.get())), expected);
        assert_eq!((own.take(), whole.take()), (vec![Event::Kill], vec![Event::Complete]));
    });
}

#[test]
fn the_children_of_one_sequence_overwrite_others_but_not_one_another() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let outsider = linear(engine, 0.0, 9.0).bind(&x).spawn().unwrap();
        let sequence =
            engine.sequence().flag(Flag::Overwrite, true).loops(2, LoopType::Restart).spawn().unwrap();
        for end in [2.0, 6.0] {
            engine.add_child(sequence, At::End, linear(engine, end, 2.0).bind(&x).spawn().unwrap()).unwrap();
        }
        assert_eq!(engine.film(8, 1.0, || x.get()), [1.0, 2.0, 4.0, 6.0, 1.0, 2.0, 4.0, 6.0]);
        assert!(!engine.is_alive(outsider));
    });
}

#[test]
fn a_restarted_tween_and_a_woken_follower_take_their_value_again() {
    on_every_backend(|engine| {
        let (x, y) = (cell(0.0), cell(0.0_f32));
        let kept = linear(engine, 1.0, 1.0)
            .bind(&x)
            .flag(Flag::Overwrite, true)
            .flag(Flag::AutoKill, false)
            .spawn()
            .unwrap();
        let follow = Follow::new(Spring::critical(0.1).unwrap());
        let follower = engine.follow(1.0, follow).bind(&y).flag(Flag::Overwrite, true).spawn().unwrap();
        engine.frames(2, 1.0);
        let rivals = [&x, &y].map(|target| linear(engine, 9.0, 9.0).bind(target).spawn().unwrap());
        engine.frames(2, 1.0);
        assert_eq!(rivals.map(|rival| engine.is_alive(rival)), [true; 2]);
        engine.command(kept, Restart::new()).unwrap();
        engine.set_follower_target(follower, 2.0_f32).unwrap();
        engine.advance(0.5);
        assert_eq!((rivals.map(|rival| engine.is_alive(rival)), x.get()), ([false; 2], 0.5));
    });
}

#[test]
fn keys_tell_values_apart_and_the_engine_can_make_overwriting_its_default() {
    let engine = Engine::new();
    let keyed = |key| linear(&engine, 1.0, 9.0).value_key(key).spawn().unwrap();
    let [first, second, unkeyed] = [7, 8, 0].map(keyed);
    engine.advance(1.0);
    engine.command(second, Command::Pause).unwrap();
    let mut defaults = engine.defaults().unwrap();
    defaults.overwrite = true;
    engine.set_defaults(defaults).unwrap();
    let winner = [7, 0].map(keyed)[0];
    engine.advance(1.0);
    assert_eq!([first, second, unkeyed].map(|tween| engine.is_alive(tween)), [false, true, true]);
    engine.set(winner, Setting::ValueKey(8)).unwrap();
    engine.advance(1.0);
    assert!(!engine.is_alive(second));
}

#[test]
fn a_float_takes_its_axis_from_the_vector_that_it_is_part_of() {
    let (engine, mut position) = (new_engine(OXT_BACKEND_AUTO), [0.0_f32; 4]);
    let first = position.as_mut_ptr();
    let to = |value_type, offset, end: &[f32], flags| {
        let pointer = unsafe { first.add(offset) }.cast();
        let desc = OxtTweenDesc {
            value_type,
            pointer,
            flags,
            ease: OXT_EASE_LINEAR,
            ..float_desc(engine, 0.0, 4.0)
        };
        create(engine, &OxtTweenDesc { end: floats(end), ..desc })
    };
    let (vector, neighbour) = (to(OXT_VALUE_VEC3, 0, &[4.0; 3], 0), to(OXT_VALUE_FLOAT, 3, &[4.0], 0));
    let height = to(OXT_VALUE_FLOAT, 1, &[-7.0], OXT_FLAG_OVERWRITE);
    (0..2).for_each(|_| update(engine, 1.0));
    assert_eq!(unsafe { first.cast::<[f32; 4]>().read() }, [2.0, -3.0, 2.0, 2.0]);
    to(OXT_VALUE_VEC3, 0, &[], OXT_FLAG_OVERWRITE);
    update(engine, 1.0);
    assert_eq!([vector, height, neighbour].map(|tween| oxt_tween_is_alive(engine, tween)), [0, 0, 1]);
    ok(oxt_engine_destroy(engine));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_axis_ends_where_the_last_tween_to_start_on_it_sent_it(
        orders in vec((0..3_usize, 1..8_usize, -9..9_i8, 1..24_u8, 1..4_usize), 1..30),
    ) {
        on_every_backend(|engine| {
            let (gems, mut expected, mut lives) = ([(); 3].map(|()| cell([0.0_f32; 3])), [[0.0; 3]; 3], Vec::new());
            for &(gem, bits, end, ticks, frames) in &orders {
                let own = || (0..3).filter(|axis| bits >> axis & 1 != 0);
                let axes = own().map(|axis| [Axes::X, Axes::Y, Axes::Z][axis]).reduce(|a, b| a | b).unwrap();
                own().for_each(|axis| expected[gem][axis] = end.into());
                let tween = engine.tween([f32::from(end); 3], f32::from(ticks) / 8.0).ease(Ease::OutQuad).axes(axes);
                let tween = tween.bind(&gems[gem]).flag(Flag::Overwrite, true).spawn().unwrap();
                lives.push(events(engine, tween, &[Event::Complete, Event::Kill]));
                engine.frames(frames, 0.125);
            }
            engine.frames(24, 0.125);
            gems.iter().zip(expected).for_each(|(gem, expected)| assert_near(gem.get(), expected, 1e-5));
            for life in lives.iter().map(Log::take) {
                assert!(life == [Event::Kill] || life == [Event::Complete, Event::Kill], "{life:?}");
            }
        });
    }
}
