#nullable enable
#nullable disable annotations
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    public partial class DOTween
    {
        /// <summary>Tweens a float from its current value.</summary>
        public static TweenerCore<float, float, FloatOptions> To(DOGetter<float> getter, DOSetter<float> setter, float endValue, float duration) =>
            new FloatTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a double from its current value.</summary>
        public static TweenerCore<double, double, NoOptions> To(DOGetter<double> getter, DOSetter<double> setter, double endValue, float duration) =>
            new SimpleTweener<double, NoOptions>(OXT_VALUE_DOUBLE, endValue, duration).Bind(getter, setter);

        /// <summary>Tweens an integer from its current value.</summary>
        public static TweenerCore<int, int, NoOptions> To(DOGetter<int> getter, DOSetter<int> setter, int endValue, float duration) =>
            new IntTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens an unsigned integer from its current value.</summary>
        public static TweenerCore<uint, uint, UintOptions> To(DOGetter<uint> getter, DOSetter<uint> setter, uint endValue, float duration) =>
            new SimpleTweener<uint, UintOptions>(OXT_VALUE_UINT32, endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a long integer from its current value.</summary>
        public static TweenerCore<long, long, NoOptions> To(DOGetter<long> getter, DOSetter<long> setter, long endValue, float duration) =>
            new SimpleTweener<long, NoOptions>(OXT_VALUE_INT64, endValue, duration).Bind(getter, setter);

        /// <summary>Tweens an unsigned long integer from its current value.</summary>
        public static TweenerCore<ulong, ulong, NoOptions> To(DOGetter<ulong> getter, DOSetter<ulong> setter, ulong endValue, float duration) =>
            new SimpleTweener<ulong, NoOptions>(OXT_VALUE_UINT64, endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a string from its current value.</summary>
        public static TweenerCore<string, string, StringOptions> To(DOGetter<string> getter, DOSetter<string> setter, string endValue, float duration) =>
            new StringTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a vector from its current value.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> To(DOGetter<Vector2> getter, DOSetter<Vector2> setter, Vector2 endValue, float duration) =>
            new VectorTweener<Vector2>(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a vector from its current value.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> To(DOGetter<Vector3> getter, DOSetter<Vector3> setter, Vector3 endValue, float duration) =>
            new VectorTweener<Vector3>(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a vector from its current value.</summary>
        public static TweenerCore<Vector4, Vector4, VectorOptions> To(DOGetter<Vector4> getter, DOSetter<Vector4> setter, Vector4 endValue, float duration) =>
            new VectorTweener<Vector4>(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a rotation, to Euler angles, from its current value.</summary>
        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> To(DOGetter<Quaternion> getter, DOSetter<Quaternion> setter, Vector3 endValue, float duration) =>
            new RotationTweener(endValue, duration, RotateMode.Fast).Bind(getter, setter);

        /// <summary>Tweens a colour from its current value.</summary>
        public static TweenerCore<Color, Color, ColorOptions> To(DOGetter<Color> getter, DOSetter<Color> setter, Color endValue, float duration) =>
            new ColorTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a rectangle from its current value.</summary>
        public static TweenerCore<Rect, Rect, RectOptions> To(DOGetter<Rect> getter, DOSetter<Rect> setter, Rect endValue, float duration) =>
            new RectTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a padding from its current value.</summary>
        public static Tweener To(DOGetter<RectOffset> getter, DOSetter<RectOffset> setter, RectOffset endValue, float duration) =>
            new RectOffsetTweener(endValue, duration).Bind(getter, setter);

        /// <summary>Tweens a float between two values. It ignores From.</summary>
        public static Tweener To(DOSetter<float> setter, float startValue, float endValue, float duration)
        {
            Tweener tweener = To(() => startValue, setter == null ? null : x => setter(startValue = x), endValue, duration);
            tweener.IgnoreFrom();
            return tweener;
        }

        /// <summary>Tweens one component of a vector.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> ToAxis(DOGetter<Vector3> getter, DOSetter<Vector3> setter, float endValue, float duration, AxisConstraint axisConstraint = AxisConstraint.X) =>
            new VectorTweener<Vector3>(Vector3.one * endValue, duration, axisConstraint).Bind(getter, setter);

        /// <summary>Tweens a colour's alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> ToAlpha(DOGetter<Color> getter, DOSetter<Color> setter, float endValue, float duration) =>
            ColorTweener.Fade(endValue, duration).Bind(getter, setter);

        /// <summary>Takes a vector through several values, each with its own duration.</summary>
        public static TweenerCore<Vector3, Vector3[], Vector3ArrayOptions> ToArray(DOGetter<Vector3> getter, DOSetter<Vector3> setter, Vector3[] endValues, float[] durations) =>
            LegsTweener.Chain(endValues, durations).Bind(getter, setter);

        /// <summary>Knocks a vector, which springs back.</summary>
        public static TweenerCore<Vector3, Vector3[], Vector3ArrayOptions> Punch(DOGetter<Vector3> getter, DOSetter<Vector3> setter, Vector3 direction, float duration, int vibrato = 10, float elasticity = 1) =>
            LegsTweener.Punch(direction, duration, vibrato, elasticity).Bind(getter, setter);

        /// <summary>Shakes a vector.</summary>
        public static TweenerCore<Vector3, Vector3[], Vector3ArrayOptions> Shake(DOGetter<Vector3> getter, DOSetter<Vector3> setter, float duration, float strength = 3, int vibrato = 10, float randomness = 90, bool ignoreZAxis = true, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LegsTweener.Shake(duration, strength, ignoreZAxis, vibrato, randomness, fadeOut, randomnessMode).Bind(getter, setter);

        /// <summary>Shakes a vector, with a strength for each axis.</summary>
        public static TweenerCore<Vector3, Vector3[], Vector3ArrayOptions> Shake(DOGetter<Vector3> getter, DOSetter<Vector3> setter, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode).Bind(getter, setter);

        /// <summary>Makes an empty sequence.</summary>
        public static Sequence Sequence() => new();

        /// <summary>Makes an empty sequence with a target.</summary>
        public static Sequence Sequence(object target) => new Sequence().SetTarget(target);
    }
}
