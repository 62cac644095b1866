//! WebGL: archives that use nothing of Emscripten but its C library, and so suit every Unity version.

use anyhow::Result;

use super::{Libraries, Toolchain};
use crate::plugins::{WEBGL, WEBGL_SIMD};

pub fn build(toolchain: &Toolchain, libraries: &Libraries) -> Result<()> {
    // Emscripten's versions and settings disagree on how to unwind, so here a panic aborts.
    let cargo_options = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=", "--features=c-allocator"];
    // Old linkers refuse the features that Rust turns on by default.
    let plain = ["-Ctarget-cpu=mvp", "-Cpanic=abort"];
    let simd = [&plain[..], &["-Ctarget-feature=+simd128"]].concat();
    for (plugin, rustc_options) in [(WEBGL, &plain[..]), (WEBGL_SIMD, &simd)] {
        let archive = toolchain.compile_with("wasm32-unknown-unknown", &cargo_options, rustc_options)?;
        toolchain.trim(&archive, &libraries.plugin(&plugin))?;
    }
    Ok(())
}
