using System.Reflection;
using UnityDouble;
using UnityEditor;
using UnityEditor.Build;
using static Check;

static class BuildCheckTests
{
    static string Build(BuildTarget target) => string.Join(" ", PlayerBuild.Run(Assembly.Load("Oxitween.Editor"), target));

    [Test]
    static void APlatformWithNoLibraryFailsToBuildUntilOneIsAdded()
    {
        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("ios/liboxitween.a", BuildTarget.iOS);
        PlayerBuild.AddPlugin("oxitween/libother.a", BuildTarget.tvOS);
        Throws<BuildFailedException>("no native library for tvOS", () => Build(BuildTarget.tvOS));

        PlayerBuild.AddPlugin("Assets/liboxitween.a", BuildTarget.tvOS);
        Equal("oxitween/libother.a Assets/liboxitween.a", Build(BuildTarget.tvOS));
    }

    [Test]
    static void EveryAndroidCpuNeedsALibrary()
    {
        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("arm64/liboxitween.so", BuildTarget.Android, "ARM64");
        PlayerSettings.Android.targetArchitectures = AndroidArchitecture.ARM64;
        Equal("arm64/liboxitween.so", Build(BuildTarget.Android));

        PlayerSettings.Android.targetArchitectures |= AndroidArchitecture.X86;
        Throws<BuildFailedException>("Android on X86,", () => Build(BuildTarget.Android));
    }

    [Test]
    static void WindowsOnArmDoesNotTakeTheX64Library()
    {
        const BuildTarget Windows = BuildTarget.StandaloneWindows64;
        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("oxitween.dll", Windows, "x86_64");
        Equal("oxitween.dll", Build(Windows));

        EditorUserBuildSettings.SetPlatformSettings(BuildPipeline.GetBuildTargetName(Windows), "Architecture", "ARM64");
        Throws<BuildFailedException>("on ARM64", () => Build(Windows));

        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("own/oxitween.dll", Windows, "AnyCPU");
        Equal("own/oxitween.dll", Build(Windows));
    }

    [Test]
    static void AnIosPlayerLinksTheArchiveForItsSdk()
    {
        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("liboxitween.a", BuildTarget.iOS);
        PlayerBuild.AddPlugin("liboxitween_simulator.a", BuildTarget.iOS);
        Equal("liboxitween.a", Build(BuildTarget.iOS));

        PlayerSettings.iOS.sdkVersion = iOSSdkVersion.SimulatorSDK;
        Equal("liboxitween_simulator.a", Build(BuildTarget.iOS));
    }

    [Test]
    static void AWebPlayerLinksTheSimdArchiveOnRequest()
    {
        PlayerBuild.Plugins.Clear();
        PlayerBuild.AddPlugin("liboxitween.a", BuildTarget.WebGL);
        PlayerBuild.AddPlugin("liboxitween_simd.a", BuildTarget.WebGL);
        Equal("liboxitween.a", Build(BuildTarget.WebGL));

        PlayerSettings.SetScriptingDefineSymbols(NamedBuildTarget.WebGL, "OTHER;OXITWEEN_WASM_SIMD");
        Equal("liboxitween_simd.a", Build(BuildTarget.WebGL));
    }
}
