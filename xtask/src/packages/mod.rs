//! Writes the packages to `dist`.

mod notices;
mod nuget;
mod sdk;
mod unity;

use anyhow::Result;

use crate::checkout::Checkout;
use crate::cross;

pub fn write_all(checkout: &Checkout) -> Result<()> {
    let libraries = cross::build_all(checkout)?;
    let notices = notices::write(checkout)?;
    checkout.shell.create_dir("dist")?;
    unity::write(checkout, &libraries, &notices)?;
    nuget::write(checkout, &libraries, &notices)?;
    sdk::write_all(checkout, &libraries, &notices)
}
