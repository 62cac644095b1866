//! Blending sRGB colours in Björn Ottosson's Oklab, where equal steps look equal.
//!
//! Oklab is a linear map of the cube roots of three cone responses, so a line between those roots is the same line.

use crate::simd::Real;

const CONES_OF_LINEAR: [[f64; 3]; 3] = [
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9],
    [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5],
];
const LINEAR_OF_CONES: [[f32; 3]; 3] = [
    [4.076_741_7, -3.307_711_6, 0.230_969_94],
    [-1.268_438, 2.609_757_4, -0.341_319_38],
    [-0.004_196_086_4, -0.703_418_6, 1.707_614_7],
];

/// The way from one colour to another.
#[derive(Clone, Copy)]
pub(crate) struct OklabLine<R> {
    /// The roots and the alpha at the start, and their change.
    pub line: [[R; 4]; 2],
    /// The start and the end as they were given, which are shown unchanged.
    pub ends: [[R; 4]; 2],
}

impl OklabLine<f32> {
    pub fn new(start: [f32; 4], end: [f32; 4]) -> Self {
        let [from, to] = [start, end].map(|[red, green, blue, alpha]| {
            let [red, green, blue] = [red, green, blue].map(decode);
            let [l, m, s] =
                CONES_OF_LINEAR.map(|[r, g, b]| libm::cbrt(r * red + g * green + b * blue) as f32);
            [l, m, s, alpha]
        });
        Self { line: [from, std::array::from_fn(|i| to[i] - from[i])], ends: [start, end] }
    }
}

impl<R: Real> OklabLine<R> {
    #[inline(always)]
    pub fn at(&self, share: R) -> [R; 4] {
        let [mut point, change] = self.line;
        for (component, change) in point.iter_mut().zip(change) {
            *component = *component + change * share;
        }
        let [l, m, s, _] = point;
        let (l, m, s) = (l * l * l, m * m * m, s * s * s);
        for (channel, [of_l, of_m, of_s]) in point.iter_mut().zip(LINEAR_OF_CONES) {
            *channel = encode(l * of_l + m * of_m + s * of_s);
        }
        super::pin_ends(share, point, self.ends)
    }
}

fn decode(channel: f32) -> f64 {
    let channel = f64::from(channel.max(0.0));
    if channel <= 0.040_45 { channel / 12.92 } else { libm::pow((channel + 0.055) / 1.055, 2.4) }
}

/// Light below 0 is outside sRGB, and is shown as 0. Above 1 it is kept, for HDR.
#[inline(always)]
fn encode<R: Real>(light: R) -> R {
    let knee = light.like(0.003_130_8);
    let bright = light.at_least(knee);
    // The power 5/12 is the cube root of the power 5/4. Halley's method finds it from the power 13/32.
    let fourth = bright.root().root();
    let (cube, eighth) = (bright * fourth, fourth.root());
    let mut power = fourth * eighth * eighth.root().root();
    for _ in 0..2 {
        let guess = power * power * power;
        power = power * ((guess + cube + cube) / (guess + guess + cube));
    }
    R::pick(knee.below(light), power * 1.055 - 0.055, light.at_least(light.like(0.0)) * 12.92)
}
