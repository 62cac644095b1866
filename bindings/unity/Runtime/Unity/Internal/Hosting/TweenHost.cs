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
        public readonly Links Links = new();
        public readonly WaitQueue Waits;

        // By slot. The calls are those that can be made without looking at the tween.
        public Tween?[] Tweens = Array.Empty<Tween>();
        public DOGetter<float>?[] Getters = Array.Empty<DOGetter<float>>();
        public Call[] Setters = Array.Empty<Call>(), Updates = Array.Empty<Call>();

        public readonly KeyIndex Ids = new(), Targets = new();
        public readonly Matches Matches;

        /// <summary>Room for the slots that the engine lists.</summary>
        public ulong[] Listed = new ulong[8];

        readonly CallResolver resolver = new();
        int limitsMet;

        public TweenHost()
        {
            (Waits, Matches) = (new WaitQueue(this), new Matches(this));
            Check(oxt_engine_set_time_scale(Engine, DOTween.timeScale));
            Check(oxt_engine_set_unscaled_time_scale(Engine, DOTween.unscaledTimeScale));
        }

        /// <summary>Whether the engine keeps refusing callbacks of callbacks, so that finding a group for it is wasted.</summary>
        public bool HasRunAway => limitsMet > 1000 && CallbackDepth >= 2;

        public void Advance(UpdateType type, float deltaTime, float unscaledDeltaTime)
        {
            Waits.TakeCancellations();
            if (!IsInCallback) Links.Follow(type);
            Update(type, deltaTime, unscaledDeltaTime);
        }

        protected override void Deliver(OxtRun* run)
        {
#if !ENABLE_IL2CPP
            CallSetters(run);
#endif
            for (OxtRunItem* item = run->items + run->cursor; run->cursor < run->count; run->cursor++, item++)
            {
#if !ENABLE_IL2CPP
                if (item->op == OXT_RUN_SET)
                {
                    ref Call call = ref Setters[(int)item->tag];
                    if (call.Code != null)
                    {
                        ((delegate*<object?, float, void>)call.Code)(call.Argument, item->value.as_float);
                        continue;
                    }
                }
                else if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE)
                {
                    ref Call call = ref Updates[(int)item->tag];
                    if (call.Code != null)
                    {
                        ((delegate*<object?, void>)call.Code)(call.Argument);
                        continue;
                    }
                }
#endif
                DeliverUnresolved(item);
            }
        }

        protected override void Recover(OxtRunItem* item, Exception exception)
        {
            if (Tweens[(int)item->tag] is not { } tween) UnityEngine.Debug.LogException(exception);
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
            Tween? tween = Tweens[slot];
            (Tweens[slot], Getters[slot], Setters[slot], Updates[slot]) = (null, null, default, default);
            Ids.Remove(slot);
            Targets.Remove(slot);
            tween?.Detach(wasComplete);
        }

        protected override void Resize(int capacity)
        {
            Array.Resize(ref Tweens, capacity);
            Array.Resize(ref Getters, capacity);
            Array.Resize(ref Setters, capacity);
            Array.Resize(ref Updates, capacity);
        }

        // As in DOTween, a locked setting and a playback call on a sequence's child are ignored.
        protected override void Refuse(uint status, string message, int slot)
        {
            if (status == OXT_ERROR_LIMIT && IsInCallback)
            {
                // Callbacks that have run away meet a limit thousands of times, and the console is slow.
                if (limitsMet++ > 0) return;
            }
            if (status is not (OXT_ERROR_LOCKED or OXT_ERROR_IN_SEQUENCE)) Report(message, slot, isWarning: false);
            else if (DOTween.logBehaviour == LogBehaviour.Verbose) Report(message, slot, isWarning: true);
        }

        protected override void Report(string message, int slot, bool isWarning)
        {
            Tween? tween = slot == NoSlot ? null : Tweens[slot];
            if (isWarning) Log.Warning(message, tween);
            else Log.Error(message, tween);
        }

        protected override void Reject(int slot, string reason)
        {
            Tweens[slot]!.Silence();
            base.Reject(slot, reason);
        }

        protected override void Finish(OxtTweenDesc* descs, int count)
        {
            for (int i = 0; i < count; i++) Tweens[(int)descs[i].tag]!.Describe(descs + i);
        }

        protected override void Settle()
        {
            if (IsInCallback) return;
            limitsMet = 0;
            Waits.Resume();
        }

#if !ENABLE_IL2CPP
        // Most runs are float writes alone. A loop that does nothing else is one whose counter Mono keeps in a register.
        void CallSetters(OxtRun* run)
        {
            OxtRunItem* item = run->items + run->cursor;
            for (uint i = run->cursor; i < run->count && item->op == OXT_RUN_SET; run->cursor = ++i, item++)
            {
                ref Call call = ref Setters[(int)item->tag];
                if (call.Code == null) return;
                ((delegate*<object?, float, void>)call.Code)(call.Argument, item->value.as_float);
            }
        }
#endif

        void DeliverUnresolved(OxtRunItem* item)
        {
            int slot = (int)item->tag;
            if (item->op == OXT_RUN_SET && Setters[slot].Argument is DOSetter<float> setter)
            {
                resolver.Resolve(ref Setters[slot]);
                setter(item->value.as_float);
            }
            else if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE && Updates[slot].Argument is TweenCallback onUpdate)
            {
                resolver.Resolve(ref Updates[slot]);
                onUpdate();
            }
            else if (item->op == OXT_RUN_READ && Getters[slot] is { } getter) item->value.as_float = getter();
            else if (item->op == OXT_RUN_RELEASE) Release(slot, item->which == OXT_EVENT_COMPLETE);
            else Tweens[slot]?.Receive(item);
        }
    }
}
