#nullable enable
using System;
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Sound: a view is read at once, and its copy is a local.
    public static unsafe partial class TweenExtensions
    {
        /// <summary>Whether the tween is alive.</summary>
        public static bool IsActive(this Tween? t) => t != null && t.active;

        /// <summary>Whether updates move it.</summary>
        public static bool IsPlaying(this Tween? t) => t != null && t.Is(OXT_STATE_PLAYING);

        /// <summary>Whether it is alive and at the end of its last loop.</summary>
        public static bool IsComplete(this Tween? t) => t != null && t.Is(OXT_STATE_COMPLETE);

        /// <summary>Whether it faces backward.</summary>
        public static bool IsBackwards(this Tween? t) => t != null && t.isBackwards;

        /// <summary>Whether its start value has been read.</summary>
        public static bool IsInitialized(this Tween? t) => t != null && t.Is(OXT_STATE_PREPARED);

        /// <summary>Whether it ignores Unity's time scale.</summary>
        public static bool IsTimeScaleIndependent(this Tween? t) => t != null && t.Has(OXT_FLAG_INDEPENDENT);

        /// <summary>Whether the value is moving toward its start, by facing or by a Yoyo loop.</summary>
        public static bool IsLoopingOrExecutingBackwards(this Tween? t) => t.IsBackwards() != IsReturning(StateOf(t));

        /// <summary>The number of loops; -1 if endless.</summary>
        public static int Loops(this Tween? t) => (int)Math.Min(StateOf(t).loops, int.MaxValue);

        /// <summary>The number of loops that have ended.</summary>
        public static int CompletedLoops(this Tween? t) => (int)Math.Min(TimeOf(t).completed_loops, int.MaxValue);

        /// <summary>The seconds of its delay.</summary>
        public static float Delay(this Tween? t) => StateOf(t).delay;

        /// <summary>The seconds of its delay that have passed.</summary>
        public static float ElapsedDelay(this Tween? t) => StateOf(t).elapsed_delay;

        /// <summary>The seconds of all loops, infinite if endless, or of one.</summary>
        public static float Duration(this Tween? t, bool includeLoops = true) => includeLoops ? TimeOf(t).total_duration : TimeOf(t).duration;

        /// <summary>The seconds from the start, or into the current loop.</summary>
        public static float Elapsed(this Tween? t, bool includeLoops = true)
        {
            OxtTweenView copy;
            OxtTweenView* time = TimeOf(t, &copy);
            return includeLoops ? time->elapsed : time->position;
        }

        /// <summary>The share played, from 0 to 1, of all loops or of the current one.</summary>
        public static float ElapsedPercentage(this Tween? t, bool includeLoops = true)
        {
            OxtTweenView copy;
            OxtTweenView* time = TimeOf(t, &copy);
            float whole = includeLoops ? time->total_duration : time->duration;
            return whole > 0 ? (includeLoops ? time->elapsed : time->position) / whole : 0;
        }

        /// <summary>The share of the current loop, which runs from 1 to 0 on the way back of a Yoyo.</summary>
        public static float ElapsedDirectionalPercentage(this Tween? t) =>
            IsReturning(StateOf(t)) ? 1 - t.ElapsedPercentage(false) : t.ElapsedPercentage(false);

        /// <summary>A path's length; -1 for any other tween.</summary>
        public static float PathLength(this Tween? t) => t.AsPath()?.Length ?? -1;

        /// <summary>The point at a share of a path's length, from 0 to 1.</summary>
        public static Vector3 PathGetPoint(this Tween? t, float pathPercentage) => t.AsPath()?.PointAt(pathPercentage) ?? Vector3.zero;

#nullable disable annotations
        /// <summary>Evenly spaced points along a path; null for any other tween.</summary>
        public static Vector3[] PathGetDrawPoints(this Tween t, int subdivisionsXSegment = 10) => t.AsPath()?.DrawPoints(subdivisionsXSegment);
#nullable enable

        static OxtTweenState StateOf(Tween? t) => t?.State ?? default;

        static OxtTweenView TimeOf(Tween? t) => t?.Time ?? default;

        // Copying a view costs more than the rest of a question that is asked on every frame.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static OxtTweenView* TimeOf(Tween? t, OxtTweenView* copy)
        {
            OxtTweenView* view = t?.Live is { } host ? host.ExactView(t.Slot) : null;
            if (view != null) return view;
            *copy = TimeOf(t);
            return copy;
        }

        static bool IsReturning(in OxtTweenState state) => state.loop_type is OXT_LOOP_YOYO or OXT_LOOP_PING_PONG && state.lap % 2 == 1;

        static PathTweener? AsPath(this Tween? t)
        {
            if (t is not PathTweener && t.IsActive()) Log.Warning("this is not a path tween", t);
            return t as PathTweener;
        }
    }
}
