//! Tweens on exact time.

use std::cell::Cell;
use std::rc::Rc;

use oxitween::{At, Backend, Ease, Engine, Event, Flag, Jump, LoopType, Path, PathType, Restart};

use crate::stage::*;

fn make_exact(engine: &Engine) {
    let mut defaults = engine.defaults().unwrap();
    defaults.exact_time = true;
    engine.set_defaults(defaults).unwrap();
}

#[test]
fn a_timer_of_n_ticks_fires_on_tick_n() {
    for rate in [24.0_f32, 50.0, 60.0, 144.0] {
        on_every_backend(|engine| {
            make_exact(engine);
            let (tick, log) = (cell(0), Log::new());
            let expect = |ticks: u16| {
                let (tick, log) = (tick.clone(), log.clone());
                move |_: &Engine, _| log.push((ticks, tick.get()))
            };
            let schedule = engine.sequence().spawn().unwrap();
            for ticks in 1..=150 {
                let time = f32::from(ticks) / rate;
                engine.timer(time).on(Event::Complete, expect(ticks)).spawn().unwrap();
                engine.timer(0.0).delay(time).on(Event::Complete, expect(ticks)).spawn().unwrap();
                engine
                    .timer(1.0 / rate)
                    .loops(ticks.into(), LoopType::Yoyo)
                    .on(Event::Complete, expect(ticks))
                    .spawn()
                    .unwrap();
                engine.add_callback(schedule, At::Time(time), expect(ticks)).unwrap();
                let sequence = engine.sequence().spawn().unwrap();
                engine
                    .add_child(
                        sequence,
                        At::End,
                        engine.timer(time).on(Event::Complete, expect(ticks)).spawn().unwrap(),
                    )
                    .unwrap();
                engine.append_interval(sequence, 1.0).unwrap();
            }
            for _ in 0..150 {
                tick.set(tick.get() + 1);
                engine.advance(1.0 / rate);
            }
            let fired = log.take();
            assert_eq!(
                (fired.len(), fired.iter().find(|(due, actual)| due != actual)),
                (750, None),
                "at {rate} Hz"
            );
        });
    }
}

#[test]
fn a_days_timer_and_a_weeks_end_on_the_right_frame() {
    const FRAME: f32 = 1.0 / 60.0;
    on_every_backend(|engine| {
        make_exact(engine);
        for seconds in [86_400.0, 604_800.0] {
            let timers =
                [engine.timer(seconds), engine.timer(0.0).delay(seconds)].map(|timer| timer.spawn().unwrap());
            engine.advance(seconds - 20.0);
            engine.frames(1199, FRAME);
            assert_eq!(timers.map(|timer| engine.is_alive(timer)), [true; 2]);
            engine.advance(FRAME);
            assert_eq!(timers.map(|timer| engine.is_alive(timer)), [false; 2]);
        }
    });
}

#[test]
fn the_last_value_is_exactly_the_end() {
    let engine = Engine::new();
    make_exact(&engine);
    let (start, end) = ([1000.1_f32, -0.7], [0.1, 0.3]);
    let (points, targets) = ([[5.0, 5.0], end], Log::new());
    let eases = Ease::ALL.iter().filter(|&&ease| (ease as u8) < Ease::Flash as u8);
    for &ease in eases {
        for builder in [
            engine.tween(end, 0.7),
            engine.jump(end, 0.7, Jump::new()),
            engine.chain(&points, &[0.3, 0.4]),
            engine.path(&points, 0.7, Path::new(PathType::CatmullRom)),
        ] {
            let target = cell(start);
            builder.ease(ease).bind(&target).spawn().unwrap();
            targets.push((ease, target));
        }
    }
    engine.frames(50, 1.0 / 60.0);
    for (index, (ease, target)) in targets.take().into_iter().enumerate() {
        assert_eq!(target.get(), end, "{ease:?}, kind {}", index % 4);
    }
}

fn chain(engine: &Engine, left: Rc<Cell<u32>>) {
    let next = move |engine: &Engine, _| {
        left.set(left.get() - 1);
        if left.get() > 0 {
            chain(engine, left.clone());
        }
    };
    engine.timer(0.31).on(Event::Complete, next).spawn().unwrap();
}

#[test]
fn tweens_started_on_completion_inherit_the_rest_of_the_frame() {
    let frames_taken = |backend, is_exact| {
        let (engine, made, restarted) = (Engine::new(), cell(100), cell(100));
        engine.set_backend(backend).unwrap();
        if is_exact {
            make_exact(&engine);
        }
        chain(&engine, made.clone());
        let left = restarted.clone();
        let again = move |engine: &Engine, notice: oxitween::Notice| {
            left.set(left.get() - 1);
            if left.get() > 0 {
                engine.command(notice.tween, Restart::new()).unwrap();
            }
        };
        engine.timer(0.31).flag(Flag::AutoKill, false).on(Event::Complete, again).spawn().unwrap();
        let film = engine.film(700, 0.06, || [made.get(), restarted.get()]);
        [0, 1].map(|kind| film.iter().position(|left| left[kind] == 0).unwrap() + 1)
    };
    for backend in Backend::supported() {
        assert_eq!([frames_taken(backend, true), frames_taken(backend, false)], [[517; 2], [600; 2]]);
    }
}
