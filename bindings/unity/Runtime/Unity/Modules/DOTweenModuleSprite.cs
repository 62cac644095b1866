#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens for sprites.</summary>
    public static class DOTweenModuleSprite
    {
        internal static readonly Property<SpriteRenderer, Color> Tint = new(new TintAccessor());

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this SpriteRenderer? target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this SpriteRenderer? target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

        /// <summary>Goes through a gradient's colour keys. Its alpha keys are ignored.</summary>
        public static Sequence DOGradientColor(this SpriteRenderer? target, Gradient? gradient, float duration) =>
            Tint.Through(target, gradient, duration);

        /// <summary>Tweens the colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this SpriteRenderer? target, Color endValue, float duration) =>
            Tint.Blend(target, endValue, duration);

        // Sound: see Accessor.
        sealed unsafe class TintAccessor : Accessor<Color>
        {
            public override void Read(object subject, void* value) => *(Color*)value = ((SpriteRenderer)subject).color;

            public override void Write(object subject, void* value) => ((SpriteRenderer)subject).color = *(Color*)value;
        }
    }
}
