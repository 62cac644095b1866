#nullable enable
#nullable disable annotations
using System;
using Oxitween.Core.Easing;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Makes eases out of other eases.</summary>
    public class EaseFactory
    {
        /// <summary>Plays an ease, or the default one, at a fixed number of frames a second.</summary>
        public static EaseFunction StopMotion(int motionFps, Ease? ease = null) =>
            StopMotion(motionFps, EaseManager.ToEaseFunction(ease ?? DOTween.defaultEaseType));

        /// <summary>Plays a curve at a fixed number of frames a second.</summary>
        public static EaseFunction StopMotion(int motionFps, AnimationCurve animCurve) =>
            StopMotion(motionFps, (time, duration, _, _) => EaseManager.Evaluate(animCurve, time / duration));

        /// <summary>Plays a custom ease at a fixed number of frames a second.</summary>
        public static EaseFunction StopMotion(int motionFps, EaseFunction customEase)
        {
            if (motionFps <= 0) throw new ArgumentOutOfRangeException(nameof(motionFps), "The frame rate must be positive.");
            return (time, duration, overshootOrAmplitude, period) =>
                customEase(time < duration ? Mathf.Floor(time * motionFps) / motionFps : time, duration, overshootOrAmplitude, period);
        }
    }
}
