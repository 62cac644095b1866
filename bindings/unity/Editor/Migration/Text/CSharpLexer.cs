#nullable enable
using System;
using System.Collections.Generic;

namespace Oxitween.Migration
{
    internal enum TokenKind { Word, Symbol, String, Comment, Directive }

    internal readonly struct Token
    {
        public readonly TokenKind Kind;
        public readonly int Start;
        public readonly string Text;

        public Token(TokenKind kind, int start, string text) => (Kind, Start, Text) = (kind, start, text);

        public int End => Start + Text.Length;
    }

    /// <summary>Tells C# code from comments and strings. It reads every branch of an #if, and accepts any text.</summary>
    internal sealed class CSharpLexer
    {
        readonly List<Token> tokens = new();
        readonly string text;
        readonly bool isUnicode;

        // The interpolated strings whose holes the lexer is inside, each with the depth of brackets outside its hole.
        readonly Stack<(bool IsVerbatim, int Depth)> holes = new();
        int position, depth;

        CSharpLexer(TextFile file) => (text, isUnicode) = (file.Text, file.IsUnicode);

        public static List<Token> Read(TextFile file)
        {
            var lexer = new CSharpLexer(file);
            while (lexer.position < lexer.text.Length)
            {
                int start = lexer.position;
                if (lexer.Advance() is { } kind) lexer.tokens.Add(new Token(kind, start, lexer.text[start..lexer.position]));
            }
            return lexer.tokens;
        }

        char Current => position < text.Length ? text[position] : '\0';
        bool IsAtLineEnd => position >= text.Length || Current is '\r' or '\n';
        bool IsInWord => char.IsLetterOrDigit(Current) || Current == '_' || IsAtPair;
        bool IsAtHoleEnd => Current is '}' or ':' && holes.Count > 0 && holes.Peek().Depth == depth;

        // In Shift JIS, GBK and Big5, the second byte of a character can be a backslash or a brace.
        bool IsAtPair => !isUnicode && Current > 0x80 && position + 1 < text.Length && text[position + 1] >= 0x40;

        TokenKind? Advance()
        {
            if (char.IsWhiteSpace(Current) || Current == '\uFEFF')
            {
                position++;
                return null;
            }
            if (IsInWord)
            {
                while (IsInWord) Step();
                return TokenKind.Word;
            }
            if (Take("#")) return RestOfLine(TokenKind.Directive);
            if (Take("//")) return RestOfLine(TokenKind.Comment);
            if (Take("/*"))
            {
                int end = text.IndexOf("*/", position, StringComparison.Ordinal);
                position = end < 0 ? text.Length : end + 2;
                return TokenKind.Comment;
            }

            if (Take("'")) return RestOfString('\'', isVerbatim: false, hasHoles: false);
            if (Take("\"")) return RestOfString('"', isVerbatim: false, hasHoles: false);
            if (Take("@\"")) return RestOfString('"', isVerbatim: true, hasHoles: false);
            if (Take("$\"")) return RestOfString('"', isVerbatim: false, hasHoles: true);
            if (Take("$@\"") || Take("@$\"")) return RestOfString('"', isVerbatim: true, hasHoles: true);
            if (Take("::")) return TokenKind.Symbol;
            if (IsAtHoleEnd) return RestOfString('"', holes.Pop().IsVerbatim, hasHoles: true);

            if (Current is '(' or '[' or '{') depth++;
            if (Current is ')' or ']' or '}') depth--;
            position++;
            return TokenKind.Symbol;
        }

        TokenKind RestOfLine(TokenKind kind)
        {
            while (!IsAtLineEnd) position++;
            return kind;
        }

        // Stops after the closing quote, or where a hole opens.
        TokenKind RestOfString(char quote, bool isVerbatim, bool hasHoles)
        {
            while (isVerbatim ? position < text.Length : !IsAtLineEnd)
            {
                if (isVerbatim && Take("\"\"") || hasHoles && Take("{{")) continue;
                if (hasHoles && Take("{"))
                {
                    holes.Push((isVerbatim, depth));
                    break;
                }
                bool isClosing = Current == quote;
                if (!isVerbatim && Current == '\\' && position + 1 < text.Length) position++;
                Step();
                if (isClosing) break;
            }
            return TokenKind.String;
        }

        void Step() => position += IsAtPair ? 2 : 1;

        bool Take(string expected)
        {
            if (Current != expected[0] || string.CompareOrdinal(text, position, expected, 0, expected.Length) != 0) return false;
            position += expected.Length;
            return true;
        }
    }
}
