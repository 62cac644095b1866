#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>
    /// One migration's folder in the backup. It is written in full before the project is touched. After that, each step
    /// forward or back is one rename, and the files show which steps were taken, so a run can be stopped at any point.
    /// </summary>
    internal sealed class Run
    {
        /// <summary>What was taken out of the project.</summary>
        public const string Moved = "moved";

        // Edited files as they were; and the new contents that are not yet in place.
        const string Originals = "originals", Pending = "pending";
        const string Journal = "journal.txt";

        enum Kind { Folder, Create, Edit, Move }

        public readonly string Folder;
        readonly string root;

        public Run(string root, string folder) => (this.root, Folder) = (root, folder);

        public bool IsFinished => !Directory.Exists(Path.Combine(Folder, Pending));

        public IEnumerable<string> WrittenPaths => Steps().Where(step => step.Kind is Kind.Create or Kind.Edit).Select(step => step.Path);

        public void Prepare(Plan plan)
        {
            Directory.CreateDirectory(Path.Combine(Folder, Pending));
            var journal = new List<string>();
            void Record(Kind kind, string path) => journal.Add(
                $"{kind} {(kind is Kind.Create or Kind.Edit ? Disk.Hash(In(Pending, path)) : "-")} {Uri.EscapeDataString(path).Replace("%2F", "/")}\n");

            foreach (string folder in plan.NewFiles.Keys.Select(ProjectFile.FolderOf).Distinct())
            {
                if (!Directory.Exists(InProject(folder))) Record(Kind.Folder, folder);
            }
            foreach ((string path, string text) in plan.NewFiles)
            {
                Disk.Write(In(Pending, path), text);
                Record(Kind.Create, path);
            }
            foreach ((string path, List<Edit> edits) in plan.Edits)
            {
                Disk.Copy(InProject(path), In(Originals, path));
                Disk.WriteEdited(InProject(path), In(Pending, path), edits);
                Record(Kind.Edit, path);
            }
            foreach (string path in plan.Moves) Record(Kind.Move, path);
            Disk.Write(Path.Combine(Folder, Journal), string.Concat(journal));
        }

        /// <summary>Takes the steps that are left. A file that was edited in the meantime is left for the next plan.</summary>
        public void Finish()
        {
            foreach ((Kind kind, _, string path) in Steps())
            {
                (string target, string pending) = (InProject(path), In(Pending, path));
                if (kind == Kind.Move && Disk.Exists(target) && !Disk.Exists(In(Moved, path))) Disk.Move(target, In(Moved, path));
                if (!File.Exists(pending)) continue;
                if (kind == Kind.Create ? !Disk.Exists(target) : Has(target, HashOf(In(Originals, path)))) Disk.Move(pending, target);
                else if (kind == Kind.Edit) File.Delete(In(Originals, path));
            }
            Directory.Delete(Path.Combine(Folder, Pending), recursive: true);
        }

        /// <summary>Takes the steps back. Whatever that would overwrite, and this run did not write, goes to <paramref name="rescue"/>.</summary>
        public void Undo(Action<string> rescue)
        {
            foreach ((Kind kind, string hash, string path) in Steps().Reverse())
            {
                (string target, string saved) = (InProject(path), In(kind == Kind.Move ? Moved : Originals, path));
                bool wasTaken = !File.Exists(In(Pending, path)) && (kind == Kind.Create || Disk.Exists(saved));
                if (kind == Kind.Folder) Disk.DeleteIfEmpty(target);
                if (kind == Kind.Folder || !wasTaken) continue;

                if (Disk.Exists(target) && !Has(target, hash) && !Has(target, HashOf(saved))) rescue(path);
                if (kind == Kind.Create) File.Delete(target);
                else Disk.Move(saved, target);
            }
        }

        static string? HashOf(string path) => File.Exists(path) ? Disk.Hash(path) : null;

        static bool Has(string path, string? hash) => hash != null && HashOf(path) == hash;

        string In(string part, string path) => Path.Combine(Folder, part, path);

        string InProject(string path) => Path.Combine(root, path);

        // Read whole, so that a damaged journal is refused before any step is taken.
        (Kind Kind, string Hash, string Path)[] Steps() => File.ReadAllLines(Path.Combine(Folder, Journal)).Select((line, index) =>
        {
            string[] fields = line.Split(' ');
            string path = Uri.UnescapeDataString(fields[^1]);
            if (fields.Length == 3 && Enum.TryParse(fields[0], out Kind kind) && path != "" && Plan.IsInside(path)) return (kind, fields[1], path);
            throw new MigrationException($"{Path.Combine(Folder, Journal)}:{index + 1}: This line is damaged. The old files are in the folders beside it.");
        }).ToArray();
    }
}
