//! What the flag for DOTween's oddities changes besides values, which the C# recordings cover.

use std::cell::Cell;
use std::ffi::c_void;

use oxitween::ffi::*;

use crate::support::*;

/// Runs the closure that `data` points to.
unsafe extern "C" fn run(data: *mut c_void, _: OxtEngine, _: OxtTween, _: OxtEvents, _: u64) {
    unsafe { (*data.cast::<&dyn Fn()>())() }
}

fn on(engine: OxtEngine, tween: OxtTween, event: OxtEvents, action: &&dyn Fn()) {
    let data = std::ptr::from_ref(action).cast_mut().cast();
    ok(unsafe { oxt_tween_set_callback(engine, tween, event, Some(run), data, None) });
}

#[test]
fn a_new_end_from_the_last_update_plays_on_only_with_the_flag() {
    for (backend, flags) in
        backends().into_iter().flat_map(|backend| [(backend, 0), (backend, OXT_FLAG_DOTWEEN)])
    {
        let engine = new_engine(backend);
        let tween = create(engine, &OxtTweenDesc { flags, ..float_desc(engine, 1.0, 1.0) });
        let send_on = || {
            let (end, none) = (floats(&[5.0]), std::ptr::null());
            if state(engine, tween).unwrap().state & OXT_STATE_COMPLETE != 0 {
                ok(unsafe { oxt_tween_change_ends(engine, tween, none, &end, std::ptr::null(), 0) });
            }
        };
        let send_on: &dyn Fn() = &send_on;
        on(engine, tween, OXT_EVENT_UPDATE, &send_on);
        (0..4).for_each(|_| update(engine, 0.25));
        assert_eq!(state(engine, tween).unwrap().state & OXT_STATE_PLAYING != 0, flags != 0);
        ok(oxt_engine_destroy(engine));
    }
}

#[test]
fn a_manual_tween_that_is_driven_alone_ends_in_the_update_that_kills_it() {
    for (flags, is_driven_alone) in [(0, false), (0, true), (OXT_FLAG_DOTWEEN, false)] {
        let (engine, kills) = (new_engine(OXT_BACKEND_AUTO), Cell::new(0));
        let desc = OxtTweenDesc { flags, ..float_desc(engine, 1.0, 1.0) };
        let (manual, killer) =
            (create(engine, &OxtTweenDesc { channel: OXT_CHANNEL_MANUAL, ..desc }), create(engine, &desc));
        let (count, kill): (&dyn Fn(), &dyn Fn()) =
            (&|| kills.set(kills.get() + 1), &|| ok(oxt_tween_kill(engine, manual, 0)));
        on(engine, manual, OXT_EVENT_KILL, &count);
        on(engine, killer, OXT_EVENT_START, &kill);
        if is_driven_alone {
            ok(oxt_tween_update(engine, manual, 0.25, 0.25));
        }
        update(engine, 0.25);
        assert_eq!(kills.get(), i32::from(flags != 0 || is_driven_alone));
        ok(oxt_update(engine, OXT_CHANNEL_MANUAL, 0.25, 0.25));
        assert_eq!(kills.get(), 1);
        ok(oxt_engine_destroy(engine));
    }
}
