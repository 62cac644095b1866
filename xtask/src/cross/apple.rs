//! macOS, iOS and its simulator.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::cmd;

use super::{Libraries, Toolchain};
use crate::plugins::{IOS, IOS_SIMULATOR, MACOS};

// The oldest systems that Unity 2021.3 builds for. Rust raises them for the CPUs that came later.
const OLDEST_MACOS: &str = "10.13";
const OLDEST_ARM_MACOS: &str = "11.0";
const OLDEST_IOS: &str = "12.0";

pub fn build(toolchain: &Toolchain, libraries: &Libraries) -> Result<()> {
    toolchain.shell.set_var("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS);
    toolchain.shell.set_var("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS);

    let (arm, intel) =
        (archive(toolchain, "aarch64-apple-darwin")?, archive(toolchain, "x86_64-apple-darwin")?);
    let dylibs =
        [link(toolchain, &arm, "arm64", OLDEST_ARM_MACOS)?, link(toolchain, &intel, "x86_64", OLDEST_MACOS)?];
    let universal = libraries.plugin(&MACOS);
    join(toolchain, &dylibs, &universal)?;
    join(toolchain, &[arm, intel], &universal.with_extension("a"))?;

    toolchain.shell.copy_file(archive(toolchain, "aarch64-apple-ios")?, libraries.plugin(&IOS))?;
    let simulators = [archive(toolchain, "aarch64-apple-ios-sim")?, archive(toolchain, "x86_64-apple-ios")?];
    join(toolchain, &simulators, &libraries.plugin(&IOS_SIMULATOR))
}

fn archive(toolchain: &Toolchain, target: &str) -> Result<PathBuf> {
    let trimmed = toolchain.scratch.join(format!("{target}.a"));
    toolchain.trim(&toolchain.compile(target)?, &trimmed)?;
    Ok(trimmed)
}

/// Links against Zig's list of libSystem's symbols, and signs, as Arm Macs load no unsigned code.
fn link(toolchain: &Toolchain, archive: &Path, cpu: &str, oldest: &str) -> Result<PathBuf> {
    let system = toolchain.prefix.join("lib/zig/libc/darwin/libSystem.tbd");
    // The signature takes its identifier from the file's name.
    let dylib = toolchain.shell.create_dir(toolchain.scratch.join(cpu))?.join(MACOS.file);
    cmd!(toolchain.shell, "ld64.lld -dylib -arch {cpu} -o {dylib} -force_load {archive} {system}")
        .args(["-platform_version", "macos", oldest, OLDEST_ARM_MACOS])
        .args(["-install_name", "@rpath/liboxitween.dylib", "-exported_symbol", "_oxt_*"])
        .args(["-dead_strip", "-x", "-S", "-adhoc_codesign"])
        .quiet()
        .run()?;
    Ok(dylib)
}

fn join(toolchain: &Toolchain, slices: &[PathBuf], universal: &Path) -> Result<()> {
    Ok(cmd!(toolchain.shell, "llvm-lipo -create {slices...} -output {universal}").quiet().run()?)
}
