#if OXITWEEN_PHYSICS
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens that move a rigidbody through the physics engine.</summary>
    public static class DOTweenModulePhysics
    {
        static readonly Property<Rigidbody, Vector3> Position = new(t => t.position, (t, v) => t.MovePosition(v));
        static readonly Property<Rigidbody, Vector3> LocalPosition = new(
            t => t.transform.localPosition,
            (t, v) => t.MovePosition(t.transform.FromLocal(v)))
        { ValueName = Position.ValueName };
        static readonly Property<Rigidbody, Quaternion> Rotation = new(t => t.rotation, (t, v) => t.MoveRotation(v));

        /// <summary>Tweens the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMove(this Rigidbody? target, Vector3 endValue, float duration, bool snapping = false) =>
            Position.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveX(this Rigidbody? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveY(this Rigidbody? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the Z of the position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveZ(this Rigidbody? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.Z, endValue, duration, snapping);

        /// <summary>Tweens the rotation to Euler angles.</summary>
        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> DORotate(this Rigidbody? target, Vector3 endValue, float duration, RotateMode mode = RotateMode.Fast) =>
            Rotation.To(target, endValue, duration, mode);

        /// <summary>Turns to face a point, as seen from where the tween starts.</summary>
        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> DOLookAt(this Rigidbody? target, Vector3 towards, float duration, AxisConstraint axisConstraint = AxisConstraint.None, Vector3? up = null) =>
            Rotation.Animate(target, new LookAtTweener(towards, duration, axisConstraint, up, keepsAiming: false));

        /// <summary>Hops to a position.</summary>
        public static Sequence DOJump(this Rigidbody? target, Vector3 endValue, float jumpPower, int numJumps, float duration, bool snapping = false) =>
            Position.Jump(target, endValue, jumpPower, numJumps, duration, snapping);

        /// <summary>Moves through points at constant speed, in the fixed update.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOPath(this Rigidbody? target, Vector3[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            Position.Animate(target, new PathTweener(new Path(pathType, path, resolution), duration, pathMode, Rotation, isLocal: false))
                .SetUpdate(UpdateType.Fixed);

        /// <summary>Moves through local points at constant speed, in the fixed update.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOLocalPath(this Rigidbody? target, Vector3[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            LocalPosition.Animate(target, new PathTweener(new Path(pathType, path, resolution), duration, pathMode, Rotation, isLocal: true))
                .SetUpdate(UpdateType.Fixed);
    }
}
#endif
