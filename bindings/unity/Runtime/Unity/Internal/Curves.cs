#nullable enable
using System;
using System.Runtime.InteropServices;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Hands a tween's AnimationCurve or EaseFunction to the engine.</summary>
    // Sound: keys are fixed for the call, which copies them. A function's GCHandle lives until the engine releases it.
    internal static unsafe class Curves
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate float NativeEase(void* userData, float time, float duration, float overshoot, float period);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void NativeRelease(void* userData);

        static readonly NativeEase easeHandler = OnEase;
        static readonly NativeRelease releaseHandler = OnRelease;

        public static T SetCurve<T>(this T t, object? curve) where T : Tween?
        {
            if (t is not { IsReleased: false }) return t;
            if (curve == null) Log.Error("the ease is null", t);
            else if (curve is AnimationCurve keys ? Send(t, keys) : Send(t, (EaseFunction)curve)) t.Curve = curve;
            return t;
        }

        // Field by field, because a Keyframe's size differs between the editor and players.
        static bool Send(Tween tween, AnimationCurve curve)
        {
            OxtKeyframe[] keys = Array.ConvertAll(curve.keys, key => new OxtKeyframe
            {
                time = key.time,
                value = key.value,
                in_tangent = key.inTangent,
                out_tangent = key.outTangent,
                in_weight = key.inWeight,
                out_weight = key.outWeight,
                weighted = (uint)key.weightedMode,
            });
            fixed (OxtKeyframe* first = keys)
                return tween.Host.SetCurve(tween.Slot, new OxtCurve { kind = OXT_CURVE_KEYFRAMES, keys = first, count = (uint)keys.Length });
        }

        static bool Send(Tween tween, EaseFunction ease)
        {
            var handle = GCHandle.Alloc(Tuple.Create(tween, ease));
            bool taken = tween.Host.SetCurve(tween.Slot, new OxtCurve
            {
                kind = OXT_CURVE_FUNCTION,
                function = (void*)Marshal.GetFunctionPointerForDelegate(easeHandler),
                user_data = (void*)GCHandle.ToIntPtr(handle),
                release = (void*)Marshal.GetFunctionPointerForDelegate(releaseHandler),
            });
            if (!taken) handle.Free();
            return taken;
        }

        [AOT.MonoPInvokeCallback(typeof(NativeEase))]
        static float OnEase(void* userData, float time, float duration, float overshoot, float period)
        {
            (Tween tween, EaseFunction ease) = (Tuple<Tween, EaseFunction>)GCHandle.FromIntPtr((IntPtr)userData).Target!;
            tween.Host.CallbackDepth++;
            try
            {
                return tween.HasFailed ? 0 : ease(time, duration, overshoot, period);
            }
            catch (Exception exception)
            {
                TryFail(tween, exception);
                return 0;
            }
            finally
            {
                tween.Host.CallbackDepth--;
            }
        }

        static void TryFail(Tween tween, Exception exception)
        {
            try
            {
                tween.Fail("the ease", exception);
            }
            catch (Exception)
            {
                // Logging itself threw, and native frames are below.
            }
        }

        [AOT.MonoPInvokeCallback(typeof(NativeRelease))]
        static void OnRelease(void* userData) => GCHandle.FromIntPtr((IntPtr)userData).Free();
    }
}
