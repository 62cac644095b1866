//! Lists of slots that can be added to in the middle of an update, where nothing may fail.

use crate::engine::record::Slot;
use crate::error::Result;
use crate::memory;

/// A stack with room for every slot of the engine.
#[derive(Default)]
pub(crate) struct SlotStack(Vec<u32>);

impl SlotStack {
    /// How far down the stack records are prefetched.
    const LOOK_AHEAD: usize = 6;

    #[inline]
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        memory::reserve_total(&mut self.0, slots)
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
