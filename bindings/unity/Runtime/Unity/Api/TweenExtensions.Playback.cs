#nullable enable
using static Oxitween.Interop.EngineHost;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Playback calls, queries and waits. All are harmless on a null or dead tween.</summary>
    public static partial class TweenExtensions
    {
        /// <summary>Plays, unless the tween is at the end that it faces.</summary>
        public static T Play<T>(this T t) where T : Tween? => t.Command(OXT_COMMAND_PLAY);

        /// <summary>Stops playing.</summary>
        public static T Pause<T>(this T t) where T : Tween? => t.Command(OXT_COMMAND_PAUSE);

        /// <summary>Pauses if playing, and otherwise plays.</summary>
        public static void TogglePause(this Tween? t) => t.Command(OXT_COMMAND_TOGGLE_PAUSE);

        /// <summary>Turns the tween round.</summary>
        public static void Flip(this Tween? t) => t.Command(OXT_COMMAND_FLIP);

        /// <summary>Faces forward and plays.</summary>
        public static void PlayForward(this Tween? t) => t.Command(OXT_COMMAND_PLAY_FORWARD);

        /// <summary>Faces backward and plays.</summary>
        public static void PlayBackwards(this Tween? t) => t.Command(OXT_COMMAND_PLAY_BACKWARDS);

        /// <summary>Plays forward from the start, with a new delay if one of 0 or more is given.</summary>
        public static void Restart(this Tween? t, bool includeDelay = true, float changeDelayTo = -1) =>
            t.Command(RestartCommand(changeDelayTo), changeDelayTo, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Goes to the start and pauses.</summary>
        public static void Rewind(this Tween? t, bool includeDelay = true) =>
            t.Command(OXT_COMMAND_REWIND, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Plays back to the start, leaving out earlier loops.</summary>
        public static void SmoothRewind(this Tween? t) => t.Command(OXT_COMMAND_SMOOTH_REWIND);

        /// <summary>Jumps to a time, loops included.</summary>
        public static void Goto(this Tween? t, float to, bool andPlay = false) => t.Command(OXT_COMMAND_GOTO, to, Option(OXT_OPTION_PLAY, andPlay));

        /// <summary>Jumps to a time, firing the callbacks on the way.</summary>
        public static void GotoWithCallbacks(this Tween? t, float to, bool andPlay = false) =>
            t.Command(OXT_COMMAND_GOTO, to, OXT_OPTION_CALLBACKS | Option(OXT_OPTION_PLAY, andPlay));

        /// <summary>Jumps to the end, unless the tween is endless.</summary>
        public static void Complete(this Tween? t) => t.Command(OXT_COMMAND_COMPLETE);

        /// <summary>Jumps to the end, optionally firing the callbacks on the way.</summary>
        public static void Complete(this Tween? t, bool withCallbacks) =>
            t.Command(OXT_COMMAND_COMPLETE, 0, Option(OXT_OPTION_CALLBACKS, withCallbacks));

        /// <summary>Ends the tween, optionally completing it first.</summary>
        public static void Kill(this Tween? t, bool complete = false) => t.Command(OXT_COMMAND_KILL, 0, Option(OXT_OPTION_COMPLETE, complete));

        /// <summary>Reads the start value now.</summary>
        public static void ForceInit(this Tween? t) => t.Command(OXT_COMMAND_PREPARE);

        /// <summary>Ends a chain of settings. A tween with no duration completes at once.</summary>
        public static T Done<T>(this T t) where T : Tween? => t.Duration(false) <= 0 ? t.Command(OXT_COMMAND_COMPLETE) : t;

        /// <summary>Makes the current loop the last, so that even an endless tween completes.</summary>
        public static void FinishLoop(this Tween? t) => t.Command(OXT_COMMAND_FINISH_LOOP);

        /// <summary>Advances this tween alone.</summary>
        public static void ManualUpdate(this Tween? t, float deltaTime, float unscaledDeltaTime)
        {
            if (t?.Live == null) return;
            t.ReadMovingEnds();
            if (t.IsReleased) return;
            t.FollowLink();
            t.Live?.Conclude(oxt_tween_update(t.Host.Engine, t.Host.Handle(t.Slot), deltaTime, unscaledDeltaTime), t.Slot);
        }

        /// <summary>Jumps to a path's waypoint, and makes the ease Linear.</summary>
        public static void GotoWaypoint(this Tween? t, int waypointIndex, bool andPlay = false) => t.AsPath()?.GotoWaypoint(waypointIndex, andPlay);

        internal static uint RestartCommand(float newDelay) => newDelay < 0 ? OXT_COMMAND_RESTART : OXT_COMMAND_RESTART_WITH_DELAY;

        static T Command<T>(this T t, uint command, float time = 0, uint options = 0) where T : Tween?
        {
            t?.Live?.Command(t.Slot, command, time, options);
            return t;
        }
    }
}
