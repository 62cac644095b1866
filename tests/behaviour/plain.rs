//! Plain tweens take a shortcut at both ends. One setting away from plain, each must still play as
//! it does on the scalar back end, which takes none.

use oxitween::{Axes, Backend, Ease, Engine, Event, Flag, Goto, LoopType, Setting};

use crate::stage::*;

/// Each frame's target, state and events.
fn play(backend: Backend, setting: &Setting, heard: Event, head_start: Option<f32>) -> Vec<String> {
    let (engine, target) = (Engine::new(), cell([1.5_f32, -2.25]));
    engine.set_backend(backend).unwrap();
    let tween = engine.tween([7.3, 4.1], 1.0).bind(&target).spawn().unwrap();
    engine.set(tween, setting.clone()).unwrap();
    let log = events(&engine, tween, &[heard]);
    head_start.inspect(|&time| engine.command(tween, Goto::new(time).play(true)).unwrap());
    engine.film(6, 0.3, || {
        let frame = format!("{:?} {:?} {:?}", target.get(), engine.state(tween), log.take());
        // Shows which components are written, and when.
        target.set([100.0, 200.0]);
        frame
    })
}

#[test]
fn one_setting_away_from_plain_plays_as_on_the_general_path() {
    let flags = [Flag::Relative, Flag::SpeedBased, Flag::Inverted, Flag::Snap, Flag::Independent];
    let others = [
        Setting::Flag(Flag::AutoKill, false),
        Setting::Loops(1, LoopType::PingPong),
        Setting::Loops(2, LoopType::Yoyo),
        Setting::LoopPause(0.5),
        Setting::Delay(0.4),
        Setting::Ease(Ease::OutFlash.into()),
        Setting::Ease(Ease::InOutElastic.into()),
        Setting::Axes(Axes::Y),
        Setting::TimeScale(-1.0),
        Setting::TimeScale(0.0),
        Setting::TimeScale(9.0),
    ];
    for setting in flags.map(|flag| Setting::Flag(flag, true)).iter().chain(&others) {
        for heard in [Event::Start, Event::Play, Event::Update, Event::Step, Event::Complete, Event::Pause] {
            for head_start in [None, Some(0.5)] {
                let [general, fastest] = [Backend::Scalar, Backend::best()]
                    .map(|backend| play(backend, setting, heard, head_start));
                assert_eq!(general, fastest, "{setting:?}, {heard:?}, {head_start:?}");
            }
        }
    }
}
