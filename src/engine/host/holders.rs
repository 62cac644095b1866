//! Counting who holds the host's user data, so that the last of the engine and its snapshots releases it.

use crate::engine::record::Link;
use crate::error::Result;
use crate::memory::List;

/// One holder's copy of a hook.
pub(crate) struct Held<T> {
    pub hook: T,
    /// Its place among the [`Holders`]. It has none until a snapshot has copied it.
    pub count: Link,
}

impl<T> Held<T> {
    #[inline(always)]
    pub fn new(hook: T) -> Self {
        Self { hook, count: Link::NONE }
    }

    #[inline(always)]
    pub fn map<U>(self, wrap: impl FnOnce(T) -> U) -> Held<U> {
        Held { hook: wrap(self.hook), count: self.count }
    }
}

#[derive(Default)]
pub(crate) struct Holders {
    counts: List<u32>,
    free: List<u32>,
}

impl Holders {
    /// Counts one more holder, giving `count` its place if it has none.
    #[inline]
    pub fn add(&mut self, count: &mut Link) -> Result<Link> {
        let place = count.get().map_or_else(|| self.open(), Ok)?;
        self.counts[place] += 1;
        *count = Link::to(place);
        Ok(*count)
    }

    /// A new place, which counts one holder.
    pub fn open(&mut self) -> Result<usize> {
        if let Some(place) = self.free.pop() {
            self.counts[place as usize] = 1;
            return Ok(place as usize);
        }
        let place = self.counts.len();
        self.free.reserve_total(place + 1)?;
        self.counts.extend_to(place + 1, || 1).map(|()| place)
    }

    #[inline]
    pub fn copy<T: Clone>(&mut self, held: &mut Held<T>) -> Result<Held<T>> {
        Ok(Held { count: self.add(&mut held.count)?, hook: held.hook.clone() })
    }

    /// Counts one holder less, and says whether it was the last.
    #[inline(always)]
    pub fn remove(&mut self, count: Link) -> bool {
        let Some(place) = count.get() else { return true };
        self.counts[place] -= 1;
        if self.counts[place] == 0 {
            self.free.push(place as u32);
        }
        self.counts[place] == 0
    }

    pub fn trim(&mut self) {
        if self.free.len() == self.counts.len() {
            *self = Self::default();
        }
    }
}
