#if OXITWEEN_TEXTMESHPRO
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using TMPro;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens for TextMeshPro.</summary>
    public static class DOTweenModuleTextMeshPro
    {
        static readonly Property<TMP_Text, Color> Tint = new(t => t.color, (t, v) => t.color = v);
        static readonly TextProperty<TMP_Text> Caption = new(t => t.text, (t, v) => t.text = v);

        /// <summary>Tweens the colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this TMP_Text target, Color endValue, float duration) =>
            Tint.To(target, endValue, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this TMP_Text target, float endValue, float duration) =>
            Tint.Fade(target, endValue, duration);

        /// <summary>Types a string over the text.</summary>
        public static TweenerCore<string, string, StringOptions> DOText(this TMP_Text target, string endValue, float duration, bool richTextEnabled = true, ScrambleMode scrambleMode = ScrambleMode.None, string? scrambleChars = null) =>
            Caption.Type(target, endValue, duration, richTextEnabled, scrambleMode, scrambleChars);
    }
}
#endif
