//! The way from one value to another as four floats, so that one rule for velocities serves every type.

use glam::Vec4;

use super::{Raw, ValueType, turn};

impl ValueType {
    /// The type of its velocity. A quaternion's is a world axis scaled by radians per second.
    pub fn velocity_type(self) -> Self {
        if self == Self::Quat { Self::Vec3 } else { self }
    }

    pub fn offset(self, from: Raw, to: Raw) -> Vec4 {
        match self {
            Self::Quat => turn::between(from.quat(), to.quat()).extend(0.0),
            Self::Double => Vec4::X * (to.double() - from.double()) as f32,
            _ if self.is_number() => Vec4::X * (self.integer(to) - self.integer(from)) as f32,
            _ => Vec4::from(to.floats()) - Vec4::from(from.floats()),
        }
    }

    pub fn moved(self, value: Raw, offset: Vec4) -> Raw {
        match self {
            Self::Quat => Raw::from_quat(turn::rotation(offset.truncate()) * value.quat()),
            Self::Double => Raw::from_double(value.double() + f64::from(offset.x)),
            _ if self.is_number() => {
                self.saturate(self.integer(value).saturating_add(offset.x.round_ties_even() as i128))
            }
            _ => self.trim(Raw::from_floats((Vec4::from(value.floats()) + offset).to_array())),
        }
    }
}
