//! Copying and packing folders.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

/// Copies what is in the folder `from` into the folder `to`.
pub fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        let copied = if entry.file_type().is_dir() {
            fs::create_dir_all(&copy)
        } else {
            fs::copy(entry.path(), &copy).map(drop)
        };
        copied.with_context(|| format!("cannot write {}", copy.display()))?;
    }
    Ok(())
}

/// Writes a gzipped tar file whose one top folder is `folder`. The same files give the same bytes.
pub fn pack(folder: &Path, tarball: &Path) -> Result<()> {
    let parent = folder.parent().context("the folder to pack has no parent")?;
    let file = File::create(tarball).with_context(|| format!("cannot write {}", tarball.display()))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        archive.append_path_with_name(&path, path.strip_prefix(parent)?)?;
    }
    archive.into_inner()?.finish()?;
    println!("wrote {}", tarball.display());
    Ok(())
}
