#nullable enable
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>The folder beside Assets through which every change is made, with a numbered folder for each run.</summary>
    internal sealed class Backup
    {
        public const string Name = "OxitweenBackup";

        // A run has this name while it holds nothing that the project lacks: before its first step, and once undone.
        const string Scratch = "scratch";

        readonly string root, folder;

        public Backup(string root) => (this.root, folder) = (root, Path.Combine(root, Name));

        public bool IsEmpty => !Numbers().Any();

        public bool HasUnfinishedRun => Runs().Any(run => !run.IsFinished);

        public IEnumerable<ProjectFile> MovedFiles() =>
            Numbers().SelectMany(number => ProjectFile.Below(root, $"{Name}/{number}/{Run.Moved}"));

        public void Apply(Plan plan)
        {
            RequireWritable(plan.Edits.Keys);
            // DOTween Pro must not be published by accident.
            Disk.Write(Path.Combine(folder, ".gitignore"), "*\n");
            var run = new Run(root, EmptyScratch());
            try
            {
                run.Prepare(plan);
                Disk.Move(run.Folder, Path.Combine(folder, $"{Numbers().LastOrDefault() + 1}"));
            }
            finally
            {
                EmptyScratch();
            }
            FinishRuns();
        }

        public void FinishRuns()
        {
            foreach (Run run in Runs().Where(run => !run.IsFinished))
            {
                RequireWritable(run.WrittenPaths);
                run.Finish();
            }
        }

        /// <summary>Undoes every run. Returns the files that had been changed since, and where each one's changed form is kept.</summary>
        public List<(string Path, string Kept)> Undo()
        {
            RequireWritable(Runs().SelectMany(run => run.WrittenPaths));
            var rescued = new List<(string, string)>();
            foreach (Run run in Runs().Reverse())
            {
                run.Undo(path =>
                {
                    string kept = Enumerable.Range(1, int.MaxValue).Select(number => $"{Name}/changed-{number}/{path}")
                        .First(place => !Disk.Exists(Path.Combine(root, place)));
                    Disk.Move(Path.Combine(root, path), Path.Combine(root, kept));
                    rescued.Add((path, kept));
                });
                Disk.Move(run.Folder, EmptyScratch());
            }
            EmptyScratch();
            if (Directory.GetDirectories(folder).Length == 0) File.Delete(Path.Combine(folder, ".gitignore"));
            Disk.DeleteIfEmpty(folder);
            return rescued;
        }

        void RequireWritable(IEnumerable<string> paths)
        {
            string[] readOnly = paths.Distinct().Where(path => Disk.IsReadOnly(Path.Combine(root, path))).ToArray();
            if (readOnly.Length == 0) return;
            throw new MigrationException("Nothing was changed, because these files are read-only. Make them writable, or check them out, and try again."
                + string.Concat(readOnly.Select(path => $"\n  {Report.Printable(path)}")));
        }

        string EmptyScratch()
        {
            string scratch = Path.Combine(folder, Scratch);
            if (Directory.Exists(scratch)) Directory.Delete(scratch, recursive: true);
            return scratch;
        }

        IEnumerable<Run> Runs() => Numbers().Select(number => new Run(root, Path.Combine(folder, $"{number}")));

        IEnumerable<int> Numbers() => !Directory.Exists(folder) ? Enumerable.Empty<int>() : Directory.GetDirectories(folder)
            .Select(path => int.TryParse(Path.GetFileName(path), out int number) ? number : 0).Where(number => number > 0).OrderBy(number => number);
    }
}
