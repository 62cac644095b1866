//! Calls on many tweens.

use oxitween::{At, Command, Engine, Event, Filter, Kill};

use crate::stage::*;

#[test]
fn filters_list_oldest_first_and_command_newest_first() {
    let (engine, log) = (Engine::new(), Log::new());
    let keys = [(1, 7), (2, 7), (1, 8), (0, 0), (1, 7), (1, 7), (1, 7)];
    let spawn =
        |(index, (id, target))| engine.timer(1.0).id(id).target(target).on(Event::Pause, log.note(index));
    let mut tweens: Vec<_> = keys.into_iter().enumerate().map(|keys| spawn(keys).spawn().unwrap()).collect();
    engine.command(tweens[5], Kill::new()).unwrap();
    tweens.push(engine.sequence().on(Event::Pause, log.note(7)).spawn().unwrap());
    engine.add_child(tweens[7], At::End, tweens[6]).unwrap();

    let some = [6, 3, 5, 0, 3].map(|index| tweens[index]);
    for (filter, expected) in [
        (Filter::All, &[0, 1, 2, 3, 4, 7][..]),
        (Filter::Id(1), &[0, 2, 4]),
        (Filter::Id(0), &[]),
        (Filter::Target(7), &[0, 1, 4]),
        (Filter::IdOrTarget(1, 7), &[0, 1, 2, 4]),
        (Filter::IdOrTarget(0, 8), &[2]),
        (Filter::IdAndTarget(1, 7), &[0, 4]),
        (Filter::Only(&some), &[0, 3]),
        (Filter::AllExcept(&some), &[1, 2, 4, 7]),
    ] {
        assert!(
            engine.list(filter).unwrap().into_iter().eq(expected.iter().map(|&index| tweens[index])),
            "{filter:?}"
        );
        assert_eq!(engine.command_group(filter, Command::Pause), Ok(expected.len()));
        assert!(log.take().iter().eq(expected.iter().rev()), "{filter:?}");
        assert_eq!(engine.command_group(filter, Command::Pause), Ok(0));
        engine.command_group(Filter::All, Command::Play).unwrap();
    }
}

#[test]
fn a_group_call_spares_tweens_created_during_it() {
    let engine = Engine::new();
    for _ in 0..3 {
        let replace = |engine: &Engine, _| assert!(engine.timer(2.0).id(1).spawn().is_ok());
        engine.timer(1.0).id(1).on(Event::Kill, replace).spawn().unwrap();
    }
    assert_eq!(engine.command_group(Filter::Id(1), Kill::new()), Ok(3));
    let left = engine.list(Filter::Id(1)).unwrap();
    assert_eq!(left.iter().map(|&tween| engine.state(tween).unwrap().duration).collect::<Vec<_>>(), [2.0; 3]);
}

#[test]
fn a_group_can_be_killed_again_from_each_on_kill_however_large_it_is() {
    const COUNT: usize = 2000;
    let cases = [
        (Filter::Id(1), Kill::new(), true),
        (Filter::Id(1), Kill::new().complete(true), true),
        (Filter::All, Kill::new(), false),
    ];
    for (filter, kill, is_newest_first) in cases {
        let (engine, log) = (Engine::new(), Log::new());
        for index in 0..COUNT {
            let note = log.note(index);
            let kill_again = move |engine: &Engine, notice| {
                note(engine, notice);
                engine.command_group(filter, kill).unwrap();
                assert_eq!(engine.list(Filter::Id(1)), Ok(Vec::new()));
            };
            engine.timer(1.0).id(1).on(Event::Kill, kill_again).spawn().unwrap();
        }
        engine.command_group(filter, kill).unwrap();
        let expected: Vec<_> =
            if is_newest_first { (0..COUNT).rev().collect() } else { (0..COUNT).collect() };
        assert_eq!((log.take(), engine.tween_count()), (expected, Ok(0)));
    }
}

#[test]
fn a_group_has_a_time_scale_that_later_members_get_too() {
    on_every_backend(|engine| {
        let early = linear(engine, 64.0, 64.0).id(1).time_scale(2.0).spawn().unwrap();
        let outsider = linear(engine, 64.0, 64.0).spawn().unwrap();
        engine.frames(2, 1.0);
        engine.set_group_time_scale(1, 0.25).unwrap();
        let (sequence, child) =
            (engine.sequence().id(1).spawn().unwrap(), linear(engine, 64.0, 64.0).spawn().unwrap());
        engine.add_child(sequence, oxitween::At::End, child).unwrap();
        engine.frames(4, 1.0);
        assert_eq!([early, child, outsider].map(|tween| engine.float(tween)), [6.0, 1.0, 6.0]);
        engine.set_group_time_scale(0, 3.0).unwrap();
        engine.advance(1.0);
        assert_eq!((engine.float(outsider), engine.group_time_scale(1)), (9.0, Ok(0.25)));
    });
}

#[test]
fn a_paused_group_holds_woken_followers_and_leaves_paused_tweens_paused() {
    on_every_backend(|engine| {
        let [playing, paused] = [(); 2].map(|()| linear(engine, 64.0, 64.0).id(1).spawn().unwrap());
        let follow = oxitween::Follow::new(oxitween::Spring::critical(0.01).unwrap());
        let follower = engine.follow(1.0_f32, follow).id(1).spawn().unwrap();
        engine.frames(2, 1.0);
        engine.command(paused, Command::Pause).unwrap();
        engine.set_group_paused(1, true).unwrap();
        engine.set_follower_target(follower, 5.0_f32).unwrap();
        let values = || [playing, paused, follower].map(|tween| engine.float(tween));
        assert_eq!(engine.film(2, 1.0, values), [[2.0, 2.0, 1.0]; 2]);
        engine.set_group_paused(1, false).unwrap();
        assert_eq!(engine.film(1, 1.0, values), [[3.0, 2.0, 5.0]]);
    });
}
