#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class ShortcutExtensions
    {
        internal static readonly Property<Light, Color> LightColor = new(t => t.color, (t, v) => t.color = v);
        internal static readonly Property<Light, float> Intensity = new(t => t.intensity, (t, v) => t.intensity = v);
        static readonly Property<Light, float> ShadowStrength = new(t => t.shadowStrength, (t, v) => t.shadowStrength = v);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Light? target, Color endValue, float duration) =>
            LightColor.To(target, endValue, duration);

        /// <summary>Tweens the intensity.</summary>
        public static TweenerCore<float, float, FloatOptions> DOIntensity(this Light? target, float endValue, float duration) =>
            Intensity.To(target, endValue, duration);

        /// <summary>Tweens the strength of shadows.</summary>
        public static TweenerCore<float, float, FloatOptions> DOShadowStrength(this Light? target, float endValue, float duration) =>
            ShadowStrength.To(target, endValue, duration);

        /// <summary>Tweens the colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Light? target, Color endValue, float duration) =>
            LightColor.Blend(target, endValue, duration);
    }
}
