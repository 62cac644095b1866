#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Delivers an engine's runs to the handle tier's setters and callbacks.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal unsafe partial class HandleHost : EngineHost
    {
        const float DefaultOvershoot = 1.70158f;

        struct Entry
        {
            /// <summary>Set when the tween is made, and kept until its slot is freed.</summary>
            public Receiver? Setter;

            public Receiver? Callbacks;
            public uint Events;

            /// <summary>The OXT_VALUE_ type of the tween's start and end.</summary>
            public byte EndType;

            /// <summary>Whether its writes are dropped, because it cannot go on.</summary>
            public bool IsMuted;
        }

        public readonly ReceiverPool Pool = new();
        public readonly Waiters Waiters;
        readonly Dictionary<uint, Receiver> markers = new();
        Entry[] entries = Array.Empty<Entry>();
        uint lastMarker;
        ulong lastSeed;

        public Action<TweenError> OnError = error => Console.Error.WriteLine(error);

        public float TimeScale = 1;

        /// <summary>The flags of new tweens.</summary>
        public uint DefaultFlags = OXT_FLAG_RUNS | OXT_FLAG_AUTO_KILL;

        public HandleHost() => Waiters = new Waiters(this);

        /// <summary>Queues a tween with this tier's defaults. The host must be open.</summary>
        public ref OxtTweenDesc Begin(uint kind, uint valueType, float duration, out int slot)
        {
            ref OxtTweenDesc desc = ref Enqueue(out slot);
            desc.kind = kind;
            desc.value_type = valueType;
            desc.duration = duration;
            desc.flags = DefaultFlags;
            desc.ease = kind == OXT_KIND_SEQUENCE ? OXT_EASE_LINEAR : OXT_EASE_OUT_QUAD;
            desc.overshoot = DefaultOvershoot;
            desc.period = 0;
            desc.loop_type = OXT_LOOP_RESTART;
            desc.channel = OXT_CHANNEL_NORMAL;
            entries[slot].EndType = (byte)valueType;
            return ref desc;
        }

        /// <summary>Gives a queued tween its shape.</summary>
        public void Shape(int slot, in OxtShape shape)
        {
            *(Queued(slot).shape = Scratch.NewShape(shape.kind)) = shape;
            if (shape.kind == OXT_SHAPE_ROTATION) entries[slot].EndType = (byte)OXT_VALUE_VEC3;
        }

        /// <summary>A seed for a shake. Every run of a game gets the same ones, and its own random numbers are left alone.</summary>
        public ulong NextSeed() => ++lastSeed;

        public void Bind(int slot, Receiver setter) => entries[slot].Setter = setter;

        public uint EndType(int slot) => entries[slot].EndType;

        /// <summary>Sends a tween from where its target is to a new end, if that needs no call to the engine.</summary>
        public virtual bool TryRestartTo(int slot, OxtValue* end) => false;

        public void Listen(int slot, uint heard, Receiver? callback, bool countsSteps = false)
        {
            if (heard == OXT_EVENT_STEP) SetFlag(slot, OXT_FLAG_COALESCE_STEPS, countsSteps);
            uint events = callback == null ? entries[slot].Events & ~heard : entries[slot].Events | heard;
            if (!SetEvents(slot, events | Waiters.Events(slot)))
            {
                callback?.Drop(Pool);
                return;
            }
            ref Entry entry = ref entries[slot];
            if ((entry.Events & heard) != 0) Unlink(ref entry.Callbacks, heard);
            entry.Events = events;
            if (callback != null) Link(ref entry.Callbacks, callback);
        }

        /// <summary>Asks the engine for the events that the tween's callbacks and waiters need. False if it is dead.</summary>
        public bool Subscribe(int slot, uint moreEvents = 0) => SetEvents(slot, (entries[slot].Events |= moreEvents) | Waiters.Events(slot));

        public void AddCallback<TState>(int slot, Placement placement, float time, TState state, Action<TState> callback)
        {
            if (callback == null) throw new ArgumentNullException(nameof(callback));
            while (markers.ContainsKey(++lastMarker)) { }
            if (!AddMarker(slot, placement, time, lastMarker)) return;
            Receiver marker = Callback<TState>.Rent(Pool, OXT_EVENT_MARKER, state, callback);
            markers.Add(marker.Marker = lastMarker, marker);
            Link(ref entries[slot].Callbacks, marker);
        }

        protected override void Deliver(OxtRun* run)
        {
            for (uint i = run->cursor; i < run->count; run->cursor = ++i) Receive(run->items + i);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        protected void Receive(OxtRunItem* item)
        {
            int slot = (int)item->tag;
            if (item->op == OXT_RUN_EVENT) Raise(item);
            else if (item->op == OXT_RUN_RELEASE) Release(slot, wasComplete: false);
            else if (item->op < OXT_RUN_READ && !entries[slot].IsMuted) entries[slot].Setter?.Receive(&item->value);
        }

        protected override void Recover(OxtRunItem* item, Exception exception)
        {
            int slot = (int)item->tag;
            object? state = item->op == OXT_RUN_EVENT ? Find(item)?.State : StateOf(slot);
            // A write would throw again on every frame.
            if (item->op <= OXT_RUN_READ) Abort(slot);
            OnError(new TweenError(exception, state, IsClosed ? default : new TweenHandle(this, slot), isWarning: false));
        }

        /// <summary>What the tween writes to, for error reports.</summary>
        protected virtual object? StateOf(int slot) => entries[slot].Setter?.State;

        protected virtual void Mute(int slot) => entries[slot].IsMuted = true;

        /// <summary>Kills a tween that cannot go on, with OnKill alone. A sequence's child cannot be killed, so it only goes quiet.</summary>
        protected void Abort(int slot)
        {
            Mute(slot);
            if (IsChild(slot)) return;
            oxt_tween_set_flag(Engine, Handle(slot), OXT_FLAG_STRICT_KILL, 1);
            oxt_tween_kill(Engine, Handle(slot), 0);
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            ref Entry entry = ref entries[slot];
            entry.Setter?.Drop(Pool);
            DropCallbacks(ref entry);
            entry = default;
            Waiters.Hear(slot, OXT_EVENT_KILL);
        }

        protected override void Resize(int capacity) => Array.Resize(ref entries, capacity);

        // An engine that a callback has disposed of has no update to come.
        protected override void Settle()
        {
            if (IsClosed) Waiters.Resume();
        }

        protected override void Refuse(uint status, int slot) => Library.ThrowUnlessOk(status);

        protected override void RefuseBecause(string reason, int slot) => throw new TweenException(TweenExceptionReason.Unsupported, $"{reason}.");

        protected override void Report(string message, int slot, bool isWarning)
        {
            var exception = new TweenException(isWarning ? TweenExceptionReason.Warning : TweenExceptionReason.NotCreated, message);
            TweenHandle tween = isWarning && slot != NoSlot ? new TweenHandle(this, slot) : default;
            OnError(new TweenError(exception, slot == NoSlot ? null : StateOf(slot), tween, isWarning));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        void Raise(OxtRunItem* item)
        {
            // Waiters hear first, so that a callback which throws or restarts the tween cannot rob them.
            if ((item->which & Waiters.Endings) != 0) Waiters.Hear((int)item->tag, item->which);
            Call(item);
        }

        /// <summary>Calls the callback for an event that no waiter needs.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        protected void Call(OxtRunItem* item) => Find(item)?.Receive(&item->value);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Receiver? Find(OxtRunItem* item)
        {
            if (item->which == OXT_EVENT_MARKER) return FindMarker(item->value.as_uint32);
            Receiver? callback = entries[(int)item->tag].Callbacks;
            while (callback != null && callback.Event != item->which) callback = callback.Next;
            return callback;
        }

        Receiver? FindMarker(uint number) => markers.TryGetValue(number, out Receiver? marker) ? marker : null;

        void DropCallbacks(ref Entry entry)
        {
            for (Receiver? callback = entry.Callbacks, next; callback != null; callback = next)
            {
                next = callback.Next;
                if (callback.Event == OXT_EVENT_MARKER) markers.Remove(callback.Marker);
                callback.Drop(Pool);
            }
            entry.Callbacks = null;
        }

        // Markers go behind the event callbacks, so that finding one of those never walks a long timeline.
        static void Link(ref Receiver? list, Receiver added)
        {
            while (list != null && list.Event != OXT_EVENT_MARKER) list = ref list.Next;
            added.Next = list;
            list = added;
        }

        void Unlink(ref Receiver? list, uint heard)
        {
            while (list != null && list.Event != heard) list = ref list.Next;
            if (list is not { } removed) return;
            list = removed.Next;
            removed.Drop(Pool);
        }
    }
}
