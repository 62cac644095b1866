#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>What can be wrong with a step, whichever player has it.</summary>
    internal static class StepChecks
    {
        /// <summary>Why the step cannot play, or null.</summary>
        public static string? Problem(TweenStep step, bool isInClip)
        {
            foreach (Enum choice in new Enum[] { step.kind, step.property, step.target, step.start, step.easing, step.ease, step.loopType })
                if (!Enum.IsDefined(choice.GetType(), choice)) return $"the {choice.GetType().Name} {choice} is unknown";
            if (!float.IsFinite(step.delay)) return "its delay is not finite";
            if (step.kind != StepKind.Event && !step.IsSpring && !float.IsFinite(step.duration)) return "its duration is not finite";
            if (!step.HasTarget) return null;

            ValueForm form = StepProperties.FormOf(step.property);
            if (isInClip && step.target == StepTarget.Object) return "a clip cannot refer to an object, so make the target Named";
            if (step.eachChild && !float.IsFinite(step.stagger)) return "its stagger is not finite";
            if (step.HasFrom && !IsFinite(step.from.Numbers(form))) return "its start is not finite";
            if (step.kind != StepKind.From && !IsFinite(step.to.Numbers(form))) return "its end is not finite";
            if (step.loops < 0) return "only the player can loop without end";
            if (step.IsPunchOrShake) return form is ValueForm.Color or ValueForm.Text ? $"{step.property} cannot be punched or shaken" : null;
            return step.easing switch
            {
                StepEasing.Ease when step.ease == Ease.INTERNAL_Custom => "to use a curve, set its Easing to Curve",
                StepEasing.Curve when step.curve is not { length: >= 2 } => "its curve needs two keys or more",
                StepEasing.Spring when !SpringCurve.Accepts(step.frequency, step.dampingRatio) => FormattableString.Invariant(
                    $"its spring needs a frequency from {SpringCurve.LeastFrequency} to {SpringCurve.MostFrequency}, and a damping ratio from {SpringCurve.LeastDamping} to {SpringCurve.MostDamping}"),
                _ => null,
            };
        }

        public static string Line(int index, string problem) => $"step {index + 1} is left out: {problem}";

        static bool IsFinite(Vector4 value) => new[] { value.x, value.y, value.z, value.w }.All(float.IsFinite);
    }
}
