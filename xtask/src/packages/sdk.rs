//! The C SDKs: headers, libraries, and files for pkg-config and CMake.

use std::path::Path;

use anyhow::Result;

use crate::checkout::Checkout;
use crate::cross::Libraries;
use crate::files::{copy_tree, pack};
use crate::plugins::{LINUX, MACOS, WINDOWS};

pub fn write_all(checkout: &Checkout, libraries: &Libraries, notices: &Path) -> Result<()> {
    // The last of each is what the static library needs, as in cmake/oxitween-import.cmake.
    let desktops = [
        (LINUX, "x86_64-unknown-linux-gnu", "-lutil -lrt -lpthread -lm -ldl"),
        (MACOS, "universal-apple-darwin", ""),
        (WINDOWS, "x86_64-pc-windows", "-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp"),
    ];
    let Checkout { shell, version, .. } = checkout;
    for (plugin, system, private_libraries) in desktops {
        let name = format!("oxitween-{version}-{system}");
        let sdk = checkout.scratch(&format!("packages/{name}"))?;
        copy_tree(&checkout.path("include"), &sdk.join("include"))?;
        copy_tree(&libraries.folder(&plugin), &sdk.join("lib"))?;
        for file in [Path::new("LICENSE-APACHE"), Path::new("LICENSE-MIT"), notices] {
            shell.copy_file(file, &sdk)?;
        }

        shell
            .write_file(sdk.join("lib/pkgconfig/oxitween.pc"), pkg_config_file(version, private_libraries))?;
        for file in ["oxitween-config.cmake", "oxitween-config-version.cmake", "oxitween-import.cmake"] {
            let text = shell.read_file(Path::new("cmake").join(file))?.replace("@VERSION@", version);
            shell.write_file(sdk.join("lib/cmake/oxitween").join(file), text)?;
        }
        pack(&sdk, &checkout.path(&format!("dist/{name}.tar.gz")))?;
    }
    Ok(())
}

fn pkg_config_file(version: &str, private_libraries: &str) -> String {
    format!(
        "prefix=${{pcfiledir}}/../..
includedir=${{prefix}}/include
libdir=${{prefix}}/lib

Name: oxitween
Description: A tween engine with DOTween's playback rules
Version: {version}
Cflags: -I${{includedir}}
Libs: -L${{libdir}} -loxitween
Libs.private: {private_libraries}
"
    )
}
