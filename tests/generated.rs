//! The committed header and C# imports are what the source generates, and cover every export.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/oxitween.h"));
const IMPORTS: &str = include_str!(concat!(env!("OUT_DIR"), "/NativeMethods.g.cs"));

#[test]
fn committed_copies_are_current() {
    for (path, generated) in
        [("include/oxitween.h", HEADER), ("bindings/unity/Runtime/Core/NativeMethods.g.cs", IMPORTS)]
    {
        if env::var_os("OXITWEEN_GENERATE").is_some() {
            fs::write(path, generated).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == generated, "{path} is out of date: run `make generate`");
    }
}

/// The `oxt_` names that follow `before` and precede a bracket.
fn functions<'a>(text: &'a str, before: &str) -> BTreeSet<&'a str> {
    let declarations =
        text.lines().filter(|line| !line.trim_start().starts_with("//") && line.contains(before));
    declarations.filter_map(|line| line[line.find("oxt_")?..].split_once('(')).map(|(name, _)| name).collect()
}

#[test]
fn both_cover_every_export() {
    let files = fs::read_dir(Path::new("src/ffi")).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let exports = functions(&source, "extern \"C\" fn oxt_");
    assert_eq!(exports.len(), source.matches("#[unsafe(no_mangle)]").count());
    assert_eq!(functions(HEADER, "oxt_"), exports);
    assert_eq!(functions(IMPORTS, "static extern"), exports);
}
