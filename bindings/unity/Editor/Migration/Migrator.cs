#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Oxitween.Migration
{
    /// <summary>Moves a Unity project from DOTween to Oxitween, for both the command and the editor's menu.</summary>
    internal sealed class Migrator
    {
        readonly string root;
        readonly OxitweenApi api;
        readonly Backup backup;
        readonly TextWriter output;

        /// <summary><paramref name="project"/> is the folder that holds Assets, and <paramref name="output"/> gets the report.</summary>
        public Migrator(string project, OxitweenApi api, TextWriter output)
        {
            (root, this.api, this.output) = (Path.GetFullPath(project), api, output);
            backup = new Backup(root);
            if (!Directory.Exists(Path.Combine(root, "Assets")))
                throw new MigrationException($"{Report.Printable(root)} is not a Unity project: give the folder that holds Assets."
                    + " To migrate a package, put it in a project's Packages folder.");
        }

        /// <summary>What to add to the project's manifest if Oxitween is not installed: a git URL, a version or a file: path.</summary>
        public string? PackageSource { get; set; }

        /// <summary>Whether an exception is one to explain to the user, rather than a fault in this code.</summary>
        public static bool IsRefusal(Exception exception) => exception is MigrationException or IOException or UnauthorizedAccessException;

        /// <summary>Reports what would change. Returns whether anything would.</summary>
        public bool Preview()
        {
            if (backup.HasUnfinishedRun)
            {
                output.WriteLine("An earlier migration stopped half way. Apply it again to finish it, or undo it.");
                return true;
            }
            Plan plan = MakePlan();
            Describe(plan, $"{Report.Totals(plan)}. Nothing has been changed yet.");
            return !plan.IsEmpty;
        }

        public void Apply()
        {
            if (backup.HasUnfinishedRun)
            {
                backup.FinishRuns();
                output.WriteLine("Finished the migration that had stopped half way. Looking for anything further:");
            }
            Plan plan = MakePlan();
            if (!plan.IsEmpty) backup.Apply(plan);
            Describe(plan, $"Migrated. {Backup.Name} holds what was moved, and the edited files as they were.");
        }

        public void Undo()
        {
            if (backup.IsEmpty) throw new MigrationException($"There is nothing to undo: {Report.Printable(root)} has no migration in {Backup.Name}.");
            List<(string Path, string Kept)> rescued = backup.Undo();
            output.WriteLine("Undone.");
            foreach ((string path, string kept) in rescued)
                output.WriteLine(Report.Printable($"{path}: This had changed since the migration. That version is now {kept}."));
        }

        /// <summary>The message for a refusal, with the way on if it left the project half changed.</summary>
        public string Explain(Exception refusal) => refusal.Message
            + (backup.HasUnfinishedRun ? "\nThe migration is half done, and nothing is lost. Apply it again to finish it, or undo it." : "");

        void Describe(Plan plan, string outcome)
        {
            Report.WriteChanges(plan, output);
            output.WriteLine(plan.IsEmpty ? "There is nothing to change." : outcome);
            Report.WriteNotes(plan, output);
        }

        public Plan MakePlan()
        {
            var plan = new Plan(root);
            var project = new Project(plan);
            var files = new DOTweenFiles(project, plan);
            var identity = new DOTweenIdentity(project, files);
            var uniTask = new UniTaskSetup(project, files);
            files.PlanMoves();
            SettingsAsset.Carry(project, plan, files, api);

            project.Files.RemoveAll(files.Files.Contains);
            var review = new ScriptReview(plan, api, uniTask);
            var scripts = new Scripts(project, plan, api, review);
            AssemblyDefinitions.Rewrite(project, plan, identity, api, scripts, uniTask);
            SerializedAssets.Rewrite(project, plan, identity, api, scripts);
            BuildFiles.Rewrite(project, plan, identity);
            bool hasOxitween = PackageManifests.Rewrite(project, plan, files, PackageSource);
            // A project with nothing else to change is left alone, so that a define which its owner has removed stays removed.
            if (!plan.IsEmpty) Defines.Rewrite(project, plan, uniTask.Defines().Prepend(Names.NoAwaiterDefine).ToList());

            if (!hasOxitween && !(plan.IsEmpty && backup.IsEmpty))
                plan.Note(project.Manifest.Path, 0, "Oxitween is not installed yet. Add it in Unity's Package Manager.");
            return plan;
        }
    }
}
