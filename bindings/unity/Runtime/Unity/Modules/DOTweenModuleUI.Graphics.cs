#if OXITWEEN_UGUI
#nullable enable
using System.Globalization;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;
using UnityEngine.UI;

namespace Oxitween
{
    public static partial class DOTweenModuleUI
    {
        internal static readonly Property<Graphic, Color> Tint = new(new TintAccessor()) { ValueName = ValueNames.Color };
        internal static readonly Property<Image, float> FillAmount = new(t => t.fillAmount, (t, v) => t.fillAmount = v);
        static readonly TextProperty<Text> Caption = new(t => t.text, (t, v) => t.text = v) { ValueName = ValueNames.Text };
        static readonly Property<Outline, Color> OutlineColor = new(t => t.effectColor, (t, v) => t.effectColor = v);
        static readonly Property<Outline, Vector2> OutlineDistance = new(t => t.effectDistance, (t, v) => t.effectDistance = v);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Graphic? target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Graphic? target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

        /// <summary>Tweens the colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Graphic? target, Color endValue, float duration) =>
            Tint.Blend(target, endValue, duration);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Image? target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Image? target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

        /// <summary>Tweens the colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Image? target, Color endValue, float duration) =>
            Tint.Blend(target, endValue, duration);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Text? target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Text? target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

        /// <summary>Tweens the colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Text? target, Color endValue, float duration) =>
            Tint.Blend(target, endValue, duration);

        /// <summary>Tweens how much of the image is filled.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFillAmount(this Image? target, float endValue, float duration) =>
            FillAmount.To(target, Mathf.Clamp01(endValue), duration);

        /// <summary>Goes through a gradient's colour keys. Its alpha keys are ignored.</summary>
        public static Sequence DOGradientColor(this Image? target, Gradient? gradient, float duration) =>
            Tint.Through(target, gradient, duration);

#nullable disable annotations
        /// <summary>Types a string over the text.</summary>
        public static TweenerCore<string, string, StringOptions> DOText(this Text target, string endValue, float duration, bool richTextEnabled = true, ScrambleMode scrambleMode = ScrambleMode.None, string scrambleChars = null) =>
            Caption.Type(target, endValue, duration, richTextEnabled, scrambleMode, scrambleChars);
#nullable enable

        /// <summary>Counts from one whole number to another.</summary>
        public static TweenerCore<int, int, NoOptions> DOCounter(this Text? target, int fromValue, int endValue, float duration, bool addThousandsSeparator = true, CultureInfo? culture = null) =>
            Counter(fromValue, addThousandsSeparator ? "N0" : "D", culture ?? CultureInfo.InvariantCulture).Animate(target, new IntTweener(endValue, duration));

        /// <summary>Tweens the outline's colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Outline? target, Color endValue, float duration) =>
            OutlineColor.To(target, endValue, duration);

        /// <summary>Tweens the outline's alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Outline? target, float endValue, float duration) =>
            OutlineColor.Fade(target, endValue, duration);

        /// <summary>Tweens the outline's distance.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOScale(this Outline? target, Vector2 endValue, float duration) =>
            OutlineDistance.To(target, endValue, duration);

        static Property<Text, int> Counter(int count, string format, CultureInfo culture) =>
            new(_ => count, (t, v) => t.text = (count = v).ToString(format, culture)) { ValueName = ValueNames.Text };

        // Sound: see Accessor.
        sealed unsafe class TintAccessor : Accessor<Color>
        {
            public override void Read(object subject, void* value) => *(Color*)value = ((Graphic)subject).color;

            public override void Write(object subject, void* value) => ((Graphic)subject).color = *(Color*)value;
        }
    }
}
#endif
