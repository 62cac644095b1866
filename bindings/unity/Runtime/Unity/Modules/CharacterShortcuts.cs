#if OXITWEEN_TEXTMESHPRO
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using TMPro;
using UnityEngine;

namespace Oxitween
{
    /// <summary>
    /// Tweens the visible characters of a TextMeshPro text one after another. Each takes <c>duration</c> seconds with the given
    /// ease, or the default one, and starts <c>stagger</c> seconds after the one before. As on a sequence, SetEase bends the whole.
    /// </summary>
    public static class CharacterShortcuts
    {
        static readonly CharacterProperty<Vector3> Offset = new(mesh => ref mesh.Offsets, (a, b, share) => a + b * share);
        static readonly CharacterProperty<float> Scale = new(mesh => ref mesh.Scales, AddFloat);
        static readonly CharacterProperty<float> Angle = new(mesh => ref mesh.Angles, AddFloat);
        static readonly CharacterProperty<float> Alpha = new(mesh => ref mesh.Alphas, AddFloat);
        static readonly CharacterProperty<Color> Tint = new(mesh => ref mesh.Tints, (a, b, share) => a + b * share);

        /// <summary>Tweens each character's offset from its place in the text.</summary>
        public static TweenerCore<Vector3[], Vector3, NoOptions> DOMoveCharacters(this TMP_Text? target, Vector3 endValue, float duration, float stagger, Ease? ease = null) =>
            Offset.Stagger(target, endValue, duration, stagger, ease);

        /// <summary>Moves each character by an offset and back.</summary>
        public static Tweener DOWaveCharacters(this TMP_Text? target, Vector3 offset, float duration, float stagger, Ease ease = Ease.InOutSine) =>
            Offset.Stagger(target, offset, duration, stagger, ease, comesBack: true);

        /// <summary>Tweens each character's scale about its centre.</summary>
        public static TweenerCore<float[], float, NoOptions> DOScaleCharacters(this TMP_Text? target, float endValue, float duration, float stagger, Ease? ease = null) =>
            Scale.Stagger(target, endValue, duration, stagger, ease);

        /// <summary>Tweens each character's angle about its centre, in degrees anticlockwise.</summary>
        public static TweenerCore<float[], float, NoOptions> DORotateCharacters(this TMP_Text? target, float endValue, float duration, float stagger, Ease? ease = null) =>
            Angle.Stagger(target, endValue, duration, stagger, ease);

        /// <summary>Tweens a factor of each character's alpha.</summary>
        public static TweenerCore<float[], float, NoOptions> DOFadeCharacters(this TMP_Text? target, float endValue, float duration, float stagger, Ease? ease = null) =>
            Alpha.Stagger(target, endValue, duration, stagger, ease);

        /// <summary>Tweens a tint that each character's colour is multiplied by.</summary>
        public static TweenerCore<Color[], Color, NoOptions> DOTintCharacters(this TMP_Text? target, Color endValue, float duration, float stagger, Ease? ease = null) =>
            Tint.Stagger(target, endValue, duration, stagger, ease);

        /// <summary>Undoes what these tweens have left on a text. It does not kill those that still play.</summary>
        public static void ResetCharacters(this TMP_Text? target)
        {
            if (MainThread.Admits() && target != null) CharacterMesh.Reset(target);
        }

        static float AddFloat(float a, float b, float share) => a + b * share;

        static TweenerCore<T[], T, NoOptions> Stagger<T>(
            this CharacterProperty<T> property, TMP_Text? target, T end, float duration, float stagger, Ease? ease, bool comesBack = false)
            where T : struct
        {
            bool isValid = stagger >= 0 && !float.IsInfinity(stagger);
            int count = isValid && MainThread.IsCurrent && target != null ? CharacterMesh.CountVisible(target) : 0;
            var timing = new StaggerTiming(count, duration, isValid ? stagger : 0, ease ?? DOTween.defaultEaseType, comesBack);
            var tweener = property.Animate(target, new StaggerTweener<T>(end, timing, property.Add)).SetEase(Ease.Linear);
            if (!isValid) tweener.Refuse($"the stagger is {stagger}, but must be a number of seconds from 0 up");
            return tweener;
        }
    }
}
#endif
