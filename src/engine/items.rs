//! The buffer that queued items are written to.

use std::ops::Deref;

use super::host::RunItem;
use crate::memory;

/// A `Vec` whose spare room is kept initialised, so that a block's items can be written straight
/// into it with no check between them.
#[derive(Default)]
pub(super) struct Items {
    buffer: Vec<RunItem>,
    len: usize,
}

impl Items {
    /// Makes the room that the calls below assume.
    #[inline(always)]
    pub fn reserve(&mut self, additional: usize) -> Option<()> {
        memory::extend_to(&mut self.buffer, self.len + additional, || RunItem::release(0, false)).ok()
    }

    #[inline(always)]
    pub fn push(&mut self, item: RunItem) {
        self.buffer[self.len] = item;
        self.len += 1;
    }

    /// Adds `EACH` items for each of `COUNT` indexes.
    #[inline(always)]
    pub fn append_with<const COUNT: usize, const EACH: usize>(
        &mut self,
        make: impl Fn(usize) -> [RunItem; EACH],
    ) {
        let room = &mut self.buffer[self.len..].as_chunks_mut().0[..COUNT];
        for (index, items) in room.iter_mut().enumerate() {
            *items = make(index);
        }
        self.len += COUNT * EACH;
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl Deref for Items {
    type Target = [RunItem];

    fn deref(&self) -> &[RunItem] {
        &self.buffer[..self.len]
    }
}
