#nullable enable
using System;
using System.Runtime.CompilerServices;
using Oxitween.Core;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>What few tweens use, kept apart so that the rest stay small.</summary>
    internal sealed class TweenExtras
    {
        public object? Id;

        /// <summary>An AnimationCurve or an EaseFunction.</summary>
        public object? Curve;

        public string? DebugTargetId;
        public TweenCallback? OnStart, OnPlay, OnPause, OnRewind, OnStep, OnKill;
        public TweenCallback<int>? OnSteps, OnWaypoint;
        public WaitList? Waits;
#if UNITY_EDITOR
        public Origin? Origin;
#endif
    }

    // A tween's life in its host: creation, the items that reach it, and release.
    // Sound: the pointers are the host's, and valid for the call.
    public abstract unsafe partial class Tween
    {
        [Flags]
        enum Marks : byte { Failed = 1, DiedComplete = 2, IgnoresFrom = 4, IsFrom = 8 }

        internal readonly TweenHost Host;
        internal int Slot;
        internal Sequence? Parent;
        ushort heard;
        Marks marks;
        object? targetObject;
        TweenExtras? extras;
        TweenCallback? updated, completed;

        private protected Tween(uint kind, uint valueType, float duration)
        {
            UpdateType updateType = DOTween.defaultUpdateType;
            if ((uint)updateType > (uint)UpdateType.Manual) updateType = ResetDefaultUpdateType();
            // Only a live tween looks at its host.
            TweenHost? host = Host = Session.Host!;
            Slot = EngineHost.NoSlot;
            if (host == null || host.IsClosed) return;

            ref OxtTweenDesc desc = ref host.Enqueue(out Slot);
            bool isSequence = kind == OXT_KIND_SEQUENCE;
            desc.kind = kind;
            desc.value_type = valueType;
            // As in DOTween, a negative duration plays as none.
            desc.duration = duration < 0 ? 0 : duration;
            desc.flags = DOTween.DefaultFlags(isSequence);
            desc.ease = isSequence ? OXT_EASE_LINEAR : (uint)DOTween.defaultEaseType;
            desc.overshoot = DOTween.defaultEaseOvershootOrAmplitude;
            desc.period = DOTween.defaultEasePeriod;
            desc.loop_type = (uint)DOTween.defaultLoopType;
            desc.channel = (uint)updateType;
            host.Tweens[Slot] = this;
#if UNITY_EDITOR
            if (Origin.IsRecorded) Extras.Origin = Origin.OfCaller();
#endif
        }

        /// <summary>The host, until the engine has let go of this tween. Every call starts here, where other threads are refused.</summary>
        internal TweenHost? Live
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => Slot >= 0 && MainThread.Admits() ? Host : null;
        }

        internal bool IsReleased => Slot < 0;

        internal bool DiedComplete => (marks & Marks.DiedComplete) != 0;

        internal TweenExtras Extras => extras ??= new TweenExtras();

#if UNITY_EDITOR
        internal Origin? MadeAt => extras?.Origin;
#endif

        internal object? Curve
        {
            get => extras?.Curve;
            set
            {
                if (value != Curve) Extras.Curve = value;
            }
        }

        internal bool IsFrom => (marks & Marks.IsFrom) != 0;

        internal bool HasFailed => (marks & Marks.Failed) != 0;

        private protected bool IgnoresFrom => (marks & Marks.IgnoresFrom) != 0;

        private protected bool HasCallbacks => (heard & ~OXT_EVENT_VISIT) != 0;

        internal virtual bool HasLostTarget => IsDestroyed(targetObject);

        /// <summary>The setter, if the host can call it for every write.</summary>
        private protected virtual DOSetter<float>? DirectSetter => null;

        /// <summary>The accessor and its object, if the host can do the reads and writes with those alone.</summary>
        private protected virtual Accessor? DirectAccessor(out UnityEngine.Object? asset)
        {
            asset = null;
            return null;
        }

        private protected static bool IsDestroyed(object? value) => value is UnityEngine.Object asset && asset == null;

        internal void SetChannel(UpdateType type, bool independent)
        {
            if (Live is not { } host) return;
            if ((uint)type > (uint)UpdateType.Manual) Log.Error($"the update type {(int)type} is unknown", this);
            else if (host.SetChannel(Slot, (uint)type)) host.SetFlag(Slot, OXT_FLAG_INDEPENDENT, independent);
        }

        internal void IgnoreFrom() => marks |= Marks.IgnoresFrom;

        /// <summary>Passes on whether the engine took a From, and remembers it, since the engine does not report it.</summary>
        private protected bool NoteFrom(bool wasTaken)
        {
            if (wasTaken) marks |= Marks.IsFrom;
            return wasTaken;
        }

        /// <summary>Completes the queued descriptor with what is kept in this object.</summary>
        internal virtual void Describe(OxtTweenDesc* desc) { }

        internal void Receive(OxtRunItem* item)
        {
            if (item->op == OXT_RUN_EVENT) Raise(item->which, item->value.as_uint64);
            else if (HasFailed || item->op > OXT_RUN_READ) return;
            else if (HasLostTarget) Fail();
            else Exchange(item);
        }

        internal void Watch(TweenWait wait)
        {
            (Extras.Waits ??= new WaitList()).Add(wait);
            Subscribe(heard);
            Reroute();
        }

        /// <summary>Drops the user's delegates, so that a kept reference to a dead tween holds nothing else.</summary>
        internal virtual void Detach(bool wasComplete)
        {
            Slot = EngineHost.NoSlot;
            if (wasComplete && !HasFailed) marks |= Marks.DiedComplete;
            WaitList? waits = extras?.Waits;
            updated = null;
            completed = null;
            extras = null;
            targetObject = null;
            Parent = null;
            waits?.HearDeath();
        }

        /// <summary>Brings up to date the ends that an update of this tween alone would need.</summary>
        internal virtual void ReadMovingEnds() => Host.ReadMovingEnds();

        internal void FollowLink()
        {
            if (Parent == null && Host.Links[Slot].Exists) Host.Links[Slot].Follow(this);
        }

        internal void HearVisits()
        {
            if (Subscribe(heard | OXT_EVENT_VISIT)) heard |= (ushort)OXT_EVENT_VISIT;
        }

        /// <summary>Asks the engine for an event, or stops asking. False if the tween is dead, and should keep no callback.</summary>
        internal bool Listen(uint heardEvent, bool isWanted)
        {
            // The plain and the counted step callbacks share one event, which stays on once either has asked for it.
            uint events = isWanted ? heard | heardEvent : heardEvent == OXT_EVENT_STEP ? heard : heard & ~heardEvent;
            if (!Subscribe(events)) return false;
            heard = (ushort)events;
            return true;
        }

        /// <summary>The quick way to set the target of a tween that has just been made.</summary>
        private protected void SetFirstTarget(object first)
        {
            Host.Targets.Set(Slot, first);
            targetObject = first;
        }

        /// <summary>The quick way to route the setter of a tween that has just been made.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected void RouteFirstSetter()
        {
            if (!IsReleased && !HasFailed) Host.Setters[Slot].Argument = DirectSetter;
        }

        /// <summary>Reads or writes the target, as the item says.</summary>
        private protected virtual void Exchange(OxtRunItem* item) { }

        private protected virtual void CrossMarker(int number) { }

        /// <summary>Tells the host what it can do for this tween without looking at it.</summary>
        private protected void Reroute()
        {
            if (IsReleased) return;
            Accessor? accessor = DirectAccessor(out UnityEngine.Object? asset);
            Host.Shortcuts[Slot].Set(HasFailed ? null : accessor, asset);
            Host.Setters[Slot].Reset(HasFailed || targetObject is UnityEngine.Object ? null : DirectSetter);
            Host.Updates[Slot].Reset(HasFailed || extras?.Waits != null ? null : updated);
        }

        static UpdateType ResetDefaultUpdateType()
        {
            int unknown = (int)DOTween.defaultUpdateType;
            DOTween.defaultUpdateType = UpdateType.Normal;
            Log.Error($"the default update type {unknown} is unknown, so it is Normal again");
            return UpdateType.Normal;
        }

        bool Subscribe(uint events) => Live?.SetEvents(Slot, events | (extras?.Waits?.Events ?? 0)) ?? false;

        void Raise(uint happened, ulong detail)
        {
            if (HasFailed && happened != OXT_EVENT_KILL) return;
            // Waits hear first, so that a callback which throws or restarts the tween cannot rob them.
            extras?.Waits?.Hear((TweenEvent)happened);

            switch (happened)
            {
                case OXT_EVENT_VISIT: FollowLink(); break;
                case OXT_EVENT_UPDATE: updated?.Invoke(); break;
                case OXT_EVENT_COMPLETE: completed?.Invoke(); break;
                case OXT_EVENT_START: onStart?.Invoke(); break;
                case OXT_EVENT_PLAY: onPlay?.Invoke(); break;
                case OXT_EVENT_PAUSE: onPause?.Invoke(); break;
                case OXT_EVENT_REWIND: onRewind?.Invoke(); break;
                case OXT_EVENT_KILL: onKill?.Invoke(); break;
                case OXT_EVENT_WAYPOINT: onWaypointChange?.Invoke((int)detail); break;
                case OXT_EVENT_MARKER: CrossMarker((int)detail); break;
                case OXT_EVENT_STEP:
                    onStepComplete?.Invoke();
                    extras?.OnSteps?.Invoke((int)Math.Min(detail, int.MaxValue));
                    break;
            }
        }
    }
}
