//! Lists of slots that can be added to in the middle of an update, where nothing may fail.

use crate::engine::record::Slot;
use crate::error::Result;
use crate::memory::{CopyFrom, List};

/// A stack with room for every slot of the engine.
#[derive(Default)]
pub(crate) struct SlotStack(List<u32>);

impl CopyFrom for SlotStack {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        self.0.copy_from(&source.0)
    }
}

impl SlotStack {
    /// How far down the stack records are prefetched.
    const LOOK_AHEAD: usize = 6;

    #[inline]
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.0.reserve_total(slots)
    }

    /// Empties it, and frees its room for more than `slots` if it can.
    pub fn reset(&mut self, slots: usize) {
        self.0.clear();
        if let Ok(smaller) = List::with_capacity(slots) {
            self.0 = smaller;
        }
    }

    #[inline]
    pub fn push(&mut self, slot: Slot) {
        self.0.push(slot as u32);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Slot> {
        self.0.pop().map(|slot| slot as Slot)
    }

    #[inline]
    pub fn top(&self) -> Option<Slot> {
        self.0.last().map(|&slot| slot as Slot)
    }

    /// A slot that will be popped soon.
    #[inline]
    pub fn upcoming(&self) -> Option<Slot> {
        self.0.iter().nth_back(Self::LOOK_AHEAD).map(|&slot| slot as Slot)
    }
}
