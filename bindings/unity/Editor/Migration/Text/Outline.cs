#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>A type, or an extension method, whose name is then its signature: DOFade(TMP_Text, float, float).</summary>
    internal sealed class Declaration
    {
        public readonly string Namespace, Name;
        public readonly bool IsPublic, IsGeneric;
        public readonly int Line;

        public Declaration(string @namespace, string name, bool isPublic, bool isGeneric, int line) =>
            (Namespace, Name, IsPublic, IsGeneric, Line) = (@namespace, name, isPublic, isGeneric, line);

        public string FullName => Namespace == "" ? Name : $"{Namespace}.{Name}";
    }

    /// <summary>What a script declares.</summary>
    internal sealed class Outline
    {
        public readonly List<string> Namespaces = new();

        /// <summary>The types that are not inside other types.</summary>
        public readonly List<Declaration> Types = new();
        public readonly List<Declaration> Extensions = new();

        public Outline(TextFile file) : this(file, new Code(CSharpLexer.Read(file))) { }

        public Outline(TextFile file, Code code)
        {
            // For each open brace: the namespace that it is in, and whether a type or a method lies between.
            var scopes = new Stack<(string Namespace, bool IsInType)>();
            scopes.Push(("", false));
            bool isPublic = false;
            for (int i = 0; i < code.Count; i++)
            {
                (string space, bool isInType) = scopes.Peek();
                Declaration Declare(string name, bool isGeneric = false) => new(space, name, isPublic, isGeneric, file.LineAt(code.Token(i).Start));
                switch (code[i])
                {
                    case "namespace":
                        string name = code.DottedName(i + 1, out i);
                        Namespaces.Add(space == "" ? name : $"{space}.{name}");
                        scopes.Push((Namespaces[^1], false));
                        break;
                    case "{":
                        scopes.Push((space, true));
                        break;
                    case "}" when scopes.Count > 1:
                        scopes.Pop();
                        break;
                    case "public":
                        isPublic = true;
                        break;
                    case "class" or "struct" or "interface" or "enum" or "record" when !isInType && code.IsWord(i + 1) && code[i - 1] != ":":
                        Types.Add(Declare(code[i + 1], isGeneric: code[i + 2] == "<"));
                        break;
                    case "delegate" when !isInType:
                        int parameters = i;
                        while (code[parameters] is not ("(" or ";" or "")) parameters++;
                        Types.Add(Declare(NameBefore(code, parameters), isGeneric: code[parameters - 1] == ">"));
                        break;
                    case "this" when code[i - 1] == "(" && code.IsWord(i + 1) && code[i + 1] is not ("is" or "as" or "switch"):
                        Extensions.Add(Declare($"{NameBefore(code, i - 1)}({string.Join(", ", RequiredTypes(code, i + 1))})"));
                        break;
                }
                if (code[i] is ";" or "{" or "}") isPublic = false;
            }
        }

        static string NameBefore(Code code, int parenthesis)
        {
            int i = parenthesis - 1;
            if (code[i] != ">") return code[i];
            while (code[i] is not ("<" or "")) i--;
            return code[i - 1];
        }

        // The last word of the type of each parameter that has no default.
        static IEnumerable<string> RequiredTypes(Code code, int first)
        {
            (int depth, string type, string name) = (0, "", "");
            for (int i = first; code[i] is not ("=" or "{" or ";" or ""); i++)
            {
                if (depth == 0 && code[i] is "," or ")")
                {
                    yield return type;
                    if (code[i] == ")") yield break;
                }
                else if (code[i] is "<" or "(" or "[") depth++;
                else if (code[i] is ">" or ")" or "]") depth--;
                else if (depth == 0 && code.IsWord(i)) (type, name) = (name, code[i]);
            }
        }
    }
}
