#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Oxitween.Authoring
{
    /// <summary>When a player's steps start, what each moves, and which cannot play. Making a plan changes nothing in the scene.</summary>
    internal sealed class StepPlan
    {
        public readonly List<Move> Moves = new();
        public readonly List<(float Time, UnityEvent Response)> Events = new();
        public readonly Dictionary<(GameObject, StepProperty), Track> Tracks = new();
        public readonly List<string> Problems = new();

        readonly TweenPlayer player;
        readonly Snapshot? snapshot;

        /// <summary>A snapshot is given for a preview, which invokes no events.</summary>
        public StepPlan(TweenPlayer player, Snapshot? snapshot)
        {
            (this.player, this.snapshot) = (player, snapshot);
            if (player.FormatProblem is string tooNew)
            {
                Problems.Add($"no step can play: {tooNew}");
                return;
            }

            float start = 0;
            for (int i = 0; i < player.PlayedSteps.Count; i++)
            {
                TweenStep? step = player.PlayedSteps[i];
                string? problem = step == null ? "it is null" : StepChecks.Problem(step, isInClip: player.clip != null);
                if (problem == null)
                {
                    start = Mathf.Max(0, (step!.start == StepStart.WithPrevious ? start : Seconds) + step.delay);
                    problem = Place(step, start);
                }
                if (problem != null) Problems.Add(StepChecks.Line(i, problem));
            }
        }

        /// <summary>When the last step ends.</summary>
        public float Seconds { get; private set; }

        // A step whose object is missing keeps its time, so that the others stay in step with sound and the like.
        string? Place(TweenStep step, float start)
        {
            if (step.kind == StepKind.Event)
            {
                Seconds = Mathf.Max(Seconds, start);
                // A player need not answer every event of a shared clip.
                foreach (TweenPlayer.NamedEvent named in player.namedEvents)
                    if (named.name == step.eventName && snapshot == null) Events.Add((start, named.response));
                return null;
            }

            AnimationCurve? curve = step.IsSpring ? SpringCurve.Trace(step.frequency, step.dampingRatio) : step.easing == StepEasing.Curve ? step.curve : null;
            float duration = step.IsSpring ? SpringCurve.Seconds(curve!) : Mathf.Max(0, step.duration);
            float length = step.HasTarget ? duration * Mathf.Max(1, step.loops) : duration;
            Seconds = Mathf.Max(Seconds, start + length);
            if (!step.HasTarget) return null;

            GameObject? target = Find(step);
            if (target == null) return step.target == StepTarget.Named ? $"no named target or child is '{step.targetName}'" : "its target object is missing";
            List<Track> tracks = TracksOf(step, target);
            for (int i = 0; i < tracks.Count; i++)
            {
                float time = !step.eachChild ? start : start + Mathf.Abs(step.stagger) * (step.stagger < 0 ? tracks.Count - 1 - i : i);
                Moves.Add(new Move(step, tracks[i], time, duration, curve));
                Seconds = Mathf.Max(Seconds, time + length);
            }
            return tracks.Count > 0 || step.eachChild ? null : $"no component of '{target.name}' has a {step.property}";
        }

        GameObject? Find(TweenStep step)
        {
            if (step.target == StepTarget.Self) return player.gameObject;
            if (step.target == StepTarget.Object) return step.targetObject;
            if (player.namedTargets.Find(named => named.name == step.targetName) is { } listed) return listed.target;
            Transform? child = string.IsNullOrEmpty(step.targetName) ? null : player.transform.Find(step.targetName);
            return child != null ? child.gameObject : null;
        }

        // Children that lack the property are passed over: a row of labels may have a spacer among them.
        List<Track> TracksOf(TweenStep step, GameObject target)
        {
            var found = new List<Track>();
            void Add(GameObject owner)
            {
                if (!Tracks.TryGetValue((owner, step.property), out Track? track)) track = StepProperties.Open(owner, step.property, snapshot);
                if (track == null) return;
                snapshot?.Keep(track.Owner);
                found.Add(Tracks[(owner, step.property)] = track);
            }

            if (!step.eachChild) Add(target);
            for (int i = 0; step.eachChild && i < target.transform.childCount; i++)
                if (target.transform.GetChild(i).gameObject is { activeSelf: true } child) Add(child);
            return found;
        }

        /// <summary>One step on one object.</summary>
        public sealed class Move
        {
            public readonly TweenStep Step;
            public readonly Track Track;
            public readonly float Time, Duration;
            public readonly AnimationCurve? Curve;

            public Move(TweenStep step, Track track, float time, float duration, AnimationCurve? curve) =>
                (Step, Track, Time, Duration, Curve) = (step, track, time, duration, curve);
        }
    }
}
