//! Builds the library for this machine's Unity editor, with nothing but Rust.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result, bail};
use xshell::cmd;

use crate::checkout::{Checkout, UNITY_PACKAGE};
use crate::{meta, plugins};

pub fn install(checkout: &Checkout) -> Result<()> {
    let plugin = match (OS, ARCH) {
        ("linux", "x86_64") => plugins::LINUX,
        ("windows", "x86_64") => plugins::WINDOWS,
        ("macos", _) => plugins::MACOS,
        _ => bail!("there is no plug-in folder for {OS} on {ARCH}: see docs/other-platforms.md"),
    };
    let shell = &checkout.shell;
    // Players then need no Visual C++ runtime.
    let static_runtime = cfg!(target_env = "msvc").then_some("-Ctarget-feature=+crt-static");
    cmd!(shell, "cargo rustc --locked --lib --profile dist --crate-type cdylib -- {static_runtime...}")
        .run()?;

    let package = checkout.path(UNITY_PACKAGE);
    let folder = shell.create_dir(package.join(plugins::FOLDER).join(plugin.folder))?;
    let installed = folder.join(plugin.file);
    // Writing over the old file would corrupt a running editor's mapping of it.
    shell.remove_path(&installed).context("close the Unity editor, which holds the old library")?;
    shell.copy_file(checkout.target_dir.join("dist").join(plugin.file), &installed)?;
    meta::write_missing(&package)?;
    println!("wrote {}", installed.display());
    Ok(())
}
