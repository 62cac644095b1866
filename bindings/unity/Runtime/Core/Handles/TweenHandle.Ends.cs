#nullable enable
using System;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Where a tween starts and ends. A value must be of the tween's type, or a number, which stands for every axis.
    // Sound: the only pointers are to locals.
    public readonly unsafe partial struct TweenHandle
    {
        /// <summary>Takes the end value as an offset from the start.</summary>
        public TweenHandle SetRelative(bool relative = true) => After(Host?.SetFlag(Slot, OXT_FLAG_RELATIVE, relative));

        /// <summary>Starts from this value, which is written at once. A number stands for every axis.</summary>
        public TweenHandle From<TValue>(TValue start) where TValue : unmanaged
        {
            if (Host is not { } live) return this;
            OxtValue value = default;
            PackEnd(live, &start, &value, "start value");
            return After(live.Conclude(oxt_tween_from_value(live.Engine, live.Handle(Slot), &value, 0)));
        }

        /// <summary>Plays forward again, without its delay, from where the value is now to a new end. A number stands for every axis.</summary>
        public void RestartTo<TValue>(TValue end) where TValue : unmanaged
        {
            if (Host is not { } live) return;
            OxtValue value = default;
            PackEnd(live, &end, &value, "end value");
            if (live.TryRestartTo(Slot, &value)) return;
            live.Conclude(oxt_tween_change_ends(live.Engine, live.Handle(Slot), null, &value, null, OXT_OPTION_REREAD_START));
            if ((State & (OXT_STATE_PLAYING | OXT_STATE_BACKWARD)) != OXT_STATE_PLAYING) Restart(includeDelay: false);
        }

        /// <summary>Replaces the end and keeps the start and the time, so that the tween still arrives on time. It can be called on every frame.</summary>
        public void MoveEnd<TValue>(TValue end) where TValue : unmanaged
        {
            if (Host is not { } live) return;
            OxtValue value = default;
            PackEnd(live, &end, &value, "end value");
            live.MoveEnd(Slot, value);
        }

        /// <summary>Sends the tween to a new end with no jump in its value or velocity. It arrives when it would have, or after so many seconds.</summary>
        /// <remarks>One that has completed, and is still alive, sets out again.</remarks>
        public void Retarget<TValue>(TValue end, float? timeLeft = null) where TValue : unmanaged
        {
            if (Host is not { } live) return;
            OxtValue value = default;
            PackEnd(live, &end, &value, "end value");
            live.Retarget(Slot, value, timeLeft);
        }

        // By pointer, because Mono stalls on each vector that it passes or returns.
        void PackEnd<TValue>(HandleHost live, TValue* value, OxtValue* packed, string name) where TValue : unmanaged
        {
            uint given = ValueType<TValue>.Any, type = live.EndType(Slot);
            *(TValue*)packed = *value;
            if (given != type) *packed = Values.Convert(given, *packed, type) ?? throw Mismatch(typeof(TValue), type, name);
            Require.Finite(type, *packed, name);
        }

        internal static ArgumentException Mismatch(Type given, uint type, string name) => new($"The {name}, a {given.Name}, does not fit a tween of {Values.Describe(type)}.");
    }
}
