//! Spreading a list of tweens out in time.

use oxitween::{At, Ease, Engine, ErrorKind, LoopType, Stagger, StaggerOrigin};

use crate::stage::*;

fn delays(stagger: Stagger, count: usize) -> Vec<f32> {
    stagger.delays(count).unwrap().collect()
}

#[test]
fn delays_grow_with_the_distance_from_the_origin() {
    let from = |origin| Stagger::each(0.5).origin(origin);
    assert_eq!(delays(Stagger::each(0.5), 4), [0.0, 0.5, 1.0, 1.5]);
    assert_eq!(delays(Stagger::total(6.0), 4), [0.0, 2.0, 4.0, 6.0]);
    assert_eq!(delays(from(StaggerOrigin::End), 3), [1.0, 0.5, 0.0]);
    assert_eq!(delays(from(StaggerOrigin::Center), 5), [1.0, 0.5, 0.0, 0.5, 1.0]);
    assert_eq!(delays(from(StaggerOrigin::Center), 4), [0.5, 0.0, 0.0, 0.5]);
    assert_eq!(delays(from(StaggerOrigin::Index(1)), 4), [0.5, 0.0, 0.5, 1.0]);
    assert_eq!(delays(Stagger::total(8.0).ease(Ease::InQuad), 5), [0.0, 0.5, 2.0, 4.5, 8.0]);
    assert_eq!((delays(Stagger::total(1.0), 1), delays(Stagger::total(1.0), 0)), (vec![0.0], vec![]));
    let grid = delays(Stagger::each(1.0).columns(5).origin(StaggerOrigin::Cell(4, 0)), 20);
    assert_eq!([grid[4], grid[0], grid[9], grid[15]], [0.0, 4.0, 1.0, 5.0]);
}

#[test]
fn staggered_tweens_and_sequences_wait_once() {
    on_every_backend(|engine| {
        let targets = [(); 3].map(|()| cell(0.0));
        let mut tweens =
            targets.each_ref().map(|target| linear(engine, 2.0, 2.0).bind(target).spawn().unwrap());
        let sequence = engine.sequence().loops(2, LoopType::Restart).spawn().unwrap();
        engine.add_child(sequence, At::End, std::mem::replace(&mut tweens[2], sequence)).unwrap();
        engine.stagger(&tweens, Stagger::each(1.0)).unwrap();
        let film = engine.film(5, 1.0, || targets.each_ref().map(|target| target.get()));
        assert_eq!(
            film,
            [[1.0, 0.0, 0.0], [2.0, 1.0, 0.0], [2.0, 2.0, 1.0], [2.0, 2.0, 2.0], [2.0, 2.0, 1.0]]
        );
    });
}

#[test]
fn one_bad_tween_or_origin_staggers_none() {
    let engine = Engine::new();
    let locked = linear(&engine, 1.0, 9.0).spawn().unwrap();
    engine.advance(1.0);
    let fresh = linear(&engine, 1.0, 9.0).spawn().unwrap();
    let from_end = Stagger::each(1.0).origin(StaggerOrigin::End);
    assert_eq!(engine.stagger(&[fresh, locked], from_end).unwrap_err().kind(), ErrorKind::Locked);
    let outside = from_end.origin(StaggerOrigin::Index(2));
    assert_eq!(engine.stagger(&[fresh, fresh], outside).unwrap_err().kind(), ErrorKind::InvalidArgument);
    assert_eq!(engine.state(fresh).unwrap().delay, 0.0);
}
