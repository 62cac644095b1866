//! Turning results and panics into status codes and the calling thread's last error.

use std::cell::Cell;
use std::ffi::c_char;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::constants::*;
use crate::error::{Error, ErrorKind, Result};

const MESSAGE_CAPACITY: usize = 256;

thread_local! {
    /// Formatted only on request, as calls on dead tweens are routine.
    static LAST_ERROR: Cell<Option<(&'static str, Error)>> = const { Cell::new(None) };
    static MESSAGE: Cell<[u8; MESSAGE_CAPACITY]> = const { Cell::new([0; MESSAGE_CAPACITY]) };
}

/// Runs the body of the export named `call`. No panic gets past it.
#[inline(always)]
pub(super) fn export(call: &'static str, body: impl FnOnce() -> Result<()>) -> OxtStatus {
    let panicked = Error::new(ErrorKind::Failed, "the library", "hit an internal fault");
    match catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(panicked)) {
        Ok(()) => OXT_OK,
        Err(error) => record(call, error),
    }
}

/// An export that returns its result, or `fallback` if it is refused.
#[inline(always)]
pub(super) fn export_value<T>(call: &'static str, fallback: T, body: impl FnOnce() -> Result<T>) -> T {
    let mut value = fallback;
    export(call, || body().map(|result| value = result));
    value
}

#[cold]
fn record(call: &'static str, error: Error) -> OxtStatus {
    LAST_ERROR.set(Some((call, error)));
    last_status()
}

pub(super) fn clear() {
    LAST_ERROR.set(None);
}

pub(super) fn last_status() -> OxtStatus {
    LAST_ERROR.get().map_or(OXT_OK, |(_, error)| match error.kind() {
        ErrorKind::InvalidArgument => OXT_ERROR_INVALID_ARGUMENT,
        ErrorKind::NoEngine => OXT_ERROR_NO_ENGINE,
        ErrorKind::NoTween => OXT_ERROR_NO_TWEEN,
        ErrorKind::Locked => OXT_ERROR_LOCKED,
        ErrorKind::InSequence => OXT_ERROR_IN_SEQUENCE,
        ErrorKind::Unsupported => OXT_ERROR_UNSUPPORTED,
        ErrorKind::NestedUpdate => OXT_ERROR_NESTED_UPDATE,
        ErrorKind::Limit => OXT_ERROR_LIMIT,
        ErrorKind::OutOfMemory => OXT_ERROR_OUT_OF_MEMORY,
        ErrorKind::Busy => OXT_ERROR_BUSY,
        ErrorKind::Failed => OXT_ERROR_FAILED,
    })
}

pub(super) fn last_message() -> *const c_char {
    let mut text = [0; MESSAGE_CAPACITY];
    if let Some((call, error)) = LAST_ERROR.get() {
        // Running out of room only cuts the text short, and the last byte stays 0.
        let _ = write!(&mut text[..MESSAGE_CAPACITY - 1], "{call}: {error}");
    }
    MESSAGE.set(text);
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}
