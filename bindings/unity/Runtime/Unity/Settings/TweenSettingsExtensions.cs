#nullable enable
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Settings, chained after a tween is made. Those that lock are ignored once it has played or joined a sequence.</summary>
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Makes the tween die on completing. Locks.</summary>
        public static T SetAutoKill<T>(this T t) where T : Tween? => t.SetAutoKill(true);

        /// <summary>Sets whether the tween dies on completing. Locks.</summary>
        public static T SetAutoKill<T>(this T t, bool autoKillOnCompletion) where T : Tween? => t.SetFlag(OXT_FLAG_AUTO_KILL, autoKillOnCompletion);

        /// <summary>Sets the id for calls by id.</summary>
        public static T SetId<T>(this T t, object? objectId) where T : Tween?
        {
            if (t != null) t.id = objectId;
            return t;
        }

        /// <summary>Sets the id for calls by id.</summary>
        public static T SetId<T>(this T t, string? stringId) where T : Tween? => t.SetId((object?)stringId);

        /// <summary>Sets the id for calls by id.</summary>
        public static T SetId<T>(this T t, int intId) where T : Tween? => t.SetId((object)intId);

        /// <summary>Sets the target for calls by target.</summary>
        public static T SetTarget<T>(this T t, object? target) where T : Tween?
        {
            if (t != null) t.target = target;
            return t;
        }

        /// <summary>Kills the tween when the object is destroyed.</summary>
        public static T SetLink<T>(this T t, GameObject? gameObject) where T : Tween? => t.SetLink(gameObject, LinkBehaviour.KillOnDestroy);

        /// <summary>Makes the tween follow what happens to an object. Ignored inside a sequence.</summary>
        public static T SetLink<T>(this T t, GameObject? gameObject, LinkBehaviour behaviour) where T : Tween?
        {
            if (t is { Live: not null, Parent: null } && gameObject != null) Link.Add(t, gameObject, behaviour);
            return t;
        }

        /// <summary>Sets how many times to play; -1 is without end. Locks.</summary>
        public static T SetLoops<T>(this T t, int loops) where T : Tween?
        {
            t?.Live?.SetLoops(t.Slot, loops, null);
            return t;
        }

        /// <summary>Sets how many times to play; -1 is without end. Locks.</summary>
        public static T SetLoops<T>(this T t, int loops, LoopType loopType) where T : Tween?
        {
            t?.Live?.SetLoops(t.Slot, loops, (uint)loopType);
            return t;
        }

        /// <summary>Sets a built-in ease.</summary>
        public static T SetEase<T>(this T t, Ease ease) where T : Tween?
        {
            t?.SetBuiltInEase(ease);
            return t;
        }

        /// <summary>Sets a built-in ease and its overshoot.</summary>
        public static T SetEase<T>(this T t, Ease ease, float overshoot) where T : Tween?
        {
            if (t?.SetBuiltInEase(ease) == true) t.Live?.SetEaseParameters(t.Slot, overshoot, null);
            return t;
        }

        /// <summary>Sets a built-in ease with its amplitude and period.</summary>
        public static T SetEase<T>(this T t, Ease ease, float amplitude, float period) where T : Tween?
        {
            if (t?.SetBuiltInEase(ease) == true) t.Live?.SetEaseParameters(t.Slot, amplitude, period);
            return t;
        }

        /// <summary>Eases along a copy of a curve, stretched from time 0 to its last key.</summary>
        public static T SetEase<T>(this T t, AnimationCurve? animCurve) where T : Tween? => t.SetCurve(animCurve);

        /// <summary>Eases with a function.</summary>
        public static T SetEase<T>(this T t, EaseFunction? customEase) where T : Tween? => t.SetCurve(customEase);

        /// <summary>Has no effect: a tween object is never reused.</summary>
        public static T SetRecyclable<T>(this T t) where T : Tween? => t;

        /// <summary>Has no effect: a tween object is never reused.</summary>
        public static T SetRecyclable<T>(this T t, bool recyclable) where T : Tween? => t;

        /// <summary>Uses the default update, and sets whether to ignore Unity's time scale.</summary>
        public static T SetUpdate<T>(this T t, bool isIndependentUpdate) where T : Tween? =>
            t.SetUpdate(DOTween.defaultUpdateType, isIndependentUpdate);

        /// <summary>Sets the update that advances the tween.</summary>
        public static T SetUpdate<T>(this T t, UpdateType updateType) where T : Tween? => t.SetUpdate(updateType, DOTween.defaultTimeScaleIndependent);

        /// <summary>Sets the update, and whether to ignore Unity's time scale.</summary>
        public static T SetUpdate<T>(this T t, UpdateType updateType, bool isIndependentUpdate) where T : Tween?
        {
            t?.SetChannel(updateType, isIndependentUpdate);
            return t;
        }

        /// <summary>Plays from the end to the start. Locks.</summary>
        public static T SetInverted<T>(this T t) where T : Tween? => t.SetInverted(true);

        /// <summary>Sets whether to play from the end to the start. Locks.</summary>
        public static T SetInverted<T>(this T t, bool inverted) where T : Tween? => t.SetFlag(OXT_FLAG_INVERTED, inverted);

        /// <summary>Sets the seconds to wait. A sequence waits on every loop. Locks.</summary>
        public static T SetDelay<T>(this T t, float delay) where T : Tween? => t.SetDelay(delay, true);

        /// <summary>Sets the seconds to wait, and whether a sequence waits on every loop. Locks.</summary>
        public static T SetDelay<T>(this T t, float delay, bool asPrependedIntervalIfSequence) where T : Tween?
        {
            if (t is Sequence) t.SetFlag(OXT_FLAG_DELAY_ONCE, !asPrependedIntervalIfSequence);
            t?.Live?.SetDelay(t.Slot, delay);
            return t;
        }

        /// <summary>Takes the end value as an offset from the start. Locks.</summary>
        public static T SetRelative<T>(this T t) where T : Tween? => t.SetRelative(true);

        /// <summary>Sets whether the end value is an offset from the start. Locks.</summary>
        public static T SetRelative<T>(this T t, bool isRelative) where T : Tween?
        {
            if (t != null) t.IsRelative = isRelative;
            return t;
        }

        /// <summary>Takes the duration as a speed, in units a second. Locks.</summary>
        public static T SetSpeedBased<T>(this T t) where T : Tween? => t.SetSpeedBased(true);

        /// <summary>Sets whether the duration is a speed, in units a second. Locks.</summary>
        public static T SetSpeedBased<T>(this T t, bool isSpeedBased) where T : Tween? =>
            t is Sequence ? t : t.SetFlag(OXT_FLAG_SPEED_BASED, isSpeedBased);

        /// <summary>Sets what is called when the tween first plays, after its delay.</summary>
        public static T OnStart<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onStart != null)) t.onStart = action;
            return t;
        }

        /// <summary>Sets what is called when the tween starts or resumes.</summary>
        public static T OnPlay<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onPlay != null)) t.onPlay = action;
            return t;
        }

        /// <summary>Sets what is called when the tween stops playing.</summary>
        public static T OnPause<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onPause != null)) t.onPause = action;
            return t;
        }

        /// <summary>Sets what is called when the tween is back at its start.</summary>
        public static T OnRewind<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onRewind != null)) t.onRewind = action;
            return t;
        }

        /// <summary>Sets what is called after every move.</summary>
        public static T OnUpdate<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null) t.onUpdate = action;
            return t;
        }

        /// <summary>Sets what is called after every loop.</summary>
        public static T OnStepComplete<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onStepComplete != null)) t.onStepComplete = action;
            return t;
        }

        /// <summary>Sets what is called after the last loop.</summary>
        public static T OnComplete<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null) t.onComplete = action;
            return t;
        }

        /// <summary>Sets what is called once, last, when the tween dies.</summary>
        public static T OnKill<T>(this T t, TweenCallback? action) where T : Tween?
        {
            if (t != null && (action != null || t.onKill != null)) t.onKill = action;
            return t;
        }

        /// <summary>Sets what is called when a path reaches a waypoint.</summary>
        public static T OnWaypointChange<T>(this T t, TweenCallback<int>? action) where T : Tween?
        {
            if (t != null && (action != null || t.onWaypointChange != null)) t.onWaypointChange = action;
            return t;
        }

        /// <summary>Copies another tween's settings and callbacks, but not its target. Locks.</summary>
        public static T SetAs<T>(this T t, Tween? asTween) where T : Tween?
        {
            if (t?.Live == null || t.IsLocked || !asTween.IsActive()) return t;
            OxtTweenState model = asTween!.State;
            bool Has(uint flag) => (model.flags & flag) != 0;
            t.Live?.SetLoops(t.Slot, (int)model.loops, model.loop_type);
            t.timeScale = model.time_scale;
            t.isBackwards = asTween.isBackwards;
            t.SetUpdate((UpdateType)model.channel, Has(OXT_FLAG_INDEPENDENT)).SetAutoKill(Has(OXT_FLAG_AUTO_KILL)).SetDelay(model.delay, false)
                .SetRelative(asTween.isRelative).SetSpeedBased(Has(OXT_FLAG_SPEED_BASED)).SetEase((Ease)model.ease, model.overshoot, model.period)
                .SetOverwrite(Has(OXT_FLAG_OVERWRITE)).SetExactTime(Has(OXT_FLAG_EXACT_TIME))
                .SetId(asTween.id).OnStart(asTween.onStart).OnPlay(asTween.onPlay).OnRewind(asTween.onRewind).OnUpdate(asTween.onUpdate)
                .OnStepComplete(asTween.onStepComplete).OnComplete(asTween.onComplete).OnKill(asTween.onKill).OnWaypointChange(asTween.onWaypointChange);
            return asTween.Curve == null ? t : t.SetCurve(asTween.Curve);
        }

        /// <summary>Applies stored settings and callbacks. Locks.</summary>
        public static T SetAs<T>(this T t, TweenParams? tweenParams) where T : Tween?
        {
            if (t is { Live: not null, IsLocked: false }) tweenParams?.ApplyTo(t);
            return t;
        }

        // Custom only says that a curve follows, so it leaves the ease alone.
        static bool SetBuiltInEase(this Tween t, Ease ease)
        {
            if (ease == Ease.INTERNAL_Custom || t.Live?.SetEase(t.Slot, ease) != true) return false;
            t.Curve = null;
            return true;
        }

        static T SetFlag<T>(this T t, uint flag, bool on) where T : Tween?
        {
            t?.Live?.SetFlag(t.Slot, flag, on);
            return t;
        }
    }
}
