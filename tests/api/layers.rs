//! The engine's folders use one another in one direction only.

use std::fs;
use std::path::Path;

/// The engine's modules, in the order that `engine/mod.rs` declares them.
fn layers() -> Vec<String> {
    let source = fs::read_to_string("src/engine/mod.rs").unwrap();
    source.lines().filter_map(|line| Some(line.strip_prefix("mod ")?.strip_suffix(';')?.to_owned())).collect()
}

#[test]
fn no_folder_of_the_engine_imports_a_later_one() {
    let (layers, mut files) = (layers(), 0);
    for (index, layer) in layers.iter().enumerate() {
        for file in fs::read_dir(Path::new("src/engine").join(layer)).into_iter().flatten() {
            let path = file.unwrap().path();
            let source = fs::read_to_string(&path).unwrap();
            let engine = if path.ends_with("mod.rs") { "super" } else { "crate::engine" };
            for later in &layers[index + 1..] {
                assert!(
                    !source.contains(&format!("{engine}::{later}::")),
                    "{} imports {later}",
                    path.display()
                );
            }
            files += 1;
        }
    }
    assert!(files > layers.len());
}
