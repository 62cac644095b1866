#nullable enable
using System;
using System.Text;
using Oxitween.Plugins.Options;

namespace Oxitween
{
    /// <summary>Shows one string partly typed over another. Never splits a character or a rich text tag.</summary>
    internal struct Typewriter
    {
        static readonly char[] everything = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".ToCharArray();
        static readonly char[] capitals = Array.FindAll(everything, char.IsUpper), smalls = Array.FindAll(everything, char.IsLower);
        static readonly char[] digits = Array.FindAll(everything, char.IsDigit);
        static readonly StringBuilder result = new();
        static readonly Random random = new();

        // Kept, since a tween asks about the same two strings on every frame.
        TypedText? lastReplaced, lastTyped;

        /// <summary>Counts the characters that a reader sees.</summary>
        public int Length(string typed, bool richText) => TypedText.Of(typed, richText, ref lastTyped).Length;

        public string Type(string kept, string replaced, string typed, float progress, in StringOptions options)
        {
            // As in DOTween, an empty string takes no time to type.
            if (progress >= 1 || typed.Length == 0) return kept + typed;
            TypedText text = TypedText.Of(typed, options.richTextEnabled, ref lastTyped);
            int total = text.Length, shown = (int)Math.Round(total * Math.Max(progress, 0));
            text.AppendTo(result.Clear().Append(kept), 0, shown);
            if (options.scrambleMode != ScrambleMode.None) AppendNoise(total - shown, options);
            else
            {
                // A longer start string shrinks in proportion, so that both run out together.
                TypedText old = TypedText.Of(replaced, options.richTextEnabled, ref lastReplaced);
                float share = total > 0 ? (float)shown / total : Math.Max(progress, 0);
                int left = old.Length - (old.Length > total ? (int)(old.Length * share) : shown);
                old.AppendTo(result, shown, shown + left);
            }
            return result.ToString();
        }

        static void AppendNoise(int count, in StringOptions options)
        {
            char[] alphabet = options.scrambleMode switch
            {
                ScrambleMode.Uppercase => capitals,
                ScrambleMode.Lowercase => smalls,
                ScrambleMode.Numerals => digits,
                ScrambleMode.Custom when options.scrambledChars is { Length: > 0 } custom => custom,
                _ => everything,
            };
            for (int i = 0; i < count; i++)
            {
                int pick = random.Next(alphabet.Length);
                if (pick > 0 && char.IsLowSurrogate(alphabet[pick])) pick--;
                bool isPair = pick + 1 < alphabet.Length && char.IsSurrogatePair(alphabet[pick], alphabet[pick + 1]);
                result.Append(alphabet, pick, isPair ? 2 : 1);
            }
        }
    }
}
