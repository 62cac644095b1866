//! The repository that is being packaged: its folders, its version and what Cargo knows of it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const UNITY_PACKAGE: &str = "bindings/unity";
pub const SAMPLE_ASSETS: &str = "unity-sample/Assets";

pub struct Checkout {
    /// Starts programs, with no system shell between. Its directory is the repository's root.
    pub shell: Shell,
    pub version: String,
    /// Where Cargo builds for this machine.
    pub target_dir: PathBuf,
}

impl Checkout {
    pub fn open() -> Result<Self> {
        let shell = Shell::new()?;
        let metadata = cmd!(shell, "cargo metadata --no-deps --format-version 1").read()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        shell.change_dir(text(&metadata["workspace_root"])?);
        let version = text(&metadata["packages"][0]["version"])?.to_owned();
        let target_dir = text(&metadata["target_directory"])?.into();
        Ok(Self { shell, version, target_dir })
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.shell.current_dir().join(relative)
    }

    /// An empty folder below `build`.
    pub fn scratch(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path("build").join(name);
        self.shell.remove_path(&folder)?;
        Ok(self.shell.create_dir(folder)?)
    }

    pub fn unity_tarball(&self) -> PathBuf {
        self.path(&format!("dist/com.oxitween.oxitween-{}.tgz", self.version))
    }
}

/// A string from Cargo's metadata.
pub fn text(value: &Value) -> Result<&str> {
    value.as_str().with_context(|| format!("cargo metadata gave {value} in place of a string"))
}
