#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Oxitween
{
    /// <summary>What the window shows of one top-level tween, and what it can do to it.</summary>
    internal readonly struct LiveTweenRow
    {
        // Reaching the very end would complete the tween, and most would then be killed.
        const float FurthestShare = 0.9999f;

        public readonly Tween Tween;

        /// <summary>The tweeners of a sequence, however deeply nested.</summary>
        readonly IReadOnlyList<Tweener> tweeners;

        public LiveTweenRow(Tween tween, IReadOnlyList<Tweener> tweeners) => (Tween, this.tweeners) = (tween, tweeners);

        /// <summary>Whether this is a sequence that had targets, and has outlived them all.</summary>
        public bool IsOrphaned => Tween is Sequence
            && (Tween.target is Object ? Tween.HasLostTarget : tweeners.Count > 0)
            && tweeners.All(tweener => tweener.HasFailed || tweener.HasLostTarget);

        /// <summary>The tween's target if that is a live Unity object, or else one of its tweeners'.</summary>
        public Object? Target => tweeners.Prepend(Tween).Select(tween => tween.target as Object).FirstOrDefault(target => target != null);

        public string Title => Log.Describe(Tween)
            + (Tween.target == null && Target is { } moved ? $" that moves '{moved.name}'" : "")
            + (IsOrphaned ? ", orphaned: all its targets are destroyed" : "");

        public string Status => $"{Tween.position:F2} / {Tween.Duration(false):F2} s, {Tween.CompletedLoops()} / {(IsEndless ? "∞" : $"{Tween.Loops()}")} loops";

        /// <summary>The seconds that scrubbing covers: the whole tween, or the current loop of an endless one.</summary>
        public float Span => Tween.Duration(includeLoops: !IsEndless);

        public float Time => Tween.Elapsed(includeLoops: !IsEndless);

        bool IsEndless => Tween.Loops() < 0;

        /// <summary>Pauses the tween at a time within its <see cref="Span"/>.</summary>
        public void Scrub(float time) => Tween.Goto(Tween.Elapsed() - Time + Mathf.Min(time, Span * FurthestShare));

        public bool Matches(string[] words)
        {
            if (words.Length == 0) return true;
            string text = $"{Title} {Tween.MadeAt}";
            return words.All(word => text.Contains(word, StringComparison.OrdinalIgnoreCase));
        }
    }
}
