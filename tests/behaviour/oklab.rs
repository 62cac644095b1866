//! Colours that blend in Oklab.

use oxitween::{Clip, Ease, Engine, ErrorKind, Flag};

use crate::stage::*;

/// The lightness and the two hue axes of an sRGB colour, by Björn Ottosson's definition.
fn oklab([red, green, blue, _]: [f32; 4]) -> [f32; 3] {
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let decode = |channel: f64| {
        if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
    };
    let light = [red, green, blue].map(f64::from).map(decode);
    let cones = [
        [0.41222147, 0.53633254, 0.05144599],
        [0.2119035, 0.68069955, 0.10739696],
        [0.08830246, 0.28171884, 0.6299787],
    ];
    let roots = cones.map(|row| dot(row, light).cbrt());
    [
        [0.21045426, 0.79361779, -0.00407205],
        [1.9779985, -2.42859221, 0.45059371],
        [0.02590404, 0.78277177, -0.80867577],
    ]
    .map(|row| dot(row, roots) as f32)
}

#[test]
fn a_colour_moves_along_a_line_in_oklab_and_ends_exactly() {
    on_every_backend(|engine| {
        let (start, end) = ([0.1_f32, 0.2, 0.9, 1.0], [0.95, 0.9, 0.3, 0.5]);
        let (colour, clipped, clip) =
            (cell(start), cell(start), Clip::new(&[(1.0, end, Ease::Linear)]).unwrap());
        engine.tween(end, 1.0).ease(Ease::Linear).flag(Flag::Oklab, true).bind(&colour).spawn().unwrap();
        engine.clip(&clip, None).flag(Flag::Oklab, true).bind(&clipped).spawn().unwrap();
        for eighths in 1..=8 {
            engine.advance(0.125);
            let (share, from, to) = (eighths as f32 / 8.0, oklab(start), oklab(end));
            assert_near(oklab(colour.get()), [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * share), 1e-5);
            assert_eq!((colour.get()[3], clipped.get()), (1.0 - share / 2.0, colour.get()));
        }
        assert_eq!(colour.get(), end);
    });
}

#[test]
fn only_a_colour_can_blend_in_oklab() {
    let error = linear(&Engine::new(), 1.0, 1.0).flag(Flag::Oklab, true).spawn().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}
