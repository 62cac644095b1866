//! One frame of 64,000 looping tweens with 31 mixed eases: on every back end, and on the `tween` crate.

#![allow(missing_docs, reason = "criterion's macros make public functions")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "benchmarks call the C ABI throughout")]

#[path = "../tests/support/mod.rs"]
mod support;
#[path = "peers/workloads.rs"]
mod workloads;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use support::{backend_name, backends, ok, oxt_engine_set_backend};
use workloads::{Scene, mixed_desc, tween_crate_mixed};

const COUNT: usize = 64_000;

fn mixed(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mixed");
    group.throughput(Throughput::Elements(COUNT as u64));
    for backend in backends() {
        let scene = Scene::with(COUNT, mixed_desc);
        ok(oxt_engine_set_backend(scene.0, backend));
        let mut frame = scene.frames();
        group.bench_function(backend_name(backend), |bencher| bencher.iter(&mut frame));
    }
    let mut frame = tween_crate_mixed(COUNT);
    group.bench_function("tween-crate", |bencher| bencher.iter(&mut frame));
}

criterion_group!(benches, mixed);
criterion_main!(benches);
