#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    // Buttons find these by name and exact parameters, so none has an optional one.
    public partial class DOTweenAnimation
    {
        int nextToPlay;

        /// <summary>Plays the object's animations.</summary>
        public void DOPlay() => DOTween.Play(GroupTarget);

        /// <summary>Plays forward the object's animations.</summary>
        public void DOPlayForward() => DOTween.PlayForward(GroupTarget);

        /// <summary>Plays backwards the object's animations.</summary>
        public void DOPlayBackwards() => DOTween.PlayBackwards(GroupTarget);

        /// <summary>Pauses the object's animations.</summary>
        public void DOPause() => DOTween.Pause(GroupTarget);

        /// <summary>Pauses or plays the object's animations.</summary>
        public void DOTogglePause() => DOTween.TogglePause(GroupTarget);

        /// <summary>Rewinds the object's animations, last first, so that the first one's start is what shows.</summary>
        public void DORewind()
        {
            nextToPlay = 0;
            List<Tween> tweens = GetTweens();
            for (int i = tweens.Count - 1; i >= 0; i--)
                if (tweens[i].IsInitialized()) tweens[i].Rewind();
        }

        /// <summary>Restarts the object's animations.</summary>
        public void DORestart() => DORestart(fromHere: false);

        /// <summary>The same. If this one is a relative move, it can start from where its target is now.</summary>
        public void DORestart(bool fromHere)
        {
            nextToPlay = 0;
            bool isRelativeMove = isRelative && !MovesToTransform && animationType is (AnimationType.Move or AnimationType.LocalMove);
            if (fromHere && isRelativeMove) StartMoveHere();
            DOTween.Restart(GroupTarget);
        }

        /// <summary>Completes the object's animations.</summary>
        public void DOComplete() => DOTween.Complete(GroupTarget);

        /// <summary>Kills the object's animations.</summary>
        public void DOKill() => DOTween.Kill(GroupTarget);

        /// <summary>Takes the object's animations to a time, and pauses them.</summary>
        public void DOGotoAndPause(float time) => DOTween.Goto(GroupTarget, time, andPlay: false);

        /// <summary>Takes the object's animations to a time, and plays them.</summary>
        public void DOGotoAndPlay(float time) => DOTween.Goto(GroupTarget, time, andPlay: true);

        /// <summary>Plays the next of the object's animations that is neither playing nor complete.</summary>
        public void DOPlayNext()
        {
            DOTweenAnimation[] siblings = GetComponents<DOTweenAnimation>();
            while (nextToPlay < siblings.Length)
            {
                Tween next = siblings[nextToPlay++].tween;
                if (!next.IsActive() || next.IsPlaying() || next.IsComplete()) continue;
                next.Play();
                return;
            }
        }

        /// <summary>Rewinds the object's animations, and plays the first.</summary>
        public void DORewindAndPlayNext()
        {
            DORewind();
            DOPlayNext();
        }

        /// <summary>Plays the object's animations that have this id.</summary>
        public void DOPlayById(string? id) => DOTween.Play(GroupTarget, id);

        /// <summary>Plays forward the object's animations that have this id.</summary>
        public void DOPlayForwardById(string? id) => DOTween.PlayForward(GroupTarget, id);

        /// <summary>Plays backwards the object's animations that have this id.</summary>
        public void DOPlayBackwardsById(string? id) => DOTween.PlayBackwards(GroupTarget, id);

        /// <summary>Pauses the object's animations that have this id.</summary>
        public void DOPauseById(string? id) => ForEachWithId(id, t => t.Pause());

        /// <summary>Pauses or plays the object's animations that have this id.</summary>
        public void DOTogglePauseById(string? id) => ForEachWithId(id, t => t.TogglePause());

        /// <summary>Rewinds the object's animations that have this id.</summary>
        public void DORewindById(string? id) => ForEachWithId(id, t => t.Rewind());

        /// <summary>Restarts the object's animations that have this id.</summary>
        public void DORestartById(string? id) => DOTween.Restart(GroupTarget, id);

        /// <summary>Completes the object's animations that have this id.</summary>
        public void DOCompleteById(string? id) => ForEachWithId(id, t => t.Complete());

        /// <summary>Kills the object's animations that have this id.</summary>
        public void DOKillById(string? id) => DOTween.Kill(GroupTarget, id);

        /// <summary>Plays every tween that has this id, on any object.</summary>
        public void DOPlayAllById(string? id) => DOTween.Play(id);

        /// <summary>Plays forward every tween that has this id, on any object.</summary>
        public void DOPlayForwardAllById(string? id) => DOTween.PlayForward(id);

        /// <summary>Plays backwards every tween that has this id, on any object.</summary>
        public void DOPlayBackwardsAllById(string? id) => DOTween.PlayBackwards(id);

        /// <summary>Pauses every tween that has this id, on any object.</summary>
        public void DOPauseAllById(string? id) => DOTween.Pause(id);

        /// <summary>Pauses or plays every tween that has this id, on any object.</summary>
        public void DOTogglePauseAllById(string? id) => DOTween.TogglePause(id);

        /// <summary>Rewinds every tween that has this id, on any object.</summary>
        public void DORewindAllById(string? id) => DOTween.Rewind(id);

        /// <summary>Restarts every tween that has this id, on any object.</summary>
        public void DORestartAllById(string? id) => DOTween.Restart(id);

        /// <summary>Completes every tween that has this id, on any object.</summary>
        public void DOCompleteAllById(string? id) => DOTween.Complete(id);

        /// <summary>Kills every tween that has this id, on any object.</summary>
        public void DOKillAllById(string? id) => DOTween.Kill(id);

        void ForEachWithId(string? wanted, Action<Tween> action) =>
            DOTween.TweensById(wanted)?.FindAll(t => ReferenceEquals(t.target, GroupTarget)).ForEach(action);

        void StartMoveHere()
        {
            if (tween is TweenerCore<Vector3, Vector3, VectorOptions> move) move.ChangeEndValue(move.getter() + endValueV3, snapStartValue: true);
            if (tween is TweenerCore<Vector2, Vector2, VectorOptions> flat) flat.ChangeEndValue(flat.getter() + (Vector2)endValueV3, snapStartValue: true);
        }
    }
}
