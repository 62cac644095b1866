#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Oxitween
{
    /// <summary>A string as characters and rich text tags, so that any stretch can be shown with its styles.</summary>
    internal sealed class TypedText
    {
        const int Never = int.MaxValue;

        struct Tag
        {
            public int Start, End;

            /// <summary>Where the tag that closes this one starts.</summary>
            public int ClosedAt;

            public string Name;
        }

        // These tags draw something where they stand. All others style what follows.
        static readonly HashSet<string> drawing =
            new(StringComparer.OrdinalIgnoreCase) { "sprite", "quad", "br", "nbsp", "space", "page" };

        readonly string text;
        readonly bool isRich;
        readonly List<int> characterEnds = new();
        Tag[] tags = Array.Empty<Tag>();
        int tagCount;

        TypedText(string text, bool isRich)
        {
            (this.text, this.isRich) = (text, isRich);
            // Knowing the last '>' saves searching for one again from every '<'.
            int lastBracket = isRich ? text.LastIndexOf('>') : -1;
            Dictionary<string, Stack<int>>? open = null;
            for (int at = 0; at < text.Length;)
            {
                if (at < lastBracket && StartsTag(at)) at = ReadTag(at, open ??= new());
                else characterEnds.Add(at = Glyphs.End(text, at));
            }
            // As in DOTween, a last tag that closes nothing takes a turn, so that a final sprite is typed like a letter.
            if (tagCount > 0 && tags[tagCount - 1] is var last && last.End == text.Length && !Closes(last))
                characterEnds.Add(text.Length);
        }

        /// <summary>The number of characters that a reader sees.</summary>
        public int Length => characterEnds.Count;

        /// <summary>Takes a string apart, unless <paramref name="kept"/> is that string already.</summary>
        public static TypedText Of(string text, bool isRich, ref TypedText? kept) =>
            kept != null && kept.isRich == isRich && kept.text == text ? kept : kept = new TypedText(text, isRich);

        /// <summary>Appends the characters from..to, inside the tags that style them.</summary>
        public void AppendTo(StringBuilder result, int from, int to)
        {
            to = Math.Min(to, Length);
            if (to <= from) return;
            int start = from == 0 ? 0 : characterEnds[from - 1], end = characterEnds[to - 1];
            for (int i = 0; i < tagCount && tags[i].Start < start; i++)
                if (!drawing.Contains(tags[i].Name)) result.Append(text, tags[i].Start, tags[i].End - tags[i].Start);
            result.Append(text, start, end - start);
            for (int i = tagCount - 1; i >= 0; i--)
            {
                ref Tag tag = ref tags[i];
                bool isLeftOpen = tag.Start < end && tag.ClosedAt >= end && tag.ClosedAt != Never;
                if (isLeftOpen) result.Append("</").Append(tag.Name).Append('>');
            }
        }

        bool StartsTag(int at) => text[at] == '<' && (char.IsLetter(text[at + 1]) || text[at + 1] is '/' or '#');

        bool Closes(in Tag tag) => text[tag.Start + 1] == '/';

        /// <summary>Notes the tag that starts here, and returns where it ends.</summary>
        int ReadTag(int at, Dictionary<string, Stack<int>> open)
        {
            var tag = new Tag { Start = at, End = text.IndexOf('>', at) + 1, ClosedAt = Never, Name = NameOfTag(at) };
            if (!open.TryGetValue(tag.Name, out Stack<int>? namesakes)) open[tag.Name] = namesakes = new Stack<int>();
            if (!Closes(tag)) namesakes.Push(tagCount);
            else if (namesakes.Count > 0) tags[namesakes.Pop()].ClosedAt = at;

            if (tagCount == tags.Length) Array.Resize(ref tags, 2 * tagCount + 2);
            tags[tagCount++] = tag;
            return tag.End;
        }

        string NameOfTag(int at)
        {
            if (text[at + 1] == '#') return "color";
            int start = at + (text[at + 1] == '/' ? 2 : 1), end = start;
            while (char.IsLetter(text[end]) || text[end] == '-') end++;
            return text.Substring(start, end - start);
        }
    }
}
