#if OXITWEEN_PHYSICS2D
#nullable enable
using System;
using Oxitween.Core;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens that move a 2D rigidbody through the physics engine.</summary>
    public static class DOTweenModulePhysics2D
    {
        static readonly Property<Rigidbody2D, Vector2> Position = new(t => t.position, (t, v) => t.MovePosition(v));
        static readonly Property<Rigidbody2D, Vector3> Position3D = new(t => t.position, (t, v) => t.MovePosition(v)) { ValueName = Position.ValueName, IsFlat = true };
        static readonly Property<Rigidbody2D, Vector3> LocalPosition = new(
            t => t.transform.localPosition,
            (t, v) => t.MovePosition(t.transform.FromLocal(v)))
        { ValueName = Position.ValueName, IsFlat = true };
        static readonly Property<Rigidbody2D, float> Angle = new(t => t.rotation, (t, v) => t.MoveRotation(v));
        static readonly Property<Rigidbody2D, Quaternion> Heading = new(
            t => Quaternion.Euler(0, 0, t.rotation),
            (t, v) => t.MoveRotation(v.eulerAngles.z));

        /// <summary>Tweens the position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOMove(this Rigidbody2D? target, Vector2 endValue, float duration, bool snapping = false) =>
            Position.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOMoveX(this Rigidbody2D? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOMoveY(this Rigidbody2D? target, float endValue, float duration, bool snapping = false) =>
            Position.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the angle, in degrees.</summary>
        public static TweenerCore<float, float, FloatOptions> DORotate(this Rigidbody2D? target, float endValue, float duration) =>
            Angle.To(target, endValue, duration);

        /// <summary>Hops to a position.</summary>
        public static Sequence DOJump(this Rigidbody2D? target, Vector2 endValue, float jumpPower, int numJumps, float duration, bool snapping = false) =>
            Position3D.Jump(target, endValue, jumpPower, numJumps, duration, snapping);

        /// <summary>Moves through points at constant speed, in the fixed update.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOPath(this Rigidbody2D? target, Vector2[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            Position3D.Animate(target, new PathTweener(new Path(pathType, Widen(path), resolution), duration, pathMode, Heading, isLocal: false))
                .SetUpdate(UpdateType.Fixed);

        /// <summary>Moves through local points at constant speed, in the fixed update.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> DOLocalPath(this Rigidbody2D? target, Vector2[]? path, float duration, PathType pathType = PathType.Linear, PathMode pathMode = PathMode.Full3D, int resolution = 10, Color? gizmoColor = null) =>
            LocalPosition.Animate(target, new PathTweener(new Path(pathType, Widen(path), resolution), duration, pathMode, Heading, isLocal: true))
                .SetUpdate(UpdateType.Fixed);

        static Vector3[] Widen(Vector2[]? points) => Array.ConvertAll(points ?? Array.Empty<Vector2>(), point => (Vector3)point);
    }
}
#endif
