#nullable enable
using System;
using System.Runtime.InteropServices;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using Object = UnityEngine.Object;

namespace Oxitween.HandleTier
{
    /// <summary>The ways of moving a property, which every shortcut of this tier is one call to.</summary>
    // Sound: a property's T is one of Unity's vectors or a float, so it fits in a value. A span is read only below its length.
    internal static unsafe class Motions
    {
        /// <summary>A spring's defaults: it arrives in about a third of a second, and overshoots a little.</summary>
        public const float Frequency = 3, DampingRatio = 0.7f;

        public static TweenHandle Move<T>(this Property<T> property, Object target, T end, float duration) where T : unmanaged =>
            Start(property.Accessor!, target, TypeOf<T>(), Values.Pack(end), duration);

        public static TweenHandle MoveAxis<T>(this Property<T> property, Object target, uint axis, float end, float duration) where T : unmanaged
        {
            OxtValue value = default;
            value.as_floats[axis == OXT_AXIS_W ? 3 : axis >> 1] = end;
            return Start(property.Accessor!, target, TypeOf<T>(), value, duration, axis);
        }

        public static TweenHandle Pursue(Transform target, Transform destination, float duration)
        {
            if (target is null) throw new ArgumentNullException(nameof(target));
            if (SceneHost.For(destination, nameof(destination)) is not { } host) return default;
            Pursuit pursuit = Pursuit.Of(destination, host.SparePursuits);
            TweenHandle tween = Start(pursuit, target, OXT_VALUE_VEC3, Values.Pack(pursuit.End), duration);
            if (tween.Host != null) host.AddMovingEnd(tween.Slot, pursuit);
            else pursuit.Retire();
            return tween;
        }

        public static TweenHandle Turn(this Property<Quaternion> property, Object target, Vector3 angles, float duration, RotateMode mode)
        {
            if ((uint)mode > OXT_ROTATE_LOCAL_AXIS_ADD) Require.Reject(nameof(mode), (int)mode, "It must be one of RotateMode's.");
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_ROTATION);
            shape.mode = (uint)mode;
            return Start(property.Accessor!, target, OXT_VALUE_QUAT, Values.Pack(angles), duration).Shaped(shape);
        }

        public static TweenHandle Punch<T>(this Property<T> property, Object target, T strength, float duration, float vibrato, float elasticity)
            where T : unmanaged
        {
            Require.NotNegative(vibrato, nameof(vibrato));
            if (!(elasticity >= 0 && elasticity <= 1)) Require.Reject(nameof(elasticity), elasticity, "It must be from 0 to 1.");
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_PUNCH);
            shape.vibrato = vibrato;
            shape.elasticity = elasticity;
            return property.Move(target, strength, duration).Shaped(shape);
        }

        public static TweenHandle Shake<T>(this Property<T> property, Object target, T strength, float duration, float vibrato, bool fadeOut)
            where T : unmanaged
        {
            Require.NotNegative(vibrato, nameof(vibrato));
            TweenHandle tween = property.Move(target, strength, duration);
            if (tween.Host is not { } host) return tween;
            OxtShape shape = Scratch.DefaultShape(sizeof(T) == sizeof(Vector2) ? OXT_SHAPE_FLAT_SHAKE : OXT_SHAPE_SHAKE);
            shape.vibrato = vibrato;
            shape.fade_out = fadeOut ? 1u : 0;
            shape.seed = host.NextSeed();
            return tween.Shaped(shape);
        }

        public static TweenHandle Hop(this Property<Vector3> property, Object target, Vector3 end, float height, float duration, int jumps)
        {
            if (!Values.IsFinite(height)) Require.Reject(nameof(height), height, "It must be finite.");
            Require.Positive(jumps, nameof(jumps));
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_JUMP);
            shape.jump_power = height;
            shape.jumps = (uint)jumps;
            return property.Move(target, end, duration).Shaped(shape).SetEase(Ease.Linear);
        }

        public static TweenHandle Travel(this Property<Vector3> property, Object target, ReadOnlySpan<Vector3> points, float duration, PathType pathType, bool closed)
        {
            if ((uint)pathType > OXT_PATH_CUBIC_BEZIER) Require.Reject(nameof(pathType), (int)pathType, "It must be one of PathType's.");
            if (points.IsEmpty) throw new ArgumentException("A path needs a point.", nameof(points));
            if (pathType == PathType.CubicBezier && points.Length % 3 != 0) throw new ArgumentException("A Bézier path's points come in threes.", nameof(points));
            // By pointer, because some releases of Mono lack the span's indexer.
            fixed (Vector3* first = &MemoryMarshal.GetReference(points))
                for (int i = 0; i < points.Length; i++) Require.Finite(OXT_VALUE_VEC3, Values.Pack(first[i]), "path's point");

            TweenHandle tween = property.Move(target, default, duration);
            if (tween.Host is not { } host) return tween;
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_PATH);
            (shape.mode, shape.closed, shape.point_count) = ((uint)pathType, closed ? 1u : 0, (uint)points.Length);
            shape.points = (float*)host.Scratch.Copy(points);
            return tween.Shaped(shape);
        }

        /// <summary>Sends the property's spring to a new end, or starts one.</summary>
        public static FollowerHandle<T> Spring<T>(this Property<T> property, Object target, T end, float frequency, float dampingRatio) where T : unmanaged
        {
            if (SceneHost.For(target, nameof(target)) is not { } host) return default;
            var old = new FollowerHandle<T>(host.FindSpring(target, property.Accessor!, frequency, dampingRatio, out bool isAlike));
            if (isAlike)
            {
                Require.Finite(TypeOf<T>(), Values.Pack(end), "end value");
                old.SetTarget(end);
                return old;
            }

            // A spring's settings are fixed, so one with new settings takes over the old one's velocity.
            OxtShape shape = TweenEngine.SpringShape(frequency, dampingRatio);
            var spring = new FollowerHandle<T>(property.Move(target, end, 0));
            host.MarkAsSpring(spring.Tween.Slot, frequency, dampingRatio);
            host.MakeFollower(spring.Tween.Slot, shape);
            spring.Tween.SetAutoKill(true);
            if (old.Tween.Host == null) return spring;
            spring.SetVelocity(old.Velocity);
            old.Tween.Kill();
            return spring;
        }

        static TweenHandle Start(Accessor property, Object target, uint type, in OxtValue end, float duration, uint axes = OXT_AXIS_ALL)
        {
            Require.Finite(type, end, "end value");
            Require.NotNegative(duration, nameof(duration));
            if (SceneHost.For(target, nameof(target)) is not { } host) return default;
            ref OxtTweenDesc desc = ref host.Begin(OXT_KIND_TWEENER, type, duration, out int slot);
            desc.end = end;
            desc.axes = axes;
            host.Own(slot, target, property);
            return new TweenHandle(host, slot);
        }

        static TweenHandle Shaped(this TweenHandle tween, in OxtShape shape)
        {
            tween.Host?.Shape(tween.Slot, shape);
            return tween;
        }

        // The vector types are numbered by their length.
        static uint TypeOf<T>() where T : unmanaged =>
            sizeof(T) < sizeof(Vector4) ? (uint)(sizeof(T) / sizeof(float)) : typeof(T) == typeof(Color) ? OXT_VALUE_COLOR : OXT_VALUE_QUAT;
    }
}
