//! Exports that need no engine: versions, errors, back ends and eases.

use std::ffi::c_char;
use std::sync::atomic::{AtomicU64, Ordering};

use super::arguments::{Out, array, ensure_apart, read_name};
use super::constants::*;
use super::convert;
use super::status::{self, export};
use super::types::OxtCurve;
use crate::engine::CustomEase;
use crate::error::{Error, all_finite};
use crate::{Backend, Ease, Easing};

/// The `OXT_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_abi_version() -> u32 {
    OXT_ABI_VERSION
}

/// The `OXT_VERSION_NUMBER` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_version_number() -> u32 {
    OXT_VERSION_NUMBER
}

/// The library's version, such as "1.0.0".
#[unsafe(no_mangle)]
pub extern "C" fn oxt_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's last refused call was refused, naming the call and the argument; "" if none
/// has been. A call that succeeds leaves it alone. The text holds until this is called again.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_last_error() -> *const c_char {
    status::last_message()
}

/// The status that goes with `oxt_last_error`. To check a call that returns no status, call
/// `oxt_clear_last_error` before it, as success leaves an earlier error in place.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_last_status() -> OxtStatus {
    status::last_status()
}

/// Forgets this thread's last error.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_clear_last_error() {
    status::clear();
}

/// A variable in a C++ header is either one per plug-in, or keeps the plug-in from being unloaded.
static CPP_HANDLER: AtomicU64 = AtomicU64::new(0);

/// Where `oxitween.hpp` keeps the process's error handler. It is 0 at first, and the library never reads it.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_cpp_handler_get() -> u64 {
    CPP_HANDLER.load(Ordering::Acquire)
}

/// Replaces what `oxt_cpp_handler_get` returns, and returns what it was. Only `oxitween.hpp` should call it.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_cpp_handler_swap(handler: u64) -> u64 {
    CPP_HANDLER.swap(handler, Ordering::AcqRel)
}

/// Whether this CPU can run `backend`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_backend_is_supported(backend: OxtBackend) -> OxtBool {
    convert::backend(backend).and_then(Backend::level).is_ok().into()
}

/// A back end's name, such as "avx2"; null for a number that is not one.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_backend_name(backend: OxtBackend) -> *const c_char {
    convert::backend(backend).map_or(std::ptr::null(), |backend| backend.c_name().as_ptr())
}

/// A built-in ease's share of the change, `time` seconds into `duration`. Time is clamped to that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_ease_evaluate(
    ease: OxtEase,
    time: f32,
    duration: f32,
    overshoot: f32,
    period: f32,
    out_eased: *mut f32,
) -> OxtStatus {
    export("oxt_ease_evaluate", || {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_eased", out_eased) }?;
        let easing = Easing::new(convert::ease(ease)?).with_overshoot(overshoot).with_period(period);
        easing.evaluate(time, duration).map(|eased| out.set(eased))
    })
}

/// Looks up an ease by its name. Case, spaces, `_`, `-` and a leading "ease" make no difference, so "OutQuad",
/// "out_quad" and "easeOutQuad" are one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_ease_from_name(name: *const c_char, out_ease: *mut OxtEase) -> OxtStatus {
    export("oxt_ease_from_name", || {
        // SAFETY: the header's rule for pointers.
        let (name, out) = unsafe { (read_name(name)?, Out::new("out_ease", out_ease)?) };
        Ease::from_name(name).map(|ease| out.set(ease as u32))
    })
}

/// An ease's name, such as "OutQuad"; null for a number that is not one.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_ease_name(ease: OxtEase) -> *const c_char {
    convert::ease(ease).map_or(std::ptr::null(), |ease| ease.c_name().as_ptr())
}

/// A curve's value at each of `count` shares of the duration, from 0 to 1. Not for `OXT_CURVE_FUNCTION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_curve_evaluate(
    curve: *const OxtCurve,
    shares: *const f32,
    count: u32,
    out_eased: *mut f32,
) -> OxtStatus {
    export("oxt_curve_evaluate", || {
        let count = count as usize;
        // SAFETY: the header's rule for pointers.
        let (curve, out) = unsafe { (convert::curve(curve)?, Out::array("out_eased", out_eased, count)?) };
        let CustomEase::Curve(curve) = curve else {
            return Err(Error::unsupported("curve", "is a function; call it yourself"));
        };
        ensure_apart(shares, out_eased, count)?;
        // SAFETY: the header's rule for pointers, and nothing written to `out` overlaps it.
        let shares = unsafe { array("shares", shares, count) }?;
        all_finite("shares", shares)?;
        shares
            .iter()
            .enumerate()
            .try_for_each(|(i, &share)| curve.evaluate(share).map(|eased| out.set_at(i, eased)))
    })
}
