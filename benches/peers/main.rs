//! Oxitween beside the `tween` crate and tweeny. Run it with `make bench-peers`, which builds
//! `tweeny.cpp` and names the program in `OXITWEEN_TWEENY`. An argument picks rows by name.

#![allow(clippy::undocumented_unsafe_blocks, reason = "benchmarks call the C ABI throughout")]

#[path = "../../tests/support/counting.rs"]
mod counting;
#[path = "../../tests/support/mod.rs"]
mod support;
mod workloads;

use std::process::Command;
use std::time::Instant;

use support::*;
use workloads::*;

const COUNT: usize = 64_000;
const WARM_UP_FRAMES: usize = 120;
const ROUNDS: usize = 5;
const TURNS: usize = 3;

/// Nanoseconds per tween per frame: the best round, as noise only ever adds time.
fn time(count: usize, mut frame: impl FnMut()) -> f64 {
    let frames = (COUNT * 60 / count).clamp(10, 20_000);
    (0..WARM_UP_FRAMES).for_each(|_| frame());
    let mut round = || {
        let start = Instant::now();
        (0..frames).for_each(|_| frame());
        start.elapsed().as_secs_f64() * 1e9 / (frames * count) as f64
    };
    (0..ROUNDS).map(|_| round()).fold(f64::MAX, f64::min)
}

fn tweeny(scene: &str) -> f64 {
    let program = std::env::var("OXITWEEN_TWEENY").expect("run this with `make bench-peers`");
    let output = Command::new(program).arg(scene).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
}

fn ours(count: usize, describe: impl Fn(OxtEngine, usize) -> OxtTweenDesc) -> f64 {
    time(count, Scene::with(count, describe).frames())
}

/// The worst of several counts, since tables grow in steps.
fn bytes_per_tween(describe: impl Fn(OxtEngine, usize) -> OxtTweenDesc) -> f64 {
    let bytes = |count: usize| {
        let before = counting::live_bytes();
        let scene = Scene::with(count, &describe);
        scene.update();
        (counting::live_bytes() - before) as f64 / count as f64
    };
    (50..=70).map(|thousands| bytes(thousands * 1000)).fold(0.0, f64::max)
}

/// Nanoseconds to kill one tween by its id, among `others`.
fn kill_by_id(others: usize) -> f64 {
    const KILLS: u64 = 1000;
    let scene = Scene::with(others, |engine, index| OxtTweenDesc {
        id: KILLS + 1 + index as u64,
        ..same_desc(engine, index)
    });
    let round = || {
        for id in 1..=KILLS {
            create(scene.0, &OxtTweenDesc { id, ..same_desc(scene.0, 0) });
        }
        let start = Instant::now();
        (1..=KILLS).for_each(|id| ok(group(scene.0, Some(id), OXT_COMMAND_KILL, 0)));
        start.elapsed().as_secs_f64() * 1e9 / KILLS as f64
    };
    (0..ROUNDS).map(|_| round()).fold(f64::MAX, f64::min)
}

fn report_scaling() {
    let playing = ours(COUNT, mixed_desc);
    let million = ours(1_000_000, mixed_desc);
    println!(
        "1,000,000 mixed tweens: {million:.2} ns each, {:.2} times the cost at 64,000",
        million / playing
    );
    let paused =
        ours(COUNT, |engine, index| OxtTweenDesc { flags: OXT_FLAG_PAUSED, ..mixed_desc(engine, index) });
    let elsewhere =
        ours(COUNT, |engine, index| OxtTweenDesc { channel: OXT_CHANNEL_LATE, ..mixed_desc(engine, index) });
    println!(
        "a paused tween: {paused:.3} ns; one on another channel: {elsewhere:.3} ns; one playing: {playing:.2} ns"
    );
    println!(
        "kill by id among 1,000: {:.0} ns; among 1,000,000: {:.0} ns",
        kill_by_id(1000),
        kill_by_id(1_000_000)
    );
    let mut target = 0.0_f32;
    let pointer = (&raw mut target).cast();
    let bound = bytes_per_tween(|engine, index| OxtTweenDesc { pointer, ..mixed_desc(engine, index) });
    println!("bytes per float tween: {:.0}; with a pointer: {bound:.0}", bytes_per_tween(mixed_desc));
}

fn report_runs() {
    let in_runs = |count: usize, events| {
        let scene = run_scene();
        for index in 0..count {
            create_in_runs(scene.0, OxtTweenDesc { events, ..same_desc(scene.0, index) });
        }
        time(count, scene.frames())
    };
    let (few, many, updating) = (in_runs(1000, 0), in_runs(COUNT, 0), in_runs(COUNT, OXT_EVENT_UPDATE));
    println!("in runs: {few:.2} ns at 1,000; {many:.2} ns at 64,000; {updating:.2} ns with OnUpdate");
    println!("10,000 sequences in runs: {:.1} ns each", time(10_000, sequences(10_000)));
}

fn report_long_sequences() {
    for items in [100, 10_000, 100_000] {
        let start = Instant::now();
        let mut frame = long_sequence(items);
        frame();
        let building = start.elapsed().as_secs_f64() * 1e9 / items as f64;
        println!(
            "a sequence of {items}: {building:.0} ns per item to build by prepending; {:.0} ns a frame",
            time(1, frame)
        );
    }
}

fn main() {
    type Measure = fn() -> f64;
    let rows: [(&str, &str, Measure, Measure); 7] = [
        ("same-ease", "tween", || ours(COUNT, same_desc), || time(COUNT, tween_crate_same(COUNT))),
        ("mixed", "tween", || ours(COUNT, mixed_desc), || time(COUNT, tween_crate_mixed(COUNT))),
        ("bound", "tweeny", || time(COUNT, bound::<1>(COUNT, same_desc)), || tweeny("bound")),
        ("vec3", "tweeny", || time(COUNT, bound::<3>(COUNT, mixed_desc)), || tweeny("vec3")),
        ("churn", "tweeny", || time(COUNT, churn(COUNT)), || tweeny("churn")),
        ("small", "tween", || ours(100, mixed_desc), || time(100, tween_crate_mixed(100))),
        ("damp", "single calls", || time(COUNT, damp(COUNT, true)), || time(COUNT, damp(COUNT, false))),
    ];
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);

    let (scene, mut state) = (Scene::new(), sized::<OxtEngineState>());
    ok(unsafe { oxt_engine_get_state(scene.0, &mut state) });
    println!("back end: {}", backend_name(state.backend));
    let reports: [(&str, fn()); 3] =
        [("scaling", report_scaling), ("runs", report_runs), ("long-sequences", report_long_sequences)];
    reports.into_iter().filter(|(name, _)| is_chosen(name)).for_each(|(_, report)| report());
    let mut ratios = Vec::new();
    for (name, peer, measure_ours, measure_peer) in rows.into_iter().filter(|row| is_chosen(row.0)) {
        // In turns, so that a busy spell on the machine does not fall on one side only.
        let turns = (0..TURNS).map(|_| (measure_ours(), measure_peer()));
        let (ours, theirs) =
            turns.fold((f64::MAX, f64::MAX), |best, turn| (best.0.min(turn.0), best.1.min(turn.1)));
        println!("{name}: {ours:.2} ns per tween per frame; {peer}: {theirs:.2} ns");
        ratios.push(format!("ratio {name} {:.2}", theirs / ours));
    }
    println!("{}", ratios.join("\n"));
}
