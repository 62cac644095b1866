#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>How the project awaited tweens with UniTask, which decides what Oxitween's adapter must do.</summary>
    internal sealed class UniTaskSetup
    {
        const string AdapterName = "DOTweenAsyncExtensions.cs";

        public readonly bool IsInstalled;

        /// <summary>Whether UniTask's adapter was in use.</summary>
        public readonly bool WasOn;

        /// <summary>Whether that adapter is a script inside some other assembly, so that no reference shows who uses it.</summary>
        public readonly bool HasStrayAdapter;

        readonly bool isInAssets;

        public UniTaskSetup(Project project, DOTweenFiles dotween)
        {
            ProjectFile? definition = project.Files.Find(file => file.Name == "UniTask.asmdef");
            isInAssets = definition?.IsIn("Assets") == true;
            IsInstalled = definition != null || project.Dependencies.Contains(Names.UniTaskPackage);

            List<ProjectFile> adapters = project.Files.FindAll(file => file.Name == AdapterName);
            bool isDefined = project.WithExtension(".rsp").Append(project.Settings).Any(file => file.Exists && Names.OldUniTaskDefineUse.IsMatch(file.ReadText().Text));
            WasOn = isDefined || dotween.WasPackage || adapters.Exists(dotween.Files.Contains);
            HasStrayAdapter = WasOn && adapters.Exists(file => !project.FileAt($"{file.Folder}/{Names.OldUniTaskAssembly}.asmdef").Exists);
        }

        /// <summary>UniTask's adapter compiles to nothing once its define is gone, so it is left as it is.</summary>
        public static bool IsDormantAdapter(ProjectFile file, TextFile text) => file.Name == AdapterName
            && Regex.IsMatch(text.Text, $@"#\s*if\s+{Names.OldUniTaskDefine}\b")
            && !Regex.IsMatch(text.Text, $@"(?m)^\uFEFF?\s*#\s*define\s+{Names.OldUniTaskDefine}\b");

        /// <summary>A copy that was edited to be always on has to go with DOTween.</summary>
        public static bool IsEditedAdapter(ProjectFile file)
        {
            if (file.Name != AdapterName || !file.Exists) return false;
            TextFile text = file.ReadText();
            return !IsDormantAdapter(file, text) && Names.OldName.IsMatch(text.Text)
                && new Outline(text).Namespaces.Exists(name => name.StartsWith("Cysharp.", StringComparison.Ordinal));
        }

        /// <summary>Oxitween's adapter comes on by itself beside UniTask's package, but cannot see a copy in Assets.</summary>
        public IEnumerable<string> Defines(bool hasOwnAdapter)
        {
            if (WasOn && isInAssets) yield return Names.UniTaskDefine;
            if (!WasOn && hasOwnAdapter) yield return Names.NoUniTaskDefine;
        }
    }
}
