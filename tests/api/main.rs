//! The C header and the public Rust API can only grow.
//!
//! Each is listed as one promise per line, and every line of its committed baseline must still hold.
//! `make baseline` rewrites the baselines.

#![cfg(all(unix, target_pointer_width = "64"))]

mod c_header;
mod layers;
mod rust_api;
mod unlisted;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

type Promises = BTreeSet<String>;

/// A promise that ends in `...` is kept by any that begins the same way.
fn broken(baseline: &Promises, current: &Promises) -> Vec<String> {
    let holds = |promise: &str| match promise.strip_suffix("...") {
        Some(start) => current.iter().any(|other| other.starts_with(start)),
        None => current.contains(promise),
    };
    baseline.iter().filter(|promise| !holds(promise)).cloned().collect()
}

fn check_against(path: &str, current: &Promises) {
    if env::var_os("OXITWEEN_BASELINE").is_some() {
        fs::write(path, current.iter().flat_map(|promise| [promise, "\n"]).collect::<String>()).unwrap();
    }
    let baseline: Promises = fs::read_to_string(path).unwrap().lines().map(String::from).collect();
    assert!(!baseline.is_empty(), "{path} is empty");
    let broken = broken(&baseline, current);
    assert!(broken.is_empty(), "removed or changed since {path}:\n{}", broken.join("\n"));
}

fn rust_sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // The header's baseline covers `ffi`, from which it is generated.
    paths
        .filter(|path| !path.ends_with("ffi"))
        .flat_map(
            |path| if path.is_dir() { rust_sources(&path) } else { vec![fs::read_to_string(path).unwrap()] },
        )
        .collect()
}

#[test]
fn the_header_keeps_its_baseline() {
    check_against("tests/api/c.txt", &c_header::promises(include_str!("../../include/oxitween.h")));
}

#[test]
fn the_rust_api_keeps_its_baseline() {
    let promises = rust_api::promises(include_str!("../../src/lib.rs"), &rust_sources(Path::new("src")));
    check_against("tests/api/rust.txt", &promises);
}

/// Applies each edit (old text, new text) to `source` alone, and checks the verdict on it.
fn check_edits(source: &str, list: fn(&str) -> Promises, allowed: &[[&str; 2]], refused: &[[&str; 2]]) {
    let baseline = list(source);
    for (edits, breaks) in [(allowed, false), (refused, true)] {
        for [old, new] in edits {
            assert!(source.contains(old), "the sample has no `{old}`");
            let broken = broken(&baseline, &list(&source.replace(old, new)));
            assert_eq!(!broken.is_empty(), breaks, "`{old}` to `{new}`: {broken:?}");
        }
    }
}

#[test]
fn c_additions_pass_and_changes_fail() {
    let header = "
        #include <stdint.h>
        #define OXT_ONE 1
        #define OXT_VERSION_NUMBER 1000000
        typedef uint32_t OxtKind;
        typedef void (*OxtFn)(void *data, float time);
        typedef struct OxtFixed { float x; } OxtFixed;
        typedef struct OxtSized { uint32_t size; uint64_t id; float points[3]; } OxtSized;
        void oxt_call(const OxtSized *sized, float time);";
    let allowed = [
        ["#define", "#define OXT_TWO 2\n#define"],
        ["void oxt_call", "void oxt_new(void); void oxt_call"],
        ["float time", "float seconds"],
        ["1000000", "1001000"],
        ["points[3];", "points[3]; uint64_t more;"],
    ];
    let refused = [
        ["ONE 1", "ONE 2"],
        ["uint32_t OxtKind", "uint64_t OxtKind"],
        ["data, float", "data, double"],
        ["oxt_call", "oxt_renamed"],
        ["const OxtSized", "OxtSized"],
        ["float x;", "float x; float y;"],
        ["uint64_t id", "double id"],
        // These land in padding, which older programs leave unset.
        ["size;", "size; uint32_t more;"],
        ["points[3];", "points[3]; uint32_t more;"],
    ];
    check_edits(header, c_header::promises, &allowed, &refused);
}

#[test]
fn rust_additions_pass_and_changes_fail() {
    let source = "
        pub use inner::{Closed, Numbered, Open, Point};
        #[derive(Clone, Debug)] pub struct Point { pub x: f32 }
        pub enum Closed { Left }
        #[non_exhaustive] pub enum Open { Up { by: f32 }, #[non_exhaustive] Far { to: u8 } }
        numbered_enum! { pub enum Numbered { One = 1, } }
        impl Point { pub const fn new(at: f32) -> Self { Self { x: at } } fn private() {} }
        impl Default for Point {}";
    let allowed = [
        ["fn private() {}", "pub fn more() {}"],
        ["Debug", "Debug, Copy"],
        ["by: f32 }", "by: f32 }, Down"],
        ["to: u8", "to: u8, more: u8"],
        ["One = 1,", "One = 1, Two = 2,"],
        ["at: f32", "place: f32"],
    ];
    let refused = [
        ["Open, Point}", "Open}"],
        ["Clone, ", ""],
        ["pub x: f32", "pub x: f32, pub y: f32"],
        ["Left", "Left, Right"],
        ["by: f32", "by: f64"],
        ["by: f32", "by: f32, more: u8"],
        ["to: u8", "to: u16"],
        ["One = 1", "One = 2"],
        ["at: f32", "at: f64"],
        ["pub const fn", "pub fn"],
        ["pub const fn", "pub(crate) const fn"],
        ["impl Default for Point {}", ""],
    ];
    check_edits(source, |source| rust_api::promises(source, &[source.into()]), &allowed, &refused);
}
