//! Updates that allocate nothing, allocations that fail, and callbacks that panic.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use oxitween::{At, Channel, Engine, ErrorKind, Event, Follow, LoopType, Spring};

use crate::counting::{allocations, live_bytes, with_allowance};
use crate::stage::*;
use crate::support::*;

/// The first frames prepare the tweens and size the buffers.
fn allocations_once_warm(mut frame: impl FnMut()) -> usize {
    (0..2).for_each(|_| frame());
    let before = allocations();
    (0..68).for_each(|_| frame());
    allocations() - before
}

#[test]
fn a_steady_update_allocates_nothing() {
    on_every_backend(|engine| {
        let (steps, writes, mut followers) = (cell(0), cell(0), Vec::new());
        for index in 0..20 {
            let endless = || engine.tween(1.0_f32, 0.3 + index as f32 / 16.0).loops(-1, LoopType::Yoyo);
            let (steps, writes) = (steps.clone(), writes.clone());
            let step = move |_: &Engine, _| steps.set(steps.get() + 1);
            endless().spawn().unwrap();
            endless().bind(&cell(0.0)).on(Event::Step, step.clone()).spawn().unwrap();
            endless().bind_with(|| 0.0, move |_| writes.set(writes.get() + 1)).spawn().unwrap();

            let sequence = engine.sequence().loops(-1, LoopType::Restart).spawn().unwrap();
            engine.add_child(sequence, At::End, engine.tween([1.0; 3], 0.5).spawn().unwrap()).unwrap();
            engine.add_callback(sequence, At::End, step).unwrap();
            let follow = Follow::new(Spring::critical(0.2).unwrap()).tolerance(0.01);
            followers.push(engine.follow(1.0, follow).spawn().unwrap());
        }
        let mut frame = 0;
        let allocated = allocations_once_warm(|| {
            frame += 1;
            engine.set_follower_target(followers[frame % 20], frame as f32).unwrap();
            engine.advance(0.0625);
        });
        assert_eq!((allocated, writes.get()), (0, 20 * 70));
        assert!(steps.get() > 100);
    });
}

unsafe extern "C" fn count_items(count: *mut c_void, run: *mut OxtRun) {
    unsafe {
        while (*run).cursor < (*run).count {
            *count.cast::<usize>() += 1;
            (*run).cursor += 1;
        }
    }
}

#[test]
fn steady_runs_allocate_nothing() {
    for backend in backends() {
        let (engine, mut items) = (new_engine(backend), 0_usize);
        ok(unsafe { oxt_engine_set_run_host(engine, Some(count_items), (&raw mut items).cast(), None) });
        for index in 0..300 {
            let desc = float_desc(engine, 1.0, 0.3 + index as f32 / 256.0);
            let events = OXT_EVENT_UPDATE | OXT_EVENT_STEP;
            create(engine, &OxtTweenDesc { flags: OXT_FLAG_RUNS, loops: OXT_ENDLESS, events, ..desc });
        }
        assert_eq!(allocations_once_warm(|| update(engine, 0.0625)), 0);
        ok(oxt_engine_destroy(engine));
        assert!(items > 2 * 300 * 70);
    }
}

/// Counts what a scene's hooks are given.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    events: usize,
    items: usize,
    releases: usize,
    values: [[f32; 3]; 6],
}

unsafe extern "C" fn count_event(tally: *mut c_void, _: OxtEngine, _: OxtTween, _: OxtEvents, _: u64) {
    unsafe { (*tally.cast::<Tally>()).events += 1 }
}

unsafe extern "C" fn count_release(tally: *mut c_void) {
    unsafe { (*tally.cast::<Tally>()).releases += 1 }
}

unsafe extern "C" fn ignore_value(_: *mut c_void, _: *const OxtValue) {}

/// Builds and plays a varied scene, making every call through `call`.
fn play_varied_scene(call: &mut dyn FnMut(&mut dyn FnMut() -> OxtStatus)) -> Tally {
    let mut result = Tally::default();
    let (tally, mut engine) = (&raw mut result, 0);
    let points = [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 2.0, 2.0, 2.0];
    let keys = [0.0, 1.0].map(|time| OxtKeyframe { time, value: time, ..unsafe { std::mem::zeroed() } });
    let curve = OxtCurve { kind: OXT_CURVE_KEYFRAMES, count: 2, keys: keys.as_ptr(), ..sized() };
    let (on_event, release): (OxtCallbackFn, OxtReleaseFn) = (Some(count_event), Some(count_release));
    let kinds = [
        OXT_SHAPE_PUNCH,
        OXT_SHAPE_SHAKE,
        OXT_SHAPE_CHAIN,
        OXT_SHAPE_PATH,
        OXT_SHAPE_JUMP,
        OXT_SHAPE_SPRING_FOLLOWER,
    ];
    unsafe {
        call(&mut || oxt_engine_create(&mut engine));
        call(&mut || {
            oxt_engine_set_run_host(engine, Some(count_items), (&raw mut (*tally).items).cast(), None)
        });
        for (index, kind) in kinds.into_iter().enumerate() {
            let shape = OxtShape {
                point_count: 3,
                points: points.as_ptr(),
                durations: points.as_ptr(),
                ..shape(kind)
            };
            let plain = OxtTweenDesc { id: 1 + index as u64, ..float_desc(engine, 1.0, 0.5) };
            let shaped = OxtTweenDesc {
                value_type: OXT_VALUE_VEC3,
                shape: &shape,
                curve: &curve,
                pointer: (&raw mut (*tally).values[index]).cast(),
                target: 7,
                events: OXT_EVENT_COMPLETE | OXT_EVENT_KILL,
                callback: on_event,
                callback_data: tally.cast(),
                callback_release: release,
                ..plain
            };
            let in_runs = OxtTweenDesc { flags: OXT_FLAG_RUNS, events: OXT_EVENT_STEP, ..plain };
            let double = OxtTweenDesc { value_type: OXT_VALUE_DOUBLE, channel: 9, ..plain };
            let (batch, mut made, mut sequence) = ([plain, shaped, in_runs, double], [0; 4], 0);
            call(&mut || oxt_tween_create_many(engine, batch.as_ptr(), 4, made.as_mut_ptr()));
            call(&mut || {
                oxt_tween_set_callback(engine, made[0], OXT_EVENT_STEP, on_event, tally.cast(), release)
            });
            call(&mut || {
                oxt_tween_set_callback(engine, made[0], OXT_EVENT_KILL, on_event, tally.cast(), release)
            });
            call(&mut || oxt_tween_set_curve(engine, made[0], &curve));
            call(&mut || {
                oxt_tween_bind_accessor(engine, made[0], None, Some(ignore_value), tally.cast(), release)
            });
            call(&mut || oxt_tween_set_channel(engine, made[3], 20 + index as u32));
            call(&mut || oxt_tween_set_target(engine, made[3], 100 + index as u64));
            call(&mut || oxt_sequence_create(engine, &mut sequence));
            call(&mut || oxt_sequence_append(engine, sequence, made[0]));
            call(&mut || oxt_sequence_prepend(engine, sequence, made[2]));
            call(&mut || {
                oxt_sequence_insert_callback(engine, sequence, 0.2, on_event, tally.cast(), release)
            });
            call(&mut || oxt_tween_set_loops(engine, sequence, 2, OXT_LOOP_YOYO));
            call(&mut || oxt_update(engine, OXT_CHANNEL_NORMAL, 0.3, 0.3));
        }
        call(&mut || group(engine, Some(2), OXT_COMMAND_KILL, OXT_OPTION_COMPLETE));
        call(&mut || oxt_update(engine, OXT_CHANNEL_NORMAL, 1.0, 1.0));
        call(&mut || oxt_group_command(engine, &sized(), OXT_COMMAND_KILL, 0.0, 0, null_mut()));
        call(&mut || oxt_engine_destroy(engine));
    }
    result
}

#[test]
fn each_failed_allocation_is_an_error_that_changes_nothing() {
    let mut needed = 0;
    let expected = play_varied_scene(&mut |call| {
        let before = allocations();
        ok(call());
        needed += allocations() - before;
    });
    assert!(needed > 50 && expected.events > 0 && expected.items > 0 && expected.releases > 0);

    let (mut refusals, bytes) = (0, live_bytes());
    for granted in 0..needed {
        let mut allowance = Some(granted);
        let tally = play_varied_scene(&mut |call| {
            let Some(allowed) = allowance else { return ok(call()) };
            let before = allocations();
            let status = with_allowance(allowed, &mut *call);
            allowance = allowed.checked_sub(allocations() - before);
            if status != OXT_OK {
                assert_eq!((status, allowance), (OXT_ERROR_OUT_OF_MEMORY, None));
                refusals += 1;
                ok(call());
            }
        });
        assert_eq!(tally, expected, "with allocation {granted} failing");
    }
    assert!(refusals > needed / 2);
    // The table of engines is shared with other tests, and may grow on this thread.
    assert!(live_bytes() - bytes < 4096);
}

#[test]
fn a_panicking_callback_leaves_an_engine_that_refuses_calls() {
    for event in [Event::Start, Event::Update, Event::Complete, Event::Kill] {
        let engine = Engine::new();
        let bystander = linear(&engine, 1.0, 9.0).spawn().unwrap();
        linear(&engine, 1.0, 1.0).on(event, |_, _| panic!("a fault in the host")).spawn().unwrap();
        assert!(catch_unwind(AssertUnwindSafe(|| engine.frames(2, 0.5))).is_err());
        assert_eq!(engine.update(Channel::NORMAL, 0.5, 0.5).unwrap_err().kind(), ErrorKind::Failed);
        assert_eq!(engine.timer(1.0).spawn().unwrap_err().kind(), ErrorKind::Failed);
        assert_eq!(engine.state(bystander).unwrap_err().kind(), ErrorKind::Failed);
    }
}
