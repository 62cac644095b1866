//! When the engine is done with bound memory.

use std::rc::Rc;

use oxitween::{At, Engine, Event, Flag, Kill, Restart, Setting, Tween};

use crate::stage::*;

/// What a host leaves in memory that it has freed.
const FREED: f32 = -1.0;

/// Each has `end` called, with the tween to kill, in a visit that has yet to write `tween`'s value.
type Scene = fn(engine: &Rc<Engine>, tween: Tween, end: Rc<dyn Fn(Tween)>);

fn from_its_ease(engine: &Rc<Engine>, tween: Tween, end: Rc<dyn Fn(Tween)>) {
    let ease = move |share| {
        end(tween);
        share
    };
    engine.set_ease_with(tween, ease).unwrap();
}

fn from_on_play_after_a_delay(engine: &Rc<Engine>, tween: Tween, end: Rc<dyn Fn(Tween)>) {
    engine.advance(0.25);
    engine.command(tween, Restart::new().new_delay(0.25)).unwrap();
    engine.on(tween, Event::Play, move |_, _| end(tween)).unwrap();
}

fn from_a_childs_on_start(engine: &Rc<Engine>, tween: Tween, end: Rc<dyn Fn(Tween)>) {
    let sequence = engine.sequence().spawn().unwrap();
    engine.add_child(sequence, At::End, tween).unwrap();
    engine.on(tween, Event::Start, move |_, _| end(sequence)).unwrap();
}

/// Kills in every scene, after `prepare` has had the bound tween and the one to kill.
fn assert_nothing_is_written(prepare: fn(&Engine, Tween, Tween)) {
    for scene in [from_its_ease as Scene, from_on_play_after_a_delay, from_a_childs_on_start] {
        for backend in oxitween::Backend::supported() {
            let (engine, value) = (Rc::new(Engine::new()), cell(0.0));
            engine.set_backend(backend).unwrap();
            let tween = linear(&engine, 8.0, 1.0).bind(&value).spawn().unwrap();
            let (host, memory) = (engine.clone(), value.clone());
            let end = move |doomed| {
                prepare(&host, tween, doomed);
                host.command(doomed, Kill::new()).unwrap();
                memory.set(FREED);
            };
            scene(&engine, tween, Rc::new(end));
            engine.frames(2, 0.5);
            assert_eq!(value.get(), FREED);
        }
    }
}

#[test]
fn nothing_is_written_after_unbinding() {
    assert_nothing_is_written(|engine, bound, _| engine.unbind(bound).unwrap());
}

#[test]
fn nothing_is_written_after_a_strict_kill() {
    assert_nothing_is_written(|engine, _, doomed| {
        engine.set(doomed, Setting::Flag(Flag::StrictKill, true)).unwrap()
    });
}
