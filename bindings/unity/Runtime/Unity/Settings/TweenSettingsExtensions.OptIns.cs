#nullable enable
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Settings that DOTween does not have.
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Applies settings from the Inspector, except the duration.</summary>
        public static T SetAs<T>(this T t, TweenPreset preset) where T : Tween?
        {
            if (t != null) preset.ApplyTo(t);
            return t;
        }

        /// <summary>Sets the seconds that a tweener rests between its loops. Locks.</summary>
        public static T SetLoopPause<T>(this T t, float seconds) where T : Tween?
        {
            t?.Live?.SetLoopPause(t.Slot, seconds);
            return t;
        }

        /// <summary>Loops there and back like Yoyo, but plays the ease forward both ways. Locks.</summary>
        public static T SetPingPongLoops<T>(this T t, int loops) where T : Tween?
        {
            t?.Live?.SetLoops(t.Slot, loops, OXT_LOOP_PING_PONG);
            return t;
        }

        /// <summary>Calls back once per update with the number of loops it ended. OnStepComplete then comes once per update too.</summary>
        public static T OnStepsComplete<T>(this T t, TweenCallback<int>? action) where T : Tween?
        {
            if (t != null && t.Listen(OXT_EVENT_STEP, action != null)) t.Extras.OnSteps = action;
            return t.SetFlag(OXT_FLAG_COALESCE_STEPS, action != null);
        }

        /// <summary>Makes Kill fire OnKill before it returns, with no OnComplete after it.</summary>
        public static T SetStrictKill<T>(this T t, bool strict = true) where T : Tween? => t.SetFlag(OXT_FLAG_STRICT_KILL, strict);

        /// <summary>As it starts, the tween takes its axes from the other started tweens of the same value. One left with none is killed.</summary>
        public static T SetOverwrite<T>(this T t, bool overwrite = true) where T : Tween?
        {
            t?.Live?.SetOverwrite(t.Slot, overwrite);
            return t;
        }

        /// <summary>Makes the tween a layer: an offset on top of whatever else moves the value, which it takes back if it is killed. Call it first in the chain.</summary>
        public static T SetAdditive<T>(this T t) where T : Tween?
        {
            if (t is IMovesProgress) Log.Error("only numbers, vectors, colours and rotations can be additive", t);
            else t?.Live?.SetAdditive(t.Slot);
            return t;
        }

        /// <summary>Names the value that a tweener's setter writes, for overwriting and layers. A shortcut needs no key.</summary>
        public static T SetValueKey<T>(this T t, object? owner, string? name = null) where T : Tweener?
        {
            if (t?.Live is not { } host) return t;
            if (owner == null) Log.Error("the owner in a value key is null", t);
            else host.SetUserKey(t.Slot, owner, name ?? "");
            return t;
        }

        /// <summary>Blends a colour in Oklab, where equal steps look equal.</summary>
        public static T SetOklab<T>(this T t, bool oklab = true) where T : Tweener?
        {
            t?.Live?.SetOklab(t.Slot, oklab);
            return t;
        }

        internal static T SetBlendable<T>(this T t) where T : Tween => t.SetFlag(OXT_FLAG_ADDITIVE | OXT_FLAG_BLENDABLE, true);

        /// <summary>Eases like CSS's cubic-bezier.</summary>
        public static T SetCubicBezierEase<T>(this T t, float x1, float y1, float x2, float y2) where T : Tween?
        {
            if (t?.Live?.SetCubicBezier(t.Slot, x1, y1, x2, y2) == true) t.Curve = null;
            return t;
        }

        /// <summary>Eases in equal jumps, like CSS's steps.</summary>
        public static T SetSteppedEase<T>(this T t, int steps, bool jumpAtStart = false) where T : Tween?
        {
            if (t?.Live?.SetSteps(t.Slot, steps, jumpAtStart) == true) t.Curve = null;
            return t;
        }

        /// <summary>Makes a shake the same every time. Other tweens ignore it.</summary>
        public static T SetShakeSeed<T>(this T t, ulong seed) where T : Tween?
        {
            (t as LegsTweener)?.SetSeed(seed);
            return t;
        }
    }
}
