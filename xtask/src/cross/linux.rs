//! Linux x64, linked against Zig's stubs of an old glibc so that old systems can load it.

use anyhow::Result;
use xshell::cmd;

use super::{Libraries, Toolchain};
use crate::plugins::LINUX;

pub fn build(toolchain: &Toolchain, libraries: &Libraries) -> Result<()> {
    let shared = libraries.plugin(&LINUX);
    let archive = shared.with_extension("a");
    toolchain.trim(&toolchain.compile("x86_64-unknown-linux-gnu")?, &archive)?;

    let exports = toolchain.version_script()?;
    cmd!(toolchain.shell, "zig cc -target x86_64-linux-gnu.2.17 -shared -O2 -s -o {shared}")
        .args(["-Wl,-soname,liboxitween.so", "-Wl,--gc-sections", "-Wl,--no-undefined"])
        .arg(format!("-Wl,--version-script={}", exports.display()))
        .arg("-Wl,--whole-archive")
        .arg(archive)
        .args(["-Wl,--no-whole-archive", "-lunwind"])
        .quiet()
        .run()?;
    Ok(())
}
