//! Tweens on paths.

use oxitween::{
    At, Command, Ease, Engine, ErrorKind, Event, Flag, LoopType, Path, PathType, Tween, TweenBuilder,
};

use crate::stage::*;

/// From the origin, legs of 2, 4 and 2.
const HOOK: &[[f32; 3]] = &[[2.0, 0.0, 0.0], [2.0, 4.0, 0.0], [0.0, 4.0, 0.0]];
const STRAIGHT: Path = Path::new(PathType::Linear);

fn along<'a>(engine: &'a Engine, points: &'a [[f32; 3]], path: Path) -> TweenBuilder<'a, [f32; 3]> {
    engine.path(points, 1.0, path).ease(Ease::Linear).flag(Flag::AutoKill, false)
}

fn point(engine: &Engine, tween: Tween) -> [f32; 3] {
    engine.value(tween).unwrap()
}

#[test]
fn length_and_points_are_known_once_prepared() {
    let engine = Engine::new();
    let tween = along(&engine, HOOK, STRAIGHT.closed(true)).spawn().unwrap();
    assert_eq!(engine.path_length(tween).unwrap_err().kind(), ErrorKind::Unsupported);
    engine.command(tween, Command::Prepare).unwrap();
    assert_eq!((engine.path_length(tween), engine.path_waypoint_count(tween)), (Ok(12.0), Ok(5)));
    for (share, expected) in
        [(-1.0, [0.0; 3]), (0.25, [2.0, 1.0, 0.0]), (0.75, [0.0, 3.0, 0.0]), (2.0, [0.0; 3])]
    {
        assert_near(engine.path_point(tween, share).unwrap(), expected, 1e-6);
    }
}

#[test]
fn a_closed_bezier_path_follows_its_controls_and_returns_straight() {
    // The usual quarter of a unit circle about (1, 0).
    const REACH: f32 = 0.552_284_8;
    let engine = Engine::new();
    let arc = [[1.0, 1.0, 0.0], [0.0, REACH, 0.0], [1.0 - REACH, 1.0, 0.0]];
    let tween = along(&engine, &arc, Path::new(PathType::CubicBezier).closed(true)).spawn().unwrap();
    let film = engine.film(16, 1.0 / 16.0, || point(&engine, tween));
    assert_near([engine.path_length(tween).unwrap()], [std::f32::consts::FRAC_PI_2 + 2.0_f32.sqrt()], 0.03);
    film[..8].iter().for_each(|&point| assert_near([distance(point, [1.0, 0.0, 0.0])], [1.0], 1e-3));
    film[9..].iter().for_each(|&[x, y, _]| assert_near([x], [y], 1e-6));
    assert_eq!(film[15], [0.0; 3]);
}

#[test]
fn curves_are_travelled_at_constant_speed() {
    let points = [[1.0, 0.5, 0.0], [4.0, 3.0, 1.0], [12.0, 2.0, 4.0]];
    for path_type in [PathType::CatmullRom, PathType::CubicBezier] {
        let engine = Engine::new();
        let points =
            if path_type == PathType::CatmullRom { points } else { [points[2], points[0], points[1]] };
        let tween = along(&engine, &points, Path::new(path_type).resolution(100)).spawn().unwrap();
        let film = engine.film(64, 1.0 / 64.0, || point(&engine, tween));
        let stride = engine.path_length(tween).unwrap() / 64.0;
        film.windows(2).for_each(|pair| assert_near([distance(pair[0], pair[1]) / stride], [1.0], 0.01));
        assert_eq!(film[63], [12.0, 2.0, 4.0]);
    }
}

#[test]
fn the_heading_points_along_the_path_to_its_very_end() {
    let engine = Engine::new();
    let (open, closed) = (
        along(&engine, HOOK, STRAIGHT).spawn().unwrap(),
        along(&engine, HOOK, STRAIGHT.closed(true)).spawn().unwrap(),
    );
    for (tween, time, look_ahead, expected) in [
        (open, 0.0, 0.01, [1.0, 0.0, 0.0]),
        (open, 0.5, 0.01, [0.0, 1.0, 0.0]),
        (open, 0.125, 0.25, [0.5_f32.sqrt(), 0.5_f32.sqrt(), 0.0]),
        (open, 1.0, 0.01, [-1.0, 0.0, 0.0]),
        (closed, 1.0, 0.01, [1.0, 0.0, 0.0]),
    ] {
        engine.goto(tween, time);
        assert_near(engine.path_heading(tween, look_ahead).unwrap(), expected, 1e-4);
    }
}

#[test]
fn waypoints_are_announced_in_order_both_ways_and_over_loops() {
    for (loop_type, forward, backward) in [
        (LoopType::Restart, &[0, 1, 2, 3, 0, 1, 2, 3][..], &[2, 1, 0, 3, 2, 1, 0][..]),
        (LoopType::Incremental, &[0, 1, 2, 3, 0, 1, 2, 3], &[2, 1, 0, 3, 2, 1, 0]),
        (LoopType::Yoyo, &[0, 1, 2, 3, 2, 1, 0], &[1, 2, 3, 2, 1, 0]),
        (LoopType::PingPong, &[0, 1, 2, 3, 2, 1, 0], &[1, 2, 3, 2, 1, 0]),
    ] {
        for frame in [0.125, 0.3, 1.0, 2.0] {
            let engine = Engine::new();
            let tween = along(&engine, HOOK, STRAIGHT).loops(2, loop_type).spawn().unwrap();
            let log = details(&engine, tween, Event::Waypoint);
            engine.frames(16, frame);
            assert_eq!(log.take(), forward, "{loop_type:?} forward by {frame}");
            engine.command(tween, Command::PlayBackwards).unwrap();
            engine.frames(16, frame);
            assert_eq!(log.take(), backward, "{loop_type:?} backward by {frame}");
        }
    }
}

#[test]
fn a_path_in_a_looping_sequence_announces_each_trip() {
    on_every_backend(|engine| {
        let sequence = engine.sequence().loops(2, LoopType::Restart).spawn().unwrap();
        let tween = along(engine, HOOK, STRAIGHT).spawn().unwrap();
        let log = details(engine, tween, Event::Waypoint);
        engine.add_child(sequence, At::Time(0.5), tween).unwrap();
        engine.frames(16, 0.2);
        assert_eq!(log.take(), [0, 1, 2, 3].repeat(2));
    });
}

#[test]
fn going_to_a_waypoint_lands_on_it_and_announces_it() {
    let points = [[1.0, 2.0, 0.0], [4.0, 3.0, 1.0], [7.0, -2.0, 4.0], [9.0, 0.0, 0.3]];
    for path_type in [PathType::Linear, PathType::CatmullRom] {
        for duration in [1.0, 0.7, 3.3, 11.0] {
            let engine = Engine::new();
            let tween = engine.path(&points, duration, Path::new(path_type)).spawn().unwrap();
            let log = details(&engine, tween, Event::Waypoint);
            for waypoint in [1, 2, 3, 4, 3, 2, 1] {
                engine.goto_waypoint(tween, waypoint, false).unwrap();
                assert_near(point(&engine, tween), points[waypoint - 1], 1e-4);
                assert_eq!(log.take().last(), Some(&(waypoint as u64)), "{path_type:?} over {duration}");
            }
        }
    }
}
