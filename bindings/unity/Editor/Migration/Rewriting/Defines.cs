#nullable enable
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Sets the scripting defines of every platform. DOTWEEN and its kin stay, so that the code under them does too.</summary>
    internal static class Defines
    {
        // The platforms that the package has libraries for. Old projects store them by number.
        static readonly (string Name, string Number)[] Platforms = { ("Android", "7"), ("Standalone", "1"), ("WebGL", "13"), ("iPhone", "4") };

        static readonly Regex Table = new(
            @"(?<=[\r\n]|^)(?<indent>[ \t]*)scriptingDefineSymbols:(?<empty>[ \t]*\{[ \t]*\})?[ \t]*(?![^\r\n])"
            // An entry is a line that is indented further, and any lines into which Unity has folded it.
            + @"([\r\n]+(?<inner>\k<indent>[ \t]+)(?<platform>[^:\r\n]+):(?<defines>[^\r\n]*([\r\n]+\k<inner>[ \t]+\S[^\r\n]*)*))*");

        public static void Rewrite(Project project, Plan plan, IReadOnlyList<string> wanted)
        {
            ProjectFile file = project.Settings;
            TextFile? text = file.Exists ? file.ReadText() : null;
            if (text == null || Table.Match(text.Text) is not { Success: true } table)
            {
                if (wanted.Count > 0)
                    plan.Note(file.Path, 0, $"The scripting defines could not be read here. In Player settings, add {string.Join(" and ", wanted)} "
                        + $"for every platform, and replace any {Names.OldUniTaskDefine} with {Names.UniTaskDefine}.");
                return;
            }

            foreach (Capture defines in table.Groups["defines"].Captures) RewriteEntry(text, defines, wanted);
            if (wanted.Count > 0) AddPlatforms(text, table, wanted);
            plan.Edit(file, text.Edits());
        }

        static void RewriteEntry(TextFile text, Capture defines, IReadOnlyList<string> wanted)
        {
            foreach (Match old in Names.OldUniTaskDefineUse.Matches(defines.Value))
                text.Replace(defines.Index + old.Index, defines.Index + old.Index + old.Length, Names.UniTaskDefine, $"{old.Value} -> {Names.UniTaskDefine}");

            string[] present = Regex.Split(Names.OldUniTaskDefineUse.Replace(defines.Value, Names.UniTaskDefine), @"\W+");
            string missing = string.Join(";", wanted.Except(present));
            if (missing == "") return;
            // The end of the list is inside its quotes, if it has any.
            string list = Regex.Replace(defines.Value, @"['""]?\s*\z", "");
            string separator = list == "" ? " " : list[^1] is ';' or '\'' or '"' ? "" : ";";
            text.Replace(defines.Index + list.Length, defines.Index + list.Length, separator + missing, $"defines {missing}");
        }

        static void AddPlatforms(TextFile text, Match table, IReadOnlyList<string> wanted)
        {
            string[] listed = table.Groups["platform"].Captures.Select(platform => platform.Value).ToArray();
            bool areNumbered = listed.Length > 0
                ? int.TryParse(listed[0], out _)
                : Regex.IsMatch(text.Text, @"PlayerSettings:\s+m_ObjectHideFlags: \d+\s+serializedVersion: (1?\d|2[0-2])\b");
            // DOTween defines this on each platform as it is first used, and will no longer be there to do so.
            bool hadMarker = table.Groups["defines"].Captures.Any(defines => Regex.IsMatch(defines.Value, @"\bDOTWEEN\b"));
            string defines = string.Join(";", hadMarker ? wanted.Prepend("DOTWEEN") : wanted);
            string indent = listed.Length > 0 ? table.Groups["inner"].Value : table.Groups["indent"].Value + "  ";
            string[] missing = Platforms.Where(platform => !listed.Contains(platform.Name) && !listed.Contains(platform.Number))
                .Select(platform => areNumbered ? platform.Number : platform.Name).ToArray();

            int end = table.Index + table.Length;
            text.Replace(table.Groups["empty"].Success ? table.Groups["empty"].Index : end, end,
                string.Concat(missing.Select(platform => $"{text.NewLine}{indent}{platform}: {defines}")), $"defines {defines} for {string.Join(", ", missing)}");
        }
    }
}
