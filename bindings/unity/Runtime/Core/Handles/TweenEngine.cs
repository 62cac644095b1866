#nullable enable
using System;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>
    /// A set of tweens that allocates nothing once warm. Values are numbers or any struct of two to four floats.
    /// Use an engine from one thread at a time. Once it is disposed, calls do nothing and new tweens are dead.
    /// </summary>
    // Sound: the only pointers are null or to locals.
    public sealed unsafe partial class TweenEngine : IDisposable
    {
        const float DefaultTolerance = FollowerShapes.DefaultTolerance;

        readonly HandleHost host;

        /// <summary>Creates an engine with no tweens.</summary>
        public TweenEngine() : this(new HandleHost()) { }

        internal TweenEngine(HandleHost host) => this.host = host;

        /// <summary>
        /// Receives what a setter or a callback throws, and the engine's warnings.
        /// A tween whose setter throws is killed. The default writes to standard error.
        /// </summary>
        public Action<TweenError> OnError
        {
            get => host.OnError;
            set => host.OnError = value ?? throw new ArgumentNullException(nameof(value));
        }

        /// <summary>Scales the time of every tween.</summary>
        public float TimeScale
        {
            get => host.TimeScale;
            set => host.TimeScale = host.Check(oxt_engine_set_time_scale(host.Engine, value)) ? value : host.TimeScale;
        }

        /// <summary>The number of live tweens that are not inside a sequence.</summary>
        public int Count => host.CountAll();

        /// <summary>Whether <see cref="Dispose"/> has been called.</summary>
        public bool IsDisposed => host.IsClosed;

        internal HandleHost Host => host;

        /// <summary>Starts a tween, eased OutQuad, which hands each value and your state to the setter.</summary>
        /// <remarks>A struct named Quaternion turns along the shortest arc. Any other moves in a straight line.</remarks>
        public TweenHandle To<TState, TValue>(TValue from, TValue to, float duration, TState state, Action<TState, TValue> setter)
            where TValue : unmanaged => Start(ValueType<TValue>.Any, from, to, duration, state, setter);

        /// <summary>Starts a tween that turns a quaternion (x, y, z, w) along the shortest arc, whatever its type is named.</summary>
        public TweenHandle Slerp<TState, TQuaternion>(TQuaternion from, TQuaternion to, float duration, TState state, Action<TState, TQuaternion> setter)
            where TQuaternion : unmanaged => Start(ValueType<TQuaternion>.AsQuaternion(), from, to, duration, state, setter);

        /// <summary>Starts a tween that plays a clip. A duration of 0 stands for the clip's own, and any other stretches it.</summary>
        /// <remarks>It holds the first key's value until that key's time, unless <see cref="TweenHandle.From"/> gives it a start.</remarks>
        public TweenHandle PlayClip<TState, TValue>(Clip<TValue> clip, TState state, Action<TState, TValue> setter, float duration = 0)
            where TValue : unmanaged
        {
            TValue first = Values.Unpack<TValue>((clip ?? throw new ArgumentNullException(nameof(clip))).Keys.Keys[0].value);
            return To(first, first, duration, state, setter).SetClip(clip);
        }

        /// <summary>Starts a tween that has no value and only calls back.</summary>
        public TweenHandle Timer(float duration) => Start(OXT_KIND_TWEENER, duration);

        /// <summary>Starts an empty sequence. Fill it before the next update.</summary>
        public SequenceHandle Sequence() => new(Start(OXT_KIND_SEQUENCE, 0));

        /// <summary>Starts a critically damped follower, which takes about <paramref name="smoothTime"/> seconds to arrive.</summary>
        /// <remarks>It has settled once it can no longer be further than the tolerance from its target.</remarks>
        public FollowerHandle<TValue> Follow<TState, TValue>(
            TValue from, TValue target, float smoothTime, TState state, Action<TState, TValue> setter, float tolerance = DefaultTolerance)
            where TValue : unmanaged
        {
            Require.Positive(smoothTime, nameof(smoothTime));
            Require.Positive(tolerance, nameof(tolerance));
            return Follow(FollowerShapes.Damped(smoothTime, tolerance), from, target, state, setter);
        }

        /// <summary>Starts a follower on a spring of so many swings a second. A damping ratio below 1 overshoots.</summary>
        public FollowerHandle<TValue> Spring<TState, TValue>(
            TValue from, TValue target, float frequency, float dampingRatio, TState state, Action<TState, TValue> setter, float tolerance = DefaultTolerance)
            where TValue : unmanaged => Follow(SpringShape(frequency, dampingRatio, tolerance), from, target, state, setter);

        /// <summary>Advances the tweens of the normal update by so many seconds.</summary>
        public void Update(float deltaTime) => Update(UpdateType.Normal, deltaTime, deltaTime);

        /// <summary>Advances the tweens of one update. Independent tweens take the unscaled time.</summary>
        public void Update(UpdateType updateType, float deltaTime, float unscaledDeltaTime)
        {
            host.Waiters.TakeCancellations();
            host.Update(updateType, deltaTime, unscaledDeltaTime);
            host.Waiters.Resume();
        }

        /// <summary>Kills every tween, and returns how many there were.</summary>
        public int KillAll(bool complete = false)
        {
            if (!complete) return host.CommandGroup(null, OXT_COMMAND_KILL);
            // Two calls, because tweens that callbacks make during the first reach the engine only after it.
            int count = Count;
            host.CommandGroup(null, OXT_COMMAND_COMPLETE);
            host.CommandGroup(null, OXT_COMMAND_KILL);
            return count;
        }

        /// <summary>Takes the memory for so many tweens now. Optional: an engine grows as needed.</summary>
        public void Reserve(int tweenCount)
        {
            Require.NotNegative(tweenCount, nameof(tweenCount));
            host.Reserve(tweenCount);
        }

        /// <summary>Frees the native engine. No callback fires.</summary>
        public void Dispose()
        {
            host.Dispose();
            host.Waiters.Resume();
        }

        internal static OxtShape SpringShape(float frequency, float dampingRatio, float tolerance = DefaultTolerance)
        {
            Require.Positive(frequency, nameof(frequency));
            Require.Positive(dampingRatio, nameof(dampingRatio));
            Require.Positive(tolerance, nameof(tolerance));
            return FollowerShapes.Spring(frequency, dampingRatio, tolerance);
        }

        FollowerHandle<TValue> Follow<TState, TValue>(OxtShape shape, TValue from, TValue target, TState state, Action<TState, TValue> setter)
            where TValue : unmanaged
        {
            TweenHandle tween = Start(ValueType<TValue>.OfFollower, from, target, 0, state, setter);
            tween.Host?.MakeFollower(tween.Slot, shape);
            return new FollowerHandle<TValue>(tween);
        }

        TweenHandle Start<TState, TValue>(uint type, TValue from, TValue to, float duration, TState state, Action<TState, TValue> setter)
            where TValue : unmanaged
        {
            OxtValue start = Values.Pack(from), end = Values.Pack(to);
            if (setter == null) throw new ArgumentNullException(nameof(setter));
            if (!Values.IsFinite(type, start)) throw new ArgumentException("The start value is not finite.", nameof(from));
            Require.Finite(type, end, "end value");
            Require.NotNegative(duration, nameof(duration));
            if (IsDisposed) return default;

            ref OxtTweenDesc desc = ref host.Begin(OXT_KIND_TWEENER, type, duration, out int slot);
            desc.start = start;
            desc.end = end;
            desc.flags |= OXT_FLAG_HAS_START;
            host.Bind(slot, Setter<TState, TValue>.Rent(host.Pool, state, setter));
            return new TweenHandle(host, slot);
        }

        TweenHandle Start(uint kind, float duration)
        {
            Require.NotNegative(duration, nameof(duration));
            if (IsDisposed) return default;
            host.Begin(kind, OXT_VALUE_NONE, duration, out int slot);
            return new TweenHandle(host, slot);
        }
    }
}
