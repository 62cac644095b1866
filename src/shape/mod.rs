//! Routes other than the straight line from start to end.

mod circle;
mod clip;
mod glide;
mod jump;
mod legs;
pub(crate) mod path;
mod rotation;
mod route;
mod settings;

pub(crate) use clip::{ClipKey, Keys};
pub(crate) use glide::Glide;
pub(crate) use jump::Hops;
pub(crate) use legs::Jolts;
pub(crate) use path::PathPiece;
pub use path::PathType;
pub use rotation::RotateMode;
pub(crate) use rotation::{Rotation, Turn, to_euler};
pub(crate) use route::{Place, Route};
pub use settings::{Circle, Follow, Jump, Path, Punch, Shake};

use crate::error::{Error, Result, ensure};
use crate::limits;

/// Whose rules a shape follows where DOTween's are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Own,
    DOTween,
}

/// A route as the host asks for it, not yet checked. The components of `points` are packed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    Rotation(RotateMode),
    Punch(Punch),
    Shake(Shake, Jolts),
    Jump(Jump),
    Chain { points: &'a [f32], durations: &'a [f32] },
    Circle(Circle),
    Path { points: &'a [f32], path: Path },
    Follower(Follow),
}

/// For the points of a path or a chain.
fn check_point_count(count: usize) -> Result<()> {
    ensure(count <= limits::POINTS, Error::limit("points", "holds over 1,048,576 points"))?;
    ensure(count > 0, Error::invalid("points", "is empty"))
}
