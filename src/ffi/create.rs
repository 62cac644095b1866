//! Exports that create tweens.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use super::arguments::{Out, array, size_field, write_sized};
use super::constants::*;
use super::convert::{self, known};
use super::host::CHost;
use super::registry::{call, query};
use super::types::*;
use crate::engine::{Body, Spec};
use crate::error::{Error, ensure};
use crate::value::Raw;

/// Fills a descriptor with the engine's defaults. `size` is `sizeof(OxtTweenDesc)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_desc_init(
    engine: OxtEngine,
    kind: OxtKind,
    out_desc: *mut OxtTweenDesc,
    size: u32,
) -> OxtStatus {
    query("oxt_tween_desc_init", engine, 0, |state| {
        known("kind", (kind <= OXT_KIND_SEQUENCE).then_some(()))?;
        let (defaults, is_tweener) = (state.defaults(), kind == OXT_KIND_TWEENER);
        let desc = OxtTweenDesc {
            size,
            kind,
            value_type: if is_tweener { OXT_VALUE_FLOAT } else { OXT_VALUE_NONE },
            flags: defaults.options().bits(),
            start: convert::value(Raw::ZERO),
            end: convert::value(Raw::ZERO),
            duration: 0.0,
            delay: 0.0,
            loops: 1,
            loop_type: defaults.loop_type as u32,
            loop_pause: 0.0,
            ease: if is_tweener { defaults.easing.ease as u32 } else { OXT_EASE_LINEAR },
            overshoot: defaults.easing.overshoot,
            period: defaults.easing.period,
            time_scale: 1.0,
            channel: defaults.channel.0.into(),
            axes: OXT_AXIS_ALL,
            events: 0,
            id: 0,
            target: 0,
            tag: 0,
            shape: null(),
            curve: null(),
            pointer: null_mut(),
            getter: None,
            setter: None,
            accessor_data: null_mut(),
            accessor_release: None,
            callback: None,
            callback_data: null_mut(),
            callback_release: None,
            value_key: 0,
            clip: 0,
        };
        // SAFETY: the header's rule for pointers.
        unsafe { write_sized("out_desc", out_desc, size, desc) }
    })
}

/// Creates a tween. It calls nothing back; the tween first moves in its channel's next update.
/// `out_tween` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_create(
    engine: OxtEngine,
    desc: *const OxtTweenDesc,
    out_tween: *mut OxtTween,
) -> OxtStatus {
    call("oxt_tween_create", engine, |session| {
        // SAFETY: the header's rules for pointers and callbacks.
        let (out, spec) =
            unsafe { (Out::optional("out_tween", out_tween, 1)?, convert::spec(session, desc)?) };
        session.create(spec).map(|tween| out.set(tween.0))
    })
}

/// Creates `count` tweens in order: all of them, or on an error none. `out_tweens` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_create_many(
    engine: OxtEngine,
    descs: *const OxtTweenDesc,
    count: u32,
    out_tweens: *mut OxtTween,
) -> OxtStatus {
    call("oxt_tween_create_many", engine, |session| {
        let count = count as usize;
        if count == 0 {
            return Ok(());
        }
        session.ensure_room_for(count)?;
        // SAFETY: the header's rule for pointers.
        let (out, stride) =
            unsafe { (Out::optional("out_tweens", out_tweens, count)?, size_field("descs", descs)?) };
        let mut made = 0;
        let result = (0..count).try_for_each(|index| {
            // SAFETY: the header's rules, for an array whose elements have the first one's size.
            let spec = unsafe {
                let desc = descs.byte_add(index * stride);
                ensure(size_field("descs", desc)? == stride, Error::invalid("descs", "differ in size"))?;
                convert::spec(session, desc)?
            };
            session.create(spec).map(|_| made += 1)
        });
        match result {
            Ok(()) => {
                session.newest(made).iter().enumerate().for_each(|(index, tween)| out.set_at(index, tween.0))
            }
            Err(_) => session.uncreate(made),
        }
        result
    })
}

/// The short way to create a tweener with the engine's defaults: it takes the value at `pointer`
/// to the one at `end`, both of `value_type`. See `oxt_tween_bind_pointer`. `out_tween` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_to(
    engine: OxtEngine,
    value_type: OxtValueType,
    pointer: *mut c_void,
    end: *const c_void,
    duration: f32,
    out_tween: *mut OxtTween,
) -> OxtStatus {
    call("oxt_tween_to", engine, |session| {
        let value_type = convert::value_type(value_type)?;
        // SAFETY: the header's rules for pointers.
        let (out, end, binding) = unsafe {
            (
                Out::optional("out_tween", out_tween, 1)?,
                array("end", end.cast(), value_type.size())?,
                convert::pointer_binding(pointer),
            )
        };
        let body =
            Body::Tweener { value_type, start: Raw::ZERO, end: Raw::from_bytes(end), duration, shape: None };
        let binding = binding.ok_or(Error::invalid("pointer", "is null"))?;
        let spec = Spec { binding, ..Spec::<CHost>::new(body, session.defaults()) };
        session.create(spec).map(|tween| out.set(tween.0))
    })
}
