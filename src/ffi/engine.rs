//! Exports for an engine as a whole.

use std::ffi::c_void;

use super::arguments::{Out, answer, read_sized};
use super::constants::*;
use super::convert;
use super::host::Registered;
use super::registry::{self, call, query, with_core};
use super::status::export;
use super::types::*;
use crate::error::{Error, ensure};
use crate::{Channel, Defaults, Easing};

/// Creates an engine, which uses the fastest back end that this CPU has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_create(out_engine: *mut OxtEngine) -> OxtStatus {
    export("oxt_engine_create", || {
        // SAFETY: the header's rule for pointers.
        let out = unsafe { Out::new("out_engine", out_engine) }?;
        registry::create().map(|engine| out.set(engine))
    })
}

/// Destroys an engine and its tweens. No further callback, write or run item comes, not even OnKill
/// (kill all first if you want it), but all user data is released. It may be called from a callback.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_destroy(engine: OxtEngine) -> OxtStatus {
    export("oxt_engine_destroy", || registry::destroy(engine))
}

/// Plays one channel's tweens, in creation order, each fully before the next; then fires OnKill for
/// those that ended, newest first. Tweens created meanwhile wait for the next update.
/// Independent tweens take `unscaled_delta_time` and the rest `delta_time`, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_update(
    engine: OxtEngine,
    channel: OxtChannel,
    delta_time: f32,
    unscaled_delta_time: f32,
) -> OxtStatus {
    export("oxt_update", || {
        with_core(engine, |core| core.update(convert::channel(channel)?, delta_time, unscaled_delta_time))
    })
}

/// `oxt_update` for `OXT_CHANNEL_MANUAL`.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_manual_update(
    engine: OxtEngine,
    delta_time: f32,
    unscaled_delta_time: f32,
) -> OxtStatus {
    export("oxt_manual_update", || {
        with_core(engine, |core| core.update(Channel::MANUAL, delta_time, unscaled_delta_time))
    })
}

/// Forces a back end, at any time.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_set_backend(engine: OxtEngine, backend: OxtBackend) -> OxtStatus {
    call("oxt_engine_set_backend", engine, |session| session.set_backend(convert::backend(backend)?))
}

/// Scales every tween's time, independent ones included, from the next update on. Below 0, tweens
/// play as if they faced the other way.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_set_time_scale(engine: OxtEngine, time_scale: f32) -> OxtStatus {
    call("oxt_engine_set_time_scale", engine, |session| session.set_time_scale(time_scale))
}

/// A further scale, 0 or more, for independent tweens alone.
#[unsafe(no_mangle)]
pub extern "C" fn oxt_engine_set_unscaled_time_scale(engine: OxtEngine, time_scale: f32) -> OxtStatus {
    call("oxt_engine_set_unscaled_time_scale", engine, |session| session.set_unscaled_time_scale(time_scale))
}

/// Reports the back end, the number of tweens and the time scales. Set `out_state->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_get_state(
    engine: OxtEngine,
    out_state: *mut OxtEngineState,
) -> OxtStatus {
    query("oxt_engine_get_state", engine, 0, |state| {
        let fill = |size| {
            Ok(OxtEngineState {
                size,
                backend: state.backend() as u32,
                tween_count: state.tween_count() as u32,
                time_scale: state.time_scale(),
                unscaled_time_scale: state.unscaled_time_scale(),
            })
        };
        // SAFETY: the header's rule for pointers.
        unsafe { answer("out_state", out_state, fill) }
    })
}

/// Reports what new descriptors are filled with. Set `out_defaults->size` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_get_defaults(
    engine: OxtEngine,
    out_defaults: *mut OxtDefaults,
) -> OxtStatus {
    query("oxt_engine_get_defaults", engine, 0, |state| {
        let defaults = state.defaults();
        let fill = |size| {
            Ok(OxtDefaults {
                size,
                flags: defaults.options().bits(),
                ease: defaults.easing.ease as u32,
                overshoot: defaults.easing.overshoot,
                period: defaults.easing.period,
                loop_type: defaults.loop_type as u32,
                channel: defaults.channel.0.into(),
            })
        };
        // SAFETY: the header's rule for pointers.
        unsafe { answer("out_defaults", out_defaults, fill) }
    })
}

/// Changes what new descriptors are filled with. Start from `oxt_engine_get_defaults`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_set_defaults(
    engine: OxtEngine,
    defaults: *const OxtDefaults,
) -> OxtStatus {
    call("oxt_engine_set_defaults", engine, |session| {
        // SAFETY: the header's rule for pointers.
        let given = unsafe { read_sized("defaults", defaults) }?;
        let options = convert::options(given.flags)?;
        let mut defaults = Defaults {
            easing: Easing::new(convert::ease(given.ease)?)
                .with_overshoot(given.overshoot)
                .with_period(given.period),
            loop_type: convert::loop_type(given.loop_type)?,
            channel: convert::channel(given.channel)?,
            ..Defaults::default()
        };
        for (option, on) in defaults.flags_mut() {
            *on = options.contains(option);
        }
        ensure(
            defaults.options() == options,
            Error::invalid("flags", "has a flag that cannot be a default"),
        )?;
        session.set_defaults(defaults)
    })
}

/// Sets the function that is warned when laps are skipped or a custom ease gives NaN. Null removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_set_log(
    engine: OxtEngine,
    log: OxtLogFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    call("oxt_engine_set_log", engine, |session| {
        // SAFETY: the header's rule for callbacks.
        session.set_logger(unsafe { Registered::new(log, user_data, release) })
    })
}

/// Sets the function that handles runs. It must be set before a tween uses `OXT_FLAG_RUNS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn oxt_engine_set_run_host(
    engine: OxtEngine,
    handler: OxtRunFn,
    user_data: *mut c_void,
    release: OxtReleaseFn,
) -> OxtStatus {
    call("oxt_engine_set_run_host", engine, |session| {
        // SAFETY: the header's rule for callbacks.
        let runner = unsafe { Registered::new(handler, user_data, release) };
        session.set_runner(runner.ok_or(Error::invalid("handler", "is null"))?)
    })
}
