#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Tells DOTween's own files from the user's, wherever they were put and whatever was put among them.</summary>
    internal sealed class DOTweenFiles
    {
        public const string SettingsName = "DOTweenSettings.asset";

        static readonly Regex Library = Whole(@"DOTween(\d\d|Pro|Editor|ProEditor|UpgradeManager)?\.(dll|xml|pdb|dll\.mdb|dll\.addon)");
        static readonly Regex Script = Whole(@"DOTween(Module(Audio|EPOOutline|Physics(2D)?|Sprite|UI(Toolkit)?|UnityVersion|Utils)"
            + @"|Animation(Inspector)?|PreviewManager|ProShortcuts|TextMeshPro|Tk2d|DeAudio|DeUnityExtended)?\.cs");
        static readonly Regex HomeName = Whole(@"DOTween( ?Pro)?([ _-]?v?[\d._]+)?");
        static readonly Regex UserAsset = Whole(@".*\.(unity|prefab|asset|mat|anim|controller|dll|asmdef|asmref|rsp)");
        static readonly Regex Extra = Whole(@".*\.(txt|md|png|jpg|asmdef)");

        public readonly HashSet<ProjectFile> Files = new();

        readonly HashSet<string> packageNames = new();

        // The folders that DOTween came as.
        readonly HashSet<string> homes = new();
        readonly Project project;
        readonly Plan plan;

        public DOTweenFiles(Project project, Plan plan)
        {
            (this.project, this.plan) = (project, plan);
            AddPackages();
            Files.UnionWith(project.Files.Where(IsKnownByName));
            FindHomes();
            AddWhatHomesHold();
            AddDemiLib();
            AddAssemblyDefinitions();
        }

        public bool IsPackage(string name) => name.StartsWith(Names.DOTweenPackage, StringComparison.Ordinal) || packageNames.Contains(name);

        /// <summary>Moves each folder that holds nothing of the user's as a whole, and the other files one by one.</summary>
        public void PlanMoves()
        {
            var occupied = project.Files.Except(Files).SelectMany(file => file.Folders).ToHashSet();
            foreach (ProjectFile file in project.Files.Where(file => Files.Contains(file) && !file.IsIn(Project.PackageCache)))
            {
                string? top = TopFolder(file);
                string path = file.Folders.LastOrDefault(folder => folder.Length >= top?.Length && !occupied.Contains(folder)) ?? file.Path;
                bool isOutside = file.Foreign != null && (path.Length > file.Foreign.Length || !Plan.IsInside(path));
                if (!isOutside) plan.Move(path);
                else if (!project.Packages.ContainsKey(file.Foreign!))
                    plan.Note(file.Foreign!, 0, "This link leads to DOTween's own files, which were left there. Remove them.");
            }
        }

        /// <summary>The outermost folder around a file that belongs to DOTween, if any does.</summary>
        public string? TopFolder(ProjectFile file) =>
            file.Folders.LastOrDefault(folder => homes.Contains(folder) || ProjectFile.NameOf(folder) == "Demigiant");

        static Regex Whole(string pattern) => new($"^({pattern})$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

        static bool IsInVendorsNamespace(ProjectFile script) =>
            new Outline(script.ReadText()).Namespaces.Exists(name => name.StartsWith("DG.", StringComparison.Ordinal));

        static bool IsKnownByName(ProjectFile file)
        {
            if (Library.IsMatch(file.Name) || file.Name is SettingsName or "readme_DOTweenPro.txt") return true;
            if (file.Folders.Any(IsExamples) || UniTaskSetup.IsEditedAdapter(file)) return true;
            return Script.IsMatch(file.Name) && (!file.Exists || IsInVendorsNamespace(file));
        }

        static bool IsExamples(string folder) => folder.EndsWith("/DOTweenPro Examples", StringComparison.Ordinal);

        void AddPackages()
        {
            foreach ((string folder, string name) in project.Packages)
            {
                if (!name.Contains("dotween")) continue;
                List<ProjectFile> files = project.Files.FindAll(file => file.IsIn(folder));
                if (!IsPackage(name) && !files.Exists(file => file.Name == "DOTween.dll")) continue;
                packageNames.Add(name);
                homes.Add(folder);
                Files.UnionWith(files);
            }
        }

        void FindHomes()
        {
            foreach (ProjectFile file in project.Files.Where(file => Library.IsMatch(file.Name) || Script.IsMatch(file.Name)))
            {
                homes.UnionWith(file.Folders.Take(2).Where(folder => HomeName.IsMatch(ProjectFile.NameOf(folder))));
                // A folder that was renamed counts too, unless something else lives there.
                if (file.Name == "DOTween.dll" && ProjectFile.NameOf(file.Folder) is not ("Assets" or "Plugins")
                    && project.Files.TrueForAll(other => !other.IsIn(file.Folder) || Files.Contains(other) || Extra.IsMatch(other.Name)))
                    homes.Add(file.Folder);
            }
            homes.UnionWith(Files.SelectMany(file => file.Folders).Where(IsExamples));
        }

        void AddWhatHomesHold()
        {
            bool isFromSource = Files.Any(file => file.Name == "DOTween.cs");
            foreach (ProjectFile file in project.Files.Where(file => !Files.Contains(file) && file.Folders.Any(homes.Contains)))
            {
                if (!file.Exists || Script.IsMatch(file.Name) || file.Extension != ".cs" && !UserAsset.IsMatch(file.Name)) Files.Add(file);
                else if (file.Extension == ".cs" && IsInVendorsNamespace(file))
                {
                    Files.Add(file);
                    if (!isFromSource)
                        plan.Note(file, 0, "This script goes to the backup with DOTween's. If it is yours, copy it to another folder of Assets, and migrate again.");
                }
            }
        }

        // DemiLib comes with DOTween Pro, but Demigiant's other tools need it too.
        void AddDemiLib()
        {
            string? folder = project.Files.Find(file => file.Name == "DemiLib.dll")?.Folders.FirstOrDefault(each => ProjectFile.NameOf(each) == "DemiLib");
            if (folder == null || Files.Count == 0) return;
            bool NeedsIt(ProjectFile file) => !Files.Contains(file) && !file.IsIn(folder) && (file.Extension == ".dll"
                ? Regex.IsMatch(file.Name, "^De(mi)?[A-Z]")
                : Regex.IsMatch(file.ReadText().Text, @"\bDG\s*\.\s*De(mi)?[A-Z]"));
            if (project.WithExtension(".cs", ".dll").Any(NeedsIt)) return;
            homes.Add(folder);
            Files.UnionWith(project.Files.Where(file => file.IsIn(folder)));
        }

        // A definition in DOTween's folders stays if it still has a script of the user's to compile.
        void AddAssemblyDefinitions()
        {
            var withScripts = project.WithExtension(".cs").Except(Files).SelectMany(file => file.Folders).ToHashSet();
            Files.UnionWith(project.WithExtension(".asmdef", ".asmref").Where(file => !withScripts.Contains(file.Folder)
                && (TopFolder(file) != null || Path.GetFileNameWithoutExtension(file.Name) == "DOTween.Modules")));
        }
    }
}
