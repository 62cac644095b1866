#nullable enable
using System.Collections.Generic;
using Oxitween.Core.Enums;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A timeline of other tweens and callbacks.</summary>
    public sealed class Sequence : Tween
    {
        // Few sequences have more than one inserted callback, so the first needs no list.
        TweenCallback? firstMarker;
        List<TweenCallback>? laterMarkers;
        int workingChildren;

        internal Sequence() : base(OXT_KIND_SEQUENCE, OXT_VALUE_NONE, 0) { }

        internal bool TryAdd(Placement placement, float time, Tween? child)
        {
            if (Live is not { } host || child is not { IsReleased: false }) return false;
            if (!host.AddChild(Slot, placement, time, child.Slot)) return false;
            child.Parent = this;
            host.Unlist(child.Slot);
            workingChildren++;
            return true;
        }

        internal void Add(Placement placement, float time, Tween? child)
        {
            if (!TryAdd(placement, time, child) && !WarnIfShut()) WarnAbout(child);
        }

        internal void Add(Placement placement, float time, TweenCallback? callback)
        {
            if (callback == null) return;
            int number = firstMarker == null ? 0 : 1 + (laterMarkers?.Count ?? 0);
            if (Live?.AddMarker(Slot, placement, time, (uint)number) != true) WarnIfShut();
            else if (number == 0) firstMarker = callback;
            else (laterMarkers ??= new()).Add(callback);
        }

        internal void AddInterval(Placement placement, float seconds)
        {
            if (Live?.AddInterval(Slot, placement, seconds < 0 ? 0 : seconds) != true) WarnIfShut();
        }

        internal void AddLabel(float? time, string? name)
        {
            if (!WarnIfShut()) Host.AddLabel(Slot, time, name);
        }

        /// <summary>Notes that a child has failed, and says whether the sequence goes on without it.</summary>
        internal bool OutlivesAChild()
        {
            bool isIdle = --workingChildren == 0 && firstMarker == null && !HasCallbacks;
            return !isIdle && DOTween.nestedTweenFailureBehaviour != NestedTweenFailureBehaviour.KillWholeSequence;
        }

        internal override void Detach(bool wasComplete)
        {
            firstMarker = null;
            laterMarkers = null;
            base.Detach(wasComplete);
        }

        private protected override void CrossMarker(int number) => (number == 0 ? firstMarker! : laterMarkers![number - 1])();

        /// <summary>Says why, and returns true, if the sequence takes no more items.</summary>
        bool WarnIfShut()
        {
            // These have been reported already, or are how every tween ends.
            if (HasFailed || !MainThread.IsCurrent || Host is not { IsClosed: false }) return true;
            if (!active) Log.Warning("nothing can be added to a dead sequence", this);
            else if (IsLocked) Log.Warning("nothing can be added to a sequence that has played or is nested", this);
            else return false;
            return true;
        }

        void WarnAbout(Tween? child)
        {
            if (child == null) Log.Warning("a null tween cannot be added", this);
            else if (child.Parent != null) Log.Warning("a tween that is in a sequence cannot be added again", this);
            else if (!child.active)
            {
                // If the engine turned the child down, this reports why, which says more.
                Host.Conclude(OXT_OK);
                if (!child.HasFailed) Log.Warning("a dead tween cannot be added", this);
            }
        }
    }
}
