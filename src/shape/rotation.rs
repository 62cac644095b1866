//! Rotations through Euler angles in degrees, in Unity's order: about Z, then X, then Y.

use glam::{Quat, Vec3};

use crate::numbered::numbered_enum;
use crate::simd::Real;
use crate::simd::math::sin_cos_degrees;
use crate::value::unit;

numbered_enum! {
    /// What the end angles of a rotation mean.
    pub enum RotateMode {
        /// A destination, reached by the shorter way on each axis.
        Fast = 0,
        /// A destination, with whole turns kept.
        FastBeyond360 = 1,
        /// A turn about the world's axes.
        WorldAxisAdd = 2,
        /// A turn about the target's own axes.
        LocalAxisAdd = 3,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rotation {
    mode: RotateMode,
    /// The rotation that the two adding modes turn from.
    base: Option<Quat>,
    change: Vec3,
    /// False once the start has been chosen between twins, which leaves the end as it is.
    chooses_end: bool,
}

impl Rotation {
    pub fn new(mode: RotateMode) -> Self {
        Self { mode, base: None, change: Vec3::ZERO, chooses_end: true }
    }

    fn adds(&self) -> bool {
        matches!(self.mode, RotateMode::WorldAxisAdd | RotateMode::LocalAxisAdd)
    }

    pub fn is_local(&self) -> bool {
        self.mode == RotateMode::LocalAxisAdd
    }

    pub fn needs_anchor(&self) -> bool {
        self.adds() && self.base.is_none()
    }

    /// The angles that stand for `current`.
    pub fn observe(&mut self, current: Quat) -> Vec3 {
        let angles = to_euler(current);
        if !self.adds() {
            return angles;
        }
        self.base = Some(from_euler(angles));
        Vec3::ZERO
    }

    /// Whether DOTween's From adds the given angles to the current ones. The mode decides, not the caller.
    pub fn dotween_from_is_relative(&self) -> bool {
        self.mode != RotateMode::Fast
    }

    /// The start that DOTween makes of the angles that a From has swapped or given.
    pub fn dotween_from_start(&mut self, start: Vec3, end: Vec3) -> Vec3 {
        self.chooses_end = false;
        if self.adds() { start } else { nearer_twin(end, start) }
    }

    /// DOTween's From with a value, in the adding modes: that is the rotation to turn from, and the end is
    /// the turn. Returns the start and the end, or nothing in the other modes.
    pub fn dotween_from_value(&mut self, value: Vec3, end: Vec3, relative: bool) -> Option<(Vec3, Vec3)> {
        let current = to_euler(self.base?);
        let offset = if relative { current } else { Vec3::ZERO };
        self.base = Some(from_euler(value + offset));
        Some((Vec3::ZERO, end + offset))
    }

    pub fn connect(&mut self, start: Vec3, end: Vec3, relative: bool) {
        let goal = if self.chooses_end { nearer_twin(start, end) } else { end };
        self.change = if relative {
            end
        } else if self.adds() {
            end - start
        } else if self.mode == RotateMode::FastBeyond360 {
            goal - start
        } else {
            let change = goal.map(|angle| libm::fmodf(angle, 360.0)) - start;
            change.map(|angle| if angle.abs() > 180.0 { angle - 360.0_f32.copysign(angle) } else { angle })
        };
    }

    pub fn length(&self) -> f32 {
        self.change.length()
    }

    /// The change of the angles from start to end.
    pub fn change(&self) -> Vec3 {
        self.change
    }

    pub fn turn(&self) -> Turn<f32> {
        Turn {
            base: self.base.unwrap_or(Quat::IDENTITY).to_array(),
            side: if self.is_local() { 1.0 } else { -1.0 },
        }
    }

    pub fn at(&self, start: Vec3, share: f32) -> Quat {
        Quat::from_array(self.turn().by((start + self.change * share).to_array()))
    }
}

/// A rotation to turn further by Euler angles.
#[derive(Clone, Copy)]
pub(crate) struct Turn<R> {
    pub base: [R; 4],
    /// 1 to turn about the base's own axes, and -1 about the world's. The two products of a pair of
    /// quaternions differ only in the sign of their cross product.
    pub side: R,
}

impl<R: Real> Turn<R> {
    #[inline(always)]
    pub fn by(self, degrees: [R; 3]) -> [R; 4] {
        let ([ax, ay, az, aw], [bx, by, bz, bw]) = (self.base, quaternion(degrees));
        [
            (aw * bx + bw * ax) + (ay * bz - az * by) * self.side,
            (aw * by + bw * ay) + (az * bx - ax * bz) * self.side,
            (aw * bz + bw * az) + (ax * by - ay * bx) * self.side,
            aw * bw - (ax * bx + ay * by + az * bz),
        ]
    }
}

#[inline(always)]
fn quaternion<R: Real>([x, y, z]: [R; 3]) -> [R; 4] {
    let ((sx, cx), (sy, cy), (sz, cz)) =
        (sin_cos_degrees(x * 0.5), sin_cos_degrees(y * 0.5), sin_cos_degrees(z * 0.5));
    let (cy_sx, sy_cx, cy_cx, sy_sx) = (cy * sx, sy * cx, cy * cx, sy * sx);
    [cy_sx * cz + sy_cx * sz, sy_cx * cz - cy_sx * sz, cy_cx * sz - sy_sx * cz, cy_cx * cz + sy_sx * sz]
}

/// Every rotation has two sets of angles. Picks the one that keeps a turn about one axis on it.
fn nearer_twin(start: Vec3, end: Vec3) -> Vec3 {
    let one_axis =
        |angles: Vec3| (angles - start).abs().cmplt(Vec3::splat(0.001)).bitmask().count_ones() >= 2;
    let twin = Vec3::new(180.0 - end.x, end.y + 180.0, end.z + 180.0);
    if one_axis(twin) && !one_axis(end) { twin } else { end }
}

pub(super) fn from_euler(degrees: Vec3) -> Quat {
    Quat::from_array(quaternion(degrees.to_array()))
}

/// How far below 0 an angle stays negative, so that noise does not become a whole turn: Unity's 0.0001 radians.
const NOISE_DEGREES: f64 = 0.0001_f64.to_degrees();

/// Each angle is in [0, 360), or a hair below 0.
pub(crate) fn to_euler(rotation: Quat) -> Vec3 {
    let [x, y, z, w] = unit(rotation).as_dquat().normalize().to_array();
    let sin_pitch = 2.0 * (w * x - y * z);
    // Looking straight up or down, only the sum of yaw and roll is known; it goes to the yaw.
    let radians = if sin_pitch.abs() > 1.0 - 1e-9 {
        [std::f64::consts::FRAC_PI_2.copysign(sin_pitch), 2.0 * libm::atan2(y, w), 0.0]
    } else {
        [
            libm::asin(sin_pitch),
            libm::atan2(2.0 * (w * y + x * z), 1.0 - 2.0 * (x * x + y * y)),
            libm::atan2(2.0 * (w * z + x * y), 1.0 - 2.0 * (x * x + z * z)),
        ]
    };
    Vec3::from_array(radians.map(|angle| {
        let degrees = angle.to_degrees().rem_euclid(360.0);
        (if degrees >= 360.0 - NOISE_DEGREES { degrees - 360.0 } else { degrees }) as f32
    }))
}
