#nullable enable
using System;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>A user's delegate with its state. Each closed type is pooled, so that neither is boxed or cast.</summary>
    internal abstract unsafe class Receiver
    {
        /// <summary>The event that it hears, if it is a callback.</summary>
        public uint Event;

        /// <summary>Its number, if it is a sequence's marker.</summary>
        public uint Marker;

        /// <summary>The next callback of the same tween, or the next in the pool.</summary>
        public Receiver? Next;

        // Its tween and any snapshots share it. This counts all of those but one.
        int extraHolders;

        public abstract object? State { get; }

        public abstract void Receive(OxtValue* value);

        public void Hold() => extraHolders++;

        /// <summary>Lets go of it. The last holder to do so returns it to the pool.</summary>
        public void Drop(ReceiverPool pool)
        {
            if (extraHolders > 0) extraHolders--;
            else Recycle(pool);
        }

        protected abstract void Recycle(ReceiverPool pool);
    }

    internal sealed unsafe class Setter<TState, TValue> : Receiver where TValue : unmanaged
    {
        TState state = default!;
        Action<TState, TValue> set = null!;

        public override object? State => state;

        public static Receiver Rent(ReceiverPool pool, TState state, Action<TState, TValue> set)
        {
            var setter = pool.Take<Setter<TState, TValue>>() ?? new();
            (setter.state, setter.set) = (state, set);
            return setter;
        }

        // Sound: the tween was created with TValue's type.
        public override void Receive(OxtValue* value) => set(state, *(TValue*)value);

        protected override void Recycle(ReceiverPool pool)
        {
            (state, set) = (default!, null!);
            pool.Return(this);
        }
    }

    internal sealed unsafe class Callback<TState> : Receiver
    {
        TState state = default!;
        Action<TState> call = null!;

        public override object? State => state;

        public static Receiver Rent(ReceiverPool pool, uint heard, TState state, Action<TState> call)
        {
            var callback = pool.Take<Callback<TState>>() ?? new();
            (callback.Event, callback.state, callback.call) = (heard, state, call);
            return callback;
        }

        public override void Receive(OxtValue* value) => call(state);

        protected override void Recycle(ReceiverPool pool)
        {
            (state, call) = (default!, null!);
            pool.Return(this);
        }
    }

    internal sealed unsafe class StepsCallback<TState> : Receiver
    {
        TState state = default!;
        Action<TState, long> call = null!;

        public override object? State => state;

        public static Receiver Rent(ReceiverPool pool, TState state, Action<TState, long> call)
        {
            var callback = pool.Take<StepsCallback<TState>>() ?? new();
            (callback.Event, callback.state, callback.call) = (NativeMethods.OXT_EVENT_STEP, state, call);
            return callback;
        }

        // Sound: an event's item holds its detail, which for a step is the number of loops.
        public override void Receive(OxtValue* value) => call(state, (long)Math.Min(value->as_uint64, long.MaxValue));

        protected override void Recycle(ReceiverPool pool)
        {
            (state, call) = (default!, null!);
            pool.Return(this);
        }
    }
}
