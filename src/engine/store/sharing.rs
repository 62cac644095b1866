//! Which tweeners move the same value. Overwriting and layers both ask that.
//!
//! A value is known by its address, or by a key that the host gives. Nothing is listed until some tween
//! has asked to overwrite or to be a layer, so other programs pay nothing.

use std::ops::Range;

use super::{KeyIndex, Offset, World};
use crate::engine::record::{BindingKind, Options, Slot, Status};
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::value::{Axes, ValueType};

#[derive(Default)]
pub(super) struct Sharing {
    pub is_on: bool,
    /// By slot, as far as the last that has had one. 0 is none.
    pub host_keys: List<u64>,
    /// The tweeners that set their values and have begun to write, the latest to start first.
    pub movers: KeyIndex,
    /// The layers that have begun to write.
    pub layers: KeyIndex,
    /// By slot: what layers that have ended left on a mover with `Status::KEEPS_OFFSET`.
    pub kept_offsets: List<Offset>,
}

copy_fields!(Sharing { tables: [host_keys, movers, layers, kept_offsets], plain: [is_on] });

impl Sharing {
    pub fn trim_to(&mut self, slots: usize) {
        self.host_keys.trim_to(slots);
        self.movers.trim_to(slots);
        self.layers.trim_to(slots);
        self.kept_offsets.trim_to(slots);
    }

    pub fn index(&self, role: Role) -> &KeyIndex {
        if role == Role::Layer { &self.layers } else { &self.movers }
    }

    pub fn index_mut(&mut self, role: Role) -> &mut KeyIndex {
        if role == Role::Layer { &mut self.layers } else { &mut self.movers }
    }

    #[inline]
    pub fn host_key(&self, slot: Slot) -> u64 {
        self.host_keys.get(slot).copied().unwrap_or(0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Mover,
    Layer,
}

/// A walk over the listed tweeners whose values overlap one tweener's. It borrows nothing, so that
/// the one in hand can be changed.
pub(super) struct Overlaps {
    role: Role,
    key: u64,
    is_address: bool,
    /// How many floats further on in memory the other value may begin, as `&position.y` does from `&position`.
    shifts: Range<i32>,
    shift: i32,
    next: Option<Slot>,
}

impl Overlaps {
    /// The next of them, and its shift.
    pub fn next(&mut self, world: &World) -> Option<(Slot, i32)> {
        let index = world.sharing.index(self.role);
        loop {
            let Some(other) = self.next else {
                self.shift = self.shifts.next()?;
                self.next = index.first(self.key.wrapping_add_signed(4 * i64::from(self.shift)));
                continue;
            };
            self.next = index.after(other);
            let value_type = world.records[other].value_type;
            let reaches =
                self.shift == 0 || (value_type.is_vector() && self.shift > -(value_type.floats() as i32));
            if reaches && self.is_address == (world.sharing.host_key(other) == 0) {
                return Some((other, self.shift));
            }
        }
    }

    /// Leaves out the rest of those with the present shift.
    fn skip_shift(&mut self) {
        self.next = None;
    }
}

impl World {
    #[inline(always)]
    pub fn is_sharing(&self) -> bool {
        self.sharing.is_on
    }

    /// Takes the memory to list a tween with these options and all the others, and begins listing if it needs that.
    #[inline(always)]
    pub fn share_for(&mut self, options: Options) -> Result<()> {
        let shares = options.contains(Options::OVERWRITE) || options.is_layer() || self.sharing.is_on;
        if shares { self.make_room_to_list(options) } else { Ok(()) }
    }

    #[inline(never)]
    fn make_room_to_list(&mut self, options: Options) -> Result<()> {
        self.sharing.movers.reserve_capacity(self.records.len() + 1)?;
        if options.is_layer() {
            self.sharing.layers.reserve_capacity(self.records.len() + 1)?;
        }
        if !std::mem::replace(&mut self.sharing.is_on, true) {
            for row in 0..self.rows.len() {
                self.slot_using(row).into_iter().for_each(|slot| self.enlist_if_writing(slot));
            }
        }
        Ok(())
    }

    pub fn enlist_if_writing(&mut self, slot: Slot) {
        if self.records[slot].is(Status::PREPARED) || self.records[slot].has(Options::FROM) {
            self.enlist(slot);
        }
    }

    /// 0 if the value has neither a key nor an address.
    fn value_key(&self, slot: Slot) -> u64 {
        match (self.sharing.host_key(slot), self.records[slot].binding) {
            (0, BindingKind::Memory) => self.rows.targets.pointer(self.row(slot)).address() as u64,
            (key, _) => key,
        }
    }

    pub(super) fn overlaps(&self, slot: Slot, role: Role) -> Overlaps {
        let (key, value_type) = (self.value_key(slot), self.records[slot].value_type);
        let is_address = self.sharing.host_key(slot) == 0;
        let shifts = match key {
            _ if key == 0 || self.sharing.index(role).is_empty() => 0..0,
            _ if is_address && value_type.is_vector() => -3..value_type.floats() as i32,
            _ => 0..1,
        };
        Overlaps { role, key, is_address, shifts, shift: 0, next: None }
    }

    /// Lists a tweener that is about to write, ahead of the others of its value. Its creation took the memory. If a
    /// trim has given that back and there is no more, it plays as if it had the value to itself.
    #[inline(always)]
    pub fn enlist(&mut self, slot: Slot) {
        if self.sharing.is_on {
            self.move_to_front(slot);
        }
    }

    #[inline(never)]
    fn move_to_front(&mut self, slot: Slot) {
        let (record, key) = (&self.records[slot], self.value_key(slot));
        let takes_part = record.writes() && !record.is(Status::DEAD) && !record.has(Options::BLENDABLE);
        let role = if record.has(Options::ADDITIVE) { Role::Layer } else { Role::Mover };
        let index = self.sharing.index_mut(role);
        let is_listed = index.key(slot) != 0;
        if key == 0 || !takes_part || index.is_first(slot) || index.reserve(slot, key).is_err() {
            return;
        }
        index.set(slot, 0);
        index.set(slot, key);
        match role {
            _ if is_listed => {}
            Role::Mover => self.refresh_lift(slot),
            Role::Layer => self.refresh_lifts_under(slot),
        }
    }

    /// Takes a tweener off the lists, as it dies or before its value changes.
    #[inline(never)]
    pub(super) fn delist(&mut self, slot: Slot) {
        self.sharing.movers.set(slot, 0);
        if self.sharing.layers.key(slot) != 0 {
            self.sharing.layers.set(slot, 0);
            self.refresh_lifts_under(slot);
        }
    }

    /// Must come before a tweener is given another value, whose axes it then takes afresh.
    pub fn leave_value(&mut self, slot: Slot) {
        self.delist(slot);
        self.edit(slot).status.remove(Status::HAS_TAKEN_AXES | Status::KEEPS_OFFSET | Status::LIFTED);
    }

    pub fn set_value_key(&mut self, slot: Slot, key: u64) -> Result<()> {
        if key != self.sharing.host_key(slot) {
            self.sharing.host_keys.extend_to(slot + 1, || 0)?;
            self.leave_value(slot);
            self.sharing.host_keys[slot] = key;
            self.enlist_if_writing(slot);
        }
        Ok(())
    }

    /// Takes a starting tweener's axes from the other started movers of its value, apart from those under
    /// the same sequence. Shows `lost_all` each top-level one that is left with none.
    pub fn take_axes(&mut self, slot: Slot, mut lost_all: impl FnMut(Slot)) {
        let record = self.edit(slot);
        record.status |= Status::HAS_TAKEN_AXES;
        if record.has(Options::ADDITIVE) || !record.writes() {
            return;
        }
        let (axes, top_level) = (record.axes, self.top_level(slot));
        self.enlist(slot);
        let mut others = self.overlaps(slot, Role::Mover);
        while let Some((other, shift)) = others.next(self) {
            let record = &self.records[other];
            let taken = axes.seen_from(shift);
            if self.top_level(other) == top_level {
                // Whatever is listed behind it has lost these axes already. So long sequences stay linear.
                let covers = shift == 0 && other != slot && taken.without(record.axes).is_empty();
                if covers && record.is(Status::HAS_TAKEN_AXES) {
                    others.skip_shift();
                }
            } else if record.is(Status::STARTED) && self.lose_axes(other, taken) {
                lost_all(other);
            }
        }
    }

    /// Returns whether it is top-level and has none left.
    fn lose_axes(&mut self, slot: Slot, taken: Axes) -> bool {
        let (axes, value_type) = (self.records[slot].axes, self.records[slot].value_type);
        let left = axes.without(taken);
        if left == axes {
            return false;
        }
        let record = self.edit(slot);
        if !left.is_empty() && value_type != ValueType::Quat {
            record.axes = left;
            return false;
        }
        record.status |= Status::OVERWRITTEN;
        self.sharing.movers.set(slot, 0);
        !self.records[slot].is_child()
    }
}
