#nullable enable
using System;
using System.Linq;
using Object = UnityEngine.Object;

namespace Oxitween
{
    /// <summary>What the window shows of one top-level tween of either tier, and what it can do to it.</summary>
    internal abstract class LiveTweenRow
    {
        // Reaching the very end would complete the tween, and most would then be killed.
        const float FurthestShare = 0.9999f;

        public abstract bool IsOrphaned { get; }

        /// <summary>A live object to select, if there is one.</summary>
        public abstract Object? Target { get; }

        public abstract Origin? MadeAt { get; }

        public string Title => Name + (IsOrphaned ? ", orphaned: all its targets are destroyed" : "");

        public abstract string Status { get; }

        /// <summary>The seconds that scrubbing covers: the whole tween, or the current loop of an endless one.</summary>
        public abstract float Span { get; }

        public abstract float Time { get; }

        public abstract bool IsPlaying { get; }

        protected abstract string Name { get; }

        /// <summary>Pauses the tween at a time within its <see cref="Span"/>.</summary>
        public void Scrub(float time) => Seek(Math.Min(time, Span * FurthestShare));

        public abstract void TogglePause();

        public abstract void Kill();

        public bool Matches(string[] words)
        {
            if (words.Length == 0) return true;
            string text = $"{Title} {MadeAt}";
            return words.All(word => text.Contains(word, StringComparison.OrdinalIgnoreCase));
        }

        protected abstract void Seek(float time);
    }
}
