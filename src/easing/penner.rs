//! The 31 Penner eases, for one tween or a vector of tweens with any mix of them.
//!
//! Each family is one rising curve. Out and InOut fold time onto it and unfold the result, so a
//! mixed vector evaluates each family it contains once.

use super::{Ease, Easing};
use crate::simd::math::{cos_turns, exp2};
use crate::simd::{Mix, Real};

pub(crate) const OUT: u32 = 1 << 0;
const IN_OUT: u32 = 1 << 1;
const SINE: u32 = 1 << 2;
const QUAD: u32 = 1 << 3;
const CUBIC: u32 = 1 << 4;
const QUART: u32 = 1 << 5;
const QUINT: u32 = 1 << 6;
const EXPO: u32 = 1 << 7;
const CIRC: u32 = 1 << 8;
const ELASTIC: u32 = 1 << 9;
const BACK: u32 = 1 << 10;
const BOUNCE: u32 = 1 << 11;
/// The bits of a word of traits that belong to the ease. Linear has none set.
pub(crate) const TRAITS: u32 = (1 << 12) - 1;
pub(crate) const FAMILIES: u32 = TRAITS & !(OUT | IN_OUT);
pub(crate) const POWERS: u32 = QUAD | CUBIC | QUART | QUINT;

/// After Unset and Linear, each family has an In, an Out and an InOut.
const TRAITS_BY_EASE: [u32; Ease::Flash as usize] = {
    let mut table = [0; _];
    table[0] = QUAD | OUT;
    let mut index = 0;
    while index + 2 < table.len() {
        table[index + 2] = (SINE << (index / 3)) | (index % 3) as u32;
        index += 1;
    }
    table
};

/// An ease per lane, with its parameters worked out.
#[derive(Clone, Copy)]
pub(crate) struct Form<R: Real> {
    pub traits: R::Flags,
    /// Back's overshoot or Elastic's amplitude.
    pub strength: R,
    /// Elastic's swings in one duration.
    pub swings: R,
    /// The phase of Elastic's cosine, in turns.
    pub phase: R,
}

impl Form<f32> {
    pub const LINEAR: Self = Self { traits: 0, strength: 0.0, swings: 0.0, phase: 0.0 };

    /// `None` for the Flash eases.
    #[inline(always)]
    pub fn of(easing: Easing, duration: f32) -> Option<Self> {
        let traits = *TRAITS_BY_EASE.get(easing.ease as usize)?;
        let in_out = traits & IN_OUT != 0;
        let mut form = Self { traits, ..Self::LINEAR };
        if traits & BACK != 0 {
            form.strength = easing.overshoot * if in_out { 1.525 } else { 1.0 };
        } else if traits & ELASTIC != 0 {
            form.strength = easing.overshoot.max(1.0);
            form.phase = -libm::acosf(1.0 / form.strength) / std::f32::consts::TAU;
            form.swings = if easing.period == 0.0 {
                1.0 / if in_out { 0.45 } else { 0.3 }
            } else {
                // The cosine's range reduction holds up to 2^22 turns.
                (duration / easing.period).clamp(-4e6, 4e6)
            };
        }
        Some(form)
    }
}

impl<R: Real> Form<R> {
    /// The eased value of `share`, from 0 to 1. `mix` must cover the traits of every lane in use.
    #[inline(always)]
    pub fn ease(&self, share: R, mix: Mix) -> R {
        let traits = self.traits;
        if !mix.has(IN_OUT) {
            let x = mix.choose(traits, OUT, share.taken_from(1.0), share);
            let y = self.rise(x, R::has(traits, OUT), mix);
            return mix.choose(traits, OUT, y.taken_from(1.0), y);
        }
        let in_out = R::has(traits, IN_OUT);
        let falling = R::has(traits, OUT) | (in_out & share.like(0.5).below(share));
        let x = R::pick(falling, share.taken_from(1.0), share);
        let y = self.rise(R::pick(in_out, x + x, x), falling, mix);
        let y = R::pick(in_out, y * 0.5, y);
        R::pick(falling, y.taken_from(1.0), y)
    }

    /// The In curve of each lane's family.
    #[inline(always)]
    fn rise(&self, x: R, folded: R::Truth, mix: Mix) -> R {
        let traits = self.traits;
        let mut y = x;
        if mix.has(SINE | EXPO | ELASTIC | BOUNCE) {
            y = self.rise_inexactly(x, folded, mix);
            let inside = x.like(0.0).below(x) & x.below(x.like(1.0));
            y = R::pick(inside, y, x);
        }
        let square = x * x;
        y = mix.choose(traits, QUAD, square, y);
        if mix.has(CUBIC | QUART | QUINT) {
            let cube = square * x;
            y = mix.choose(traits, CUBIC, cube, y);
            y = mix.choose(traits, QUART, square * square, y);
            y = mix.choose(traits, QUINT, square * cube, y);
        }
        if mix.has(BACK) {
            y = mix.choose(traits, BACK, square * (x + self.strength * (x - 1.0)), y);
        }
        if mix.has(CIRC) {
            y = mix.choose(traits, CIRC, square.taken_from(1.0).root().taken_from(1.0), y);
        }
        y
    }

    /// The families that miss 0 or 1 at the ends, and so are pinned there. Other lanes keep `x`.
    #[inline(always)]
    fn rise_inexactly(&self, x: R, folded: R::Truth, mix: Mix) -> R {
        let traits = self.traits;
        let left = x.taken_from(1.0);
        let mut y = x;
        let mut growth = x;
        if mix.has(EXPO | ELASTIC) {
            growth = exp2(left * -10.0);
            y = mix.choose(traits, EXPO, growth, y);
        }
        if mix.has(SINE | ELASTIC) {
            // Folding mirrors Elastic's envelope but not its wave.
            let swung = left * R::pick(folded, -self.swings, self.swings) + self.phase;
            let wave = cos_turns(mix.choose(traits, ELASTIC, swung, x * 0.25));
            y = mix.choose(traits, SINE, wave.taken_from(1.0), y);
            y = mix.choose(traits, ELASTIC, self.strength * growth * wave, y);
        }
        if mix.has(BOUNCE) {
            y = mix.choose(traits, BOUNCE, bounce(left), y);
        }
        y
    }
}

/// OutQuad by itself, for shapes that are built from it.
#[inline(always)]
pub(crate) fn out_quad<R: Real>(share: R) -> R {
    let left = share.taken_from(1.0);
    (left * left).taken_from(1.0)
}

/// The height of a ball `time` after it was dropped from 1: the highest of four arcs.
#[inline(always)]
fn bounce<R: Real>(time: R) -> R {
    #[inline(always)]
    fn arc<R: Real>(time: R, peak_time: f32, height: f32) -> R {
        let offset = time - peak_time;
        (offset * offset).taken_from(height)
    }
    let time = time * 2.75;
    let early = arc(time, 0.0, 1.0).larger(arc(time, 1.5, 0.25));
    early.larger(arc(time, 2.25, 0.0625).larger(arc(time, 2.625, 0.015_625)))
}
