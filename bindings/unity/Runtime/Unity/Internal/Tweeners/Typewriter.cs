#nullable enable
using System;
using System.Collections.Generic;
using System.Text;
using Oxitween.Plugins.Options;

namespace Oxitween
{
    /// <summary>Shows one string partly typed over another. Never splits a surrogate pair or a rich text tag.</summary>
    internal static class Typewriter
    {
        static readonly char[] everything = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".ToCharArray();
        static readonly char[] capitals = Array.FindAll(everything, char.IsUpper), smalls = Array.FindAll(everything, char.IsLower);
        static readonly char[] digits = Array.FindAll(everything, char.IsDigit);
        static readonly StringBuilder result = new();
        static readonly List<Range> openTags = new();
        static readonly Random random = new();

        /// <summary>Counts the characters that a reader sees.</summary>
        public static int Length(string text, bool richText)
        {
            int count = 0;
            for (int at = 0; at < text.Length; at += Next(text, at, richText, out bool isTag), count += isTag ? 0 : 1) { }
            return count;
        }

        public static string Type(string kept, string replaced, string typed, float progress, in StringOptions options)
        {
            if (progress >= 1) return kept + typed;
            bool rich = options.richTextEnabled;
            int total = Length(typed, rich), shown = (int)Math.Round(total * Math.Max(progress, 0));
            result.Clear().Append(kept);
            AppendVisible(typed, 0, shown, rich);
            if (options.scrambleMode != ScrambleMode.None) AppendNoise(total - shown, options);
            else
            {
                // A longer start string shrinks in proportion, so that both run out together.
                int before = Length(replaced, rich);
                int left = before > total ? before - (int)(before * (total > 0 ? (float)shown / total : Math.Max(progress, 0))) : before - shown;
                AppendVisible(replaced, shown, Math.Min(shown + left, before), rich);
            }
            return result.ToString();
        }

        // Appends the visible characters from..to, with the tags that affect them.
        static void AppendVisible(string text, int from, int to, bool richText)
        {
            if (to <= from) return;
            openTags.Clear();
            int at = 0;
            for (int seen = 0; seen < to;)
            {
                int size = Next(text, at, richText, out bool isTag);
                if (isTag) Track(text, at);
                if (isTag || seen++ >= from) result.Append(text, at, size);
                at += size;
            }
            for (int i = openTags.Count - 1; i >= 0; i--)
            {
                ReadOnlySpan<char> name = text.AsSpan()[openTags[i]];
                if (IsClosedLater(text, at, name)) result.Append("</").Append(name).Append('>');
            }
        }

        static void Track(string text, int at)
        {
            Range name = TagName(text, at);
            if (text[at + 1] != '/')
            {
                openTags.Add(name);
                return;
            }
            int open = openTags.Count - 1;
            while (open >= 0 && !text.AsSpan()[openTags[open]].SequenceEqual(text.AsSpan()[name])) open--;
            if (open >= 0) openTags.RemoveAt(open);
        }

        // Tags such as <sprite> and <br> have no closing form.
        static bool IsClosedLater(string text, int from, ReadOnlySpan<char> name)
        {
            for (int at = from; (at = text.IndexOf("</", at, StringComparison.Ordinal)) >= 0; at += 2)
                if (text.AsSpan()[TagName(text, at)].SequenceEqual(name)) return true;
            return false;
        }

        static Range TagName(string text, int at)
        {
            int start = at + (text[at + 1] == '/' ? 2 : 1), end = start;
            while (end < text.Length && (char.IsLetter(text[end]) || text[end] == '-')) end++;
            return start..end;
        }

        // The size of the tag or character that starts here.
        static int Next(string text, int at, bool richText, out bool isTag)
        {
            bool opensTag = richText && text[at] == '<' && at + 1 < text.Length && (char.IsLetter(text[at + 1]) || text[at + 1] is '/' or '#');
            int close = opensTag ? text.IndexOf('>', at) : -1;
            isTag = close >= 0;
            return isTag ? close - at + 1 : char.IsSurrogatePair(text, at) ? 2 : 1;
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
            for (int i = 0; i < count; i++) result.Append(alphabet[random.Next(alphabet.Length)]);
        }
    }
}
