//! The offset that keeps a value and its velocity unbroken when its end is replaced.

use std::array;

use crate::simd::Real;

/// A cubic on each side of `position`, which comes to rest at zero at that end of the lap. So the tween arrives
/// exactly and with its own ease, whichever way it plays.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glide<R> {
    /// The offset at `position`, and how fast it changes there.
    pub gap: [R; 4],
    pub velocity: [R; 4],
    pub position: R,
}

impl<R: Real> Glide<R> {
    /// How far `position` is past the glide's own, and how far that side of the lap reaches.
    #[inline(always)]
    fn side(&self, position: R, duration: R) -> (R, R) {
        let past = position - self.position;
        (past, R::pick(past.below(past.like(0.0)), -self.position, duration - self.position))
    }

    #[inline(always)]
    pub fn offset(&self, position: R, duration: R) -> [R; 4] {
        let (past, reach) = self.side(position, duration);
        let share = past / reach;
        let fade = share.taken_from(1.0) * share.taken_from(1.0);
        let (of_gap, of_velocity, mut offset) = (fade * (share * 2.0 + 1.0), fade * past, self.gap);
        for (component, velocity) in offset.iter_mut().zip(self.velocity) {
            *component = *component * of_gap + velocity * of_velocity;
        }
        offset
    }
}

impl Glide<f32> {
    /// How fast the offset changes with the position.
    pub fn rate(&self, position: f32, duration: f32) -> [f32; 4] {
        let (past, reach) = self.side(position, duration);
        let share = past / reach;
        let (of_gap, of_velocity) =
            (-6.0 * share * (1.0 - share) / reach, (1.0 - share) * (1.0 - 3.0 * share));
        array::from_fn(|i| self.gap[i] * of_gap + self.velocity[i] * of_velocity)
    }
}
