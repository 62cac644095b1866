using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Oxitween.Migration
{
    static class Program
    {
        const string Usage = """
            Moves a Unity project from DOTween to Oxitween. Without --apply, it only says what it would change.

              make migrate PROJECT=FOLDER [APPLY=1 | UNDO=1] [PACKAGE=SOURCE]
              dotnet run --project tools/migrate -- FOLDER [--apply | --undo] [--package SOURCE]

            FOLDER holds Assets. SOURCE is where Unity is to get Oxitween: a git URL, or file: and a path.
            """;

        static int Main(string[] args)
        {
            string? project = null, action = null, source = null;
            for (int i = 0; i < args.Length; i++)
            {
                switch (args[i])
                {
                    case "--help" or "-h":
                        Console.WriteLine(Usage);
                        return 0;
                    case "--apply" or "--undo" when action == null:
                        action = args[i];
                        break;
                    case "--package" when i + 1 < args.Length:
                        source = args[++i];
                        break;
                    case var folder when project == null && !folder.StartsWith("--"):
                        project = folder;
                        break;
                    default:
                        return Fail($"Unexpected: {Report.Printable(args[i])}\n\n{Usage}", 2);
                }
            }
            return string.IsNullOrEmpty(project) ? Fail(Usage, 2) : Run(project, action, source);
        }

        static int Run(string project, string? action, string? source)
        {
            string package = typeof(Program).Assembly.GetCustomAttributes<AssemblyMetadataAttribute>().Single(each => each.Key == "UnityPackage").Value!;
            Migrator? migrator = null;
            try
            {
                migrator = new Migrator(project, new OxitweenApi(package), Console.Out) { PackageSource = source };
                if (action != null) RequireClosedEditor(project);
                if (action == "--apply") migrator.Apply();
                else if (action == "--undo") migrator.Undo();
                else migrator.Preview();
                return 0;
            }
            catch (Exception refusal) when (Migrator.IsRefusal(refusal))
            {
                return Fail(migrator?.Explain(refusal) ?? refusal.Message, 1);
            }
        }

        // An open editor would save its scenes and settings over the new files. A crash leaves this file too, but unlocked.
        static void RequireClosedEditor(string project)
        {
            string lockFile = Path.Combine(project, "Temp", "UnityLockfile");
            try
            {
                if (File.Exists(lockFile)) File.Open(lockFile, FileMode.Open, FileAccess.Read, FileShare.None).Dispose();
            }
            catch (IOException)
            {
                throw new MigrationException("The project is open in Unity. Close it, or use Tools > Oxitween there.");
            }
        }

        static int Fail(string message, int status)
        {
            Console.Error.WriteLine(message);
            return status;
        }
    }
}
