//! A global allocator that counts the current thread's use of it, and can be made to fail.

#![allow(dead_code, reason = "each program uses its own part")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
    static FAILING_FROM: Cell<usize> = const { Cell::new(usize::MAX) };
}

pub fn allocations() -> usize {
    ALLOCATIONS.get()
}

pub fn live_bytes() -> isize {
    LIVE_BYTES.get()
}

/// Runs `work` with only the first `allowed` allocations succeeding.
pub fn with_allowance<T>(allowed: usize, work: impl FnOnce() -> T) -> T {
    FAILING_FROM.set(allocations() + allowed);
    let result = work();
    FAILING_FROM.set(usize::MAX);
    result
}

/// Counts a request that adds `bytes`, and says whether to grant it.
fn grant(bytes: isize) -> bool {
    let granted = ALLOCATIONS.replace(allocations() + 1) < FAILING_FROM.get();
    LIVE_BYTES.set(live_bytes() + if granted { bytes } else { 0 });
    granted
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it passes every request to the system allocator unchanged, or refuses it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if grant(layout.size() as isize) { unsafe { System.alloc(layout) } } else { std::ptr::null_mut() }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if grant(size as isize - layout.size() as isize) {
            unsafe { System.realloc(pointer, layout, size) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.set(live_bytes() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}
