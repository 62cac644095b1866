//! Layers: additive tweeners that ride on top of the movers of their value.
//!
//! A layer adds its changes to the target. A mover would wipe those out, so it is *lifted*: it adds the layers'
//! offsets to all that it writes, and takes them off the start that it reads.

use std::array;

use super::{Role, World};
use crate::engine::record::{Slot, Status};
use crate::value::{Blend, Raw, ValueType};

/// What layers add to a value.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    /// The turns about the world's axes, for a quaternion.
    world: Raw,
    own: Raw,
}

impl Offset {
    fn none(value_type: ValueType) -> Self {
        Self { world: value_type.zero(), own: value_type.zero() }
    }

    fn add_to(self, value_type: ValueType, value: Raw) -> Raw {
        let value = if value_type == ValueType::Quat { value_type.add(self.world, value) } else { value };
        value_type.add(value, self.own)
    }

    fn take_from(self, value_type: ValueType, value: Raw) -> Raw {
        let value = value_type.difference(value, self.own, Blend::RotateWorld);
        if value_type == ValueType::Quat {
            value_type.difference(value, self.world, Blend::RotateLocal)
        } else {
            value
        }
    }
}

impl World {
    /// Adds to a mover's `offset` that of a layer, whose value begins `shift` floats further on.
    fn add_layer(&self, offset: &mut Offset, value_type: ValueType, layer: Slot, shift: i32) {
        let (record, own) = (&self.records[layer], self.value(layer));
        if record.value_type.is_vector() && value_type.is_vector() {
            let component = |i: usize| own.floats().get((i as i32 - shift) as usize).copied().unwrap_or(0.0);
            offset.own =
                value_type.add(offset.own, value_type.trim(Raw::from_floats(array::from_fn(component))));
        } else if record.value_type != value_type {
        } else if record.blend() == Blend::RotateWorld {
            offset.world = value_type.add(own, offset.world);
        } else {
            offset.own = value_type.add(offset.own, own);
        }
    }

    fn add_layers(&self, mut offset: Offset, slot: Slot) -> Offset {
        let mut layers = self.overlaps(slot, Role::Layer);
        while let Some((layer, shift)) = layers.next(self) {
            self.add_layer(&mut offset, self.records[slot].value_type, layer, shift);
        }
        offset
    }

    fn kept_offset(&self, slot: Slot) -> Offset {
        let record = &self.records[slot];
        if record.is(Status::KEEPS_OFFSET) {
            self.sharing.kept_offsets[slot]
        } else {
            Offset::none(record.value_type)
        }
    }

    /// What a lifted mover writes in place of its own `value`.
    #[inline(never)]
    pub(super) fn lift(&self, slot: Slot, value: Raw) -> Raw {
        self.add_layers(self.kept_offset(slot), slot).add_to(self.records[slot].value_type, value)
    }

    /// What a mover's target would hold without its layers, given that it holds `value`.
    #[inline(never)]
    pub fn without_layers(&self, slot: Slot, value: Raw) -> Raw {
        let value_type = self.records[slot].value_type;
        if self.overlaps(slot, Role::Layer).next(self).is_none() {
            return value;
        }
        self.add_layers(Offset::none(value_type), slot).take_from(value_type, value)
    }

    /// Ends what finished layers left on a mover, and returns its own `value` with that added.
    pub fn absorb_kept_offset(&mut self, slot: Slot, value: Raw) -> Raw {
        if !self.records[slot].is(Status::KEEPS_OFFSET) {
            return value;
        }
        let value = self.kept_offset(slot).add_to(self.records[slot].value_type, value);
        self.edit(slot).status.remove(Status::KEEPS_OFFSET);
        self.refresh_lift(slot);
        value
    }

    /// Leaves a dying layer's offset with the movers under it, which then end that far from their ends.
    #[inline(never)]
    pub(super) fn bequeath_offset(&mut self, layer: Slot) {
        if self.sharing.layers.key(layer) == 0 || self.value(layer) == self.records[layer].value_type.zero() {
            return;
        }
        let mut movers = self.overlaps(layer, Role::Mover);
        while let Some((mover, shift)) = movers.next(self) {
            let mut offset = self.kept_offset(mover);
            self.add_layer(&mut offset, self.records[mover].value_type, layer, -shift);
            if self.sharing.kept_offsets.extend_to(mover + 1, Offset::default).is_ok() {
                self.sharing.kept_offsets[mover] = offset;
                self.edit(mover).status |= Status::KEEPS_OFFSET;
            }
        }
    }

    pub(super) fn refresh_lift(&mut self, mover: Slot) {
        let record = &self.records[mover];
        let is_lifted =
            record.is(Status::KEEPS_OFFSET) || self.overlaps(mover, Role::Layer).next(self).is_some();
        if is_lifted != record.is(Status::LIFTED) {
            self.edit(mover).status.set(Status::LIFTED, is_lifted);
        }
    }

    pub(super) fn refresh_lifts_under(&mut self, layer: Slot) {
        let mut movers = self.overlaps(layer, Role::Mover);
        while let Some((mover, _)) = movers.next(self) {
            self.refresh_lift(mover);
        }
    }
}
