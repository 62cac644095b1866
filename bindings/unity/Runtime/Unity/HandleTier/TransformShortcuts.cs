#nullable enable
using System;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using static Oxitween.ShortcutExtensions;

namespace Oxitween.HandleTier
{
    /// <summary>Tweens of a transform that allocate nothing.</summary>
    public static class TransformShortcuts
    {
        /// <summary>Tweens the position.</summary>
        public static TweenHandle TweenPosition(this Transform target, Vector3 end, float duration) =>
            Position.Move(target, end, duration);

        /// <summary>Tweens the position to that of another transform, and arrives on time however that moves.</summary>
        /// <remarks>If the destination is destroyed, the tween goes on to where it last was.</remarks>
        public static TweenHandle TweenPositionTo(this Transform target, Transform destination, float duration) =>
            Motions.Pursue(target, destination, duration);

        /// <summary>Tweens the X of the position.</summary>
        public static TweenHandle TweenPositionX(this Transform target, float end, float duration) =>
            Position.MoveAxis(target, OXT_AXIS_X, end, duration);

        /// <summary>Tweens the Y of the position.</summary>
        public static TweenHandle TweenPositionY(this Transform target, float end, float duration) =>
            Position.MoveAxis(target, OXT_AXIS_Y, end, duration);

        /// <summary>Tweens the Z of the position.</summary>
        public static TweenHandle TweenPositionZ(this Transform target, float end, float duration) =>
            Position.MoveAxis(target, OXT_AXIS_Z, end, duration);

        /// <summary>Tweens the local position.</summary>
        public static TweenHandle TweenLocalPosition(this Transform target, Vector3 end, float duration) =>
            LocalPosition.Move(target, end, duration);

        /// <summary>Tweens the X of the local position.</summary>
        public static TweenHandle TweenLocalPositionX(this Transform target, float end, float duration) =>
            LocalPosition.MoveAxis(target, OXT_AXIS_X, end, duration);

        /// <summary>Tweens the Y of the local position.</summary>
        public static TweenHandle TweenLocalPositionY(this Transform target, float end, float duration) =>
            LocalPosition.MoveAxis(target, OXT_AXIS_Y, end, duration);

        /// <summary>Tweens the Z of the local position.</summary>
        public static TweenHandle TweenLocalPositionZ(this Transform target, float end, float duration) =>
            LocalPosition.MoveAxis(target, OXT_AXIS_Z, end, duration);

        /// <summary>Tweens the local scale.</summary>
        public static TweenHandle TweenScale(this Transform target, Vector3 end, float duration) =>
            LocalScale.Move(target, end, duration);

        /// <summary>Tweens the local scale to the same value on every axis.</summary>
        public static TweenHandle TweenScale(this Transform target, float end, float duration) =>
            LocalScale.Move(target, new Vector3(end, end, end), duration);

        /// <summary>Tweens the X of the local scale.</summary>
        public static TweenHandle TweenScaleX(this Transform target, float end, float duration) =>
            LocalScale.MoveAxis(target, OXT_AXIS_X, end, duration);

        /// <summary>Tweens the Y of the local scale.</summary>
        public static TweenHandle TweenScaleY(this Transform target, float end, float duration) =>
            LocalScale.MoveAxis(target, OXT_AXIS_Y, end, duration);

        /// <summary>Tweens the Z of the local scale.</summary>
        public static TweenHandle TweenScaleZ(this Transform target, float end, float duration) =>
            LocalScale.MoveAxis(target, OXT_AXIS_Z, end, duration);

        /// <summary>Tweens the rotation along the shortest arc.</summary>
        public static TweenHandle TweenRotation(this Transform target, Quaternion end, float duration) =>
            Rotation.Move(target, end, duration);

        /// <summary>Tweens the rotation to Euler angles.</summary>
        public static TweenHandle TweenRotation(this Transform target, Vector3 angles, float duration, RotateMode mode = RotateMode.Fast) =>
            Rotation.Turn(target, angles, duration, mode);

        /// <summary>Tweens the local rotation along the shortest arc.</summary>
        public static TweenHandle TweenLocalRotation(this Transform target, Quaternion end, float duration) =>
            LocalRotation.Move(target, end, duration);

        /// <summary>Tweens the local rotation to Euler angles.</summary>
        public static TweenHandle TweenLocalRotation(this Transform target, Vector3 angles, float duration, RotateMode mode = RotateMode.Fast) =>
            LocalRotation.Turn(target, angles, duration, mode);

        /// <summary>Goes to a position in hops along Y, eased Linear.</summary>
        public static TweenHandle TweenJump(this Transform target, Vector3 end, float height, float duration, int jumps = 1) =>
            Position.Hop(target, end, height, duration, jumps);

        /// <summary>Goes to a local position in hops along Y, eased Linear.</summary>
        public static TweenHandle TweenLocalJump(this Transform target, Vector3 end, float height, float duration, int jumps = 1) =>
            LocalPosition.Hop(target, end, height, duration, jumps);

        /// <summary>Moves through points, which are copied. A closed path returns to where it began.</summary>
        public static TweenHandle TweenPath(this Transform target, ReadOnlySpan<Vector3> points, float duration, PathType pathType = PathType.Linear, bool closed = false) =>
            Position.Travel(target, points, duration, pathType, closed);

        /// <summary>Moves through local points, which are copied. A closed path returns to where it began.</summary>
        public static TweenHandle TweenLocalPath(this Transform target, ReadOnlySpan<Vector3> points, float duration, PathType pathType = PathType.Linear, bool closed = false) =>
            LocalPosition.Travel(target, points, duration, pathType, closed);

        /// <summary>Knocks the local position, and lets it swing back.</summary>
        public static TweenHandle PunchPosition(this Transform target, Vector3 strength, float duration, float vibrato = 10, float elasticity = 1) =>
            LocalPosition.Punch(target, strength, duration, vibrato, elasticity);

        /// <summary>Knocks the local scale, and lets it swing back.</summary>
        public static TweenHandle PunchScale(this Transform target, Vector3 strength, float duration, float vibrato = 10, float elasticity = 1) =>
            LocalScale.Punch(target, strength, duration, vibrato, elasticity);

        /// <summary>Knocks the local rotation by so many degrees, and lets it swing back.</summary>
        public static TweenHandle PunchRotation(this Transform target, Vector3 strength, float duration, float vibrato = 10, float elasticity = 1) =>
            LocalAngles.Punch(target, strength, duration, vibrato, elasticity);

        /// <summary>Shakes the local position by up to so much on each axis.</summary>
        public static TweenHandle ShakePosition(this Transform target, Vector3 strength, float duration, float vibrato = 10, bool fadeOut = true) =>
            LocalPosition.Shake(target, strength, duration, vibrato, fadeOut);

        /// <summary>Shakes the local scale by up to so much on each axis.</summary>
        public static TweenHandle ShakeScale(this Transform target, Vector3 strength, float duration, float vibrato = 10, bool fadeOut = true) =>
            LocalScale.Shake(target, strength, duration, vibrato, fadeOut);

        /// <summary>Shakes the local rotation by up to so many degrees on each axis.</summary>
        public static TweenHandle ShakeRotation(this Transform target, Vector3 strength, float duration, float vibrato = 10, bool fadeOut = true) =>
            LocalAngles.Shake(target, strength, duration, vibrato, fadeOut);

        /// <summary>Sends the position to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Vector3> SpringPosition(this Transform target, Vector3 end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            Position.Spring(target, end, frequency, dampingRatio);

        /// <summary>Sends the local position to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Vector3> SpringLocalPosition(this Transform target, Vector3 end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            LocalPosition.Spring(target, end, frequency, dampingRatio);

        /// <summary>Turns the rotation to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Quaternion> SpringRotation(this Transform target, Quaternion end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            Rotation.Spring(target, end, frequency, dampingRatio);

        /// <summary>Turns the local rotation to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Quaternion> SpringLocalRotation(this Transform target, Quaternion end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            LocalRotation.Spring(target, end, frequency, dampingRatio);

        /// <summary>Sends the local scale to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Vector3> SpringScale(this Transform target, Vector3 end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            LocalScale.Spring(target, end, frequency, dampingRatio);

        /// <summary>Sends every axis of the local scale to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Vector3> SpringScale(this Transform target, float end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            LocalScale.Spring(target, new Vector3(end, end, end), frequency, dampingRatio);
    }
}
