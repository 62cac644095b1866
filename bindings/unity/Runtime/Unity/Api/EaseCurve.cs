#nullable enable
#nullable disable annotations
using System;
using UnityEngine;

namespace Oxitween.Core.Easing
{
    /// <summary>A curve as an ease. Its <see cref="Evaluate"/> is an <see cref="EaseFunction"/>.</summary>
    public class EaseCurve
    {
        readonly AnimationCurve curve;

        /// <summary>Keeps the curve itself, so later edits to it are seen.</summary>
        public EaseCurve(AnimationCurve animCurve) => curve = animCurve ?? throw new ArgumentNullException(nameof(animCurve));

        /// <summary>The curve's value, with the duration stretched from time 0 to its last key.</summary>
        public float Evaluate(float time, float duration, float unusedOvershoot, float unusedPeriod) => EaseManager.Evaluate(curve, time / duration);
    }
}
