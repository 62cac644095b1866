//! Sine, cosine and exp2 from basic arithmetic, since the platforms' own differ in the last bits.
//! The coefficients are least-squares fits on Chebyshev nodes.

use super::Real;

/// Adding this pushes the fraction out of a number below 2^22, rounding half to even.
const ROUNDER: f32 = 12_582_912.0;

/// The sine of an angle in turns, within 3e-7.
#[inline(always)]
pub(crate) fn sin_turns<R: Real>(turns: R) -> R {
    let half_turn = turns - ((turns + ROUNDER) - ROUNDER);
    let size = half_turn.magnitude();
    let x = size.at_most(size.taken_from(0.5)).with_sign_of(half_turn);
    let square = x * x;
    let high = (square * 39.809_925 - 76.587_87) * square + 81.602_77;
    x * (high * (square * square) + (square * -41.341_686 + std::f32::consts::TAU))
}

/// The cosine of an angle in turns, within 1e-6. Quicker than the sine, but no more exact near its zeros.
#[inline(always)]
pub(crate) fn cos_turns<R: Real>(turns: R) -> R {
    let x = turns - ((turns + ROUNDER) - ROUNDER);
    let s = x * x;
    let square = s * s;
    let low = (s * -85.451_035 + 64.939_18) * square + (s * -19.739_206 + 1.0);
    low + (square * 6.555_102_3 + (s * -25.988_466 + 60.173_904)) * (square * square)
}

/// The sine and cosine of an angle in degrees, within 2e-7, and exact at right angles.
#[inline(always)]
pub(crate) fn sin_cos_degrees<R: Real>(degrees: R) -> (R, R) {
    let quarters = round_half_even(degrees * (1.0 / 90.0));
    // The limits only matter for angles so large that nothing is left of their fraction of a turn.
    let rest = (degrees - quarters * 90.0).at_least(degrees.like(-46.0)).at_most(degrees.like(46.0));
    let x = rest * (std::f32::consts::PI / 180.0);
    let s = x * x;
    // Taylor's series.
    let sin = x + x * s * (((s * (1.0 / 362_880.0) - 1.0 / 5040.0) * s + 1.0 / 120.0) * s - 1.0 / 6.0);
    let cos = s * (((s * (1.0 / 40_320.0) - 1.0 / 720.0) * s + 1.0 / 24.0) * s - 0.5) + 1.0;

    // From -2 to 2, whose own sine and cosine are -1, 0 or 1.
    let quadrant = quarters - round_half_even(quarters * 0.25) * 4.0;
    let (quadrant_sin, quadrant_cos) =
        (quadrant * quadrant.magnitude().taken_from(2.0), quadrant.magnitude().taken_from(1.0));
    (sin * quadrant_cos + cos * quadrant_sin, cos * quadrant_cos - sin * quadrant_sin)
}

/// 2 to the power of `x`, from -126 to 0, within 3e-7 of its size.
#[inline(always)]
pub(crate) fn exp2<R: Real>(x: R) -> R {
    const BIASED_ROUNDER: f32 = ROUNDER + 127.0;
    let biased = x + BIASED_ROUNDER;
    let f = x - (biased - BIASED_ROUNDER);
    let square = f * f;
    let high = (f * 0.001_321_867_2 + 0.009_671_698) * square + (f * 0.055_508_93 + 0.240_222_38);
    (high * square + (f * 0.693_146_9 + 1.0)) * biased.low_bits_as_exponent()
}

/// The nearest whole number, halves going to the even one.
#[inline(always)]
pub(crate) fn round_half_even<R: Real>(x: R) -> R {
    const NO_FRACTION: f32 = 8_388_608.0;
    let size = x.magnitude();
    let rounded = ((size + NO_FRACTION) - NO_FRACTION).with_sign_of(x);
    R::pick(size.below(x.like(NO_FRACTION)), rounded, x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn approximations_keep_their_stated_accuracy() {
        for i in -40_000..=40_000 {
            let turns = i as f32 / 9973.0;
            let exact = (f64::from(turns) * std::f64::consts::TAU).sin();
            assert!((f64::from(sin_turns(turns)) - exact).abs() < 3e-7, "sine of {turns}");
            let exact = (f64::from(turns) * std::f64::consts::TAU).cos();
            assert!((f64::from(cos_turns(turns)) - exact).abs() < 1e-6, "cosine of {turns}");
            let (degrees, (sin, cos)) = (i as f32 / 17.0, sin_cos_degrees(i as f32 / 17.0));
            let exact = f64::from(degrees).to_radians().sin_cos();
            assert!(
                (f64::from(sin) - exact.0).abs().max((f64::from(cos) - exact.1).abs()) < 2e-7,
                "{degrees}°"
            );
            let x = -(i as f32 / 318.0).abs();
            assert!((f64::from(exp2(x)) / f64::from(x).exp2() - 1.0).abs() < 3e-7, "exp2 of {x}");
        }
    }

    #[test]
    fn right_angles_are_exact() {
        let expected = [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (0.0, 1.0)];
        assert_eq!([0.0, 90.0, -180.0, 270.0, 720.0_f32].map(sin_cos_degrees), expected);
    }

    #[test]
    fn rounding_matches_the_standard_library() {
        for x in [-2.5, -0.4, 0.5, 1.5, 2.5, 2.500_001, 8_388_607.5, 8_388_609.0, 1e30_f32] {
            assert_eq!(round_half_even(x).to_bits(), x.round_ties_even().to_bits());
        }
    }
}
