//! From, changing ends, and the options of playback calls.

use oxitween::{Ease, Easing, Ends, Engine, ErrorKind, FromOptions, Restart, Rewind};

use crate::stage::*;

#[test]
fn from_is_relative_or_lazy_on_request() {
    for (relative, swapped, given) in [(false, (8.0, 1.0), (2.0, 8.0)), (true, (9.0, 1.0), (3.0, 9.0))] {
        for lazy in [false, true] {
            let (engine, values) = (Engine::new(), [cell(1.0), cell(1.0)]);
            let options = FromOptions::new().relative(relative).lazy(lazy);
            let tweens =
                values.each_ref().map(|value| linear(&engine, 8.0, 1.0).bind(value).spawn().unwrap());
            engine.swap_ends(tweens[0], options).unwrap();
            engine.start_from(tweens[1], 2.0_f32, options).unwrap();
            assert_eq!(values.map(|value| value.get()), if lazy { [1.0; 2] } else { [swapped.0, given.0] });
            engine.advance(0.5);
            assert_eq!(tweens.map(|tween| engine.ends(tween).unwrap()), [swapped, given]);
        }
    }
}

#[test]
fn changing_ends_replaces_only_what_is_given() {
    let engine = Engine::new();
    let tween = linear(&engine, 8.0, 1.0).spawn().unwrap();
    let change = |ends| {
        engine.advance(0.5);
        engine.change_ends(tween, ends).map_err(|error| error.kind())?;
        Ok((engine.ends::<f32>(tween).unwrap(), engine.state(tween).unwrap().duration))
    };
    assert_eq!(change(Ends::new().end(6.0_f32).reread_start(true).duration(2.0)), Ok(((4.0, 6.0), 2.0)));
    assert_eq!(change(Ends::new().start(1.0_f32)), Ok(((1.0, 6.0), 2.0)));
    assert_eq!(change(Ends::new().duration(3.0)), Ok(((1.0, 6.0), 3.0)));
    assert_eq!(change(Ends::new().end(1.0_f64)), Err(ErrorKind::InvalidArgument));
}

#[test]
fn going_back_can_replace_or_skip_the_delay() {
    let engine = Engine::new();
    let tween = engine.timer(1.0).delay(1.0).spawn().unwrap();
    let delay = || engine.state(tween).map(|state| (state.elapsed_delay, state.delay)).unwrap();
    engine.command(tween, Restart::new().new_delay(2.0)).unwrap();
    assert_eq!(delay(), (0.0, 2.0));
    engine.command(tween, Rewind::new().skip_delay(true)).unwrap();
    assert_eq!(delay(), (2.0, 2.0));
}

#[test]
fn a_tweens_easing_can_be_read_back() {
    let (engine, given) = (Engine::new(), Easing::new(Ease::InElastic).with_overshoot(2.0).with_period(0.5));
    let easing = engine.state(engine.timer(1.0).ease(given).spawn().unwrap()).unwrap().easing;
    assert_eq!((easing.ease(), easing.overshoot(), easing.period()), (Ease::InElastic, 2.0, 0.5));
}
