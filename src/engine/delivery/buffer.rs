//! The buffers that queued items and their journal are written to.

use std::ops::{Deref, DerefMut};

use crate::error::Result;
use crate::memory::List;

/// A `Vec` whose spare room is kept initialised, so that entries can be written straight into it,
/// in part or many at a time.
#[derive(Default)]
pub(crate) struct Buffer<T> {
    room: List<T>,
    len: usize,
}

impl<T: Default> Buffer<T> {
    /// Makes the room that `push` and `append` assume.
    #[inline(always)]
    pub fn reserve(&mut self, additional: usize) -> Result<()> {
        self.room.extend_to(self.len + additional, T::default)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: T) {
        self.append(1)[0] = entry;
    }

    /// Adds `count` entries, which hold whatever was there before.
    #[inline(always)]
    pub fn append(&mut self, count: usize) -> &mut [T] {
        self.len += count;
        &mut self.room[self.len - count..][..count]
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

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.room[..self.len]
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.room[..self.len]
    }
}
