//! One large scene gives the same bits on every back end. `make cross` runs this file on Arm and wasm too.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each passes live values to the C ABI")]

mod scene;
mod support;

use support::{backend_name, backends};

const SCENE_HASH: u64 = 0x16580061ccd4ebbd;

fn check_every_backend(print_line: fn(&str)) {
    let hashes = backends().into_iter().map(|backend| {
        let hash = scene::play(backend);
        print_line(&format!("determinism: {hash:016x} on {}", backend_name(backend)));
        hash
    });
    let hashes: Vec<_> = hashes.collect();
    assert!(hashes.len() >= 2, "every CPU has the scalar back end and a kernel");
    assert!(hashes.iter().all(|&hash| hash == hashes[0]), "the back ends disagree");
    assert!(
        hashes[0] == SCENE_HASH,
        "the results differ from the committed ones. If that is meant, set SCENE_HASH to {:#018x} \
         and run `make cross`",
        hashes[0]
    );
}

#[test]
fn every_backend_gives_the_committed_hash() {
    // Past the harness's capture, so that a passing run also says what it covered.
    use std::io::{Write, stdout};
    check_every_backend(|line| writeln!(stdout(), "{line}").unwrap());
}

/// The entry point for scene/run-wasm.mjs, as a bare wasm module has no test harness and no output.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn run() {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print_line(text: *const u8, length: usize);
    }
    let print = |line: &str| print_line(line.as_ptr(), line.len());
    std::panic::set_hook(Box::new(move |panic| print(&panic.to_string())));
    check_every_backend(print);
}
