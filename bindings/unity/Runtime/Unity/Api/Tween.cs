#nullable enable
#nullable disable annotations
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A tweener or a sequence. Calls on a null or dead one do nothing, and the object is never reused.</summary>
    public abstract partial class Tween : Core.ABSSequentiable
    {
        const int NoIntId = -999;

        /// <summary>Whether the tween is alive.</summary>
        public bool active
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => !HasFailed && Live is { } host && host.PollAlive(Slot);
        }

        /// <summary>Whether the end value is an offset from the start.</summary>
        public bool isRelative => IsRelative;

        /// <summary>Whether it plays more than one loop.</summary>
        public bool hasLoops => State.loops is < 0 or > 1;

        /// <summary>Whether it has ever played, after its delay.</summary>
        public bool playedOnce => Is(OXT_STATE_STARTED);

        /// <summary>The seconds into the current loop.</summary>
        public float position => Time.position;

        /// <summary>The seconds from the start, loops included. Setting it seeks.</summary>
        public float fullPosition { get => Time.elapsed; set => this.Goto(value, this.IsPlaying()); }

        /// <summary>Scales this tween's time.</summary>
        public float timeScale { get => IsAlive ? State.time_scale : 1; set => Live?.SetTimeScale(Slot, value); }

        /// <summary>Whether it faces backward.</summary>
        public bool isBackwards
        {
            get => Is(OXT_STATE_BACKWARD);
            set
            {
                if (value != isBackwards) this.Flip();
            }
        }

        /// <summary>The overshoot of Back, the amplitude of Elastic, or the strokes of Flash.</summary>
        public float easeOvershootOrAmplitude { get => State.overshoot; set => Live?.SetEaseParameters(Slot, value, null); }

        /// <summary>The period of Elastic, or the fading of Flash.</summary>
        public float easePeriod { get => State.period; set => Live?.SetEaseParameters(Slot, null, value); }

        /// <summary>The id for calls by id. A tween has one, of any type.</summary>
        public object id
        {
            get => extras?.Id;
            set
            {
                if (value == id || !IsAlive) return;
                if (Parent == null) Host.Ids.Set(Slot, value);
                Extras.Id = value;
                Host.Paces.Enrol(this);
            }
        }

        /// <summary>The id, if it is a string.</summary>
        public string stringId { get => id as string; set => id = value ?? (id is string ? null : id); }

        /// <summary>The id if it is an integer, otherwise -999.</summary>
        public int intId { get => id is int number ? number : NoIntId; set => id = value != NoIntId ? value : id is int ? null : id; }

        /// <summary>The target for calls by target. If it is a Unity object, destroying it ends a tweener.</summary>
        public object target
        {
            get => targetObject;
            set
            {
                if (!IsAlive) return;
                if (Parent == null) Host.Targets.Set(Slot, value);
                targetObject = value;
                Reroute();
            }
        }

        /// <summary>A name for the target in logs.</summary>
        public string debugTargetId { get => extras?.DebugTargetId; set => Extras.DebugTargetId = value; }

        /// <summary>Called when it first plays, after its delay.</summary>
        public TweenCallback onStart { get => extras?.OnStart; set { if (Listen(OXT_EVENT_START, value != null)) Extras.OnStart = value; } }

        /// <summary>Called when it starts or resumes.</summary>
        public TweenCallback onPlay { get => extras?.OnPlay; set { if (Listen(OXT_EVENT_PLAY, value != null)) Extras.OnPlay = value; } }

        /// <summary>Called when it stops playing.</summary>
        public TweenCallback onPause { get => extras?.OnPause; set { if (Listen(OXT_EVENT_PAUSE, value != null)) Extras.OnPause = value; } }

        /// <summary>Called when it is back at its start.</summary>
        public TweenCallback onRewind { get => extras?.OnRewind; set { if (Listen(OXT_EVENT_REWIND, value != null)) Extras.OnRewind = value; } }

        /// <summary>Called after every move.</summary>
        public TweenCallback onUpdate
        {
            get => updated;
            set
            {
                if (!Listen(OXT_EVENT_UPDATE, value != null)) return;
                updated = value;
                Reroute();
            }
        }

        /// <summary>Called after every loop.</summary>
        public TweenCallback onStepComplete { get => extras?.OnStep; set { if (Listen(OXT_EVENT_STEP, value != null)) Extras.OnStep = value; } }

        /// <summary>Called after the last loop.</summary>
        public TweenCallback onComplete { get => completed; set { if (Listen(OXT_EVENT_COMPLETE, value != null)) completed = value; } }

        /// <summary>Called once, last, when it dies.</summary>
        public TweenCallback onKill { get => extras?.OnKill; set { if (Listen(OXT_EVENT_KILL, value != null)) Extras.OnKill = value; } }

        /// <summary>Called with a waypoint's index when a path reaches it.</summary>
        public TweenCallback<int> onWaypointChange { get => extras?.OnWaypoint; set { if (Listen(OXT_EVENT_WAYPOINT, value != null)) Extras.OnWaypoint = value; } }

        internal OxtTweenView Time => Live?.PollTime(Slot) ?? default;

        internal OxtTweenState State => Live?.State(Slot) ?? default;

        internal virtual bool IsRelative
        {
            get => Has(OXT_FLAG_RELATIVE);
            set => Live?.SetFlag(Slot, OXT_FLAG_RELATIVE, value);
        }

        /// <summary><see cref="active"/> for one-off questions, which are not worth a view that every later frame must update.</summary>
        internal bool IsAlive => !HasFailed && Live is { } host && host.IsAlive(Slot);

        internal bool IsLocked => Is(OXT_STATE_LOCKED);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal bool Is(uint stateBit) => Live is { } host && (host.PollState(Slot) & stateBit) != 0;

        internal bool Has(uint flag) => (State.flags & flag) != 0;
    }
}
