//! Takes Rust's memory from C's heap, for the `c-allocator` feature.
//!
//! A WebAssembly module has one memory. Rust's own allocator would grow it behind the back of
//! Emscripten's, and the two would hand out the same addresses.

use std::alloc::{GlobalAlloc, Layout};

// The libc crate declares nothing for wasm32-unknown-unknown.
unsafe extern "C" {
    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

struct CAllocator;

#[global_allocator]
static ALLOCATOR: CAllocator = CAllocator;

// SAFETY: `aligned_alloc` gives null, or a block of that size and alignment that is ours until `free`.
unsafe impl GlobalAlloc for CAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let alignment = layout.align().max(size_of::<usize>());
        // SAFETY: as C asks, the alignment is a power of two that holds a pointer, and divides the size.
        unsafe { aligned_alloc(alignment, layout.size().next_multiple_of(alignment)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller got `block` from `alloc`, and frees it once.
        unsafe { free(block) }
    }
}
