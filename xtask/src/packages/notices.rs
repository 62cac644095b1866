//! The licences of the code that is linked into the library.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::cmd;

use crate::checkout::{Checkout, text};

const PREAMBLE: &str = "\
The Oxitween library contains the Rust crates below, and parts of Rust's standard library, which is
copyright The Rust Project Contributors and licensed under MIT OR Apache-2.0.
The shared libraries for Linux and Android contain LLVM's libunwind, under Apache-2.0 WITH LLVM-exception.
The one for Windows contains start-up code of MinGW-w64, and GCC's unwinder under the GCC Runtime Library Exception.
";

const LICENCE_FILES: [&str; 6] = ["license", "licence", "copying", "copyright", "notice", "attribution"];

/// Writes `THIRD-PARTY-NOTICES.txt`, and returns its path.
pub fn write(checkout: &Checkout) -> Result<PathBuf> {
    let shell = &checkout.shell;
    let tree =
        cmd!(shell, "cargo tree --locked --target all --edges normal,no-proc-macro --prefix none").read()?;
    let linked: BTreeSet<Vec<&str>> =
        tree.lines().skip(1).map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value =
        serde_json::from_str(&cmd!(shell, "cargo metadata --locked --format-version 1").read()?)?;

    let mut notices = PREAMBLE.to_owned();
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let (name, version) = (text(&package["name"])?, text(&package["version"])?);
        if !linked.contains(&vec![name, &format!("v{version}")]) {
            continue;
        }
        write!(notices, "\n==== {name} {version}: {}\n", text(&package["license"])?)?;
        let mut files = shell.read_dir(Path::new(text(&package["manifest_path"])?).with_file_name(""))?;
        files.retain(|file| {
            LICENCE_FILES.iter().any(|start| file_name(file).to_lowercase().starts_with(start))
        });
        ensure!(!files.is_empty(), "{name} {version} has no licence file");
        for file in files {
            write!(notices, "\n---- {}\n\n{}", file_name(&file), shell.read_file(&file)?)?;
        }
    }
    let path = checkout.scratch("notices")?.join("THIRD-PARTY-NOTICES.txt");
    shell.write_file(&path, notices)?;
    Ok(path)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
