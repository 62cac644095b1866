//! Eases given as data.

use oxitween::{Curve, Ease, Engine, Keyframe};

use crate::stage::*;

/// What a tween from 0 to 1 shows at `share` of its duration.
fn played(curve: &Curve, share: f32) -> f32 {
    let engine = Engine::new();
    let tween = engine.tween(1.0_f32, 4.0).curve(curve.clone()).spawn().unwrap();
    engine.goto(tween, share * 4.0);
    engine.float(tween)
}

/// Checks points of the Bézier with these controls, found by de Casteljau's construction.
#[track_caller]
fn assert_traces(curve: &Curve, controls: [[f32; 2]; 4], last_time: f32) {
    for t in (0..=20).map(|step| step as f32 / 20.0) {
        let mut points = controls.to_vec();
        while points.len() > 1 {
            points = points
                .windows(2)
                .map(|pair| [0, 1].map(|i| pair[0][i] + (pair[1][i] - pair[0][i]) * t))
                .collect();
        }
        assert_near([played(curve, points[0][0] / last_time)], [points[0][1]], 1e-4);
    }
}

#[test]
fn unweighted_keys_are_joined_by_hermite_segments() {
    let keys = [[0.0, 0.0, 0.0, 2.0], [0.5, 0.8, -1.0, 0.5], [2.0, 1.0, 3.0, 0.0]];
    let curve =
        Curve::keyframes(keys.map(|[time, value, into, out]| Keyframe::new(time, value).tangents(into, out)));
    for pair in keys.windows(2) {
        let ([begin, from, _, leave], [end, to, arrive, _]) = (pair[0], pair[1]);
        for t in (0..=8).map(|step| step as f32 / 8.0) {
            let (square, cube, width) = (t * t, t * t * t, end - begin);
            let expected = from
                + (3.0 * square - 2.0 * cube) * (to - from)
                + ((cube - 2.0 * square + t) * leave + (cube - square) * arrive) * width;
            assert_near([played(curve.as_ref().unwrap(), (begin + t * width) / 2.0)], [expected], 1e-6);
        }
    }
}

#[test]
fn weights_set_how_far_the_tangents_reach() {
    let first = Keyframe::new(0.0, 0.0).tangents(0.0, 1.5).out_weight(0.8);
    let curve =
        Curve::keyframes([first, Keyframe::new(2.0, 1.0).tangents(-1.0, 0.0).in_weight(0.1)]).unwrap();
    assert_traces(&curve, [[0.0, 0.0], [1.6, 2.4], [1.8, 1.2], [2.0, 1.0]], 2.0);
}

#[test]
fn an_infinite_tangent_holds_the_value_until_the_next_key() {
    let curve = Curve::keyframes([
        Keyframe::new(0.25, 0.125).tangents(0.0, f32::INFINITY),
        Keyframe::new(0.5, 0.75),
        Keyframe::new(1.0, 1.0).tangents(f32::NEG_INFINITY, 0.0),
    ])
    .unwrap();
    assert_eq!(
        [0.0, 0.49, 0.5, 0.99, 1.0].map(|share| played(&curve, share)),
        [0.125, 0.125, 0.75, 0.75, 1.0]
    );
}

#[test]
fn a_css_bezier_passes_through_its_own_points() {
    for [x1, y1, x2, y2] in
        [[0.25, 0.1, 0.25, 1.0], [0.0, 0.0, 0.58, 1.0], [0.68, -0.6, 0.32, 1.6], [0.9, 0.0, 0.1, 1.0]]
    {
        let curve = Curve::cubic_bezier(x1, y1, x2, y2).unwrap();
        assert_traces(&curve, [[0.0, 0.0], [x1, y1], [x2, y2], [1.0, 1.0]], 1.0);
    }
}

#[test]
fn steps_jump_at_the_end_or_the_start_of_each_interval() {
    for (at_start, expected) in [(false, [0.0, 0.0, 0.25, 0.75, 1.0]), (true, [0.25, 0.25, 0.5, 1.0, 1.0])] {
        let curve = Curve::steps(4, at_start).unwrap();
        assert_eq!([0.0, 0.24, 0.25, 0.99, 1.0].map(|share| played(&curve, share)), expected);
    }
}

#[test]
fn a_curve_plays_as_it_evaluates_even_next_to_a_vertical_tangent() {
    let weighted = |index: usize| {
        Keyframe::new(index as f32, (index % 3) as f32).tangents(1.0, -2.0).in_weight(1.0).out_weight(0.0)
    };
    let curves = [
        Curve::cubic_bezier(0.0, 1.0, 1.0, 0.0),
        Curve::cubic_bezier(1.0, 0.0, 0.0, 1.0),
        Curve::keyframes((0..4).map(weighted)),
        Curve::keyframes((0..2000).map(weighted)),
    ];
    for curve in curves.map(Result::unwrap) {
        for share in [0.0, 1e-6, 0.013, 0.25, 0.499_999, 0.5, 0.77, 0.999_999, 1.0] {
            assert_eq!(played(&curve, share), curve.evaluate(share).unwrap(), "at {share}");
        }
    }
    let vertical = Curve::cubic_bezier(0.0, 1.0, 1.0, 0.0).unwrap();
    // Its start is x = 3t² - 2t³, y = 3t - 6t² + 4t³.
    assert_near([vertical.evaluate(2.998e-6).unwrap()], [0.002_994_004], 1e-6);
}

#[test]
fn eases_are_found_by_name_however_it_is_spelt() {
    for &ease in Ease::ALL {
        assert_eq!((ease.name().parse(), ease.name()), (Ok(ease), format!("{ease:?}").as_str()));
    }
    assert_eq!(
        ["easeInOutQuad", "in_out_quad", " IN-OUT QUAD\r\n"].map(str::parse),
        [Ok(Ease::InOutQuad); 3]
    );
    assert!(["", "ease", "Quad", "OutQuadd"].iter().all(|name| name.parse::<Ease>().is_err()));
}
