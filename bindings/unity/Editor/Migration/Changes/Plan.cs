#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>Everything that a migration would do to a project. Making one changes nothing.</summary>
    internal sealed class Plan
    {
        public readonly string Root;

        // Paths are from the root, with forward slashes.
        public readonly SortedDictionary<string, List<Edit>> Edits = new(StringComparer.Ordinal);
        public readonly SortedDictionary<string, string> NewFiles = new(StringComparer.Ordinal);
        public readonly SortedSet<string> Moves = new(StringComparer.Ordinal);

        /// <summary>What needs a person. Line 0 stands for a whole file or folder.</summary>
        public readonly HashSet<(string Path, int Line, string Text)> Notes = new();

        public Plan(string root) => Root = root;

        public bool IsEmpty => Edits.Count + NewFiles.Count + Moves.Count == 0;

        /// <summary>Whether a path lies in the project's folder.</summary>
        public static bool IsInside(string path) => !Path.IsPathRooted(path) && !path.Split('/', Path.DirectorySeparatorChar).Contains("..");

        public void Edit(ProjectFile file, IEnumerable<Edit> edits)
        {
            var ordered = edits.OrderBy(edit => edit.Offset).ToList();
            if (ordered.Count == 0) return;
            if (file.Foreign == null) Edits.Add(file.Path, ordered);
            else Note(file.Foreign, 0, "This uses DOTween, but was left alone: it is a link, or a package from outside the project. "
                + "Put a copy in the project (a package's goes in Packages), and migrate again.");
        }

        /// <summary>Moves a file or folder to the backup, with its .meta file.</summary>
        public void Move(string path)
        {
            foreach (string each in new[] { path, path + ".meta" })
            {
                if (Disk.Exists(Path.Combine(Root, each))) Moves.Add(each);
            }
        }

        public void Note(string path, int line, string text) => Notes.Add((path, line, text));

        /// <summary>Passes over the files that are not the project's own.</summary>
        public void Note(ProjectFile file, int line, string text)
        {
            if (file.Foreign == null) Note(file.Path, line, text);
        }
    }
}
