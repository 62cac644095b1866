#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>A JSON value that knows its place in its file, so that it can be edited without being formatted anew.</summary>
    internal sealed class Json
    {
        const int Deepest = 64;

        // Comments and trailing commas are let through: whether to accept them is Unity's business.
        static readonly Regex NextToken = new(
            @"\G(?>[\s\uFEFF]|//.*|/\*(?s:.*?)\*/)*(?<token>""(?>[^""\\\r\n]|\\.)*""|[-+.\w]+|[\[\]{}:,])");

        /// <summary>The elements of an array, or the members of an object.</summary>
        public readonly List<Json> Items = new();

        readonly TextFile file;
        readonly int start;
        int memberStart, end;

        Json(TextFile file, int start) => (this.file, this.start, memberStart) = (file, start, start);

        /// <summary>The name of a member.</summary>
        public string Key { get; private set; } = "";

        /// <summary>A string's contents, or any other value as it is written.</summary>
        public string Value => Unquote(file.Text[start..end]);

        public int Line => file.LineAt(start);

        // What leads to a new item beside this one: a line of its own if this one has one.
        string Separator => "," + (Regex.Match(file.Text[..memberStart], @"(\r\n?|\n)[ \t]*\z") is { Success: true } indent ? indent.Value : " ");

        public Json? this[string key] => Items.Find(item => item.Key == key);

        /// <summary>Throws <see cref="InvalidJsonException"/> unless the file holds an object.</summary>
        public static Json Parse(TextFile file)
        {
            int position = 0;
            Group Next()
            {
                Match found = NextToken.Match(file.Text, position);
                if (!found.Success) throw new InvalidJsonException(file.LineAt(file.Text.Length - file.Text[position..].TrimStart().Length));
                position = found.Index + found.Length;
                return found.Groups["token"];
            }
            void Require(bool isValid)
            {
                if (!isValid) throw new InvalidJsonException(file.LineAt(position));
            }
            Json Member(Group key, int depth)
            {
                Require(key.Value[0] == '"' && Next().Value == ":");
                Json member = Any(Next(), depth);
                (member.Key, member.memberStart) = (Unquote(key.Value), key.Index);
                return member;
            }
            Json Any(Group first, int depth)
            {
                Require(depth < Deepest && !"]}:,".Contains(first.Value[0]));
                var value = new Json(file, first.Index);
                if (first.Value is "[" or "{")
                {
                    string closer = first.Value == "[" ? "]" : "}";
                    for (Group token = Next(); token.Value != closer;)
                    {
                        value.Items.Add(closer == "]" ? Any(token, depth + 1) : Member(token, depth + 1));
                        token = Next();
                        if (token.Value == ",") token = Next();
                        else Require(token.Value == closer);
                    }
                }
                value.end = position;
                return value;
            }

            Group opener = Next();
            Require(opener.Value == "{");
            return Any(opener, 0);
        }

        public static string Quote(string text) =>
            '"' + Regex.Replace(text, @"[^ -~]|[""\\]", found => $@"\u{(int)found.Value[0]:x4}") + '"';

        public IEnumerable<Json> ItemsOf(string key) => this[key]?.Items ?? Enumerable.Empty<Json>();

        public void Set(string text, string summary) => file.Replace(start, end, Quote(text), summary);

        /// <summary>Takes items out, and adds others, given as JSON, at the end. The new ones are laid out like the old.</summary>
        public void Change(ICollection<Json> removed, ICollection<string> added, string summary)
        {
            if (removed.Count + added.Count == 0) return;
            string text = file.Text;
            if (Items.Count == 0)
            {
                string list = string.Join(", ", added);
                if (text[start] is '[' or '{') file.Replace(start + 1, start + 1, list, summary);
                else file.Replace(start, end, $"[{list}]", summary);
                return;
            }

            int first = Items[0].memberStart;
            string separator = Items[0].Separator;
            var pieces = new List<string>();
            for (int i = 0; i < Items.Count; i++)
            {
                if (!removed.Contains(Items[i])) pieces.Add(text[(pieces.Count == 0 ? Items[i].memberStart : Items[i - 1].end)..Items[i].end]);
            }
            foreach (string item in added) pieces.Add(pieces.Count == 0 ? item : separator + item);

            if (pieces.Count == 0) file.Replace(start + 1, end - 1, "", summary);
            else file.Replace(first, Items[^1].end, string.Concat(pieces), summary);
        }

        public void AddSibling(string member, string summary) => file.Replace(end, end, Separator + member, summary);

        static string Unquote(string token) => token[0] != '"' ? token : Regex.Replace(token[1..^1], @"\\(u[0-9a-fA-F]{4}|.)",
            escape => escape.Length == 2 ? escape.Value[1..] : ((char)Convert.ToInt32(escape.Value[2..], 16)).ToString());
    }

    internal sealed class InvalidJsonException : Exception
    {
        public readonly int Line;

        public InvalidJsonException(int line) => Line = line;
    }
}
