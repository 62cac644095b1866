using System.Runtime.CompilerServices;
using static Oxitween.Interop.NativeMethods;
using static Oxitween.Interop.Values;

namespace Oxitween.Interop
{
    // A good setting for a queued tween goes into its descriptor. A bad one goes to the engine, which says what is wrong.
    // Sound: the only pointers are to locals.
    internal abstract unsafe partial class EngineHost
    {
        /// <summary>All zero for a dead tween.</summary>
        public OxtTweenState State(int slot)
        {
            OxtTweenState state = new() { size = (uint)sizeof(OxtTweenState) };
            return Check(oxt_tween_get_state(Engine, Handle(slot), &state), slot) ? state : default;
        }

        public bool SetLoops(int slot, int loops, uint? type)
        {
            uint loopType = type ?? (IsQueued(slot) ? Queued(slot).loop_type : State(slot).loop_type);
            if (!IsQueued(slot) || loopType > OXT_LOOP_PING_PONG) return Check(oxt_tween_set_loops(Engine, Handle(slot), loops, loopType), slot);
            (Queued(slot).loops, Queued(slot).loop_type) = (loops, loopType);
            return true;
        }

        public bool SetLoopPause(int slot, float pause)
        {
            if (!IsQueuedTweener(slot) || !IsFinite(pause) || pause < 0) return Check(oxt_tween_set_loop_pause(Engine, Handle(slot), pause), slot);
            Queued(slot).loop_pause = pause;
            return true;
        }

        // A sequence's delays add up, which a descriptor cannot say.
        public bool SetDelay(int slot, float delay)
        {
            if (!IsQueuedTweener(slot) || !IsFinite(delay)) return Check(oxt_tween_set_delay(Engine, Handle(slot), delay), slot);
            Queued(slot).delay = delay;
            return true;
        }

        public bool SetEase(int slot, Ease ease)
        {
            if (IsQueued(slot) && (uint)ease <= OXT_EASE_IN_OUT_FLASH)
            {
                Queued(slot).ease = (uint)ease;
                return true;
            }
            return ease == Ease.INTERNAL_Zero ? SetSteps(slot, 1, jumpAtStart: true) : Check(oxt_tween_set_ease(Engine, Handle(slot), (uint)ease), slot);
        }

        public bool SetEaseParameters(int slot, float? newOvershoot, float? newPeriod)
        {
            float overshoot = newOvershoot ?? (IsQueued(slot) ? Queued(slot).overshoot : State(slot).overshoot);
            float period = newPeriod ?? (IsQueued(slot) ? Queued(slot).period : State(slot).period);
            if (!IsQueued(slot) || !IsFinite(overshoot) || !IsFinite(period))
                return Check(oxt_tween_set_ease_parameters(Engine, Handle(slot), overshoot, period), slot);
            (Queued(slot).overshoot, Queued(slot).period) = (overshoot, period);
            return true;
        }

        public bool SetSteps(int slot, int steps, bool jumpAtStart) =>
            SetCurve(slot, new OxtCurve { kind = jumpAtStart ? OXT_CURVE_STEPS_AT_START : OXT_CURVE_STEPS, count = (uint)System.Math.Max(steps, 0) });

        public bool SetCubicBezier(int slot, float x1, float y1, float x2, float y2)
        {
            OxtCurve curve = new() { kind = OXT_CURVE_CUBIC_BEZIER };
            (curve.control_points[0], curve.control_points[1], curve.control_points[2], curve.control_points[3]) = (x1, y1, x2, y2);
            return SetCurve(slot, curve);
        }

        public bool SetCurve(int slot, OxtCurve curve)
        {
            curve.size = (uint)sizeof(OxtCurve);
            return Check(oxt_tween_set_curve(Engine, Handle(slot), &curve), slot);
        }

        public bool SetTimeScale(int slot, float scale)
        {
            if (!IsQueued(slot) || !IsFinite(scale)) return Check(oxt_tween_set_time_scale(Engine, Handle(slot), scale), slot);
            Queued(slot).time_scale = scale;
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool SetChannel(int slot, uint channel)
        {
            if (!IsQueued(slot) || channel > byte.MaxValue) return SendChannel(slot, channel);
            Queued(slot).channel = channel;
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool SetFlag(int slot, uint flag, bool on)
        {
            // An interval in a sequence's descriptor would turn into a delay.
            bool isSettled = !IsQueued(slot) || (flag == OXT_FLAG_DELAY_ONCE && Queued(slot).delay != 0);
            if (isSettled) return SendFlag(slot, flag, on);
            ref uint flags = ref Queued(slot).flags;
            flags = on ? flags | flag : flags & ~flag;
            return true;
        }

        public bool SetOklab(int slot, bool on)
        {
            // A descriptor that the flag does not suit would be turned down whole.
            bool suits = IsQueued(slot) && Queued(slot).value_type is OXT_VALUE_COLOR or OXT_VALUE_VEC4
                && (Queued(slot).flags & (OXT_FLAG_ADDITIVE | OXT_FLAG_BLENDABLE)) == 0;
            return suits ? SetFlag(slot, OXT_FLAG_OKLAB, on) : SendFlag(slot, OXT_FLAG_OKLAB, on);
        }

        public bool IsQueuedWithoutShape(int slot) => IsQueuedTweener(slot) && Queued(slot).shape == null && Queued(slot).clip == 0;

        bool SendChannel(int slot, uint channel) => Check(oxt_tween_set_channel(Engine, Handle(slot), channel), slot);

        bool SendFlag(int slot, uint flag, bool on) => Check(oxt_tween_set_flag(Engine, Handle(slot), flag, on ? 1u : 0), slot);

        public bool SetEvents(int slot, uint events)
        {
            if (!IsQueued(slot)) return Check(oxt_tween_set_run_events(Engine, Handle(slot), events), slot);
            Queued(slot).events = events;
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool IsQueuedTweener(int slot) => IsQueued(slot) && Queued(slot).kind == OXT_KIND_TWEENER;
    }
}
