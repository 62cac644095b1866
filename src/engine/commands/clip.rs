//! Clips, and the handles by which C knows them.

use crate::engine::host::{Host, State};
use crate::engine::record::SharedClip;
use crate::error::{Error, Result, ensure};
use crate::limits;

const NO_CLIP: Error = Error::invalid("clip", "is destroyed or is not one of this engine's");

impl<H: Host> State<H> {
    pub fn add_clip(&mut self, clip: SharedClip) -> Result<u64> {
        ensure(self.clips.len() < limits::CLIPS, Error::limit("clips", "would number over 1,048,576"))?;
        self.clips.reserve().map(|()| self.clips.insert(clip))
    }

    pub fn clip(&self, handle: u64) -> Result<SharedClip> {
        self.clips.get(handle).cloned().ok_or(NO_CLIP)
    }

    /// The tweens that play it keep its keys.
    pub fn remove_clip(&mut self, handle: u64) -> Result<()> {
        self.clips.remove(handle).map(drop).ok_or(NO_CLIP)
    }
}
