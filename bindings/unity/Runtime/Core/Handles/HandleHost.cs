#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Delivers an engine's runs to the handle tier's setters and callbacks.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe class HandleHost : EngineHost
    {
        struct Entry
        {
            public Receiver? Setter, Callbacks;
            public uint Events;
        }

        public readonly ReceiverPool Pool = new();
        readonly Dictionary<uint, Receiver> markers = new();
        Entry[] entries = Array.Empty<Entry>();
        uint lastMarker;

        public Action<TweenError> OnError = error => Console.Error.WriteLine(error);

        public void Bind(int slot, Receiver setter) => entries[slot].Setter = setter;

        public void Listen(int slot, uint heard, Receiver? callback, bool countsSteps = false)
        {
            if (heard == OXT_EVENT_STEP) SetFlag(slot, OXT_FLAG_COALESCE_STEPS, countsSteps);
            ref Entry entry = ref entries[slot];
            uint events = callback == null ? entry.Events & ~heard : entry.Events | heard;
            if (!SetEvents(slot, events)) return;
            if ((entry.Events & heard) != 0) Unlink(ref entry.Callbacks, heard);
            entry.Events = events;
            if (callback != null) Link(ref entry.Callbacks, callback);
        }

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
            for (uint i = run->cursor; i < run->count; run->cursor = ++i)
            {
                OxtRunItem* item = run->items + i;
                if (item->op == OXT_RUN_SET) entries[(int)item->tag].Setter?.Receive(&item->value);
                else if (item->op == OXT_RUN_EVENT) Find(item)?.Receive(&item->value);
                else if (item->op == OXT_RUN_RELEASE) Release((int)item->tag, wasComplete: false);
            }
        }

        protected override void Recover(OxtRunItem* item, Exception exception)
        {
            int slot = (int)item->tag;
            object? state = (item->op == OXT_RUN_EVENT ? Find(item) : entries[slot].Setter)?.State;
            if (item->op == OXT_RUN_SET)
            {
                // It would throw again on every frame. A sequence's child cannot be killed, so it only goes quiet.
                DropSetter(slot);
                oxt_tween_set_flag(Engine, Handle(slot), OXT_FLAG_STRICT_KILL, 1);
                oxt_tween_kill(Engine, Handle(slot), 0);
            }
            OnError(new TweenError(exception, state, IsClosed ? default : new TweenHandle(this, slot), isWarning: false));
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            DropSetter(slot);
            for (Receiver? callback = entries[slot].Callbacks, next; callback != null; callback = next)
            {
                next = callback.Next;
                if (callback.Event == OXT_EVENT_MARKER) markers.Remove(callback.Marker);
                callback.Recycle(Pool);
            }
            entries[slot] = default;
        }

        protected override void Resize(int capacity) => Array.Resize(ref entries, capacity);

        protected override void Refuse(uint status, int slot) => Library.ThrowUnlessOk(status);

        protected override void Report(string message, int slot, bool isWarning)
        {
            var exception = new TweenException(isWarning ? TweenExceptionReason.Warning : TweenExceptionReason.NotCreated, message);
            TweenHandle tween = isWarning && slot != NoSlot ? new TweenHandle(this, slot) : default;
            OnError(new TweenError(exception, slot == NoSlot ? null : entries[slot].Setter?.State, tween, isWarning));
        }

        Receiver? Find(OxtRunItem* item)
        {
            if (item->which == OXT_EVENT_MARKER) return markers.TryGetValue(item->value.as_uint32, out Receiver? marker) ? marker : null;
            Receiver? callback = entries[(int)item->tag].Callbacks;
            while (callback != null && callback.Event != item->which) callback = callback.Next;
            return callback;
        }

        void DropSetter(int slot)
        {
            entries[slot].Setter?.Recycle(Pool);
            entries[slot].Setter = null;
        }

        // Markers go behind the event callbacks, so that finding one of those never walks a long timeline.
        static void Link(ref Receiver? list, Receiver added)
        {
            while (list != null && list.Event != OXT_EVENT_MARKER) list = ref list.Next;
            (added.Next, list) = (list, added);
        }

        void Unlink(ref Receiver? list, uint heard)
        {
            while (list!.Event != heard) list = ref list.Next;
            Receiver removed = list;
            list = removed.Next;
            removed.Recycle(Pool);
        }
    }
}
