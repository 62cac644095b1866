//! The names of a tween: its handle outside the engine, and its slot inside.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::limits;

/// A handle to a tweener, a sequence or a follower. Once that is dead, the handle is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Tween(pub(crate) u64);

impl Tween {
    /// The handle of no tween.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) fn slot(self) -> Slot {
        Stamps::slot(self.0)
    }
}

/// Makes handles: a 24-bit slot under a 40-bit stamp. Stamps are unique in the process rather than
/// per slot, so that no engine can mistake another's handle for one of its own.
#[derive(Default)]
pub(crate) struct Stamps(Range<u64>);

impl Stamps {
    const SLOT_BITS: u32 = limits::TWEENS.trailing_zeros();
    const BATCH: u64 = 1 << 10;

    #[inline]
    pub fn handle(&mut self, slot: usize) -> u64 {
        // Starts high, so that small made-up numbers are never handles.
        static NEXT: AtomicU64 = AtomicU64::new(0x5A_C300_0000);
        loop {
            match self.0.next().map(|stamp| stamp << Self::SLOT_BITS) {
                Some(0) => {}
                Some(stamp) => return stamp | slot as u64,
                None => {
                    let first = NEXT.fetch_add(Self::BATCH, Ordering::Relaxed);
                    self.0 = first..first + Self::BATCH;
                }
            }
        }
    }

    #[inline(always)]
    pub fn slot(handle: u64) -> usize {
        (handle % limits::TWEENS as u64) as usize
    }
}

/// The index of a record. It is not reused while a call is under way.
pub(crate) type Slot = usize;

/// An optional slot, or other index, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Default for Link {
    fn default() -> Self {
        Self::NONE
    }
}

impl Link {
    pub const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn to(slot: Slot) -> Self {
        Self(slot as u32)
    }

    #[inline(always)]
    pub fn get(self) -> Option<Slot> {
        (self != Self::NONE).then_some(self.0 as Slot)
    }
}
