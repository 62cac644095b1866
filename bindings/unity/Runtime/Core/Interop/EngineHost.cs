#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>
    /// One native engine, as both tiers see it. A tween is a slot, whose number is its tag in runs.
    /// New tweens wait in a queue of descriptors, and cross together when the engine first needs one of them.
    /// </summary>
    // Sound: every pointer passed is to a local or is fixed for the call, and the engine keeps none of them.
    // It keeps only the callbacks, which are static, and the number of its host, which nothing dereferences.
    internal abstract unsafe partial class EngineHost
    {
        public const int NoSlot = -1;

        // Enough to make the crossing negligible, and few enough to stay in the cache.
        const int LongestQueue = 1024;

        // Stands for a tween that the engine turned down. Calls take it for a dead one.
        const ulong RejectedHandle = ulong.MaxValue;

        const int ChildLink = -2;

        struct Slot
        {
            /// <summary>0 while the tween is queued.</summary>
            public ulong Handle;

            /// <summary>The place in the queue; for a free slot the next free one; ChildLink once it is in a sequence.</summary>
            public int Link;

            public uint Version;

            /// <summary>Whether the engine keeps its view, as it does once something has asked how the tween stands.</summary>
            public bool IsViewed;
        }

        static readonly oxt_engine_set_run_host_handler_delegate runHandler = OnRun;
        static readonly oxt_engine_set_run_host_release_delegate releaseHandler = OnRelease;
        static readonly oxt_engine_set_log_log_delegate logHandler = OnLog;

        public readonly Scratch Scratch = new();
        readonly Queue<(int Slot, string Reason)> rejections = new();
        ulong engine;
        Slot[] slots = Array.Empty<Slot>();
        OxtTweenDesc[] queue = new OxtTweenDesc[16];
        ulong[] created = new ulong[16];
        int slotCount, firstFree = NoSlot, queued;

        /// <summary>The length of the subclass's tables. After a trim, the table of slots is longer.</summary>
        int capacity;

        protected EngineHost()
        {
            Library.Require();
            fixed (ulong* created = &engine) Library.ThrowUnlessOk(oxt_engine_create(created));
            void* self = (void*)HostTable.Add(this);
            Library.ThrowUnlessOk(oxt_engine_set_run_host(engine, runHandler, self, releaseHandler));
            Library.ThrowUnlessOk(oxt_engine_set_log(engine, logHandler, self, null));
        }

        /// <summary>0 once closed. Every call needs this, so it first sends the new ends that have been saved up.</summary>
        public ulong Engine
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                if (savedCount != 0) SendSavedEnds();
                return engine;
            }
        }

        public bool IsClosed => engine == 0;

        /// <summary>How many calls from the engine are on the stack.</summary>
        public int CallbackDepth { get; set; }

        public bool IsInCallback => CallbackDepth > 0;

        /// <summary>How many times the engine has called in with a run.</summary>
        public long RunCount { get; private set; }

        /// <summary>One more than the last slot that may be in use.</summary>
        protected int SlotCount => slotCount;

        /// <summary>
        /// Queues a tween. The caller sets its kind, value type, flags, duration, loop type, channel and ease with both parameters.
        /// The reference holds until the next call.
        /// </summary>
        public ref OxtTweenDesc Enqueue(out int slot)
        {
            if (queued == queue.Length) MakeRoom();
            if (firstFree == NoSlot) AddSlot();
            slot = firstFree;
            ref Slot entry = ref slots[slot];
            firstFree = entry.Link;
            entry.Link = queued;

            ref OxtTweenDesc desc = ref queue[queued++];
            desc.size = (uint)sizeof(OxtTweenDesc);
            desc.tag = (ulong)slot;
            desc.loops = 1;
            desc.time_scale = 1;
            desc.axes = OXT_AXIS_ALL;
            // What the last tween here may have set, besides what every caller does. Clearing it all costs five times as much.
            desc.start = default;
            desc.end = default;
            desc.delay = 0;
            desc.loop_pause = 0;
            desc.events = 0;
            desc.shape = null;
            desc.id = 0;
            desc.value_key = 0;
            desc.clip = 0;
            return ref desc;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsQueued(int slot) => slots[slot].Handle == 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ref OxtTweenDesc Queued(int slot) => ref queue[slots[slot].Link];

        /// <summary>Changes whenever the slot is freed.</summary>
        public uint Version(int slot) => slots[slot].Version;

        /// <summary>The tween's handle, sending the queue if need be.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ulong Handle(int slot)
        {
            if (IsQueued(slot)) Flush();
            return slots[slot].Handle;
        }

        /// <summary>Sends the queue. No user code runs, so every slot means afterwards what it meant before.</summary>
        public void Flush()
        {
            if (queued == 0) return;
            int count = queued;
            fixed (OxtTweenDesc* descs = queue)
            fixed (ulong* handles = created)
            {
                Finish(descs, count);
                if (oxt_tween_create_many(Engine, descs, (uint)count, handles) != OXT_OK) CreateSingly(descs, count, handles);
                for (int i = 0; i < count; i++) slots[(int)descs[i].tag].Handle = handles[i];
            }
            (queued, queuedInexact) = (0, 0);
            Scratch.Clear();
        }

        /// <summary>Destroys the engine and releases every tween, with no event.</summary>
        public void Close()
        {
            if (IsClosed) return;
            Library.ThrowUnlessOk(oxt_engine_destroy(Engine));
            (engine, queued) = (0, 0);
            rejections.Clear();
            movingEnds.Clear();
            Scratch.Free();
            for (int slot = 0; slot < slotCount; slot++) Release(slot, wasComplete: false);
            FreeViews(keptSlots: 0);
        }

        /// <summary>Whether a call went through. A dead tween or a closed engine is no fault.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Check(uint status, int slot = NoSlot)
        {
            if (status == OXT_OK) return true;
            if (status is not (OXT_ERROR_NO_TWEEN or OXT_ERROR_NO_ENGINE)) Refuse(status, slot);
            return false;
        }

        protected void Release(int slot, bool wasComplete)
        {
            ref Slot entry = ref slots[slot];
            entry.Handle = 0;
            if (entry.IsViewed) MarkAsUnviewed(slot);
            entry.Version++;
            entry.Link = firstFree;
            firstFree = slot;
            keys?.Set(slot, null);
            Forget(slot, wasComplete);
        }

        /// <summary>Handles a run's items from its cursor on. If that throws, the cursor is at the item that did.</summary>
        protected abstract void Deliver(OxtRun* run);

        /// <summary>Reports what an item's user code threw.</summary>
        protected abstract void Recover(OxtRunItem* item, Exception exception);

        /// <summary>Drops what is kept for a slot, which may be empty already.</summary>
        protected abstract void Forget(int slot, bool wasComplete);

        protected abstract void Resize(int capacity);

        /// <summary>Answers a call that the engine has just refused, so that the last error says why.</summary>
        protected abstract void Refuse(uint status, int slot);

        /// <summary>Answers a call that does not suit a tween.</summary>
        protected abstract void RefuseBecause(string reason, int slot);

        /// <summary>Reports a fault that has no caller to answer to.</summary>
        protected abstract void Report(string message, int slot, bool isWarning);

        /// <summary>Reports a tween that the engine turned down, just before its release.</summary>
        protected virtual void Reject(int slot, string reason) => Report(reason, slot, isWarning: false);

        /// <summary>The last chance to change queued descriptors.</summary>
        protected virtual void Finish(OxtTweenDesc* descs, int count) { }

        /// <summary>Runs after any call that may have fired events.</summary>
        protected virtual void Settle() { }

        // One bad descriptor fails a whole batch, and must not take the others with it.
        void CreateSingly(OxtTweenDesc* descs, int count, ulong* handles)
        {
            for (int i = 0; i < count; i++)
            {
                if (oxt_tween_create(Engine, descs + i, handles + i) == OXT_OK) continue;
                handles[i] = RejectedHandle;
                rejections.Enqueue(((int)descs[i].tag, Library.LastError));
            }
        }

        // A report runs the user's log handler, which may call anything, so it waits for the end of a call.
        void ReportRejections()
        {
            while (rejections.TryDequeue(out (int Slot, string Reason) rejection))
            {
                try
                {
                    Reject(rejection.Slot, rejection.Reason);
                }
                finally
                {
                    if (!IsClosed) Release(rejection.Slot, wasComplete: false);
                }
            }
        }

        void AddSlot()
        {
            if (slotCount == capacity) ResizeSlots(Math.Max(16, 2 * slotCount));
            AddView(slotCount);
            firstFree = slotCount++;
            slots[firstFree].Link = NoSlot;
        }

        void ResizeSlots(int newCapacity)
        {
            Resize(newCapacity);
            if (newCapacity > slots.Length) Array.Resize(ref slots, newCapacity);
            capacity = newCapacity;
        }

        void MakeRoom()
        {
            if (queued == LongestQueue)
            {
                Flush();
                return;
            }
            created = new ulong[2 * queued];
            Array.Resize(ref queue, created.Length);
        }

        [MonoPInvokeCallback(typeof(oxt_engine_set_run_host_handler_delegate))]
        static void OnRun(void* userData, OxtRun* run)
        {
            EngineHost host = HostTable.Get((int)userData);
            host.RunCount++;
            host.CallbackDepth++;
            OxtRun* outerRun = host.runInHand;
            host.runInHand = run;
            while (run->cursor < run->count && !host.IsClosed)
            {
                try
                {
                    if (host.SharesValues) host.DeliverShared(run);
                    else host.Deliver(run);
                }
                catch (Exception exception)
                {
                    host.TryRecover(run->items + run->cursor, exception);
                    run->cursor++;
                }
            }
            if (host.queued > host.queuedInexact && outerRun == null) host.SendExactTweens();
            host.runInHand = outerRun;
            host.CallbackDepth--;
        }

        void TryRecover(OxtRunItem* item, Exception exception)
        {
            try
            {
                Recover(item, exception);
            }
            catch (Exception)
            {
                // The error handler itself threw. There is nobody left to tell, and native frames are below.
            }
        }

        [MonoPInvokeCallback(typeof(oxt_engine_set_log_log_delegate))]
        static void OnLog(void* userData, ulong tween, byte* message)
        {
            try
            {
                EngineHost host = HostTable.Get((int)userData);
                OxtTweenState state = new() { size = (uint)sizeof(OxtTweenState) };
                host.Report(Library.Text(message), oxt_tween_get_state(host.Engine, tween, &state) == OXT_OK ? (int)state.tag : NoSlot, isWarning: true);
            }
            catch (Exception)
            {
                // As in TryRecover.
            }
        }

        [MonoPInvokeCallback(typeof(oxt_engine_set_run_host_release_delegate))]
        static void OnRelease(void* userData) => HostTable.Remove((int)userData);
    }
}
