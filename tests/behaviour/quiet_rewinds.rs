//! New ends that a host saves up and hands over together.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr::null;

use proptest::prelude::*;

use crate::stage::seeded;
use crate::support::*;

/// One tween of a vec3 in an engine of its own.
struct Chaser {
    engine: OxtEngine,
    tween: OxtTween,
    place: Cell<[f32; 3]>,
    view: Cell<OxtTweenView>,
    events: RefCell<Vec<OxtEvents>>,
}

unsafe extern "C" fn hear(chaser: *mut c_void, _: OxtEngine, _: OxtTween, event: OxtEvents, _: u64) {
    unsafe { &*chaser.cast::<Chaser>() }.events.borrow_mut().push(event);
}

impl Chaser {
    fn new(backend: OxtBackend, adjust: impl Fn(&mut OxtTweenDesc)) -> Box<Self> {
        let (engine, view) = (new_engine(backend), Cell::new(unsafe { std::mem::zeroed() }));
        let place = Cell::new([0.3, 1.7, -2.1]);
        let mut chaser = Box::new(Self { engine, tween: 0, place, view, events: RefCell::default() });
        let mut desc = OxtTweenDesc {
            value_type: OXT_VALUE_VEC3,
            end: floats(&[4.0, 5.0, 6.0]),
            flags: 0,
            pointer: chaser.place.as_ptr().cast(),
            events: OXT_EVENT_PLAY | OXT_EVENT_PAUSE | OXT_EVENT_UPDATE | OXT_EVENT_STEP | OXT_EVENT_COMPLETE,
            callback: Some(hear),
            callback_data: (&raw const *chaser).cast_mut().cast(),
            ..float_desc(engine, 1.0, 1.0)
        };
        adjust(&mut desc);
        chaser.tween = create(engine, &desc);
        ok(unsafe { oxt_tween_bind_view(engine, chaser.tween, chaser.view.as_ptr()) });
        chaser
    }

    fn is_quiet(&self) -> bool {
        self.view.get().state & OXT_STATE_REWINDS_QUIETLY != 0
    }

    fn new_ends(&self, end: f32) -> OxtNewEnds {
        OxtNewEnds { tween: self.tween, start: floats(&self.place.get()), end: floats(&[end, -end, 1.0]) }
    }

    fn change_and_restart(&self, end: f32) {
        let (engine, OxtNewEnds { tween, end, .. }) = (self.engine, self.new_ends(end));
        ok(unsafe { oxt_tween_change_ends(engine, tween, null(), &end, null(), OXT_OPTION_REREAD_START) });
        ok(oxt_tween_restart(engine, tween, 0));
    }

    fn outcome(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let OxtTweenView { state, position, elapsed, completed_loops, .. } = self.view.get();
        (self.place.get(), self.events.take(), state, position, elapsed, completed_loops)
    }
}

impl Drop for Chaser {
    fn drop(&mut self) {
        ok(oxt_engine_destroy(self.engine));
    }
}

fn is_quiet_with(adjust: impl Fn(&mut OxtTweenDesc)) -> bool {
    let chaser = Chaser::new(OXT_BACKEND_AUTO, adjust);
    update(chaser.engine, 0.25);
    chaser.is_quiet()
}

#[test]
fn a_view_says_whether_a_rewind_could_be_noticed() {
    assert!(is_quiet_with(|_| ()));
    assert!(is_quiet_with(|desc| (desc.axes, desc.loops) = (OXT_AXIS_Y, 3)));
    assert!(!is_quiet_with(|desc| desc.events |= OXT_EVENT_REWIND));
    assert!(!is_quiet_with(|desc| desc.delay = 0.125));
    for flag in [OXT_FLAG_PAUSED, OXT_FLAG_SNAP, OXT_FLAG_INVERTED, OXT_FLAG_ADDITIVE] {
        assert!(!is_quiet_with(|desc| desc.flags |= flag), "{flag}");
    }

    let chaser = Chaser::new(OXT_BACKEND_AUTO, |_| ());
    update(chaser.engine, 0.25);
    let in_time = |scale| {
        ok(oxt_engine_set_time_scale(chaser.engine, scale));
        chaser.is_quiet()
    };
    assert_eq!([-1.0, 2.0].map(in_time), [false, true]);
}

#[test]
fn one_bad_change_refuses_them_all() {
    let chaser = Chaser::new(OXT_BACKEND_AUTO, |_| ());
    let fresh = create(chaser.engine, &float_desc(chaser.engine, 1.0, 1.0));
    ok(oxt_tween_update(chaser.engine, chaser.tween, 0.25, 0.25));
    let good = chaser.new_ends(9.0);
    let cases = [
        (chaser.new_ends(f32::NAN), OXT_ERROR_INVALID_ARGUMENT, "end is NaN"),
        (OxtNewEnds { tween: 77, ..good }, OXT_ERROR_NO_TWEEN, "tween is dead"),
        (OxtNewEnds { tween: fresh, ..good }, OXT_ERROR_UNSUPPORTED, "plain line"),
    ];
    for (bad, status, cause) in cases {
        assert_eq!(unsafe { oxt_tween_change_ends_many(chaser.engine, [good, bad].as_ptr(), 2) }, status);
        assert!(last_error().contains(cause), "{}", last_error());
        assert_eq!(chaser.view.get().position, 0.25);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_quiet_change_is_the_same_as_an_ordinary_one_and_a_restart(
        (ease, loops, loop_type, axes) in (1..36_u32, 1..4_i32, 0..3_u32, 1..8_u32),
        flags in prop::sample::select(vec![0, 0, OXT_FLAG_RELATIVE, OXT_FLAG_FROM, OXT_FLAG_SNAP, OXT_FLAG_DOTWEEN]),
        frames in prop::collection::vec((0.0..0.7_f32, prop::option::of(-9.0..9.0_f32), 0..12), 1..24),
    ) {
        let adjust = |desc: &mut OxtTweenDesc| {
            (desc.ease, desc.loops, desc.loop_type, desc.axes, desc.flags) = (ease, loops, loop_type, axes, flags)
        };
        let (ordinary, saving) = (Chaser::new(OXT_BACKEND_SCALAR, adjust), Chaser::new(OXT_BACKEND_AUTO, adjust));
        for (step, end, chance) in frames {
            for chaser in [&ordinary, &saving] {
                update(chaser.engine, step);
                match chance {
                    0 => ok(oxt_tween_flip(chaser.engine, chaser.tween)),
                    1 => ok(oxt_tween_toggle_pause(chaser.engine, chaser.tween)),
                    2 => chaser.place.set([step, 1.0, 2.0]),
                    _ => {}
                }
            }
            if let Some(end) = end {
                ordinary.change_and_restart(end);
                match saving.is_quiet() {
                    true => ok(unsafe { oxt_tween_change_ends_many(saving.engine, &saving.new_ends(end), 1) }),
                    false => saving.change_and_restart(end),
                }
            }
            prop_assert_eq!(ordinary.outcome(), saving.outcome());
        }
    }
}
