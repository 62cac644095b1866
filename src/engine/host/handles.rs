//! Things other than tweens that the host names by handles.

use crate::engine::record::Stamps;
use crate::error::Result;
use crate::memory::List;

pub(crate) struct Handles<T> {
    entries: List<Option<(u64, T)>>,
    free: List<u32>,
    stamps: Stamps,
}

impl<T> Default for Handles<T> {
    fn default() -> Self {
        Self { entries: List::new(), free: List::new(), stamps: Stamps::default() }
    }
}

impl<T> Handles<T> {
    pub fn len(&self) -> usize {
        self.entries.len() - self.free.len()
    }

    /// Takes the memory that `insert` needs.
    pub fn reserve(&mut self) -> Result<()> {
        let count = self.len() + 1;
        self.entries.reserve_total(count)?;
        self.free.reserve_total(count)
    }

    pub fn insert(&mut self, value: T) -> u64 {
        let index = self.free.pop().map_or(self.entries.len(), |index| index as usize);
        if index == self.entries.len() {
            self.entries.push(None);
        }
        self.entries[index].insert((self.stamps.handle(index), value)).0
    }

    pub fn get(&self, handle: u64) -> Option<&T> {
        let (own, value) = self.entries.get(Stamps::slot(handle))?.as_ref()?;
        (*own == handle).then_some(value)
    }

    pub fn get_mut(&mut self, handle: u64) -> Option<&mut T> {
        let (own, value) = self.entries.get_mut(Stamps::slot(handle))?.as_mut()?;
        (*own == handle).then_some(value)
    }

    pub fn remove(&mut self, handle: u64) -> Option<T> {
        self.get_mut(handle)?;
        self.free.push(Stamps::slot(handle) as u32);
        self.entries[Stamps::slot(handle)].take().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().flatten().map(|(_, value)| value)
    }

    /// Takes out any one of them.
    pub fn pop(&mut self) -> Option<T> {
        self.free.clear();
        std::iter::from_fn(|| self.entries.pop()).flatten().next().map(|(_, value)| value)
    }
}
