//! An engine's state, split by how long each part matters.

use std::ops::Range;

use fearless_simd::Level;

use super::{Handles, Hooks, Host, Snapshots};
use crate::clock::Steps;
use crate::engine::record::{Budget, SharedClip, Slot, Work};
use crate::engine::store::{SlotStack, World};
use crate::error::Result;
use crate::memory::List;
use crate::simd::Backend;

pub(crate) struct State<H: Host> {
    pub(in crate::engine) world: World,
    pub(in crate::engine) hooks: Hooks<H>,
    pub(in crate::engine) scratch: Scratch,
    pub(in crate::engine) snapshots: Snapshots<H>,
    pub(in crate::engine) clips: Handles<SharedClip>,
    /// The number of tweens that the host has reserved memory for.
    pub(in crate::engine) reserved: usize,
    pub(in crate::engine) backend: Backend,
    pub(in crate::engine) level: Level,
}

/// What the calls under way keep. Between outermost calls only its counts and its memory are left.
#[derive(Default)]
pub(crate) struct Scratch {
    pub pass: Option<Pass>,
    /// The tweens that the update under way will fire OnKill for.
    pub doomed: SlotStack,
    /// Freed when the outermost call returns, since callbacks through them may be under way.
    pub removed: SlotStack,
    /// Memory for the matches of a group call.
    pub selection: List<u32>,
    /// The kills of groups that are under way, one inside another.
    pub group_kills: u32,
    /// Tweens that the deepest of those killed, and whose OnKill an outer one will fire.
    pub deferred_kills: List<u32>,
    /// The tweens that one which is starting has left with no axes.
    pub losers: List<u32>,
    pub moving_sequences: u32,
    /// While an update is completing a tween, the share of the update's time that comes after that.
    pub leftover: f32,
    /// By slot, as far as the last tween that has had several step callbacks due at once.
    pub step_budgets: List<Budget>,
    /// Counts outermost calls.
    pub call: u32,
    /// What the outermost call may still spend on long runs of laps.
    pub work_for_laps: Work,
    /// And on calls from callbacks of callbacks. The depth limit alone would not end those if they branch.
    pub work_for_nested_calls: Work,
    /// Counts placings, so that tests can tell when the kernel has let go of a tween.
    pub placings: u64,
}

impl Scratch {
    /// Takes the memory for an engine of so many slots.
    #[inline]
    pub fn reserve(&mut self, slots: usize) -> Result<()> {
        self.doomed.reserve(slots)?;
        self.removed.reserve(slots)
    }

    pub fn trim_to(&mut self, slots: usize) {
        self.doomed.reset(slots);
        self.removed.reset(slots);
        (self.selection, self.deferred_kills, self.losers, self.step_budgets) = Default::default();
    }
}

/// An update under way.
pub(crate) struct Pass {
    pub channel: u8,
    pub steps: Steps,
    /// The rows still to visit. Tweens created meanwhile lie beyond them.
    pub rows: Range<usize>,
    /// No callback lies below this update, so no sweep of any sequence can be under way.
    pub outermost: bool,
}

impl<H: Host> State<H> {
    pub(super) fn new() -> Self {
        let backend = Backend::best();
        let level = backend.level().unwrap_or(Level::baseline());
        let (hooks, scratch, snapshots, clips) = Default::default();
        Self { world: World::new(), hooks, scratch, snapshots, clips, reserved: 0, backend, level }
    }

    #[inline(always)]
    pub(in crate::engine) fn begin_outermost_call(&mut self) {
        let (scratch, work) = (&mut self.scratch, Work::allowed(self.world.count));
        scratch.call = scratch.call.wrapping_add(1);
        (scratch.work_for_laps, scratch.work_for_nested_calls) = (work, work);
    }

    #[inline(always)]
    pub(in crate::engine) fn pass(&mut self) -> &mut Pass {
        self.scratch.pass.as_mut().expect("an update is under way")
    }

    /// Whether playing takes the tween toward its start. An update keeps the time scale that it began with.
    #[inline]
    pub(in crate::engine) fn runs_backward(&self, slot: Slot) -> bool {
        let reversed =
            self.scratch.pass.as_ref().map_or(self.world.time_scale < 0.0, |pass| pass.steps.reversed);
        self.world.records[slot].runs_backward(reversed)
    }

    /// Starts loading a tween that is about to be needed.
    #[inline]
    pub(in crate::engine) fn prefetch(&self, slot: Option<Slot>) {
        if let Some(slot) = slot {
            self.world.prefetch(slot);
            self.hooks.prefetch(slot);
        }
    }

    /// Closes the holes in the rows, keeping an update under way at the same tweens.
    pub(in crate::engine) fn compact(&mut self) {
        if let Some(pass) = &mut self.scratch.pass {
            pass.rows = self.world.rows.rank(pass.rows.start)..self.world.rows.rank(pass.rows.end);
        }
        self.world.compact();
    }

    /// Makes every call under way wind down without a word to the host.
    pub(in crate::engine) fn silence(&mut self) {
        self.world.silence();
        if let Some(pass) = &mut self.scratch.pass {
            pass.rows = 0..0;
        }
    }
}
