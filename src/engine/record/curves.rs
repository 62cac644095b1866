//! An engine's curves. Tweens with equal ones share a table.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;

use crate::easing::{Curve, CurveTable};
use crate::error::{Error, Result};
use crate::memory::{CopyFrom, Counted, HashTable, List};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CurveId(u32);

#[derive(Clone)]
struct Entry {
    table: Counted<CurveTable>,
    hash: u64,
    users: u32,
}

/// There are never more curves than tweens, so their limit covers this table.
#[derive(Default)]
pub(crate) struct Curves {
    entries: List<Option<Entry>>,
    free: List<CurveId>,
    by_hash: HashTable<CurveId>,
}

impl CopyFrom for Curves {
    fn copy_from(&mut self, source: &Self) -> Result<()> {
        self.entries.clear();
        self.entries.set_least_capacity(source.entries.len())?;
        self.entries.extend(source.entries.iter().cloned());
        self.free.copy_from(&source.free)?;
        self.by_hash.copy_from(&source.by_hash)
    }
}

impl Curves {
    /// Counts one more user of `curve`, making its table if it is new.
    pub fn acquire(&mut self, curve: Curve) -> Result<CurveId> {
        let mut hasher = FixedState::default().build_hasher();
        curve.hash_into(&mut hasher);
        let hash = hasher.finish();
        if let Some(&id) = self.by_hash.find(hash, |&id| self.table(id).curve.equals(&curve)) {
            self.entry_mut(id).users += 1;
            return Ok(id);
        }

        let entry = Entry { table: Counted::new(CurveTable::new(curve)?)?, hash, users: 1 };
        self.entries.try_reserve(1)?;
        self.free.reserve_total(self.entries.len() + 1)?;
        let entries = &mut self.entries;
        self.by_hash.try_reserve(1, |&id| entry_in(entries, id).hash).map_err(|_| Error::OUT_OF_MEMORY)?;
        let id = self.free.pop().unwrap_or_else(|| {
            entries.push(None);
            CurveId(entries.len() as u32 - 1)
        });
        entries[id.0 as usize] = Some(entry);
        self.by_hash.insert_unique(hash, id, |&id| entry_in(entries, id).hash);
        Ok(id)
    }

    pub fn release(&mut self, id: CurveId) {
        let entry = self.entry_mut(id);
        entry.users -= 1;
        if let (0, hash) = (entry.users, entry.hash)
            && let Ok(listed) = self.by_hash.find_entry(hash, |&other| other == id)
        {
            listed.remove();
            self.entries[id.0 as usize] = None;
            self.free.push(id);
        }
    }

    #[inline]
    pub fn table(&self, id: CurveId) -> &CurveTable {
        &entry_in(&self.entries, id).table
    }

    pub fn trim(&mut self) {
        if self.by_hash.is_empty() {
            *self = Self::default();
        }
    }

    /// How many tables there are, and how many users they have in all.
    pub fn census(&self) -> (usize, usize) {
        (self.by_hash.len(), self.entries.iter().flatten().map(|entry| entry.users as usize).sum())
    }

    fn entry_mut(&mut self, id: CurveId) -> &mut Entry {
        self.entries[id.0 as usize].as_mut().expect("a curve outlives its users")
    }
}

#[inline]
fn entry_in(entries: &[Option<Entry>], id: CurveId) -> &Entry {
    entries[id.0 as usize].as_ref().expect("a curve outlives its users")
}
