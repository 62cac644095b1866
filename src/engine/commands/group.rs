//! Calls by id, by target and on all tweens.

use super::Command;
use crate::engine::host::{Host, Session, State};
use crate::engine::record::{Slot, Status, Tween};
use crate::error::{Result, non_negative};
use crate::limits;
use crate::memory::List;

/// Which top-level tweens a group call is about. A key of 0 matches none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Filter<'a> {
    /// Every one.
    All,
    /// Those with this id.
    Id(u64),
    /// Those with this target.
    Target(u64),
    /// Those with this id or this target.
    IdOrTarget(u64, u64),
    /// Those with this id and this target.
    IdAndTarget(u64, u64),
    /// These, leaving out the dead and the nested.
    Only(&'a [Tween]),
    /// Every one but these.
    AllExcept(&'a [Tween]),
}

impl<H: Host> State<H> {
    /// Whether a selected tween still has the keys that it was selected by.
    fn has_keys(&self, slot: Slot, filter: Filter<'_>) -> bool {
        let has_id = |id| id != 0 && self.world.ids.key(slot) == id;
        let has_target = |target| target != 0 && self.world.targets.key(slot) == target;
        match filter {
            Filter::Id(id) => has_id(id),
            Filter::Target(target) => has_target(target),
            Filter::IdOrTarget(id, target) => has_id(id) || has_target(target),
            Filter::IdAndTarget(id, target) => has_id(id) && has_target(target),
            _ => true,
        }
    }

    /// The slots of the matching top-level tweens whose OnKill has not begun, oldest first.
    fn select(&mut self, filter: Filter<'_>) -> Result<List<u32>> {
        let mut slots = std::mem::take(&mut self.scratch.selection);
        slots.clear();
        let mut add = |slot: Slot| {
            let record = &self.world.records[slot];
            if !record.is_child() && !record.is(Status::REMOVED) && self.has_keys(slot, filter) {
                slots.try_reserve(1)?;
                slots.push(slot as u32);
            }
            Result::Ok(())
        };
        match filter {
            Filter::All => self.world.rows.tweens().map(Tween::slot).try_for_each(add)?,
            Filter::AllExcept(spared) => {
                let mut spared = List::collect(spared.iter().map(|tween| tween.0))?;
                spared.sort_unstable();
                self.world
                    .rows
                    .tweens()
                    .filter(|tween| spared.binary_search(&tween.0).is_err())
                    .map(Tween::slot)
                    .try_for_each(add)?;
            }
            Filter::Id(id) => self.world.ids.slots(id).try_for_each(add)?,
            Filter::Target(target) => self.world.targets.slots(target).try_for_each(add)?,
            Filter::IdAndTarget(id, target) => {
                // Each match is on both lists, so the shorter is enough.
                let both = self.world.ids.slots(id).zip(self.world.targets.slots(target));
                both.flat_map(|(with_id, with_target)| [with_id, with_target]).try_for_each(add)?
            }
            Filter::IdOrTarget(id, target) => {
                self.world.ids.slots(id).chain(self.world.targets.slots(target)).try_for_each(add)?
            }
            Filter::Only(tweens) => {
                tweens.iter().filter_map(|&tween| self.world.find(tween).ok()).try_for_each(&mut add)?
            }
        }
        slots.sort_unstable_by_key(|&slot| self.world.row(slot as Slot));
        slots.dedup();
        Ok(slots)
    }

    pub fn group_time_scale(&self, id: u64) -> f32 {
        self.world.group(id).time_scale
    }

    pub fn is_group_paused(&self, id: u64) -> bool {
        self.world.group(id).is_paused
    }

    pub fn set_group_time_scale(&mut self, id: u64, time_scale: f32) -> Result<()> {
        let time_scale = non_negative("time_scale", time_scale)?;
        self.world.change_group(id, |group| group.time_scale = time_scale)
    }

    pub fn set_group_paused(&mut self, id: u64, is_paused: bool) -> Result<()> {
        self.world.change_group(id, |group| group.is_paused = is_paused)
    }

    /// Shows `found` each matching live tween and its tag, oldest first.
    pub fn list(
        &mut self,
        filter: Filter<'_>,
        playing_only: bool,
        mut found: impl FnMut(Tween, u64),
    ) -> Result<()> {
        let slots = self.select(filter)?;
        for slot in slots.iter().map(|&slot| slot as Slot) {
            let record = &self.world.records[slot];
            if !record.is(Status::DEAD) && (record.is_playing() || !playing_only) {
                found(self.world.handle(slot), self.world.tag(slot));
            }
        }
        self.scratch.selection = slots;
        Ok(())
    }
}

impl<H: Host> Session<'_, H> {
    /// Returns the number of tweens for which the command had anything to do.
    pub fn command_group(&mut self, filter: Filter<'_>, command: Command) -> Result<usize> {
        if !matches!(command.checked()?, Command::Kill { .. } | Command::Complete { .. }) {
            return self.each_newest_first(filter, |session, slot| session.obey(slot, command));
        }
        let removes_at_once =
            self.scratch.pass.is_none() && self.scratch.group_kills < limits::NESTED_GROUP_KILLS;
        if self.world.living == 0 && !removes_at_once {
            return Ok(0);
        }
        self.scratch.group_kills += 1;
        let count = match command {
            Command::Kill { complete } => self.kill_group(filter, complete),
            _ => self.each_newest_first(filter, |session, slot| session.obey(slot, command)),
        };
        if self.scratch.group_kills == limits::NESTED_GROUP_KILLS {
            self.remove_deferred();
        }
        self.scratch.group_kills -= 1;
        count
    }

    fn kill_group(&mut self, filter: Filter<'_>, complete: bool) -> Result<usize> {
        let mut killed = 0;
        if complete {
            killed += self.each_newest_first(filter, |session, slot| {
                session.obey(slot, Command::Complete { callbacks: false }) && !session.takes_commands(slot)
            })?;
        }
        let rest = if matches!(filter, Filter::All) && self.scratch.pass.is_none() {
            self.remove_all()
        } else {
            self.each_newest_first(filter, |session, slot| {
                session.obey(slot, Command::Kill { complete: false })
            })
        };
        Ok(killed + rest?)
    }

    fn each_newest_first(
        &mut self,
        filter: Filter<'_>,
        mut act: impl FnMut(&mut Self, Slot) -> bool,
    ) -> Result<usize> {
        let slots = self.select(filter)?;
        self.count_nested_work(slots.len());
        let mut count = 0;
        for slot in slots.iter().rev().map(|&slot| slot as Slot) {
            count += usize::from(self.takes_commands(slot) && self.has_keys(slot, filter) && act(self, slot));
        }
        self.scratch.selection = slots;
        Ok(count)
    }

    /// Removes oldest first, including the tweens that were waiting for an update to do it.
    fn remove_all(&mut self) -> Result<usize> {
        let slots = self.select(Filter::All)?;
        let mut count = 0;
        for slot in slots.iter().map(|&slot| slot as Slot) {
            count += usize::from(self.takes_commands(slot));
            self.withdraw_layers(slot);
            if !self.world.records[slot].is_child() {
                self.remove_killed(slot);
            }
        }
        self.scratch.selection = slots;
        Ok(count)
    }
}
