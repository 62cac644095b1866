#nullable enable
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Defaults, groups and memory, where DOTween has nothing like them.
    public partial class DOTween
    {
        /// <summary>Whether paused tweens die with their targets, and sequences with the last of theirs. Only OnKill comes.</summary>
        public static bool autoLink;

        static uint optInFlags;

        /// <summary>Whether new tweens start with SetOverwrite.</summary>
        public static bool defaultOverwrite
        {
            get => (optInFlags & OXT_FLAG_OVERWRITE) != 0;
            set
            {
                if (value) Session.Current?.ShareValues();
                SetDefault(OXT_FLAG_OVERWRITE, value);
            }
        }

        /// <summary>Whether new tweens, delayed calls included, start with SetExactTime.</summary>
        public static bool defaultExactTime
        {
            get => (optInFlags & OXT_FLAG_EXACT_TIME) != 0;
            set => SetDefault(OXT_FLAG_EXACT_TIME, value);
        }

        /// <summary>The bytes that the native library has allocated, for both tiers.</summary>
        public static long NativeBytesInUse => EngineHost.BytesInUse;

        /// <summary>Frees the memory that is kept from dead tweens and <see cref="SetTweensCapacity"/>. Refused inside a callback.</summary>
        public static void Trim() => Session.Current?.Trim();

        /// <summary>Scales the time of the tweens that have this id, now or later, on top of their own time scales. Null stands for those with none.</summary>
        public static void SetGroupTimeScale(object? id, float timeScale) => Session.Host?.Paces.Change(id, timeScale, null);

        /// <summary>The time scale of an id, which at first is 1.</summary>
        public static float GetGroupTimeScale(object? id) => Session.Current?.Paces.Of(id).TimeScale ?? 1;

        /// <summary>Holds the tweens that have this id still, now or later, or lets them go. Null stands for those with none.</summary>
        /// <remarks>No callback comes, and one that was paused by itself stays paused.</remarks>
        public static void SetGroupPaused(object? id, bool paused) => Session.Host?.Paces.Change(id, null, paused);

        /// <summary>Whether the tweens that have this id are being held still.</summary>
        public static bool IsGroupPaused(object? id) => Session.Current?.Paces.Of(id).IsPaused ?? false;

        /// <summary>Plays a clip on a value of any type. A duration of 0 stands for the clip's own, and any other stretches it.</summary>
        public static Tweener PlayClip<T>(Core.DOGetter<T>? getter, Core.DOSetter<T>? setter, Clip<T>? clip, float duration = 0) where T : unmanaged
        {
            Tweener tweener = new SimpleTweener<T, Plugins.Options.NoOptions>(ValueType<T>.Any, default, duration).Bind(getter!, setter!);
            if (clip == null) tweener.Refuse("the clip is null");
            return tweener.SetClip(clip);
        }

        static void SetDefault(uint flag, bool on) => optInFlags = on ? optInFlags | flag : optInFlags & ~flag;
    }
}
