//! The Flash eases: strokes that rise and fall in turn, fading with the period.

use super::{Ease, Easing};

pub(super) fn ease(easing: Easing, share: f32) -> f32 {
    let strokes = easing.overshoot.trunc().max(1.0);
    let stroke = (share * strokes).ceil();
    let along = share * strokes - (stroke - 1.0);
    let is_odd = |number: f32| number % 2.0 != 0.0;
    let x = if is_odd(stroke) { along } else { 1.0 - along };
    let shape = match easing.ease {
        Ease::InFlash => Ease::InQuad,
        Ease::OutFlash => Ease::OutQuad,
        Ease::InOutFlash => Ease::InOutQuad,
        _ => Ease::Linear,
    };
    let height = Easing::new(shape).at(x, 1.0);

    let pair_end = if is_odd(stroke) == is_odd(strokes) { stroke } else { stroke + 1.0 };
    let done = pair_end / strokes;
    let faded = if easing.period > 0.0 {
        height * (1.0 - easing.period * done) + if is_odd(strokes) { done } else { 0.0 }
    } else {
        height * (1.0 + easing.period * (1.0 - done))
    };
    faded.min(1.0)
}
