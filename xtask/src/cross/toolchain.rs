//! The pinned compilers, and the steps that the platforms share.

use std::env::{self, consts};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::checkout::Checkout;

pub struct Toolchain {
    /// Has the pinned tools first on its PATH.
    pub shell: Shell,
    /// Where the tools are installed.
    pub prefix: PathBuf,
    /// For the files between compiling and linking.
    pub scratch: PathBuf,
}

impl Toolchain {
    pub fn install(checkout: &Checkout) -> Result<Self> {
        ensure!(
            (consts::OS, consts::ARCH) == ("linux", "x86_64"),
            "the packages are built on Linux x64. `cargo xtask unity-plugin` builds for this machine"
        );
        let shell = checkout.shell.clone();
        let installer = checkout.path("tools/cross-bin");
        let bin = PathBuf::from(cmd!(shell, "{installer}").read()?);
        shell.set_var("PATH", format!("{}:{}", bin.display(), env::var("PATH")?));
        // `cargo run` points this at the libraries of the user's own Rust.
        shell.set_var("LD_LIBRARY_PATH", "");
        shell.set_var("ZIG_GLOBAL_CACHE_DIR", checkout.path("build/zig"));
        shell.set_var("ZIG_LOCAL_CACHE_DIR", checkout.path("build/zig"));
        let prefix = bin.parent().context("tools/cross-bin printed no folder")?.to_owned();
        Ok(Self { shell, prefix, scratch: checkout.scratch("linking")? })
    }

    /// Compiles the static library for `target`, with unwinding, which the panic guard needs.
    pub fn compile(&self, target: &str) -> Result<PathBuf> {
        self.compile_with(target, &["-Zbuild-std=std", "-Zbuild-std-features=panic-unwind"], &[])
    }

    /// The standard library is compiled too, as not every target has one ready, and to leave out its backtraces.
    pub fn compile_with(
        &self,
        target: &str,
        cargo_options: &[&str],
        rustc_options: &[&str],
    ) -> Result<PathBuf> {
        eprintln!("building for {target} {}", rustc_options.join(" "));
        cmd!(self.shell, "cargo rustc --quiet --locked --lib --profile dist --crate-type staticlib")
            .args(["--target", target, "--target-dir", "build/targets", "-Ztrim-paths"])
            .args(cargo_options)
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_PROFILE_DIST_TRIM_PATHS", "all")
            // This outranks a user's own flags, which may ask for their CPU.
            .env("CARGO_ENCODED_RUSTFLAGS", rustc_options.join("\x1f"))
            .quiet()
            .run()?;
        let file = if target.ends_with("msvc") { "oxitween.lib" } else { "liboxitween.a" };
        Ok(self.shell.current_dir().join("build/targets").join(target).join("dist").join(file))
    }

    /// Copies a static library without the symbols that could clash with its host's or another Rust library's.
    pub fn trim(&self, archive: &Path, trimmed: &Path) -> Result<()> {
        // Every Rust library defines this. No tool renames a symbol in every format, but a new name of the same
        // length can simply be written over the old one.
        let (shared_name, own_name) = (b"rust_eh_personality", b"oxtw_eh_personality");
        let mut bytes = self.shell.read_binary_file(archive)?;
        for at in 0..bytes.len() {
            if bytes[at..].starts_with(shared_name) {
                bytes[at..][..own_name.len()].copy_from_slice(own_name);
            }
        }
        self.shell.write_file(trimmed, bytes)?;

        // The host's C compiler has the same helpers, and Rust's would replace some of its maths functions.
        let members = cmd!(self.shell, "llvm-ar t {trimmed}").read()?;
        let helpers = members.lines().filter(|member| member.starts_with("compiler_builtins-"));
        Ok(cmd!(self.shell, "llvm-ar d {trimmed} {helpers...}").quiet().run()?)
    }

    /// A linker script that exports the C API and nothing else from an ELF library.
    pub fn version_script(&self) -> Result<PathBuf> {
        let path = self.scratch.join("exports.map");
        self.shell.write_file(&path, "{ global: oxt_*; local: *; };\n")?;
        Ok(path)
    }
}
