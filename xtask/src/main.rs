//! The repository's packaging commands. Run `cargo xtask` from its root for the list.

mod checkout;
mod cross;
mod editor_plugin;
mod files;
mod meta;
mod packages;
mod plugins;
mod upm;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};

use checkout::Checkout;

const USAGE: &str = "usage: cargo xtask COMMAND
  unity-plugin                builds the library for this machine's Unity editor into bindings/unity
  package                     builds every platform's library, and writes the packages to dist (Linux x64)
  upm REPOSITORY              pushes the Unity package in dist to the `upm` branch and a tag of a git repository
  meta [--check] [FOLDER...]  writes the missing .meta files, or only reports them";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let Err(error) = run(&arguments) {
        eprintln!("{error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["unity-plugin"] => editor_plugin::install(&Checkout::open()?),
        ["package"] => packages::write_all(&Checkout::open()?),
        ["upm", repository] => upm::publish(&Checkout::open()?, repository),
        ["meta", "--check", folders @ ..] => for_each_folder(folders, meta::check),
        ["meta", folders @ ..] => for_each_folder(folders, meta::write_missing),
        _ => bail!(USAGE),
    }
}

fn for_each_folder(folders: &[&str], action: fn(&Path) -> Result<()>) -> Result<()> {
    let folders =
        if folders.is_empty() { &[checkout::UNITY_PACKAGE, checkout::SAMPLE_ASSETS] } else { folders };
    folders.iter().try_for_each(|folder| action(Path::new(folder)))
}
