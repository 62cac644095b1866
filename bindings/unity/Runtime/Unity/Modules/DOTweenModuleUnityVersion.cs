#nullable enable
using System.Threading.Tasks;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>More material shortcuts, and waits that need no coroutine of their own.</summary>
    public static class DOTweenModuleUnityVersion
    {
        /// <summary>Takes the main colour through a gradient's colour keys.</summary>
        public static Sequence DOGradientColor(this Material? target, Gradient? gradient, float duration) =>
            ShortcutExtensions.MainColor.Through(target, gradient, duration);

        /// <summary>Takes a colour property through a gradient's colour keys.</summary>
        public static Sequence DOGradientColor(this Material? target, Gradient? gradient, string? property, float duration) =>
            ShortcutExtensions.Colors[property].Through(target, gradient, duration);

        /// <summary>Tweens a texture's offset.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOOffset(this Material? target, Vector2 endValue, int propertyID, float duration) =>
            ShortcutExtensions.Offsets[propertyID].To(target, endValue, duration);

        /// <summary>Tweens a texture's tiling.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOTiling(this Material? target, Vector2 endValue, int propertyID, float duration) =>
            ShortcutExtensions.Tilings[propertyID].To(target, endValue, duration);

        /// <summary>Yields until the tween completes or dies.</summary>
        public static CustomYieldInstruction WaitForCompletion(this Tween? t, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForCompletion(t);

        /// <summary>A task that ends when the tween completes or dies.</summary>
        public static Task AsyncWaitForCompletion(this Tween? t) =>
            new DOTweenCYInstruction.WaitForCompletion(t).AsTask();

        /// <summary>Yields until the tween is back at its start, or dies.</summary>
        public static CustomYieldInstruction WaitForRewind(this Tween? t, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForRewind(t);

        /// <summary>A task that ends when the tween is back at its start, or dies.</summary>
        public static Task AsyncWaitForRewind(this Tween? t) =>
            new DOTweenCYInstruction.WaitForRewind(t).AsTask();

        /// <summary>Yields until the tween dies.</summary>
        public static CustomYieldInstruction WaitForKill(this Tween? t, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForKill(t);

        /// <summary>A task that ends when the tween dies.</summary>
        public static Task AsyncWaitForKill(this Tween? t) =>
            new DOTweenCYInstruction.WaitForKill(t).AsTask();

        /// <summary>Yields until the tween has completed so many loops, or dies.</summary>
        public static CustomYieldInstruction WaitForElapsedLoops(this Tween? t, int elapsedLoops, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForElapsedLoops(t, elapsedLoops);

        /// <summary>A task that ends when the tween has completed so many loops, or dies.</summary>
        public static Task AsyncWaitForElapsedLoops(this Tween? t, int elapsedLoops) =>
            new DOTweenCYInstruction.WaitForElapsedLoops(t, elapsedLoops).AsTask();

        /// <summary>Yields until the tween has played for so long, loops included, or dies.</summary>
        public static CustomYieldInstruction WaitForPosition(this Tween? t, float position, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForPosition(t, position);

        /// <summary>A task that ends when the tween has played for so long, loops included, or dies.</summary>
        public static Task AsyncWaitForPosition(this Tween? t, float position) =>
            new DOTweenCYInstruction.WaitForPosition(t, position).AsTask();

        /// <summary>Yields until the tween starts or dies.</summary>
        public static CustomYieldInstruction WaitForStart(this Tween? t, bool returnCustomYieldInstruction) =>
            new DOTweenCYInstruction.WaitForStart(t);

        /// <summary>A task that ends when the tween starts or dies.</summary>
        public static Task AsyncWaitForStart(this Tween? t) =>
            new DOTweenCYInstruction.WaitForStart(t).AsTask();
    }
}
