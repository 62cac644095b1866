#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>What Oxitween offers. It is read from the package's sources, so that this assembly refers to no other.</summary>
    internal sealed class OxitweenApi
    {
        /// <summary>The assembly of each public type, by its full name.</summary>
        public readonly Dictionary<string, string> Types = new();
        public readonly HashSet<string> Namespaces = new();

        /// <summary>The types that <c>using Oxitween;</c> brings in. A generic name never clashes with a plain one.</summary>
        public readonly HashSet<(string Name, bool IsGeneric)> ImportedTypes = new();

        /// <summary>The assembly of each extension method, by its signature.</summary>
        public readonly Dictionary<string, string> Extensions = new();

        /// <summary>The names of the extension methods that take a TextMeshPro text.</summary>
        public readonly HashSet<string> TextMethods = new();

        readonly Dictionary<string, ProjectFile> files = new();

        public OxitweenApi(string package)
        {
            var all = new[] { "Runtime", "Editor" }.SelectMany(folder => ProjectFile.Below(package, folder)).Where(file => file.Exists).ToList();
            var assemblies = all.Where(file => file.Extension == ".asmdef").ToDictionary(file => file.Folder, file => Path.GetFileNameWithoutExtension(file.Name));
            if (assemblies.Count == 0) throw new MigrationException($"Oxitween's package is no longer in {package}.");
            foreach (ProjectFile file in all)
            {
                files[file.Name] = file;
                if (file.Extension != ".cs") continue;
                string assembly = assemblies[file.Folders.First(assemblies.ContainsKey)];
                var outline = new Outline(file.ReadText());
                foreach (Declaration type in outline.Types.Where(type => type.IsPublic))
                {
                    Types[type.FullName] = assembly;
                    if (type.Namespace == "Oxitween") ImportedTypes.Add((type.Name, type.IsGeneric));
                    for (string name = type.Namespace; name != ""; name = name[..Math.Max(0, name.LastIndexOf('.'))]) Namespaces.Add(name);
                }
                foreach (Declaration method in outline.Extensions.Where(method => method.IsPublic)) Extensions[method.Name] = assembly;
            }
            TextMethods.UnionWith(Extensions.Keys.Select(signature => signature.Split('(', ',', ')')).Where(parts => parts[1] == "TMP_Text").Select(parts => parts[0]));
        }

        public string GuidOf(string fileName) => files.GetValueOrDefault(fileName)?.ReadGuid()
            ?? throw new MigrationException($"Oxitween's package lacks {fileName} or its .meta file. Install the package again.");
    }
}
