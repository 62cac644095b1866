//! Builds every platform's library on Linux, with no vendor's SDK.
//!
//! Rust compiles one static library for each target. The platform's module then links or trims it.

mod android;
mod apple;
mod linux;
mod toolchain;
mod web;
mod windows;

use std::path::PathBuf;

use anyhow::Result;

use crate::checkout::Checkout;
use crate::plugins::{self, Plugin};
use toolchain::Toolchain;

/// The finished libraries: a folder for each plug-in, which on a desktop also holds the SDK's libraries.
pub struct Libraries(PathBuf);

impl Libraries {
    pub fn folder(&self, plugin: &Plugin) -> PathBuf {
        self.0.join(plugin.folder)
    }

    pub fn plugin(&self, plugin: &Plugin) -> PathBuf {
        self.folder(plugin).join(plugin.file)
    }
}

pub fn build_all(checkout: &Checkout) -> Result<Libraries> {
    let toolchain = Toolchain::install(checkout)?;
    let libraries = Libraries(checkout.scratch("libraries")?);
    for plugin in &plugins::ALL {
        checkout.shell.create_dir(libraries.folder(plugin))?;
    }
    web::build(&toolchain, &libraries)?;
    android::build(&toolchain, &libraries)?;
    windows::build(&toolchain, &libraries)?;
    linux::build(&toolchain, &libraries)?;
    apple::build(&toolchain, &libraries)?;
    Ok(libraries)
}
