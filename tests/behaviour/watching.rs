//! Hearing of each visit, and reading a tween's state from a view.

use oxitween::{At, Command, Event, Kill};

use crate::stage::*;
use crate::support::*;

#[test]
fn a_visit_is_announced_before_the_move_and_even_while_paused_or_waiting() {
    on_every_backend(|engine| {
        let log = Log::new();
        let watched = |name| {
            engine
                .tween(1.0_f32, 9.0)
                .on(Event::Visit, log.note((name, "visit")))
                .on(Event::Update, log.note((name, "update")))
        };
        let [playing, paused, waiting, child] = ["playing", "paused", "waiting", "child"].map(watched);
        let (_, paused, _) =
            (playing.spawn().unwrap(), paused.spawn().unwrap(), waiting.delay(5.0).spawn().unwrap());
        engine.command(paused, Command::Pause).unwrap();
        engine.add_child(engine.sequence().spawn().unwrap(), At::End, child.spawn().unwrap()).unwrap();
        for _ in 0..3 {
            engine.advance(0.5);
            let expected = [
                ("playing", "visit"),
                ("playing", "update"),
                ("paused", "visit"),
                ("waiting", "visit"),
                ("child", "update"),
            ];
            assert_eq!(log.take(), expected);
        }
    });
}

#[test]
fn what_a_visit_callback_does_counts_in_that_visit() {
    on_every_backend(|engine| {
        let (value, log, command) = (cell(0.0_f32), Log::new(), cell(None::<Command>));
        let order = command.clone();
        let obey = move |engine: &oxitween::Engine, notice: oxitween::Notice| {
            order.take().inspect(|&command| engine.command(notice.tween, command).unwrap());
        };
        let tween = engine.tween(8.0, 8.0).ease(oxitween::Ease::Linear).bind(&value);
        tween.on(Event::Visit, obey).on(Event::Kill, log.note("kill")).spawn().unwrap();
        let commands =
            [None, None, Some(Command::Pause), None, Some(Command::Play), None, Some(Kill::new().into())];
        let values = commands.map(|next| {
            command.set(next);
            engine.advance(1.0);
            value.get()
        });
        assert_eq!((values, log.take()), ([1.0, 2.0, 2.0, 2.0, 3.0, 4.0, 4.0], vec!["kill"]));
    });
}

#[test]
fn a_view_follows_its_tween_until_it_dies_or_is_unbound() {
    for backend in backends() {
        let engine = new_engine(backend);
        let tweens =
            [(); 2].map(|()| create(engine, &OxtTweenDesc { loops: 2, ..float_desc(engine, 1.0, 1.0) }));
        let views = [(); 2].map(|()| std::cell::Cell::new(unsafe { std::mem::zeroed::<OxtTweenView>() }));
        (0..2).for_each(|index| {
            ok(unsafe { oxt_tween_bind_view(engine, tweens[index], views[index].as_ptr()) })
        });
        let read = |index: usize| {
            let view = views[index].get();
            (view.is_alive, view.state & OXT_STATE_PLAYING, view.position, view.elapsed, view.completed_loops)
        };
        assert_eq!((read(0), views[0].get().total_duration), ((1, 1, 0.0, 0.0, 0), 2.0));
        (0..3).for_each(|_| update(engine, 0.25));
        ok(unsafe { oxt_tween_bind_view(engine, tweens[1], std::ptr::null_mut()) });
        update(engine, 0.5);
        ok(oxt_tween_pause(engine, tweens[0]));
        assert_eq!([read(0), read(1)], [(1, 0, 0.25, 1.25, 1), (1, 1, 0.75, 0.75, 0)]);

        let misaligned = views[0].as_ptr().wrapping_byte_add(1);
        assert_eq!(unsafe { oxt_tween_bind_view(engine, tweens[0], misaligned) }, OXT_ERROR_INVALID_ARGUMENT);
        ok(oxt_tween_kill(engine, tweens[0], 0));
        assert_eq!(read(0), (0, 0, 0.0, 0.0, 0));
        assert_eq!(unsafe { oxt_tween_bind_view(engine, tweens[0], views[0].as_ptr()) }, OXT_ERROR_NO_TWEEN);
        ok(oxt_engine_destroy(engine));
    }
}
