//! Allocation that reports failure instead of aborting the host, and prefetching.

use std::ops::{Deref, DerefMut};

use crate::error::Result;

/// A `Box` whose allocation can fail.
pub(crate) struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    pub fn new(value: T) -> Result<Self> {
        let mut one = with_capacity(1)?;
        one.push(value);
        Ok(Self(one.try_into().unwrap_or_else(|_| unreachable!("one value was pushed"))))
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(capacity)?;
    Ok(vec)
}

pub(crate) fn collect<T>(values: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut vec = with_capacity(values.len())?;
    vec.extend(values);
    Ok(vec)
}

/// Makes room for `len` elements in all. Grows by an eighth, as doubling would leave the
/// per-tween tables up to half empty.
#[inline]
pub(crate) fn reserve_total<T>(vec: &mut Vec<T>, len: usize) -> Result<()> {
    let capacity = vec.capacity();
    if len > capacity {
        vec.try_reserve_exact(len.max(capacity + capacity / 8 + 4) - vec.len())?;
    }
    Ok(())
}

/// Lengthens `vec` to at least `len` elements.
#[inline(always)]
pub(crate) fn extend_to<T>(vec: &mut Vec<T>, len: usize, fill: impl FnMut() -> T) -> Result<()> {
    if len > vec.len() {
        return lengthen(vec, len, fill);
    }
    Ok(())
}

#[inline(never)]
fn lengthen<T>(vec: &mut Vec<T>, len: usize, fill: impl FnMut() -> T) -> Result<()> {
    reserve_total(vec, len).map(|()| vec.resize_with(len, fill))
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
