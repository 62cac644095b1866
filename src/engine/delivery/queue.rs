//! Handing the queued items to the host, and knowing which one it has in hand.

use std::cell::{Cell, RefCell};

use super::{Interruption, Journal};
use crate::engine::host::{Host, Run, RunItem, Session};
use crate::engine::record::{BindingKind, Event, Tween};
use crate::engine::store::World;

/// Kept outside the state, as the host reads and writes it while no session is open.
pub(crate) struct Queue {
    pub journal: RefCell<Journal>,
    /// What the last interruption left for the general path to do.
    pub interruption: RefCell<Interruption>,
    run: Run,
    /// The index of the run's first item.
    offset: Cell<usize>,
    /// Whether the host has an item in hand and has not called the engine since.
    undisturbed: Cell<bool>,
}

impl Default for Queue {
    fn default() -> Self {
        let (journal, interruption, offset, undisturbed) = Default::default();
        Self { journal, interruption, run: Run::new(std::ptr::null_mut(), 0), offset, undisturbed }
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

    /// The item that the host has in hand. The cursor is the host's, so it is not trusted.
    pub(super) fn current(&self) -> RunItem {
        let in_run = self.run.cursor.get().min(self.run.count.get().saturating_sub(1));
        let items = &self.journal.borrow().items;
        items[(self.offset.get() + in_run as usize).min(items.len() - 1)]
    }

    /// Whether `tween` stands as it would have if the engine had stopped at the item in hand.
    pub fn is_at(&self, world: &World, tween: Tween) -> bool {
        let item = self.current();
        world.rows.handles[item.row()] == tween && !item.is_event(Event::Visit)
    }

    /// Delivers the items. False if the host interrupted, which moves the update's next row back.
    #[inline]
    pub fn flush<H: Host>(&self, session: &mut Session<'_, H>) -> bool {
        if self.journal.borrow().items.is_empty() {
            return true;
        }
        let undisturbed = self.deliver(session, &self.journal.borrow());
        let mut journal = self.journal.borrow_mut();
        journal.clear();
        journal.adapt_run_length(undisturbed);
        undisturbed
    }

    fn deliver<H: Host>(&self, session: &mut Session<'_, H>, journal: &Journal) -> bool {
        let mut rest = &journal.items[..];
        self.undisturbed.set(true);
        while let Some(item) = rest.first().filter(|_| self.undisturbed.get()) {
            let hosted = match journal.has_direct {
                true => rest.iter().take_while(|item| is_for_run_host(&session.world, item)).count(),
                false => rest.len(),
            };
            let count = hosted.max(1);
            self.offset.set(journal.items.len() - rest.len());
            self.run.items.set(rest.as_ptr().cast_mut());
            self.run.count.set(count as u32);
            self.run.cursor.set(0);
            if hosted > 0 {
                session.run(&self.run);
            } else {
                let slot = session.world.slot_in(item.row());
                match item.as_write() {
                    Some(write) => session.write_target(slot, &write),
                    None => session.emit(slot, event_of(item), 0),
                }
            }
            rest = &rest[count..];
        }
        self.undisturbed.replace(false)
    }
}

/// Only these two events are ever queued.
fn event_of(item: &RunItem) -> Event {
    if item.is_event(Event::Visit) { Event::Visit } else { Event::Update }
}

fn is_for_run_host(world: &World, item: &RunItem) -> bool {
    let record = &world.records[world.slot_in(item.row())];
    if item.as_write().is_some() {
        record.binding == BindingKind::Run
    } else {
        !record.has_listener_for(event_of(item))
    }
}
