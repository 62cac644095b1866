#nullable enable
using System.Collections.Generic;
using System.Text;

namespace Oxitween.Migration
{
    /// <summary>A script's tokens, without its comments and directives.</summary>
    internal sealed class Code
    {
        readonly List<Token> tokens;

        public Code(List<Token> all) => tokens = all.FindAll(token => token.Kind is not (TokenKind.Comment or TokenKind.Directive));

        public int Count => tokens.Count;

        /// <summary>A token's text, which is empty beyond either end.</summary>
        public string this[int index] => index >= 0 && index < Count ? tokens[index].Text : "";

        public Token Token(int index) => tokens[index];

        public bool IsWord(int index) => this[index] != "" && tokens[index].Kind == TokenKind.Word;

        /// <summary>The name, such as A.B.C, that begins at a token. <paramref name="next"/> is the token after it.</summary>
        public string DottedName(int first, out int next)
        {
            var name = new StringBuilder(this[first]);
            for (next = first + 1; this[next] == "." && IsWord(next + 1); next += 2) name.Append('.').Append(this[next + 1]);
            return name.ToString();
        }
    }
}
