#nullable enable
using System;
using System.Collections.Generic;

namespace Oxitween.Authoring
{
    /// <summary>What the Inspector shows of a step.</summary>
    internal static class StepRows
    {
        /// <summary>The fields that apply, by their paths, with a label where the field's own name would not do.</summary>
        public static IEnumerable<(string Path, string? Label)> Of(TweenStep step)
        {
            ValueForm form = StepProperties.FormOf(step.property);
            string value = form switch
            {
                ValueForm.Number => nameof(StepValue.number),
                ValueForm.Vector2 => nameof(StepValue.vector2),
                ValueForm.Color => nameof(StepValue.color),
                ValueForm.Text => nameof(StepValue.text),
                _ => nameof(StepValue.vector3),
            };
            var rows = new List<(string, string?)>();
            void Row(bool applies, string path, string? label = null)
            {
                if (applies) rows.Add((path, label));
            }

            Row(true, nameof(step.kind));
            Row(step.kind == StepKind.Event, nameof(step.eventName));
            Row(step.HasTarget, nameof(step.property));
            Row(step.HasTarget, nameof(step.target));
            Row(step.HasTarget && step.target == StepTarget.Object, nameof(step.targetObject));
            Row(step.HasTarget && step.target == StepTarget.Named, nameof(step.targetName));
            Row(step.HasTarget, nameof(step.eachChild));
            Row(step.HasTarget && step.eachChild, nameof(step.stagger));
            Row(step.HasFrom, $"{nameof(step.from)}.{value}", "From");
            Row(step.HasTarget && step.kind != StepKind.From, $"{nameof(step.to)}.{value}", step.IsPunchOrShake ? "Strength" : "To");
            Row(step.IsEased && form != ValueForm.Text, nameof(step.relative));
            Row(step.HasAxes, nameof(step.lockedAxes));
            Row(true, nameof(step.start));
            Row(true, nameof(step.delay));
            Row(step.kind != StepKind.Event && !step.IsSpring, nameof(step.duration));
            Row(step.HasTarget, nameof(step.loops));
            Row(step.HasTarget && step.loops > 1, nameof(step.loopType));
            Row(step.IsPunchOrShake, nameof(step.vibrato));
            Row(step.kind == StepKind.Punch, nameof(step.elasticity));
            Row(step.kind == StepKind.Shake, nameof(step.randomness));
            Row(step.kind == StepKind.Shake, nameof(step.fadeOut));
            Row(step.IsEased, nameof(step.easing));
            Row(step.IsEased && step.easing == StepEasing.Ease, nameof(step.ease));
            Row(step.IsEased && step.easing == StepEasing.Curve, nameof(step.curve));
            Row(step.IsSpring, nameof(step.frequency));
            Row(step.IsSpring, nameof(step.dampingRatio));
            return rows;
        }

        public static string Title(TweenStep step)
        {
            string what = step.HasTarget ? $"{step.property} {step.kind}" : $"{step.kind}";
            return step.start == StepStart.WithPrevious ? $"+ {what}" : what;
        }

        /// <summary>The ease to draw, if there is one, and a note to put beside it.</summary>
        public static (Func<float, float>? Ease, string Note) Graph(TweenStep step)
        {
            if (step.easing != StepEasing.Spring) return (step.easing == StepEasing.Curve ? EaseGraph.Of(step.curve) : EaseGraph.Of(step.ease), "");
            if (!SpringCurve.Accepts(step.frequency, step.dampingRatio)) return (null, "");
            UnityEngine.AnimationCurve spring = SpringCurve.Trace(step.frequency, step.dampingRatio);
            return (EaseGraph.Of(spring), $"Settles in {SpringCurve.Seconds(spring):F2} s");
        }
    }
}
