//! Going back to a saved state. `tests/chaos` rolls back whole random scenes as well.

use std::cell::Cell;
use std::rc::Rc;

use oxitween::{
    At, Clip, Command, Ease, Engine, ErrorKind, Event, Flag, Follow, Kill, LoopType, Shake, Spring, Tween,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::counting::{allocations, live_bytes};
use crate::stage::*;

/// All of a game's own state.
#[derive(Clone, Default)]
struct Game {
    tweens: Vec<Tween>,
    positions: [[f32; 2]; 3],
}

/// Returns the positions and the completions.
fn tick(
    engine: &Engine,
    game: &mut Game,
    cells: &[Rc<Cell<[f32; 2]>>; 3],
    log: &Log<usize>,
    input: (u8, usize, f32),
) -> String {
    let (kind, index, number) = input;
    let (target, end) = (&cells[index % 3], [number, 1.0 - number]);
    cells.iter().zip(game.positions).for_each(|(cell, position)| cell.set(position));
    let builder = match kind {
        0 => Some(engine.tween(end, 0.5).flag(Flag::Overwrite, true)),
        1 => Some(engine.shake(end, 0.6, Shake::new(index as u64)).additive()),
        2 => Some(engine.follow(end, Follow::new(Spring::critical(0.1).unwrap()))),
        3 => Some(
            engine
                .clip(&Clip::new(&[(0.2, end, Ease::InSine), (0.4, [0.0; 2], Ease::OutBack)]).unwrap(), None),
        ),
        4 | 5 => Some(engine.tween(end, 0.17).loops(3, LoopType::Yoyo).flag(Flag::ExactTime, true)),
        _ => None,
    };
    if let Some(builder) = builder {
        let mut tween =
            builder.bind(target).on(Event::Complete, log.note(game.tweens.len())).spawn().unwrap();
        if kind == 5 {
            let child = std::mem::replace(&mut tween, engine.sequence().spawn().unwrap());
            engine.add_child(tween, At::Time(0.1), child).unwrap();
        }
        game.tweens.push(tween);
    }
    let result = game.tweens.iter().rev().nth(index).map(|&tween| match kind {
        6 => engine.retarget(tween, end, None),
        7 => engine.command(tween, Kill::new()),
        8 => engine.command(tween, Command::Flip),
        _ => Ok(()),
    });
    engine.advance(0.05);
    game.positions = cells.each_ref().map(|cell| cell.get());
    format!("{:?} {result:?} {:?}", game.positions, log.take())
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn wrong_guesses_that_are_rolled_back_leave_no_trace(
        inputs in vec(((0..12_u8, 0..4_usize, -5.0..5.0_f32), vec((0..12_u8, 0..4_usize, -5.0..5.0_f32), 0..5)), 1..40),
    ) {
        let (cells, log) = ([(); 3].map(|()| cell([0.0; 2])), Log::new());
        let (straight, mut game) = (Engine::new(), Game::default());
        let expected: Vec<_> = inputs.iter().map(|&(input, _)| tick(&straight, &mut game, &cells, &log, input)).collect();
        on_every_backend(|engine| {
            let mut game = Game::default();
            for ((input, guesses), expected) in inputs.iter().zip(&expected) {
                let (snapshot, mut guessed) = (engine.snapshot().unwrap(), game.clone());
                guesses.iter().for_each(|&guess| drop(tick(engine, &mut guessed, &cells, &log, guess)));
                engine.restore(snapshot).unwrap();
                engine.destroy_snapshot(snapshot).unwrap();
                assert_eq!(&tick(engine, &mut game, &cells, &log, *input), expected);
            }
        });
    }
}

#[test]
fn a_restore_revives_the_dead_drops_the_new_and_touches_nothing() {
    on_every_backend(|engine| {
        let x = cell(0.0);
        let old = linear(engine, 4.0, 4.0).bind(&x).spawn().unwrap();
        let log = events(engine, old, &[Event::Kill]);
        engine.advance(1.0);
        let snapshot = engine.snapshot().unwrap();
        for _ in 0..2 {
            assert_eq!(
                (engine.film(3, 1.0, || x.get()), log.take()),
                (vec![2.0, 3.0, 4.0], vec![Event::Kill])
            );
            let new =
                linear(engine, 1.0, 1.0).bind(&x).on(Event::Kill, log.note(Event::Kill)).spawn().unwrap();
            engine.restore(snapshot).unwrap();
            assert_eq!(
                (engine.is_alive(old), engine.is_alive(new), x.get(), log.take()),
                (true, false, 4.0, vec![])
            );
        }
        engine.command(old, Kill::new()).unwrap();
        assert_eq!(Rc::strong_count(&x), 2, "the snapshot keeps the target");
        engine.destroy_snapshot(snapshot).unwrap();
        assert_eq!(Rc::strong_count(&x), 1);
        assert_eq!(engine.restore(snapshot).unwrap_err().kind(), ErrorKind::InvalidArgument);
    });
}

#[test]
fn a_callback_and_another_engine_are_refused() {
    let (engine, log) = (Engine::new(), Log::new());
    let (snapshot, writer) = (engine.snapshot().unwrap(), log.clone());
    let attempt =
        move |engine: &Engine, _| writer.push([engine.snapshot().map(drop), engine.restore(snapshot)]);
    engine.timer(1.0).on(Event::Complete, attempt).spawn().unwrap();
    engine.advance(1.0);
    assert_eq!(log.take()[0].map(|result| result.unwrap_err().kind()), [ErrorKind::Unsupported; 2]);
    assert_eq!(Engine::new().restore(snapshot).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn warm_snapshots_of_plain_tweens_allocate_nothing() {
    let engine = Engine::new();
    for id in 0..300 {
        engine.tween([1.0_f32; 3], 99.0).bind(&cell([0.0; 3])).id(id).spawn().unwrap();
    }
    let round = || {
        let (before, snapshot) = (allocations(), engine.snapshot().unwrap());
        engine.frames(2, 0.1);
        engine.restore(snapshot).unwrap();
        engine.destroy_snapshot(snapshot).unwrap();
        allocations() - before
    };
    assert_eq!([(); 6].map(|()| round())[3..], [0; 3]);
}

#[test]
fn a_snapshot_shares_the_shapes_that_have_not_changed() {
    let (engine, points) = (Engine::new(), vec![[1.0_f32; 3]; 20_000]);
    let before = live_bytes();
    engine.chain(&points, &vec![1.0; points.len()]).spawn().unwrap();
    engine.advance(1.0);
    let with_chain = live_bytes();
    engine.snapshot().unwrap();
    engine.advance(1.0);
    assert!((live_bytes() - with_chain) * 10 < with_chain - before);
}
