#if OXITWEEN_TEXTMESHPRO
#nullable enable
using System;
using System.Globalization;
using Oxitween.Core;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using TMPro;

namespace Oxitween
{
    // Numbers shown without making strings.
    public static partial class DOTweenModuleTextMeshPro
    {
        // One serves every text, since TextMeshPro copies what it is given and belongs to the main thread.
        static readonly char[] Digits = new char[512];

        /// <summary>Counts from one whole number to another, making no strings.</summary>
        public static TweenerCore<int, int, NoOptions> DOCounter(this TMP_Text? target, int fromValue, int endValue, float duration, bool addThousandsSeparator = true, CultureInfo? culture = null) =>
            new Property<TMP_Text, int>(_ => fromValue, (t, v) => t.SetNumber(fromValue = v, addThousandsSeparator ? "N0" : "D", culture)) { ValueName = ValueNames.Text }
                .Animate(target, new IntTweener(endValue, duration));

        /// <summary>Counts from one number to another in a .NET number format, such as "F1" or "'Score: '#,0", making no strings.</summary>
        public static TweenerCore<double, double, NoOptions> DOCounter(this TMP_Text? target, double fromValue, double endValue, float duration, string? format, CultureInfo? culture = null) =>
            new Property<TMP_Text, double>(_ => fromValue, (t, v) => t.SetNumber(fromValue = v, format, culture)) { ValueName = ValueNames.Text }
                .Animate(target, new SimpleTweener<double, NoOptions>(NativeMethods.OXT_VALUE_DOUBLE, endValue, duration));

        /// <summary>Shows a number in a .NET number format, making no string. The culture is the invariant one unless given.</summary>
        /// <exception cref="FormatException">The format is invalid, or gives more than 512 characters.</exception>
        public static void SetNumber(this TMP_Text target, long value, string? format = null, CultureInfo? culture = null) =>
            target.ShowDigits(value.TryFormat(Digits, out int length, format, culture ?? CultureInfo.InvariantCulture), length);

        /// <inheritdoc cref="SetNumber(TMP_Text, long, string, CultureInfo)"/>
        public static void SetNumber(this TMP_Text target, double value, string? format = null, CultureInfo? culture = null) =>
            target.ShowDigits(value.TryFormat(Digits, out int length, format, culture ?? CultureInfo.InvariantCulture), length);

        static void ShowDigits(this TMP_Text target, bool fits, int length)
        {
            if (!fits) throw new FormatException($"the number's format gives more than {Digits.Length} characters");
            target.SetCharArray(Digits, 0, length);
        }
    }
}
#endif
