#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Finds what will not compile after the renaming: what Oxitween leaves out, and names that it shares with the user.</summary>
    internal sealed class ScriptReview
    {
        // A project that used DOTween has already dealt with any clash with these.
        static readonly HashSet<string> DOTweensTypes = new()
        {
            "AutoPlay", "AxisConstraint", "Color2", "DOCurve", "DOTween", "DOTweenCYInstruction", "DOVirtual", "Ease", "EaseFactory",
            "EaseFunction", "IDOTweenInit", "LinkBehaviour", "LogBehaviour", "LoopType", "PathMode", "PathType", "RotateMode",
            "ScrambleMode", "Sequence", "ShakeRandomnessMode", "ShortcutExtensions", "Tween", "TweenCallback", "TweenExtensions",
            "TweenParams", "TweenSettingsExtensions", "TweenType", "Tweener", "UpdateType",
        };

        static readonly Dictionary<string, string> LeftOut = new[]
        {
            ("ABSTweenPlugin ITweenPlugin PluginsManager CirclePlugin ColorPlugin DoublePlugin FloatPlugin IntPlugin LongPlugin PathPlugin "
                + "PureQuaternionPlugin QuaternionPlugin RectOffsetPlugin RectPlugin StringPlugin UintPlugin UlongPlugin Vector2Plugin "
                + "Vector3ArrayPlugin Vector3Plugin Vector4Plugin",
                "Oxitween has no custom plugins: tween a float from 0 to 1, and convert it in the setter."),
            ("DOTweenPath", "Call DOPath with the same points."),
            ("DOTweenVisualManager", "Call SetLink with a LinkBehaviour."),
            ("DOTweenTMPAnimator DOSpiral DOTweenAnimationInspector DOTweenPreviewManager ABSAnimationComponent DOTweenSettings DOTweenUtils "
                + "DOTweenModuleUtils DOTweenExternalCommand RewindCallbackMode rewindCallbackMode",
                "See \"Left out\" in migrating.md."),
        }.SelectMany(group => group.Item1.Split(' ').Select(name => (name, advice: group.Item2))).ToDictionary(entry => entry.name, entry => entry.advice);

        readonly Plan plan;
        readonly OxitweenApi api;
        readonly UniTaskSetup uniTask;

        // Judged at the end, since the user may declare these names in a script that is yet to be read.
        readonly List<(ProjectFile File, int Line, string Name)> dottedNames = new(), leftOutWords = new();

        public ScriptReview(Plan plan, OxitweenApi api, UniTaskSetup uniTask) => (this.plan, this.api, this.uniTask) = (plan, api, uniTask);

        public void CheckName(ProjectFile file, int line, string name) => dottedNames.Add((file, line, name));

        public void CheckScript(ProjectFile file, TextFile text, Code code, Outline outline)
        {
            bool usesTweens = dottedNames.Count > 0 && dottedNames[^1].File == file;
            bool isInVendorsNamespace = outline.Namespaces.Exists(name => Regex.IsMatch(name, @"^DG\b"));
            for (int i = 0; i < code.Count; i++)
            {
                int Line() => text.LineAt(code.Token(i).Start);
                if (usesTweens && LeftOut.ContainsKey(code[i])) leftOutWords.Add((file, Line(), code[i]));
                if (code[i] == "DG" && code[i + 1] == ";" || isInVendorsNamespace && code[i] == "Tweening" && code[i - 1] != ".")
                    plan.Note(file, Line(), "This reaches DG.Tweening through the namespace DG, so it was not renamed. Write Oxitween.");
            }

            foreach (Declaration type in outline.Types.Where(type => !DOTweensTypes.Contains(type.Name) && api.ImportedTypes.Contains((type.Name, type.IsGeneric))))
                plan.Note(file, type.Line, $"Name clash: Oxitween has a {type.Name} too. Where a script sees both, rename yours or pick it with a using alias.");
            foreach (Declaration method in outline.Extensions.Where(method => api.Extensions.ContainsKey(method.Name)))
            {
                // The built-in GetAwaiter is turned off, which leaves the adapter's.
                bool isAdapters = api.Extensions[method.Name] == Names.UniTaskAssembly || method.Name == "GetAwaiter(Tween)";
                if (!isAdapters || uniTask.IsInstalled && uniTask.WasOn)
                    plan.Note(file, method.Line, $"Name clash: Oxitween has {method.Name} too, so calls may be ambiguous. Delete or rename yours.");
            }
        }

        public void Finish(HashSet<string> declared)
        {
            bool IsKnown(string name) => api.Types.ContainsKey(name) || api.Namespaces.Contains(name) || declared.Contains(name);
            var knownWords = declared.Concat(api.Types.Keys).Select(name => name[(name.LastIndexOf('.') + 1)..]).ToHashSet();
            var noted = new HashSet<(ProjectFile, int)>();
            foreach ((ProjectFile file, int line, string word) in leftOutWords)
            {
                if (!knownWords.Contains(word) && noted.Add((file, line))) plan.Note(file, line, $"{word} is not in Oxitween. {LeftOut[word]}");
            }
            foreach ((ProjectFile file, int line, string name) in dottedNames)
            {
                // What follows a type is its member, and is not checked.
                string[] parts = name.Split('.');
                string start = parts[0];
                for (int i = 1; i < parts.Length && api.Namespaces.Contains(start); i++) start += "." + parts[i];
                if (!IsKnown(start) && !declared.Any(each => each.StartsWith(start + ".", StringComparison.Ordinal)) && noted.Add((file, line)))
                    plan.Note(file, line, $"{start} does not exist. If this is an unused using directive, delete it. Otherwise see \"Left out\" in migrating.md.");
            }
        }
    }
}
