//! Following the host's memory when a whole range of it moves or goes away.

use super::{Role, World};
use crate::engine::record::{BindingKind, Slot};
use crate::engine::rows::Relocation;
use crate::memory::List;

impl World {
    /// The room that `relocate` needs for its notes.
    pub fn room_to_relocate(&self) -> usize {
        if self.sharing.is_on { self.records.len() } else { 0 }
    }

    /// Moves or drops the bound pointers, bound ends and views in a range, and returns how many there were.
    pub fn relocate(&mut self, relocation: Relocation, delisted: &mut List<u32>) -> usize {
        let mut count = self.relocate_ends(relocation) + self.relocate_views(relocation);
        for row in 0..self.rows.targets.pointer_count() {
            let Some(pointer) = self.rows.targets.pointer(row).relocated(relocation) else { continue };
            let Some(slot) = self.slot_using(row) else { continue };
            self.delist_value(slot, delisted);
            let record = self.edit(slot);
            if pointer.address() == 0 {
                record.binding = BindingKind::None;
            }
            self.rows.targets.bind(row, pointer);
            count += 1;
        }
        // Only now, since a new address may be another's old one. Last first, which keeps their order.
        while let Some(slot) = delisted.pop() {
            self.enlist(slot as Slot);
        }
        count
    }

    /// Takes all the tweeners that are listed under one's address off that list, and notes them.
    fn delist_value(&mut self, slot: Slot, delisted: &mut List<u32>) {
        for role in [Role::Mover, Role::Layer] {
            let (sharing, index) = (&self.sharing, self.sharing.index(role));
            if index.key(slot) == 0 || sharing.host_key(slot) != 0 {
                continue;
            }
            let first = delisted.len();
            for other in index.slots(index.key(slot)).filter(|&other| sharing.host_key(other) == 0) {
                delisted.push(other as u32);
            }
            delisted[first..].iter().for_each(|&other| self.sharing.index_mut(role).set(other as Slot, 0));
        }
    }
}
