#nullable enable
using System;
using System.Runtime.InteropServices;
using Oxitween.Core.Easing;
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
            if (t?.Live == null) return t;
            if (curve == null) Log.Error("the ease is null", t);
            else if (curve is AnimationCurve keys ? Send(t, keys) : Send(t, (EaseFunction)curve)) t.Curve = curve;
            return t;
        }

        static bool Send(Tween tween, AnimationCurve curve)
        {
            Keyframe[] keys = curve.keys;
            if (!WrapsWithinTween(curve, keys)) return Send(tween, keys);
            var copy = new AnimationCurve(keys) { preWrapMode = curve.preWrapMode, postWrapMode = curve.postWrapMode };
            return Send(tween, (time, duration, _, _) => EaseManager.Evaluate(copy, time / duration));
        }

        // A tween plays from time 0 to the last key, so wrapping can show only before the first key or at the very end.
        // The engine's curves do not wrap, so Unity evaluates those few.
        static bool WrapsWithinTween(AnimationCurve curve, Keyframe[] keys)
        {
            if (keys.Length < 2) return false;
            if (keys[0].time > 0 && curve.preWrapMode is WrapMode.Loop or WrapMode.PingPong) return true;
            Keyframe last = keys[keys.Length - 1];
            return curve.postWrapMode == WrapMode.Loop && curve.Evaluate(last.time) != last.value;
        }

        // Field by field, because a Keyframe's size differs between the editor and players.
        public static OxtKeyframe ToNative(Keyframe key) => new()
        {
            time = key.time,
            value = key.value,
            in_tangent = key.inTangent,
            out_tangent = key.outTangent,
            in_weight = key.inWeight,
            out_weight = key.outWeight,
            weighted = (uint)key.weightedMode,
        };

        static bool Send(Tween tween, Keyframe[] frames)
        {
            OxtKeyframe[] keys = Array.ConvertAll(frames, key => ToNative(key));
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
