//! Inspects the packaged libraries, most of which cannot be run here. `tests/install/platforms` unpacks them.

mod apple;
mod elf;
mod windows;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use goblin::archive::Archive;

type Names = BTreeSet<String>;

fn unpacked() -> PathBuf {
    env::var_os("OXITWEEN_UNPACKED").expect("run `make check-install`").into()
}

/// A library of the Unity package.
fn plugin(path: &str) -> Vec<u8> {
    fs::read(unpacked().join("package/Runtime/Plugins").join(path)).unwrap()
}

/// A library of the C SDK whose name ends with `system`.
fn sdk_library(system: &str, file: &str) -> Vec<u8> {
    let mut folders = fs::read_dir(unpacked()).unwrap().map(|entry| entry.unwrap().path());
    let sdk = folders.find(|folder| folder.to_string_lossy().ends_with(system)).unwrap();
    fs::read(sdk.join("lib").join(file)).unwrap()
}

fn names<T: ToString>(names: impl IntoIterator<Item = T>) -> Names {
    names.into_iter().map(|name| name.to_string()).collect()
}

fn header_functions() -> Names {
    let header =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../include/oxitween.h")).unwrap();
    let code = header.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let functions = names(words.filter(|word| word.starts_with("oxt_")));
    assert!(functions.contains("oxt_update"));
    functions
}

/// The symbols that a static library offers to a linker.
fn archive_symbols(archive: &[u8]) -> Names {
    names(Archive::parse(archive).unwrap().summarize().into_iter().flat_map(|(_, _, symbols)| symbols))
}

/// A static library shares its names with the whole program, so each must be the header's or be unique to it.
#[track_caller]
fn assert_offers_only_its_own(archive: &[u8], c_prefix: &str) {
    let symbols = archive_symbols(archive);
    let symbols = symbols.iter().map(|symbol| symbol.strip_prefix(c_prefix).unwrap());
    // Rust's mangled names hold a hash of the build.
    let plain =
        symbols.filter(|symbol| !symbol.starts_with("_R") && !symbol.ends_with("oxtw_eh_personality"));
    assert_eq!(names(plain), header_functions());
}

#[test]
fn the_web_archives_offer_only_their_own_symbols() {
    assert_offers_only_its_own(&plugin("webgl/liboxitween.a"), "");
    assert_offers_only_its_own(&plugin("webgl-simd/liboxitween_simd.a"), "");
}

#[test]
fn no_library_names_the_folder_that_it_was_built_in() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_str().unwrap();
    for file in walkdir::WalkDir::new(unpacked().join("package/Runtime/Plugins")).min_depth(2) {
        let path = file.unwrap().into_path();
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        assert!(!text.contains(&format!("{checkout}/")) && !text.contains("/.cargo/"), "{}", path.display());
    }
}
