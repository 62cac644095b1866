#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>The files of a Unity project and of its packages, but for Oxitween's own.</summary>
    internal sealed class Project
    {
        public const string PackageCache = "Library/PackageCache";

        public readonly string Root;
        public readonly List<ProjectFile> Files = new();

        /// <summary>The folder of each package that is on disk, with the package's name.</summary>
        public readonly Dictionary<string, string> Packages = new();

        /// <summary>The names of the packages that the project has, whether or not they are on disk.</summary>
        public readonly HashSet<string> Dependencies;
        public readonly ProjectFile Manifest, Settings;
        public readonly bool HasOxitween;

        readonly Plan plan;

        public Project(Plan plan)
        {
            (this.plan, Root) = (plan, plan.Root);
            (Manifest, Settings) = (FileAt("Packages/manifest.json"), FileAt("ProjectSettings/ProjectSettings.asset"));
            List<Json> dependencies = ReadJson(Manifest, out _)?.ItemsOf("dependencies").ToList() ?? new();
            // Only the lock file lists the packages that other packages bring.
            IEnumerable<Json> locked = ReadJson(FileAt("Packages/packages-lock.json"), out _)?.ItemsOf("dependencies") ?? Enumerable.Empty<Json>();
            Dependencies = dependencies.Concat(locked).Select(dependency => dependency.Key).ToHashSet();

            Files.AddRange(ProjectFile.Below(Root, "Assets", ForeignPart("Assets")));
            foreach (string folder in Subfolders("Packages").Concat(LocalPackages(dependencies)).Concat(Subfolders(PackageCache)))
                AddPackage(folder);
            Dependencies.UnionWith(Packages.Values);

            // A package that holds Oxitween has Runtime/Core at its top.
            var copies = Files.Where(file => file.Name == $"{Names.CoreAssembly}.asmdef")
                .Select(file => ProjectFile.FolderOf(ProjectFile.FolderOf(file.Folder))).Where(folder => folder.Contains('/')).ToList();
            Files.RemoveAll(file => copies.Exists(file.IsIn));
            HasOxitween = copies.Count > 0 || dependencies.Exists(dependency => dependency.Key == Names.Package);
        }

        public ProjectFile FileAt(string path) => new(Root, path, ForeignPart(path));

        public IEnumerable<ProjectFile> WithExtension(params string[] extensions) =>
            Files.Where(file => file.Exists && extensions.Contains(file.Extension));

        /// <summary>Null if the file is missing, or is not valid, which gets a note. An invalid manifest is refused.</summary>
        public Json? ReadJson(ProjectFile file, out TextFile text)
        {
            text = null!;
            if (!file.Exists) return null;
            try
            {
                return Json.Parse(text = file.ReadText());
            }
            catch (InvalidJsonException invalid)
            {
                // The defines depend on which packages there are, so a migration without the manifest would be a wrong one.
                if (file == Manifest) throw new MigrationException($"{file.Path}:{invalid.Line}: This is not valid JSON. Mend it, and try again.");
                if (file.Foreign == null) plan.Note(file, invalid.Line, "This is not valid JSON, so it was left alone. Mend it, and migrate again.");
                return null;
            }
        }

        void AddPackage(string folder)
        {
            if (Packages.ContainsKey(folder) || folder.StartsWith("Assets/", StringComparison.Ordinal)) return;
            if (ReadJson(FileAt($"{folder}/package.json"), out _)?["name"] is { } name) Packages[folder] = name.Value;
            else if (!File.Exists(Path.Combine(Root, folder, "package.json"))) return;
            // Unity's own packages are most of a project's files, and none of them uses DOTween.
            bool isUnitys = folder.StartsWith($"{PackageCache}/com.unity.", StringComparison.Ordinal);
            if (!isUnitys) Files.AddRange(ProjectFile.Below(Root, folder, ForeignPart(folder)));
        }

        IEnumerable<string> LocalPackages(List<Json> dependencies) =>
            from dependency in dependencies
            where dependency.Value.StartsWith("file:", StringComparison.Ordinal) && !dependency.Value.StartsWith("file://", StringComparison.Ordinal)
            let folder = Path.Combine(Root, "Packages", dependency.Value["file:".Length..])
            where Directory.Exists(folder)
            select Relative(folder);

        IEnumerable<string> Subfolders(string folder) => Directory.Exists(Path.Combine(Root, folder))
            ? Directory.GetDirectories(Path.Combine(Root, folder)).Select(Relative).OrderBy(path => path, StringComparer.Ordinal)
            : Enumerable.Empty<string>();

        string Relative(string path) => Path.GetRelativePath(Root, path).Replace(Path.DirectorySeparatorChar, '/').TrimEnd('/');

        // The path itself if it is not the project's, or else the first link on the way to it, or null.
        string? ForeignPart(string path)
        {
            if (path.Split('/')[0] is ".." or "Library" || Path.IsPathRooted(path)) return path;
            string? link = null;
            for (; path != ""; path = ProjectFile.FolderOf(path))
            {
                string full = Path.Combine(Root, path);
                if (ProjectFile.IsLink(Directory.Exists(full) ? new DirectoryInfo(full) : (FileSystemInfo)new FileInfo(full))) link = path;
            }
            return link;
        }
    }
}
