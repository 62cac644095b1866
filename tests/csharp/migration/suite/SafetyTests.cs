using System;
using System.IO;
using System.Linq;
using Oxitween.Migration;
using UnityDouble;
using static Check;
using static Sandbox;

/// <summary>Stopping half way, refusals, undoing, and the editor's menu.</summary>
static class SafetyTests
{
    const string Script = "Assets/Game/Door.cs", FirstRun = "OxitweenBackup/1";

    // Leaves the project as a migration does that is killed after so many steps. Returns false if it has fewer.
    static bool StopAfter(Sandbox project, int steps)
    {
        Plan plan = null;
        project.Run(migrator => plan = migrator.MakePlan());
        var run = new Run(project.Root, project.PathOf(FirstRun));
        var spare = new Run(project.Root, project.PathOf("spare"));
        run.Prepare(plan);
        spare.Prepare(plan);
        project["OxitweenBackup/.gitignore"] = "*\n";

        string[] journal = File.ReadAllLines(project.PathOf($"{FirstRun}/journal.txt"));
        File.WriteAllLines(project.PathOf($"{FirstRun}/journal.txt"), journal.Take(steps));
        string[] written = run.WrittenPaths.ToArray();
        run.Finish();
        foreach (string path in written) File.Delete(project.PathOf($"spare/pending/{path}"));
        foreach (string part in new[] { "pending", "journal.txt" }) Disk.Move(project.PathOf($"spare/{part}"), project.PathOf($"{FirstRun}/{part}"));
        Directory.Delete(spare.Folder, recursive: true);
        return steps < journal.Length;
    }

    static void Choose(Sandbox project, string item, params string[] clicks)
    {
        using var open = new OpenProject(project.Root, Package);
        Gui.Clicks.AddRange(clicks);
        typeof(MigrationMenu).GetMethod(item, Suite.Declared).Invoke(null, null);
    }

    [Test]
    static void ARunStoppedAtAnyStepCanBeFinishedOrUndone()
    {
        using Sandbox project = OfGame();
        string[] before = project.Snapshot(), after = project.Migrate().Snapshot();
        project.Run(migrator => migrator.Undo());
        int steps = 0;
        for (bool hasMore = true; hasMore; steps++)
        {
            hasMore = StopAfter(project, steps);
            project.Run(migrator => migrator.Undo());
            project.Matches(before);

            StopAfter(project, steps);
            project.Run(migrator => migrator.Preview());
            True(project.Output.Contains("stopped half way"));
            project.Run(migrator => migrator.Apply());
            project.Matches(after);
            project.Run(migrator => migrator.Undo());
        }
        True(steps > 10);
    }

    [Test]
    static void AFileEditedAfterAStopIsMigratedAsItNowIs()
    {
        using Sandbox project = OfGame();
        StopAfter(project, 0);
        project[Script] = "using DG.Tweening; // new";
        project.Run(migrator => migrator.Apply());
        Equal("using Oxitween; // new", project[Script]);
        project.Run(migrator => migrator.Undo());
        Equal("using DG.Tweening; // new", project[Script]);
    }

    [Test]
    static void AReadOnlyFileStopsEverythingBeforehand()
    {
        using Sandbox project = OfGame();
        void RefusedUntilWritable(Action<Migrator> command)
        {
            string[] before = project.Snapshot();
            File.SetAttributes(project.PathOf(Script), FileAttributes.ReadOnly);
            Throws<MigrationException>(Script, () => project.Run(command));
            project.Matches(before);
            File.SetAttributes(project.PathOf(Script), FileAttributes.Normal);
            project.Run(command);
        }
        RefusedUntilWritable(migrator => migrator.Apply());
        RefusedUntilWritable(migrator => migrator.Undo());
    }

    [Test]
    static void UndoingKeepsWorkDoneSince()
    {
        const string Library = "Assets/Plugins/Demigiant/DOTween/DOTween.dll";
        using Sandbox project = OfGame();
        (string script, string library) = (project[Script], project[Library]);
        project.Migrate();
        (project[Script], project[Library], project["Assets/New.cs"]) = ("later", "imported again", "new");
        project.Run(migrator => migrator.Undo());
        Equal((script, library, "new"), (project[Script], project[Library], project["Assets/New.cs"]));
        Equal(("later", "imported again"), (project[$"OxitweenBackup/changed-1/{Script}"], project[$"OxitweenBackup/changed-1/{Library}"]));
        True(project.Output.Contains($"{Script}: This had changed"), project.Output);
    }

    [Test]
    static void BadRequestsAreRefused()
    {
        using Sandbox project = OfGame();
        Throws<MigrationException>("not a Unity project", () => new Migrator(project.PathOf("Assets"), Api, TextWriter.Null));
        Throws<MigrationException>("nothing to undo", () => project.Run(migrator => migrator.Undo()));
        project.Migrate()[$"{FirstRun}/journal.txt"] += "Create - ../outside\n";
        string[] before = project.Snapshot();
        Throws<MigrationException>("damaged", () => project.Run(migrator => migrator.Undo()));
        project.Matches(before);
    }

    [Test]
    static void ATornManifestStopsEverythingBeforehand()
    {
        using Sandbox project = OfGame();
        project["Packages/manifest.json"] = "{\n<<<<<<< HEAD\n";
        string[] before = project.Snapshot();
        Throws<MigrationException>("manifest.json:2: This is not valid JSON", () => project.Run(migrator => migrator.Apply()));
        project.Matches(before);
    }

    [Test]
    static void AProjectWithoutDOTweenIsLeftAlone()
    {
        using var project = new Sandbox { [Settings] = "  scriptingDefineSymbols: {}\n", ["Assets/A.cs"] = "class A { }" };
        string[] before = project.Snapshot();
        project.Migrate().Matches(before);
    }

    [Test]
    static void OddNamesAreMigratedAndStayText()
    {
        const string Name = "Assets/100% 日本\nmove   x.cs";
        using var project = new Sandbox { [Name] = "using DG.Tweening;" };
        Equal("using Oxitween;", project.Migrate()[Name]);
        True(project.Output.StartsWith("edit   Assets/100% 日本\\x0amove   x.cs\n"), project.Output);
    }

    [Test]
    static void TheMenuShowsThePlanAsksAndRestarts()
    {
        using Sandbox project = OfGame();
        string original = project[Script];
        string Done() => string.Join(",", OpenProject.Actions.Select(action => action.Split(' ')[0]));
        Choose(project, "Migrate");
        Equal("say Leave Play mode first.", OpenProject.Actions.Single());

        Player.ExitPlayMode();
        Choose(project, "Migrate");
        Equal(("save,show,say", original), (Done(), project[Script]));
        True(OpenProject.Actions[1].Contains(Script));
        Choose(project, "Migrate", "Migrate");
        Equal(("save,show,say,show,restart", true), (Done(), project[Script].Contains("using Oxitween;")));
        Choose(project, "Undo", "Undo");
        Equal(("save,say,show,restart", original), (Done(), project[Script]));
        Choose(project, "Undo", "Undo");
        True(OpenProject.Actions[^1].StartsWith("say There is nothing to undo"));
    }
}
