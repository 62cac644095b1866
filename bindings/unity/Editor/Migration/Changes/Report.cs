#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>A plan in words.</summary>
    internal static class Report
    {
        const int MostLineNumbers = 8;

        public static void WriteChanges(Plan plan, TextWriter output)
        {
            foreach ((string path, List<Edit> edits) in plan.Edits)
            {
                output.WriteLine($"edit   {Printable(path)}");
                foreach (IGrouping<string, int> lines in edits.GroupBy(edit => edit.Summary, edit => edit.Line))
                    output.WriteLine($"         {Printable(lines.Key)} ({Lines(lines.Distinct().ToArray())})");
            }
            foreach (string path in WithoutMetas(plan.NewFiles.Keys)) output.WriteLine($"create {Printable(path)}");
            foreach (string path in WithoutMetas(plan.Moves)) output.WriteLine($"move   {Printable(path)}");
            if (!plan.IsEmpty) output.WriteLine();
        }

        public static string Totals(Plan plan) =>
            $"{plan.Edits.Count} to edit, {WithoutMetas(plan.NewFiles.Keys).Count()} to create, {WithoutMetas(plan.Moves).Count()} to move to {Backup.Name}";

        public static void WriteNotes(Plan plan, TextWriter output)
        {
            output.WriteLine(plan.Notes.Count == 0 ? "Nothing needs a person." : "\nThese need a person:");
            var ordered = plan.Notes.OrderBy(note => note.Path, StringComparer.Ordinal).ThenBy(note => note.Line).ThenBy(note => note.Text, StringComparer.Ordinal);
            foreach ((string path, int line, string text) in ordered) output.WriteLine(Printable($"{path}{(line > 0 ? $":{line}" : "")}: {text}"));
        }

        /// <summary>Spells out control characters, so that a file's name cannot pass for a line of the report.</summary>
        public static string Printable(string text) => Regex.Replace(text, @"\p{Cc}", found => $@"\x{(int)found.Value[0]:x2}");

        // A .meta file goes without saying, unless its asset is missing.
        static IEnumerable<string> WithoutMetas(ICollection<string> paths) =>
            paths.Where(path => !path.EndsWith(".meta", StringComparison.Ordinal) || !paths.Contains(path[..^".meta".Length]));

        static string Lines(int[] numbers) => (numbers.Length == 1 ? "line " : "lines ") + string.Join(", ", numbers.Take(MostLineNumbers))
            + (numbers.Length > MostLineNumbers ? $" and {numbers.Length - MostLineNumbers} more" : "");
    }
}
