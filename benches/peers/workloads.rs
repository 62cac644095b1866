//! The benchmarks' scenes on Oxitween, through its C ABI, and on the `tween` crate.
//! `tweeny.cpp` builds the same ones. Each function returns a closure that plays one frame.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::ffi::c_void;
use std::hint::black_box;

use tween::{Looper, Oscillator, Tween, Tweener};

use crate::support::*;

pub const FRAME: f32 = 1.0 / 60.0;
/// Long enough that no tween ends while it is being timed.
pub const LONG: f32 = 100_000.0;

/// Destroys its engine when the scene is dropped.
pub struct Scene(pub OxtEngine);

impl Scene {
    pub fn new() -> Self {
        let name = std::env::var("OXITWEEN_BACKEND").ok();
        let forced = name.map(|name| {
            backends().into_iter().find(|&backend| backend_name(backend) == name).expect("no such back end")
        });
        Self(new_engine(forced.unwrap_or(OXT_BACKEND_AUTO)))
    }

    pub fn with(count: usize, describe: impl Fn(OxtEngine, usize) -> OxtTweenDesc) -> Self {
        let scene = Self::new();
        for index in 0..count {
            create(scene.0, &describe(scene.0, index));
        }
        scene
    }

    pub fn update(&self) {
        update(self.0, FRAME);
    }

    /// Updates, and gets the values as an array.
    pub fn frames(self) -> impl FnMut() {
        move || {
            self.update();
            let mut columns = sized();
            ok(unsafe { oxt_engine_get_columns(self.0, &mut columns) });
            black_box(columns);
        }
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        ok(oxt_engine_destroy(self.0));
    }
}

/// The ease (1 to 31), duration and Yoyo flag of a mixed tween. Neighbours always differ in ease.
fn mix(index: usize) -> (usize, f32, bool) {
    (1 + index * 7 % 31, 0.5 + (index * 7919 % 1500) as f32 / 1000.0, index % 2 == 1)
}

pub fn same_desc(engine: OxtEngine, _: usize) -> OxtTweenDesc {
    float_desc(engine, 10.0, LONG)
}

pub fn mixed_desc(engine: OxtEngine, index: usize) -> OxtTweenDesc {
    let (ease, duration, yoyo) = mix(index);
    OxtTweenDesc {
        ease: ease as u32,
        loops: OXT_ENDLESS,
        loop_type: yoyo.into(),
        ..float_desc(engine, 10.0, duration)
    }
}

/// Tweens of `N` floats, written through pointers.
pub fn bound<const N: usize>(count: usize, describe: fn(OxtEngine, usize) -> OxtTweenDesc) -> impl FnMut() {
    let mut targets = vec![[0.0_f32; N]; count];
    let first = targets.as_mut_ptr();
    let scene = Scene::with(count, |engine, index| OxtTweenDesc {
        value_type: N as u32,
        end: floats(&[10.0, 20.0, 30.0]),
        pointer: first.wrapping_add(index).cast(),
        ..describe(engine, index)
    });
    move || {
        scene.update();
        black_box(&targets);
    }
}

/// An engine whose run host only stores each value, which shows the native share of a C# frame.
pub fn run_scene() -> Scene {
    unsafe extern "C" fn store(_: *mut c_void, run: *mut OxtRun) {
        let run = unsafe { &mut *run };
        while run.cursor < run.count {
            black_box(unsafe { (*run.items.add(run.cursor as usize)).value.as_float });
            run.cursor += 1;
        }
    }
    let scene = Scene::new();
    ok(unsafe { oxt_engine_set_run_host(scene.0, Some(store), std::ptr::null_mut(), None) });
    scene
}

pub fn create_in_runs(engine: OxtEngine, desc: OxtTweenDesc) -> OxtTween {
    create(engine, &OxtTweenDesc { flags: desc.flags | OXT_FLAG_RUNS, ..desc })
}

/// Endless sequences of three tweens and an interval, delivered in runs.
pub fn sequences(count: usize) -> impl FnMut() {
    let scene = run_scene();
    for index in 0..count {
        let sequence =
            create_in_runs(scene.0, OxtTweenDesc { loops: OXT_ENDLESS, ..desc(scene.0, OXT_KIND_SEQUENCE) });
        ok(oxt_sequence_append_interval(scene.0, sequence, 0.1));
        for duration in [0.4, 0.3, 0.2 + (index % 100) as f32 / 100.0] {
            ok(oxt_sequence_append(
                scene.0,
                sequence,
                create_in_runs(scene.0, float_desc(scene.0, 10.0, duration)),
            ));
        }
    }
    scene.frames()
}

/// One sequence of `items` tweens in a row, of which a frame touches one or two.
pub fn long_sequence(items: usize) -> impl FnMut() {
    let scene = Scene::new();
    let sequence = create(scene.0, &OxtTweenDesc { loops: OXT_ENDLESS, ..desc(scene.0, OXT_KIND_SEQUENCE) });
    for _ in 0..items {
        ok(oxt_sequence_prepend(scene.0, sequence, create(scene.0, &float_desc(scene.0, 10.0, 0.05))));
    }
    move || scene.update()
}

struct Churn {
    desc: OxtTweenDesc,
    targets: Vec<f32>,
    made: usize,
}

impl Churn {
    fn spawn(&mut self, engine: OxtEngine, index: usize) {
        self.made += 1;
        self.desc.duration = 0.2 + (self.made * 7919 % 800) as f32 / 1000.0;
        self.desc.end = floats(&[(self.made % 100) as f32]);
        self.desc.pointer = self.targets.as_mut_ptr().wrapping_add(index).cast();
        self.desc.callback_data = index as *mut c_void;
        create(engine, &self.desc);
    }
}

/// Short tweens written through pointers, each replaced from its OnComplete.
pub fn churn(count: usize) -> impl FnMut() {
    thread_local!(static CHURN: std::cell::RefCell<Option<Churn>> = const { std::cell::RefCell::new(None) });

    extern "C" fn replace(index: *mut c_void, engine: OxtEngine, _: OxtTween, _: OxtEvents, _: u64) {
        CHURN.with_borrow_mut(|churn| churn.as_mut().unwrap().spawn(engine, index as usize));
    }

    let scene = Scene::new();
    let desc = OxtTweenDesc { events: OXT_EVENT_COMPLETE, callback: Some(replace), ..same_desc(scene.0, 0) };
    let mut churn = Churn { desc, targets: vec![0.0; count], made: 0 };
    (0..count).for_each(|index| churn.spawn(scene.0, index));
    CHURN.set(Some(churn));
    // Both libraries slow down as their memory gets shuffled, so time the state they settle in.
    (0..1200).for_each(|_| scene.update());
    move || scene.update()
}

/// SmoothDamp toward moving targets: in one batch, or with one call per value.
pub fn damp(count: usize, batched: bool) -> impl FnMut() {
    let (mut values, mut velocities) = (vec![0.0_f32; count], vec![0.0_f32; count]);
    let targets =
        [1.0, -1.0].map(|side| (0..count).map(|index| side * (1 + index % 100) as f32).collect::<Vec<_>>());
    // Through a pointer, as a call into the library cannot be inlined.
    let single = black_box(oxt_smooth_damp as unsafe extern "C" fn(f32, f32, *mut f32, f32, f32, f32) -> f32);
    let mut frame = 0;
    move || unsafe {
        frame += 1;
        let targets = &targets[frame / 30 % 2];
        if batched {
            let (values, velocities) = (values.as_mut_ptr(), velocities.as_mut_ptr());
            ok(oxt_smooth_damp_batch(
                OXT_DAMP_FLOAT,
                values,
                targets.as_ptr(),
                velocities,
                count as u32,
                0.3,
                f32::INFINITY,
                FRAME,
            ));
        } else {
            for ((value, &target), velocity) in values.iter_mut().zip(targets).zip(&mut velocities) {
                *value = single(*value, target, velocity, 0.3, f32::INFINITY, FRAME);
            }
        }
    }
}

fn tween_crate_frames<T: Tween<f32>>(mut tweeners: Vec<Tweener<f32, f32, T>>) -> impl FnMut() {
    let mut values = vec![0.0; tweeners.len()];
    move || {
        let delta = black_box(FRAME);
        for (value, tweener) in values.iter_mut().zip(&mut tweeners) {
            *value = tweener.move_by(delta);
        }
        black_box(&values);
    }
}

pub fn tween_crate_same(count: usize) -> impl FnMut() {
    tween_crate_frames(vec![Tweener::quad_out(0.0, 10.0, LONG); count])
}

pub fn tween_crate_mixed(count: usize) -> impl FnMut() {
    fn looping(ease: impl Tween<f32> + 'static, yoyo: bool) -> Box<dyn Tween<f32>> {
        if yoyo { Box::new(Oscillator::new(ease)) } else { Box::new(Looper::new(ease)) }
    }
    macro_rules! eases {
        ($($ease:ident)+) => { [$((|yoyo| looping(tween::$ease, yoyo)) as fn(bool) -> _),+] };
    }
    let eases = eases!(
        Linear SineIn SineOut SineInOut QuadIn QuadOut QuadInOut CubicIn CubicOut CubicInOut QuartIn QuartOut QuartInOut
        QuintIn QuintOut QuintInOut ExpoIn ExpoOut ExpoInOut CircIn CircOut CircInOut ElasticIn ElasticOut ElasticInOut
        BackIn BackOut BackInOut BounceIn BounceOut BounceInOut
    );
    let tweener =
        |(ease, duration, yoyo): (usize, f32, bool)| Tweener::new(0.0, 10.0, duration, eases[ease - 1](yoyo));
    tween_crate_frames((0..count).map(mix).map(tweener).collect())
}
