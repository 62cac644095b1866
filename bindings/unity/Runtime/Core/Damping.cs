using System;
using System.Runtime.InteropServices;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>
    /// Single steps toward a target, for floats and for any struct of floats. They need no engine.
    /// Bad input throws <see cref="TweenException"/> and leaves the velocity as it was.
    /// </summary>
    // Sound: every pointer is to a local or is fixed, and ValueType has checked how many floats each one holds.
    public static unsafe class Damping
    {
        /// <summary>Unity's SmoothDamp for a float, a 2D or a 3D vector, in single precision. The speed may be infinite.</summary>
        public static T SmoothDamp<T>(T current, T target, ref T velocity, float smoothTime, float maxSpeed, float deltaTime) where T : unmanaged
        {
            fixed (T* rate = &velocity) Smooth(Kind<T>(), &current, &target, rate, 1, smoothTime, maxSpeed, deltaTime);
            return current;
        }

        /// <summary>Unity's SmoothDampAngle: degrees, by the shorter way round.</summary>
        public static float SmoothDampAngle(float current, float target, ref float velocity, float smoothTime, float maxSpeed, float deltaTime)
        {
            fixed (float* rate = &velocity) Smooth(OXT_DAMP_ANGLE, &current, &target, rate, 1, smoothTime, maxSpeed, deltaTime);
            return current;
        }

        /// <summary>SmoothDamp for many values in place, in one vectorised call with the same results. The spans must not overlap.</summary>
        public static void SmoothDampAll<T>(Span<T> values, ReadOnlySpan<T> targets, Span<T> velocities, float smoothTime, float maxSpeed, float deltaTime)
            where T : unmanaged
        {
            if (targets.Length != values.Length || velocities.Length != values.Length)
                throw new ArgumentException("The values, targets and velocities differ in length.");
            if (targets.Overlaps(values) || targets.Overlaps(velocities) || values.Overlaps(velocities))
                throw new ArgumentException("The values, targets and velocities overlap.");
            if (values.IsEmpty) return;
            // Mono 6 lacks the method that pinning a read-only span directly would call.
            fixed (T* current = values, target = &MemoryMarshal.GetReference(targets), rate = velocities)
                Smooth(Kind<T>(), current, target, rate, values.Length, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>The exact step that SmoothDamp approximates. Given the target's velocity, its lag is the same at any frame rate.</summary>
        public static T CriticalDamp<T>(T current, T target, ref T velocity, float smoothTime, float deltaTime, T targetVelocity = default) where T : unmanaged
        {
            Library.Require();
            fixed (T* rate = &velocity)
                Library.ThrowUnlessOk(oxt_critical_damp((float*)&current, (float*)&target, (float*)rate, (float*)&targetVelocity, ValueType<T>.Floats(1, 4), smoothTime, deltaTime));
            return current;
        }

        /// <summary>One exact step of a spring of so many swings a second. A damping ratio below 1 overshoots.</summary>
        public static T Spring<T>(T current, T target, ref T velocity, float frequency, float dampingRatio, float deltaTime, T targetVelocity = default) where T : unmanaged
        {
            Library.Require();
            fixed (T* rate = &velocity)
                Library.ThrowUnlessOk(oxt_spring((float*)&current, (float*)&target, (float*)rate, (float*)&targetVelocity, ValueType<T>.Floats(1, 4), frequency, dampingRatio, deltaTime));
            return current;
        }

        /// <summary>A critically damped step for a quaternion. The velocity is a world axis scaled by radians a second.</summary>
        public static TQuaternion CriticalDampRotation<TQuaternion, TVector3>(
            TQuaternion current, TQuaternion target, ref TVector3 angularVelocity, float smoothTime, float deltaTime)
            where TQuaternion : unmanaged where TVector3 : unmanaged
        {
            RequireRotation<TQuaternion, TVector3>();
            fixed (TVector3* rate = &angularVelocity)
                Library.ThrowUnlessOk(oxt_critical_damp_rotation((float*)&current, (float*)&target, (float*)rate, smoothTime, deltaTime));
            return current;
        }

        /// <summary>A spring's step for a quaternion. The velocity is a world axis scaled by radians a second.</summary>
        public static TQuaternion SpringRotation<TQuaternion, TVector3>(
            TQuaternion current, TQuaternion target, ref TVector3 angularVelocity, float frequency, float dampingRatio, float deltaTime)
            where TQuaternion : unmanaged where TVector3 : unmanaged
        {
            RequireRotation<TQuaternion, TVector3>();
            fixed (TVector3* rate = &angularVelocity)
                Library.ThrowUnlessOk(oxt_spring_rotation((float*)&current, (float*)&target, (float*)rate, frequency, dampingRatio, deltaTime));
            return current;
        }

        static uint Kind<T>() where T : unmanaged => ValueType<T>.Floats(1, 3) switch { 1 => OXT_DAMP_FLOAT, 2 => OXT_DAMP_VEC2, _ => OXT_DAMP_VEC3 };

        static void Smooth(uint kind, void* values, void* targets, void* velocities, int count, float smoothTime, float maxSpeed, float deltaTime)
        {
            Library.Require();
            Library.ThrowUnlessOk(oxt_smooth_damp_batch(
                kind, (float*)values, (float*)targets, (float*)velocities, (uint)count, smoothTime, maxSpeed, deltaTime));
        }

        static void RequireRotation<TQuaternion, TVector3>() where TQuaternion : unmanaged where TVector3 : unmanaged
        {
            Library.Require();
            ValueType<TQuaternion>.AsQuaternion();
            ValueType<TVector3>.Floats(3, 3);
        }
    }
}
