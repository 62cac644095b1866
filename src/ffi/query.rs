//! Exports that read tweens and their values.

use std::mem::offset_of;
use std::ptr::NonNull;

use super::arguments::{Out, answer, array};
use super::constants::*;
use super::convert;
use super::registry::{call, query};
use super::types::*;
use crate::engine::{Options, View, ViewPointer};
use crate::error::{Error, ensure};
use crate::{Tween, TweenState};

/// Whether the tween is alive. False for any other number, and if the engine refuses the call.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_tween_is_alive(engine: OxtEngine, tween: OxtTween) -> OxtBool {
    let mut alive = false;
    query("oxt_tween_is_alive", engine, tween, |state| {
        alive = state.is_alive(Tween(tween));
        Ok(())
    });
    alive.into()
}

/// Reports a tween's time and settings. Set `out_state->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_get_state(
    engine: OxtEngine,
    tween: OxtTween,
    out_state: *mut OxtTweenState,
) -> OxtStatus {
    query("oxt_tween_get_state", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        unsafe { answer("out_state", out_state, |size| Ok(describe(&state.describe(Tween(tween))?, size))) }
    })
}

fn describe(tween: &TweenState, size: u32) -> OxtTweenState {
    OxtTweenState {
        size,
        kind: if tween.sequence { OXT_KIND_SEQUENCE } else { OXT_KIND_TWEENER },
        state: tween.bits.bits(),
        flags: (tween.options - Options::RECT).bits()
            & !(OXT_FLAG_PAUSED | OXT_FLAG_FROM | OXT_FLAG_HAS_START),
        position: tween.position,
        duration: tween.duration,
        elapsed: tween.elapsed,
        total_duration: tween.total_duration,
        completed_loops: tween.completed_loops,
        lap: tween.lap,
        loops: tween.loops.map_or(OXT_ENDLESS.into(), |loops| loops.try_into().unwrap_or(i64::MAX)),
        loop_type: tween.loop_type as u32,
        loop_pause: tween.loop_pause,
        delay: tween.delay,
        elapsed_delay: tween.elapsed_delay,
        time_scale: tween.time_scale,
        ease: tween.easing.ease as u32,
        overshoot: tween.easing.overshoot,
        period: tween.easing.period,
        channel: tween.channel.0.into(),
        value_type: tween.value_type as u32,
        id: tween.id,
        target: tween.target,
        tag: tween.tag,
        parent: tween.parent.map_or(0, |parent| parent.0),
        start: convert::value(tween.start),
        end: convert::value(tween.end),
    }
}

/// Has the engine keep `view` up to date from now on, so that you can read how the tween stands without
/// a call. It replaces any earlier view; null removes it. The memory must stay valid until then, until
/// `is_alive` is false, or until the engine is destroyed. A view on a sequence's child makes that sequence slower.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_bind_view(
    engine: OxtEngine,
    tween: OxtTween,
    view: *mut OxtTweenView,
) -> OxtStatus {
    call("oxt_tween_bind_view", engine, |session| {
        ensure(view.is_aligned(), Error::invalid("view", "is misaligned"))?;
        // SAFETY: the comment above asks of the pointer what `ViewPointer::new` does.
        let view = NonNull::new(view).map(|address| unsafe { ViewPointer::new(address.cast()) });
        session.set_view(Tween(tween), view)
    })
}

const _: () = {
    assert!(
        size_of::<View>() == size_of::<OxtTweenView>() && align_of::<View>() == align_of::<OxtTweenView>()
    );
    assert!(offset_of!(View, state) == offset_of!(OxtTweenView, state));
    assert!(offset_of!(View, elapsed) == offset_of!(OxtTweenView, elapsed));
    assert!(offset_of!(View, total_duration) == offset_of!(OxtTweenView, total_duration));
};

/// The engine's own copy of a tweener's value: what it last wrote or read, at first the descriptor's
/// start. It can still be read inside the tween's OnKill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_get_value(
    engine: OxtEngine,
    tween: OxtTween,
    out_value: *mut OxtValue,
) -> OxtStatus {
    query("oxt_tween_get_value", engine, tween, |state| {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_value", out_value) }?;
        state.value(Tween(tween)).map(|(_, value)| out.set(convert::value(value)))
    })
}

/// `oxt_tween_get_value` for `count` tweens. The entries of dead tweens are left as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_tween_get_values(
    engine: OxtEngine,
    tweens: *const OxtTween,
    count: u32,
    out_values: *mut OxtValue,
) -> OxtStatus {
    query("oxt_tween_get_values", engine, 0, |state| {
        // SAFETY: the header's rule for pointers.
        let (tweens, out) = unsafe {
            (array("tweens", tweens, count as usize)?, Out::array("out_values", out_values, count as usize)?)
        };
        for (index, &tween) in tweens.iter().enumerate() {
            if let Ok((_, value)) = state.value(Tween(tween)) {
                out.set_at(index, convert::value(value));
            }
        }
        Ok(())
    })
}

/// Points at every tween's value, copying nothing: the fastest way to get values.
/// Set `out_columns->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_get_columns(
    engine: OxtEngine,
    out_columns: *mut OxtColumns,
) -> OxtStatus {
    query("oxt_engine_get_columns", engine, 0, |state| {
        let tweens = state.row_tweens();
        let [x, y, z, w] = [0, 1, 2, 3].map(|component| {
            state
                .row_values(component)
                .first()
                .map_or(std::ptr::null(), |_| state.row_values(component).as_ptr())
        });
        let fill = |size| {
            Ok(OxtColumns {
                size,
                count: tweens.len() as u32,
                tweens: tweens.as_ptr().cast(),
                tags: state.row_tags().as_ptr(),
                x,
                y,
                z,
                w,
            })
        };
        // SAFETY: the header's rule for pointers.
        unsafe { answer("out_columns", out_columns, fill) }
    })
}
