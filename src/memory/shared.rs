//! Values with several owners: clips, and what snapshots have in common with their engine.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use super::{Boxed, CopyFrom, Heap, boxed};
use crate::error::Result;

/// An `Rc` on the library's heap, whose allocation can fail.
pub(crate) struct Counted<T>(NonNull<Block<T>>, PhantomData<T>);

struct Block<T> {
    owners: Cell<usize>,
    value: T,
}

impl<T> Counted<T> {
    #[inline(always)]
    pub fn new(value: T) -> Result<Self> {
        Ok(Self(NonNull::from(Boxed::leak(boxed(Block { owners: Cell::new(1), value })?)), PhantomData))
    }

    #[inline(always)]
    fn block(&self) -> &Block<T> {
        // SAFETY: the block lives until its last owner is dropped, and `get_mut` borrows the only owner.
        unsafe { self.0.as_ref() }
    }

    /// The value, unless it has other owners.
    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut T> {
        if self.block().owners.get() > 1 {
            return None;
        }
        // SAFETY: no other owner exists, and this one is borrowed for as long as the result.
        Some(unsafe { &mut self.0.as_mut().value })
    }

    #[inline(never)]
    fn disown(&mut self) {
        if self.block().owners.replace(self.block().owners.get() - 1) == 1 {
            // SAFETY: `new` leaked this box, and its last owner is being dropped.
            drop(unsafe { Boxed::from_raw_in(self.0.as_ptr(), Heap) });
        }
    }
}

impl<T> Clone for Counted<T> {
    #[inline]
    fn clone(&self) -> Self {
        let owners = &self.block().owners;
        owners.set(owners.get().checked_add(1).expect("owners are fewer than bytes"));
        Self(self.0, PhantomData)
    }
}

impl<T> Drop for Counted<T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.disown();
    }
}

impl<T> Deref for Counted<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.block().value
    }
}

/// A value that snapshots share until it changes. It takes no allocation of its own until the first of them.
pub(crate) enum Shareable<T> {
    Own(T),
    Shared(Counted<T>),
}

impl<T: Default + CopyFrom> Shareable<T> {
    /// Another owner of the same value.
    pub fn share(&mut self) -> Result<Self> {
        let counted = match self {
            Self::Shared(counted) => return Ok(Self::Shared(counted.clone())),
            Self::Own(value) => {
                let mut counted = Counted::new(T::default())?;
                std::mem::swap(counted.get_mut().expect("it is new"), value);
                counted
            }
        };
        *self = Self::Shared(counted.clone());
        Ok(Self::Shared(counted))
    }

    /// Must come before any change: takes a copy, if the value has other owners.
    #[inline(always)]
    pub fn unshare(&mut self) -> Result<()> {
        if let Self::Shared(_) = self { self.copy_if_shared() } else { Ok(()) }
    }

    #[cold]
    fn copy_if_shared(&mut self) -> Result<()> {
        if let Self::Shared(counted) = self
            && counted.get_mut().is_none()
        {
            let mut copy = T::default();
            copy.copy_from(counted)?;
            *self = Self::Own(copy);
        }
        Ok(())
    }
}

impl<T: Default> Default for Shareable<T> {
    fn default() -> Self {
        Self::Own(T::default())
    }
}

impl<T> Deref for Shareable<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        match self {
            Self::Own(value) => value,
            Self::Shared(counted) => counted,
        }
    }
}

impl<T> DerefMut for Shareable<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        match self {
            Self::Own(value) => value,
            Self::Shared(counted) => counted.get_mut().expect("it is unshared before it is changed"),
        }
    }
}
