//! Taking memory ahead of time, and giving it back.

use super::{NO_ROW, World};
use crate::engine::record::Options;
use crate::error::Result;
use crate::memory::List;
use crate::simd::WIDTH;

/// Rows for so many tweens, for as many that the last update ended, and for enough holes to be worth closing.
pub(crate) fn rows_to_reserve(tweens: usize) -> usize {
    (2 * tweens + tweens / 4 + 1).next_multiple_of(WIDTH)
}

impl World {
    /// Takes all the memory that `count` floats and vectors can need, however they come and go.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        self.reserve_slots(count)?;
        self.rows.reserve_capacity(rows_to_reserve(count))?;
        if self.is_sharing() || self.defaults.options().contains(Options::OVERWRITE) {
            self.sharing.movers.reserve_capacity(count + 1)?;
        }
        self.ids.reserve_capacity(count)?;
        self.targets.reserve_capacity(count)
    }

    /// Gives back what the present tweens do not need. A handle names its slot, so the slots up to the
    /// last one in use stay.
    pub fn trim(&mut self) {
        self.disarm_all();
        self.publish_views();
        self.carried = List::new();
        self.rows.clear_lingering();
        self.compact();
        self.rows.trim();

        let slots = self.row_of.iter().rposition(|&row| row != NO_ROW).map_or(0, |last| last + 1);
        self.records.0.trim_to(slots);
        self.row_of.trim_to(slots);
        // Low slots are used first, so that a later trim can go further.
        self.free.reset(slots);
        (0..slots).rev().filter(|&slot| self.row_of[slot] == NO_ROW).for_each(|slot| self.free.push(slot));
        self.ids.trim_to(slots);
        self.targets.trim_to(slots);
        self.sharing.trim_to(slots);
        self.bound_ends.trim_to(slots);
        if self.groups.is_empty() {
            self.groups = Default::default();
        }
        self.views.trim_to(slots);
        self.curves.trim();
    }
}
