//! Tweeners whose value takes a route other than the straight line.

use super::{Engine, Point, Quaternion, TweenBuilder, Vector};
use crate::shape::{Jolts, Shape};
use crate::value::{Raw, ValueType};
use crate::{Circle, Follow, Jump, Path, Punch, RotateMode, Shake};

impl Engine {
    /// A tweener that turns a quaternion through Euler angles in degrees: about Z, then X, then Y.
    /// [`tween`](Self::tween) turns one by the shortest arc.
    pub fn rotation(
        &self,
        [x, y, z]: [f32; 3],
        mode: RotateMode,
        duration: f32,
    ) -> TweenBuilder<'_, Quaternion, [f32; 3]> {
        self.tweener(ValueType::Quat, Raw::from_floats([x, y, z, 0.0]), duration, Some(Shape::Rotation(mode)))
    }

    /// A tweener that swings out by `strength` and back, ever less, and ends where it began.
    pub fn punch<T: Vector>(&self, strength: T, duration: f32, punch: Punch) -> TweenBuilder<'_, T> {
        self.tweener(T::TYPE, strength.to_raw(), duration, Some(Shape::Punch(punch)))
    }

    /// A tweener that jitters by up to `strength` on each axis, and ends where it began.
    pub fn shake<T: Vector>(&self, strength: T, duration: f32, shake: Shake) -> TweenBuilder<'_, T> {
        self.tweener(T::TYPE, strength.to_raw(), duration, Some(Shape::Shake(shake, Jolts::Bounded)))
    }

    /// A tweener that goes to `end` in hops along Y.
    pub fn jump<T: Point>(&self, end: T, duration: f32, jump: Jump) -> TweenBuilder<'_, T> {
        self.tweener(T::TYPE, end.to_raw(), duration, Some(Shape::Jump(jump)))
    }

    /// A tweener that circles in the XY plane to an angle in `degrees` clockwise from +Y. The builder's
    /// start is a point; once it is spawned, both its ends are `f32` angles.
    pub fn circle<T: Point>(&self, degrees: f32, duration: f32, circle: Circle) -> TweenBuilder<'_, T> {
        self.tweener(
            T::TYPE,
            Raw::from_floats([degrees, 0.0, 0.0, 0.0]),
            duration,
            Some(Shape::Circle(circle)),
        )
    }

    /// A tweener that goes from its start value through `points`, at constant speed.
    pub fn path<'a, T: Point>(&'a self, points: &'a [T], duration: f32, path: Path) -> TweenBuilder<'a, T> {
        self.tweener(T::TYPE, Raw::ZERO, duration, Some(Shape::Path { points: T::flatten(points), path }))
    }

    /// A tweener that visits `values` in turn, easing each leg. It takes one of `durations` to reach each.
    pub fn chain<'a, T: Vector>(&'a self, values: &'a [T], durations: &'a [f32]) -> TweenBuilder<'a, T> {
        self.tweener(T::TYPE, Raw::ZERO, 0.0, Some(Shape::Chain { points: T::flatten(values), durations }))
    }

    /// A follower: a tweener that chases `target` on a spring, and completes once it has settled.
    ///
    /// It is created with auto-kill off; [`set`](Self::set) can turn that on. It ignores the ease, and
    /// cannot loop, be inverted, be speed-based or go in a sequence.
    pub fn follow<T: Vector>(&self, target: T, follow: Follow) -> TweenBuilder<'_, T> {
        self.tweener(T::TYPE, target.to_raw(), 0.0, Some(Shape::Follower(follow)))
    }

    /// [`follow`](Self::follow) for a rotation. Its velocity is an `[f32; 3]`: a world axis scaled by radians per second.
    pub fn follow_rotation(&self, target: Quaternion, follow: Follow) -> TweenBuilder<'_, Quaternion> {
        self.tweener(ValueType::Quat, Raw::from_floats(target.0), 0.0, Some(Shape::Follower(follow)))
    }
}
