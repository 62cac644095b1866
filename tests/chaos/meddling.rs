//! The random calls by which tweens share values and clips, and are sent elsewhere as they play.

use std::ptr::{null, null_mut};
use std::rc::Rc;

use crate::stage::{Actor, Stage};
use crate::support::*;

impl Stage<'_> {
    /// Returns the clip that it has given the descriptor, or 0.
    pub fn meddle_with(&self, desc: &mut OxtTweenDesc) -> OxtClip {
        let is_line =
            desc.kind == OXT_KIND_TWEENER && desc.value_type != OXT_VALUE_NONE && desc.shape.is_null();
        let is_colour = (OXT_VALUE_VEC3..=OXT_VALUE_COLOR).contains(&desc.value_type) && is_line;
        for (flag, rarity, suits) in [
            (OXT_FLAG_OVERWRITE, 5, true),
            (OXT_FLAG_EXACT_TIME, 4, true),
            (OXT_FLAG_ADDITIVE, 10, desc.kind == OXT_KIND_TWEENER),
            (OXT_FLAG_BLENDABLE, 30, desc.kind == OXT_KIND_TWEENER),
        ] {
            desc.flags |= if suits && self.dice.one_in(rarity) { flag } else { 0 };
        }
        if is_colour && desc.flags & (OXT_FLAG_ADDITIVE | OXT_FLAG_BLENDABLE) == 0 && self.dice.one_in(3) {
            desc.flags |= OXT_FLAG_OKLAB;
        }
        if is_line && self.dice.one_in(5) {
            let mut time = 0.0;
            let keys = [(); 5].map(|()| {
                time += if self.dice.one_in(4) { 0.0 } else { self.number(0.0, 0.75) };
                OxtClipKey { time, ease: self.choice(33), value: self.any_value(desc.value_type) }
            });
            let count = 1 + self.choice(5).min(4);
            self.note_status(unsafe {
                oxt_clip_create(self.engine, desc.value_type, keys.as_ptr(), count, &mut desc.clip)
            });
        }
        desc.clip
    }

    /// A recent actor whose value a new one will move too.
    pub fn rival(&self, desc: &OxtTweenDesc) -> Option<Rc<Actor>> {
        if !self.script.meddles || desc.value_type == OXT_VALUE_NONE || self.dice.one_in(2) {
            return None;
        }
        self.actors.borrow().iter().rev().take(12).find(|actor| actor.value_type == desc.value_type).cloned()
    }

    pub fn meddle(&self, index: usize, tween: OxtTween) -> OxtStatus {
        let (engine, actor, other) = (self.engine, self.actor(index), self.actor((index + 1) % self.count()));
        let (value, velocity) = (self.any_value(actor.value_type), self.any_value(OXT_VALUE_VEC3));
        let (id, label) = (self.dice.below(60) as u64, self.dice.pick(&[c"a", c"b"]).as_ptr());
        unsafe {
            match self.dice.below(16) {
                0 | 1 => oxt_tween_move_end(engine, tween, &value),
                2 | 3 => oxt_tween_retarget(engine, tween, &value, null()),
                4 => oxt_tween_retarget(engine, tween, &value, &self.number(0.0, 2.0)),
                5 => {
                    // Only an earlier actor outlasts this one's binding when a rollback drops actors.
                    let leader = self.actor(index - self.dice.below(4).min(index));
                    let is_alike = leader.value_type == actor.value_type && tween == actor.handle.get();
                    oxt_tween_bind_end(
                        engine,
                        tween,
                        if is_alike { leader.value.as_ptr().cast() } else { null() },
                    )
                }
                6 => oxt_follower_track(engine, tween, &value, &velocity),
                7 => oxt_follower_teleport(engine, tween, &value, null(), self.choice(2) << 7),
                8 => oxt_tween_set_flag(
                    engine,
                    tween,
                    OXT_FLAG_OVERWRITE << self.dice.below(3),
                    self.choice(2),
                ),
                9 => oxt_group_set_time_scale(engine, id, self.number(0.0, 2.0)),
                10 => oxt_group_set_paused(engine, id, self.dice.one_in(3).into()),
                11 => {
                    let stagger =
                        OxtStagger { time: self.number(0.0, 0.5), origin: self.choice(5), ..sized() };
                    oxt_tween_stagger(engine, [tween, other.handle.get()].as_ptr(), 2, &stagger)
                }
                12 => oxt_sequence_insert_label(engine, tween, self.number(0.0, 2.0), label),
                13 => oxt_sequence_goto_label(engine, tween, label, self.choice(4) << 1),
                14 if self.script.wild => self.rewire(tween, &actor, &other),
                _ => oxt_engine_trim(engine),
            }
        }
    }

    /// What this does depends on how the actors are wired.
    fn rewire(&self, tween: OxtTween, actor: &Actor, other: &Actor) -> OxtStatus {
        let (engine, value) = (self.engine, actor.value.as_ptr().cast());
        match self.dice.below(3) {
            0 => oxt_tween_set_value_key(engine, tween, other.value_key),
            // A range also changes in the snapshots, so a rollback would not undo this.
            1 if !self.has_snapshot.get() => unsafe {
                oxt_engine_unbind_range(engine, value, 16, null_mut())
            },
            _ => unsafe { oxt_engine_rebase_range(engine, value, 16, value, null_mut()) },
        }
    }
}
