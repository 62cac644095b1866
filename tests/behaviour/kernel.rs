//! Which tweens the kernel takes, and that they play as they do on the general path.

use oxitween::ffi::diagnostics::{Mover, audit, mover};
use oxitween::{Axes, Backend, Ease, Engine, Event, Flag, Goto, LoopType, Setting};

use crate::stage::*;
use crate::support::*;

/// Each frame's target, state and events.
fn play(backend: Backend, setting: &Setting, heard: Event, head_start: Option<f32>) -> Vec<String> {
    let (engine, target) = (Engine::new(), cell([1.5_f32, -2.25]));
    engine.set_backend(backend).unwrap();
    let tween = engine.tween([7.3, 4.1], 1.0).bind(&target).spawn().unwrap();
    engine.set(tween, setting.clone()).unwrap();
    let log = events(&engine, tween, &[heard]);
    head_start.inspect(|&time| engine.command(tween, Goto::new(time).play(true)).unwrap());
    engine.film(6, 0.3, || {
        let frame = format!("{:?} {:?} {:?}", target.get(), engine.state(tween), log.take());
        // Shows which components are written, and when.
        target.set([100.0, 200.0]);
        frame
    })
}

#[test]
fn each_setting_plays_as_on_the_general_path() {
    let flags = [Flag::Relative, Flag::SpeedBased, Flag::Inverted, Flag::Snap, Flag::Independent];
    let others = [
        Setting::Flag(Flag::AutoKill, false),
        Setting::Loops(1, LoopType::PingPong),
        Setting::Loops(2, LoopType::Yoyo),
        Setting::LoopPause(0.5),
        Setting::Delay(0.4),
        Setting::Ease(Ease::OutFlash.into()),
        Setting::Ease(Ease::InOutElastic.into()),
        Setting::Axes(Axes::Y),
        Setting::TimeScale(-1.0),
        Setting::TimeScale(0.0),
        Setting::TimeScale(9.0),
    ];
    for setting in flags.map(|flag| Setting::Flag(flag, true)).iter().chain(&others) {
        for heard in [Event::Start, Event::Play, Event::Update, Event::Step, Event::Complete, Event::Pause] {
            for head_start in [None, Some(0.5)] {
                let [general, fastest] = [Backend::Scalar, Backend::best()]
                    .map(|backend| play(backend, setting, heard, head_start));
                assert_eq!(general, fastest, "{setting:?}, {heard:?}, {head_start:?}");
            }
        }
    }
}

#[test]
fn a_tween_among_many_eases_keeps_its_count_of_loops() {
    on_every_backend(|engine| {
        for ease in [Ease::InSine, Ease::InQuad, Ease::InExpo, Ease::InCirc] {
            engine.tween([1.0_f32; 2], 99.0).ease(ease).spawn().unwrap();
        }
        let looping = linear(engine, 1.0, 1.0).loops(3, LoopType::Restart).on(Event::Step, |_, _| {});
        let looping = looping.spawn().unwrap();
        assert_eq!(
            engine.film(7, 0.375, || engine.state(looping).unwrap().completed_loops),
            [0, 0, 1, 1, 1, 2, 2]
        );
    });
}

#[test]
fn a_whole_block_of_integers_counts_evenly_whether_or_not_some_are_sampled() {
    for sampled in [0, 1, 16] {
        on_every_backend(|engine| {
            let counters: Vec<_> = (0..16).map(cell::<i32>).collect();
            for (index, counter) in counters.iter().enumerate() {
                let loop_type = if index < sampled { LoopType::Incremental } else { LoopType::Restart };
                let tween = engine.tween(counter.get() - 800, 1.0).ease(Ease::Linear);
                tween.loops(2, loop_type).bind(counter).spawn().unwrap();
            }
            for eighths in 1..8 {
                engine.advance(0.125);
                assert!(
                    counters.iter().map(|counter| counter.get() + 100 * eighths).eq(0..16),
                    "{sampled} sampled"
                );
            }
        });
    }
}

static POINTS: [f32; 12] = [1.0, 2.0, 0.0, 4.0, 3.0, 1.0, 6.0, 0.0, 2.0, 2.0, -2.0, 0.0];

fn long_move(engine: OxtEngine) -> OxtTweenDesc {
    OxtTweenDesc {
        value_type: OXT_VALUE_VEC3,
        end: floats(&[1.0, 2.0, 3.0]),
        ..float_desc(engine, 0.0, 20.0)
    }
}

fn with_shape(engine: OxtEngine, kind: OxtShapeKind) -> OxtTween {
    let mode = if kind == OXT_SHAPE_PATH { OXT_PATH_CATMULL_ROM } else { 0 };
    let (points, durations) = (POINTS.as_ptr(), [5.0; 4]);
    let shape = OxtShape { mode, points, durations: durations.as_ptr(), point_count: 4, ..shape(kind) };
    let value_type = if kind == OXT_SHAPE_ROTATION { OXT_VALUE_QUAT } else { OXT_VALUE_VEC3 };
    create(engine, &OxtTweenDesc { value_type, shape: &shape, ..long_move(engine) })
}

fn with_bezier(engine: OxtEngine, x1: f32) -> OxtTween {
    let curve = OxtCurve { kind: OXT_CURVE_CUBIC_BEZIER, control_points: [x1, 0.1, 0.25, 1.0], ..sized() };
    create(engine, &OxtTweenDesc { curve: &curve, ..long_move(engine) })
}

/// A sequence with these settings, in which `children` play together.
fn joined(engine: OxtEngine, change: fn(&mut OxtTweenDesc), children: &[OxtTween]) -> OxtTween {
    let mut settings = desc(engine, OXT_KIND_SEQUENCE);
    change(&mut settings);
    let sequence = create(engine, &settings);
    children.iter().for_each(|&child| ok(oxt_sequence_join(engine, sequence, child)));
    sequence
}

/// Checks that the general path moves nothing of a scene once it is under way, and who moves the
/// tween that `build` returns.
#[track_caller]
fn assert_quiet(expected: Mover, build: impl Fn(OxtEngine) -> OxtTween) {
    let engine = new_engine(OXT_BACKEND_AUTO);
    let tween = build(engine);
    (0..2).for_each(|_| update(engine, 0.015));
    let (placings, before) = (audit(engine).unwrap().placings, value(engine, tween));
    (0..30).for_each(|_| update(engine, 0.015));
    assert_eq!((mover(engine, tween), audit(engine).unwrap().placings), (Ok(expected), placings));
    assert_ne!(
        value(engine, tween).map(|value| value.map(f32::to_bits)),
        before.map(|value| value.map(f32::to_bits))
    );
    ok(oxt_engine_destroy(engine));
}

#[test]
fn everyday_tweeners_stay_in_the_kernel() {
    for kind in [
        OXT_SHAPE_ROTATION,
        OXT_SHAPE_PUNCH,
        OXT_SHAPE_SHAKE,
        OXT_SHAPE_JUMP,
        OXT_SHAPE_PATH,
        OXT_SHAPE_SPRING_FOLLOWER,
    ] {
        assert_quiet(Mover::Kernel, |engine| with_shape(engine, kind));
    }
    for value_type in [OXT_VALUE_QUAT, OXT_VALUE_DOUBLE, OXT_VALUE_INT32, OXT_VALUE_UINT64] {
        assert_quiet(Mover::Kernel, |engine| {
            create(engine, &OxtTweenDesc { value_type, ..long_move(engine) })
        });
    }
    assert_quiet(Mover::Kernel, |engine| with_bezier(engine, 0.25));
    let turnings: [fn(OxtEngine, OxtTween) -> OxtStatus; 3] = [
        |engine, tween| oxt_tween_play_backwards(engine, tween),
        |engine, tween| oxt_tween_set_time_scale(engine, tween, -2.0),
        |engine, _| oxt_engine_set_time_scale(engine, -1.0),
    ];
    for turn_round in turnings {
        assert_quiet(Mover::Kernel, |engine| {
            let tween = create(engine, &long_move(engine));
            ok(oxt_tween_goto(engine, tween, 19.0, OXT_OPTION_PLAY));
            ok(turn_round(engine, tween));
            tween
        });
    }
}

#[test]
fn clips_exact_time_and_moving_ends_stay_in_the_kernel() {
    for (value_type, flags) in [(OXT_VALUE_VEC3, 0), (OXT_VALUE_VEC3, OXT_FLAG_OKLAB), (OXT_VALUE_INT32, 0)] {
        assert_quiet(Mover::Kernel, |engine| {
            let keys = [1, 2, 3, 90].map(|n| OxtClipKey {
                time: n as f32 / 10.0,
                ease: n % 32,
                value: floats(&[n as f32]),
            });
            let mut desc = OxtTweenDesc { flags, duration: 0.0, ..long_move(engine) };
            ok(unsafe { oxt_clip_create(engine, value_type, keys.as_ptr(), 4, &mut desc.clip) });
            create(engine, &desc)
        });
    }
    for flags in [OXT_FLAG_OVERWRITE, OXT_FLAG_EXACT_TIME, OXT_FLAG_OKLAB] {
        assert_quiet(Mover::Kernel, |engine| create(engine, &OxtTweenDesc { flags, ..long_move(engine) }));
    }
    assert_quiet(Mover::Kernel, |engine| {
        let child = create(engine, &long_move(engine));
        joined(engine, |sequence| sequence.flags |= OXT_FLAG_EXACT_TIME, &[child]);
        child
    });
    assert_quiet(Mover::Kernel, |engine| {
        let tween = create(engine, &long_move(engine));
        update(engine, 1.0);
        ok(unsafe { oxt_tween_retarget(engine, tween, &floats(&[9.0]), std::ptr::null()) });
        ok(unsafe { oxt_tween_bind_end(engine, tween, POINTS.as_ptr().cast()) });
        tween
    });
}

#[test]
fn rarer_tweeners_are_sampled() {
    assert_quiet(Mover::Sampling, |engine| with_shape(engine, OXT_SHAPE_CHAIN));
    assert_quiet(Mover::Sampling, |engine| {
        create(engine, &OxtTweenDesc { ease: OXT_EASE_FLASH, ..long_move(engine) })
    });
    assert_quiet(Mover::Sampling, |engine| {
        create(engine, &OxtTweenDesc { flags: OXT_FLAG_ADDITIVE, ..long_move(engine) })
    });
}

#[test]
fn sequences_stay_in_the_kernel_between_their_items() {
    let changes: [fn(&mut OxtTweenDesc); 3] = [
        |_| {},
        |settings| settings.ease = OXT_EASE_OUT_QUAD,
        |settings| (settings.loops, settings.loop_type) = (2, OXT_LOOP_YOYO),
    ];
    for (change, is_nested) in changes.into_iter().flat_map(|change| [(change, false), (change, true)]) {
        assert_quiet(Mover::Kernel, |engine| {
            let looping = create(engine, &OxtTweenDesc { duration: 3.0, loops: 6, ..long_move(engine) });
            let mut sequence = joined(engine, change, &[with_shape(engine, OXT_SHAPE_JUMP), looping]);
            if is_nested {
                sequence = joined(engine, |_| {}, &[sequence, with_bezier(engine, 0.3)]);
            }
            // Into a later lap of the child, and onto the way back of a Yoyo.
            let total = state(engine, sequence).unwrap().total_duration;
            ok(oxt_tween_goto(engine, sequence, total * 0.625, OXT_OPTION_PLAY | OXT_OPTION_CALLBACKS));
            looping
        });
    }
}

/// A child of `duration` that begins at `start`, and its sequence, moved to `time` and playing.
fn child_under_way(engine: OxtEngine, [start, duration, time]: [f32; 3], backward: bool) -> OxtTween {
    let child = create(engine, &OxtTweenDesc { duration, ..long_move(engine) });
    let sequence = joined(engine, |_| {}, &[]);
    ok(oxt_sequence_insert(engine, sequence, start, child));
    ok(oxt_sequence_append_interval(engine, sequence, 1.0));
    ok(oxt_tween_goto(engine, sequence, time, OXT_OPTION_PLAY | OXT_OPTION_CALLBACKS));
    if backward {
        ok(oxt_tween_play_backwards(engine, sequence));
    }
    child
}

#[test]
fn a_child_stays_in_the_kernel_up_to_the_last_float_before_its_end() {
    let engine = new_engine(OXT_BACKEND_AUTO);
    child_under_way(engine, [0.5, 0.25, 0.5625], false);
    update(engine, 0.0625);
    let placings = audit(engine).unwrap().placings;
    update(engine, 0.75_f32.next_down() - 0.625);
    assert_eq!(audit(engine).unwrap().placings, placings);
    ok(oxt_engine_destroy(engine));
}

#[test]
fn steps_that_land_around_the_ends_of_a_child_play_as_on_the_general_path() {
    let tenths = || (1..12).map(|tenths| tenths as f32 / 10.0);
    for (start, duration) in tenths().flat_map(|start| tenths().map(move |duration| (start, duration))) {
        for (end, floats_past) in
            [start, start + duration].into_iter().flat_map(|end| (-3..=3).map(move |n| (end, n)))
        {
            let landing = f32::from_bits(end.to_bits().wrapping_add_signed(floats_past));
            let (backward, last) = (end == start, if end == start { end + 0.04 } else { end - 0.04 });
            let [general, fastest] = [OXT_BACKEND_SCALAR, OXT_BACKEND_AUTO].map(|backend| {
                let engine = new_engine(backend);
                let child = child_under_way(engine, [start, duration, last], backward);
                // The first step arms the sequence. The second is between close floats, so it is exact.
                let reached = if backward { last - 0.02 } else { last + 0.02 };
                let frames = [0.02, (landing - reached).abs(), 0.01].map(|step| {
                    update(engine, step);
                    let state = state(engine, child).unwrap();
                    format!("{:?} {} {}", value(engine, child), state.position, state.completed_loops)
                });
                ok(oxt_engine_destroy(engine));
                frames
            });
            assert_eq!(general, fastest, "{duration} s from {start}, landing on {landing}");
        }
    }
}

#[test]
fn a_tween_that_a_call_has_changed_goes_straight_back_to_the_kernel() {
    let engine = new_engine(OXT_BACKEND_AUTO);
    let tween = create(engine, &long_move(engine));
    update(engine, 0.015);
    ok(oxt_tween_set_time_scale(engine, tween, 2.0));
    assert_eq!(mover(engine, tween), Ok(Mover::GeneralPath));
    update(engine, 0.015);
    assert_eq!((mover(engine, tween), audit(engine).unwrap().placings), (Ok(Mover::Kernel), 1));
    ok(oxt_engine_destroy(engine));
}

#[test]
fn equal_curves_share_a_table_for_as_long_as_one_is_used() {
    let engine = new_engine(OXT_BACKEND_AUTO);
    let tables = || audit(engine).unwrap().curve_tables;
    let [first, second, other] = [0.25, 0.25, 0.5].map(|x1| with_bezier(engine, x1));
    assert_eq!(tables(), 2);
    ok(oxt_tween_kill(engine, first, 0));
    ok(oxt_tween_set_ease(engine, other, OXT_EASE_LINEAR));
    assert_eq!(tables(), 1);
    ok(oxt_tween_kill(engine, second, 0));
    assert_eq!(tables(), 0);
    ok(oxt_engine_destroy(engine));
}
