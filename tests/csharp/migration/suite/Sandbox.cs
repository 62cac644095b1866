using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using Oxitween.Migration;
using static Check;

/// <summary>A Unity project in a temporary folder.</summary>
sealed class Sandbox : IDisposable
{
    public const string Package = "bindings/unity", Game = "tests/csharp/migration/game", Settings = "ProjectSettings/ProjectSettings.asset";

    public static readonly OxitweenApi Api = new(Package);

    readonly string parent = Path.Combine(Path.GetTempPath(), $"oxitween-{Guid.NewGuid():N}");

    /// <summary>An empty project that has Oxitween, and has its define on every platform.</summary>
    public Sandbox()
    {
        Directory.CreateDirectory(PathOf("Assets"));
        this["Packages/manifest.json"] = Quoted("{'dependencies': {'com.oxitween.oxitween': '1.1.0'}}");
        this[Settings] = "  scriptingDefineSymbols:\n" + string.Concat(new[] { 1, 4, 7, 13 }.Select(platform => $"    {platform}: OXITWEEN_NO_AWAITER\n"));
    }

    public string Root => Path.Combine(parent, "Bob's \"new\" game");

    /// <summary>The report of the last command.</summary>
    public string Output { get; private set; } = "";

    public string[] Notes => Output.Split('\n').SkipWhile(line => line != "These need a person:").Skip(1).Where(line => line != "").ToArray();

    /// <summary>A file as UTF-8, in which a byte order mark is a character.</summary>
    public string this[string path]
    {
        get => Encoding.UTF8.GetString(File.ReadAllBytes(PathOf(path)));
        set => Write(path, Encoding.UTF8.GetBytes(value));
    }

    /// <summary>JSON that was written with single quotes.</summary>
    public static string Quoted(string json) => json.Replace('\'', '"');

    public static string Meta(char digit) => $"fileFormatVersion: 2\nguid: {new string(digit, 32)}\n";

    public static Sandbox OfGame()
    {
        var sandbox = new Sandbox();
        foreach (string file in Directory.GetFiles(Game, "*", SearchOption.AllDirectories)) sandbox.Write(Path.GetRelativePath(Game, file), File.ReadAllBytes(file));
        return sandbox;
    }

    /// <summary>What a migration makes of a file that is alone in its project.</summary>
    public static string Migrated(string path, string text)
    {
        using var sandbox = new Sandbox { ["Assets/User.cs"] = "using DG.Tweening;", [path] = text };
        return sandbox.Migrate()[path];
    }

    public string PathOf(string path) => Path.Combine(Root, path);

    public bool Has(string path) => Disk.Exists(PathOf(path));

    public void Write(string path, byte[] bytes)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(PathOf(path)));
        File.WriteAllBytes(PathOf(path), bytes);
    }

    public void Link(string path, string target)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(PathOf(path)));
        Equal(0, symlink(target, PathOf(path)));
    }

    public void Run(Action<Migrator> command)
    {
        var output = new StringWriter { NewLine = "\n" };
        command(new Migrator(Root, Api, output));
        Output = output.ToString();
    }

    /// <summary>Migrates, and checks on the way what must hold for any project.</summary>
    public Sandbox Migrate()
    {
        string[] before = Snapshot();
        Run(migrator => migrator.Preview());
        Matches(before);
        Run(migrator => migrator.Apply());
        string[] after = Snapshot();
        Run(migrator => migrator.Apply());
        Matches(after);
        if (Has(Backup.Name)) Run(migrator => migrator.Undo());
        Matches(before);
        Run(migrator => migrator.Apply());
        Matches(after);
        return this;
    }

    /// <summary>Every folder and file in and around the project, with a hash of each file.</summary>
    public string[] Snapshot() => Entries(new DirectoryInfo(parent), "").OrderBy(entry => entry, StringComparer.Ordinal).ToArray();

    public void Matches(string[] snapshot, [CallerLineNumber] int line = 0)
    {
        string[] now = Snapshot();
        None(snapshot.Except(now).Select(entry => $"lost {entry}").Concat(now.Except(snapshot).Select(entry => $"gained {entry}")), line);
    }

    /// <summary>The notes must be these and no others. Each is given as its place, a bar, and a part of its text.</summary>
    public void Noted(params string[] expected) => True(
        Notes.Length == expected.Length && Notes.Zip(expected.Select(note => note.Split('|')), (note, parts) => note.StartsWith(parts[0] + ": ") && note.Contains(parts[1])).All(same => same),
        Output);

    public void Dispose() => Directory.Delete(parent, recursive: true);

    static IEnumerable<string> Entries(DirectoryInfo folder, string prefix) => folder.GetFileSystemInfos().SelectMany(entry =>
        entry.Attributes.HasFlag(FileAttributes.ReparsePoint) ? new[] { $"{prefix}{entry.Name} link" }
        : entry is DirectoryInfo inner ? Entries(inner, $"{prefix}{entry.Name}/").Append(prefix + entry.Name)
        : new[] { $"{prefix}{entry.Name} {Disk.Hash(entry.FullName)}" });

    [System.Runtime.InteropServices.DllImport("libc")]
    static extern int symlink(string target, string path);
}
