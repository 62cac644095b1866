using System.Linq;
using static Check;
using static Sandbox;

/// <summary>Which files count as DOTween's own.</summary>
static class MoveTests
{
    const string Theirs = "namespace DG.Tweening { }";

    static void Moves(Sandbox project, params string[] paths) => Equal(string.Join("\n", paths),
        string.Join("\n", project.Migrate().Output.Split('\n').Where(line => line.StartsWith("move")).Select(line => line["move".Length..].Trim())));

    static Sandbox With(params string[] files)
    {
        var project = new Sandbox();
        foreach (string file in files) project[file] = file.EndsWith(".asmdef") ? Quoted("{'name': 'Tweens'}") : "";
        return project;
    }

    [Test]
    static void AFolderThatIsAllDOTweensGoesWhole()
    {
        using Sandbox project = With("Assets/Plugins/Demigiant.meta", "Assets/Plugins/Demigiant/All.asmdef", "Assets/Plugins/Demigiant/DOTween/DOTween.dll",
            "Assets/Plugins/Demigiant/DOTween/Editor/Imgs/Logo.png", "Assets/Plugins/Demigiant/DemiLib/Core/DemiLib.dll",
            "Assets/Plugins/Demigiant/DOTweenPro Examples/Path.unity", "Assets/Plugins/Demigiant/DOTweenPro/DOTweenAnimation.cs");
        Moves(project, "Assets/Plugins/Demigiant");
        True(!project.Has("Assets/Plugins/Demigiant.meta") && project.Has("OxitweenBackup/1/moved/Assets/Plugins/Demigiant/DOTween/DOTween.dll"));
    }

    [Test]
    static void ARenamedFolderGoesButASharedOneStays()
    {
        using Sandbox renamed = With("Assets/Vendor/Tweening/DOTween.dll", "Assets/Vendor/Tweening/readme.txt");
        Moves(renamed, "Assets/Vendor/Tweening");
        using Sandbox shared = With("Assets/Plugins/DOTween.dll", "Assets/Plugins/DOTween.XML", "Assets/Plugins/Logo.png", "Assets/Scripts/DOTween/Logo.png");
        Moves(shared, "Assets/Plugins/DOTween.XML", "Assets/Plugins/DOTween.dll");
    }

    [Test]
    static void TheUsersFilesAmongDOTweensStay()
    {
        using Sandbox project = With("Assets/DOTween/DOTween.dll", "Assets/DOTween/Editor/DOTweenEditor.dll", "Assets/DOTween/Level.unity",
            "Assets/DOTween/Modules/DOTweenModuleUI.cs", "Assets/DOTween/Modules/Tweens.asmdef", "Assets/Scripts/DOTweenAnimation.cs");
        project["Assets/DOTween/Modules/Mine.cs"] = "using DG.Tweening;";
        project["Assets/DOTween/Unknown.cs"] = Theirs;
        project["Assets/Scripts/DOTweenModuleSpine.cs"] = Theirs;
        Moves(project, "Assets/DOTween/DOTween.dll", "Assets/DOTween/Editor", "Assets/DOTween/Modules/DOTweenModuleUI.cs", "Assets/DOTween/Unknown.cs");
        project.Noted("Assets/DOTween/Unknown.cs|If it is yours");
        True(project["Assets/DOTween/Modules/Tweens.asmdef"].Contains("Oxitween.Unity"));
        Equal("namespace Oxitween { }", project["Assets/Scripts/DOTweenModuleSpine.cs"]);
    }

    [Test]
    static void DemiLibStaysWhileSomethingUsesIt()
    {
        using Sandbox project = With("Assets/Demigiant/DOTween/DOTween.dll", "Assets/Demigiant/DemiLib/Core/DemiLib.dll");
        project["Assets/A.cs"] = "using DG.DemiLib;";
        Moves(project, "Assets/Demigiant/DOTween");
    }

    [Test]
    static void AnEmbeddedDOTweenGoesAndAnEmbeddedOxitweenIsLeftAlone()
    {
        using Sandbox project = With("Packages/tweens/Runtime/Anything.cs", "Packages/ours/Runtime/Core/Oxitween.Core.asmdef");
        project["Packages/tweens/package.json"] = Quoted("{'name': 'com.demigiant.dotween'}");
        project["Packages/ours/package.json"] = Quoted("{'name': 'com.oxitween.oxitween'}");
        project["Packages/ours/Runtime/Unity/A.cs"] = "namespace Oxitween { public struct TweenHandle { const string Old = \"DG.Tweening\"; } }";
        Moves(project, "Packages/tweens");
        project.Noted();
    }

    [Test]
    static void NothingIsWrittenThroughALink()
    {
        using Sandbox project = With("../Shared/DOTween/DOTween.dll", "../Art/Logo.png");
        project["../Code/A.cs"] = "using DG.Tweening;";
        project.Link("Assets/DOTween", "../../Shared/DOTween");
        project.Link("Assets/Plugins", "../../Shared");
        project.Link("Assets/Art", "../../Art");
        project.Link("Assets/Code", "../../Code");
        project.Link("Assets/One.cs", "../../Code/A.cs");
        project.Link("Assets/Dangling.cs", "nowhere");
        project.Link("../Code/Circle", ".");
        Moves(project, "Assets/DOTween");
        project.Noted("Assets/Code|left alone", "Assets/One.cs|left alone", "Assets/Plugins|DOTween's own files");
        Equal(("using DG.Tweening;", true), (project["../Code/A.cs"], project.Has("../Shared/DOTween/DOTween.dll")));
    }
}
