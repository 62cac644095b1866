using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text.Json;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Text;

/// <summary>Compiles a project and its packages as Unity's editor does: by their assembly definitions and defines.</summary>
sealed class Compiler
{
    sealed class Definition
    {
        public string Name { get; set; }
        public string[] References { get; set; } = { };
        public string[] DefineConstraints { get; set; } = { };
        public VersionDefine[] VersionDefines { get; set; } = { };
        public bool AutoReferenced { get; set; } = true;

        public string Guid;
        public readonly List<string> Scripts = new();
    }

    sealed record VersionDefine(string Name, string Define);

    const string Double = "tests/csharp/double";

    static readonly CSharpParseOptions Language = new(LanguageVersion.CSharp9);
    static readonly CSharpCompilationOptions Options = new(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true);

    // Unity's profile, as the SDK holds it, and then the double.
    readonly List<MetadataReference> platform = new()
    {
        MetadataReference.CreateFromFile(Path.GetFullPath(
            "../../../packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll", RuntimeEnvironment.GetRuntimeDirectory())),
    };

    public readonly List<Assembly> Loaded = new();

    /// <summary>Errors and warnings.</summary>
    public readonly List<string> Faults = new();

    readonly List<Definition> definitions = new();

    // Null for an assembly that its constraints leave out, or that has failed.
    readonly Dictionary<string, MetadataReference> built = new();
    readonly HashSet<string> failed = new();
    readonly string manifest;
    readonly string[] defines;

    /// <summary><paramref name="libraries"/> are packages' assemblies that have been compiled already.</summary>
    public Compiler(string project, string package, IEnumerable<string> libraries)
    {
        manifest = File.ReadAllText($"{project}/Packages/manifest.json");
        string settings = File.ReadAllText($"{project}/ProjectSettings/ProjectSettings.asset");
        defines = Regex.Match(settings, @"scriptingDefineSymbols:(?s:.*?) Standalone: (\S*)").Groups[1].Value.Split(';').Append("UNITY_EDITOR").ToArray();
        foreach (string library in libraries)
        {
            definitions.Add(new Definition { Name = Path.GetFileNameWithoutExtension(library) });
            built[definitions[^1].Name] = MetadataReference.CreateFromFile(library);
            Assembly.LoadFrom(library);
        }

        AddUnity();
        var main = new Definition { Name = "Assembly-CSharp" };
        Collect(package, null);
        Collect($"{project}/Assets", main);
        main.References = definitions.Where(definition => definition.AutoReferenced).Select(definition => definition.Name).ToArray();
        foreach (Definition definition in definitions.Append(main)) Build(definition);
    }

    // In Unity, only the assemblies that ask for TextMeshPro see it. So it is compiled apart from the rest of the double.
    void AddUnity()
    {
        var text = new Definition { Name = "Unity.TextMeshPro", Guid = "6055be8ebefd69e48b49212b09b47b2f", Scripts = { $"{Double}/TextMeshPro.cs" } };
        var engine = Directory.GetFiles(Double, "*.cs").Except(text.Scripts).Select(File.ReadAllText)
            .Append($"[assembly: System.Runtime.CompilerServices.InternalsVisibleTo(\"{text.Name}\")]");
        platform.Add(CSharpCompilation.Create("UnityEngine", engine.Select(script => CSharpSyntaxTree.ParseText(script, Language)), platform, Options).ToMetadataReference());
        definitions.Add(text);
    }

    void Collect(string folder, Definition owner)
    {
        foreach (string path in Directory.GetFiles(folder, "*.asmdef"))
        {
            definitions.Add(owner = JsonSerializer.Deserialize<Definition>(File.ReadAllText(path), new JsonSerializerOptions { PropertyNameCaseInsensitive = true }));
            owner.Guid = Regex.Match(File.ReadAllText(path + ".meta"), @"guid: (\w+)").Groups[1].Value;
        }
        owner?.Scripts.AddRange(Directory.GetFiles(folder, "*.cs"));
        foreach (string inner in Directory.GetDirectories(folder)) Collect(inner, owner);
    }

    void Build(Definition definition)
    {
        if (!built.TryAdd(definition.Name, null)) return;
        string[] symbols = defines.Concat(definition.VersionDefines.Where(each => manifest.Contains($"\"{each.Name}\"")).Select(each => each.Define)).ToArray();
        if (!definition.DefineConstraints.All(constraint => symbols.Contains(constraint.TrimStart('!')) != constraint.StartsWith('!'))) return;

        // Unity passes over a reference that it cannot find, and an assembly whose references have failed.
        var references = definitions.FindAll(other => definition.References.Contains(other.Name) || definition.References.Contains($"GUID:{other.Guid}"));
        references.ForEach(Build);
        if (references.Exists(other => failed.Contains(other.Name)) || !Emit(definition, symbols, references)) failed.Add(definition.Name);
    }

    bool Emit(Definition definition, string[] symbols, List<Definition> references)
    {
        CSharpParseOptions language = Language.WithPreprocessorSymbols(symbols);
        SyntaxTree Parse(string path) => CSharpSyntaxTree.ParseText(SourceText.From(new MemoryStream(File.ReadAllBytes(path))), language, path);
        var image = new MemoryStream();
        var result = CSharpCompilation.Create(definition.Name, definition.Scripts.Select(Parse),
            platform.Concat(references.Select(other => built[other.Name]).Where(other => other != null)), Options).Emit(image);
        Faults.AddRange(result.Diagnostics.Where(each => each.Severity >= DiagnosticSeverity.Warning).Select(each => each.ToString()));
        if (!result.Success) return false;

        built[definition.Name] = MetadataReference.CreateFromImage(image.ToArray());
        Loaded.Add(AssemblyLoadContext.Default.LoadFromStream(new MemoryStream(image.ToArray())));
        return true;
    }
}
