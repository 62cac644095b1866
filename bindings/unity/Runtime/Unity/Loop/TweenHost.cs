#nullable enable
using System;
using System.Runtime.CompilerServices;
using Oxitween.Core;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Delivers an engine's runs to the DOTween tier's tween objects.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe class TweenHost : EngineHost
    {
        /// <summary>A tween, with the delegates that can be called without looking at it.</summary>
        internal struct Route
        {
            public Tween? Tween;
            public DOSetter<float>? Setter;
            public TweenCallback? OnUpdate;
        }

        const int MostThatStayCached = 8192;

        public readonly Links Links = new();
        public readonly WaitQueue Waits;
        public Route[] Routes = Array.Empty<Route>();

        public TweenHost()
        {
            Waits = new WaitQueue(this);
            Check(oxt_engine_set_time_scale(Engine, DOTween.timeScale));
            Check(oxt_engine_set_unscaled_time_scale(Engine, DOTween.unscaledTimeScale));
        }

        public void Advance(UpdateType type, float deltaTime, float unscaledDeltaTime)
        {
            Waits.TakeCancellations();
            if (!IsInCallback) Links.Follow(type);
            Update(type, deltaTime, unscaledDeltaTime);
        }

        protected override void Deliver(OxtRun* run)
        {
            if (LiveCount > MostThatStayCached) Prefetch(run);
            CallSetters(run, Routes);
            for (uint i = run->cursor; i < run->count; run->cursor = ++i)
            {
                OxtRunItem* item = run->items + i;
                ref Route route = ref Routes[(int)item->tag];
                if (item->op == OXT_RUN_SET && route.Setter is { } setter) setter(item->value.as_float);
                else if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE && route.OnUpdate is { } onUpdate) onUpdate();
                else if (item->op == OXT_RUN_RELEASE) Release((int)item->tag, item->which == OXT_EVENT_COMPLETE);
                else route.Tween?.Receive(item);
            }
        }

        protected override void Recover(OxtRunItem* item, Exception exception)
        {
            if (Routes[(int)item->tag].Tween is not { } tween) UnityEngine.Debug.LogException(exception);
            else if (item->op != OXT_RUN_EVENT) tween.Fail(item->op == OXT_RUN_READ ? "the getter" : "the setter", exception);
            else Log.Thrown((uint)item->which switch
            {
                OXT_EVENT_MARKER => "an inserted callback",
                OXT_EVENT_WAYPOINT => "OnWaypointChange",
                _ => $"On{(TweenEvent)item->which}",
            }, exception, tween);
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            Tween? tween = Routes[slot].Tween;
            Routes[slot] = default;
            tween?.Detach(wasComplete);
        }

        protected override void Resize(int capacity)
        {
            Route[] outgrown = Routes;
            Array.Resize(ref Routes, capacity);
            // A setter may have caused this. Emptying the old array makes CallSetters let go of it.
            Array.Clear(outgrown, 0, outgrown.Length);
        }

        // As in DOTween, a locked setting and a playback call on a sequence's child are ignored.
        protected override void Refuse(uint status, string message, int slot)
        {
            if (status is not (OXT_ERROR_LOCKED or OXT_ERROR_IN_SEQUENCE)) Report(message, slot, isWarning: false);
            else if (DOTween.logBehaviour == LogBehaviour.Verbose) Report(message, slot, isWarning: true);
        }

        protected override void Report(string message, int slot, bool isWarning)
        {
            Tween? tween = slot == NoSlot ? null : Routes[slot].Tween;
            if (isWarning) Log.Warning(message, tween);
            else Log.Error(message, tween);
        }

        protected override void Finish(OxtTweenDesc* descs, int count)
        {
            for (int i = 0; i < count; i++) Routes[(int)descs[i].tag].Tween!.Describe(descs + i);
        }

        protected override void Settle()
        {
            if (!IsInCallback) Waits.Resume();
        }

        // Most runs are float writes alone. A loop that does nothing else is one that Mono keeps in registers.
        static void CallSetters(OxtRun* run, Route[] routes)
        {
            OxtRunItem* item = run->items + run->cursor;
            for (uint i = run->cursor; i < run->count; run->cursor = ++i, item++)
            {
                if (item->op != OXT_RUN_SET || routes[(int)item->tag].Setter is not { } setter) return;
                setter(item->value.as_float);
            }
        }

        // Loads every delegate of a run before any is called, so that the cache misses overlap instead of stalling each call.
        // The count is returned only to keep the loads from being optimised away.
        [MethodImpl(MethodImplOptions.NoInlining)]
        int Prefetch(OxtRun* run)
        {
            Route[] routes = Routes;
            int loaded = 0;
            for (OxtRunItem* item = run->items + run->cursor, end = run->items + run->count; item < end; item++)
            {
                ref Route route = ref routes[(int)item->tag];
                Delegate? next = item->op == OXT_RUN_SET ? route.Setter : route.OnUpdate;
                if (next?.Target != null) loaded++;
            }
            return loaded;
        }
    }
}
