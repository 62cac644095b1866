#nullable enable
using System;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tween settings to edit in the Inspector. Pass <see cref="duration"/> to a shortcut and the rest through SetAs.</summary>
    [Serializable]
    public struct TweenPreset
    {
        /// <summary>Seconds for one loop.</summary>
        [Min(0)] public float duration;

        /// <summary>Seconds to wait before the first loop.</summary>
        [Min(0)] public float delay;

        /// <summary>The ease. Unset keeps the tween's own.</summary>
        public Ease ease;

        /// <summary>Used instead of the ease if it has two keys or more.</summary>
        [Tooltip("Used instead of the ease if it has two keys or more.")] public AnimationCurve? curve;

        /// <summary>How many times to play: 0 means once, and -1 without end.</summary>
        [Tooltip("0 means once, and -1 without end.")] public int loops;

        /// <summary>What happens between loops.</summary>
        public LoopType loopType;

        /// <summary>The update that advances the tween.</summary>
        public UpdateType updateType;

        /// <summary>Ignores Unity's time scale.</summary>
        public bool ignoreTimeScale;

        /// <summary>Settings for one loop without a delay.</summary>
        public TweenPreset(float duration, Ease ease = Ease.Unset) : this() => (this.duration, this.ease, loops) = (duration, ease, 1);

        internal readonly void ApplyTo(Tween tween)
        {
            tween.SetLoops(loops, loopType).SetUpdate(updateType, ignoreTimeScale);
            if (delay > 0) tween.SetDelay(delay);
            if (curve is { length: >= 2 }) tween.SetEase(curve);
            else if (ease != Ease.Unset) tween.SetEase(ease);
        }
    }
}
