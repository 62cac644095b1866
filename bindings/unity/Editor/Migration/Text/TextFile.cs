#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>A file as text, and the replacements to be made in it.</summary>
    internal sealed class TextFile
    {
        /// <summary>One character for each byte, which keeps the bytes of any encoding that extends ASCII.</summary>
        public static readonly Encoding Bytewise = Encoding.GetEncoding("iso-8859-1");

        static readonly Regex LineBreak = new("\r\n?|\n");

        /// <summary>The text, with its byte order mark if it has one.</summary>
        public readonly string Text;

        readonly Encoding encoding;
        readonly List<(int Start, int End, string Text, string Summary)> replacements = new();
        int[]? lineStarts;

        public TextFile(string path)
        {
            byte[] bytes = File.ReadAllBytes(path);
            using var reader = new StreamReader(new MemoryStream(bytes));
            reader.Peek();
            encoding = reader.CurrentEncoding;
            Text = encoding.GetString(bytes);
            if (!encoding.GetBytes(Text).AsSpan().SequenceEqual(bytes)) (encoding, Text) = (Bytewise, Bytewise.GetString(bytes));
        }

        /// <summary>False for a legacy encoding such as Shift JIS or Windows-1252, whose text is held byte by byte.</summary>
        public bool IsUnicode => encoding != Bytewise;

        public string NewLine => LineBreak.Match(Text) is { Success: true } first ? first.Value : "\n";

        public int LineAt(int position)
        {
            lineStarts ??= LineBreak.Matches(Text).Select(found => found.Index + found.Length).Prepend(0).ToArray();
            int index = Array.BinarySearch(lineStarts, position);
            return index >= 0 ? index + 1 : ~index;
        }

        /// <summary>Records a replacement, which must not overlap another. <see cref="Text"/> stays as it was read.</summary>
        public void Replace(int start, int end, string text, string summary)
        {
            if (Text[start..end] != text) replacements.Add((start, end, text, summary));
        }

        public void Replace(Capture old, string text) => Replace(old.Index, old.Index + old.Length, text, $"{old.Value} -> {text}");

        public IEnumerable<Edit> Edits()
        {
            (int position, long offset) = (0, 0);
            foreach ((int start, int end, string text, string summary) in replacements.OrderBy(each => each.Start))
            {
                offset += encoding.GetByteCount(Text[position..start]);
                position = start;
                yield return new Edit(offset, encoding.GetBytes(Text[start..end]), encoding.GetBytes(text), LineAt(start), summary);
            }
        }
    }
}
