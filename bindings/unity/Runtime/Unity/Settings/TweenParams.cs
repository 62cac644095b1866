#nullable enable
using UnityEngine;

namespace Oxitween
{
    /// <summary>Settings to give to many tweens through SetAs. Those never set are the defaults, and replace the tween's own.</summary>
    public class TweenParams
    {
        /// <summary>A shared instance. Clear it before use.</summary>
        public static readonly TweenParams Params = new();

        struct Values
        {
            public object? Id, Target, Curve;
            public bool AutoKill, Independent, Relative, SpeedBased;
            public int Loops;
            public float Delay, Overshoot, Period;
            public LoopType LoopType;
            public Ease Ease;
            public UpdateType UpdateType;
            public TweenCallback? Start, Play, Rewind, Update, Step, Complete, Kill;
            public TweenCallback<int>? Waypoint;
        }

        Values values;

        /// <summary>Starts from the current defaults.</summary>
        public TweenParams() => Clear();

        /// <summary>Goes back to the current defaults.</summary>
        public TweenParams Clear() => Set(out values, new Values
        {
            AutoKill = DOTween.defaultAutoKill,
            Independent = DOTween.defaultTimeScaleIndependent,
            Loops = 1,
            Overshoot = DOTween.defaultEaseOvershootOrAmplitude,
            Period = DOTween.defaultEasePeriod,
            LoopType = DOTween.defaultLoopType,
            UpdateType = DOTween.defaultUpdateType,
        });

        /// <summary>Whether to die on completing.</summary>
        public TweenParams SetAutoKill(bool autoKillOnCompletion = true) => Set(out values.AutoKill, autoKillOnCompletion);

        /// <summary>An id for calls by id.</summary>
        public TweenParams SetId(object? objectId) => Set(out values.Id, objectId);

        /// <summary>An id for calls by id.</summary>
        public TweenParams SetId(string? stringId) => Set(out values.Id, stringId);

        /// <summary>An id for calls by id.</summary>
        public TweenParams SetId(int intId) => Set(out values.Id, intId);

        /// <summary>A target for calls by target.</summary>
        public TweenParams SetTarget(object? target) => Set(out values.Target, target);

        /// <summary>How many times to play; -1 is without end.</summary>
        public TweenParams SetLoops(int loops, LoopType? loopType = null) =>
            Set(out values.Loops, loops).Set(out values.LoopType, loopType ?? values.LoopType);

        /// <summary>A built-in ease.</summary>
        public TweenParams SetEase(Ease ease, float? overshootOrAmplitude = null, float? period = null) =>
            Set(out values.Ease, ease).Set(out values.Curve, null)
                .Set(out values.Overshoot, overshootOrAmplitude ?? DOTween.defaultEaseOvershootOrAmplitude)
                .Set(out values.Period, period ?? DOTween.defaultEasePeriod);

        /// <summary>An ease drawn as a curve.</summary>
        public TweenParams SetEase(AnimationCurve? animCurve) => Set(out values.Curve, animCurve);

        /// <summary>An ease given as a function.</summary>
        public TweenParams SetEase(EaseFunction? customEase) => Set(out values.Curve, customEase);

        /// <summary>Has no effect: a tween object is never reused.</summary>
        public TweenParams SetRecyclable(bool recyclable = true) => this;

        /// <summary>Whether to ignore Unity's time scale.</summary>
        public TweenParams SetUpdate(bool isIndependentUpdate) => SetUpdate(DOTween.defaultUpdateType, isIndependentUpdate);

        /// <summary>The update that advances the tween, and whether to ignore Unity's time scale.</summary>
        public TweenParams SetUpdate(UpdateType updateType, bool isIndependentUpdate = false) =>
            Set(out values.UpdateType, updateType).Set(out values.Independent, isIndependentUpdate);

        /// <summary>Called when the tween first plays, after its delay.</summary>
        public TweenParams OnStart(TweenCallback? action) => Set(out values.Start, action);

        /// <summary>Called when the tween starts or resumes.</summary>
        public TweenParams OnPlay(TweenCallback? action) => Set(out values.Play, action);

        /// <summary>Called when the tween is back at its start.</summary>
        public TweenParams OnRewind(TweenCallback? action) => Set(out values.Rewind, action);

        /// <summary>Called after every move.</summary>
        public TweenParams OnUpdate(TweenCallback? action) => Set(out values.Update, action);

        /// <summary>Called after every loop.</summary>
        public TweenParams OnStepComplete(TweenCallback? action) => Set(out values.Step, action);

        /// <summary>Called after the last loop.</summary>
        public TweenParams OnComplete(TweenCallback? action) => Set(out values.Complete, action);

        /// <summary>Called once, when the tween dies.</summary>
        public TweenParams OnKill(TweenCallback? action) => Set(out values.Kill, action);

        /// <summary>Called when a path reaches a waypoint.</summary>
        public TweenParams OnWaypointChange(TweenCallback<int>? action) => Set(out values.Waypoint, action);

        /// <summary>Seconds to wait before the first loop.</summary>
        public TweenParams SetDelay(float delay) => Set(out values.Delay, delay);

        /// <summary>Whether the end value is an offset from the start.</summary>
        public TweenParams SetRelative(bool isRelative = true) => Set(out values.Relative, isRelative);

        /// <summary>Whether the duration is a speed, in units a second.</summary>
        public TweenParams SetSpeedBased(bool isSpeedBased = true) => Set(out values.SpeedBased, isSpeedBased);

        internal void ApplyTo(Tween tween)
        {
            ref Values v = ref values;
            Ease ease = v.Ease != Ease.Unset ? v.Ease : tween is Sequence ? Ease.Linear : DOTween.defaultEaseType;
            tween.SetUpdate(v.UpdateType, v.Independent).SetAutoKill(v.AutoKill).SetLoops(v.Loops, v.LoopType).SetDelay(v.Delay, false)
                .SetRelative(v.Relative).SetSpeedBased(v.SpeedBased).SetEase(ease, v.Overshoot, v.Period).SetId(v.Id)
                .OnStart(v.Start).OnPlay(v.Play).OnRewind(v.Rewind).OnUpdate(v.Update).OnStepComplete(v.Step)
                .OnComplete(v.Complete).OnKill(v.Kill).OnWaypointChange(v.Waypoint);
            if (v.Curve != null) tween.SetCurve(v.Curve);
            if (v.Target != null) tween.target = v.Target;
        }

        TweenParams Set<T>(out T field, T value)
        {
            field = value;
            return this;
        }
    }
}
