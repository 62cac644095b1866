#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>Takes DOTween out of the dependencies of the project and of its own packages, and puts Oxitween in.</summary>
    internal static class PackageManifests
    {
        /// <summary>Returns whether the project will have Oxitween. <paramref name="source"/> is where Unity is to get it, if known.</summary>
        public static bool Rewrite(Project project, Plan plan, DOTweenFiles dotween, string? source)
        {
            bool hasOxitween = project.HasOxitween;
            var packages = project.Packages.Where(package => !dotween.IsPackage(package.Value)).Select(package => project.FileAt($"{package.Key}/package.json"));
            foreach (ProjectFile file in packages.Append(project.Manifest))
            {
                if (project.ReadJson(file, out TextFile text)?["dependencies"] is not { } dependencies) continue;
                List<Json> removed = dependencies.Items.FindAll(each => dotween.IsPackage(each.Key));
                if (file.Foreign != null && removed.Count > 0)
                {
                    plan.Note(file.Path, removed[0].Line, $"This keeps {removed[0].Key} installed, but is not the project's to change. "
                        + "Put a copy of its package in Packages, and migrate again.");
                    continue;
                }

                IEnumerable<string> summary = removed.Select(each => $"drops {each.Key}");
                var added = new List<string>();
                if (file == project.Manifest && source != null && !hasOxitween)
                {
                    hasOxitween = true;
                    added.Add($"{Json.Quote(Names.Package)}: {Json.Quote(source)}");
                    summary = summary.Append($"adds {Names.Package}");
                }
                dependencies.Change(removed, added, string.Join(", ", summary));
                plan.Edit(file, text.Edits());
            }
            return hasOxitween;
        }
    }
}
