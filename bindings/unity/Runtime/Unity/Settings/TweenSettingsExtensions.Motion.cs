#nullable enable
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Settings that replace a new tweener's way from its start to its end.
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Plays a clip in place of the end and the ease. A duration of 0 stands for the clip's own. Call it first in the chain.</summary>
        /// <remarks>The keys must be of the tween's type, or numbers, which stand for every axis.</remarks>
        public static T SetClip<T, TValue>(this T t, Clip<TValue>? clip) where T : Tweener? where TValue : unmanaged
        {
            if (t == null || !t.IsNewAndPlain(nameof(SetClip))) return t;
            if (clip == null) Log.Error("the clip is null", t);
            else if (!t.Host.TrySetClip(t.Slot, clip.Keys)) Log.Error($"a clip of {typeof(TValue).Name} does not fit a tween of {Values.Describe(t.EndType)}", t);
            return t;
        }

        /// <summary>Makes the tween a follower, which chases its end and takes about so many seconds to get there. Call it first in the chain.</summary>
        /// <remarks>It ignores the duration and the ease, completes each time that it settles, and lives until it is killed.</remarks>
        public static T SetFollower<T>(this T t, float smoothTime, float tolerance = FollowerShapes.DefaultTolerance) where T : Tweener?
        {
            if (t != null && t.CanFollow(nameof(SetFollower), tolerance) && t.IsPositive(smoothTime, "smooth time"))
                t.Host.MakeFollower(t.Slot, FollowerShapes.Damped(smoothTime, tolerance));
            return t;
        }

        /// <summary>Makes the tween a follower on a spring of so many swings a second. A damping ratio below 1 overshoots.</summary>
        /// <remarks>See <see cref="SetFollower"/>.</remarks>
        public static T SetSpring<T>(this T t, float frequency, float dampingRatio, float tolerance = FollowerShapes.DefaultTolerance) where T : Tweener?
        {
            if (t != null && t.CanFollow(nameof(SetSpring), tolerance) && t.IsPositive(frequency, "frequency") && t.IsPositive(dampingRatio, "damping ratio"))
                t.Host.MakeFollower(t.Slot, FollowerShapes.Spring(frequency, dampingRatio, tolerance));
            return t;
        }

        static bool CanFollow(this Tweener t, string call, float tolerance)
        {
            if (!t.IsNewAndPlain(call)) return false;
            if (t.EndType < OXT_VALUE_DOUBLE) return t.IsPositive(tolerance, "tolerance");
            Log.Error("a follower must be a float, a vector, a colour or a quaternion", t);
            return false;
        }

        static bool IsPositive(this Tween t, float number, string name)
        {
            if (number > 0 && number <= float.MaxValue) return true;
            Log.Error($"the {name} is {number}, but must be finite and above 0", t);
            return false;
        }

        /// <summary>Whether the tween can still be given another way to its end. If it is alive and cannot, this says why.</summary>
        // Sound: the pointer is to a local.
        static unsafe bool IsNewAndPlain(this Tweener t, string call)
        {
            if (!t.IsAlive) return false;
            if (!t.Host.IsQueuedWithoutShape(t.Slot))
            {
                Log.Error($"{call} must come first in the chain, and only once", t);
                return false;
            }
            OxtTweenDesc desc = default;
            t.Describe(&desc);
            if (desc.shape == null && t.EndType != OXT_VALUE_NONE) return true;
            Log.Error($"{call} is for a tween that goes straight to a number, a vector, a colour or a quaternion", t);
            return false;
        }
    }
}
