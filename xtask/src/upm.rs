//! Publishes the Unity package as a branch of its own, which the Package Manager can install by URL.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use xshell::cmd;

use crate::checkout::Checkout;

const BRANCH: &str = "refs/heads/upm";

/// Commits the tarball's contents on top of the repository's `upm` branch, and tags that `upm-VERSION`.
pub fn publish(checkout: &Checkout, repository: &str) -> Result<()> {
    let Checkout { shell, version, .. } = checkout;
    let tarball = checkout.unity_tarball();
    let tarball =
        File::open(&tarball).with_context(|| format!("run `make package` to write {}", tarball.display()))?;
    let scratch = checkout.scratch("upm")?;
    tar::Archive::new(GzDecoder::new(tarball)).unpack(&scratch)?;

    // With an index of its own, git uses the checkout's remotes and credentials but leaves its files alone.
    let git_dir = cmd!(shell, "git rev-parse --absolute-git-dir").read()?;
    let tree = write_tree(checkout, &git_dir, &scratch)?;

    let tag = format!("refs/tags/upm-{version}");
    if let Some(released) = fetch(checkout, repository, &tag)? {
        let released_tree = format!("{released}^{{tree}}");
        let is_same = cmd!(shell, "git rev-parse {released_tree}").read()? == tree;
        ensure!(is_same, "{repository} already has upm-{version}, with other contents: raise the version");
        println!("{repository} already has this package as upm-{version}");
        return Ok(());
    }

    let parent = fetch(checkout, repository, BRANCH)?.map(|commit| ["-p".to_owned(), commit]);
    let parent = parent.iter().flatten();
    let message = format!("Release {version}");
    let commit = cmd!(shell, "git commit-tree {tree} {parent...} -m {message}").read()?;
    cmd!(shell, "git push --quiet --atomic -- {repository} {commit}:{BRANCH} {commit}:{tag}")
        .quiet()
        .run()?;
    println!("pushed upm and upm-{version} to {repository}");
    Ok(())
}

fn write_tree(checkout: &Checkout, git_dir: &str, scratch: &Path) -> Result<String> {
    let shell = &checkout.shell;
    let _index = shell.push_env("GIT_INDEX_FILE", scratch.join("index"));
    let _folder = shell.push_dir(scratch.join("package"));
    // Forced, because many people have git ignore names that end in `~`, `.so` or `.dll`.
    cmd!(shell, "git --git-dir {git_dir} --work-tree . add --all --force").quiet().run()?;
    Ok(cmd!(shell, "git --git-dir {git_dir} write-tree").read()?)
}

/// The commit that `reference` names in the repository, if it exists there.
fn fetch(checkout: &Checkout, repository: &str, reference: &str) -> Result<Option<String>> {
    let shell = &checkout.shell;
    let listing = cmd!(shell, "git ls-remote -- {repository} {reference}").read()?;
    let Some(commit) = listing.split_whitespace().next() else { return Ok(None) };
    cmd!(shell, "git fetch --quiet --no-tags -- {repository} {reference}").quiet().run()?;
    Ok(Some(commit.to_owned()))
}
