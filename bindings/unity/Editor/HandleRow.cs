#nullable enable
using Oxitween.HandleTier;
using UnityEngine;

namespace Oxitween
{
    /// <summary>The row of a tween of the handle tier.</summary>
    internal sealed class HandleRow : LiveTweenRow
    {
        readonly OwnedTween tween;

        public HandleRow(OwnedTween tween) => this.tween = tween;

        /// <summary>Whether it has outlived its owner, as one that is paused does.</summary>
        public override bool IsOrphaned => tween.Owner == null;

        public override Object? Target => IsOrphaned ? null : tween.Owner;

        public override Origin? MadeAt => tween.MadeAt;

        public override string Status => tween.IsSpring ? "spring" : $"{Handle.Position:F2} / {Handle.Duration:F2} s, {Handle.CompletedLoops} loops done";

        // A spring has no timeline to scrub.
        public override float Span => tween.IsSpring ? 0 : IsEndless ? Handle.Duration : tween.Length;

        public override float Time => IsEndless ? Handle.Position : tween.Elapsed;

        public override bool IsPlaying => Handle.IsPlaying;

        protected override string Name => $"handle on '{Log.Name(tween.Owner)}'";

        TweenHandle Handle => tween.Handle;

        bool IsEndless => float.IsInfinity(tween.Length);

        public override void TogglePause()
        {
            if (IsPlaying) Handle.Pause();
            else Handle.Play();
        }

        public override void Kill() => Handle.Kill();

        protected override void Seek(float time) => Handle.Goto(tween.Elapsed - Time + time);
    }
}
