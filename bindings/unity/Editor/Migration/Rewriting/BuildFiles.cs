#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>The other places where a build can name DOTween: compiler options, link.xml, and libraries built against it.</summary>
    internal static class BuildFiles
    {
        static readonly Regex CompilerReference = new(@"(?<!\S)[-/](r|reference):(""(?<path>[^""\r\n]*)""|(?<path>\S+))");
        static readonly Regex LinkerEntry = new(@"<!--(?s:.*?)-->|<(?<element>assembly|type|namespace)\b[^<>]*?\bfullname\s*=\s*[""'](?<name>[^""'<>]*)");

        public static void Rewrite(Project project, Plan plan, DOTweenIdentity dotween)
        {
            foreach (ProjectFile file in project.WithExtension(".rsp", ".xml").Where(file => file.Extension == ".rsp" || file.Name == "link.xml"))
            {
                TextFile text = file.ReadText();
                if (file.Extension == ".rsp") RewriteCompilerOptions(text, dotween);
                else RewriteLinkerOptions(text, dotween);
                plan.Edit(file, text.Edits());
            }
            foreach (ProjectFile file in project.WithExtension(".dll").Where(UsesDOTween))
                plan.Note(file.Path, 0, "This library was built against DOTween, and will not load without it. Build it against Oxitween, or remove it.");
        }

        static void RewriteCompilerOptions(TextFile text, DOTweenIdentity dotween)
        {
            foreach (Match define in Names.OldUniTaskDefineUse.Matches(text.Text)) text.Replace(define, Names.UniTaskDefine);
            foreach (Match option in CompilerReference.Matches(text.Text))
            {
                string library = option.Groups["path"].Value.Split('/', '\\')[^1];
                if (dotween.IsAssembly(library)) text.Replace(option.Index, option.Index + option.Length, "", $"drops {library}");
            }
        }

        static void RewriteLinkerOptions(TextFile text, DOTweenIdentity dotween)
        {
            foreach (Match entry in LinkerEntry.Matches(text.Text))
            {
                (string element, Group name) = (entry.Groups["element"].Value, entry.Groups["name"]);
                if (element == "assembly" && dotween.IsAssembly(name.Value.Split(',')[0])) text.Replace(name, Names.UnityAssembly);
                else if (element is "type" or "namespace") text.Replace(name, Names.Renamed(name.Value));
            }
        }

        // An assembly's metadata holds each name that it refers to, ended by a zero.
        static bool UsesDOTween(ProjectFile library) =>
            File.ReadAllBytes(library.FullPath).AsSpan().IndexOf(TextFile.Bytewise.GetBytes("\0DG.Tweening\0")) >= 0;
    }
}
