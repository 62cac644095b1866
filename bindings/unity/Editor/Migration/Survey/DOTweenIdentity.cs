#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>The names and GUIDs by which this project refers to DOTween. They differ from one project to the next.</summary>
    internal sealed class DOTweenIdentity
    {
        // What the script has when it is first imported. DOTween Pro is paid for, so repositories often leave it out.
        const string UsualAnimationGuid = "4d0390bd8b8ffd640b34fe25065ff1df";

        /// <summary>The name of each of DOTween's files, by its GUID.</summary>
        public readonly Dictionary<string, string> FileNames = new();

        readonly HashSet<string> assemblies = new(StringComparer.OrdinalIgnoreCase)
        {
            "DOTween", "DOTween43", "DOTween46", "DOTween50", "DOTweenEditor", "DOTweenUpgradeManager", "DOTween.Modules",
            "DOTweenPro", "DOTweenProEditor", "DOTweenPro.Scripts", "DOTweenPro.EditorScripts",
        };

        /// <summary>The backup counts too, so that scenes which arrive later, as from another branch, are still understood.</summary>
        public DOTweenIdentity(Project project, DOTweenFiles dotween)
        {
            foreach (ProjectFile file in dotween.Files.Concat(new Backup(project.Root).MovedFiles()))
            {
                if (file.ReadGuid() is { } guid) FileNames[guid] = file.Name;
                if (file.Extension == ".dll") assemblies.Add(Path.GetFileNameWithoutExtension(file.Name));
                if (file.Extension == ".asmdef" && project.ReadJson(file, out _)?["name"] is { } name) assemblies.Add(name.Value);
            }
            if (!FileNames.ContainsValue("DOTweenAnimation.cs")) FileNames[UsualAnimationGuid] = "DOTweenAnimation.cs";
            // A name that one of the user's own definitions has is not DOTween's.
            foreach (ProjectFile file in project.WithExtension(".asmdef").Except(dotween.Files))
                assemblies.Remove(project.ReadJson(file, out _)?["name"]?.Value ?? "");
        }

        /// <summary>Takes a name, a DLL's name, or "GUID:" and a GUID, as assembly definitions write them.</summary>
        public bool IsAssembly(string reference) => reference.StartsWith("GUID:", StringComparison.Ordinal)
            ? FileNames.ContainsKey(reference["GUID:".Length..].ToLowerInvariant())
            : assemblies.Contains(reference.EndsWith(".dll", StringComparison.OrdinalIgnoreCase) ? reference[..^".dll".Length] : reference);
    }
}
