//! Plays the recorded cases through the C ABI, on every back end and with every kind of target.
//! `OXITWEEN_TRACES=<folder>` plays that folder's `.trace` files instead of the committed ones.

#![allow(clippy::undocumented_unsafe_blocks, reason = "tests call the C ABI throughout")]

mod player;
#[path = "../support/mod.rs"]
mod support;
mod trace;

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use player::Wiring;
use trace::Case;

fn first_failure(case: &Case) -> Option<String> {
    support::backends().into_iter().find_map(|backend| {
        [Wiring::Pointer, Wiring::Accessor, Wiring::Runs].into_iter().find_map(|wiring| {
            let fault = player::play(case, backend, wiring).err()?;
            Some(format!("{} ({}, {wiring:?}): {fault}", case.name, support::backend_name(backend)))
        })
    })
}

#[test]
fn conformance() {
    let folder =
        env::var_os("OXITWEEN_TRACES").map_or(PathBuf::from("tests/conformance/cases"), PathBuf::from);
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "trace"));
    files.sort();

    // Written directly, as the test harness would hide `println!` when all goes well.
    let mut out = std::io::stdout();
    let (mut agreeing, mut total) = (0, 0);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        for case in trace::parse(&text).unwrap_or_else(|fault| panic!("{}: {fault}", file.display())) {
            total += 1;
            match first_failure(&case) {
                Some(failure) => writeln!(out, "{}: {failure}", file.display()).unwrap(),
                None => agreeing += 1,
            }
        }
    }
    writeln!(out, "\nconformance: {agreeing} of {total} cases agree").unwrap();
    assert!(total > 0, "{} holds no cases", folder.display());
    assert_eq!(agreeing, total);
}

#[test]
fn the_player_notices_differences_and_unknown_commands() {
    let failure = |last_lines: &str| {
        let text = format!("case c\nvar x float 0\nto a x 1 10\nlisten a start\n{last_lines}");
        first_failure(&trace::parse(&text).unwrap()[0])
    };
    assert_eq!(failure("update 0.5\n  a.start x=0\n  now x=7.5 a=0.5/0/p--"), None);
    for wrong in [
        "update 0.5\n  a.start x=0\n  now x=7.51 a=0.5/0/p--",
        "update 0.5\n  a.start x=0\n  now x=7.5 a=0.5/1/p--",
        "update 0.5\n  a.start x=0\n  now x=7.5 a=0.5/0/---",
        "update 0.5\n  now x=7.5 a=0.5/0/p--",
        "update 0.5\n  a.start x=0\n  now x=7.5 a=0.5/0/p--\n  a.kill x=7.5",
        "wobble a",
        "when a.kill wobble a",
        "ease a Wobbly",
    ] {
        assert!(failure(wrong).is_some(), "{wrong}");
    }
}
