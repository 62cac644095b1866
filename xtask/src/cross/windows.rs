//! Windows x64: a DLL from MinGW that any compiler can use, and a static library each for MinGW and MSVC.

use anyhow::Result;
use xshell::cmd;

use super::{Libraries, Toolchain};
use crate::plugins::WINDOWS;

pub fn build(toolchain: &Toolchain, libraries: &Libraries) -> Result<()> {
    let shell = &toolchain.shell;
    cmd!(shell, "tools/apt-install gcc-mingw-w64-x86-64-win32").quiet().run()?;
    let (dll, folder) = (libraries.plugin(&WINDOWS), libraries.folder(&WINDOWS));
    let archive = folder.join("liboxitween.a");
    toolchain.trim(&toolchain.compile("x86_64-pc-windows-gnu")?, &archive)?;

    let symbols = cmd!(shell, "llvm-nm --extern-only --defined-only --just-symbol-name {archive}").read()?;
    let functions: Vec<_> = symbols.lines().filter(|symbol| symbol.starts_with("oxt_")).collect();
    let exports = toolchain.scratch.join("oxitween.def");
    shell.write_file(&exports, format!("LIBRARY oxitween.dll\nEXPORTS\n{}\n", functions.join("\n")))?;

    cmd!(
        shell,
        "x86_64-w64-mingw32-gcc-win32 -shared -static-libgcc -s -o {dll} {exports} {archive} -lntdll"
    )
    .args(["-Wl,--gc-sections,--no-insert-timestamp", "-Wl,--out-implib"])
    .arg(folder.join("liboxitween.dll.a"))
    .quiet()
    .run()?;
    cmd!(shell, "llvm-dlltool -m i386:x86-64 -d {exports} -l {folder}/oxitween.dll.lib").quiet().run()?;

    // Not trimmed: MSVC has none of the helpers for 128-bit integers.
    Ok(shell.copy_file(toolchain.compile("x86_64-pc-windows-msvc")?, folder)?)
}
