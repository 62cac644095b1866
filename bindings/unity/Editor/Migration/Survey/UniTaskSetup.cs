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

        /// <summary>Whether UniTask's adapter was in use, or Oxitween's has taken its place.</summary>
        public readonly bool WasOn;

        /// <summary>Whether that adapter is a script inside some other assembly, so that no reference shows who uses it.</summary>
        public readonly bool HasStrayAdapter;

        static readonly Regex EitherDefine = new($@"\b({Names.OldUniTaskDefine}|{Names.UniTaskDefine})\b");

        readonly bool isDefined;

        public UniTaskSetup(Project project, DOTweenFiles dotween)
        {
            IsInstalled = project.Files.Exists(file => file.Name == "UniTask.asmdef") || project.Dependencies.Contains(Names.UniTaskPackage);

            List<ProjectFile> adapters = project.Files.FindAll(file => file.Name == AdapterName);
            // Build profiles are assets, and have defines of their own.
            isDefined = project.WithExtension(".rsp").Append(project.Settings).Any(file => file.Exists && EitherDefine.IsMatch(file.ReadText().Text))
                || project.WithExtension(".asset").Any(HoldsDefine);
            WasOn = isDefined || project.Dependencies.Contains(Names.DOTweenPackage) || adapters.Exists(dotween.Files.Contains);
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

        /// <summary>
        /// Oxitween's adapter is to be on only where UniTask's was: it makes tweens awaitable, which brings warnings (CS4014).
        /// It comes on by itself beside UniTask's package, but the define also tells a later run what was decided.
        /// </summary>
        public IEnumerable<string> Defines()
        {
            if (IsInstalled) yield return WasOn ? Names.UniTaskDefine : Names.NoUniTaskDefine;
            // The define has outlived UniTask, without which the adapter does not compile.
            else if (isDefined) yield return Names.NoUniTaskDefine;
        }

        static bool HoldsDefine(ProjectFile asset) => AssetLine.IsText(asset.FullPath)
            && AssetLine.ReadAll(asset.FullPath).Any(line => line.Text.Contains("UNITASK") && EitherDefine.IsMatch(line.Text));
    }
}
