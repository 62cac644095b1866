#nullable enable
using System;
using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Oxitween.Migration
{
    /// <summary>The migration in the editor. Its assembly refers to no other, so it loads while the project does not compile.</summary>
    internal static class MigrationMenu
    {
        const string Title = "Migrate from DOTween";

        static string ProjectFolder => Path.GetDirectoryName(Application.dataPath)!;

        [MenuItem("Tools/Oxitween/Migrate from DOTween...")]
        static void Migrate()
        {
            bool hasChanges = false;
            if (!SaveEverything() || !TryRun(migrator => hasChanges = migrator.Preview()) || !hasChanges) return;
            if (Confirm($"The report that has just opened lists the changes. {Backup.Name}, beside Assets, will be able to undo them.", "Migrate"))
                Change(migrator => migrator.Apply());
        }

        [MenuItem("Tools/Oxitween/Undo the Migration...")]
        static void Undo()
        {
            if (SaveEverything() && Confirm("This brings DOTween back, and returns every file that the migration changed to how it was.", "Undo"))
                Change(migrator => migrator.Undo());
        }

        static bool Confirm(string message, string action) => EditorUtility.DisplayDialog(Title, $"{message} Unity will restart.", action, "Cancel");

        // The migration reads files, so what is only in memory must be written first.
        static bool SaveEverything()
        {
            if (Application.isPlaying) EditorUtility.DisplayDialog(Title, "Leave Play mode first.", "OK");
            if (Application.isPlaying || !EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo()) return false;
            AssetDatabase.SaveAssets();
            return true;
        }

        // Unity holds the open scenes and the player settings in memory, and would save them over the new files.
        static void Change(Action<Migrator> change)
        {
            if (TryRun(change)) EditorApplication.OpenProject(ProjectFolder);
        }

        static bool TryRun(Action<Migrator> action)
        {
            string report = Path.Combine(ProjectFolder, "Logs", "OxitweenMigration.txt");
            Migrator? migrator = null;
            try
            {
                string package = UnityEditor.PackageManager.PackageInfo.FindForAssembly(typeof(Migrator).Assembly)?.resolvedPath
                    ?? throw new MigrationException("Install Oxitween with the Package Manager, not as a folder of Assets.");
                Directory.CreateDirectory(Path.GetDirectoryName(report)!);
                using (StreamWriter output = File.CreateText(report)) action(migrator = new Migrator(ProjectFolder, new OxitweenApi(package), output));
                EditorUtility.OpenWithDefaultApp(report);
                return true;
            }
            catch (Exception refusal) when (Migrator.IsRefusal(refusal))
            {
                EditorUtility.DisplayDialog(Title, migrator?.Explain(refusal) ?? refusal.Message, "OK");
                return false;
            }
        }
    }
}
