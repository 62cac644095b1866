//! Wide and unsigned numbers, and the view of all values.

use std::fmt::Debug;

use oxitween::{Ease, Engine, ErrorKind, Goto, Kill, Tween, Value};

use crate::stage::*;

#[track_caller]
fn assert_plays<T: Value + PartialEq + Debug>(start: T, halfway: T, end: T) {
    on_every_backend(|engine| {
        let value = cell(start);
        let tween = engine.tween(end, 1.0).ease(Ease::Linear).bind(&value).spawn().unwrap();
        engine.command(tween, Goto::new(0.0).play(true)).unwrap();
        assert_eq!(value.get(), start);
        assert_eq!(engine.film(2, 0.5, || value.get()), [halfway, end]);
    });
}

#[test]
fn wide_numbers_begin_and_end_exactly() {
    assert_plays(1_i64, 500_000_000_000_000, 999_999_999_999_999);
    assert_plays(i64::MIN + 1, 0, i64::MAX);
    assert_plays(i32::MAX, 0, -i32::MAX);
    assert_plays(1e15_f64 + 1.0, 1e15 + 2.0, 1e15 + 3.0);
    assert_plays(0.7_f64, 0.7 + (0.1 - 0.7) / 2.0, 0.1);
}

#[test]
fn unsigned_numbers_count_down_and_reach_their_top() {
    assert_plays(u32::MAX, 1 << 31, 1);
    assert_plays(1, 1 << 63, u64::MAX);
    assert_plays(10_u64, 6, 2);
}

#[test]
fn an_overshoot_stops_at_the_edge_of_an_unsigned_type() {
    let (engine, value) = (Engine::new(), cell(100_u32));
    engine.tween(0, 1.0).ease(Ease::OutBack).bind(&value).spawn().unwrap();
    assert_eq!(engine.film(4, 0.25, || value.get())[1..], [0; 3]);
}

fn rows(engine: &Engine) -> Vec<(Tween, u64, f32)> {
    let view = engine.columns().unwrap();
    (0..view.tweens().len())
        .map(|row| (view.tweens()[row], view.tags()[row], view.component(0)[row]))
        .collect()
}

#[test]
fn the_view_keeps_a_finished_tween_for_one_frame_and_shows_holes() {
    on_every_backend(|engine| {
        let spawn = |(tag, duration)| linear(engine, 8.0, duration).tag(tag).spawn().unwrap();
        let [short, killed, long] = [(1, 1.0), (2, 8.0), (3, 8.0)].map(spawn);
        engine.advance(0.5);
        engine.command(killed, Kill::new()).unwrap();
        assert_eq!(engine.columns().unwrap().tweens(), [short, Tween::NONE, long]);
        let filled = || rows(engine).into_iter().filter(|row| row.0 != Tween::NONE).collect::<Vec<_>>();
        assert_eq!(
            engine.film(2, 0.5, filled),
            [vec![(short, 1, 8.0), (long, 3, 1.0)], vec![(long, 3, 1.5)]]
        );
    });
}

#[test]
fn closing_holes_keeps_the_order_and_the_values() {
    on_every_backend(|engine| {
        let spawn =
            |tag: u64| engine.tween([tag as f32, -4.0], 4.0).ease(Ease::Linear).tag(tag).spawn().unwrap();
        let tweens: Vec<_> = (0..1000).map(spawn).collect();
        engine.frames(2, 0.5);
        for tag in (0..1000).filter(|tag| tag % 10 != 0) {
            engine.command(tweens[tag], Kill::new()).unwrap();
        }
        engine.frames(2, 0.5);
        let expected: Vec<_> =
            (0..1000).step_by(10).map(|tag| (tweens[tag], tag as u64, tag as f32 / 2.0)).collect();
        assert_eq!(rows(engine), expected);
        assert_eq!(engine.columns().unwrap().component(1), [-2.0; 100]);
    });
}

#[test]
fn the_engine_refuses_changes_while_a_view_exists() {
    let engine = Engine::new();
    let view = engine.columns().unwrap();
    assert_eq!(engine.timer(1.0).spawn().unwrap_err().kind(), ErrorKind::Busy);
    drop(view);
    assert!(engine.timer(1.0).spawn().is_ok());
}
