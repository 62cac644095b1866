using System;
using System.IO;
using System.Linq;
using System.Text;
using Oxitween;
using Oxitween.Migration;
using static Check;
using static Sandbox;

static class ScriptTests
{
    // In these scripts § marks a name that must be renamed, and DG.Tweening one that must stay.
    static void Renames(params string[] scripts)
    {
        using var project = new Sandbox();
        for (int i = 0; i < scripts.Length; i++) project[$"Assets/{i}.cs"] = scripts[i].Replace("§", "DG.Tweening");
        project.Migrate();
        for (int i = 0; i < scripts.Length; i++) Equal(scripts[i].Replace("§", "Oxitween"), project[$"Assets/{i}.cs"]);
    }

    [Test]
    static void EveryWayOfNamingTheNamespaceIsRenamed() => Renames(
        "using §;\nusing §.Core;\nusing static §.DOTween;\nusing T = §.Core.TweenerCore<int, int, §.Plugins.Options.NoOptions>;",
        "namespace § { class Mine { global::§.Tween t; [Tag(typeof(§.Ease))] int x; } }",
        "#if DOTWEEN\nusing §;\n#else\nusing §.Core;\n#endif",
        "/// <see cref=\"§.Tween\"/> is from DG.Tweening\nclass A { }",
        "using MyDG.Tweening; using Other.DG.Tweening; using DG.TweeningTools; using DG.Games;");

    [Test]
    static void CommentsAndStringsStay() => Renames(
        "// DG.Tweening\n/* DG.Tweening\n */ using §; // \"\nusing §.Core;",
        "var a = \"DG.Tweening \\\" DG.Tweening \\\\\"; §.Ease e;",
        "var a = @\"DG.Tweening \"\" \n DG.Tweening \\\"; §.Ease e;",
        "char a = '\"', b = '\\''; §.Ease e; var url = \"http://a\"; §.Ease f;",
        "var a = $\"DG.Tweening {{DG.Tweening}} {§.DOTween.Version} {(b ? \"DG.Tweening\" : §.Ease.Linear):DG.Tweening} DG.Tweening\"; §.Ease e;",
        "var a = $@\"\"\"{global::§.DOTween.Version}\n{$\"{new[] { §.Ease.Linear }[0]}\"} DG.Tweening\"; §.Ease e;",
        "#region Don't \"touch DG.Tweening\nusing §;\n#if NEVER\nit's \"broken\n#endif\nusing §.Core;");

    [Test]
    static void WhatLiesBetweenTheTokensStays() => Equal(
        "using Oxitween  /* x */\r\n ;using Oxitween.DOTweenEditor;",
        Migrated("Assets/A.cs", "using DG . /* x */\r\n Tweening;using DG.DOTweenEditor;"));

    [Test]
    static void EncodingsAndLineEndsStay()
    {
        const string Script = "// é 日本 😀\r\nusing §;\rusing §.Core;\n\t §.Ease e;";
        Func<string, byte[]> Marked(Encoding encoding) => name => encoding.GetBytes('\uFEFF' + Script.Replace("§", name));
        Func<string, byte[]> Raw(string bytes) => name => bytes.Replace("§", name).Select(each => (byte)each).ToArray();
        Func<string, byte[]>[] forms =
        {
            Marked(Encoding.UTF8), Marked(Encoding.Unicode), Marked(Encoding.BigEndianUnicode), Marked(Encoding.UTF32),
            // Shift JIS and GBK characters that end in a backslash or a brace, and Windows-1252.
            Raw("Log(\"\u0095\\\"); §.Ease e; Log($\"\u0096{\", \"\u0082\u00a0\\\"DG.Tweening\"); §.Ease f;"),
            Raw("// \u00d6\u00d0\u00ce\u00c4\r\nLog(\"\u00d5\\\"); §.Ease e;"),
            Raw("// caf\u00e9\nusing §; /* \u00e9*/ Log(\"caf\u00e9\"); §.Ease e;"),
        };
        using var project = new Sandbox();
        for (int i = 0; i < forms.Length; i++) project.Write($"Assets/{i}.cs", forms[i]("DG.Tweening"));
        project.Migrate();
        for (int i = 0; i < forms.Length; i++) Equal(BitConverter.ToString(forms[i]("Oxitween")), BitConverter.ToString(File.ReadAllBytes(project.PathOf($"Assets/{i}.cs"))));
    }

    [Test]
    static void AnyTextIsReadWithoutFailing()
    {
        string[] pieces = "DG . Tweening namespace class delegate this ( ) { } < > \" ' $\" @\" \\ /* */ // # : , ; \n \u00e9 public using".Split(' ');
        var random = new Random(1);
        using var project = new Sandbox();
        for (int i = 0; i < 300; i++)
        {
            string text = string.Concat(Enumerable.Range(0, random.Next(30)).Select(_ => pieces[random.Next(pieces.Length)] + " "[random.Next(2)..]));
            project.Write($"Assets/{i}.cs", TextFile.Bytewise.GetBytes("using DG.Tweening;" + text));
        }
        project.Run(migrator => migrator.Apply());
        True(Enumerable.Range(0, 300).All(i => project[$"Assets/{i}.cs"].StartsWith("using Oxitween;")));
    }

    [Test]
    static void WhatIsLeftOutIsNotedByLine()
    {
        using var project = new Sandbox
        {
            ["Assets/A.cs"] = "using DG.Tweening;\r\nusing DG.Tweening.CustomPlugins;\r\nclass Wobble : ABSTweenPlugin<int, int, NoOptions> { }\r\n"
                + "class B { DOTweenPath path; PathPlugin mine; DG.Tweening.Mine other;\r\nobject t = Type.GetType(\"DG.Tweening.DOTween\"); }",
            ["Assets/B.cs"] = "class PathPlugin { FloatPlugin unrelated; }",
            ["Assets/C.cs"] = "using DG;\nnamespace DG.Tweening { class Mine { Tweening.Ease ease; } }",
        };
        string[] notes =
        {
            "Assets/A.cs:2|Oxitween.CustomPlugins does not exist", "Assets/A.cs:3|custom plugins", "Assets/A.cs:4|DOTweenPath",
            "Assets/A.cs:5|A string names DG.Tweening.DOTween", "Assets/C.cs:1|namespace DG", "Assets/C.cs:2|namespace DG",
        };
        project.Migrate().Noted(notes);
        project.Run(migrator => migrator.Preview());
        project.Noted(notes[..5]);
    }

    [Test]
    static void ASearchForDOTweensAssemblyIsNoted()
    {
        using var project = new Sandbox { ["Assets/A.cs"] = "Log(\"DOTween\");\nbool found = names.Contains(\"DOTween.Modules\");" };
        project.Migrate().Noted("Assets/A.cs:2|look for Oxitween.Unity");
    }

    [Test]
    static void NameClashesAreNoted()
    {
        using var project = new Sandbox
        {
            ["Assets/A.cs"] = "using DG.Tweening;\nnamespace Game {\nstruct TweenHandle { class TweenPreset { } }\nclass Sequence { }\nstatic class Text {\n"
                + "public static Tween DOText(this TMPro.TMP_Text label, string text, float seconds, bool rich = true) => null;\n"
                + "public static Tween DOText(this TMP_Text label, int number) => null;\n"
                + "public static Awaiter GetAwaiter(this Tween tween) => null; } }",
        };
        project.Migrate().Noted("Assets/A.cs:3|TweenHandle", "Assets/A.cs:6|DOText(TMP_Text, string, float)");
    }

    [Test]
    static void AGenericNameDoesNotClashWithAPlainOne()
    {
        using var project = new Sandbox
        {
            ["Assets/A.cs"] = "namespace Game {\nclass Clip { }\ndelegate void TweenEvent<T>(T value);\nclass FollowerHandle<T> { }\ndelegate List<int> TweenError(); }",
        };
        project.Migrate().Noted("Assets/A.cs:4|FollowerHandle", "Assets/A.cs:5|TweenError");
    }

    [Test]
    static void TheApiThatIsReadFromTheSourcesIsTheCompiledOne()
    {
        string[] assemblies = { "Oxitween.Core", "Oxitween.Unity", "Oxitween.Editor" };
        var compiled = assemblies.SelectMany(name => System.Reflection.Assembly.Load(name).GetExportedTypes().Where(type => !type.IsNested)
            .Select(type => $"{type.FullName.Split('`')[0]} in {name}")).ToList();
        var read = Api.Types.Where(type => assemblies.Contains(type.Value)).Select(type => $"{type.Key} in {type.Value}").ToList();
        True(read.Contains($"{typeof(Ease).FullName} in Oxitween.Core"));
        None(compiled.Except(read).Concat(read.Except(compiled)));
    }
}
