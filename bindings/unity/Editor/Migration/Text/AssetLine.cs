#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>A line of one of Unity's YAML files. They are streamed, since a scene can take gigabytes.</summary>
    internal readonly struct AssetLine
    {
        // Only meshes and textures make longer lines, so the rest of such a line is passed over.
        const int LongestKept = 1 << 20;

        /// <summary>One character for each byte, without the line break.</summary>
        public readonly string Text;
        public readonly int Number;

        readonly long offset;

        AssetLine(string text, int number, long offset) => (Text, Number, this.offset) = (text, number, offset);

        /// <summary>False for Unity's binary format, and for the stand-in that Git LFS leaves for a file it has not fetched.</summary>
        public static bool IsText(string path)
        {
            using var reader = new BinaryReader(File.OpenRead(path));
            string start = TextFile.Bytewise.GetString(reader.ReadBytes(256));
            return !start.Contains('\0') && !start.StartsWith("version https://git-lfs", StringComparison.Ordinal);
        }

        public static IEnumerable<AssetLine> ReadAll(string path)
        {
            using var reader = new StreamReader(path, TextFile.Bytewise, detectEncodingFromByteOrderMarks: false, 1 << 14);
            var (buffer, line) = (new char[1 << 14], new StringBuilder());
            (long passed, long lineStart, int number, char previous) = (0, 0, 1, '\0');
            void Keep(int from, int to) => line.Append(buffer, from, Math.Min(to - from, LongestKept - line.Length));

            for (int count; (count = reader.Read(buffer, 0, buffer.Length)) > 0; passed += count)
            {
                int from = 0;
                for (int i = 0; i < count; previous = buffer[i++])
                {
                    if (buffer[i] is not ('\r' or '\n')) continue;
                    Keep(from, i);
                    if (previous != '\r' || buffer[i] != '\n') yield return new AssetLine(line.ToString(), number++, lineStart);
                    line.Clear();
                    (from, lineStart) = (i + 1, passed + i + 1);
                }
                Keep(from, count);
            }
            if (line.Length > 0) yield return new AssetLine(line.ToString(), number, lineStart);
        }

        public Edit Replace(Capture old, string text, string summary) =>
            new(offset + old.Index, TextFile.Bytewise.GetBytes(old.Value), TextFile.Bytewise.GetBytes(text), Number, summary);
    }
}
