//! Copies of tweens' states in the host's memory, which it can read without calling the engine.

use std::ptr::NonNull;

use super::{SlotStack, World};
use crate::engine::record::{Slot, StateBits, Status};
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Mask, Relocation, lanes_in};
use crate::error::Result;
use crate::memory::{List, copy_fields};
use crate::simd::WIDTH;

/// Laid out as C's `OxtTweenView`. All zero once the tween is dead.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct View {
    pub is_alive: u32,
    pub state: StateBits,
    pub position: f32,
    pub elapsed: f32,
    pub duration: f32,
    pub total_duration: f32,
    pub completed_loops: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct ViewPointer(NonNull<View>);

impl ViewPointer {
    /// # Safety
    /// `address` must be aligned, and valid for writing whenever the engine is called, until the view
    /// is replaced, the engine is destroyed or the view says that its tween is dead.
    pub unsafe fn new(address: NonNull<View>) -> Self {
        Self(address)
    }
}

#[derive(Default)]
pub(super) struct Views {
    /// By slot, as far as the last that has had one.
    pointers: List<Option<ViewPointer>>,
    /// The viewed tweens that have been edited since the host last ran.
    stale: SlotStack,
}

copy_fields!(Views { tables: [pointers, stale], plain: [] });

impl Views {
    fn reserve(&mut self, slots: usize) -> Result<()> {
        self.stale.reserve(slots)?;
        self.pointers.extend_to(slots, || None)
    }

    /// None may be stale.
    pub(super) fn trim_to(&mut self, slots: usize) {
        self.pointers.trim_to(slots);
        self.stale.reset(self.pointers.len());
    }
}

impl World {
    /// Replaces a restored world's views, whose memory the host may have freed, with those of the `present` one.
    pub(super) fn take_views_from(&mut self, present: &Self) -> Result<()> {
        self.views.reserve(present.views.pointers.len())?;
        for slot in 0..self.views.pointers.len() {
            let view = present.views.pointers.get(slot).copied().flatten();
            let is_kept = view.is_some() && self.find(present.handle(slot)).is_ok();
            if let Some(ViewPointer(address)) = view.filter(|_| !is_kept) {
                // SAFETY: `ViewPointer::new` vouches for it, and this says that its tween is dead.
                unsafe { address.write(View::default()) }
            }
            let old = std::mem::replace(&mut self.views.pointers[slot], view.filter(|_| is_kept));
            if is_kept != old.is_some() {
                self.edit(slot).status.set(Status::VIEWED, is_kept);
                self.publish_views();
            }
            self.publish_view(slot);
        }
        Ok(())
    }

    pub fn set_view(&mut self, slot: Slot, view: Option<ViewPointer>) -> Result<()> {
        if view.is_none() && !self.records[slot].is(Status::VIEWED) {
            return Ok(());
        }
        self.views.reserve(slot + 1)?;
        self.edit(slot).status.set(Status::VIEWED, view.is_some());
        self.views.pointers[slot] = view;
        self.publish_views();
        self.publish_view(slot);
        Ok(())
    }

    pub(super) fn relocate_views(&mut self, relocation: Relocation) -> usize {
        let mut count = 0;
        for slot in 0..self.views.pointers.len() {
            if let Some(moved) = self.views.pointers[slot].and_then(|view| relocation.apply(view.0)) {
                self.edit(slot).status.set(Status::VIEWED, moved.is_some());
                self.views.pointers[slot] = moved.map(ViewPointer);
                count += 1;
            }
        }
        count
    }

    /// For a saved world, whose views are never written.
    pub fn forget_stale_views(&mut self) {
        while self.views.stale.pop().is_some() {}
    }

    #[inline]
    pub fn mark_view_stale(&mut self, slot: Slot) {
        if self.records[slot].is(Status::VIEW_CURRENT) {
            self.records.0[slot].status.remove(Status::VIEW_CURRENT);
            self.views.stale.push(slot);
        }
    }

    /// Must be called before any code of the host's runs.
    #[inline(always)]
    pub fn publish_views(&mut self) {
        while let Some(slot) = self.views.stale.pop() {
            self.publish_view(slot);
        }
    }

    #[inline(never)]
    fn publish_view(&mut self, slot: Slot) {
        let Some(ViewPointer(address)) = self.views.pointers[slot] else { return };
        let (clock, record) = (self.time_of(slot).0, &mut self.records.0[slot]);
        let mut view = View::default();
        if record.is(Status::DEAD) {
            record.status.remove(Status::VIEWED);
            self.views.pointers[slot] = None;
        } else {
            record.status |= Status::VIEW_CURRENT;
            let mut state = record.state_bits();
            // Past the first lap this runs on every frame, so the question is not asked there.
            if clock.completed == 0 && record.rewinds_quietly(self.time_scale < 0.0, &self.curves) {
                state |= StateBits::REWINDS_QUIETLY;
            }
            view = View {
                is_alive: 1,
                state,
                position: clock.position.min(record.span.duration),
                elapsed: record.span.elapsed(clock),
                duration: record.span.duration,
                total_duration: record.span.total_duration(),
                completed_loops: clock.completed,
            };
        }
        // SAFETY: `ViewPointer::new` vouches for it, and a dead tween's pointer is used this once more.
        unsafe { address.write(view) }
    }

    /// Brings a view up to date for a tween that has only moved, and is in its first lap.
    #[inline(always)]
    pub(super) fn publish_position(&self, slot: Slot, position: f32) {
        if let Some(&Some(ViewPointer(address))) = self.views.pointers.get(slot) {
            let view = address.as_ptr();
            // SAFETY: `ViewPointer::new` vouches for it.
            unsafe { ((*view).position, (*view).elapsed, (*view).completed_loops) = (position, position, 0) }
        }
    }

    /// Brings the views in a block up to date after the kernel has `moved` their tweens.
    #[inline(never)]
    pub fn publish_times(&mut self, block: usize, moved: Mask) {
        let (lanes, tweens) = (&self.rows.lanes, &self.rows.handles.as_chunks::<WIDTH>().0[block]);
        let (detail, positions) = (&lanes.detail[block], &lanes.motion[block].position);
        let mut past_first_lap: Mask = 0;
        for lane in lanes_in(moved).filter(|&lane| detail.outputs[lane] & outputs::VIEWED != 0) {
            // With no earlier laps to add, the record is not needed.
            match detail.lap[lane] {
                0 => self.publish_position(tweens[lane].slot(), positions[lane]),
                _ => past_first_lap |= 1 << lane,
            }
        }
        for lane in lanes_in(past_first_lap) {
            self.mark_view_stale(self.slot_in(block * WIDTH + lane));
        }
    }
}
