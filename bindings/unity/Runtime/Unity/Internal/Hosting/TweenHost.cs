#nullable enable
using System;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>The DOTween tier's engine, and what is kept for each of its tweens.</summary>
    // Sound: the pointers are the engine's, and valid for the call.
    internal sealed unsafe partial class TweenHost : EngineHost
    {
        public readonly WaitQueue Waits;

        // By slot. The shortcuts and the calls are what can be done without looking at the tween.
        public Tween?[] Tweens = Array.Empty<Tween>();
        public BoundProperty[] Shortcuts = Array.Empty<BoundProperty>();
        public Link[] Links = Array.Empty<Link>();
        public Call[] Setters = Array.Empty<Call>(), Updates = Array.Empty<Call>();

        public readonly KeyIndex Ids = new(), Targets = new();
        public readonly Matches Matches;
        public readonly GroupPaces Paces;

        /// <summary>Room for the slots that the engine lists.</summary>
        public ulong[] Listed = new ulong[8];

        readonly AutoLink autoLink;
        PoseLayers? poseLayers;
        int limitsMet;

        public TweenHost()
        {
            (Waits, Matches) = (new WaitQueue(this), new Matches(this));
            (Paces, autoLink, SharesValues) = (new GroupPaces(this), new AutoLink(this), DOTween.defaultOverwrite || LayeredPose.AnyExists);
            Check(oxt_engine_set_time_scale(Engine, DOTween.timeScale));
            Check(oxt_engine_set_unscaled_time_scale(Engine, DOTween.unscaledTimeScale));
        }

        /// <summary>Whether the engine keeps refusing callbacks of callbacks, so that finding a group for it is wasted.</summary>
        public bool HasRunAway => limitsMet > 1000 && CallbackDepth >= 2;

        protected override bool HasStaleHandles => false;

        public void Advance(UpdateType type, float deltaTime, float unscaledDeltaTime)
        {
#if ENABLE_PROFILER
            using var sample = Profiling.Of(type).Auto();
#endif
            Waits.TakeCancellations();
            // Objects are destroyed as a frame ends, so the late update would find nothing new.
            if (DOTween.autoLink && type != UpdateType.Late && !IsInCallback) autoLink.Sweep();
            Update(type, deltaTime, unscaledDeltaTime);
        }

        /// <summary>Takes a tween that is dead or nested out of calls by id or target.</summary>
        public void Unlist(int slot)
        {
            Ids.Remove(slot);
            Targets.Remove(slot);
        }

        protected override void KeyShortcut(int slot) => (Tweens[slot] as Tweener)?.KeyShortcut();

        protected override void DeliverShared(OxtRun* run)
        {
            if (LayeredPose.AnyExists) PoseLayers.Deliver(this, run);
            else Deliver(run);
        }

        protected override void MakeLayer(int slot) => (Tweens[slot] as LegsTweener)?.JoinPose(poseLayers ??= new());

        protected override void DropSpares()
        {
            poseLayers?.DropSpares();
            Ids.Trim(SlotCount);
            Targets.Trim(SlotCount);
            Listed = new ulong[8];
        }

        protected override void Recover(OxtRunItem* item, Exception exception)
        {
            if (Tweens[(int)item->tag] is not { } tween) UnityEngine.Debug.LogException(exception);
            else if (item->op != OXT_RUN_EVENT) tween.Fail(item->op == OXT_RUN_READ ? "the getter" : "the setter", exception);
            else Log.Thrown((uint)item->which switch
            {
                OXT_EVENT_VISIT => "the link",
                OXT_EVENT_MARKER => "an inserted callback",
                OXT_EVENT_WAYPOINT => "OnWaypointChange",
                _ => $"On{(TweenEvent)item->which}",
            }, exception, tween);
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            Tween? tween = Tweens[slot];
            Tweens[slot] = null;
            Shortcuts[slot] = default;
            Setters[slot].Reset(null);
            Updates[slot].Reset(null);
            Links[slot] = default;
            poseLayers?.Forget(slot);
            Unlist(slot);
            tween?.Detach(wasComplete);
        }

        protected override void Resize(int capacity)
        {
            Array.Resize(ref Tweens, capacity);
            Array.Resize(ref Shortcuts, capacity);
            Array.Resize(ref Links, capacity);
            Array.Resize(ref Setters, capacity);
            Array.Resize(ref Updates, capacity);
        }

        // As in DOTween, a locked setting and a playback call on a sequence's child are ignored.
        protected override void Refuse(uint status, int slot)
        {
            if (status == OXT_ERROR_LIMIT && IsInCallback)
            {
                // Callbacks that have run away meet a limit thousands of times, and the console is slow.
                if (limitsMet++ > 0) return;
            }
            if (status is not (OXT_ERROR_LOCKED or OXT_ERROR_IN_SEQUENCE)) Report(Library.LastError, slot, isWarning: false);
            else if (DOTween.logBehaviour == LogBehaviour.Verbose) Report(Library.LastError, slot, isWarning: true);
        }

        protected override void RefuseBecause(string reason, int slot) => Report(reason, slot, isWarning: false);

        protected override void Report(string message, int slot, bool isWarning)
        {
            Tween? tween = slot == NoSlot ? null : Tweens[slot];
            if (isWarning) Log.Warning(message, tween);
            else Log.Error(message, tween);
        }

        protected override void Reject(int slot, string reason)
        {
            Tweens[slot]!.Silence();
            base.Reject(slot, reason);
        }

        protected override void Finish(OxtTweenDesc* descs, int count)
        {
            for (int i = 0; i < count; i++) Tweens[(int)descs[i].tag]!.Describe(descs + i);
        }

        protected override void Settle()
        {
            if (IsInCallback) return;
            limitsMet = 0;
            Waits.Resume();
        }
    }
}
