//! Rolling a scene back, host and all, and playing the same stretch again.

use crate::stage::{Stage, assert_same};
use crate::support::*;

impl Stage<'_> {
    pub fn play_twice(&self, stretch: impl Fn()) {
        let mut snapshot = 0;
        if unsafe { oxt_engine_snapshot(self.engine, &mut snapshot) } != OXT_OK {
            return assert!(self.destroyed.get(), "{}", last_error());
        }
        self.has_snapshot.set(true);
        let (rewind_dice, logged) = (self.dice.bookmark(), self.log.borrow().len());
        let actors = self.actors.borrow().clone();
        let saved: Vec<_> =
            actors.iter().map(|actor| (actor.value.get(), actor.events.get(), actor.killed.get())).collect();

        stretch();
        if self.destroyed.get() {
            return;
        }
        let first = self.log.borrow_mut().split_off(logged);
        self.is_restoring.set(true);
        ok(oxt_engine_restore(self.engine, snapshot));
        self.is_restoring.set(false);
        assert_eq!(self.log.borrow().len(), logged, "a restore called back");
        self.audit();
        for (actor, (value, events, killed)) in actors.iter().zip(saved) {
            actor.value.set(value);
            actor.events.set(events);
            actor.killed.set(killed);
            if let Some(view) = &actor.view {
                unsafe { oxt_tween_bind_view(self.engine, actor.handle.get(), view.as_ptr()) };
            }
        }
        self.actors.replace(actors);
        rewind_dice();

        stretch();
        assert_same(&first, &self.log.borrow()[logged..], "the stretch after a restore");
        self.has_snapshot.set(false);
        self.note_status(oxt_snapshot_destroy(self.engine, snapshot));
    }
}
