//! Exports for clips.

use std::ffi::c_void;

use super::arguments::{Out, array};
use super::constants::*;
use super::convert;
use super::host::CHost;
use super::registry::call;
use super::types::OxtClipKey;
use crate::engine::{Body, SharedClip, Spec};
use crate::error::Error;
use crate::shape::{ClipKey, Keys};
use crate::value::Raw;

/// Makes a clip of `key_count` keys in order of time, which are copied. Any number of tweens can play it, each with the
/// memory of a plain one, and it never changes. If the first key comes after time 0, a tween gets there from its start
/// value. With `OXT_FLAG_RELATIVE` the keys are offsets from that. The eases read the tween's overshoot and period.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_clip_create(
    engine: OxtEngine,
    value_type: OxtValueType,
    keys: *const OxtClipKey,
    key_count: u32,
    out_clip: *mut OxtClip,
) -> OxtStatus {
    call("oxt_clip_create", engine, |session| {
        let count = convert::point_count("keys", key_count)?;
        // SAFETY: the header's rule for pointers.
        let (keys, out) = unsafe { (array("keys", keys, count)?, Out::new("out_clip", out_clip)?) };
        let keys = keys.iter().map(|key| {
            convert::ease(key.ease).map(|ease| ClipKey {
                time: key.time,
                value: convert::raw(key.value),
                ease,
            })
        });
        let clip = SharedClip::new(Keys::new(convert::value_type(value_type)?, keys)?)?;
        session.add_clip(clip).map(|handle| out.set(handle))
    })
}

/// Ends the handle. The tweens that play the clip carry on, and its memory goes with the last of them. A clip dies
/// with its engine, and restoring a snapshot neither makes nor destroys one.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_clip_destroy(engine: OxtEngine, clip: OxtClip) -> OxtStatus {
    call("oxt_clip_destroy", engine, |session| session.remove_clip(clip))
}

/// The short way to play a clip, with the engine's defaults, on the value of its type at `pointer`. A descriptor's
/// `clip` is the general way. `out_tween` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_clip_play(
    engine: OxtEngine,
    clip: OxtClip,
    pointer: *mut c_void,
    out_tween: *mut OxtTween,
) -> OxtStatus {
    call("oxt_clip_play", engine, |session| {
        // SAFETY: the header's rules for pointers.
        let (out, binding) =
            unsafe { (Out::optional("out_tween", out_tween, 1)?, convert::pointer_binding(pointer)) };
        let body = Body::Clip { clip: session.clip(clip)?, start: Raw::ZERO, duration: 0.0 };
        let binding = binding.ok_or(Error::invalid("pointer", "is null"))?;
        let spec = Spec { binding, ..Spec::<CHost>::new(body, session.defaults()) };
        session.create(spec).map(|tween| out.set(tween.0))
    })
}
