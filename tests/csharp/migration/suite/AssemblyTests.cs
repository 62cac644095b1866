using static Check;
using static Sandbox;

/// <summary>Assembly definitions, defines, packages and the other files that shape a build.</summary>
static class AssemblyTests
{
    const string Ours = "'Oxitween.Core', 'Oxitween.Unity'";

    static void Becomes(string before, string after) => Equal(Quoted(after), Migrated("Assets/Game.asmdef", Quoted(before)));

    static string Reference(string assembly) => $"'GUID:{Api.GuidOf(assembly + ".asmdef")}'";

    [Test]
    static void ReferencesKeepTheFilesLayout()
    {
        Becomes("\uFEFF{\r\n\t'name': 'Game',\r\n\t'references': [\r\n\t\t'DOTween.Modules',\r\n\t\t'Other'\r\n\t]\r\n}",
            "\uFEFF{\r\n\t'name': 'Game',\r\n\t'references': [\r\n\t\t'Other',\r\n\t\t'Oxitween.Core',\r\n\t\t'Oxitween.Unity'\r\n\t]\r\n}");
        Becomes("{'name': 'Game', 'references': []}", $"{{'name': 'Game', 'references': [{Ours}]}}");
        Becomes("{'name': 'Game', 'references': null}", $"{{'name': 'Game', 'references': [{Ours}]}}");
        Becomes("{\n  'name': 'Game'\n}", $"{{\n  'name': 'Game',\n  'references': [{Ours}]\n}}");
        Becomes("{'name': 'Game', /* x */ 'references': ['Oxitween.Core', 'DOTweenPro.Scripts',],}", $"{{'name': 'Game', /* x */ 'references': [{Ours},],}}");
        Becomes("{'name': 'Game', 'references': [], 'precompiledReferences': ['a.dll', 'DOTween.dll', 'b.dll', 'DOTweenPro.dll']}",
            $"{{'name': 'Game', 'references': [{Ours}], 'precompiledReferences': ['a.dll', 'b.dll']}}");
    }

    [Test]
    static void GuidsAreReadFromTheProject()
    {
        using var project = new Sandbox
        {
            ["Assets/DOTween/DOTween.dll"] = "",
            ["Assets/DOTween/Modules/Tweens.asmdef"] = Quoted("{'name': 'Tweens'}"),
            ["Assets/DOTween/Modules/Tweens.asmdef.meta"] = Meta('a'),
            ["Assets/A/A.asmdef"] = Quoted($"{{'name': 'A', 'references': ['GUID:{new string('a', 32)}', 'GUID:b']}}"),
            ["Assets/B/B.asmdef"] = Quoted("{'name': 'B', 'references': ['Tweens']}"),
        };
        project.Migrate();
        Equal(Quoted($"{{'name': 'A', 'references': ['GUID:b', {Reference("Oxitween.Core")}, {Reference("Oxitween.Unity")}]}}"), project["Assets/A/A.asmdef"]);
        Equal(Quoted($"{{'name': 'B', 'references': [{Ours}]}}"), project["Assets/B/B.asmdef"]);
    }

    [Test]
    static void OnlyAssembliesThatCanMeetATweenGainReferences()
    {
        using var project = new Sandbox
        {
            ["Assets/A/A.asmdef"] = Quoted("{'name': 'A'}"),
            ["Assets/A/Inner/Inner.asmdef"] = Quoted("{'name': 'Inner'}"),
            ["Assets/Apart/A.asmref"] = Quoted("{'reference': 'A'}"),
            ["Assets/Apart/Deep/User.cs"] = "using DG.Tweening;",
            ["Assets/Caller/Caller.asmdef"] = Quoted("{'name': 'Caller', 'references': ['A']}"),
            ["Assets/Far/Far.asmdef"] = Quoted("{'name': 'Far', 'references': ['Caller']}"),
            ["Assets/Lost/Lost.asmref"] = Quoted("{\n'reference': 'DOTween.Modules'}"),
            ["Assets/Nameless/A.asmdef"] = "{}",
            ["Assets/Torn/Torn.asmdef"] = Quoted("{'name': 'Torn',\n'references': ['DOTween.Modules'"),
        };
        project.Migrate().Noted("Assets/Lost/Lost.asmref:2|gone", "Assets/Nameless/A.asmdef:1|name", "Assets/Torn/Torn.asmdef:2|not valid JSON");
        bool Gained(string path) => project[$"Assets/{path}.asmdef"].Contains("Oxitween.Unity");
        Equal((true, false, true, false), (Gained("A/A"), Gained("A/Inner/Inner"), Gained("Caller/Caller"), Gained("Far/Far")));
    }

    [Test]
    static void ADefinitionThatWasTornIsMigratedOnceMended()
    {
        using var project = new Sandbox { ["Assets/Game.asmdef"] = "{", ["Assets/A.cs"] = "using DG.Tweening; class A { void B() => c.DOFade(1, 1); }" };
        project.Migrate()["Assets/Game.asmdef"] = Quoted("{'name': 'Game', 'references': []}");
        project.Run(migrator => migrator.Apply());
        Equal(Quoted($"{{'name': 'Game', 'references': [{Ours}, 'Unity.TextMeshPro']}}"), project["Assets/Game.asmdef"]);
    }

    [Test]
    static void AVersionDefineFollowsOxitween() => Becomes(
        $"{{'name': 'Game', 'references': [{Ours}], 'versionDefines': [{{'name': 'com.demigiant.dotween', 'expression': '1.2.0', 'define': 'HAS_DOTWEEN'}}]}}",
        $"{{'name': 'Game', 'references': [{Ours}], 'versionDefines': [{{'name': 'com.oxitween.oxitween', 'expression': '', 'define': 'HAS_DOTWEEN'}}]}}");

    [Test]
    static void EveryPlatformGetsTheDefine()
    {
        void Defines(string before, string after) => Equal(after.Replace("§", "OXITWEEN_NO_AWAITER"), Migrated(Settings, before));
        Defines("  scriptingDefineSymbols:\r\n    Android: DOTWEEN;A\r\n    Nintendo Switch: \r\n    Standalone: 'A;\r\n      B'\r\n    iPhone: A;\r\n  next: 1\r\n",
            "  scriptingDefineSymbols:\r\n    Android: DOTWEEN;A;§\r\n    Nintendo Switch: § \r\n    Standalone: 'A;\r\n      B;§'\r\n    iPhone: A;§\r\n    WebGL: DOTWEEN;§\r\n  next: 1\r\n");
        Defines("  scriptingDefineSymbols: {}\n  next: 1\n", "  scriptingDefineSymbols:\n    Android: §\n    Standalone: §\n    WebGL: §\n    iPhone: §\n  next: 1\n");
        Defines("  scriptingDefineSymbols:\n    1: B\n    4: OXITWEEN_NO_AWAITER;A",
            "  scriptingDefineSymbols:\n    1: B;§\n    4: §;A\n    7: §\n    13: §");
    }

    [Test]
    static void SettingsThatCannotBeEditedAreNoted()
    {
        using var project = new Sandbox
        {
            ["Assets/A.cs"] = "using DG.Tweening;",
            ["Assets/UniTask/UniTask.asmdef"] = Quoted("{'name': 'UniTask'}"),
            ["Assets/Profile.asset"] = "  m_ScriptingDefines:\n  - UNITASK_DOTWEEN_SUPPORT\n    - line: '|   scriptingDefineSymbols:'\n",
            [Settings] = "\0\0\0\u0016",
        };
        project.Migrate().Noted("Assets/Profile.asset:3|OXITWEEN_NO_AWAITER", $"{Settings}|OXITWEEN_NO_AWAITER");
        True(project["Assets/Profile.asset"].Contains("- OXITWEEN_UNITASK\n") && !project.Output.Contains("OXITWEEN_NO_UNITASK"), project.Output);
    }

    [Test]
    static void UniTasksAdapterGivesWayToOurs()
    {
        const string Adapter = "Assets/UniTask/External/DOTweenAsyncExtensions.cs", Body = "using DG.Tweening;\nnamespace Cysharp.Threading.Tasks { }\n";
        using var project = new Sandbox
        {
            ["Assets/UniTask/UniTask.asmdef"] = Quoted("{'name': 'UniTask'}"),
            ["Assets/UniTask/External/UniTask.DOTween.asmdef"] = Quoted("{'name': 'UniTask.DOTween', 'references': ['DOTween.Modules']}"),
            [Adapter] = $"#if UNITASK_DOTWEEN_SUPPORT\n{Body}#endif",
            ["Assets/Game/Game.asmdef"] = Quoted("{'name': 'Game', 'references': ['UniTask', 'UniTask.DOTween'], 'defineConstraints': ['UNITASK_DOTWEEN_SUPPORT']}"),
            ["Assets/Game/A.cs"] = "#if UNITASK_DOTWEEN_SUPPORT && DOTWEEN\n#endif",
            ["Assets/csc.rsp"] = "-define:A;UNITASK_DOTWEEN_SUPPORT\n",
        };
        project.Migrate().Noted();
        Equal(Quoted($"{{'name': 'Game', 'references': ['UniTask', 'Oxitween.Core', 'Oxitween.UniTask', 'Oxitween.Unity'], 'defineConstraints': ['OXITWEEN_UNITASK']}}"),
            project["Assets/Game/Game.asmdef"]);
        Equal(("#if OXITWEEN_UNITASK && DOTWEEN\n#endif", "-define:A;OXITWEEN_UNITASK\n"), (project["Assets/Game/A.cs"], project["Assets/csc.rsp"]));
        True(!project.Output.Contains("Assets/UniTask"), project.Output);

        // A copy that was edited to be always on.
        project.Run(migrator => migrator.Undo());
        project[Adapter] = Body;
        True(!project.Migrate().Has(Adapter) && project[Settings].Contains("13: OXITWEEN_NO_AWAITER;OXITWEEN_UNITASK"));
    }

    [Test]
    static void AnAdapterOfTheUsersOwnTurnsOursOffAndACopyOfUniTasksIsReplaced()
    {
        using var project = new Sandbox
        {
            ["Packages/manifest.json"] = Quoted("{'dependencies': {'com.oxitween.oxitween': '1.1.0', 'com.cysharp.unitask': '2.2.5'}}"),
            ["Assets/Game.asmdef"] = Quoted("{'name': 'Game', 'references': ['UniTask']}"),
            ["Assets/A.cs"] = "using DG.Tweening; static class A { public static UniTask ToUniTask(this Tween tween) => default; }",
        };
        project.Migrate().Noted();
        Equal((true, false), (project[Settings].Contains("OXITWEEN_NO_UNITASK"), project["Assets/Game.asmdef"].Contains("Oxitween.UniTask")));

        project.Run(migrator => migrator.Undo());
        project["Assets/DOTweenAsyncExtensions.cs"] = "using DG.Tweening; namespace Cysharp.Threading.Tasks { }";
        project.Migrate().Noted("Assets/A.cs:1|ToUniTask(Tween)");
        Equal((false, true), (project[Settings].Contains("OXITWEEN_NO_UNITASK"), project["Assets/Game.asmdef"].Contains("Oxitween.UniTask")));
    }

    [Test]
    static void OurAdapterIsOnOnlyWhereUniTasksWasEvenAfterALaterRun()
    {
        const string UniTask = "'com.cysharp.unitask': '2.2.5'", DOTween = "'com.demigiant.dotween': '1.2.6'", Manifest = "Packages/manifest.json";
        void Defines(string expected, string before, string path, string content)
        {
            using var project = new Sandbox { ["Assets/A.cs"] = "using DG.Tweening;", [Settings] = $"  scriptingDefineSymbols:\n    1: {before}\n" };
            project[path] = Quoted(content);
            project.Migrate()["Assets/Later.cs"] = "using DG.Tweening;";
            project.Run(migrator => migrator.Apply());
            Equal($"    1: {expected}", project[Settings].Split('\n')[1].Replace("OXITWEEN_", ""));
        }
        Defines("A;NO_AWAITER", "A", Manifest, $"{{'dependencies': {{{DOTween}}}}}");
        Defines("A;NO_AWAITER;NO_UNITASK", "A", Manifest, $"{{'dependencies': {{{UniTask}}}}}");
        Defines("A;NO_AWAITER;NO_UNITASK", "A", "Packages/packages-lock.json", "{'dependencies': {'com.cysharp.unitask': {'depth': 1}}}");
        Defines("A;NO_AWAITER;NO_UNITASK", "A", "Assets/UniTask/UniTask.asmdef", "{'name': 'UniTask'}");
        Defines("A;NO_AWAITER;UNITASK", "A", Manifest, $"{{'dependencies': {{{UniTask}, {DOTween}}}}}");
        Defines("UNITASK;NO_AWAITER", "UNITASK_DOTWEEN_SUPPORT", "Assets/UniTask/UniTask.asmdef", "{'name': 'UniTask'}");
        Defines("UNITASK;NO_AWAITER;NO_UNITASK", "UNITASK_DOTWEEN_SUPPORT", Manifest, "{'dependencies': {}}");
    }

    [Test]
    static void TextMeshProIsReferredToOnceWhereAShortcutHasAnOverloadForIt()
    {
        const string ByGuid = "'GUID:6055be8ebefd69e48b49212b09b47b2f'";
        void References(string expected, string before, string call)
        {
            using var project = new Sandbox
            {
                ["Assets/Game.asmdef"] = Quoted($"{{'name': 'Game', 'references': [{Ours}{before}]}}"),
                ["Assets/A.cs"] = $"using DG.Tweening; class A {{ void B() => c.{call}(1, 1); }}",
            };
            Equal(Quoted($"{{'name': 'Game', 'references': [{Ours}{expected}]}}"), project.Migrate()["Assets/Game.asmdef"]);
        }
        References("", "", "DOMoveX");
        References(", 'Unity.TextMeshPro'", "", "DOFade");
        References(", 'Unity.TextMeshPro'", ", 'Unity.TextMeshPro'", "DOScale");
        References($", {ByGuid}", $", {ByGuid}", "DOColor");
    }

    [Test]
    static void CompilerAndLinkerOptionsAreRewritten()
    {
        Equal("-nowarn:1  -r:Other.dll\n", Migrated("Assets/csc.rsp", "-nowarn:1 -r:\"Assets/My Libs/DOTween.dll\" -r:Other.dll\n"));
        Equal("<!-- <assembly fullname='DOTween'/> --><assembly fullname='Oxitween.Unity'><type fullname='Oxitween.Tween'/></assembly><assembly fullname='A'/>",
            Migrated("Assets/link.xml", "<!-- <assembly fullname='DOTween'/> --><assembly fullname='DOTween'><type fullname='DG.Tweening.Tween'/></assembly><assembly fullname='A'/>"));
    }

    [Test]
    static void PackagesOfTheProjectAreMigratedAndOthersNoted()
    {
        const string Script = "using DG.Tweening;";
        using var project = new Sandbox
        {
            ["Packages/manifest.json"] = Quoted("{'dependencies': {\n  'com.demigiant.dotween': '1.2.6',\n  'near': 'file:../Local',\n  'far': 'file:../../Far'\n}}"),
            ["Packages/mine/package.json"] = Quoted("{'name': 'mine', 'dependencies': {'com.demigiant.dotween': '1.2.6'}}"),
            ["Packages/mine/A.cs"] = Script,
            ["Packages/mine/Samples~/A.cs"] = Script,
            ["Local/package.json"] = Quoted("{'name': 'near'}"),
            ["Local/A.cs"] = Script,
            ["../Far/package.json"] = Quoted("{'name': 'far'}"),
            ["../Far/A.cs"] = Script,
            ["Library/PackageCache/com.demigiant.dotween@1/package.json"] = Quoted("{'name': 'com.demigiant.dotween'}"),
            ["Library/PackageCache/com.demigiant.dotween@1/A.cs"] = Script,
            ["Library/PackageCache/ui@1/package.json"] = Quoted("{'name': 'ui',\n'dependencies': {'com.demigiant.dotween': '1'}}"),
            ["Library/PackageCache/ui@1/A.cs"] = Script,
            ["Assets/Built.dll"] = "MZ\0Tween\0DG.Tweening\0",
            ["Assets/Other.dll"] = "MZ\0Tween\0",
        };
        project.Migrate().Noted("../Far|left alone", "Assets/Built.dll|built against DOTween", "Library/PackageCache/ui@1|left alone",
            "Library/PackageCache/ui@1/package.json:2|keeps com.demigiant.dotween", "Packages/manifest.json|not installed");
        Equal(("using Oxitween;", "using Oxitween;", Script, Script),
            (project["Packages/mine/A.cs"], project["Local/A.cs"], project["../Far/A.cs"], project["Packages/mine/Samples~/A.cs"]));
        Equal(Quoted("{'name': 'mine', 'dependencies': {}}"), project["Packages/mine/package.json"]);

        project.Run(migrator =>
        {
            migrator.PackageSource = "file:C:\\a \"b\"";
            migrator.Apply();
        });
        Equal(Quoted("{'dependencies': {\n  'near': 'file:../Local',\n  'far': 'file:../../Far',\n  'com.oxitween.oxitween': 'file:C:\\u005ca \\u0022b\\u0022'\n}}"),
            project["Packages/manifest.json"]);
    }
}
