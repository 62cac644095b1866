//! Staggering a list of tweens.

use crate::engine::host::{Host, State};
use crate::engine::record::{Status, Tween};
use crate::error::{Error, Result};
use crate::stagger::Stagger;

impl<H: Host> State<H> {
    /// Adds to each tween's delay. A sequence waits for its share once, not in every loop.
    pub fn stagger(&mut self, tweens: &[Tween], stagger: Stagger) -> Result<()> {
        let delays = stagger.delays(tweens.len())?;
        for &tween in tweens {
            let checked = self.world.find(tween).and_then(|slot| self.world.records[slot].ensure_unlocked());
            checked.map_err(|error: Error| error.about("one of the tweens"))?;
        }
        for (tween, delay) in tweens.iter().zip(delays) {
            let record = self.world.edit(tween.slot());
            record.delay = (record.delay + delay).min(f32::MAX);
            record.status.set(Status::WAITING, record.delay > 0.0);
        }
        Ok(())
    }
}
