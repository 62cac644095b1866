#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens for Unity's own components, and control of tweens by target.</summary>
    public static partial class ShortcutExtensions
    {
        internal static readonly Property<Transform, Vector3> Position = new(new PositionAccessor()) { ValueName = ValueNames.Position };
        internal static readonly Property<Transform, Vector3> LocalPosition = new(new LocalPositionAccessor()) { ValueName = ValueNames.Position };
        internal static readonly Property<Transform, Vector3> LocalScale = new(new LocalScaleAccessor()) { ValueName = ValueNames.Scale };
        internal static readonly Property<Transform, Vector3> LocalAngles = new(t => t.localEulerAngles, (t, v) => t.localRotation = EulerAngles.ToRotation(v)) { ValueName = ValueNames.Rotation };
        internal static readonly Property<Transform, Quaternion> Rotation = new(new RotationAccessor()) { ValueName = ValueNames.Rotation };
        internal static readonly Property<Transform, Quaternion> LocalRotation = new(new LocalRotationAccessor()) { ValueName = ValueNames.Rotation };

        /// <summary>Tweens the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMove(this Transform? target, Vector3 endValue, float duration, bool snapping = false) =>
            Position.To(target, endValue, duration, snapping);

        /// <summary>Tweens the position to that of another transform, and arrives on time however that moves.</summary>
        /// <remarks>If the destination is destroyed, the tween goes on to where it last was.</remarks>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveTo(this Transform? target, Transform? destination, float duration)
        {
            Pursuit? pursuit = MainThread.IsCurrent && destination != null ? Pursuit.Of(destination) : null;
            var tweener = (pursuit == null ? Position : new Property<Transform, Vector3>(pursuit)).To(target, pursuit?.End ?? default, duration);
            tweener.IgnoreFrom();
            if (destination is null) tweener.Refuse("the destination is null");
            else if (pursuit == null) tweener.Fail();
            else if (!tweener.IsReleased) tweener.Host.AddMovingEnd(tweener.Slot, pursuit);
            return tweener;
        }

        /// <summary>Tweens the X of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveX(this Transform? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveY(this Transform? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the Z of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveZ(this Transform? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.Z, endValue, duration, snapping);

        /// <summary>Tweens the local position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOLocalMove(this Transform? target, Vector3 endValue, float duration, bool snapping = false) =>
            LocalPosition.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the local position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOLocalMoveX(this Transform? target, float endValue, float duration, bool snapping = false) =>
            LocalPosition.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the local position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOLocalMoveY(this Transform? target, float endValue, float duration, bool snapping = false) =>
            LocalPosition.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the Z of the local position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOLocalMoveZ(this Transform? target, float endValue, float duration, bool snapping = false) =>
            LocalPosition.ToAxis(target, AxisConstraint.Z, endValue, duration, snapping);

        /// <summary>Tweens the rotation to Euler angles.</summary>
        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> DORotate(this Transform? target, Vector3 endValue, float duration, RotateMode mode = RotateMode.Fast) =>
            Rotation.To(target, endValue, duration, mode);

        /// <summary>Tweens the rotation along the shortest arc.</summary>
        public static TweenerCore<Quaternion, Quaternion, NoOptions> DORotateQuaternion(this Transform? target, Quaternion endValue, float duration) =>
            Rotation.To(target, endValue, duration);

        /// <summary>Tweens the local rotation to Euler angles.</summary>
        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> DOLocalRotate(this Transform? target, Vector3 endValue, float duration, RotateMode mode = RotateMode.Fast) =>
            LocalRotation.To(target, endValue, duration, mode);

        /// <summary>Tweens the local rotation along the shortest arc.</summary>
        public static TweenerCore<Quaternion, Quaternion, NoOptions> DOLocalRotateQuaternion(this Transform? target, Quaternion endValue, float duration) =>
            LocalRotation.To(target, endValue, duration);

        /// <summary>Tweens the local scale.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScale(this Transform? target, Vector3 endValue, float duration) =>
            LocalScale.To(target, endValue, duration);

        /// <summary>Tweens the local scale to the same value on every axis.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScale(this Transform? target, float endValue, float duration) =>
            LocalScale.To(target, new Vector3(endValue, endValue, endValue), duration);

        /// <summary>Tweens the X of the local scale.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScaleX(this Transform? target, float endValue, float duration) =>
            LocalScale.ToAxis(target, AxisConstraint.X, endValue, duration);

        /// <summary>Tweens the Y of the local scale.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScaleY(this Transform? target, float endValue, float duration) =>
            LocalScale.ToAxis(target, AxisConstraint.Y, endValue, duration);

        /// <summary>Tweens the Z of the local scale.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScaleZ(this Transform? target, float endValue, float duration) =>
            LocalScale.ToAxis(target, AxisConstraint.Z, endValue, duration);

        /// <summary>Turns to face a point, as seen from where the tween starts.</summary>
        public static Tweener DOLookAt(this Transform? target, Vector3 towards, float duration, AxisConstraint axisConstraint = AxisConstraint.None, Vector3? up = null) =>
            Rotation.Animate(target, new LookAtTweener(towards, duration, axisConstraint, up, keepsAiming: false));

        /// <summary>Turns to face a point, aiming again on every frame.</summary>
        public static Tweener DODynamicLookAt(this Transform? target, Vector3 towards, float duration, AxisConstraint axisConstraint = AxisConstraint.None, Vector3? up = null) =>
            Rotation.Animate(target, new LookAtTweener(towards, duration, axisConstraint, up, keepsAiming: true));

        /// <summary>Knocks the local position, which springs back.</summary>
        public static Tweener DOPunchPosition(this Transform? target, Vector3 punch, float duration, int vibrato = 10, float elasticity = 1, bool snapping = false) =>
            LocalPosition.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity)).SetOptions(snapping);

        /// <summary>Knocks the local scale, which springs back.</summary>
        public static Tweener DOPunchScale(this Transform? target, Vector3 punch, float duration, int vibrato = 10, float elasticity = 1) =>
            LocalScale.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity));

        /// <summary>Knocks the local rotation, which springs back.</summary>
        public static Tweener DOPunchRotation(this Transform? target, Vector3 punch, float duration, int vibrato = 10, float elasticity = 1) =>
            LocalAngles.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity));

        /// <summary>Shakes the local position.</summary>
        public static Tweener DOShakePosition(this Transform? target, float duration, float strength = 1, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalPosition.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: false, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        /// <summary>Shakes the local position, with a strength for each axis.</summary>
        public static Tweener DOShakePosition(this Transform? target, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalPosition.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        /// <summary>Shakes the local rotation.</summary>
        public static Tweener DOShakeRotation(this Transform? target, float duration, float strength = 90, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalAngles.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: false, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the local rotation, with a strength for each axis.</summary>
        public static Tweener DOShakeRotation(this Transform? target, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalAngles.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the local scale.</summary>
        public static Tweener DOShakeScale(this Transform? target, float duration, float strength = 1, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalScale.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: false, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the local scale, with a strength for each axis.</summary>
        public static Tweener DOShakeScale(this Transform? target, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LocalScale.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Hops to a position.</summary>
        public static Sequence DOJump(this Transform? target, Vector3 endValue, float jumpPower, int numJumps, float duration, bool snapping = false) =>
            Position.Jump(target, endValue, jumpPower, numJumps, duration, snapping);

        /// <summary>Hops to a local position.</summary>
        public static Sequence DOLocalJump(this Transform? target, Vector3 endValue, float jumpPower, int numJumps, float duration, bool snapping = false) =>
            LocalPosition.Jump(target, endValue, jumpPower, numJumps, duration, snapping);

        /// <summary>Moves through points at constant speed.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOPath(this Transform? target, Vector3[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            target.DOPath(new Path(pathType, path, resolution), duration, pathMode);

        /// <summary>Moves along a path at constant speed.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOPath(this Transform? target, Path? path, float duration, PathMode pathMode = PathMode.Full3D) =>
            Position.Animate(target, new PathTweener(path, duration, pathMode, Rotation, isLocal: false));

        /// <summary>Moves through local points at constant speed.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOLocalPath(this Transform? target, Vector3[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            target.DOLocalPath(new Path(pathType, path, resolution), duration, pathMode);

        /// <summary>Moves along a local path at constant speed.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOLocalPath(this Transform? target, Path? path, float duration, PathMode pathMode = PathMode.Full3D) =>
            LocalPosition.Animate(target, new PathTweener(path, duration, pathMode, Rotation, isLocal: true));

        /// <summary>Moves by an offset, adding to other blendable tweens.</summary>
        public static Tweener DOBlendableMoveBy(this Transform? target, Vector3 byValue, float duration, bool snapping = false) =>
            Position.To(target, byValue, duration, snapping).SetBlendable();

        /// <summary>Moves by a local offset, adding to other blendable tweens.</summary>
        public static Tweener DOBlendableLocalMoveBy(this Transform? target, Vector3 byValue, float duration, bool snapping = false) =>
            LocalPosition.To(target, byValue, duration, snapping).SetBlendable();

        /// <summary>Turns by angles about the world's axes, adding to other blendable tweens.</summary>
        public static Tweener DOBlendableRotateBy(this Transform? target, Vector3 byValue, float duration, RotateMode mode = RotateMode.Fast) =>
            Rotation.To(target, byValue, duration, Blendable(mode)).SetBlendable();

        /// <summary>Turns by angles about the parent's axes, adding to other blendable tweens.</summary>
        public static Tweener DOBlendableLocalRotateBy(this Transform? target, Vector3 byValue, float duration, RotateMode mode = RotateMode.Fast) =>
            LocalRotation.To(target, byValue, duration, Blendable(mode)).SetBlendable();

        /// <summary>Knocks the rotation about the world's axes, adding to other blendable tweens.</summary>
        public static Tweener DOBlendablePunchRotation(this Transform? target, Vector3 punch, float duration, int vibrato = 10, float elasticity = 1) =>
            BlendedTurn.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity));

        /// <summary>Grows by an amount, adding to other blendable tweens.</summary>
        public static Tweener DOBlendableScaleBy(this Transform? target, Vector3 byValue, float duration) =>
            LocalScale.To(target, byValue, duration).SetBlendable();

        // As in DOTween, a blendable turn never uses the object's own axes.
        static RotateMode Blendable(RotateMode mode) => mode == RotateMode.LocalAxisAdd ? RotateMode.WorldAxisAdd : mode;
    }
}
