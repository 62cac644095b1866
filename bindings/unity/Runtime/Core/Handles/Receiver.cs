#nullable enable
using System;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>A user's delegate with its state. Each closed type has a pool, so that neither is boxed or cast.</summary>
    internal abstract unsafe class Receiver
    {
        /// <summary>The event that it hears, if it is a callback.</summary>
        public uint Event;

        /// <summary>Its number, if it is a sequence's marker.</summary>
        public uint Marker;

        /// <summary>The next callback of the same tween, or the next in the pool.</summary>
        public Receiver? Next;

        public abstract object? State { get; }

        public abstract void Receive(OxtValue* value);

        public abstract void Recycle();
    }

    internal static class Pool<T> where T : Receiver
    {
        // Engines on different threads share nothing.
        [ThreadStatic] static T? first;

        public static T? Take()
        {
            T? taken = first;
            if (taken != null) (first, taken.Next) = ((T?)taken.Next, null);
            return taken;
        }

        public static void Return(T receiver) => (receiver.Next, first) = (first, receiver);
    }

    internal sealed unsafe class Setter<TState, TValue> : Receiver where TValue : unmanaged
    {
        TState state = default!;
        Action<TState, TValue> set = null!;

        public override object? State => state;

        public static Receiver Rent(TState state, Action<TState, TValue> set)
        {
            var setter = Pool<Setter<TState, TValue>>.Take() ?? new();
            (setter.state, setter.set) = (state, set);
            return setter;
        }

        // Sound: the tween was created with TValue's type.
        public override void Receive(OxtValue* value) => set(state, *(TValue*)value);

        public override void Recycle()
        {
            (state, set) = (default!, null!);
            Pool<Setter<TState, TValue>>.Return(this);
        }
    }

    internal sealed unsafe class Callback<TState> : Receiver
    {
        TState state = default!;
        Action<TState> call = null!;

        public override object? State => state;

        public static Receiver Rent(uint heard, TState state, Action<TState> call)
        {
            var callback = Pool<Callback<TState>>.Take() ?? new();
            (callback.Event, callback.state, callback.call) = (heard, state, call);
            return callback;
        }

        public override void Receive(OxtValue* value) => call(state);

        public override void Recycle()
        {
            (state, call) = (default!, null!);
            Pool<Callback<TState>>.Return(this);
        }
    }

    internal sealed unsafe class StepsCallback<TState> : Receiver
    {
        TState state = default!;
        Action<TState, long> call = null!;

        public override object? State => state;

        public static Receiver Rent(TState state, Action<TState, long> call)
        {
            var callback = Pool<StepsCallback<TState>>.Take() ?? new();
            (callback.Event, callback.state, callback.call) = (NativeMethods.OXT_EVENT_STEP, state, call);
            return callback;
        }

        // Sound: an event's item holds its detail, which for a step is the number of loops.
        public override void Receive(OxtValue* value) => call(state, (long)Math.Min(value->as_uint64, long.MaxValue));

        public override void Recycle()
        {
            (state, call) = (default!, null!);
            Pool<StepsCallback<TState>>.Return(this);
        }
    }
}
