//! Android, without the NDK. Two things of it are needed: stubs of the system's libraries, and an unwinder.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::cmd;

use super::{Libraries, Toolchain};
use crate::plugins::{ANDROID_ARM64, ANDROID_ARMV7, ANDROID_X64};

const UNWINDER_SOURCES: [&str; 6] = [
    "libunwind.cpp",
    "Unwind-EHABI.cpp",
    "UnwindLevel1.c",
    "UnwindLevel1-gcc-ext.c",
    "UnwindRegistersRestore.S",
    "UnwindRegistersSave.S",
];

pub fn build(toolchain: &Toolchain, libraries: &Libraries) -> Result<()> {
    // C is compiled with musl's headers, and with Android's rules for registers.
    let cpus = [
        (
            ANDROID_ARM64,
            "aarch64-linux-android",
            ["--target=aarch64-linux-musl", "-mcpu=generic+reserve_x18"],
        ),
        (
            ANDROID_ARMV7,
            "armv7-linux-androideabi",
            ["--target=arm-linux-musleabi", "-mcpu=generic+v7a+vfp3d16"],
        ),
        (ANDROID_X64, "x86_64-linux-android", ["--target=x86_64-linux-musl", "-mcpu=x86_64"]),
    ];
    for (plugin, target, c_options) in cpus {
        let folder = toolchain.shell.create_dir(toolchain.scratch.join(plugin.folder))?;
        let archive = toolchain.compile(target)?;
        let unwinder = compile_unwinder(toolchain, &c_options, &folder)?;
        let stubs = link_stubs(toolchain, &c_options, &folder)?;
        let (library, exports) = (libraries.plugin(&plugin), toolchain.version_script()?);
        cmd!(toolchain.shell, "ld.lld -shared -o {library} {archive} {unwinder} --as-needed {stubs...}")
            .arg("--version-script")
            .arg(exports)
            .args(["--undefined-glob=oxt_*", "--no-undefined", "-soname=liboxitween.so"])
            .args(["--gc-sections", "--strip-all", "--build-id=sha1", "--eh-frame-hdr"])
            // Android 5 reads only the old hash table, and Google Play requires 16 KB pages.
            .args(["--hash-style=both", "-zmax-page-size=16384", "-znow", "-zrelro", "-znoexecstack"])
            .quiet()
            .run()?;
    }
    Ok(())
}

/// LLVM's libunwind, which the NDK also links into every library. Its source comes with Rust's.
fn compile_unwinder(toolchain: &Toolchain, c_options: &[&str], folder: &Path) -> Result<PathBuf> {
    let shell = &toolchain.shell;
    let libunwind = toolchain.prefix.join("lib/rustlib/src/rust/src/llvm-project/libunwind");
    let archive = folder.join("libunwind.a");
    for source in UNWINDER_SOURCES {
        let object = folder.join(source).with_extension("o");
        cmd!(shell, "zig cc {c_options...} -c {libunwind}/src/{source} -I{libunwind}/include -o {object}")
            .args(["-O2", "-g0", "-fPIC", "-ffunction-sections", "-funwind-tables", "-fno-stack-protector"])
            .args(if source.ends_with(".cpp") {
                &["-fno-exceptions", "-fno-rtti"][..]
            } else {
                &["-fexceptions"]
            })
            .args(["-include", "xtask/android/unwinder-settings.h"])
            .quiet()
            .run()?;
        cmd!(shell, "llvm-ar rc {archive} {object}").quiet().run()?;
    }
    Ok(archive)
}

/// A library of empty functions for each one in `system-libraries.txt`.
fn link_stubs(toolchain: &Toolchain, c_options: &[&str], folder: &Path) -> Result<Vec<PathBuf>> {
    let shell = &toolchain.shell;
    let mut stubs = Vec::new();
    for paragraph in shell.read_file("xtask/android/system-libraries.txt")?.split("\n\n").skip(1) {
        let (name, functions) =
            paragraph.split_once(':').context("a library's name must end with a colon")?;
        let stub = folder.join(name);
        let (source, object) = (stub.with_extension("c"), stub.with_extension("o"));
        let mut code = String::new();
        for function in functions.split_whitespace() {
            writeln!(code, "void {function}(void) {{}}")?;
        }
        shell.write_file(&source, code)?;
        cmd!(shell, "zig cc {c_options...} -O2 -fPIC -fno-builtin -c {source} -o {object}").quiet().run()?;
        cmd!(shell, "ld.lld -shared -soname {name} -o {stub} {object}").quiet().run()?;
        stubs.push(stub);
    }
    Ok(stubs)
}
