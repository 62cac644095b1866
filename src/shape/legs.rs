//! Routes made of straight legs with their own durations: punch, shake and chain.

use glam::{Vec3, Vec4};

use super::{Place, Rules, Shake, check_point_count};
use crate::easing::{Ease, Easing};
use crate::error::{Error, Result, all_finite, ensure, finite, non_negative};
use crate::limits;
use crate::memory::{List, Shareable, prefetch_slice};
use crate::simd::Interval;

pub(crate) struct Legs {
    kind: Kind,
    legs: Shareable<List<Leg>>,
    /// Whether each leg of a punch or a shake lasts longer than the one before.
    slowing: bool,
    /// Whether a chain's values are offsets from the start.
    relative: bool,
    /// Whether the tween's ease has replaced a punch's or a shake's own.
    pub takes_tween_ease: bool,
}

/// How a shake's strength shapes its jolts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Jolts {
    /// The strength is the most that each axis moves.
    Bounded,
    /// The same, with no tilt out of the XY plane.
    Flat,
    /// Each is as long as the strength, whose components weight its direction.
    Weighted,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Punch,
    Shake(Jolts),
    Chain,
}

#[derive(Clone, Copy)]
struct Leg {
    /// When the leg ends: in seconds for a chain, otherwise as a share of the duration that an `f32` holds.
    end: f64,
    /// A chain's value, a punch's share of its strength, or a shake's direction and share.
    aim: Vec4,
}

/// One leg of a punch or a shake: a line, travelled during an interval of shares of the duration.
#[derive(Clone, Copy)]
pub(crate) struct LegPiece {
    pub interval: Interval<f32>,
    pub start: [f32; 4],
    pub change: [f32; 4],
}

impl Legs {
    fn new(kind: Kind, legs: List<Leg>, slowing: bool) -> Self {
        Self { kind, legs: Shareable::Own(legs), slowing, relative: false, takes_tween_ease: false }
    }

    pub fn punch(vibrato: f32, elasticity: f32, duration: f32) -> Result<Self> {
        let elasticity = finite("elasticity", elasticity)?.clamp(0.0, 1.0);
        Self::vibration(Kind::Punch, vibrato, duration, true, |leg, left| {
            Vec4::splat(if leg % 2 == 0 { left } else { -left * elasticity })
        })
    }

    pub fn shake(shake: Shake, jolts: Jolts, duration: f32) -> Result<Self> {
        let spread = f64::from(finite("randomness", shake.randomness)?).to_radians();
        let mut random = SplitMix(shake.seed);
        let mut angle = random.share() * std::f64::consts::TAU;
        let mut stray =
            move || spread * if shake.harmonic { random.share() } else { 2.0 * random.share() - 1.0 };
        Self::vibration(Kind::Shake(jolts), shake.vibrato, duration, shake.fade_out, |_, left| {
            angle += std::f64::consts::PI + stray();
            let tilt = if jolts == Jolts::Flat { 0.0 } else { stray() };
            let ((sin, cos), (sin_tilt, cos_tilt)) = (libm::sincos(angle), libm::sincos(tilt));
            let direction = Vec3::new((cos * cos_tilt) as f32, sin as f32, (-cos * sin_tilt) as f32);
            direction.extend(if shake.fade_out { left } else { 1.0 })
        })
    }

    /// `aim` is given a leg's index and the share of the legs that are left.
    fn vibration(
        kind: Kind,
        vibrato: f32,
        duration: f32,
        slowing: bool,
        mut aim: impl FnMut(usize, f32) -> Vec4,
    ) -> Result<Self> {
        let count = ((finite("vibrato", vibrato)? * duration) as usize).max(2);
        ensure(count <= limits::POINTS, Error::limit("vibrato times duration", "is over 1,048,576 legs"))?;
        let time_of = |legs: usize| if slowing { legs as f64 * (legs + 1) as f64 / 2.0 } else { legs as f64 };
        let total = time_of(count);
        let legs = List::collect((0..count).map(|leg| {
            let aim = if leg + 1 < count { aim(leg, 1.0 - leg as f32 / count as f32) } else { Vec4::ZERO };
            Leg { end: ((time_of(leg + 1) / total) as f32).into(), aim }
        }))?;
        Ok(Self::new(kind, legs, slowing))
    }

    pub fn chain(points: &[f32], durations: &[f32], components: usize) -> Result<Self> {
        check_point_count(durations.len())?;
        ensure(
            points.len() == durations.len() * components,
            Error::invalid("points", "does not hold one value per duration"),
        )?;
        all_finite("points", points)?;
        durations.iter().try_for_each(|&duration| non_negative("durations", duration).map(drop))?;
        let mut end = 0.0;
        let legs =
            List::collect(points.chunks_exact(components).zip(durations).map(|(point, &duration)| {
                end += f64::from(duration);
                Leg {
                    end,
                    aim: Vec4::from_array(std::array::from_fn(|i| point.get(i).copied().unwrap_or(0.0))),
                }
            }))?;
        finite("the sum of durations", end as f32)?;
        Ok(Self::new(Kind::Chain, legs, false))
    }

    /// DOTween takes each of a relative chain's values as an offset from the one before. Those are added
    /// up here, once, so such a chain stays relative.
    pub fn connect(&mut self, relative: bool, rules: Rules) {
        if rules == Rules::Own {
            self.relative = relative;
        } else if relative && self.is_chain() && !self.relative {
            self.relative = true;
            let mut sum = Vec4::ZERO;
            for leg in self.legs.iter_mut() {
                sum += leg.aim;
                leg.aim = sum;
            }
        }
    }

    pub fn share(&mut self) -> Result<Self> {
        Ok(Self { legs: self.legs.share()?, ..*self })
    }

    /// Only a chain's legs ever change.
    pub fn unshare(&mut self) -> Result<()> {
        if self.is_chain() { self.legs.unshare() } else { Ok(()) }
    }

    fn total(&self) -> f64 {
        self.legs[self.legs.len() - 1].end
    }

    pub fn own_duration(&self) -> Option<f32> {
        self.is_chain().then_some(self.total() as f32)
    }

    pub fn own_ease(&self) -> Option<Easing> {
        match self.kind {
            _ if self.takes_tween_ease => None,
            Kind::Punch => Some(Easing::new(Ease::OutQuad)),
            Kind::Shake(_) => Some(Easing::new(Ease::Linear)),
            Kind::Chain => None,
        }
    }

    pub fn length(&self, start: Vec4) -> Option<f32> {
        let stop = |stop| self.stop(start, Vec4::ZERO, stop);
        (self.kind == Kind::Chain)
            .then(|| (0..self.legs.len()).map(|leg| stop(leg).distance(stop(leg + 1))).sum())
    }

    /// The leg of a punch or a shake that holds `share`. At the end that is one more leg, which goes
    /// nowhere, so that it comes home exactly.
    fn find(&self, share: f32) -> (usize, Interval<f32>) {
        let (mut leg, is_over) = (self.estimate(share), |leg: &Leg| leg.end <= share.into());
        leg -= self.legs[..leg].iter().rev().take_while(|leg| !is_over(leg)).count();
        leg += self.legs[leg..].iter().take_while(|leg| is_over(leg)).count();
        let from = leg.checked_sub(1).map_or(0.0, |before| self.legs[before].end as f32);
        (leg, Interval { from, to: self.legs.get(leg).map_or(2.0, |leg| leg.end as f32) })
    }

    /// The same leg but for rounding, without reading the table, which is seldom in the cache.
    fn estimate(&self, share: f32) -> usize {
        let (share, count) = (f64::from(share), self.legs.len() as f64);
        // When they slow, leg k begins after k(k + 1) / 2 times the first one's duration.
        let legs =
            if self.slowing { (0.25 + share * count * (count + 1.0)).sqrt() - 0.5 } else { share * count };
        (legs as usize).min(self.legs.len())
    }

    /// Starts loading what `piece` reads for `share`.
    pub fn prefetch(&self, share: f32) {
        let leg = self.estimate(share);
        prefetch_slice(&self.legs[leg.saturating_sub(1)..self.legs.len().min(leg + 2)]);
    }

    pub fn locate(&self, whole: Place) -> Place {
        if self.is_chain() {
            return self.locate_in_chain(whole);
        }
        let (leg, interval) = self.find(whole.share);
        Place { leg, share: interval.share(whole.share), ..whole }
    }

    fn locate_in_chain(&self, whole: Place) -> Place {
        let time = f64::from(whole.share) * self.total();
        let leg = self.legs.partition_point(|leg| leg.end <= time).min(self.legs.len() - 1);
        let begin = leg.checked_sub(1).map_or(0.0, |last| self.legs[last].end);
        let width = self.legs[leg].end - begin;
        if width <= 0.0 {
            return Place { leg, share: 1.0, duration: 0.0 };
        }
        let duration = (f64::from(whole.duration) * width / self.total()) as f32;
        Place { leg, share: ((time - begin) / width) as f32, duration }
    }

    pub fn is_chain(&self) -> bool {
        self.kind == Kind::Chain
    }

    /// The leg of a punch or a shake that holds `share`.
    pub fn piece(&self, start: Vec4, strength: Vec4, share: f32) -> LegPiece {
        let (leg, interval) = self.find(share);
        let (from, to) = (self.stop(start, strength, leg), self.stop(start, strength, leg + 1));
        LegPiece { interval, start: from.to_array(), change: (to - from).to_array() }
    }

    pub fn at(&self, start: Vec4, strength: Vec4, leg: usize, shift: u64, eased: f32) -> Vec4 {
        let stop = |stop| self.stop(start, strength, stop);
        let (from, to) = (stop(leg), stop(leg + 1));
        let value = if eased == 1.0 && self.is_chain() { to } else { from + (to - from) * eased };
        if shift == 0 || !self.is_chain() {
            value
        } else {
            value + (stop(self.legs.len()) - start) * shift as f32
        }
    }

    /// The value after `legs` whole legs.
    fn stop(&self, start: Vec4, strength: Vec4, legs: usize) -> Vec4 {
        let Some(aim) = legs.checked_sub(1).and_then(|leg| self.legs.get(leg)).map(|leg| leg.aim) else {
            return start;
        };
        match self.kind {
            Kind::Chain if !self.relative => aim,
            Kind::Chain => start + aim,
            Kind::Punch => start + strength * aim,
            Kind::Shake(Jolts::Weighted) => {
                start + (weighted_jolt(aim.truncate(), strength.truncate()) * aim.w).extend(0.0)
            }
            Kind::Shake(Jolts::Bounded | Jolts::Flat) => {
                // Full strength along the axes that may move, so a shake on one axis is not weaker.
                let bounds = strength.truncate().abs();
                let offset = (aim.truncate() * bounds).normalize_or_zero() * bounds.max_element();
                start + (offset.min(bounds).max(-bounds) * aim.w).extend(0.0)
            }
        }
    }
}

/// For each axis in turn, the direction is shortened to that axis's share of the strength and only that
/// component is kept. The result is stretched back to the whole strength.
fn weighted_jolt(mut direction: Vec3, strength: Vec3) -> Vec3 {
    let shares = strength.abs().normalize_or_zero();
    for axis in 0..3 {
        direction[axis] = direction.clamp_length_max(shares[axis])[axis];
    }
    direction.normalize_or_zero() * strength.abs().dot(shares)
}

/// The SplitMix64 generator. Its stream is part of what a seed means, so it is fixed here.
struct SplitMix(u64);

impl SplitMix {
    /// A number in [0, 1).
    fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_found_in_the_leg_that_a_search_of_the_table_gives() {
        for (count, slowing) in
            [2, 3, 10, 999, limits::POINTS].into_iter().flat_map(|n| [(n, false), (n, true)])
        {
            let legs = Legs::vibration(Kind::Punch, count as f32, 1.0, slowing, |_, _| Vec4::ONE).unwrap();
            let ends = legs.legs.iter().step_by(count / 1000 + 1).map(|leg| leg.end as f32);
            let near_ends = ends.flat_map(|end| [end.next_down(), end, end.next_up()]);
            for share in near_ends.chain([f32::NAN, -1.0, 0.0, 1.0, 1.5, f32::INFINITY]) {
                let expected = legs.legs.partition_point(|leg| leg.end <= share.into());
                assert_eq!(legs.find(share).0, expected, "{share} of {count} legs, slowing: {slowing}");
            }
        }
    }
}
