//! Exports for host memory that moves or goes away while tweens are bound to it.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::arguments::Out;
use super::constants::*;
use super::host::CHost;
use super::registry::call;
use crate::engine::{Relocation, State};
use crate::error::{Error, Result, ensure};

unsafe fn relocate(
    state: &mut State<CHost>,
    from: *const c_void,
    size: u64,
    to: Option<NonNull<u8>>,
    out_count: *mut u32,
) -> Result<()> {
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    let fits = |address: usize| address.checked_add(size).is_some();
    ensure(
        fits(from.addr()) && to.is_none_or(|to| fits(to.addr().get())),
        Error::invalid("size", "reaches past the end of memory"),
    )?;
    // SAFETY: the caller vouches for the result and for the new range.
    let (out, relocation) =
        unsafe { (Out::optional("out_count", out_count, 1)?, Relocation::new(from.addr(), size, to)) };
    state.relocate(relocation).map(|count| out.set(count as u32))
}

/// Unbinds every bound pointer, bound end and view that begins in the `size` bytes from `begin`, so that you can free
/// them. The tweens play on. It covers sequences' children, killed tweens and snapshots, never touches the range, and
/// takes time in step with all the engine's tweens. `out_count`, if not null, receives how many the engine had there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_unbind_range(
    engine: OxtEngine,
    begin: *const c_void,
    size: u64,
    out_count: *mut u32,
) -> OxtStatus {
    // SAFETY: the header's rule for pointers.
    call("oxt_engine_unbind_range", engine, |session| unsafe {
        relocate(session, begin, size, None, out_count)
    })
}

/// `oxt_engine_unbind_range` for an array that has moved: each is bound to the same offset from `new_begin`. The old
/// range may have been freed already, and the two may overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_rebase_range(
    engine: OxtEngine,
    old_begin: *const c_void,
    size: u64,
    new_begin: *mut c_void,
    out_count: *mut u32,
) -> OxtStatus {
    call("oxt_engine_rebase_range", engine, |session| {
        let to = NonNull::new(new_begin.cast());
        ensure(to.is_some() || size == 0, Error::invalid("new_begin", "is null"))?;
        // SAFETY: the header's rules for pointers, which now hold of the new range.
        unsafe { relocate(session, old_begin, size, to, out_count) }
    })
}
