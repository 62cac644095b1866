//! Exports that build sequences.

use std::ffi::{c_char, c_void};

use super::arguments::{Out, read_name};
use super::constants::*;
use super::convert::pick;
use super::host::Registered;
use super::registry::{call, query};
use super::types::{OxtCallbackFn, OxtReleaseFn};
use crate::engine::{Body, Spec};
use crate::{At, Tween};

unsafe fn add_marker(
    name: &'static str,
    engine: OxtEngine,
    sequence: OxtTween,
    at: At,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    // SAFETY: the caller vouches for the callback.
    let listener = unsafe { Registered::new(callback, user_data, release) };
    let detail = if listener.is_some() { 0 } else { user_data.addr() as u64 };
    call(name, engine, |session| session.add_marker(Tween(sequence), at, listener, detail))
}

/// Creates an empty sequence with the engine's defaults. Fill it before its channel's next update,
/// which locks it; one with no item and no callback is killed then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_create(engine: OxtEngine, out_sequence: *mut OxtTween) -> OxtStatus {
    call("oxt_sequence_create", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_sequence", out_sequence) }?;
        let spec = Spec::new(Body::Sequence, session.defaults());
        session.create(spec).map(|sequence| out.set(sequence.0))
    })
}

/// Adds a tween after everything so far. From now on only the sequence plays it and kills it. It
/// loses auto-kill and its speed base, and if endless loops 2,147,483,647 times.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_append(engine: OxtEngine, sequence: OxtTween, tween: OxtTween) -> OxtStatus {
    call("oxt_sequence_append", engine, |session| session.add_child(Tween(sequence), At::End, Tween(tween)))
}

/// Adds a tween at the start of the item added last.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_join(engine: OxtEngine, sequence: OxtTween, tween: OxtTween) -> OxtStatus {
    call("oxt_sequence_join", engine, |session| {
        session.add_child(Tween(sequence), At::LastItem, Tween(tween))
    })
}

/// Adds a tween at the start, moving everything else later.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_prepend(engine: OxtEngine, sequence: OxtTween, tween: OxtTween) -> OxtStatus {
    call("oxt_sequence_prepend", engine, |session| {
        session.add_child(Tween(sequence), At::Start, Tween(tween))
    })
}

/// Adds a tween at `time` seconds.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_insert(
    engine: OxtEngine,
    sequence: OxtTween,
    time: f32,
    tween: OxtTween,
) -> OxtStatus {
    call("oxt_sequence_insert", engine, |session| {
        session.add_child(Tween(sequence), At::Time(time), Tween(tween))
    })
}

/// Lengthens the sequence at its end.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_append_interval(
    engine: OxtEngine,
    sequence: OxtTween,
    interval: f32,
) -> OxtStatus {
    call("oxt_sequence_append_interval", engine, |session| session.append_interval(Tween(sequence), interval))
}

/// Moves everything in the sequence later.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_sequence_prepend_interval(
    engine: OxtEngine,
    sequence: OxtTween,
    interval: f32,
) -> OxtStatus {
    call("oxt_sequence_prepend_interval", engine, |session| {
        session.prepend_interval(Tween(sequence), interval)
    })
}

/// Adds a callback after everything so far. It gets `OXT_EVENT_MARKER` whenever playing crosses it.
///
/// On a sequence with `OXT_FLAG_RUNS` the callback may be null: the event then goes to the run host,
/// with `user_data` as its detail, and `release` is not used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_append_callback(
    engine: OxtEngine,
    sequence: OxtTween,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    // SAFETY: the header's rule for callbacks.
    unsafe {
        add_marker("oxt_sequence_append_callback", engine, sequence, At::End, callback, user_data, release)
    }
}

/// Adds a callback at the start of the item added last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_join_callback(
    engine: OxtEngine,
    sequence: OxtTween,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    // SAFETY: the header's rule for callbacks.
    unsafe {
        add_marker("oxt_sequence_join_callback", engine, sequence, At::LastItem, callback, user_data, release)
    }
}

/// Adds a callback at time 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_prepend_callback(
    engine: OxtEngine,
    sequence: OxtTween,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    // SAFETY: the header's rule for callbacks.
    unsafe {
        add_marker("oxt_sequence_prepend_callback", engine, sequence, At::Start, callback, user_data, release)
    }
}

/// Adds a callback at `time` seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_insert_callback(
    engine: OxtEngine,
    sequence: OxtTween,
    time: f32,
    callback: OxtCallbackFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    // SAFETY: the header's rule for callbacks.
    unsafe {
        add_marker(
            "oxt_sequence_insert_callback",
            engine,
            sequence,
            At::Time(time),
            callback,
            user_data,
            release,
        )
    }
}

/// Names the time at which the sequence ends so far. The name is copied. A label moves with the items when something is
/// prepended, and changes nothing else.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_append_label(
    engine: OxtEngine,
    sequence: OxtTween,
    name: *const c_char,
) -> OxtStatus {
    call("oxt_sequence_append_label", engine, |session| {
        // SAFETY: the header's rule for pointers.
        session.add_label(Tween(sequence), None, unsafe { read_name(name) }?)
    })
}

/// Names the moment at `time` seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_insert_label(
    engine: OxtEngine,
    sequence: OxtTween,
    time: f32,
    name: *const c_char,
) -> OxtStatus {
    call("oxt_sequence_insert_label", engine, |session| {
        // SAFETY: the header's rule for pointers.
        session.add_label(Tween(sequence), Some(time), unsafe { read_name(name) }?)
    })
}

/// A label's time, to insert things at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_get_label_time(
    engine: OxtEngine,
    sequence: OxtTween,
    name: *const c_char,
    out_time: *mut f32,
) -> OxtStatus {
    query("oxt_sequence_get_label_time", engine, sequence, |state| {
        // SAFETY: the header's rule for pointers.
        let (name, out) = unsafe { (read_name(name)?, Out::new("out_time", out_time)?) };
        state.label_time(Tween(sequence), name).map(|time| out.set(time))
    })
}

/// `oxt_tween_goto` a label's time in the first loop, with the same options. It is before any ease of the sequence.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_sequence_goto_label(
    engine: OxtEngine,
    sequence: OxtTween,
    name: *const c_char,
    options: OxtOptions,
) -> OxtStatus {
    call("oxt_sequence_goto_label", engine, |session| {
        let [play, callbacks] = pick(options, [OXT_OPTION_PLAY, OXT_OPTION_CALLBACKS])?;
        // SAFETY: the header's rule for pointers.
        session.goto_label(Tween(sequence), unsafe { read_name(name) }?, play, callbacks)
    })
}
