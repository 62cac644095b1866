#nullable enable
using System.Collections.Generic;
using static Oxitween.DOTweenAnimation;

namespace Oxitween.Authoring
{
    /// <summary>What the Inspector shows of a <see cref="DOTweenAnimation"/>, whose optional fields mean something else for each type.</summary>
    internal static class AnimationRows
    {
        /// <summary>Stands for the graph of the ease among the fields.</summary>
        public const string Graph = "(graph)";

        /// <summary>The fields that apply, and their labels.</summary>
        public static List<(string Path, string Label)> Of(DOTweenAnimation a)
        {
            var rows = new List<(string, string)>();
            void Row(bool applies, string path, string label)
            {
                if (applies) rows.Add((path, label));
            }
            void Event(bool isUsed, string name, string label)
            {
                Row(true, $"hasOn{name}", label);
                Row(isUsed, $"on{name}", label);
            }

            AnimationType type = a.animationType;
            Row(true, nameof(a.isActive), "Active");
            Row(true, nameof(a.animationType), "Animation");
            Row(true, nameof(a.targetIsSelf), "On This Object");
            Row(!a.targetIsSelf, nameof(a.targetGO), "Object");
            Row(!a.targetIsSelf, nameof(a.tweenTargetIsTargetGO), "Group by That Object");
            if (type == AnimationType.None) return rows;

            bool isMove = type is AnimationType.Move or AnimationType.LocalMove;
            bool isPunch = type is >= AnimationType.PunchPosition and <= AnimationType.PunchScale, isShake = a.IsPunchOrShake && !isPunch;
            bool turnsInPlane = type == AnimationType.Rotate && AnimationTargets.KindOf(a) == TargetType.Rigidbody2D;
            Row(type is AnimationType.Move or AnimationType.Rotate or AnimationType.Color or AnimationType.Fade, nameof(a.forcedTargetType), "Component");
            Row(!a.IsPunchOrShake, nameof(a.isFrom), "Play From the Value");
            Row(type == AnimationType.Move, nameof(a.useTargetAsV3), "Use a Transform");
            Row(type is AnimationType.Scale or AnimationType.UIWidthHeight, nameof(a.optionalBool0), "Uniform");
            Row(true, turnsInPlane ? nameof(a.endValueFloat) : EndField(a), a.IsPunchOrShake ? "Strength" : a.isFrom ? "From" : "To");
            Row(a.CanBeRelative && !a.IsPunchOrShake, nameof(a.isRelative), "Relative");
            Row(isMove || type is AnimationType.PunchPosition or AnimationType.ShakePosition, nameof(a.optionalBool0), "Snapping");
            Row(type is AnimationType.Rotate or AnimationType.LocalRotate && !turnsInPlane, nameof(a.optionalRotationMode), "Rotation Mode");
            Row(type == AnimationType.Text, nameof(a.optionalBool0), "Rich Text");
            Row(type == AnimationType.Text, nameof(a.optionalScrambleMode), "Scramble");
            Row(type == AnimationType.Text && a.optionalScrambleMode == ScrambleMode.Custom, nameof(a.optionalString), "Scramble Characters");
            Row(a.IsPunchOrShake, nameof(a.optionalInt0), "Vibrato");
            Row(a.IsPunchOrShake, nameof(a.optionalFloat0), isPunch ? "Elasticity" : "Randomness");
            Row(isShake, nameof(a.optionalShakeRandomnessMode), "Randomness Mode");
            Row(isShake, nameof(a.optionalBool1), "Fade Out");

            Row(true, nameof(a.duration), a.isSpeedBased ? "Speed" : "Duration");
            Row(!a.IsPunchOrShake || a.isSpeedBased, nameof(a.isSpeedBased), "Speed Based");
            Row(true, nameof(a.delay), "Delay");
            Row(!a.IsPunchOrShake, nameof(a.easeType), "Ease");
            Row(!a.IsPunchOrShake && a.easeType == Ease.INTERNAL_Custom, nameof(a.easeCurve), "Curve");
            Row(!a.IsPunchOrShake, Graph, "");
            Row(true, nameof(a.loops), "Loops");
            Row(a.loops is < 0 or > 1, nameof(a.loopType), "Loop Type");
            Row(true, nameof(a.isIndependentUpdate), "Ignore Time Scale");
            Row(true, nameof(a.id), "Id");
            Row(true, nameof(a.autoGenerate), "Auto Generate");
            Row(a.autoGenerate, nameof(a.autoPlay), "Auto Play");
            Row(true, nameof(a.autoKill), "Auto Kill");

            Event(a.hasOnTweenCreated, "TweenCreated", "On Tween Created");
            Event(a.hasOnStart, "Start", "On Start");
            Event(a.hasOnPlay, "Play", "On Play");
            Event(a.hasOnUpdate, "Update", "On Update");
            Event(a.hasOnStepComplete, "StepComplete", "On Step Complete");
            Event(a.hasOnComplete, "Complete", "On Complete");
            Event(a.hasOnRewind, "Rewind", "On Rewind");
            return rows;
        }

        /// <summary>Gives the optional fields the defaults of a type that has just been picked, since they meant something else before.</summary>
        public static void ResetOptions(DOTweenAnimation a)
        {
            a.optionalBool0 = a.animationType == AnimationType.Text;
            (a.optionalBool1, a.optionalInt0, a.optionalFloat0) = (true, 10, a.animationType <= AnimationType.PunchScale ? 1 : 90);
            a.isRelative &= !a.IsPunchOrShake;
        }

        static string EndField(DOTweenAnimation a) => a.animationType switch
        {
            _ when a.MovesToTransform => nameof(a.endValueTransform),
            AnimationType.Scale or AnimationType.UIWidthHeight when a.optionalBool0 => nameof(a.endValueFloat),
            AnimationType.UIWidthHeight => nameof(a.endValueV2),
            AnimationType.Color or AnimationType.CameraBackgroundColor => nameof(a.endValueColor),
            AnimationType.Text => nameof(a.endValueString),
            AnimationType.CameraPixelRect or AnimationType.CameraRect => nameof(a.endValueRect),
            AnimationType.Fade or >= AnimationType.CameraAspect => nameof(a.endValueFloat),
            _ => nameof(a.endValueV3),
        };
    }
}
