//! Allocation that reports failure instead of aborting the host, sharing, copying and prefetching.

mod copy;
mod heap;
mod list;
mod shared;

pub(crate) use copy::{CopyFrom, copy_fields};
pub(crate) use heap::{ALLOCATOR_IS_FIXED, Heap};
pub use heap::{bytes_in_use, set_allocator};
pub(crate) use list::List;
pub(crate) use shared::{Counted, Shareable};

use crate::error::{Error, Result};

pub(crate) type Boxed<T> = allocator_api2::boxed::Box<T, Heap>;
pub(crate) type HashTable<T> = hashbrown::HashTable<T, Heap>;

#[inline(always)]
pub(crate) fn boxed<T>(value: T) -> Result<Boxed<T>> {
    Boxed::try_new_in(value, Heap).map_err(|_| Error::OUT_OF_MEMORY)
}

/// Asks the CPU to start loading `value`, if there is one.
#[inline(always)]
pub(crate) fn prefetch<T>(value: Option<&T>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(value) = value {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // A value may begin anywhere in a cache line that its alignment allows.
        let last = size_of::<T>() - align_of::<T>();
        for line in 0..last.div_ceil(64) + 1 {
            let offset = (64 * line).min(last);
            // SAFETY: every x86-64 CPU has SSE, and a prefetch has no effect that a program can see.
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset))
            }
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Asks for the whole of a short slice, and for evenly spaced lines of a long one.
#[inline(always)]
pub(crate) fn prefetch_slice<T>(slice: &[T]) {
    const MOST_LINES: usize = 8;
    let stride = (64 / size_of::<T>()).max(slice.len() / MOST_LINES).max(1);
    slice.iter().step_by(stride).chain(slice.last()).for_each(|item| prefetch(Some(item)));
}
