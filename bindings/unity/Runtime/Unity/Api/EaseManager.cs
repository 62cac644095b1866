#nullable enable
using Oxitween.Interop;
using UnityEngine;

namespace Oxitween.Core.Easing
{
    /// <summary>Evaluates eases without playing a tween. Bad input throws <see cref="TweenException"/>.</summary>
    public static class EaseManager
    {
        /// <summary>The share of the change that a tween's ease gives at a time.</summary>
        public static float Evaluate(Tween? t, float time, float duration, float overshootOrAmplitude, float period) => t?.Curve switch
        {
            AnimationCurve curve => Evaluate(curve, time / duration),
            EaseFunction function => function(time, duration, overshootOrAmplitude, period),
            _ => Evaluate((Ease)(t?.State.ease ?? 0), null, time, duration, overshootOrAmplitude, period),
        };

        /// <summary>The same. The result is never clamped, though the time of a built-in ease is.</summary>
        public static float EvaluateUnclamped(Tween? t, float time, float duration, float overshootOrAmplitude, float period) =>
            Evaluate(t, time, duration, overshootOrAmplitude, period);

        /// <summary>The share of the change that an ease gives at a time. The function is used for <see cref="Ease.INTERNAL_Custom"/>.</summary>
        public static unsafe float Evaluate(Ease easeType, EaseFunction? customEase, float time, float duration, float overshootOrAmplitude, float period)
        {
            if (easeType == Ease.INTERNAL_Zero) return 1;
            if (easeType == Ease.INTERNAL_Custom && customEase != null) return customEase(time, duration, overshootOrAmplitude, period);
            Library.Require();
            // Sound: the pointer is to a local.
            float eased;
            Library.ThrowUnlessOk(NativeMethods.oxt_ease_evaluate((uint)easeType, time, duration, overshootOrAmplitude, period, &eased));
            return eased;
        }

        /// <summary>A built-in ease as a function.</summary>
        public static EaseFunction ToEaseFunction(Ease ease) =>
            (time, duration, overshootOrAmplitude, period) => Evaluate(ease, null, time, duration, overshootOrAmplitude, period);

        /// <summary>A curve stretched from time 0 to its last key.</summary>
        internal static float Evaluate(AnimationCurve curve, float share) => curve.Evaluate(curve.length == 0 ? 0 : share * curve[curve.length - 1].time);
    }
}
