//! The settings that DOTween lacks.

use oxitween::Event::{Complete, Kill, Rewind, Step, Update};
use oxitween::{At, Command, Ease, Engine, ErrorKind, Flag, LoopType, Tween};

use crate::stage::*;

fn resting(engine: &Engine, loop_type: LoopType) -> Tween {
    linear(engine, 8.0, 1.0).loops(3, loop_type).loop_pause(1.0).flag(Flag::AutoKill, false).spawn().unwrap()
}

#[test]
fn a_loop_pause_holds_the_end_between_loops_but_not_after_the_last() {
    for (loop_type, expected) in [
        (LoopType::Restart, [4, 8, 8, 8, 4, 8, 8, 8, 4, 8]),
        (LoopType::Yoyo, [4, 8, 8, 8, 4, 0, 0, 0, 4, 8]),
        (LoopType::Incremental, [4, 8, 8, 8, 12, 16, 16, 16, 20, 24]),
    ] {
        on_every_backend(|engine| {
            let tween = resting(engine, loop_type);
            let log = events(engine, tween, &[Step, Complete]);
            let (values, counts): (Vec<_>, Vec<_>) =
                engine.film(10, 0.5, || (engine.float(tween) as i32, log.take().len())).into_iter().unzip();
            assert_eq!(values, expected);
            assert_eq!(counts, [0, 1, 0, 0, 0, 1, 0, 0, 0, 2]);
        });
    }
}

#[test]
fn goto_counts_loop_pauses() {
    let engine = Engine::new();
    let tween = resting(&engine, LoopType::Incremental);
    assert_eq!(engine.state(tween).unwrap().total_duration, 5.0);
    for (time, value, loops) in
        [(1.5, 8.0, 1), (4.5, 20.0, 2), (2.25, 10.0, 1), (5.0, 24.0, 3), (2.0, 8.0, 1)]
    {
        engine.goto(tween, time);
        let state = engine.state(tween).unwrap();
        assert_eq!((engine.float(tween), state.completed_loops, state.elapsed), (value, loops, time));
    }
}

#[test]
fn backward_play_rests_in_the_same_places() {
    on_every_backend(|engine| {
        let tween = resting(engine, LoopType::Incremental);
        engine.advance(5.0);
        let log = events(engine, tween, &[Step, Rewind]);
        engine.command(tween, Command::PlayBackwards).unwrap();
        assert_eq!(engine.film(10, 0.5, || engine.float(tween) as i32), [20, 16, 16, 16, 12, 8, 8, 8, 4, 0]);
        assert_eq!(log.take(), [Step, Step, Rewind, Step]);
    });
}

#[test]
fn a_sequence_makes_room_for_its_childs_pauses_and_takes_none_itself() {
    on_every_backend(|engine| {
        let sequence = engine.sequence().flag(Flag::AutoKill, false).spawn().unwrap();
        let (first, second) = (resting(engine, LoopType::Yoyo), linear(engine, 2.0, 1.0).spawn().unwrap());
        engine.add_child(sequence, At::End, first).unwrap();
        engine.add_child(sequence, At::End, second).unwrap();
        let film = engine.film(12, 0.5, || (engine.float(first) + engine.float(second)) as i32);
        assert_eq!(film, [4, 8, 8, 8, 4, 0, 0, 0, 4, 8, 9, 10]);
        assert_eq!(engine.sequence().loop_pause(1.0).spawn().unwrap_err().kind(), ErrorKind::Unsupported);
    });
}

#[test]
fn ping_pong_plays_the_ease_forward_on_the_way_back() {
    on_every_backend(|engine| {
        let spawn =
            |loop_type| engine.tween(16.0_f32, 1.0).ease(Ease::OutQuad).loops(-1, loop_type).spawn().unwrap();
        let (ping_pong, yoyo) = (spawn(LoopType::PingPong), spawn(LoopType::Yoyo));
        let sequence = engine.sequence().ease(Ease::OutQuad).loops(-1, LoopType::PingPong).spawn().unwrap();
        let child = linear(engine, 16.0, 1.0).spawn().unwrap();
        engine.add_child(sequence, At::End, child).unwrap();
        let film = engine.film(10, 0.25, || [ping_pong, yoyo, child].map(|tween| engine.float(tween)));
        let column = |index: usize| film.iter().map(|values| values[index]).collect::<Vec<_>>();
        assert_eq!(column(0), [7.0, 12.0, 15.0, 16.0, 9.0, 4.0, 1.0, 0.0, 7.0, 12.0]);
        assert_eq!(column(1), [7.0, 12.0, 15.0, 16.0, 15.0, 12.0, 7.0, 0.0, 7.0, 12.0]);
        assert_eq!(column(2), column(0));
    });
}

#[test]
fn coalesced_steps_come_once_per_update_with_their_count() {
    on_every_backend(|engine| {
        let spawn = |coalesce| {
            let tween =
                linear(engine, 1.0, 1.0).loops(-1, LoopType::Restart).flag(Flag::CoalesceSteps, coalesce);
            details(engine, tween.spawn().unwrap(), Step)
        };
        let (coalesced, plain) = (spawn(true), spawn(false));
        [0.5, 5.0, 0.25, 1.0].into_iter().for_each(|frame| engine.advance(frame));
        assert_eq!((coalesced.take(), plain.take()), (vec![5, 1], vec![1; 6]));
    });
}

#[test]
fn a_strict_kill_fires_on_kill_at_once_and_nothing_after() {
    for (strict, expected) in [(true, vec![Kill, Update]), (false, vec![Update, Step, Complete, Kill])] {
        on_every_backend(|engine| {
            let tween = linear(engine, 1.0, 1.0).flag(Flag::StrictKill, strict).spawn().unwrap();
            engine.advance(0.5);
            let log = events(engine, tween, &[Step, Complete, Kill]);
            let after_the_call = log.note(Update);
            let kill = move |engine: &Engine, notice| {
                engine.command(tween, oxitween::Kill::new()).unwrap();
                after_the_call(engine, notice);
            };
            engine.on(tween, Update, kill).unwrap();
            engine.frames(2, 0.5);
            assert_eq!(log.take(), expected);
        });
    }
}

#[test]
fn finish_loop_ends_an_endless_tween_with_its_current_loop() {
    for (loop_type, end) in [(LoopType::Restart, 8.0), (LoopType::Yoyo, 0.0), (LoopType::Incremental, 32.0)] {
        on_every_backend(|engine| {
            let (alone, nested) = (cell(0.0), cell(0.0));
            let tweener = linear(engine, 8.0, 1.0).bind(&alone).loops(-1, loop_type).spawn().unwrap();
            let sequence = engine.sequence().loops(-1, loop_type).spawn().unwrap();
            engine
                .add_child(sequence, At::End, linear(engine, 8.0, 1.0).bind(&nested).spawn().unwrap())
                .unwrap();
            engine.frames(13, 0.25);
            let logs = [tweener, sequence].map(|tween| {
                engine.command(tween, Command::FinishLoop).unwrap();
                events(engine, tween, &[Step, Complete, Kill])
            });
            engine.advance(0.5);
            assert_eq!(engine.tween_count().unwrap(), 3);
            engine.advance(7.0);
            assert_eq!([alone.get(), nested.get()], [end; 2]);
            assert_eq!(logs.map(|log| log.take()), [[Step, Complete, Kill]; 2]);
        });
    }
}

#[test]
fn instant_loops_with_a_pause_tick_once_per_pause() {
    on_every_backend(|engine| {
        let ticker = engine.timer(0.0).loops(-1, LoopType::Restart).loop_pause(1.0).spawn().unwrap();
        let steps = details(engine, ticker, Step);
        assert_eq!(engine.film(7, 0.5, || steps.take().len()), [1, 1, 0, 1, 0, 1, 0]);
    });
}
