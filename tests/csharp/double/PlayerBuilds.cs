using System;
using System.Collections.Generic;

namespace UnityEditor
{
    public enum BuildTarget { StandaloneOSX = 2, StandaloneWindows = 5, iOS = 9, Android = 13, StandaloneWindows64 = 19, WebGL = 20, StandaloneLinux64 = 24, tvOS = 37 }

    [Flags]
    public enum AndroidArchitecture : uint { None = 0, ARMv7 = 1, ARM64 = 2, X86 = 4, X86_64 = 8, All = uint.MaxValue }

    public enum iOSSdkVersion { DeviceSDK = 988, SimulatorSDK = 989 }

    public sealed class PluginImporter
    {
        public delegate bool IncludeInBuildDelegate(string path);

        internal BuildTarget Target;
        internal string Cpu;
        internal IncludeInBuildDelegate IsIncluded = _ => true;

        public string assetPath { get; internal set; }
        public bool isNativePlugin => true;

        public static PluginImporter[] GetAllImporters() => UnityDouble.PlayerBuild.Plugins.ToArray();
        public bool GetCompatibleWithAnyPlatform() => false;
        public bool GetCompatibleWithEditor() => false;
        public bool GetCompatibleWithPlatform(BuildTarget platform) => platform == Target;
        public string GetPlatformData(BuildTarget platform, string key) => platform == Target && key == "CPU" ? Cpu : "";
        public void SetIncludeInBuildDelegate(IncludeInBuildDelegate includeInBuildDelegate) => IsIncluded = includeInBuildDelegate;
    }

    public sealed class PlayerSettings
    {
        static readonly Dictionary<Build.NamedBuildTarget, string> defines = new();

        public static string GetScriptingDefineSymbols(Build.NamedBuildTarget buildTarget) => defines.GetValueOrDefault(buildTarget, "");
        public static void SetScriptingDefineSymbols(Build.NamedBuildTarget buildTarget, string symbols) => defines[buildTarget] = symbols;

        public sealed class Android
        {
            public static AndroidArchitecture targetArchitectures { get; set; } = AndroidArchitecture.ARMv7;
        }

        public sealed class iOS
        {
            public static iOSSdkVersion sdkVersion { get; set; } = iOSSdkVersion.DeviceSDK;
        }
    }

    public class BuildPipeline
    {
        public static string GetBuildTargetName(BuildTarget targetPlatform) => targetPlatform.ToString();
    }

    public class EditorUserBuildSettings
    {
        static readonly Dictionary<(string, string), string> settings = new();

        public static string GetPlatformSettings(string platformName, string name) => settings.GetValueOrDefault((platformName, name), "");
        public static void SetPlatformSettings(string platformName, string name, string value) => settings[(platformName, name)] = value;
    }
}

namespace UnityEditor.Build
{
    public readonly struct NamedBuildTarget
    {
        public static readonly NamedBuildTarget WebGL = new("WebGL");

        NamedBuildTarget(string name) => TargetName = name;

        public string TargetName { get; }
    }

    public class BuildFailedException : Exception
    {
        public BuildFailedException(string message) : base(message) { }
    }

    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }

        void OnPreprocessBuild(Reporting.BuildReport report);
    }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary
    {
        public BuildTarget platform { get; internal set; }
    }

    public sealed class BuildReport
    {
        public BuildSummary summary { get; internal set; }
    }
}

namespace UnityDouble
{
    using System.Linq;
    using System.Reflection;
    using UnityEditor;
    using UnityEditor.Build;
    using UnityEditor.Build.Reporting;

    public static class PlayerBuild
    {
        public static readonly List<PluginImporter> Plugins = new();

        public static void AddPlugin(string path, BuildTarget target, string cpu = "") =>
            Plugins.Add(new PluginImporter { assetPath = path, Target = target, Cpu = cpu });

        /// <summary>Runs an editor assembly's build hooks, and returns the paths of the plug-ins that the player gets.</summary>
        public static string[] Run(Assembly editor, BuildTarget target)
        {
            var report = new BuildReport { summary = new BuildSummary { platform = target } };
            foreach (Type hook in editor.GetTypes().Where(typeof(IPreprocessBuildWithReport).IsAssignableFrom))
                ((IPreprocessBuildWithReport)Activator.CreateInstance(hook)).OnPreprocessBuild(report);
            return Plugins.Where(plugin => plugin.Target == target && plugin.IsIncluded(plugin.assetPath)).Select(plugin => plugin.assetPath).ToArray();
        }
    }
}
