//! A shape made ready to play, and what each shape does at each stage of a tween's life.

use glam::Vec4;

use super::circle::Orbit;
use super::legs::Legs;
use super::path::Track;
use super::rotation::{Rotation, from_euler};
use super::{Follow, Hops, Jump, Keys, Punch, Rules, Shape};
use crate::clock::lap::shifted;
use crate::damping::response::Follower;
use crate::easing::Easing;
use crate::error::{Error, Result, ensure, finite};
use crate::value::{Axes, Blend, Raw, ValueType};

pub(crate) enum Route {
    Rotation(Rotation),
    Legs(Legs),
    Jump(Hops<f32>),
    Circle(Orbit),
    Path(Track),
    Follower(Follower),
    /// Shared by all the tweeners that play it, and never changed.
    Clip(Keys),
}

/// The stretch of a tween that one pass of its ease covers, and how far along that a time is.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub leg: usize,
    pub share: f32,
    pub duration: f32,
}

impl Route {
    pub fn new(shape: &Shape<'_>, value_type: ValueType, duration: f32) -> Result<Self> {
        let fits = match shape {
            Shape::Rotation(_) => value_type == ValueType::Quat,
            Shape::Jump(_) | Shape::Circle(_) | Shape::Path { .. } => {
                matches!(value_type, ValueType::Vec2 | ValueType::Vec3)
            }
            Shape::Follower(_) => value_type.is_vector() || value_type == ValueType::Quat,
            _ => value_type.is_vector(),
        };
        ensure(fits, Error::invalid("shape", "does not suit the value type"))?;
        Ok(match *shape {
            Shape::Rotation(mode) => Self::Rotation(Rotation::new(mode)),
            Shape::Punch(Punch { vibrato, elasticity }) => {
                Self::Legs(Legs::punch(vibrato, elasticity, duration)?)
            }
            Shape::Shake(shake, jolts) => Self::Legs(Legs::shake(shake, jolts, duration)?),
            Shape::Chain { points, durations } => {
                Self::Legs(Legs::chain(points, durations, value_type.floats())?)
            }
            Shape::Jump(Jump { power, jumps }) => {
                Self::Jump(Hops { height: finite("jump_power", power)?, count: jumps.max(1) as f32 })
            }
            Shape::Circle(circle) => Self::Circle(Orbit::new(circle)?),
            Shape::Path { points, path } => Self::Path(Track::new(points, path, value_type.floats())?),
            Shape::Follower(Follow { spring, tolerance }) => {
                Self::Follower(Follower::new(spring, tolerance)?)
            }
        })
    }

    /// A copy that shares the large tables.
    pub fn share(&mut self) -> Result<Self> {
        Ok(match self {
            Self::Rotation(rotation) => Self::Rotation(*rotation),
            Self::Legs(legs) => Self::Legs(legs.share()?),
            Self::Jump(hops) => Self::Jump(*hops),
            Self::Circle(circle) => Self::Circle(*circle),
            Self::Path(track) => Self::Path(track.share()?),
            Self::Follower(follower) => Self::Follower(*follower),
            Self::Clip(_) => unreachable!("a clip is shared whole"),
        })
    }

    /// Takes its own copy of the tables that `connect` changes.
    pub fn unshare(&mut self) -> Result<()> {
        match self {
            Self::Legs(legs) => legs.unshare(),
            Self::Path(track) => track.unshare(),
            _ => Ok(()),
        }
    }

    /// The type of the start and the end, which are angles for some shapes.
    pub fn end_type(&self, value_type: ValueType) -> ValueType {
        match self {
            Self::Rotation(_) => ValueType::Vec3,
            Self::Circle(_) => ValueType::Float,
            _ => value_type,
        }
    }

    /// The duration, if the shape sets it.
    pub fn own_duration(&self) -> Option<f32> {
        if let Self::Legs(legs) = self { legs.own_duration() } else { None }
    }

    /// The ease, if the shape sets it.
    pub fn own_ease(&self) -> Option<Easing> {
        if let Self::Legs(legs) = self { legs.own_ease() } else { None }
    }

    /// Whether the end value is a destination, so that it can be swapped with the start.
    pub fn has_destination(&self) -> bool {
        matches!(self, Self::Rotation(_) | Self::Jump(_) | Self::Circle(_))
    }

    /// The value that a descriptor's `start` stands for.
    pub fn initial_value(&self, start: Raw) -> Raw {
        if let Self::Rotation(_) = self { Raw::from_quat(from_euler(start.vec3())) } else { start }
    }

    /// Whether the shape still has to see the target's value, even if the start is known.
    pub fn needs_anchor(&self) -> bool {
        match self {
            Self::Rotation(rotation) => rotation.needs_anchor(),
            Self::Circle(circle) => circle.needs_anchor(),
            _ => false,
        }
    }

    /// Anchors the shape at the target's `current` value, and returns that as a start or end.
    pub fn observe(&mut self, current: Raw, rules: Rules) -> Raw {
        match self {
            Self::Rotation(rotation) => Raw::from_vec3(rotation.observe(current.quat())),
            Self::Circle(circle) => Raw::from_floats([circle.observe(current.vec3(), rules), 0.0, 0.0, 0.0]),
            _ => current,
        }
    }

    /// Works out what depends on the ends, once both are known.
    pub fn connect(&mut self, start: Raw, end: Raw, relative: bool, rules: Rules) {
        match self {
            Self::Rotation(rotation) => rotation.connect(start.vec3(), end.vec3(), relative),
            Self::Legs(legs) => legs.connect(relative, rules),
            Self::Path(track) => track.connect(start.vec3(), relative),
            _ => {}
        }
    }

    /// The length that a speed applies to, if the shape can be speed-based.
    pub fn length(&self, value_type: ValueType, start: Raw, end: Raw, axes: Axes) -> Option<f32> {
        match self {
            Self::Rotation(rotation) => Some(rotation.length()),
            Self::Legs(legs) => legs.length(vec4(start)),
            Self::Jump(_) => Some(value_type.distance(start, end, axes)),
            Self::Circle(_) => Some(ValueType::Float.distance(start, end, Axes::X)),
            Self::Path(track) => Some(track.length()),
            Self::Follower(_) | Self::Clip(_) => None,
        }
    }

    /// How an additive tween of this shape combines with its target's rotation.
    pub fn rotation_blend(&self) -> Blend {
        match self {
            Self::Rotation(rotation) if !rotation.is_local() => Blend::RotateWorld,
            _ => Blend::RotateLocal,
        }
    }

    #[inline]
    pub fn locate(&self, whole: Place) -> Place {
        match self {
            Self::Legs(legs) => legs.locate(whole),
            Self::Clip(keys) => keys.locate(whole),
            _ => whole,
        }
    }

    /// The value at `eased` along `leg`, after `shift` whole changes. Followers and clips need more than this to go by.
    pub fn value(&self, start: Raw, end: Raw, leg: usize, shift: u64, eased: f32) -> Raw {
        match self {
            Self::Rotation(rotation) => {
                Raw::from_quat(rotation.at(start.vec3(), shifted(shift as f32, eased)))
            }
            Self::Legs(legs) => {
                Raw::from_floats(legs.at(vec4(start), vec4(end), leg, shift, eased).to_array())
            }
            Self::Jump(hops) => {
                let change = (vec4(end) - vec4(start)).to_array();
                Raw::from_floats(hops.at(start.floats(), change, shift as f32, eased))
            }
            Self::Circle(circle) => {
                Raw::from_vec3(circle.at(ValueType::Float.interpolate(start, end, shift, eased).floats()[0]))
            }
            Self::Path(track) => Raw::from_vec3(track.point_after(shift, eased)),
            Self::Follower(_) | Self::Clip(_) => end,
        }
    }
}

fn vec4(value: Raw) -> Vec4 {
    Vec4::from_array(value.floats())
}
