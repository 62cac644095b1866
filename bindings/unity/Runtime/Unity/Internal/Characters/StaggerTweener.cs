#if OXITWEEN_TEXTMESHPRO
#nullable enable
using System;
using Oxitween.Core.Easing;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>When each character moves, and how.</summary>
    internal readonly struct StaggerTiming
    {
        /// <summary>At least one, so that an empty text has a value to pass on to the characters that it gets later.</summary>
        public readonly int Count;

        /// <summary>Whether a character goes out and back, by an offset.</summary>
        public readonly bool ComesBack;

        readonly float duration, stagger;
        readonly Ease ease;

        public StaggerTiming(int count, float duration, float stagger, Ease ease, bool comesBack)
        {
            (Count, ComesBack) = (Math.Max(count, 1), comesBack);
            (this.duration, this.stagger, this.ease) = (duration < 0 ? 0 : duration, stagger, ease);
        }

        public float Total => duration + (Count - 1) * stagger;

        /// <summary>The share of its change that a character has made when the whole has come so far.</summary>
        public float Share(int character, float progress)
        {
            float time = progress * Total - character * stagger;
            if (progress >= 1 || time > duration) return ComesBack ? 0 : 1;
            if (time <= 0) return 0;
            if (ComesBack) time = duration - Mathf.Abs(2 * time - duration);
            return EaseManager.Evaluate(ease, null, time, duration, DOTween.defaultEaseOvershootOrAmplitude, DOTween.defaultEasePeriod);
        }
    }

    /// <summary>One tween that takes every character from a start of its own to the same end.</summary>
    internal sealed class StaggerTweener<T> : ProgressTweener<T[], T, NoOptions> where T : struct
    {
        readonly StaggerTiming timing;
        readonly Func<T, T, float, T> add;
        readonly T[] starts, shown;

        public StaggerTweener(T end, in StaggerTiming timing, Func<T, T, float, T> add) : base(end, timing.Total)
        {
            (this.timing, this.add) = (timing, add);
            (starts, shown) = (new T[timing.Count], new T[timing.Count]);
        }

        protected override float Distance => 1;

        protected override T AsStart(T[] current)
        {
            for (int i = 0; i < starts.Length; i++) starts[i] = current.At(i);
            return starts[0];
        }

        protected override T[] At(float progress)
        {
            // From swaps each character's ends, but the first character still goes first.
            if (IsSwapped) progress = 1 - progress;
            for (int i = 0; i < shown.Length; i++)
            {
                T change = IsRelative || timing.ComesBack ? end : add(end, starts[i], -1);
                float share = timing.Share(i, progress);
                shown[i] = add(starts[i], change, IsSwapped ? 1 - share : share);
            }
            return shown;
        }

        private protected override unsafe void Pack(in T value, bool isStart, OxtValue* packed)
        {
            // A start that is given is every character's.
            if (isStart) Array.Fill(starts, value);
            base.Pack(value, isStart, packed);
        }
    }
}
#endif
