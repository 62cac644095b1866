//! Motion round a centre, by an angle in degrees clockwise from +Y.

use glam::{Vec2, Vec3};

use super::{Circle, Rules};
use crate::error::{Result, all_finite};

#[derive(Clone, Copy)]
pub(crate) struct Orbit {
    center: Vec2,
    relative_center: bool,
    /// The centre and the radius, once the start is known.
    anchor: Option<(Vec3, f32)>,
}

impl Orbit {
    pub fn new(Circle { center, relative_center }: Circle) -> Result<Self> {
        all_finite("center", &center)?;
        Ok(Self { center: center.into(), relative_center, anchor: None })
    }

    pub fn needs_anchor(&self) -> bool {
        self.anchor.is_none()
    }

    /// Puts the circle through `point` and returns that point's angle: from 0 to 360, or DOTween's, within 180 of 0.
    pub fn observe(&mut self, point: Vec3, rules: Rules) -> f32 {
        let center = match self.anchor {
            Some((center, _)) => center.truncate(),
            None if self.relative_center => point.truncate() + self.center,
            None => self.center,
        };
        let spoke = point.truncate() - center;
        self.anchor = Some((center.extend(point.z), spoke.length()));
        let degrees = libm::atan2f(spoke.x, spoke.y).to_degrees();
        if rules == Rules::DOTween { degrees } else { degrees.rem_euclid(360.0) }
    }

    pub fn at(&self, degrees: f32) -> Vec3 {
        let (center, radius) = self.anchor.unwrap_or_default();
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        center + Vec3::new(sin as f32, cos as f32, 0.0) * radius
    }
}
