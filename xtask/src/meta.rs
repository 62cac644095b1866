//! Unity's `.meta` files. Unity ignores any file of an installed package that has none.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::plugins::{self, Plugin};

/// Gives every asset below `root` a `.meta` file, unless one that is there is faulty.
pub fn write_missing(root: &Path) -> Result<()> {
    let metas = missing(root)?
        .into_iter()
        .map(|asset| Ok((meta_path(&asset), text(&asset, &new_guid(root, &asset)?)?)));
    for (path, text) in metas.collect::<Result<Vec<_>>>()? {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Fails if a `.meta` file below `root` is missing or faulty.
pub fn check(root: &Path) -> Result<()> {
    let describe = |asset: &PathBuf| format!("{}: has no .meta; run `cargo xtask meta`", asset.display());
    let faults: Vec<_> = missing(root)?.iter().map(describe).collect();
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

/// The assets that have no `.meta` file. A faulty `.meta` file is an error.
fn missing(root: &Path) -> Result<Vec<PathBuf>> {
    let (mut missing, mut faults) = (Vec::new(), Vec::new());
    let mut owners = HashMap::new();
    for entry in WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_imported) {
        let path = entry?.into_path();
        if extension(&path) != "meta" {
            if !meta_path(&path).exists() {
                missing.push(path);
            }
        } else if let Err(fault) = verify(&path, &mut owners) {
            faults.push(format!("{}: {fault}", path.display()));
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(missing)
}

/// Any GUID will do if it is unique, so that a moved asset keeps its references.
fn verify(meta: &Path, owners: &mut HashMap<String, PathBuf>) -> Result<()> {
    let asset = meta.with_extension("");
    ensure!(asset.exists(), "has no asset");
    let found = fs::read_to_string(meta)?;
    let guid = found.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap_or_default();
    ensure!(guid.len() == 32 && guid.bytes().all(|digit| digit.is_ascii_hexdigit()), "has no GUID");
    // By lines, as git may have given the file Windows line ends.
    ensure!(found.lines().eq(text(&asset, guid)?.lines()), "is not what `cargo xtask meta` writes");
    let owner = owners.entry(guid.to_owned()).or_insert_with(|| asset.clone());
    ensure!(*owner == asset, "shares its GUID with {}", owner.display());
    Ok(())
}

fn is_imported(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !name.ends_with('~')
}

fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

fn meta_path(asset: &Path) -> PathBuf {
    let mut path = asset.as_os_str().to_owned();
    path.push(".meta");
    path.into()
}

/// Git's hash of the asset's path. The libraries' `.meta` files are not committed, so this keeps their GUIDs.
fn new_guid(root: &Path, asset: &Path) -> Result<String> {
    let name = format!("oxitween/{}\n", asset.strip_prefix(root)?.display()).replace('\\', "/");
    let hash = sha1_smol::Sha1::from(format!("blob {}\0{name}", name.len())).digest();
    Ok(hash.to_string()[..32].to_owned())
}

fn text(asset: &Path, guid: &str) -> Result<String> {
    let (importer, settings) = match extension(asset) {
        _ if asset.is_dir() => ("folderAsset: yes\nDefaultImporter", String::new()),
        _ if asset.ends_with("package.json") => ("PackageManifestImporter", String::new()),
        "cs" => ("MonoImporter", SCRIPT_SETTINGS.to_owned()),
        "asmdef" => ("AssemblyDefinitionImporter", String::new()),
        "asset" => ("NativeFormatImporter", "  mainObjectFileID: 11400000\n".to_owned()),
        "md" | "txt" => ("TextScriptImporter", String::new()),
        "so" | "dll" | "dylib" | "a" => ("PluginImporter", plugin_settings(plugin_of(asset)?)),
        _ => ("DefaultImporter", String::new()),
    };
    Ok(format!(
        "fileFormatVersion: 2\nguid: {guid}\n{importer}:\n  externalObjects: {{}}\n{settings}  \
         userData:\n  assetBundleName:\n  assetBundleVariant:\n"
    ))
}

const SCRIPT_SETTINGS: &str = "  serializedVersion: 2
  defaultReferences: []
  executionOrder: 0
  icon: {instanceID: 0}
";

const PLUGIN_SETTINGS: &str = "  serializedVersion: 2
  iconMap: {}
  executionOrder: {}
  defineConstraints: []
  isPreloaded: 0
  isOverridable: 0
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
";

fn plugin_of(library: &Path) -> Result<&'static Plugin> {
    let is_in = |plugin: &&Plugin| library.parent().is_some_and(|folder| folder.ends_with(plugin.folder));
    let plugin = plugins::ALL.iter().find(is_in);
    plugin.with_context(|| format!("the folder of {} names no known platform", library.display()))
}

fn plugin_settings(plugin: &Plugin) -> String {
    const INITIALIZED: &str = "DefaultValueInitialized: true";
    let editor = match plugin.editor {
        Some(system) => {
            let system = format!("OS: {system}");
            platform_entry("Editor: Editor", true, &[plugin.settings, &[INITIALIZED, &system]].concat())
        }
        None => platform_entry("Editor: Editor", false, &[INITIALIZED]),
    };
    let (any, player) =
        (platform_entry("Any:", false, &[]), platform_entry(plugin.platform, true, plugin.settings));
    format!("{PLUGIN_SETTINGS}{any}{editor}{player}")
}

fn platform_entry(platform: &str, is_enabled: bool, settings: &[&str]) -> String {
    let settings: String = match settings {
        [] => " {}".to_owned(),
        _ => settings.iter().flat_map(|setting| ["\n        ", setting]).collect(),
    };
    let enabled = u8::from(is_enabled);
    format!(
        "  - first:\n      {platform}\n    second:\n      enabled: {enabled}\n      settings:{settings}\n"
    )
}
