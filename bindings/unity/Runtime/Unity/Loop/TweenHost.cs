#nullable enable
using System;
using Oxitween.Core;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Delivers an engine's runs to the DOTween tier's tween objects.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe class TweenHost : EngineHost
    {
        /// <summary>A tween, with the calls that can be made without looking at it.</summary>
        internal struct Route
        {
            public Tween? Tween;
            public Call Setter, OnUpdate;
        }

        public readonly Links Links = new();
        public readonly WaitQueue Waits;
        public Route[] Routes = Array.Empty<Route>();
        readonly CallResolver resolver = new();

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

        // Kept small, so that Mono holds all of the loop in registers.
        protected override void Deliver(OxtRun* run)
        {
            OxtRunItem* item = run->items + run->cursor;
            for (uint i = run->cursor; i < run->count; run->cursor = ++i, item++)
            {
                ref Route route = ref Routes[(int)item->tag];
#if !ENABLE_IL2CPP
                if (item->op == OXT_RUN_SET && route.Setter.Code != null)
                    ((delegate*<object?, float, void>)route.Setter.Code)(route.Setter.Argument, item->value.as_float);
                else if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE && route.OnUpdate.Code != null)
                    ((delegate*<object?, void>)route.OnUpdate.Code)(route.OnUpdate.Argument);
                else
#endif
                    DeliverUnresolved(item, ref route);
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

        protected override void Resize(int capacity) => Array.Resize(ref Routes, capacity);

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

        void DeliverUnresolved(OxtRunItem* item, ref Route route)
        {
            if (item->op == OXT_RUN_SET && route.Setter.Argument is DOSetter<float> setter)
            {
                route.Setter = resolver.Resolve(setter);
                setter(item->value.as_float);
            }
            else if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE && route.OnUpdate.Argument is TweenCallback onUpdate)
            {
                route.OnUpdate = resolver.Resolve(onUpdate);
                onUpdate();
            }
            else if (item->op == OXT_RUN_RELEASE) Release((int)item->tag, item->which == OXT_EVENT_COMPLETE);
            else route.Tween?.Receive(item);
        }
    }
}
