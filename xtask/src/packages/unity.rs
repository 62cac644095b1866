//! The Unity package, with every platform's library, the manual and the sample scenes.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::checkout::{Checkout, SAMPLE_ASSETS, UNITY_PACKAGE};
use crate::cross::Libraries;
use crate::files::{copy_tree, pack};
use crate::{meta, plugins};

const SAMPLE: &str = "Samples~/Scenes";

pub fn write(checkout: &Checkout, libraries: &Libraries, notices: &Path) -> Result<()> {
    let shell = &checkout.shell;
    // The Package Manager requires this name of a tarball's top folder.
    let package = checkout.scratch("packages/package")?;
    copy_tree(&checkout.path(UNITY_PACKAGE), &package)?;
    copy_tree(&checkout.path("docs"), &package.join("Documentation~"))?;
    shell.copy_file(notices, &package)?;

    let plugins_folder = package.join(plugins::FOLDER);
    shell.remove_path(&plugins_folder)?;
    for plugin in &plugins::ALL {
        shell.copy_file(libraries.plugin(plugin), shell.create_dir(plugins_folder.join(plugin.folder))?)?;
    }

    // The checkout's manifest lists no sample, as there the scenes are in a project of their own.
    copy_tree(&checkout.path(SAMPLE_ASSETS), &package.join(SAMPLE))?;
    let mut manifest: Value = serde_json::from_str(&shell.read_file(package.join("package.json"))?)?;
    manifest["samples"] = json!([{
        "displayName": "Sample scenes",
        "description": "A menu, a card flip, a patrol, a following camera and 10,000 cubes. They need Unity UI.",
        "path": SAMPLE,
    }]);
    shell.write_file(package.join("package.json"), format!("{manifest:#}\n"))?;

    meta::write_missing(&package)?;
    pack(&package, &checkout.unity_tarball())
}
