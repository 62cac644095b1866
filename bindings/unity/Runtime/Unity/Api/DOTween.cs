#nullable enable
using System;
using Oxitween.Core;
using Oxitween.Core.Enums;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>What <see cref="DOTween.Init"/> returns.</summary>
    public interface IDOTweenInit
    {
        /// <summary>The same as <see cref="DOTween.SetTweensCapacity"/>.</summary>
        IDOTweenInit SetCapacity(int tweenersCapacity, int sequencesCapacity);
    }

    /// <summary>Makes tweens, controls groups of them, and holds the defaults. Use it from the main thread.</summary>
    public partial class DOTween
    {
        /// <summary>The update of new tweens.</summary>
        public static UpdateType defaultUpdateType;

        /// <summary>Whether new tweens ignore Unity's time scale.</summary>
        public static bool defaultTimeScaleIndependent;

        /// <summary>Which new tweens start playing by themselves.</summary>
        public static AutoPlay defaultAutoPlay;

        /// <summary>Whether new tweens die on completing.</summary>
        public static bool defaultAutoKill;

        /// <summary>The loop type of new tweens.</summary>
        public static LoopType defaultLoopType;

        /// <summary>The ease of new tweeners.</summary>
        public static Ease defaultEaseType;

        /// <summary>The overshoot or amplitude of new tweens.</summary>
        public static float defaultEaseOvershootOrAmplitude;

        /// <summary>The period of new tweens.</summary>
        public static float defaultEasePeriod;

        /// <summary>Uses Unity's smoothed frame time.</summary>
        public static bool useSmoothDeltaTime;

        /// <summary>With smoothing, the most that an independent tween advances in a frame.</summary>
        public static float maxSmoothUnscaledTime;

        /// <summary>How exceptions from callbacks, getters and setters are logged.</summary>
        public static SafeModeLogBehaviour safeModeLogBehaviour;

        /// <summary>What a sequence does when a child fails.</summary>
        public static NestedTweenFailureBehaviour nestedTweenFailureBehaviour;

#nullable disable annotations
        /// <summary>Sees every log message first. Returning false drops it.</summary>
        public static Func<LogType, object, bool> onWillLog;
#nullable enable

        /// <summary>Has no effect: exceptions are always caught, since none may cross native code.</summary>
        public static bool useSafeMode = true;

        /// <summary>Has no effect: a tween object is never reused.</summary>
        public static bool defaultRecyclable;

        /// <summary>Has no effect: it is for DOTween's editor.</summary>
        public static bool showUnityEditorReport, drawGizmos;

        /// <summary>Has no effect: logs always name the target.</summary>
        public static bool debugMode;

        static float scale, unscaledScale;

        static DOTween() => RestoreDefaults();

        /// <summary>The native library's version.</summary>
        public static string Version
        {
            get
            {
                Library.Require();
                return Library.Version;
            }
        }

        /// <summary>Scales the time of every tween.</summary>
        public static float timeScale
        {
            get => scale;
            set
            {
                if (Session.Host is { } host && host.Check(oxt_engine_set_time_scale(host.Engine, value))) scale = value;
            }
        }

        /// <summary>A further scale for the tweens that ignore Unity's.</summary>
        public static float unscaledTimeScale
        {
            get => unscaledScale;
            set
            {
                if (Session.Host is { } host && host.Check(oxt_engine_set_unscaled_time_scale(host.Engine, value))) unscaledScale = value;
            }
        }

        /// <summary>How much is logged.</summary>
        public static LogBehaviour logBehaviour { get; set; }

        /// <summary>Has no effect: logs always name the target.</summary>
        public static bool debugStoreTargetId { get; set; }

        /// <summary>The number last given to <see cref="SetTweensCapacity"/>. It is no limit.</summary>
        public static int tweenersCapacity { get; set; }

        /// <summary>The number last given to <see cref="SetTweensCapacity"/>. It is no limit.</summary>
        public static int sequencesCapacity { get; set; }

#nullable disable annotations
        /// <summary>A behaviour that outlives scenes, for coroutines. It is null outside play.</summary>
        public static DOTweenComponent instance { get => Session.Component; set => Session.Component = value; }
#nullable enable

        /// <summary>Optional. Loads the native library now instead of with the first tween.</summary>
        public static IDOTweenInit Init(bool? recycleAllByDefault = null, bool? useSafeMode = null, LogBehaviour? logBehaviour = null)
        {
            defaultRecyclable = recycleAllByDefault ?? defaultRecyclable;
            DOTween.useSafeMode = useSafeMode ?? DOTween.useSafeMode;
            DOTween.logBehaviour = logBehaviour ?? DOTween.logBehaviour;
            _ = Session.Host;
            return new Initialised();
        }

        /// <summary>Optional. Takes the memory for so many tweens now.</summary>
        public static void SetTweensCapacity(int tweenersCapacity, int sequencesCapacity)
        {
            (DOTween.tweenersCapacity, DOTween.sequencesCapacity) = (tweenersCapacity, sequencesCapacity);
            Session.Host?.Reserve((int)Math.Min((long)tweenersCapacity + sequencesCapacity, int.MaxValue));
        }

        /// <summary>Kills every tween. With <paramref name="destroy"/>, also restores the settings that the game started with.</summary>
        public static void Clear(bool destroy = false)
        {
            if (!MainThread.Admits()) return;
            // As in DOTween, tweens that were already dead and waiting for OnKill go without it.
            foreach (Tween? tween in Session.Current?.Tweens ?? Array.Empty<Tween>())
                if (tween is { onKill: not null, active: false }) tween.Extras.OnKill = null;
            KillAll();
            if (!destroy) return;
            (timeScale, unscaledTimeScale) = (1, 1);
            Session.Current?.Paces.Clear();
            RestoreDefaults();
            OxitweenSettings.ApplyProjectAsset();
        }

        /// <summary>Has no effect: dead tweens are not cached.</summary>
        public static void ClearCachedTweens() { }

        /// <summary>Kills the tweens whose target has been destroyed, paused ones included, and returns how many.</summary>
        public static int Validate()
        {
            var lost = Groups.List(Group.All, false, null).FindAll(tween => tween.HasLostTarget);
            foreach (Tween tween in lost) tween.Fail();
            return lost.Count;
        }

        /// <summary>Advances the tweens of the manual update.</summary>
        public static void ManualUpdate(float deltaTime, float unscaledDeltaTime)
        {
            if (Session.Current is not { } host) return;
            if (!host.IsInCallback && !host.Waits.IsResuming) WaitPacing.BeginFrame();
            host.Advance(UpdateType.Manual, deltaTime, unscaledDeltaTime);
        }

        internal static uint DefaultFlags(bool isSequence) => OXT_FLAG_RUNS | OXT_FLAG_DOTWEEN | optInFlags
            | (defaultAutoKill ? OXT_FLAG_AUTO_KILL : 0)
            | (defaultTimeScaleIndependent ? OXT_FLAG_INDEPENDENT : 0)
            | ((defaultAutoPlay & (isSequence ? AutoPlay.AutoPlaySequences : AutoPlay.AutoPlayTweeners)) == 0 ? OXT_FLAG_PAUSED : 0);

        internal static void RestoreDefaults()
        {
            (defaultUpdateType, defaultTimeScaleIndependent, defaultAutoPlay, defaultAutoKill) = (UpdateType.Normal, false, AutoPlay.All, true);
            (defaultLoopType, defaultEaseType, defaultEaseOvershootOrAmplitude, defaultEasePeriod) = (LoopType.Restart, Ease.OutQuad, 1.70158f, 0);
            (scale, unscaledScale, useSmoothDeltaTime, maxSmoothUnscaledTime) = (1, 1, false, 0.15f);
            (logBehaviour, safeModeLogBehaviour, onWillLog) = (LogBehaviour.Default, SafeModeLogBehaviour.Error, null);
            (optInFlags, autoLink) = (0, false);
            (nestedTweenFailureBehaviour, tweenersCapacity, sequencesCapacity) = (NestedTweenFailureBehaviour.TryToPreserveSequence, 200, 50);
        }

        sealed class Initialised : IDOTweenInit
        {
            public IDOTweenInit SetCapacity(int tweenersCapacity, int sequencesCapacity)
            {
                SetTweensCapacity(tweenersCapacity, sequencesCapacity);
                return this;
            }
        }
    }
}
