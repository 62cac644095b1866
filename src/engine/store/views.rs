//! Copies of tweens' states in the host's memory, which it can read without calling the engine.

use std::ptr::NonNull;

use super::{SlotStack, World};
use crate::engine::record::{Slot, StateBits, Status};
use crate::error::Result;
use crate::memory::extend_to;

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
    pointers: Vec<Option<ViewPointer>>,
    /// The viewed tweens that have been edited since the host last ran.
    stale: SlotStack,
}

impl World {
    pub fn set_view(&mut self, slot: Slot, view: Option<ViewPointer>) -> Result<()> {
        if view.is_none() && !self.records[slot].is(Status::VIEWED) {
            return Ok(());
        }
        extend_to(&mut self.views.pointers, slot + 1, || None)?;
        self.views.stale.reserve(self.views.pointers.len())?;
        self.edit(slot).status.set(Status::VIEWED, view.is_some());
        self.views.pointers[slot] = view;
        self.publish_views();
        self.publish_view(slot);
        Ok(())
    }

    pub(super) fn mark_view_stale(&mut self, slot: Slot) {
        self.records.0[slot].status.remove(Status::VIEW_CURRENT);
        self.views.stale.push(slot);
    }

    /// Must be called before any code of the host's runs.
    #[inline(always)]
    pub fn publish_views(&mut self) {
        while let Some(slot) = self.views.stale.pop() {
            self.publish_view(slot);
        }
    }

    #[inline(never)]
    pub fn publish_view(&mut self, slot: Slot) {
        let Some(ViewPointer(address)) = self.views.pointers[slot] else { return };
        let (clock, record) = (self.time_of(slot).0, &mut self.records.0[slot]);
        let mut view = View::default();
        if record.is(Status::DEAD) {
            record.status.remove(Status::VIEWED);
            self.views.pointers[slot] = None;
        } else {
            record.status |= Status::VIEW_CURRENT;
            view = View {
                is_alive: 1,
                state: record.state_bits(),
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

    /// Brings the view of the tween in `row` up to date after the kernel has moved it forward or back.
    #[inline(always)]
    pub fn publish_time(&mut self, row: usize) {
        let (slot, lanes) = (self.slot_in(row), &self.rows.lanes);
        match self.views.pointers[slot] {
            // With no earlier laps to add, the record is not needed.
            Some(ViewPointer(address)) if lanes.lap(row) == 0 => {
                let (view, position) = (address.as_ptr(), lanes.position(row));
                // SAFETY: `ViewPointer::new` vouches for it.
                unsafe {
                    ((*view).position, (*view).elapsed, (*view).completed_loops) = (position, position, 0)
                }
            }
            _ => self.publish_view(slot),
        }
    }
}
