//! Sets the shared library's link options. With the `generate` feature it also writes the C header and
//! the C# imports to `OUT_DIR`, where a test compares them with the committed copies.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // `rustc-cdylib-link-arg` would also reach the shared libraries of crates that depend on this one.
    for option in link_options(&env::var("CARGO_CFG_TARGET_OS")?) {
        println!("cargo::rustc-link-arg=-Wl,{option}");
    }
    #[cfg(feature = "generate")]
    generate_bindings(env::var("OUT_DIR")?.as_ref())?;
    Ok(())
}

#[cfg(feature = "generate")]
fn generate_bindings(out: &std::path::Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    let header = cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate()?;
    header.write_to_file(out.join("oxitween.h"));

    let mut sources = std::fs::read_dir("src/ffi")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    sources.sort();
    sources
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .csharp_namespace("Oxitween.Interop")
        .csharp_dll_name("oxitween")
        .csharp_dll_name_if(
            "(OXITWEEN_STATIC || UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR",
            "__Internal",
        )
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("OXT_"))
        .always_included_types(["OxtRun", "OxtRunItem"])
        .generate_csharp_file(out.join("NativeMethods.g.cs"))
}

/// Programs record the library's bare name instead of its path, and Android gets 16 KB pages.
fn link_options(os: &str) -> &'static [&'static str] {
    match os {
        "linux" => &["-soname,liboxitween.so"],
        "android" => &["-soname,liboxitween.so", "-z,max-page-size=16384"],
        "macos" => &["-install_name,@rpath/liboxitween.dylib"],
        _ => &[],
    }
}
