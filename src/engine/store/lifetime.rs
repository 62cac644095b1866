//! Giving a tween its slot and row, and taking them back.

use super::{NO_ROW, World};
use crate::engine::record::{EaseKind, Link, Options, Record, Slot, Status, Tween};
use crate::engine::rows::Columns;
use crate::error::{Error, Result, ensure};
use crate::limits;
use crate::value::Raw;

const TOO_MANY: Error = Error::limit("engine", "would hold over 16,777,216 tweens");

/// The host's numbers for a tween.
#[derive(Clone, Copy, Default)]
pub(crate) struct Keys {
    pub id: u64,
    pub target: u64,
    pub tag: u64,
    pub value: u64,
}

impl World {
    /// Takes the memory for `count` slots in all.
    pub fn reserve_slots(&mut self, count: usize) -> Result<()> {
        ensure(count <= limits::TWEENS, TOO_MANY)?;
        self.records.0.reserve_total(count)?;
        self.row_of.reserve_total(count)?;
        self.free.reserve(count)
    }

    pub fn ensure_room_for(&self, count: usize) -> Result<()> {
        ensure(count <= limits::TWEENS - self.count, TOO_MANY)
    }

    /// The slot that the next tween gets.
    #[inline(always)]
    pub fn next_slot(&self) -> Slot {
        self.free.top().unwrap_or(self.records.len())
    }

    /// Takes the memory that `insert` needs, besides the slot's.
    #[inline(always)]
    pub fn reserve_row(&mut self, record: &Record, keys: Keys) -> Result<()> {
        let (slot, row) = (self.next_slot(), self.rows.len());
        self.rows.reserve(row + 1, Columns::for_values(record.value_type))?;
        self.rows.reserve_channel(record.channel, row)?;
        if keys.value != 0 {
            self.sharing.host_keys.extend_to(slot + 1, || 0)?;
        }
        self.ids.reserve(slot, keys.id)?;
        self.targets.reserve(slot, keys.target)?;
        self.share_for(record.options)
    }

    /// Adds a tween whose value is at first `value`.
    #[inline(always)]
    pub fn insert(&mut self, record: Record, keys: Keys, value: Raw) -> Tween {
        let slot = self.next_slot();
        let tween = Tween(self.stamps.handle(slot));
        let row = self.rows.push(tween, keys.tag, record.value_type, value);
        self.rows.set_due(row, record.channel, record.is_due());
        if self.free.pop().is_some() {
            self.free.upcoming().inspect(|&upcoming| self.prefetch(upcoming));
            // A free record owns nothing, and not dropping it saves reading it.
            std::mem::forget(std::mem::replace(&mut self.records.0[slot], record));
            self.row_of[slot] = row as u32;
        } else {
            self.records.0.push(record);
            self.row_of.push(row as u32);
        }
        self.ids.set(slot, keys.id);
        self.targets.set(slot, keys.target);
        if let Some(key) = self.sharing.host_keys.get_mut(slot) {
            *key = keys.value;
        }
        self.count += 1;
        self.living += 1;
        tween
    }

    /// Makes a live top-level tween the child of `parent`.
    pub fn adopt(&mut self, parent: Slot, child: Slot) {
        let record = self.edit(child);
        record.parent = Link::to(parent);
        record.options |= Options::PAUSED;
        self.living -= 1;
        self.refresh_due(child);
    }

    /// From here on no call finds the tween, by its handle or by its keys.
    #[inline(always)]
    pub fn mark_dead(&mut self, slot: Slot) {
        let record = self.edit(slot);
        if !record.is(Status::DEAD) {
            record.status |= Status::DEAD;
            let (is_child, has_bound_end) = (record.is_child(), record.is(Status::END_BOUND));
            self.living -= usize::from(!is_child);
            if has_bound_end {
                self.unbind_end(slot);
            }
            if self.is_sharing() {
                self.bequeath_offset(slot);
                self.delist(slot);
            }
            self.ids.set(slot, 0);
            self.targets.set(slot, 0);
        }
    }

    /// Takes a tween out of future updates, just before its OnKill.
    #[inline(always)]
    pub fn unlist(&mut self, slot: Slot) {
        self.mark_dead(slot);
        self.edit(slot).status |= Status::REMOVED;
        self.refresh_due(slot);
        self.count -= 1;
    }

    /// Frees the slot and row of an unlisted tween.
    #[inline(always)]
    pub fn vacate(&mut self, slot: Slot) {
        self.drop_curve(slot);
        let record = &mut self.records.0[slot];
        record.content = None;
        self.rows.vacate(self.row_of[slot] as usize, record.is(Status::LINGERS));
        self.row_of[slot] = NO_ROW;
        self.free.push(slot);
    }

    /// Goes back to the built-in ease, if the tween had a curve.
    #[inline(always)]
    pub fn drop_curve(&mut self, slot: Slot) {
        if self.records[slot].ease_kind == EaseKind::Curve {
            self.edit(slot).ease_kind = EaseKind::BuiltIn;
            self.curves.release(self.records[slot].curve);
        }
    }

    /// Closes the holes in the rows.
    pub fn compact(&mut self) {
        self.rows.compact(&mut self.row_of);
        self.carried.iter_mut().for_each(|carried| carried.find_rows(&self.row_of));
    }

    /// Makes every tween dead and deaf, without the upkeep: the engine will never play again.
    pub fn silence(&mut self) {
        self.views = Default::default();
        for record in &mut self.records.0 {
            record.status =
                (record.status | Status::DEAD | Status::REMOVED) - Status::VIEWED - Status::VIEW_CURRENT;
            record.events = 0;
        }
    }
}
