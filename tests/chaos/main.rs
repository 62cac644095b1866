//! Random scenes whose callbacks and setters do random things. The scalar back end, which moves one
//! tween at a time, is the reference that every faster path must match bit for bit.

#![allow(clippy::undocumented_unsafe_blocks, reason = "tests call the C ABI throughout")]

mod actions;
mod dice;
mod meddling;
mod rollback;
mod stage;
#[path = "../support/mod.rs"]
mod support;

use dice::Dice;
use stage::{Script, Wiring, assert_same, perform};
use support::*;

/// `OXITWEEN_SEEDS` multiplies the number of scenes.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("OXITWEEN_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}

fn bytes(seed: u64, count: usize) -> Vec<u8> {
    let mut random = Random::new(seed);
    (0..count).map(|_| random.below(256) as u8).collect()
}

const CROWD: Script = Script {
    cast: 300,
    frames: 40,
    calm: 40,
    setters_react: true,
    additive: true,
    ensembles: false,
    meddles: false,
    wild: false,
};

#[test]
fn every_back_end_gives_the_same_bits() {
    for seed in seeds(18) {
        let bytes = bytes(seed, 1 << 17);
        let wiring = [Wiring::Mixed, Wiring::Runs, Wiring::Pointer][seed as usize % 3];
        let script = Script {
            calm: [3, 40, 250][seed as usize / 3 % 3],
            ensembles: seed % 2 == 1,
            meddles: seed % 18 >= 9,
            ..CROWD
        };
        let reference = perform(Dice::new(&bytes), script, OXT_BACKEND_SCALAR, wiring);
        assert!(reference.len() > 2000, "seed {seed} did little");
        for backend in backends().into_iter().skip(1) {
            let log = perform(Dice::new(&bytes), script, backend, wiring);
            assert_same(&reference, &log, &format!("seed {seed} on {}", backend_name(backend)));
        }
    }
}

#[test]
fn every_way_of_getting_values_gives_the_same_bits() {
    // Only setters can react, and an additive tween reports its offset rather than its target.
    let groups: [(Script, &[Wiring]); 3] = [
        (CROWD, &[Wiring::Accessor, Wiring::Runs]),
        (Script { setters_react: false, ..CROWD }, &[Wiring::Pointer, Wiring::Runs, Wiring::Mixed]),
        (Script { setters_react: false, additive: false, ..CROWD }, &[Wiring::Read, Wiring::Pointer]),
    ];
    for seed in seeds(2) {
        let bytes = bytes(1000 + seed, 1 << 17);
        for (script, wirings) in groups {
            let script = Script { meddles: script.additive && seed % 2 == 1, ..script };
            let reference = perform(Dice::new(&bytes), script, OXT_BACKEND_SCALAR, Wiring::Accessor);
            for &wiring in wirings {
                let log = perform(Dice::new(&bytes), script, OXT_BACKEND_AUTO, wiring);
                assert_same(&reference, &log, &format!("seed {seed} by {wiring:?}"));
            }
        }
    }
}

/// The fuzz target, on seeded input.
#[test]
fn hostile_calls_break_nothing() {
    for seed in seeds(150) {
        stage::fuzz(&bytes(2000 + seed, 1500));
    }
}

/// Inputs with which the fuzzer has found faults.
#[test]
fn past_findings_stay_fixed() {
    for file in std::fs::read_dir("tests/chaos/found").unwrap() {
        stage::fuzz(&std::fs::read(file.unwrap().path()).unwrap());
    }
}
