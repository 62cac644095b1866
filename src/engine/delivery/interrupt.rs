//! The host has called in during a run: undoing the moves after the item that it has in hand.

use super::Queue;
use super::journal::BlockUndo;
use crate::clock::Clock;
use crate::engine::host::Pass;
use crate::engine::host::RunItem;
use crate::engine::motion::Before;
use crate::engine::record::{Event, SequenceGuard, Slot, Status};
use crate::engine::rows::traits::outputs;
use crate::engine::rows::{Mask, lanes_in};
use crate::engine::store::World;
use crate::limits;
use crate::simd::WIDTH;
use crate::timeline::{Content, Mode, Stretch, Sweep};

/// What is left of placing one tween.
#[derive(Clone, Copy)]
pub(crate) struct Unfinished {
    pub slot: Slot,
    pub before: Before,
    /// For a sequence around the interrupted tween, the rest of its sweep.
    pub sweep: Option<(Sweep, SequenceGuard)>,
    pub fires_update: bool,
}

/// What is left of the interrupted visit.
pub(crate) struct Interruption {
    /// A top-level tween that has been told of its visit, and has all of it to come.
    pub unmoved: Option<Slot>,
    /// From the interrupted tween up to its top-level sequence.
    pub placings: [Option<Unfinished>; limits::SEQUENCE_DEPTH as usize + 1],
}

impl Default for Interruption {
    fn default() -> Self {
        Self { unmoved: None, placings: [None; _] }
    }
}

impl Queue {
    /// Cuts the run short at the item in hand, and undoes all that came after it.
    #[cold]
    pub fn interrupt(&self, world: &mut World, pass: &mut Pass) {
        let item = self.current();
        self.abandon();
        let (journal, mut interruption) = (self.journal.borrow(), self.interruption.borrow_mut());
        let top_level = world.top_level(world.slot_in(item.row()));
        let row = world.row(top_level);
        pass.rows.start = row + 1;

        let is_unmoved = item.is_event(Event::Visit);
        for undo in journal.blocks.iter() {
            world.undo_block(undo, pass.channel, if is_unmoved { row } else { row + 1 });
        }
        let Some(undo) = journal.blocks.iter().find(|undo| undo.has_moved(row)).filter(|_| !is_unmoved)
        else {
            interruption.unmoved = Some(top_level);
            return;
        };

        // The tween, and the children of a sequence, go back to their old times. Then they take the
        // new ones in the general path's order, as far as the item.
        let new = world.time_of(top_level).0;
        if item.row() != row {
            world.undo_riders(pass.channel, row, Some(item.row()));
        }
        undo.restore_time(row % WIDTH, &mut world.rows.lanes);
        let backward = world.edit(top_level).runs_backward(pass.steps.reversed);
        Replay { world, item, placings: &mut interruption.placings, depth: 0 }
            .place(top_level, new, backward);
    }
}

impl World {
    /// Undoes the moves of the rows from `first_row` on.
    fn undo_block(&mut self, undo: &BlockUndo, channel: u8, first_row: usize) {
        let kept = first_row.saturating_sub(undo.block * WIDTH).min(WIDTH);
        for lane in lanes_in(undo.moved & (u32::from(Mask::MAX) << kept) as Mask) {
            let row = undo.block * WIDTH + lane;
            undo.restore_time(lane, &mut self.rows.lanes);
            undo.restore_value(lane, &mut self.rows.lanes);
            let word = self.rows.lanes.outputs(row);
            if word & outputs::CARRIES != 0 {
                self.undo_riders(channel, row, None);
            }
            if word & outputs::VIEWED != 0 {
                // Not written yet: the interrupting call may be the one that says its memory has gone.
                self.mark_view_stale(self.slot_in(row));
            }
        }
    }

    /// Takes back the values given to a sequence's children: all, or those after the one in `last_kept_row`.
    fn undo_riders(&mut self, channel: u8, root_row: usize, last_kept_row: Option<usize>) {
        let (carried, mut next) = (&mut self.carried[usize::from(channel)], self.rows.first_riders[root_row]);
        if let Some(last) =
            carried.chain(next).find(|&index| Some(carried.riders[index].row as usize) == last_kept_row)
        {
            next = carried.riders[last].next;
        }
        while let Some(index) = next.get() {
            carried.swap_value(index, &mut self.rows.lanes);
            next = carried.riders[index].next;
        }
    }
}

/// A quiet visit made again on the records alone, which stops at `item`.
struct Replay<'a> {
    world: &'a mut World,
    item: RunItem,
    placings: &'a mut [Option<Unfinished>],
    /// How many of `placings` are filled in.
    depth: usize,
}

impl Replay<'_> {
    /// Returns whether the item was reached.
    fn place(&mut self, slot: Slot, new: Clock, backward: bool) -> bool {
        let old = self.world.records[slot].clock;
        self.world.set_clock(slot, new);
        let record = &self.world.records[slot];
        let before = Before::moving(record, old, new, backward, Mode::Play);
        let sweep = if record.is(Status::SEQUENCE) { self.sweep(slot, old, backward) } else { None };
        if sweep.is_none() && self.world.row(slot) != self.item.row() {
            return false;
        }
        let fires_update = sweep.is_some() || !self.item.is_event(Event::Update);
        let sweep = sweep.map(|sweep| (sweep, self.world.records[slot].guard()));
        self.placings[self.depth] = Some(Unfinished { slot, before, sweep, fires_update });
        self.depth += 1;
        true
    }

    /// Returns the rest of the sweep, if the item was reached in it.
    fn sweep(&mut self, slot: Slot, old: Clock, faces_backward: bool) -> Option<Sweep> {
        let record = &self.world.records[slot];
        let (lap, new) = (record.lap_index(), record.clock);
        let forward = new.position >= old.position;
        let stretch =
            Stretch { from: (lap, old.position), to: (lap, new.position), mode: Mode::Play, forward };
        let [from, to] = [old, new].map(|clock| record.timeline_time_at(clock, &self.world.curves));
        let mut sweep = record.sweep(stretch, from, to, faces_backward);
        while let Some(item) = self.world.records[slot].sequence().timeline.next_visit(&mut sweep) {
            let Content::Child(child) = item.content else { unreachable!("a quiet sweep crosses no marker") };
            let span = self.world.records[child as Slot].span;
            if self.place(
                child as Slot,
                span.seek(sweep.child_time(&item, span.length())),
                sweep.is_backward(),
            ) {
                return Some(sweep);
            }
        }
        None
    }
}
