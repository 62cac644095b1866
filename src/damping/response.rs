//! A follower's motion as a function of the time since its target last changed.
//!
//! That makes a follower a tween: it has a position, ends when it has settled, and runs in the
//! same kernel as the eases.

use std::array;
use std::f64::consts::{LOG2_E, TAU};

use super::Spring;
use crate::error::{Error, Result, ensure, positive};
use crate::simd::Real;
use crate::simd::math::{exp2, sin_turns};

/// A spring per lane, in the units that the engine's own sine and exp2 take.
#[derive(Clone, Copy)]
pub(crate) struct Response<R> {
    /// Halvings of the envelope per second.
    pub decay: R,
    /// Turns per second if above 0; below, the faster decay's extra halvings; 0 if critically damped.
    pub swing: R,
    /// One over the spring's split.
    pub reach: R,
}

impl<R: Real> Response<R> {
    /// The value `time` after it was `gap` away from `target`, which moves by `drift` each second.
    #[inline(always)]
    pub fn at(&self, [target, drift]: [[R; 4]; 2], gap: [R; 4], momentum: [R; 4], time: R) -> [R; 4] {
        let ((even, odd), mut value) = (self.weights(time), target);
        for (i, component) in value.iter_mut().enumerate() {
            *component = (*component + gap[i] * even) + momentum[i] * odd + drift[i] * time;
        }
        value
    }

    /// The weights of the initial gap and of the momentum after `time`.
    #[inline(always)]
    fn weights(&self, time: R) -> (R, R) {
        let (zero, tiny) = (time.like(0.0), time.like(-126.0));
        let envelope = exp2((-self.decay * time).at_least(tiny));
        let swung = self.swing * time;
        let half_lost = exp2(swung.at_least(tiny).at_most(zero)).taken_from(1.0) * 0.5;
        let turns = swung.at_most(time.like(4e6));
        let (under, over) = (zero.below(self.swing), self.swing.below(zero));
        let even = R::pick(under & zero.below(time), sin_turns(turns + 0.25), half_lost.taken_from(1.0));
        let odd = R::pick(under | over, R::pick(under, sin_turns(turns), half_lost) * self.reach, time);
        (envelope * even, envelope * odd)
    }
}

/// A sprung value on its way to a target.
#[derive(Clone, Copy)]
pub(crate) struct Follower {
    spring: Spring,
    tolerance: f32,
    /// Its velocity when it was last steered, and its target's.
    pub launch_velocity: [f32; 4],
    pub target_velocity: [f32; 4],
    /// How fast the gap was changing then.
    gap_rate: [f32; 4],
    pub response: Response<f32>,
}

impl Follower {
    pub fn new(mut spring: Spring, tolerance: f32) -> Result<Self> {
        ensure(
            spring.damping_ratio > 0.0,
            Error::invalid("damping_ratio", "is 0, so the follower would never settle"),
        )?;
        // Closer to critical, dividing by the split would cost more accuracy than this does.
        if (spring.damping_ratio - 1.0).abs() < 1e-4 {
            spring.damping_ratio = 1.0;
        }
        let split = spring.split();
        let narrow = |x: f64| (x as f32).clamp(f32::MIN, f32::MAX);
        let response = Response {
            decay: narrow(spring.slowest_decay() * LOG2_E),
            swing: narrow(if spring.damping_ratio < 1.0 { split / TAU } else { -2.0 * split * LOG2_E }),
            reach: if split > 0.0 { narrow(1.0 / split) } else { 0.0 },
        };
        Ok(Self {
            spring,
            tolerance: positive("tolerance", tolerance)?,
            launch_velocity: [0.0; 4],
            target_velocity: [0.0; 4],
            gap_rate: [0.0; 4],
            response,
        })
    }

    /// The part of the first velocity that friction on the gap does not explain. It scales the solution that starts at 0.
    pub fn momentum(&self, gap: [f32; 4]) -> [f32; 4] {
        let friction = self.spring.friction() as f32;
        array::from_fn(|i| self.gap_rate[i] + friction * gap[i])
    }

    pub fn value(&self, target: [f32; 4], gap: [f32; 4], time: f32) -> [f32; 4] {
        self.response.at([target, self.target_velocity], gap, self.momentum(gap), time)
    }

    pub fn velocity(&self, gap: [f32; 4], time: f32) -> [f32; 4] {
        let decay = self.spring.decay(time.into());
        array::from_fn(|i| {
            decay.apply(gap[i].into(), self.gap_rate[i].into()).1 as f32 + self.target_velocity[i]
        })
    }

    /// Starts the motion with the value changing at `rate`.
    pub fn set_out(&mut self, rate: [f32; 4]) {
        self.gap_rate = array::from_fn(|i| rate[i] - self.target_velocity[i]);
    }

    pub fn has_moving_target(&self) -> bool {
        self.target_velocity != [0.0; 4]
    }

    /// A time after which the value stays within the tolerance of its target.
    pub fn settle_time(&self, gap: [f32; 4]) -> f32 {
        if self.has_moving_target() {
            return f32::MAX;
        }
        let length =
            |vector: [f32; 4]| vector.iter().map(|&x| f64::from(x) * f64::from(x)).sum::<f64>().sqrt();
        let (distance, momentum) = (length(gap), length(self.momentum(gap)));
        let (decay, tolerance) = (self.spring.slowest_decay(), f64::from(self.tolerance));
        // The gap is at most (distance + momentum * min(t, 1 / split)) * exp(-decay * t). Starting
        // above the answer, every round of the iteration stays above it.
        let reach = 1.0 / self.spring.split();
        let mut time = 2.0 * libm::log((distance + momentum / decay) / tolerance).max(0.0) / decay;
        for _ in 0..2 {
            time = libm::log((distance + momentum * time.min(reach)) / tolerance).max(0.0) / decay;
        }
        (time as f32).min(f32::MAX)
    }
}
