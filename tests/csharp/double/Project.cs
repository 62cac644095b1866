using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityDouble;

namespace UnityEngine
{
    public partial class Application
    {
        public static string dataPath => Path.Combine(OpenProject.Folder, "Assets");
    }

    public sealed class Resources
    {
        public static T Load<T>(string path) where T : Object => OpenProject.Folder == null ? null : Directory
            .EnumerateDirectories(Application.dataPath, "Resources", SearchOption.AllDirectories)
            .Select(folder => Path.Combine(folder, path + ".asset")).Where(File.Exists)
            .Select(asset => new SceneFile(asset, Application.dataPath, OpenProject.Package).Asset<T>()).FirstOrDefault();
    }
}

namespace UnityEditor
{
    public sealed partial class EditorApplication
    {
        public static void OpenProject(string projectPath, params string[] args) => UnityDouble.OpenProject.Actions.Add($"restart in {projectPath}");
    }

    public partial class EditorUtility
    {
        public static bool DisplayDialog(string title, string message, string ok) => DisplayDialog(title, message, ok, "");
        public static void OpenWithDefaultApp(string fileName) => OpenProject.Actions.Add($"show {File.ReadAllText(fileName)}");

        public static bool DisplayDialog(string title, string message, string ok, string cancel)
        {
            OpenProject.Actions.Add($"say {message}");
            return Gui.Clicks.Remove(ok);
        }
    }

    public sealed partial class AssetDatabase
    {
        public static void SaveAssets() => OpenProject.Actions.Add("save assets");
    }
}

namespace UnityEditor.SceneManagement
{
    public sealed partial class EditorSceneManager
    {
        public static bool SaveCurrentModifiedScenesIfUserWantsTo() => !Gui.Clicks.Remove("Cancel");
    }
}

namespace UnityEditor.PackageManager
{
    public sealed class PackageInfo
    {
        public string resolvedPath => OpenProject.Package;

        public static PackageInfo FindForAssembly(Assembly assembly) => OpenProject.Package == null ? null : new();
    }
}

namespace UnityDouble
{
    /// <summary>The project on disk that Unity has open, until this is disposed of. Most tests have none.</summary>
    public sealed class OpenProject : IDisposable
    {
        /// <summary>What the editor was asked to do, in order.</summary>
        public static readonly List<string> Actions = new();

        internal static string Folder, Package;

        public OpenProject(string folder, string package)
        {
            (Folder, Package) = (folder, package);
            Actions.Clear();
        }

        public void Dispose() => (Folder, Package) = (null, null);
    }
}
