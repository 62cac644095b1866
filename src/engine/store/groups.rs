//! The time scales and pauses of groups. They stand for the tweens that join later too.

use super::World;
use super::key_index::hash;
use crate::engine::record::Slot;
use crate::error::{Error, Result, ensure};
use crate::limits;

/// How time passes for the tweens that have one id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Group {
    id: u64,
    pub time_scale: f32,
    pub is_paused: bool,
}

impl Group {
    fn ordinary(id: u64) -> Self {
        Self { id, time_scale: 1.0, is_paused: false }
    }
}

impl World {
    pub fn group(&self, id: u64) -> Group {
        self.groups.find(hash(id), |group| group.id == id).copied().unwrap_or(Group::ordinary(id))
    }

    pub fn change_group(&mut self, id: u64, change: impl FnOnce(&mut Group)) -> Result<()> {
        let (old, mut new) = (self.group(id), self.group(id));
        change(&mut new);
        if new == old {
            return Ok(());
        }
        if let Ok(entry) = self.groups.find_entry(hash(id), |group| group.id == id) {
            if new == Group::ordinary(id) { _ = entry.remove() } else { *entry.into_mut() = new }
        } else {
            let too_many = Error::limit("groups with a time scale or a pause", "would number over 65,536");
            ensure(self.groups.len() < limits::GROUPS, too_many)?;
            self.groups.try_reserve(1, |group| hash(group.id)).map_err(|_| Error::OUT_OF_MEMORY)?;
            self.groups.insert_unique(hash(id), new, |group| hash(group.id));
        }

        // A lane holds its tween's pace. Those with no id are on no list.
        if id == 0 {
            self.disarm_all();
        }
        let mut next = self.ids.first(id);
        while let Some(slot) = next {
            self.edit(slot);
            next = self.ids.after(slot);
        }
        Ok(())
    }

    /// A top-level tween's time scale, times its group's.
    #[inline(always)]
    pub fn pace(&self, slot: Slot) -> f32 {
        if self.groups.is_empty() { self.records[slot].time_scale } else { self.pace_in_group(slot) }
    }

    #[inline(never)]
    fn pace_in_group(&self, slot: Slot) -> f32 {
        let group = self.group(self.ids.key(slot));
        if group.is_paused {
            0.0
        } else {
            (self.records[slot].time_scale * group.time_scale).clamp(f32::MIN, f32::MAX)
        }
    }
}
