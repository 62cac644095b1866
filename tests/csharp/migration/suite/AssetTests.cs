using System.Linq;
using System.Text.RegularExpressions;
using Oxitween;
using Oxitween.Core.Enums;
using Oxitween.Migration;
using UnityDouble;
using UnityEngine;
using static Check;
using static Sandbox;

/// <summary>Scenes, prefabs and the settings asset.</summary>
static class AssetTests
{
    const string UsualGuid = "4d0390bd8b8ffd640b34fe25065ff1df", OldSettings = "Assets/Resources/DOTweenSettings.asset";

    static readonly string OurGuid = Api.GuidOf("DOTweenAnimation.cs");

    static string Script(string guid) => $"  m_Script: {{fileID: 11500000, guid: {guid}, type: 3}}\n";

    // In these assets [old|new] marks what must change.
    static void Rewrites(string asset)
    {
        var change = new Regex(@"\[([^|\]]*)\|([^\]]*)\]");
        Equal(change.Replace(asset, "$2"), Migrated("Assets/A.prefab", change.Replace(asset, "$1")));
    }

    static void StartGame(string folder)
    {
        using var open = new OpenProject(folder, Package);
        Player.ExitPlayMode();
        Player.EnterPlayMode(Suite.Unity);
    }

    [Test]
    static void ComponentsEventsAndOverridesPointAtOurs()
    {
        string asset = "\uFEFF%YAML 1.1\n  m_Name: 日本\n" + Script($"[{UsualGuid}|{OurGuid}]") + @"
  m_EditorClassIdentifier: [DOTweenPro.Scripts|Oxitween.Unity]::[DG.Tweening|Oxitween].DOTweenAnimation
      - m_TargetAssemblyTypeName: [DG.Tweening|Oxitween].DOTweenAnimation, [Assembly-CSharp-firstpass|Oxitween.Unity]
        m_TargetAssemblyTypeName: [DG.Tweening.Core.ABSAnimationComponent|Oxitween.DOTweenAnimation], [DOTween|Oxitween.Unity]
          m_ObjectArgumentAssemblyTypeName: [DG.Tweening|Oxitween].DOTweenAnimation,
            [Assembly-CSharp|Oxitween.Unity]
      propertyPath: m_OnClick.m_PersistentCalls.m_Calls.Array.data[0].m_TargetAssemblyTypeName
      value: [DG.Tweening|Oxitween].DOTweenAnimation, [DOTweenPro.Scripts|Oxitween.Unity]
      type: {class: Color2, ns: [DG.Tweening|Oxitween], asm: [DOTween|Oxitween.Unity]}
      type: {class: Ease, ns: [DG.Tweening|Oxitween],
        asm: [DOTween|Oxitween.Core]}
      propertyPath: m_Text
      value: Made with DG.Tweening.DOTweenAnimation, Assembly-CSharp";
        Rewrites(asset);
        Rewrites(asset.Replace("\n", "\r\n"));
    }

    [Test]
    static void LinesOfAnyLengthKeepTheirPlace() =>
        Rewrites(string.Concat(new[] { 16_300, 16_301, 16_383, 3_000_000 }.Select(length => $"  data: {new string('0', length)}\r\n{Script($"[{UsualGuid}|{OurGuid}]")}")));

    [Test]
    static void TheProjectsOwnGuidIsTheAuthorityEvenOnceItIsInTheBackup()
    {
        string scene = Script(new string('a', 32)) + Script(UsualGuid), migrated = Script(OurGuid) + Script(UsualGuid);
        using var project = new Sandbox { ["Assets/DOTweenPro/DOTweenAnimation.cs.meta"] = Meta('a'), ["Assets/A.unity"] = scene };
        Equal(migrated, project.Migrate()["Assets/A.unity"]);
        project["Assets/Merged.unity"] = scene;
        project.Run(migrator => migrator.Apply());
        Equal(migrated, project["Assets/Merged.unity"]);

        project.Run(migrator => migrator.Undo());
        Equal((scene, scene, false), (project["Assets/A.unity"], project["Assets/Merged.unity"], project.Has(Backup.Name)));
    }

    [Test]
    static void TheUsersTypesInDOTweensNamespaceKeepTheirAssembly()
    {
        using var project = new Sandbox
        {
            ["Assets/Step.cs"] = "namespace DG.Tweening { class Step { } }",
            ["Assets/A.asset"] = "      type: {class: Step, ns: DG.Tweening, asm: Game}\n",
        };
        Equal("      type: {class: Step, ns: Oxitween, asm: Game}\n", project.Migrate()["Assets/A.asset"]);
    }

    [Test]
    static void WhatCannotBeCarriedIsNoted()
    {
        using var project = new Sandbox
        {
            ["Assets/DOTweenPro/DOTweenPro.dll"] = "",
            ["Assets/DOTweenPro/DOTweenPro.dll.meta"] = Meta('b'),
            ["Assets/A.unity"] = $"%YAML 1.1\r\n{Script(new string('b', 32))}  m_TargetAssemblyTypeName: DG.Tweening.DOTweenPath, DOTweenPro\n  m_Text: DG.Tweening",
            ["Assets/Binary.unity"] = "\0\0\0\u0016",
            ["Assets/Large.prefab"] = "version https://git-lfs.github.com/spec/v1\n",
            ["Assets/Lighting.asset"] = "\0\0\0\u0016",
            [OldSettings] = "\0\0\0\u0016",
        };
        project.Migrate().Noted("Assets/A.unity:2|DOTweenPath", "Assets/A.unity:3|DG.Tweening.DOTweenPath", "Assets/Binary.unity|binary",
            "Assets/Large.prefab|LFS", $"{OldSettings}|not carried over");
    }

    [Test]
    static void TheSettingsComeOutOfDOTweensFolderAndBadOnesAreNoted()
    {
        using var project = new Sandbox
        {
            ["Assets/Demigiant/DOTween/DOTween.dll"] = "",
            ["Assets/Demigiant/Resources/DOTweenSettings.asset"] = "MonoBehaviour:\r\n  useSafeMode: 0\r\n  safeModeOptions:\r\n    logBehaviour: 0\r\n"
                + "    nestedTweenFailureBehaviour: 1\r\n  timeScale: 0,5\r\n  rewindCallbackMode: 1\r\n  logBehaviour: 2\r\n  defaultEaseType: 99\r\n  defaultAutoKill: '0'",
        };
        project.Migrate().Noted(new[] { "6|timeScale", "7|rewindCallbackMode", "9|defaultEaseType" }.Select(note => $"Assets/Demigiant/Resources/DOTweenSettings.asset:{note}").ToArray());
        True(!project.Has("Assets/Demigiant") && project.Has("Assets/Resources.meta"));
        StartGame(project.Root);
        Equal((SafeModeLogBehaviour.Error, NestedTweenFailureBehaviour.KillWholeSequence, LogBehaviour.ErrorsOnly, 1f, Ease.OutQuad, false),
            (DOTween.safeModeLogBehaviour, DOTween.nestedTweenFailureBehaviour, DOTween.logBehaviour, DOTween.timeScale, DOTween.defaultEaseType, DOTween.defaultAutoKill));
    }

    [Test]
    static void SettingsAreReadDespiteUnevenIndentsAndNotedIfThereAreNone()
    {
        using var uneven = new Sandbox { [OldSettings] = "MonoBehaviour:\n\tm_Enabled: 1\n  safeModeOptions:\n    logBehaviour: 1\n  logBehaviour: 2\n" };
        uneven.Migrate().Noted();
        True(uneven[SampleAsset].EndsWith("  logBehaviour: 2\n  safeModeLogBehaviour: 1\n"), uneven[SampleAsset]);
        using var empty = new Sandbox { [OldSettings] = "" };
        empty.Migrate().Noted($"{OldSettings}|No settings could be read");
    }

    [Test]
    static void AnOverrideIsFoundAfterTrailingSpaces()
    {
        const string Override = "propertyPath: m_Calls.Array.data[0].m_TargetAssemblyTypeName \t\nvalue: ";
        Equal(Override + "Oxitween.DOTweenAnimation, Oxitween.Unity ", Migrated("Assets/A.prefab", Override + "DG.Tweening.DOTweenAnimation, Game "));
    }

    [Test]
    static void SettingsOfOursAreNeverOverwritten()
    {
        using var project = new Sandbox { [OldSettings] = "  timeScale: 2\n", ["Assets/Mine/Resources/OxitweenSettings.asset"] = "mine" };
        project["Assets/DOTweenSettings.asset"] = "  timeScale: 3\n";
        project.Migrate().Noted("Assets/DOTweenSettings.asset|Resources folder", $"{OldSettings}|already Assets/Mine/Resources/OxitweenSettings.asset");
        True(!project.Has("Assets/Resources/OxitweenSettings.asset"));
    }

    // The sample stands for users' assets, so it is never edited.
    const string Sample = "tests/csharp/data/settings-1", SampleAsset = "Assets/Resources/OxitweenSettings.asset";

    static void HasTheSamplesValues()
    {
        Equal((AutoPlay.AutoPlayTweeners, UpdateType.Late, true, Ease.InOutBack, 2.5f, 0.25f, false, LoopType.Yoyo),
            (DOTween.defaultAutoPlay, DOTween.defaultUpdateType, DOTween.defaultTimeScaleIndependent, DOTween.defaultEaseType,
                DOTween.defaultEaseOvershootOrAmplitude, DOTween.defaultEasePeriod, DOTween.defaultAutoKill, DOTween.defaultLoopType));
        Equal((2f, 0.25f, true, 0.5f, LogBehaviour.Verbose, SafeModeLogBehaviour.Warning, NestedTweenFailureBehaviour.KillWholeSequence),
            (DOTween.timeScale, DOTween.unscaledTimeScale, DOTween.useSmoothDeltaTime, DOTween.maxSmoothUnscaledTime,
                DOTween.logBehaviour, DOTween.safeModeLogBehaviour, DOTween.nestedTweenFailureBehaviour));
    }

    [Test]
    static void FormatOneIsAppliedAtStartUpAndAfterClear()
    {
        StartGame(Sample);
        HasTheSamplesValues();
        Box box = new();
        box.To(8);
        Pass(1);
        Equal(4f, box.Value);

        using var open = new OpenProject(Sample, Package);
        (DOTween.timeScale, DOTween.defaultEaseType) = (5, Ease.Linear);
        DOTween.Clear(destroy: true);
        HasTheSamplesValues();
        var stored = new SceneFile($"{Sample}/{SampleAsset}", Package);
        None(stored.Dropped);
    }

    [Test]
    static void EverySettingIsCarried()
    {
        string sample = System.IO.File.ReadAllText($"{Sample}/{SampleAsset}");
        using var project = new Sandbox
        {
            [OldSettings] = sample.Replace("  safeModeLogBehaviour", "  safeModeOptions:\n    logBehaviour").Replace("  nestedTween", "    nestedTween"),
        };
        Equal(sample, project.Migrate()[SampleAsset]);
    }

    [Test]
    static void ANewerFormatIsRefused()
    {
        using var project = new Sandbox { [SampleAsset] = System.IO.File.ReadAllText($"{Sample}/{SampleAsset}").Replace("formatVersion: 1", "formatVersion: 2") };
        StartGame(project.Root);
        Logged(LogType.Error, "OxitweenSettings", "newer");
        Equal(Ease.OutQuad, DOTween.defaultEaseType);
    }
}
