#if OXITWEEN_TEXTMESHPRO
#nullable enable
using System;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using TMPro;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens for TextMeshPro.</summary>
    public static partial class DOTweenModuleTextMeshPro
    {
        static readonly Property<TMP_Text, Color> Tint = new(t => t.color, (t, v) => t.color = v) { ValueName = ValueNames.Color };
        static readonly TextProperty<TMP_Text> Caption = new(t => t.text, (t, v) => t.text = v) { ValueName = ValueNames.Text };
        static readonly Property<TMP_Text, Vector3> Scale = new(t => t.transform.localScale, (t, v) => t.transform.localScale = v) { ValueName = ValueNames.Scale };
        static readonly Property<TMP_Text, float> FontSize = new(t => t.fontSize, (t, v) => t.fontSize = v);
        static readonly Property<TMP_Text, int> VisibleCharacters = new(t => t.maxVisibleCharacters, (t, v) => t.maxVisibleCharacters = v);
        static readonly Property<TMP_Text, Color> FaceColor = new(t => t.faceColor, (t, v) => t.faceColor = v);
        static readonly Property<TMP_Text, Color> OutlineColor = new(t => t.outlineColor, (t, v) => t.outlineColor = v);
        static readonly Property<TMP_Text, Color> OwnGlow = Glow(t => t.fontMaterial), SharedGlow = Glow(t => t.fontSharedMaterial);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this TMP_Text? target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this TMP_Text? target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

#nullable disable annotations
        /// <summary>Types a string over the text.</summary>
        public static TweenerCore<string, string, StringOptions> DOText(this TMP_Text target, string endValue, float duration, bool richTextEnabled = true, ScrambleMode scrambleMode = ScrambleMode.None, string scrambleChars = null) =>
            Caption.Type(target, endValue, duration, richTextEnabled, scrambleMode, scrambleChars);
#nullable enable

        /// <summary>Tweens the local scale, evenly.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOScale(this TMP_Text? target, float endValue, float duration) =>
            Scale.To(target, Vector3.one * endValue, duration);

        /// <summary>Tweens the font size.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFontSize(this TMP_Text? target, float endValue, float duration) =>
            FontSize.To(target, endValue, duration);

        /// <summary>Tweens how many characters are shown. TextMeshPro starts that at 99999, so reveal a text with From(0).</summary>
        public static TweenerCore<int, int, NoOptions> DOMaxVisibleCharacters(this TMP_Text? target, int endValue, float duration) =>
            VisibleCharacters.Animate(target, new IntTweener(endValue, duration));

        /// <summary>Tweens the face colour of the text's material.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFaceColor(this TMP_Text? target, Color32 endValue, float duration) =>
            FaceColor.To(target, endValue, duration);

        /// <summary>Tweens the alpha of the face colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFaceFade(this TMP_Text? target, float endValue, float duration) =>
            FaceColor.Fade(target, endValue, duration);

        /// <summary>Tweens the outline colour of the text's material.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOOutlineColor(this TMP_Text? target, Color32 endValue, float duration) =>
            OutlineColor.To(target, endValue, duration);

        /// <summary>Tweens the glow colour of the text's own material, or of the one that it shares with other texts.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOGlowColor(this TMP_Text? target, Color endValue, float duration, bool useSharedMaterial = false) =>
            (useSharedMaterial ? SharedGlow : OwnGlow).To(target, endValue, duration);

        static Property<TMP_Text, Color> Glow(Func<TMP_Text, Material> material) =>
            new(t => material(t).GetColor(ShaderUtilities.ID_GlowColor), (t, v) => material(t).SetColor(ShaderUtilities.ID_GlowColor, v));
    }
}
#endif
