#nullable enable
using System.Collections.Generic;
using static Oxitween.Interop.EngineHost;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Calls on many tweens. They reach only those that are not inside a sequence, newest first.
    public partial class DOTween
    {
        /// <summary>Plays every tween, and returns how many.</summary>
        public static int PlayAll() => Groups.Command(Group.All, OXT_COMMAND_PLAY);

        /// <summary>Plays the tweens with this target or id, and returns how many.</summary>
        public static int Play(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_PLAY);

        /// <summary>Plays the tweens with both this target and this id, and returns how many.</summary>
        public static int Play(object? target, object? id) => Groups.Command(Group.Both(target, id), OXT_COMMAND_PLAY);

        /// <summary>Pauses every tween, and returns how many.</summary>
        public static int PauseAll() => Groups.Command(Group.All, OXT_COMMAND_PAUSE);

        /// <summary>Pauses the tweens with this target or id, and returns how many.</summary>
        public static int Pause(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_PAUSE);

        /// <summary>Pauses or plays every tween, and returns how many.</summary>
        public static int TogglePauseAll() => Groups.Command(Group.All, OXT_COMMAND_TOGGLE_PAUSE);

        /// <summary>Pauses or plays the tweens with this target or id, and returns how many.</summary>
        public static int TogglePause(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_TOGGLE_PAUSE);

        /// <summary>Turns round every tween, and returns how many.</summary>
        public static int FlipAll() => Groups.Command(Group.All, OXT_COMMAND_FLIP);

        /// <summary>Turns round the tweens with this target or id, and returns how many.</summary>
        public static int Flip(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_FLIP);

        /// <summary>Plays forward every tween, and returns how many.</summary>
        public static int PlayForwardAll() => Groups.Command(Group.All, OXT_COMMAND_PLAY_FORWARD);

        /// <summary>Plays forward the tweens with this target or id, and returns how many.</summary>
        public static int PlayForward(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_PLAY_FORWARD);

        /// <summary>Plays forward the tweens with both this target and this id, and returns how many.</summary>
        public static int PlayForward(object? target, object? id) => Groups.Command(Group.Both(target, id), OXT_COMMAND_PLAY_FORWARD);

        /// <summary>Plays backwards every tween, and returns how many.</summary>
        public static int PlayBackwardsAll() => Groups.Command(Group.All, OXT_COMMAND_PLAY_BACKWARDS);

        /// <summary>Plays backwards the tweens with this target or id, and returns how many.</summary>
        public static int PlayBackwards(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_PLAY_BACKWARDS);

        /// <summary>Plays backwards the tweens with both this target and this id, and returns how many.</summary>
        public static int PlayBackwards(object? target, object? id) => Groups.Command(Group.Both(target, id), OXT_COMMAND_PLAY_BACKWARDS);

        /// <summary>Restarts every tween, and returns how many.</summary>
        public static int RestartAll(bool includeDelay = true) =>
            Groups.Command(Group.All, OXT_COMMAND_RESTART, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Restarts the tweens with this target or id, and returns how many.</summary>
        public static int Restart(object? targetOrId, bool includeDelay = true, float changeDelayTo = -1) =>
            Groups.Command(Group.Either(targetOrId), TweenExtensions.RestartCommand(changeDelayTo), changeDelayTo, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Restarts the tweens with both this target and this id, and returns how many.</summary>
        public static int Restart(object? target, object? id, bool includeDelay = true, float changeDelayTo = -1) =>
            Groups.Command(Group.Both(target, id), TweenExtensions.RestartCommand(changeDelayTo), changeDelayTo, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Rewinds every tween, and returns how many.</summary>
        public static int RewindAll(bool includeDelay = true) =>
            Groups.Command(Group.All, OXT_COMMAND_REWIND, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Rewinds the tweens with this target or id, and returns how many.</summary>
        public static int Rewind(object? targetOrId, bool includeDelay = true) =>
            Groups.Command(Group.Either(targetOrId), OXT_COMMAND_REWIND, 0, Option(OXT_OPTION_SKIP_DELAY, !includeDelay));

        /// <summary>Smoothly rewinds every tween, and returns how many.</summary>
        public static int SmoothRewindAll() => Groups.Command(Group.All, OXT_COMMAND_SMOOTH_REWIND);

        /// <summary>Smoothly rewinds the tweens with this target or id, and returns how many.</summary>
        public static int SmoothRewind(object? targetOrId) => Groups.Command(Group.Either(targetOrId), OXT_COMMAND_SMOOTH_REWIND);

        /// <summary>Seeks every tween, and returns how many.</summary>
        public static int GotoAll(float to, bool andPlay = false) => Groups.Command(Group.All, OXT_COMMAND_GOTO, to, Option(OXT_OPTION_PLAY, andPlay));

        /// <summary>Seeks the tweens with this target or id, and returns how many.</summary>
        public static int Goto(object? targetOrId, float to, bool andPlay = false) =>
            Groups.Command(Group.Either(targetOrId), OXT_COMMAND_GOTO, to, Option(OXT_OPTION_PLAY, andPlay));

        /// <summary>Completes every tween, and returns how many.</summary>
        public static int CompleteAll(bool withCallbacks = false) =>
            Groups.Command(Group.All, OXT_COMMAND_COMPLETE, 0, Option(OXT_OPTION_CALLBACKS, withCallbacks));

        /// <summary>Completes the tweens with this target or id, and returns how many.</summary>
        public static int Complete(object? targetOrId, bool withCallbacks = false) =>
            Groups.Command(Group.Either(targetOrId), OXT_COMMAND_COMPLETE, 0, Option(OXT_OPTION_CALLBACKS, withCallbacks));

        /// <summary>Kills every tween, and returns how many.</summary>
        public static int KillAll(bool complete = false) => Groups.Kill(Group.All, complete);

        /// <summary>Kills every tween but those with these ids or targets, and returns how many.</summary>
        public static int KillAll(bool complete, params object?[]? idsOrTargetsToExclude) =>
            Groups.KillAllExcept(idsOrTargetsToExclude, complete);

        /// <summary>Kills the tweens with this target or id, and returns how many.</summary>
        public static int Kill(object? targetOrId, bool complete = false) => Groups.Kill(Group.Either(targetOrId), complete);

        /// <summary>Kills the tweens with both this target and this id, and returns how many.</summary>
        public static int Kill(object? target, object? id, bool complete = false) => Groups.Kill(Group.Both(target, id), complete);

        /// <summary>Whether a live tween, or a playing one, has this target or id. One that has completed and will kill itself does not count.</summary>
        public static bool IsTweening(object? targetOrId, bool alsoCheckIfIsPlaying = false) =>
            Groups.IsTweening(targetOrId, alsoCheckIfIsPlaying);

        /// <summary>The number of live tweens.</summary>
        public static int TotalActiveTweens() => Groups.Count(Group.All);

        /// <summary>The number of live tweeners.</summary>
        public static int TotalActiveTweeners() => TotalActiveTweens() - TotalActiveSequences();

        /// <summary>The number of live sequences.</summary>
        public static int TotalActiveSequences() => Groups.CountSequences();

        /// <summary>The number of playing tweens.</summary>
        public static int TotalPlayingTweens() => Groups.Count(Group.All, playingOnly: true);

        /// <summary>The number of tweens with this id.</summary>
        public static int TotalTweensById(object? id, bool playingOnly = false) => Groups.Count(Group.WithId(id), playingOnly);

#nullable disable annotations
        /// <summary>The playing tweens; null if there are none.</summary>
        public static List<Tween> PlayingTweens(List<Tween> fillableList = null) => NullIfEmpty(Groups.List(Group.All, true, fillableList));

        /// <summary>The paused tweens; null if there are none.</summary>
        public static List<Tween> PausedTweens(List<Tween> fillableList = null)
        {
            List<Tween> tweens = Groups.List(Group.All, false, fillableList);
            tweens.RemoveAll(t => t.IsPlaying());
            return NullIfEmpty(tweens);
        }

        /// <summary>The tweens with this id; null if there are none.</summary>
        public static List<Tween> TweensById(object id, bool playingOnly = false, List<Tween> fillableList = null) =>
            NullIfEmpty(Groups.List(Group.WithId(id), playingOnly, fillableList));

        /// <summary>The tweens with this target; null if there are none.</summary>
        public static List<Tween> TweensByTarget(object target, bool playingOnly = false, List<Tween> fillableList = null) =>
            NullIfEmpty(Groups.List(Group.WithTarget(target), playingOnly, fillableList));
#nullable enable

        static List<Tween>? NullIfEmpty(List<Tween> tweens) => tweens.Count == 0 ? null : tweens;
    }
}
