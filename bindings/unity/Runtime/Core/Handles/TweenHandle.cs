#nullable enable
using System;
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using static Oxitween.Interop.EngineHost;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>
    /// A tween of a <see cref="TweenEngine"/>. Calls on a dead or default handle do nothing; a call that the engine refuses throws
    /// <see cref="TweenException"/>. Loops, delay and auto-kill can be set only until the tween first plays or joins a sequence.
    /// </summary>
    public readonly partial struct TweenHandle : IEquatable<TweenHandle>
    {
        internal readonly int Slot;
        readonly HandleHost? host;
        readonly uint version;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal TweenHandle(HandleHost host, int slot)
        {
            this.host = host;
            Slot = slot;
            version = host.Version(slot);
        }

        /// <summary>Whether the tween is alive.</summary>
        public bool IsActive => Host?.PollAlive(Slot) ?? false;

        /// <summary>Whether updates move it.</summary>
        public bool IsPlaying => (State & OXT_STATE_PLAYING) != 0;

        /// <summary>Whether it is alive and at the end of its last loop.</summary>
        public bool IsComplete => (State & OXT_STATE_COMPLETE) != 0;

        /// <summary>The seconds into the current loop.</summary>
        public float Position => Time.position;

        /// <summary>The seconds of one loop.</summary>
        public float Duration => Time.duration;

        /// <summary>The share of all its loops that has been played, from 0 to 1. For an endless tween, that of the current loop.</summary>
        // Sound: the view is the host's, and is read at once.
        public unsafe float Progress
        {
            get
            {
                // The usual case is worked out in place, because Unity's Mono rounds a float and widens it again at each return.
                OxtTweenView* view = Host is { } live ? live.ExactView(Slot) : null;
                if (view != null && view->total_duration > 0 && view->total_duration <= float.MaxValue) return view->elapsed / view->total_duration;
                return ProgressAt(Time);
            }
        }

        /// <summary>The number of loops that have ended.</summary>
        public long CompletedLoops => (long)Math.Min(Time.completed_loops, long.MaxValue);

        /// <summary>Null once the slot has been freed, and perhaps given to another tween.</summary>
        internal HandleHost? Host
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => host != null && host.Version(Slot) == version ? host : null;
        }

        /// <summary>The host that made it, whether or not it is alive.</summary>
        internal HandleHost? Maker => host;

        uint State => Host?.PollState(Slot) ?? 0;

        OxtTweenView Time => Host?.PollTime(Slot) ?? default;

        /// <summary>Sets a built-in ease, with the overshoot or amplitude and the period that some of them read.</summary>
        public TweenHandle SetEase(Ease ease, float? overshoot = null, float? period = null)
        {
            if (Host?.SetEase(Slot, ease) == true && (overshoot ?? period) != null) Host?.SetEaseParameters(Slot, overshoot, period);
            return this;
        }

        /// <summary>Eases like CSS's cubic-bezier.</summary>
        public TweenHandle SetCubicBezierEase(float x1, float y1, float x2, float y2) => After(Host?.SetCubicBezier(Slot, x1, y1, x2, y2));

        /// <summary>Eases in equal jumps, like CSS's steps.</summary>
        public TweenHandle SetSteppedEase(int steps, bool jumpAtStart = false) => After(Host?.SetSteps(Slot, steps, jumpAtStart));

        /// <summary>Sets how many times to play; -1 is without end.</summary>
        public TweenHandle SetLoops(int loops, LoopType loopType = LoopType.Restart) => After(Host?.SetLoops(Slot, loops, (uint)loopType));

        /// <summary>Loops there and back, playing the ease forward both ways.</summary>
        public TweenHandle SetPingPongLoops(int loops) => After(Host?.SetLoops(Slot, loops, OXT_LOOP_PING_PONG));

        /// <summary>Sets the seconds to rest between loops.</summary>
        public TweenHandle SetLoopPause(float seconds) => After(Host?.SetLoopPause(Slot, seconds));

        /// <summary>Sets the seconds to wait before the first loop. A sequence waits before every loop.</summary>
        public TweenHandle SetDelay(float seconds) => After(Host?.SetDelay(Slot, seconds));

        /// <summary>Sets whether to die on completing, as all but followers do by default.</summary>
        public TweenHandle SetAutoKill(bool autoKill) => After(Host?.SetFlag(Slot, OXT_FLAG_AUTO_KILL, autoKill));

        /// <summary>Takes the duration as a speed, in units a second.</summary>
        public TweenHandle SetSpeedBased(bool speedBased = true) => After(Host?.SetFlag(Slot, OXT_FLAG_SPEED_BASED, speedBased));

        /// <summary>Rounds values to whole numbers.</summary>
        public TweenHandle SetSnapping(bool snapping = true) => After(Host?.SetFlag(Slot, OXT_FLAG_SNAP, snapping));

        /// <summary>Makes a kill fire its event before returning, with no completion after it.</summary>
        public TweenHandle SetStrictKill(bool strict = true) => After(Host?.SetFlag(Slot, OXT_FLAG_STRICT_KILL, strict));

        /// <summary>Scales the tween's own time.</summary>
        public TweenHandle SetTimeScale(float timeScale) => After(Host?.SetTimeScale(Slot, timeScale));

        /// <summary>Chooses the update that advances the tween, and whether it takes unscaled time.</summary>
        public TweenHandle SetUpdate(UpdateType updateType, bool isIndependent = false) =>
            After(Host?.SetChannel(Slot, (uint)updateType) == true && Host?.SetFlag(Slot, OXT_FLAG_INDEPENDENT, isIndependent) == true);

        /// <summary>Sets the one callback for an event, which gets your state. Null removes it.</summary>
        public TweenHandle On<TState>(TweenEvent tweenEvent, TState state, Action<TState>? callback)
        {
            uint bit = (uint)tweenEvent;
            if (bit is 0 or > OXT_EVENT_KILL || (bit & (bit - 1)) != 0) throw new ArgumentOutOfRangeException(nameof(tweenEvent), tweenEvent, "It must be one event.");
            Host?.Listen(Slot, bit, callback == null ? null : Callback<TState>.Rent(host!.Pool, bit, state, callback));
            return this;
        }

        /// <summary>Sets the callback for <see cref="TweenEvent.Complete"/>.</summary>
        public TweenHandle OnComplete<TState>(TState state, Action<TState>? callback) => On(TweenEvent.Complete, state, callback);

        /// <summary>Sets the callback for <see cref="TweenEvent.Update"/>.</summary>
        public TweenHandle OnUpdate<TState>(TState state, Action<TState>? callback) => On(TweenEvent.Update, state, callback);

        /// <summary>Sets the callback for <see cref="TweenEvent.StepComplete"/> to one that comes once per update, with the number of loops ended.</summary>
        public TweenHandle OnStepsComplete<TState>(TState state, Action<TState, long>? callback)
        {
            if (Host is not { } live) return this;
            Receiver? receiver = callback == null ? null : StepsCallback<TState>.Rent(live.Pool, state, callback);
            live.Listen(Slot, OXT_EVENT_STEP, receiver, countsSteps: callback != null);
            return this;
        }

        /// <summary>Plays, unless it is at the end that it faces.</summary>
        public void Play() => Host?.Command(Slot, OXT_COMMAND_PLAY);

        /// <summary>Stops playing.</summary>
        public void Pause() => Host?.Command(Slot, OXT_COMMAND_PAUSE);

        /// <summary>Faces forward and plays.</summary>
        public void PlayForward() => Host?.Command(Slot, OXT_COMMAND_PLAY_FORWARD);

        /// <summary>Faces backward and plays.</summary>
        public void PlayBackwards() => Host?.Command(Slot, OXT_COMMAND_PLAY_BACKWARDS);

        /// <summary>Plays forward from the start.</summary>
        public void Restart(bool includeDelay = true) => Host?.Command(Slot, OXT_COMMAND_RESTART, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Goes to the start and pauses.</summary>
        public void Rewind(bool includeDelay = true) => Host?.Command(Slot, OXT_COMMAND_REWIND, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Jumps to a time, loops included.</summary>
        public void Goto(float seconds, bool andPlay = false) => Host?.Command(Slot, OXT_COMMAND_GOTO, seconds, Option(OXT_OPTION_PLAY, andPlay));

        /// <summary>Jumps to the end, optionally firing the callbacks on the way.</summary>
        public void Complete(bool withCallbacks = false) => Host?.Command(Slot, OXT_COMMAND_COMPLETE, 0, Option(OXT_OPTION_CALLBACKS, withCallbacks));

        /// <summary>Makes the current loop the last, even for an endless tween.</summary>
        public void FinishLoop() => Host?.Command(Slot, OXT_COMMAND_FINISH_LOOP);

        /// <summary>Ends the tween, optionally completing it first.</summary>
        public void Kill(bool complete = false) => Host?.Command(Slot, OXT_COMMAND_KILL, 0, Option(OXT_OPTION_COMPLETE, complete));

        /// <summary>Whether both are the same tween.</summary>
        public static bool operator ==(TweenHandle left, TweenHandle right) => left.Equals(right);

        /// <summary>Whether they are different tweens.</summary>
        public static bool operator !=(TweenHandle left, TweenHandle right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(TweenHandle other) => host == other.host && Slot == other.Slot && version == other.version;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is TweenHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Slot, version);

        static float ProgressAt(in OxtTweenView time)
        {
            if (time.duration <= 0) return (time.state & OXT_STATE_COMPLETE) != 0 ? 1 : 0;
            return time.total_duration <= float.MaxValue ? time.elapsed / time.total_duration : time.position / time.duration;
        }

        // Continues a chain of settings, whether or not the tween was there to take this one.
        TweenHandle After(bool? applied) => this;
    }
}
