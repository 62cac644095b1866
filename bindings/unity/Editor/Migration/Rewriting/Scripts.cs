#nullable enable
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Renames DOTween's namespaces in the user's scripts. Comments and strings stay as they are.</summary>
    internal sealed class Scripts
    {
        static readonly Regex DocumentationLink = new(@"(?<=\bcref\s*=\s*[""'](\w:|global::)?)DG(\.Tweening\b|(?=\.DOTweenEditor\b))");

        // Some packages look for these, and turn their DOTween code off if they find none.
        static readonly Regex AssemblyName = new(@"^@?""DOTween(\.Modules(\.asmdef)?|Pro\.Scripts|(Pro)?\.dll)""$");

        /// <summary>The scripts that name one of DOTween's namespaces, or Oxitween's.</summary>
        public readonly HashSet<ProjectFile> Users = new();

        /// <summary>Those of them that name DOTween's.</summary>
        public readonly HashSet<ProjectFile> Renamed = new();

        /// <summary>Those of them that call a method such as DOFade, which has an overload for TextMeshPro.</summary>
        public readonly HashSet<ProjectFile> UsersOfTextOverloads = new();

        /// <summary>The namespaces and types that the user declares, under their new names.</summary>
        public readonly HashSet<string> Declared = new();

        readonly Plan plan;
        readonly OxitweenApi api;
        readonly ScriptReview review;

        public Scripts(Project project, Plan plan, OxitweenApi api, ScriptReview review)
        {
            (this.plan, this.api, this.review) = (plan, api, review);
            foreach (ProjectFile file in project.WithExtension(".cs")) Rewrite(file);
            review.Finish(Declared);
        }

        void Rewrite(ProjectFile file)
        {
            TextFile text = file.ReadText();
            if (UniTaskSetup.IsDormantAdapter(file, text) || file.Foreign != null && !text.Text.Contains("DG")) return;
            List<Token> tokens = CSharpLexer.Read(text);
            var code = new Code(tokens);
            var outline = new Outline(text, code);
            Declared.UnionWith(outline.Namespaces.Concat(outline.Types.Select(type => type.FullName)).Select(Names.Renamed));

            for (int i = 0; i < code.Count; i++)
            {
                bool isOld = code[i] == "DG" && code[i + 1] == "." && code[i + 2] is "Tweening" or "DOTweenEditor";
                if (!isOld && code[i] != "Oxitween" || code[i - 1] == ".") continue;
                review.CheckName(file, text.LineAt(code.Token(i).Start), Names.Renamed(code.DottedName(i, out _)));
                Users.Add(file);
                if (!isOld) continue;
                Rename(text, code.Token(i), code.Token(i + 1), code.Token(i + 2));
                Renamed.Add(file);
            }
            if (Users.Contains(file) && tokens.Exists(token => api.TextMethods.Contains(token.Text))) UsersOfTextOverloads.Add(file);
            foreach (Token token in tokens) RewriteAside(file, text, token);

            review.CheckScript(file, text, code, outline);
            plan.Edit(file, text.Edits());
        }

        // Token by token, since spaces and comments may lie between them.
        static void Rename(TextFile text, Token vendor, Token dot, Token name)
        {
            string summary = $"DG.{name.Text} -> {Names.Renamed($"DG.{name.Text}")}";
            text.Replace(vendor.Start, vendor.End, "Oxitween", summary);
            if (name.Text != "Tweening") return;
            text.Replace(dot.Start, dot.End, "", summary);
            text.Replace(name.Start, name.End, "", summary);
        }

        void RewriteAside(ProjectFile file, TextFile text, Token token)
        {
            void ReplaceAll(Regex pattern, string replacement)
            {
                foreach (Match old in pattern.Matches(token.Text))
                    text.Replace(token.Start + old.Index, token.Start + old.Index + old.Length, replacement, $"{old.Value} -> {replacement}");
            }

            if (token.Kind == TokenKind.Directive) ReplaceAll(Names.OldUniTaskDefineUse, Names.UniTaskDefine);
            if (token.Kind == TokenKind.Comment && token.Text.Contains("cref")) ReplaceAll(DocumentationLink, "Oxitween");
            if (token.Kind == TokenKind.String && Names.OldName.Match(token.Text) is { Success: true } name)
                plan.Note(file, text.LineAt(token.Start + name.Index), $"A string names {name.Value}. If it is used to find a type, it should name {Names.Renamed(name.Value)}.");
            if (token.Kind == TokenKind.String && AssemblyName.IsMatch(token.Text))
                plan.Note(file, text.LineAt(token.Start), $"{token.Text} is gone. If this looks for DOTween, it should look for {Names.UnityAssembly}.");
        }
    }
}
