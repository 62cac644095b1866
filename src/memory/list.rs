//! The library's vector.

use std::fmt;
use std::ops::{Deref, DerefMut};

use allocator_api2::vec::Vec;

use super::Heap;
use crate::error::{Error, Result};

/// A `Vec` on the library's [`Heap`]. Reserve before adding to it, as only that can report a lack of memory.
#[derive(Clone, PartialEq)]
pub(crate) struct List<T>(Vec<T, Heap>);

impl<T> List<T> {
    pub const fn new() -> Self {
        Self(Vec::new_in(Heap))
    }

    pub fn with_capacity(capacity: usize) -> Result<Self> {
        let mut list = Self::new();
        list.set_least_capacity(capacity).map(|()| list)
    }

    pub fn collect(values: impl ExactSizeIterator<Item = T>) -> Result<Self> {
        let mut list = Self::with_capacity(values.len())?;
        list.extend(values);
        Ok(list)
    }

    /// Makes room for `additional` more elements, by doubling.
    #[inline(always)]
    pub fn try_reserve(&mut self, additional: usize) -> Result<()> {
        if additional <= self.capacity() - self.len() {
            return Ok(());
        }
        self.set_least_capacity(self.len().saturating_add(additional).max(2 * self.capacity()).max(4))
    }

    /// Makes room for `len` elements in all. Grows by an eighth, as doubling would leave the
    /// per-tween tables up to half empty.
    #[inline(always)]
    pub fn reserve_total(&mut self, len: usize) -> Result<()> {
        let capacity = self.capacity();
        if len <= capacity { Ok(()) } else { self.set_least_capacity(len.max(capacity + capacity / 8 + 4)) }
    }

    #[inline(never)]
    pub fn set_least_capacity(&mut self, capacity: usize) -> Result<()> {
        self.0.try_reserve_exact(capacity.saturating_sub(self.len())).map_err(|_| Error::OUT_OF_MEMORY)
    }

    /// There must be room.
    #[inline(always)]
    pub fn push(&mut self, value: T) {
        assert!(self.len() != self.capacity(), "room was reserved");
        self.0.push(value);
    }

    /// Lengthens it to at least `len` elements.
    #[inline(always)]
    pub fn extend_to(&mut self, len: usize, fill: impl FnMut() -> T) -> Result<()> {
        if len > self.len() { self.lengthen(len, fill) } else { Ok(()) }
    }

    #[inline(never)]
    fn lengthen(&mut self, len: usize, fill: impl FnMut() -> T) -> Result<()> {
        self.reserve_total(len).map(|()| self.resize_with(len, fill))
    }

    /// Keeps at most `len` elements, and room for no more. Without the memory to move them to, it keeps its room.
    #[inline(never)]
    pub fn trim_to(&mut self, len: usize) {
        self.truncate(len);
        if len < self.capacity()
            && let Ok(mut smaller) = Self::with_capacity(self.len())
        {
            smaller.append(self);
            *self = smaller;
        }
    }
}

impl<T: Copy> List<T> {
    /// Replaces the elements with `values`, by one `memcpy`.
    #[inline(never)]
    pub fn replace_all(&mut self, values: &[T]) -> Result<()> {
        self.extend_to(values.len(), || values[0])?;
        self.truncate(values.len());
        self.copy_from_slice(values);
        Ok(())
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Deref for List<T> {
    type Target = Vec<T, Heap>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T, Heap> {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T, Heap> {
        &mut self.0
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut List<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
