//! Delivering the writes and OnUpdate calls of quiet tweens, a few hundred at a time.
//!
//! Those tweens have already moved. If the host calls the engine while it handles an item, the
//! moves after that item are undone, so the engine looks as if it had gone one tween at a time.
//! The interrupted visit is then finished by the general path.

use std::cell::{Cell, RefCell};

use super::host::{Event, Host, Run, RunItem};
use super::journal::{Items, Unfinished};
use super::place::Before;
use super::record::{Outlet, Slot};
use super::session::Session;
use super::state::{State, Tween};
use super::sweep::{Halt, Journey};
use crate::shape::Route;
use crate::timeline::Mode;

/// The items, and how far the host has got with them. Kept outside the state, as the host reads
/// and writes it while no session is open.
pub(super) struct Queue {
    pub items: RefCell<Items>,
    run: Run,
    /// The index of the run's first item.
    offset: Cell<usize>,
    /// Whether the host has an item in hand and has not called the engine since.
    undisturbed: Cell<bool>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            items: RefCell::default(),
            run: Run::new(std::ptr::null_mut(), 0),
            offset: Cell::new(0),
            undisturbed: Cell::new(false),
        }
    }
}

impl Queue {
    #[inline]
    pub fn is_being_delivered(&self) -> bool {
        self.undisturbed.get()
    }

    /// Ends the delivery with the item in hand.
    pub fn abandon(&self) {
        self.undisturbed.set(false);
        self.run.count.set(self.run.count.get().min(self.run.cursor.get().saturating_add(1)));
    }

    /// The index of the item that the host has in hand. The cursor is the host's, so it is not trusted.
    fn current(&self) -> usize {
        let in_run = self.run.cursor.get().min(self.run.count.get().saturating_sub(1));
        (self.offset.get() + in_run as usize).min(self.items.borrow().len() - 1)
    }

    /// Whether the item in hand is `tween`'s own.
    pub fn is_at<H: Host>(&self, state: &State<H>, tween: Tween) -> bool {
        state.rows.handles[self.items.borrow()[self.current()].row()] == tween
    }
}

impl<H: Host> State<H> {
    /// Undoes the quiet moves from number `first` on.
    pub(super) fn undo_scalars(&mut self, first: usize) {
        while self.journal.scalars.len() > first
            && let Some(undo) = self.journal.scalars.pop()
        {
            let slot = undo.slot as Slot;
            let record = self.edit(slot);
            (record.clock, record.waited) = (undo.clock, undo.waited);
            if let Some(Route::Path(track)) = record.route_mut() {
                track.progress = undo.progress;
            }
            self.rows.set_value(self.row(slot), self.records[slot].value_type, undo.value);
        }
    }

    /// Notes what is left to do for `item`'s tween and each sequence around it; returns the outermost.
    fn note_unfinished(&mut self, item: &RunItem) -> Slot {
        let mut slot = self.rows.handles[item.row()].slot();
        let mut passed_by_child = None;
        for level in 0.. {
            let undo = self.journal.scalars.iter().rfind(|undo| undo.slot as Slot == slot);
            let row = self.row(slot);
            let moved_by_kernel =
                || self.journal.blocks.iter().rev().find_map(|snapshot| snapshot.clock(row));
            let (old, passed) =
                (undo.map(|undo| undo.clock).or_else(moved_by_kernel), undo.map(|undo| undo.passed));

            let backward = self.runs_backward(slot);
            let record = self.edit(slot);
            // A carried child has no entry. It was mid-way and still is, which is all that matters.
            let old = old.unwrap_or(record.clock);
            let sweep = passed_by_child.and_then(|passed: Option<u32>| {
                let mut sweep = record.single_sweep(old, backward)?;
                match passed {
                    Some(passed) => sweep.passed = passed as usize,
                    None => _ = record.sequence().timeline.next_visit(&mut sweep),
                }
                Some(sweep)
            });
            let unfinished = Unfinished {
                slot,
                before: Before::moving(record, old, record.clock, backward, Mode::Play),
                sweep: sweep.map(|sweep| (sweep, record.watch())),
                fires_update: level > 0 || item.as_write().is_some(),
            };
            self.journal.unfinished[level] = Some(unfinished);
            let Some(parent) = self.records[slot].parent.get() else { break };
            (slot, passed_by_child) = (parent, Some(passed));
        }
        slot
    }

    fn is_for_run_host(&self, item: &RunItem) -> bool {
        let record = &self.records[self.rows.handles[item.row()].slot()];
        if item.as_write().is_none() {
            !record.has_listener_for(Event::Update)
        } else {
            record.outlet == Outlet::Run
        }
    }
}

impl<H: Host> Session<'_, H> {
    /// Delivers the queue. False if the host interrupted, which moves the update's next row back.
    #[inline]
    pub(super) fn flush(&mut self) -> bool {
        self.core.queue.items.borrow().is_empty() || self.flush_items()
    }

    fn flush_items(&mut self) -> bool {
        let queue = &self.core.queue;
        let undisturbed = self.deliver(&queue.items.borrow());
        queue.items.borrow_mut().truncate(0);
        self.journal.clear();
        self.journal.adapt_run_length(undisturbed);
        if !undisturbed {
            self.finish_interrupted_visit();
        }
        undisturbed
    }

    fn deliver(&mut self, items: &[RunItem]) -> bool {
        let queue = &self.core.queue;
        let mut rest = items;
        queue.undisturbed.set(true);
        while let Some(item) = rest.first().filter(|_| queue.undisturbed.get()) {
            let hosted = match self.journal.has_direct {
                true => rest.iter().take_while(|item| self.is_for_run_host(item)).count(),
                false => rest.len(),
            };
            let count = hosted.max(1);
            queue.offset.set(items.len() - rest.len());
            queue.run.items.set(rest.as_ptr().cast_mut());
            queue.run.count.set(count as u32);
            queue.run.cursor.set(0);
            if hosted > 0 {
                self.run(&queue.run);
            } else {
                let slot = self.rows.handles[item.row()].slot();
                match item.as_write() {
                    Some(write) => self.write_target(slot, &write),
                    None => self.emit(slot, Event::Update, 0),
                }
            }
            rest = &rest[count..];
        }
        queue.undisturbed.replace(false)
    }

    /// The host has called in: cuts the run short at the item in hand, and undoes all after it.
    #[cold]
    pub(super) fn interrupt(&mut self) {
        let queue = &self.core.queue;
        let current = queue.current();
        queue.abandon();

        let kept = self.journal.scalars.partition_point(|undo| undo.first_item as usize <= current);
        self.undo_scalars(kept);
        let top_level = self.note_unfinished(&queue.items.borrow()[current]);
        let next_row = self.row(top_level) + 1;
        let state: &mut State<H> = self;
        for snapshot in state.journal.blocks.iter() {
            state.rows.restore(snapshot, next_row);
        }
        state.pass().rows.start = next_row;
    }

    fn finish_interrupted_visit(&mut self) {
        let mut outcome = None;
        for level in 0..self.journal.unfinished.len() {
            let Some(Unfinished { slot, before, sweep, fires_update }) =
                self.journal.unfinished[level].take()
            else {
                break;
            };
            let moved = sweep.map_or(Ok(()), |(sweep, watch)| {
                self.travel(slot, Vec::new(), Journey::finishing(sweep), watch)
            });
            outcome = Some((slot, moved == Err(Halt::Died) || self.announce(slot, before, fires_update)));
        }
        if let Some((slot, finished)) = outcome {
            self.conclude_visit(slot, finished);
        }
    }
}
