//! Where all of the library's memory comes from, and how much of it is in use.

use std::alloc::{self, GlobalAlloc, Layout};
use std::ptr::NonNull;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use allocator_api2::alloc::{AllocError, Allocator};

use crate::error::{Error, Result};

type Source = &'static (dyn GlobalAlloc + Sync);

/// Fixed by the first allocation, so that every block goes back to where it came from.
static SOURCE: OnceLock<Source> = OnceLock::new();
static BYTES_IN_USE: AtomicUsize = AtomicUsize::new(0);

pub(crate) const ALLOCATOR_IS_FIXED: Error =
    Error::unsupported("the allocator", "can only be set once, before the library has allocated anything");

/// Makes every engine in the process take its memory from `allocator` instead of the global one.
/// It must come before the first engine or curve is made.
pub fn set_allocator(allocator: &'static (dyn GlobalAlloc + Sync)) -> Result<()> {
    SOURCE.set(allocator).map_err(|_| ALLOCATOR_IS_FIXED)
}

/// The bytes that the process's engines hold, with their snapshots, clips and curves. Closures are not counted.
pub fn bytes_in_use() -> usize {
    BYTES_IN_USE.load(Ordering::Relaxed)
}

/// Whichever allocator the program has made its global one.
struct ProgramAllocator;

// SAFETY: each method only forwards, and its caller meets the same requirements.
unsafe impl GlobalAlloc for ProgramAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { alloc::alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { alloc::dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        unsafe { alloc::realloc(block, layout, size) }
    }
}

fn source() -> Source {
    *SOURCE.get_or_init(|| &ProgramAllocator)
}

/// The allocator of the library's collections. A `#[global_allocator]` would also take over those of
/// every Rust program that uses the crate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Heap;

/// Counts a new block, which replaces `freed` bytes.
fn count(block: *mut u8, size: usize, freed: usize) -> std::result::Result<NonNull<[u8]>, AllocError> {
    let block = NonNull::new(block).ok_or(AllocError)?;
    BYTES_IN_USE.fetch_add(size - freed, Ordering::Relaxed);
    Ok(NonNull::slice_from_raw_parts(block, size))
}

// SAFETY: blocks come from one `GlobalAlloc` that lives for ever, and go back to it with their own layouts.
unsafe impl Allocator for Heap {
    #[inline(never)]
    fn allocate(&self, layout: Layout) -> std::result::Result<NonNull<[u8]>, AllocError> {
        if layout.size() == 0 {
            return Err(AllocError);
        }
        // SAFETY: the size is not 0.
        count(unsafe { source().alloc(layout) }, layout.size(), 0)
    }

    #[inline(never)]
    unsafe fn deallocate(&self, block: NonNull<u8>, layout: Layout) {
        BYTES_IN_USE.fetch_sub(layout.size(), Ordering::Relaxed);
        // SAFETY: the caller got `block` from here, with this layout.
        unsafe { source().dealloc(block.as_ptr(), layout) }
    }

    unsafe fn grow(
        &self,
        block: NonNull<u8>,
        old: Layout,
        new: Layout,
    ) -> std::result::Result<NonNull<[u8]>, AllocError> {
        if new.align() != old.align() {
            return Err(AllocError);
        }
        // SAFETY: the caller got `block` from here with the `old` layout, and the new size is no smaller.
        count(unsafe { source().realloc(block.as_ptr(), old, new.size()) }, new.size(), old.size())
    }
}
