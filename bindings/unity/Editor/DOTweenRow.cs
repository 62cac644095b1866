#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Oxitween
{
    /// <summary>The row of a tween of the DOTween tier.</summary>
    internal sealed class DOTweenRow : LiveTweenRow
    {
        readonly Tween tween;

        /// <summary>The tweeners of a sequence, however deeply nested.</summary>
        readonly IReadOnlyList<Tweener> tweeners;

        public DOTweenRow(Tween tween, IReadOnlyList<Tweener> tweeners) => (this.tween, this.tweeners) = (tween, tweeners);

        /// <summary>Whether this is a sequence that had targets, and has outlived them all.</summary>
        public override bool IsOrphaned => tween is Sequence
            && (tween.target is Object ? tween.HasLostTarget : tweeners.Count > 0)
            && tweeners.All(tweener => tweener.HasFailed || tweener.HasLostTarget);

        /// <summary>The tween's target if that is a live Unity object, or else one of its tweeners'.</summary>
        public override Object? Target => tweeners.Prepend(tween).Select(each => each.target as Object).FirstOrDefault(target => target != null);

        public override Origin? MadeAt => tween.MadeAt;

        public override string Status => $"{tween.position:F2} / {tween.Duration(false):F2} s, {tween.CompletedLoops()} / {(IsEndless ? "∞" : $"{tween.Loops()}")} loops";

        public override float Span => tween.Duration(includeLoops: !IsEndless);

        public override float Time => tween.Elapsed(includeLoops: !IsEndless);

        public override bool IsPlaying => tween.IsPlaying();

        protected override string Name => Log.Describe(tween) + (tween.target == null && Target is { } moved ? $" that moves '{moved.name}'" : "");

        bool IsEndless => tween.Loops() < 0;

        public override void TogglePause() => tween.TogglePause();

        public override void Kill() => tween.Kill();

        protected override void Seek(float time) => tween.Goto(tween.Elapsed() - Time + time);
    }
}
