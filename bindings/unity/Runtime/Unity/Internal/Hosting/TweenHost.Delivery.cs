#nullable enable
using System.Runtime.CompilerServices;
using Oxitween.Core;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Handling the engine's runs. What comes on every frame is done from arrays by slot, without a look at the tween object.
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe partial class TweenHost
    {
        readonly CallResolver resolver = new();

        protected override void Deliver(OxtRun* run)
        {
            OxtRunItem* item = run->items + run->cursor;
#if !ENABLE_IL2CPP
            if (item->value_type == OXT_VALUE_FLOAT) item = CallSetters(run, item);
#endif
            for (; run->cursor < run->count; run->cursor++, item++)
            {
                int slot = (int)item->tag;
                if (item->op <= OXT_RUN_READ)
                {
                    ref BoundProperty bound = ref Shortcuts[slot];
                    if (bound.Accessor != null && bound.Subject != null) bound.Exchange(item);
                    else if (item->op == OXT_RUN_SET && Setters[slot].Argument != null) CallSetter(ref Setters[slot], item->value.as_float);
                    else Tweens[slot]?.Receive(item);
                }
                else if (item->op == OXT_RUN_RELEASE) Release(slot, item->which == OXT_EVENT_COMPLETE);
                else if (item->which == OXT_EVENT_UPDATE && Updates[slot].Argument != null) CallOnUpdate(ref Updates[slot]);
                else if (item->which != OXT_EVENT_VISIT || Links[slot].NeedsFollowing) Tweens[slot]?.Receive(item);
            }
        }

#if !ENABLE_IL2CPP
        // Many runs are float writes alone. A loop that does nothing else is one whose counter Mono keeps in a register.
        OxtRunItem* CallSetters(OxtRun* run, OxtRunItem* item)
        {
            for (uint i = run->cursor; i < run->count && item->op == OXT_RUN_SET; run->cursor = ++i, item++)
            {
                ref Call call = ref Setters[(int)item->tag];
                if (call.Code == null) break;
                ((delegate*<object?, float, void>)call.Code)(call.Argument, item->value.as_float);
            }
            return item;
        }
#endif

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        void CallSetter(ref Call call, float value)
        {
#if !ENABLE_IL2CPP
            if (call.Code != null)
            {
                ((delegate*<object?, float, void>)call.Code)(call.Argument, value);
                return;
            }
#endif
            var setter = (DOSetter<float>)call.Argument!;
            resolver.Resolve(ref call);
            setter(value);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        void CallOnUpdate(ref Call call)
        {
#if !ENABLE_IL2CPP
            if (call.Code != null)
            {
                ((delegate*<object?, void>)call.Code)(call.Argument);
                return;
            }
#endif
            var onUpdate = (TweenCallback)call.Argument!;
            resolver.Resolve(ref call);
            onUpdate();
        }
    }
}
