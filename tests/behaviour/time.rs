//! Long frames, channels, time scales and defaults.

use oxitween::{At, Channel, Command, Defaults, Ease, Engine, Event, Flag, LoopType, Setting};

use crate::stage::*;

#[test]
fn a_huge_frame_counts_every_loop_and_logs_the_callbacks_it_skips() {
    on_every_backend(|engine| {
        let warned = Log::new();
        let writer = warned.clone();
        engine.set_log(move |tween, _| writer.push(tween)).unwrap();
        let endless = || linear(engine, 3.0, 3.0).loops(-1, LoopType::Restart);
        let (silent, heard) = (endless().spawn().unwrap(), endless().spawn().unwrap());
        let coalesced = endless().flag(Flag::CoalesceSteps, true).spawn().unwrap();
        let sequence = engine.sequence().loops(-1, LoopType::Yoyo).spawn().unwrap();
        let child = linear(engine, 3.0, 3.0).spawn().unwrap();
        engine.add_child(sequence, At::End, child).unwrap();
        let steps = [heard, coalesced].map(|tween| details(engine, tween, Event::Step));

        engine.advance(1e9);
        for tween in [silent, heard, coalesced, sequence] {
            let state = engine.state(tween).unwrap();
            assert_eq!((state.completed_loops, state.position), (333_333_333, 1.0));
        }
        assert_eq!([silent, child].map(|tween| engine.float(tween)), [1.0, 2.0]);
        assert_eq!((steps[0].take().len(), steps[1].take()), (65_536, vec![333_333_333]));
        assert_eq!(warned.take(), [heard, sequence]);
    });
}

#[test]
fn an_update_plays_one_channel_in_creation_order() {
    on_every_backend(|engine| {
        let (log, own) = (Log::new(), Channel(200));
        let channels = [Channel::NORMAL, Channel::LATE, own];
        let spawn =
            |index| linear(engine, 1.0, 99.0).channel(channels[index % 3]).on(Event::Update, log.note(index));
        let tweens: Vec<_> = (0..40).map(|index| spawn(index).spawn().unwrap()).collect();
        let visited = |channel| engine.update(channel, 1.0, 1.0).map(|()| log.take()).unwrap();
        for (first, channel) in channels.into_iter().enumerate() {
            assert_eq!(visited(channel), (first..40).step_by(3).collect::<Vec<_>>());
        }
        assert_eq!(visited(Channel::FIXED), []);

        for index in (0..40).step_by(3).rev() {
            engine.set(tweens[index], Setting::Channel(own)).unwrap();
        }
        assert_eq!(visited(Channel::NORMAL), []);
        assert_eq!(visited(own), (0..40).filter(|index| index % 3 != 1).collect::<Vec<_>>());
    });
}

#[test]
fn time_scales_multiply_and_independent_tweens_take_unscaled_time() {
    on_every_backend(|engine| {
        let spawn =
            |independent| linear(engine, 64.0, 64.0).time_scale(2.0).flag(Flag::Independent, independent);
        let tweens = [false, true].map(|independent| spawn(independent).spawn().unwrap());
        engine.set_time_scale(0.5).unwrap();
        engine.set_unscaled_time_scale(3.0).unwrap();
        for frame in [1.0, 2.0, 3.0] {
            engine.update(Channel::NORMAL, 1.0, 4.0).unwrap();
            assert_eq!(tweens.map(|tween| engine.float(tween)), [frame, 12.0 * frame]);
        }
    });
}

#[test]
fn a_negative_time_scale_plays_the_other_way() {
    for (global, own) in [(-1.0, 1.0), (1.0, -1.0)] {
        on_every_backend(|engine| {
            let tweener = linear(engine, 4.0, 1.0).loops(2, LoopType::Incremental).spawn().unwrap();
            let sequence = engine.sequence().loops(2, LoopType::Incremental).spawn().unwrap();
            let child = linear(engine, 4.0, 1.0).spawn().unwrap();
            engine.add_child(sequence, At::End, child).unwrap();
            engine.frames(3, 0.5);
            let roots = [tweener, sequence];
            let logs = roots.map(|tween| events(engine, tween, &[Event::Step, Event::Rewind, Event::Pause]));
            let scale = |global, own| {
                engine.set_time_scale(global).unwrap();
                roots.iter().for_each(|&tween| engine.set(tween, Setting::TimeScale(own)).unwrap());
            };
            let values = || [tweener, child].map(|tween| engine.float(tween));

            scale(global, own);
            assert_eq!(engine.film(4, 0.5, values), [4.0, 2.0, 0.0, 0.0].map(|value| [value; 2]));
            assert_eq!(
                logs.map(|log| log.take()),
                [[Event::Step, Event::Rewind, Event::Step, Event::Pause]; 2]
            );

            scale(-1.0, -1.0);
            roots.iter().for_each(|&tween| engine.command(tween, Command::Play).unwrap());
            assert_eq!(engine.film(2, 0.5, values), [[2.0; 2], [4.0; 2]]);
        });
    }
}

#[test]
fn defaults_apply_to_later_tweens_only() {
    let engine = Engine::new();
    let earlier = engine.timer(1.0).spawn().unwrap();
    let mut defaults = Defaults::default();
    (defaults.easing, defaults.loop_type, defaults.channel) =
        (Ease::InBack.into(), LoopType::Yoyo, Channel::LATE);
    (defaults.auto_kill, defaults.paused, defaults.independent) = (false, true, true);
    (defaults.strict_kill, defaults.coalesce_steps) = (true, true);
    engine.set_defaults(defaults).unwrap();

    let settings = |tween| {
        let state = engine.state(tween).unwrap();
        let flags = [Flag::AutoKill, Flag::Independent, Flag::StrictKill, Flag::CoalesceSteps];
        (state.easing, (state.loop_type, state.channel, state.playing, flags.map(|flag| state.has(flag))))
    };
    let changed = (LoopType::Yoyo, Channel::LATE, false, [false, true, true, true]);
    assert_eq!(settings(engine.timer(1.0).spawn().unwrap()), (Ease::InBack.into(), changed));
    assert_eq!(settings(engine.sequence().spawn().unwrap()), (Ease::Linear.into(), changed));
    let original = (LoopType::Restart, Channel::NORMAL, true, [true, false, false, false]);
    assert_eq!(settings(earlier), (Ease::OutQuad.into(), original));
}
