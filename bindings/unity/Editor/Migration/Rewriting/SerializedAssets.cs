#nullable enable
using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Points scenes, prefabs and other assets at Oxitween's component and types.</summary>
    internal sealed class SerializedAssets
    {
        const string Animation = "Oxitween.DOTweenAnimation";

        static readonly Regex Guid = new(@"\bguid:\s+([0-9a-fA-F]{32})\b");

        // Where Unity stores a type's name: in UnityEvents, their prefab overrides, scripts, presets and [SerializeReference] fields.
        static readonly Regex TypeKey = new(@"^[\s-]*(m_\w*AssemblyTypeName|m_EditorClassIdentifier|m_ManagedTypeFallback|type):\s");
        static readonly Regex AssemblyAfter = new(@"\G(`\d+)?,\s*(asm:\s*)?(?<assembly>[\w.-]*)");
        static readonly Regex AssemblyBefore = new(@"[\w.-]+(?=::$)");
        static readonly Regex ClassBefore = new(@"\{class:\s*(?<name>\w+),\s*ns:\s*$");
        static readonly Regex FoldedAssembly = new(@"(?<=^\s+(asm:\s*)?)[\w.-]+(?![\w.:-])");

        readonly Plan plan;
        readonly DOTweenIdentity dotween;
        readonly OxitweenApi api;
        readonly Scripts scripts;
        readonly ProjectFile file;
        readonly List<Edit> edits = new();

        // Unity folds a long line at a space, which can put a type's assembly on the next line.
        (string Assembly, string Summary)? folded;
        string previous = "";

        SerializedAssets(Plan plan, DOTweenIdentity dotween, OxitweenApi api, Scripts scripts, ProjectFile file) =>
            (this.plan, this.dotween, this.api, this.scripts, this.file) = (plan, dotween, api, scripts, file);

        public static void Rewrite(Project project, Plan plan, DOTweenIdentity dotween, OxitweenApi api, Scripts scripts)
        {
            foreach (ProjectFile file in project.WithExtension(".unity", ".prefab", ".asset", ".preset", ".anim", ".playable", ".controller"))
            {
                if (AssetLine.IsText(file.FullPath)) new SerializedAssets(plan, dotween, api, scripts, file).Rewrite();
                else if (file.Extension is ".unity" or ".prefab")
                    plan.Note(file, 0, "This is binary, or Git LFS has not fetched it, so any DOTweenAnimation in it would be lost. "
                        + "Fetch it, or undo any migration and set Asset Serialization to Force Text. Then migrate again.");
            }
        }

        void Rewrite()
        {
            foreach (AssetLine line in AssetLine.ReadAll(file.FullPath))
            {
                if (folded is var (assembly, summary) && FoldedAssembly.Match(line.Text) is { Success: true } word) edits.Add(line.Replace(word, assembly, summary));
                folded = null;
                if (line.Text.Contains("guid:")) RewriteGuids(line);
                if (line.Text.Contains("DG.")) RewriteTypeNames(line);
                if (file.Extension == ".asset") CheckBuildProfile(line);
                previous = line.Text;
            }
            plan.Edit(file, edits);
        }

        void RewriteGuids(AssetLine line)
        {
            foreach (Match reference in Guid.Matches(line.Text))
            {
                Group guid = reference.Groups[1];
                if (!dotween.FileNames.TryGetValue(guid.Value.ToLowerInvariant(), out string? name)) continue;
                if (name == "DOTweenAnimation.cs") edits.Add(line.Replace(guid, api.GuidOf(name), "DOTweenAnimation is Oxitween's"));
                else plan.Note(file, line.Number, name == "DOTweenPro.dll"
                    ? "A DOTweenPath or DOTweenVisualManager becomes a missing script. Replace it with a call to DOPath or SetLink."
                    : $"This refers to DOTween's {name}, which goes to the backup.");
            }
        }

        void RewriteTypeNames(AssetLine line)
        {
            bool isTypeName = TypeKey.IsMatch(line.Text) || previous.TrimEnd().EndsWith("AssemblyTypeName", StringComparison.Ordinal) && line.Text.Contains("value:");
            foreach (Match old in Names.OldName.Matches(line.Text))
            {
                if (isTypeName && RewriteTypeName(line, old)) continue;
                // A bare namespace is more likely to be prose than the name of a type.
                if (old.Value.Split('.').Length > 2)
                    plan.Note(file, line.Number, $"This names {old.Value}, and was left alone. If that is a stored type, choose another in its place.");
            }
        }

        bool RewriteTypeName(AssetLine line, Match old)
        {
            string before = line.Text[..old.Index], name = Names.Renamed(old.Value);
            // An event stores the class that declares its method, which for DOTween's component may be the base class.
            if (name == "Oxitween.Core.ABSAnimationComponent" && !api.Types.ContainsKey(name)) name = Animation;
            string type = ClassBefore.Match(before) is { Success: true } inside ? $"{name}.{inside.Groups["name"]}" : name.Split('+', '/')[0];
            if (!api.Types.TryGetValue(type, out string? assembly) && !scripts.Declared.Contains(type)) return false;

            string summary = $"{old.Value} -> {name}";
            edits.Add(line.Replace(old, name, summary));
            // One of the user's own types, which stays in its assembly.
            if (assembly == null) return true;
            Group after = AssemblyAfter.Match(line.Text, old.Index + old.Length).Groups["assembly"];
            if (after.Length > 0) edits.Add(line.Replace(after, assembly, summary));
            else if (after.Success) folded = (assembly, summary);
            else if (AssemblyBefore.Match(before) is { Success: true } prefix) edits.Add(line.Replace(prefix, assembly, summary));
            return true;
        }

        // A build profile has defines of its own, and can hold a whole copy of the player settings.
        void CheckBuildProfile(AssetLine line)
        {
            if (line.Text.Contains(Names.OldUniTaskDefine))
            {
                foreach (Match old in Names.OldUniTaskDefineUse.Matches(line.Text))
                    edits.Add(line.Replace(old, Names.UniTaskDefine, $"{old.Value} -> {Names.UniTaskDefine}"));
            }
            if (line.Text.Contains("scriptingDefineSymbols:") && !file.ReadText().Text.Contains(Names.NoAwaiterDefine))
                plan.Note(file, line.Number, $"This build profile overrides the player settings. Add {Names.NoAwaiterDefine} to its scripting defines.");
        }
    }
}
