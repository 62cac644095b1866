#nullable enable
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>Carries the values of DOTween's settings asset into an OxitweenSettings asset.</summary>
    internal static class SettingsAsset
    {
        const string Name = "OxitweenSettings";

        // A project has one of each, so fixed GUIDs will do, and two people who migrate it get the same files.
        const string AssetGuid = "7d0c3f5e9b2a4c61a8e4d17f6b35c902", FolderGuid = "4b8e61d2c7f04a39b5d2e90c1a76f843";

        // Each field of OxitweenSettings, its key in DOTween's asset, and its greatest value if it is a whole number.
        static readonly (string Field, string Key, int? Most)[] Fields =
        {
            Same("defaultAutoPlay", 3), Same("defaultUpdateType", 3), Same("defaultTimeScaleIndependent", 1), Same("defaultEaseType", 37),
            Same("defaultEaseOvershootOrAmplitude"), Same("defaultEasePeriod"), Same("defaultAutoKill", 1), Same("defaultLoopType", 2),
            Same("timeScale"), Same("unscaledTimeScale"), Same("useSmoothDeltaTime", 1), Same("maxSmoothUnscaledTime"), Same("logBehaviour", 2),
            ("safeModeLogBehaviour", "safeModeOptions.logBehaviour", 3),
            ("nestedTweenFailureBehaviour", "safeModeOptions.nestedTweenFailureBehaviour", 1),
        };

        static readonly Regex Entry = new(@"^(?<indent>\s+)(?<key>\w+):\s*(?<value>[^#]*?)\s*(#.*)?$");

        public static void Carry(Project project, Plan plan, DOTweenFiles dotween, OxitweenApi api)
        {
            // DOTween, like Oxitween, loads the asset from the top of a Resources folder.
            static bool IsLoadable(ProjectFile file) => file.Exists && ProjectFile.NameOf(file.Folder).ToLowerInvariant() == "resources";
            ProjectFile? ours = project.Files.Find(file => file.Name == $"{Name}.asset" && IsLoadable(file));
            string? written = ours?.Path;
            foreach (ProjectFile old in dotween.Files.Where(file => file.Name == DOTweenFiles.SettingsName && file.Exists)
                .OrderBy(file => !file.IsIn("Assets")).ThenBy(file => file.Path.Length))
            {
                if (!IsLoadable(old)) plan.Note(old, 0, "These values were not carried over: DOTween reads them only at the top of a Resources folder.");
                else if (written != null) plan.Note(old, 0, $"These values were not carried over, since there is already {written}. Compare the two.");
                else if (!AssetLine.IsText(old.FullPath))
                    plan.Note(old.Path, 0, $"This is binary, so its values were not carried over. Set them in an {Name} asset, as migrating.md describes.");
                else
                {
                    bool staysPut = old.Foreign == null && dotween.TopFolder(old) == null;
                    written = $"{(staysPut ? old.Folder : "Assets/Resources")}/{Name}.asset";
                    Write(project, plan, project.FileAt(written), Values(old, plan), api.GuidOf($"{Name}.cs"));
                }
            }
        }

        static (string, string, int?) Same(string name, int? most = null) => (name, name, most);

        static string Values(ProjectFile old, Plan plan)
        {
            var found = new Dictionary<string, (string Value, int Line)>();
            // The key, if any, whose members follow on lines that are indented further.
            (string Key, int Indent)? parent = null;
            foreach (AssetLine line in AssetLine.ReadAll(old.FullPath))
            {
                if (Entry.Match(line.Text) is not { Success: true } entry) continue;
                (int indent, string key, string value) = (entry.Groups["indent"].Length, entry.Groups["key"].Value, entry.Groups["value"].Value);
                if (parent is { } outer && indent > outer.Indent) key = $"{outer.Key}.{key}";
                else parent = value == "" ? (key, indent) : ((string, int)?)null;
                found[key] = (value.Trim('"', '\''), line.Number);
            }
            if (!Fields.Any(field => found.ContainsKey(field.Key)))
                plan.Note(old, 0, $"No settings could be read here, so Oxitween's defaults are used. Set them in the {Name} asset.");

            if (found.TryGetValue("rewindCallbackMode", out var rewind) && rewind.Value != "0")
                plan.Note(old, rewind.Line, "Oxitween has no rewindCallbackMode: OnRewind is called only when the tween has moved. Check the code that relies on it.");
            // Without safe mode, exceptions reached the console as errors, which is Oxitween's default.
            if (found.GetValueOrDefault("useSafeMode").Value == "0") found.Remove("safeModeOptions.logBehaviour");

            string values = "";
            foreach ((string field, string key, int? most) in Fields)
            {
                if (!found.TryGetValue(key, out var entry)) continue;
                if (IsValid(entry.Value, most)) values += $"  {field}: {entry.Value}\n";
                else plan.Note(old, entry.Line, $"\"{entry.Value}\" is not a valid {key}, so Oxitween's default is used. Set it in the {Name} asset.");
            }
            return values;
        }

        static bool IsValid(string value, int? most) => most == null
            ? float.TryParse(value, NumberStyles.Float, CultureInfo.InvariantCulture, out float number) && float.IsFinite(number)
            : int.TryParse(value, NumberStyles.None, CultureInfo.InvariantCulture, out int whole) && whole <= most;

        static void Write(Project project, Plan plan, ProjectFile asset, string values, string scriptGuid)
        {
            if (asset.Foreign != null)
            {
                plan.Note(asset.Foreign, 0, $"This is a link, so {Name}.asset was not put here. Make one, as migrating.md describes.");
                return;
            }
            plan.NewFiles[asset.Path] = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n"
                + "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n"
                + "  m_GameObject: {fileID: 0}\n  m_Enabled: 1\n  m_EditorHideFlags: 0\n"
                + $"  m_Script: {{fileID: 11500000, guid: {scriptGuid}, type: 3}}\n  m_Name: {Name}\n  m_EditorClassIdentifier:\n  formatVersion: 1\n{values}";

            void AddMeta(string path, string guid, string importer)
            {
                if (!project.FileAt(path + ".meta").Exists)
                    plan.NewFiles[path + ".meta"] = $"fileFormatVersion: 2\nguid: {guid}\n{importer}  userData:\n  assetBundleName:\n  assetBundleVariant:\n";
            }
            AddMeta(asset.Path, AssetGuid, "NativeFormatImporter:\n  externalObjects: {}\n  mainObjectFileID: 11400000\n");
            if (!Disk.Exists(project.FileAt(asset.Folder).FullPath)) AddMeta(asset.Folder, FolderGuid, "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n");
        }
    }
}
