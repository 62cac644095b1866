//! The NuGet package: the handle tier, with the libraries of the three desktops.

use std::path::Path;

use anyhow::Result;
use xshell::cmd;

use crate::checkout::Checkout;
use crate::cross::Libraries;
use crate::plugins::{LINUX, MACOS, WINDOWS};

pub fn write(checkout: &Checkout, libraries: &Libraries, notices: &Path) -> Result<()> {
    let shell = &checkout.shell;
    let runtimes = checkout.scratch("packages/runtimes")?;
    // These plug-ins' folders have the names of .NET's runtime identifiers.
    for plugin in &[LINUX, MACOS, WINDOWS] {
        shell.copy_file(
            libraries.plugin(plugin),
            shell.create_dir(runtimes.join(plugin.folder).join("native"))?,
        )?;
    }
    let dotnet = checkout.path("tools/dotnet");
    cmd!(shell, "{dotnet} pack bindings/dotnet --configuration Release --output dist --verbosity quiet")
        .env("NativeRuntimes", runtimes)
        .env("ThirdPartyNotices", notices)
        .quiet()
        .run()?;
    println!("wrote {}", checkout.path(&format!("dist/Oxitween.Core.{}.nupkg", checkout.version)).display());
    Ok(())
}
