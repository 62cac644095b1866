//! Bounds on what one outermost call may do, whatever its time step and its callbacks.

use crate::limits;

/// What is left of one kind of work. The unit is about one visit to a tween.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work(u32);

impl Work {
    /// The allowance of an outermost call on an engine of so many tweens.
    #[inline(always)]
    pub fn allowed(tweens: usize) -> Self {
        Self(limits::WORK_PER_CALL + limits::WORK_PER_TWEEN * tweens as u32)
    }

    #[inline]
    pub fn spend(&mut self, units: usize) {
        self.0 = (self.0 as usize).saturating_sub(units) as u32;
    }

    #[inline]
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// How much of its allowance of laps a tween has used in the current outermost call.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    call: u32,
    spent: u32,
}

impl Budget {
    /// Grants up to `wanted` laps, and says whether this is the first time that some were denied.
    /// Each lap beyond the free ones takes `cost` from the `work` that all tweens share.
    #[inline]
    pub fn take(&mut self, call: u32, wanted: u64, cost: u32, work: &mut Work) -> (u32, bool) {
        if self.call != call {
            *self = Self { call, spent: 0 };
        }
        let free = limits::FREE_LAPS.saturating_sub(self.spent);
        if wanted <= free.into() {
            self.spent += wanted as u32;
            return (wanted as u32, false);
        }
        let left = limits::LAPS_PER_CALL.saturating_sub(self.spent).min(free + work.0 / cost);
        let granted = wanted.min(left.into()) as u32;
        work.spend(((granted - free) * cost) as usize);
        let is_denied = wanted > granted.into();
        let first_denial = is_denied && self.spent != u32::MAX;
        self.spent = if is_denied { u32::MAX } else { self.spent + granted };
        (granted, first_denial)
    }
}
