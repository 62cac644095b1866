//! Sequences of ABI calls, steered by the fuzzer. The scenes are those of `tests/chaos`.

#![no_main]
#![allow(dead_code, reason = "the seeded tests use the rest")]

#[path = "../../tests/chaos/actions.rs"]
mod actions;
#[path = "../../tests/chaos/dice.rs"]
mod dice;
#[path = "../../tests/chaos/meddling.rs"]
mod meddling;
#[path = "../../tests/chaos/rollback.rs"]
mod rollback;
#[path = "../../tests/chaos/stage.rs"]
mod stage;
#[path = "../../tests/support/mod.rs"]
mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stage::fuzz(bytes));
