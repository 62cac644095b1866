#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Oxitween
{
    /// <summary>Picks the native libraries for a player, and stops a build that has none, whose first tween would fail.</summary>
    internal sealed class NativeLibraryCheck : IPreprocessBuildWithReport
    {
        const string WasmSimdDefine = "OXITWEEN_WASM_SIMD";

        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            BuildTarget target = report.summary.platform;
            var included = new List<PluginImporter>();
            foreach (PluginImporter library in PluginImporter.GetAllImporters().Where(plugin => IsLibraryFor(target, plugin)))
            {
                bool isWanted = IsWantedVariant(target, FileName(library));
                library.SetIncludeInBuildDelegate(_ => isWanted);
                if (isWanted) included.Add(library);
            }

            if (included.Count == 0) throw Missing(target.ToString());
            foreach (string cpu in RequiredCpus(target))
            {
                if (!included.Any(library => Suits(cpu, library.GetPlatformData(target, "CPU")))) throw Missing($"{target} on {cpu}");
            }
        }

        static string FileName(PluginImporter plugin) => Path.GetFileNameWithoutExtension(plugin.assetPath);

        static bool IsLibraryFor(BuildTarget target, PluginImporter plugin) =>
            plugin.isNativePlugin && FileName(plugin).Contains("oxitween") && plugin.GetCompatibleWithPlatform(target);

        static bool Suits(string cpu, string declared) =>
            declared is "" or "AnyCPU" || cpu.Equals(declared, StringComparison.OrdinalIgnoreCase);

        // iOS and WebGL have two archives each, of which a player must link one.
        static bool IsWantedVariant(BuildTarget target, string name) => target switch
        {
            BuildTarget.iOS => name.EndsWith("_simulator") == (PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK),
            BuildTarget.WebGL => name.EndsWith("_simd") == UsesWasmSimd(),
            _ => true,
        };

        static bool UsesWasmSimd() => PlayerSettings.GetScriptingDefineSymbols(NamedBuildTarget.WebGL).Split(';').Contains(WasmSimdDefine);

        // The platforms on which one build target covers CPUs that need different libraries.
        static IEnumerable<string> RequiredCpus(BuildTarget target)
        {
            if (target == BuildTarget.Android)
            {
                return Enum.GetValues(typeof(AndroidArchitecture)).Cast<AndroidArchitecture>()
                    .Where(cpu => cpu != AndroidArchitecture.None && cpu != AndroidArchitecture.All)
                    .Where(cpu => PlayerSettings.Android.targetArchitectures.HasFlag(cpu))
                    .Select(cpu => cpu.ToString());
            }
            if (target != BuildTarget.StandaloneWindows64) return Array.Empty<string>();
            string architecture = EditorUserBuildSettings.GetPlatformSettings(BuildPipeline.GetBuildTargetName(target), "Architecture");
            return new[] { "ARM64".Equals(architecture, StringComparison.OrdinalIgnoreCase) ? "ARM64" : "x86_64" };
        }

        static BuildFailedException Missing(string platform) => new(
            $"Oxitween has no native library for {platform}, so tweens would not work in this player. " +
            "Install a release of the package if it covers that platform, or add a library as Documentation~/other-platforms.md describes.");
    }
}
