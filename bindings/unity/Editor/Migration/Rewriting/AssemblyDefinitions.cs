#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>Points the user's assembly definitions at Oxitween.</summary>
    internal sealed class AssemblyDefinitions
    {
        // These packages are often in Library, which is not kept in version control.
        const string OldAdapterGuid = "GUID:029c1c1b674aaae47a6841a0b89ad80e", TextMeshProGuid = "GUID:6055be8ebefd69e48b49212b09b47b2f";

        static readonly string[] Runtime = { Names.CoreAssembly, Names.UnityAssembly };

        sealed class Definition
        {
            public readonly ProjectFile File;
            public readonly TextFile Text;
            public readonly Json Json;
            public readonly SortedSet<string> Needs = new(StringComparer.Ordinal);

            public Definition(ProjectFile file, TextFile text, Json json) => (File, Text, Json) = (file, text, json);
        }

        readonly Dictionary<string, Definition> byReference = new(StringComparer.OrdinalIgnoreCase);
        readonly Dictionary<string, Definition?> byFolder = new();
        readonly DOTweenIdentity dotween;
        readonly OxitweenApi api;
        readonly Plan plan;

        AssemblyDefinitions(DOTweenIdentity dotween, OxitweenApi api, Plan plan) => (this.dotween, this.api, this.plan) = (dotween, api, plan);

        public static void Rewrite(Project project, Plan plan, DOTweenIdentity dotween, OxitweenApi api, Scripts scripts, UniTaskSetup uniTask)
        {
            var all = new AssemblyDefinitions(dotween, api, plan);
            List<Definition> definitions = all.Read(project);
            string[] needs = uniTask.HasStrayAdapter ? Runtime.Append(Names.UniTaskAssembly).ToArray() : Runtime;
            foreach (ProjectFile script in scripts.Users)
            {
                if (all.OwnerOf(script) is not { } owner) continue;
                // A script that was renamed earlier counts only if its definition was left behind, as one that is not valid JSON is.
                if (!scripts.Renamed.Contains(script) && all.RefersTo(owner, Names.CoreAssembly)) continue;
                owner.Needs.UnionWith(needs);
                // The compiler weighs every DOFade, say, and fails (CS0012) if it cannot see TextMeshPro's. Unity ignores this if that is absent.
                if (scripts.UsersOfTextOverloads.Contains(script)) owner.Needs.Add(Names.TextMeshProAssembly);
            }
            var users = definitions.Where(definition => definition.Needs.Count > 0).ToHashSet();
            foreach (Definition definition in definitions.Where(definition => !IsOldAdapter(definition) && !definition.File.IsIn(Project.PackageCache)))
            {
                if (all.CanMeetTweens(definition, users)) definition.Needs.UnionWith(Runtime);
                all.RewriteReferences(definition);
                RewriteDefines(definition);
                plan.Edit(definition.File, definition.Text.Edits());
            }
        }

        static bool IsOldAdapter(Definition? definition) => definition?.Json["name"]?.Value == Names.OldUniTaskAssembly;

        // The define keeps its name, so the code under it stays. Its range of versions was DOTween's.
        static void RewriteDefines(Definition definition)
        {
            foreach (Json entry in definition.Json.ItemsOf("versionDefines"))
            {
                if (entry["name"] is not { } package || !package.Value.StartsWith(Names.DOTweenPackage, StringComparison.Ordinal)) continue;
                string summary = $"{entry["define"]?.Value} is defined by {Names.Package}";
                package.Set(Names.Package, summary);
                entry["expression"]?.Set("", summary);
            }
            foreach (Json define in definition.Json.ItemsOf("versionDefines").Select(entry => entry["define"]).OfType<Json>().Concat(definition.Json.ItemsOf("defineConstraints")))
            {
                if (Names.OldUniTaskDefineUse.IsMatch(define.Value))
                    define.Set(Names.OldUniTaskDefineUse.Replace(define.Value, Names.UniTaskDefine), $"{Names.OldUniTaskDefine} -> {Names.UniTaskDefine}");
            }
        }

        Definition? OwnerOf(ProjectFile script) => script.Folders.FirstOrDefault(byFolder.ContainsKey) is { } folder ? byFolder[folder] : null;

        string ByGuid(string assembly) => assembly == Names.TextMeshProAssembly ? TextMeshProGuid : $"GUID:{api.GuidOf($"{assembly}.asmdef")}";

        bool RefersTo(Definition definition, string assembly) =>
            definition.Json.ItemsOf("references").Any(reference => reference.Value == assembly || reference.Value == ByGuid(assembly));

        List<Definition> Read(Project project)
        {
            var definitions = new List<Definition>();
            foreach (ProjectFile file in project.WithExtension(".asmdef"))
            {
                byFolder[file.Folder] = null;
                if (project.ReadJson(file, out TextFile text) is not { } json) continue;
                if (json["name"] is not { } name) plan.Note(file, json.Line, "This has no \"name\", so it was left alone. Give it one, and migrate again.");
                else definitions.Add(byFolder[file.Folder] = byReference[name.Value] = byReference[$"GUID:{file.ReadGuid()}"] = new Definition(file, text, json));
            }
            foreach (ProjectFile file in project.WithExtension(".asmref"))
            {
                if (project.ReadJson(file, out _)?["reference"] is not { } reference) continue;
                byFolder[file.Folder] = byReference.GetValueOrDefault(reference.Value);
                if (dotween.IsAssembly(reference.Value))
                    plan.Note(file, reference.Line, "This puts your scripts in an assembly of DOTween's, which is gone. Point it at one of yours, or delete it.");
            }
            return definitions;
        }

        // Every assembly sees DOTween.dll unasked, so it can use a tween that another hands it without naming the namespace.
        bool CanMeetTweens(Definition definition, HashSet<Definition> users) =>
            definition.Json["overrideReferences"]?.Value != "true" && definition.Json["noEngineReferences"]?.Value != "true"
            && definition.Json.ItemsOf("references").Any(reference => byReference.TryGetValue(reference.Value, out Definition? other) && users.Contains(other));

        void RewriteReferences(Definition definition)
        {
            (Json json, SortedSet<string> needs) = (definition.Json, definition.Needs);
            var libraries = json.ItemsOf("precompiledReferences").Where(library => dotween.IsAssembly(library.Value)).ToList();
            json["precompiledReferences"]?.Change(libraries, Array.Empty<string>(), $"drops {string.Join(", ", libraries.Select(library => library.Value))}");

            var references = json.ItemsOf("references").ToList();
            List<Json> adapters = references.FindAll(reference =>
                reference.Value is Names.OldUniTaskAssembly or OldAdapterGuid || IsOldAdapter(byReference.GetValueOrDefault(reference.Value)));
            var removed = references.Where(reference => dotween.IsAssembly(reference.Value)).Concat(adapters).ToList();
            if (removed.Count + libraries.Count > 0) needs.UnionWith(Runtime);
            if (adapters.Count > 0) needs.Add(Names.UniTaskAssembly);

            needs.RemoveWhere(assembly => RefersTo(definition, assembly));
            bool usesGuids = references.Exists(reference => reference.Value.StartsWith("GUID:", StringComparison.Ordinal));
            var added = needs.Select(assembly => Json.Quote(usesGuids ? ByGuid(assembly) : assembly)).ToList();

            string summary = added.Count == 0 ? "drops DOTween's assemblies"
                : $"refers to {string.Join(", ", needs)}{(removed.Count > 0 ? " in place of DOTween's assemblies" : "")}";
            if (json["references"] is { } list) list.Change(removed, added, summary);
            else if (added.Count > 0) json["name"]!.AddSibling($"\"references\": [{string.Join(", ", added)}]", summary);
        }
    }
}
