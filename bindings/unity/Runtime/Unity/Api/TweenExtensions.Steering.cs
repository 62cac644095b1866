#nullable enable
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Changing where a tweener is going while it plays. A value must be of the type of its end, or a number, which stands for every axis.
    public static partial class TweenExtensions
    {
        /// <summary>Replaces the end and keeps the start and the time, so that the tween still arrives on time. It can be called on every frame.</summary>
        public static void MoveEnd<TValue>(this Tweener? t, TValue end) where TValue : unmanaged
        {
            if (t?.Fit(end, t.EndType, "end") is { } value && t.Host.MoveEnd(t.Slot, value)) t.NoteEnd(value);
        }

        /// <summary>Sends the tween to a new end with no jump in its value or velocity. It arrives when it would have, or after so many seconds.</summary>
        /// <remarks>One that has completed, and is still alive, sets out again. A follower takes the end as its target.</remarks>
        public static void Retarget<TValue>(this Tweener? t, TValue end, float? timeLeft = null) where TValue : unmanaged
        {
            if (t?.Fit(end, t.EndType, "end") is { } value && t.Host.Retarget(t.Slot, value, timeLeft)) t.NoteEnd(value);
        }

        /// <summary>Gives a follower a target and that target's velocity, so that it catches up instead of trailing.</summary>
        /// <remarks>A rotation's velocity is a Vector3: a world axis scaled by radians a second.</remarks>
        public static void Track<TValue, TVelocity>(this Tweener? t, TValue target, TVelocity targetVelocity) where TValue : unmanaged where TVelocity : unmanaged
        {
            if (t?.Fit(target, t.EndType, "target") is { } value && t.FitVelocity(targetVelocity) is { } velocity && t.Host.Track(t.Slot, value, velocity))
                t.NoteEnd(value);
        }

        /// <summary>Puts a follower at a value, which is written at once. Its target stays.</summary>
        public static void Teleport<TValue>(this Tweener? t, TValue value, bool keepVelocity = false) where TValue : unmanaged
        {
            if (t?.Fit(value, t.EndType, "value") is { } place) t.Host.Teleport(t.Slot, place, null, keepVelocity);
        }

        /// <summary>Puts a follower at a value, which is written at once, and gives it a new target.</summary>
        public static void Teleport<TValue>(this Tweener? t, TValue value, TValue target, bool keepVelocity = false) where TValue : unmanaged
        {
            if (t?.Fit(value, t.EndType, "value") is { } place && t.Fit(target, t.EndType, "target") is { } end && t.Host.Teleport(t.Slot, place, end, keepVelocity))
                t.NoteEnd(end);
        }

        /// <summary>Gives a follower a new velocity, as a flick would.</summary>
        public static void SetVelocity<TVelocity>(this Tweener? t, TVelocity velocity) where TVelocity : unmanaged
        {
            if (t?.FitVelocity(velocity) is { } value) t.Host.SetVelocity(t.Slot, value);
        }

        /// <summary>A follower's velocity, in units a second; zero once dead.</summary>
        public static TVelocity Velocity<TVelocity>(this Tweener? t) where TVelocity : unmanaged
        {
            if (t?.Live is not { } host || t.HasFailed) return default;
            uint type = EngineHost.VelocityType(t.EndType);
            if (type != OXT_VALUE_NONE && type == ValueType<TVelocity>.OrNone) return Values.Unpack<TVelocity>(host.Velocity(t.Slot));
            Log.Error($"the velocity is {Values.Describe(type)}, which a {typeof(TVelocity).Name} cannot hold", t);
            return default;
        }

        static OxtValue? FitVelocity<T>(this Tweener t, T velocity) where T : unmanaged => t.Fit(velocity, EngineHost.VelocityType(t.EndType), "velocity");

        /// <summary>A value as the engine takes it. Null if the tween is dead or, with an error, if the value does not fit.</summary>
        static OxtValue? Fit<T>(this Tweener t, T value, uint wanted, string name) where T : unmanaged
        {
            if (t.Live == null || t.HasFailed) return null;
            uint given = ValueType<T>.OrNone;
            OxtValue? fitted = given == OXT_VALUE_NONE ? null : Values.Convert(given, Values.Pack(value), wanted);
            if (wanted == OXT_VALUE_NONE) Log.Error("only a tween between two numbers, vectors, colours or rotations can be steered", t);
            else if (fitted == null) Log.Error($"the {name}, a {typeof(T).Name}, does not fit a tween of {Values.Describe(wanted)}", t);
            return fitted;
        }
    }
}
