#nullable enable
using System.Collections.Generic;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // The engine releases a slot only when no snapshot has its tween, so a dead tween keeps its slot, its version and its
    // setter for as long as it may come back. Only what can change during a tween's life is saved here.
    // Sound: the only pointer is to a local.
    internal unsafe partial class HandleHost
    {
        struct SavedTween
        {
            public int Slot, CallbackCount;
            public uint Version, Events;
            public bool IsChild, IsMuted;
            public ValueKeys.Key? Key;
            public OxtValue Offset;
        }

        sealed class Saved
        {
            public readonly List<SavedTween> Tweens = new();

            /// <summary>Each tween's in turn, in the order of its list.</summary>
            public readonly List<Receiver> Callbacks = new();

            public float TimeScale;
            public uint DefaultFlags;
            public ulong LastSeed;
            public bool SharesValues;
        }

        readonly Dictionary<ulong, Saved> snapshots = new();
        readonly Stack<Saved> spareSnapshots = new();

        public bool HasSnapshot(ulong snapshot) => snapshots.ContainsKey(snapshot);

        public TweenSnapshot TakeSnapshot()
        {
            // A tween that the engine turns down is reported first, so that no snapshot has it.
            Flush();
            Conclude(OXT_OK);
            Flush();
            ulong handle;
            if (!Check(oxt_engine_snapshot(Engine, &handle))) return default;
            if (!spareSnapshots.TryPop(out Saved? saved)) saved = new Saved();
            (saved.TimeScale, saved.DefaultFlags, saved.LastSeed, saved.SharesValues) = (TimeScale, DefaultFlags, lastSeed, SharesValues);
            for (int slot = 0; slot < SlotCount; slot++)
                if (!IsQueued(slot)) Save(slot, saved);
            snapshots.Add(handle, saved);
            return new TweenSnapshot(this, handle);
        }

        public void Restore(ulong snapshot)
        {
            Flush();
            if (!Check(oxt_engine_restore(Engine, snapshot))) return;
            Saved saved = snapshots[snapshot];
            (TimeScale, DefaultFlags, lastSeed) = (saved.TimeScale, saved.DefaultFlags, saved.LastSeed);
            ClearOffsets();
            int firstCallback = 0;
            foreach (SavedTween tween in saved.Tweens)
            {
                // One that only an older snapshot had may have been released since.
                if (Version(tween.Slot) == tween.Version) Reinstate(tween, saved.Callbacks, firstCallback);
                firstCallback += tween.CallbackCount;
            }
            if (SharesValues && !saved.SharesValues) KeyShortcuts();
            Waiters.Review();
            Conclude(OXT_OK);
        }

        public void DestroySnapshot(ulong snapshot)
        {
            if (!snapshots.Remove(snapshot, out Saved? saved)) return;
            foreach (Receiver callback in saved.Callbacks) callback.Drop(Pool);
            foreach (SavedTween tween in saved.Tweens)
                if (tween.Key != null) Keys.Drop(tween.Key);
            saved.Callbacks.Clear();
            saved.Tweens.Clear();
            spareSnapshots.Push(saved);
            Check(oxt_snapshot_destroy(Engine, snapshot));
        }

        /// <summary>Closes the engine, with whose snapshots these go.</summary>
        public void Dispose()
        {
            Close();
            snapshots.Clear();
        }

        /// <summary>Brings what a subclass keeps for a tween in line with its restored state.</summary>
        protected virtual void Reinstated(int slot, bool isMuted, Receiver? link, in OxtValue offset) { }

        /// <summary>The offset of a layer that a subclass applies itself.</summary>
        protected virtual OxtValue OffsetOf(int slot) => default;

        /// <summary>Forgets all such offsets, before a restore brings back its own.</summary>
        protected virtual void ClearOffsets() { }

        protected override void DropSpares()
        {
            spareSnapshots.Clear();
            Pool.Clear();
            Waiters.Spare.Clear();
        }

        void Save(int slot, Saved saved)
        {
            ref Entry entry = ref entries[slot];
            var tween = new SavedTween { Slot = slot, Version = Version(slot), Events = entry.Events, IsChild = IsChild(slot), IsMuted = entry.IsMuted };
            if (SharesValues) (tween.Key, tween.Offset) = (KeyOf(slot), OffsetOf(slot));
            if (tween.Key != null) tween.Key.Holders++;
            for (Receiver? callback = entry.Callbacks; callback != null; callback = callback.Next, tween.CallbackCount++)
            {
                callback.Hold();
                saved.Callbacks.Add(callback);
            }
            saved.Tweens.Add(tween);
        }

        void Reinstate(in SavedTween tween, List<Receiver> callbacks, int first)
        {
            ref Entry entry = ref entries[tween.Slot];
            DropCallbacks(ref entry);
            Receiver? link = null;
            for (int i = first + tween.CallbackCount - 1; i >= first; i--)
            {
                Receiver callback = callbacks[i];
                callback.Hold();
                (callback.Next, entry.Callbacks) = (entry.Callbacks, callback);
                if (callback.Event == OXT_EVENT_MARKER) markers.Add(callback.Marker, callback);
                if (callback.Event == OXT_EVENT_VISIT) link = callback;
            }
            (entry.Events, entry.IsMuted) = (tween.Events, tween.IsMuted);
            if (tween.Key != KeyOf(tween.Slot)) Keys.Set(tween.Slot, tween.Key);
            RestoreSlot(tween.Slot, tween.IsChild);
            Reinstated(tween.Slot, tween.IsMuted, link, tween.Offset);
        }
    }
}
