#nullable enable
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // What concerns many tweens at once: defaults, groups, snapshots and memory.
    public sealed partial class TweenEngine
    {
        /// <summary>The bytes that the native library has allocated, for all engines.</summary>
        public static long NativeBytesInUse => EngineHost.BytesInUse;

        /// <summary>Whether new tweens start with <see cref="TweenHandle.SetOverwrite"/>.</summary>
        public bool DefaultOverwrite
        {
            get => (host.DefaultFlags & OXT_FLAG_OVERWRITE) != 0;
            set
            {
                if (value) host.ShareValues();
                SetDefault(OXT_FLAG_OVERWRITE, value);
            }
        }

        /// <summary>Whether new tweens start with <see cref="TweenHandle.SetExactTime"/>.</summary>
        public bool DefaultExactTime
        {
            get => (host.DefaultFlags & OXT_FLAG_EXACT_TIME) != 0;
            set => SetDefault(OXT_FLAG_EXACT_TIME, value);
        }

        /// <summary>Scales the time of the tweens that are in a group, now or later, on top of their own time scales.</summary>
        public void SetGroupTimeScale(int group, float timeScale) => host.SetGroupTimeScale((uint)group, timeScale);

        /// <summary>A group's time scale, which at first is 1.</summary>
        public float GetGroupTimeScale(int group) => host.GroupPace((uint)group).TimeScale;

        /// <summary>Holds a group's tweens still, or lets them go. No event comes, and one that was paused by itself stays paused.</summary>
        public void SetGroupPaused(int group, bool paused) => host.SetGroupPaused((uint)group, paused);

        /// <summary>Whether a group is being held still.</summary>
        public bool IsGroupPaused(int group) => host.GroupPace((uint)group).IsPaused;

        /// <summary>Saves how every tween stands, with the defaults, groups and time scale. Your own variables are not saved.</summary>
        /// <remarks>Dispose of it when it is no longer needed. Refused inside a callback.</remarks>
        public TweenSnapshot Snapshot() => host.TakeSnapshot();

        /// <summary>Goes back to a snapshot, which can be restored again. It writes no value and fires no event.</summary>
        /// <remarks>Tweens that have died since are alive under their old handles, and those made since are gone. Refused inside a callback.</remarks>
        public void Restore(TweenSnapshot snapshot) => host.Restore(snapshot.Handle);

        /// <summary>Frees the memory that is kept from dead tweens, disposed snapshots and <see cref="Reserve"/>. Refused inside a callback.</summary>
        public void Trim() => host.Trim();

        void SetDefault(uint flag, bool on) => host.DefaultFlags = on ? host.DefaultFlags | flag : host.DefaultFlags & ~flag;
    }
}
