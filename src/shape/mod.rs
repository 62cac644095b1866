//! Routes other than the straight line from start to end.

mod circle;
mod jump;
mod legs;
pub(crate) mod path;
mod rotation;
mod route;
mod settings;

pub(crate) use jump::Hops;
pub(crate) use path::PathPiece;
pub use path::PathType;
pub use rotation::RotateMode;
pub(crate) use rotation::Turn;
pub(crate) use route::{Place, Route};
pub use settings::{Circle, Follow, Jump, Path, Punch, Shake};

use crate::error::{Error, Result, ensure};
use crate::limits;

/// A route as the host asks for it, not yet checked. The components of `points` are packed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    Rotation(RotateMode),
    Punch(Punch),
    Shake(Shake),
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
