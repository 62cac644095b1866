#nullable enable
#nullable disable annotations
using Oxitween.Core.Easing;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens that hand their value to a callback, eased values without a tween, and delayed calls.</summary>
    public static class DOVirtual
    {
        /// <summary>Calls back with a float on every update.</summary>
        public static Tweener Float(float from, float to, float duration, TweenCallback<float> onVirtualUpdate) =>
            // Unlike those of the generic Report, these lambdas can be called by their addresses.
            RefuseWithoutCallback(new FloatTweener(to, duration).Bind(() => from, x => from = x).OnUpdate(() => onVirtualUpdate(from)), onVirtualUpdate);

        /// <summary>Calls back with an integer on every update.</summary>
        public static Tweener Int(int from, int to, float duration, TweenCallback<int> onVirtualUpdate) =>
            Report(new IntTweener(to, duration), from, onVirtualUpdate);

        /// <summary>Calls back with a vector on every update.</summary>
        public static Tweener Vector2(Vector2 from, Vector2 to, float duration, TweenCallback<Vector2> onVirtualUpdate) =>
            Report(new VectorTweener<Vector2>(to, duration), from, onVirtualUpdate);

        /// <summary>Calls back with a vector on every update.</summary>
        public static Tweener Vector3(Vector3 from, Vector3 to, float duration, TweenCallback<Vector3> onVirtualUpdate) =>
            Report(new VectorTweener<Vector3>(to, duration), from, onVirtualUpdate);

        /// <summary>Calls back with a colour on every update.</summary>
        public static Tweener Color(Color from, Color to, float duration, TweenCallback<Color> onVirtualUpdate) =>
            Report(new ColorTweener(to, duration), from, onVirtualUpdate);

        /// <summary>The value that a tween would have at a share of its life, from 0 to 1.</summary>
        public static float EasedValue(float from, float to, float lifetimePercentage, Ease easeType) =>
            EasedValue(from, to, lifetimePercentage, easeType, DOTween.defaultEaseOvershootOrAmplitude);

        /// <summary>The same, with an overshoot.</summary>
        public static float EasedValue(float from, float to, float lifetimePercentage, Ease easeType, float overshoot) =>
            EasedValue(from, to, lifetimePercentage, easeType, overshoot, DOTween.defaultEasePeriod);

        /// <summary>The same, with an amplitude and a period.</summary>
        public static float EasedValue(float from, float to, float lifetimePercentage, Ease easeType, float amplitude, float period) =>
            from + (to - from) * EaseManager.Evaluate(easeType, null, lifetimePercentage, 1, amplitude, period);

        /// <summary>The same, along a curve.</summary>
        public static float EasedValue(float from, float to, float lifetimePercentage, AnimationCurve easeCurve) =>
            from + (to - from) * EaseManager.Evaluate(easeCurve, lifetimePercentage);

        /// <summary>The vector that a tween would have at a share of its life, from 0 to 1.</summary>
        public static Vector3 EasedValue(Vector3 from, Vector3 to, float lifetimePercentage, Ease easeType) =>
            from + (to - from) * EasedValue(0f, 1f, lifetimePercentage, easeType);

        /// <summary>The same, with an overshoot.</summary>
        public static Vector3 EasedValue(Vector3 from, Vector3 to, float lifetimePercentage, Ease easeType, float overshoot) =>
            from + (to - from) * EasedValue(0f, 1f, lifetimePercentage, easeType, overshoot);

        /// <summary>The same, with an amplitude and a period.</summary>
        public static Vector3 EasedValue(Vector3 from, Vector3 to, float lifetimePercentage, Ease easeType, float amplitude, float period) =>
            from + (to - from) * EasedValue(0f, 1f, lifetimePercentage, easeType, amplitude, period);

        /// <summary>The same, along a curve.</summary>
        public static Vector3 EasedValue(Vector3 from, Vector3 to, float lifetimePercentage, AnimationCurve easeCurve) =>
            from + (to - from) * EaseManager.Evaluate(easeCurve, lifetimePercentage);

        /// <summary>Calls back once after a delay, which by default ignores Unity's time scale.</summary>
        public static Tween DelayedCall(float delay, TweenCallback callback, bool ignoreTimeScale = true)
        {
            Sequence timer = DOTween.Sequence();
            if (float.IsNaN(delay) || float.IsPositiveInfinity(delay))
                timer.Refuse("the delay of a delayed call is not finite");
            timer.AppendInterval(delay).OnStepComplete(callback);
            return timer.SetUpdate(UpdateType.Normal, ignoreTimeScale).SetAutoKill(true);
        }

        static Tweener Report<T, TOptions>(Core.TweenerCore<T, T, TOptions> tweener, T value, TweenCallback<T> callback)
            where TOptions : struct, Plugins.Options.IPlugOptions =>
            RefuseWithoutCallback(tweener.Bind(() => value, x => value = x).OnUpdate(() => callback(value)), callback);

        static Tweener RefuseWithoutCallback(Tweener tweener, System.Delegate callback)
        {
            if (callback == null) tweener.Refuse("the callback of a virtual tween is null");
            return tweener;
        }
    }
}
