//! A look inside an engine, for this crate's tests. Nothing here is exported to C.

use super::constants::{OxtEngine, OxtTween};
use super::registry::with_core;
pub use crate::engine::{Census, Mover};
use crate::{Result, Tween};

/// What will move the tween in its next quiet frame.
pub fn mover(engine: OxtEngine, tween: OxtTween) -> Result<Mover> {
    with_core(engine, |core| core.inspect(None)?.mover(Tween(tween)))
}

/// Panics unless the engine's records, rows and masks agree.
pub fn audit(engine: OxtEngine) -> Result<Census> {
    with_core(engine, |core| Ok(core.inspect(None)?.audit()))
}
