using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Map = System.Collections.Generic.Dictionary<string, object>;

namespace UnityDouble
{
    /// <summary>Reads the part of YAML that Unity writes. A value is a string, a dictionary or a list.</summary>
    sealed class UnityYaml
    {
        readonly List<(int Indent, string Text)> lines = new();
        int next;

        UnityYaml(string body)
        {
            // Unity wraps a long {…} after a comma.
            foreach (string line in Regex.Replace(body, @"(\{[^}\n]*,)\n\s+", "$1 ").Split('\n').Where(line => line.Trim() != ""))
            {
                string text = line.TrimStart();
                int indent = line.Length - text.Length;
                if (text.StartsWith("- ")) lines.AddRange(new[] { (indent, "-"), (indent + 2, text[2..]) });
                else lines.Add((indent, text));
            }
        }

        public static IEnumerable<(string Id, string Class, Map Fields)> Documents(string file) =>
            Regex.Matches(file.Replace("\r", ""), @"^--- !u!\d+ &(-?\d+).*\n(\w+):\n((?: .*\n?)*)", RegexOptions.Multiline)
                .Select(match => (match.Groups[1].Value, match.Groups[2].Value, (Map)new UnityYaml(match.Groups[3].Value).Block()));

        static object Inline(string text) => text switch
        {
            "[]" => new List<object>(),
            _ when text.StartsWith("{") => Regex.Matches(text, @"(\w+): ([^,}]*)").ToDictionary(pair => pair.Groups[1].Value, pair => (object)pair.Groups[2].Value),
            _ when text.StartsWith("'") => text[1..^1].Replace("''", "'"),
            _ when text.StartsWith("\"") => Regex.Unescape(text[1..^1]),
            _ => text,
        };

        object Block()
        {
            (int indent, string first) = lines[next];
            bool GoesOn(bool withItem) => next < lines.Count && lines[next].Indent == indent && lines[next].Text == "-" == withItem;
            if (first == "-")
            {
                var items = new List<object>();
                while (GoesOn(withItem: true))
                {
                    next++;
                    items.Add(Block());
                }
                return items;
            }
            if (!Regex.IsMatch(first, @"^\w+:")) return Inline(lines[next++].Text);

            var map = new Map();
            while (GoesOn(withItem: false))
            {
                string[] pair = lines[next++].Text.Split(':', 2);
                bool opensBlock = GoesOn(withItem: true) || next < lines.Count && lines[next].Indent > indent;
                map[pair[0]] = opensBlock ? Block() : Inline(pair[1].Trim());
            }
            return map;
        }
    }
}
