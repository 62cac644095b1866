#nullable enable
using System.Collections.Generic;
using System.Linq;
using Oxitween.Core;
using UnityEngine;
using UnityEngine.Events;

namespace Oxitween.Authoring
{
    /// <summary>A plan made into a paused sequence, with the targets showing its start.</summary>
    internal sealed class StepSequence
    {
        const int AllAxes = 0b1111, AlphaAxis = 0b1000;

        public readonly Sequence Sequence;

        readonly ICollection<Track> tracks;

        public StepSequence(StepPlan plan)
        {
            tracks = plan.Tracks.Values;
            Sequence = DOTween.Sequence().SetAutoKill(false).Pause().AppendInterval(plan.Seconds);
            // While the game quits, tweens are born dead.
            if (!Sequence.IsActive()) return;

            var axesMoved = new Dictionary<(Component, StepProperty), int>();
            foreach (StepPlan.Move move in plan.Moves.OrderBy(move => move.Time))
            {
                TweenStep step = move.Step;
                Tweener tweener = step.IsPunchOrShake ? Offset(move) : Progress(move, showsStart: Claim(axesMoved, move) && step.HasFrom);
                Sequence.Insert(move.Time, tweener.SetLoops(step.loops, step.loopType).SetTarget(move.Track.Owner));
            }
            foreach ((float time, UnityEvent response) in plan.Events) Sequence.InsertCallback(time, response.Invoke);
        }

        public void Kill()
        {
            Sequence.Kill();
            foreach (Track track in tracks)
                if (track.Owner != null) track.Displace(Vector3.zero);
        }

        /// <summary>Whether this is the first step to move its axes. If so its start shows at once, so that what fades in late is hidden until then.</summary>
        static bool Claim(Dictionary<(Component, StepProperty), int> axesMoved, StepPlan.Move move)
        {
            TweenStep step = move.Step;
            int axes = step.property == StepProperty.Alpha ? AlphaAxis : step.HasAxes ? 0b111 & ~(int)step.lockedAxes : AllAxes;
            StepProperty shared = step.property switch
            {
                StepProperty.LocalPosition or StepProperty.AnchoredPosition => StepProperty.Position,
                StepProperty.LocalRotation => StepProperty.Rotation,
                StepProperty.Alpha => StepProperty.Color,
                _ => step.property,
            };
            axesMoved.TryGetValue((move.Track.Owner, shared), out int earlier);
            axesMoved[(move.Track.Owner, shared)] = earlier | axes;
            return (earlier & axes) == 0;
        }

        static Tweener Progress(StepPlan.Move move, bool showsStart)
        {
            DOSetter<float> mover = move.Track.Mover(move.Step);
            if (showsStart) mover(0);
            Tweener tweener = DOTween.To(() => 0f, mover, 1, move.Duration);
            return move.Curve != null ? tweener.SetEase(move.Curve) : tweener.SetEase(move.Step.ease);
        }

        static Tweener Offset(StepPlan.Move move)
        {
            TweenStep step = move.Step;
            Vector3 strength = step.to.Numbers(StepProperties.FormOf(step.property));
            return step.kind == StepKind.Punch
                ? DOTween.Punch(() => Vector3.zero, move.Track.Offsetter(), strength, move.Duration, step.vibrato, step.elasticity)
                : DOTween.Shake(() => Vector3.zero, move.Track.Offsetter(), move.Duration, strength, step.vibrato, step.randomness, step.fadeOut);
        }
    }
}
