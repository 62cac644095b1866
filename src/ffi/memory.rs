//! Exports for memory: where it comes from, how much is in use, and taking it early or giving it back.

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::c_void;
use std::sync::OnceLock;

use super::constants::*;
use super::registry::with_core;
use super::status::export;
use super::types::{OxtAllocateFn, OxtFreeFn};
use crate::error::Error;
use crate::memory::{self, ALLOCATOR_IS_FIXED};

struct HostAllocator {
    allocate: unsafe extern "C" fn(*mut c_void, u64, u64) -> *mut c_void,
    free: unsafe extern "C" fn(*mut c_void, *mut c_void, u64, u64),
    user_data: *mut c_void,
}

// SAFETY: the header asks that the functions can be called from any thread that uses the library.
unsafe impl Sync for HostAllocator {}
// SAFETY: as above.
unsafe impl Send for HostAllocator {}

// SAFETY: the header asks of the functions what `GlobalAlloc` does.
unsafe impl GlobalAlloc for HostAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the host vouches for its function.
        unsafe { (self.allocate)(self.user_data, layout.size() as u64, layout.align() as u64).cast() }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the host vouches for its function, and the caller got `block` from `alloc`.
        unsafe { (self.free)(self.user_data, block.cast(), layout.size() as u64, layout.align() as u64) }
    }
}

/// Makes the library take all of its memory from your functions. It can be called once in a process, before any
/// call that allocates, such as `oxt_engine_create`. The functions must last for as long as the library is used, must
/// work on every thread that uses it, and must not call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_set_allocator(
    allocate: OxtAllocateFn,
    deallocate: OxtFreeFn,
    user_data: *mut c_void,
) -> OxtStatus {
    static ALLOCATOR: OnceLock<HostAllocator> = OnceLock::new();
    export("oxt_set_allocator", || {
        let allocate = allocate.ok_or(Error::invalid("allocate", "is null"))?;
        let free = deallocate.ok_or(Error::invalid("deallocate", "is null"))?;
        ALLOCATOR.set(HostAllocator { allocate, free, user_data }).map_err(|_| ALLOCATOR_IS_FIXED)?;
        memory::set_allocator(ALLOCATOR.get().ok_or(ALLOCATOR_IS_FIXED)?)
    })
}

/// The bytes that the library has allocated and not freed, for all engines.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_bytes_in_use() -> u64 {
    memory::bytes_in_use() as u64
}

/// Takes the memory for `tween_count` plain tweens now, so that making, playing and killing them allocates nothing.
/// A plain tween is a float or a vector with a built-in ease, on one of the four named channels. It may have a pointer
/// or runs, an id, a target and a callback. Optional: an engine grows as needed.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_reserve(engine: OxtEngine, tween_count: u32) -> OxtStatus {
    export("oxt_engine_reserve", || with_core(engine, |core| core.reserve(tween_count as usize)))
}

/// Frees the memory that the engine keeps from dead tweens, destroyed snapshots and `oxt_engine_reserve`. A live tween
/// that was made while n others lived may keep about 150 n bytes from being freed. Refused inside a callback.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_trim(engine: OxtEngine) -> OxtStatus {
    export("oxt_engine_trim", || with_core(engine, |core| core.trim()))
}
