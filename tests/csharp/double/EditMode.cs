using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEngine.SceneManagement
{
    public struct Scene { }
}

namespace UnityEditor.SceneManagement
{
    public sealed partial class EditorSceneManager
    {
        public delegate void SceneSavingCallback(UnityEngine.SceneManagement.Scene scene, string path);

        public static event SceneSavingCallback sceneSaving;

        internal static void Raise() => sceneSaving?.Invoke(default, "Assets/Scene.unity");
    }

    public sealed class PrefabStage : ScriptableObject
    {
        public static event Action<GameObject> prefabSaving;
        public static event Action<PrefabStage> prefabStageClosing;

        internal static void RaiseSaving(GameObject root) => prefabSaving?.Invoke(root);
        internal static void RaiseClosing() => prefabStageClosing?.Invoke(new PrefabStage());
    }
}

namespace UnityEditor
{
    public sealed partial class EditorApplication
    {
        public static double timeSinceStartup { get; internal set; }
        public static bool isPlayingOrWillChangePlaymode => Application.isPlaying;

        public static void QueuePlayerLoopUpdate() => EditMode.Redraws++;
    }

    public class SceneView : EditorWindow
    {
        public static void RepaintAll() { }
    }

    public sealed class PropertyModification
    {
        public Object target;
    }

    public struct UndoPropertyModification
    {
        public PropertyModification previousValue, currentValue;
    }

    public class Undo
    {
        public delegate void UndoRedoCallback();

        public delegate UndoPropertyModification[] PostprocessModifications(UndoPropertyModification[] modifications);

        public static UndoRedoCallback undoRedoPerformed;
        public static PostprocessModifications postprocessModifications;

        public static void RecordObject(Object objectToUndo, string name) => EditMode.Recorded.Add(objectToUndo);
    }

    public sealed class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) => targetObject.Touch();
    }

    public partial class EditorUtility
    {
        public static bool IsPersistent(Object target) => EditMode.Assets.ContainsKey(target is Component part ? part.gameObject : target);
        public static void SetDirty(Object target) => target.Touch();
        public static string SaveFilePanelInProject(string title, string defaultName, string extension, string message) => EditMode.ChosenPath;
    }

    public sealed partial class AssetDatabase
    {
        public static void CreateAsset(Object asset, string path) => EditMode.Assets.Add(asset, path);
        public static void SaveAssetIfDirty(Object obj) => obj.Touch();
    }
}

namespace UnityDouble
{
    /// <summary>What a person does in the editor outside Play.</summary>
    public static class EditMode
    {
        /// <summary>The objects that are in files of their own, and those files.</summary>
        public static readonly Dictionary<Object, string> Assets = new();

        /// <summary>The objects whose changes can be undone.</summary>
        public static readonly List<Object> Recorded = new();

        /// <summary>What a save dialog returns: empty if it is cancelled.</summary>
        public static string ChosenPath { get; set; } = "";

        public static int Redraws { get; internal set; }

        public static void Frame(float seconds)
        {
            EditorApplication.timeSinceStartup += seconds;
            Player.EditorFrame();
        }

        public static void SaveScene() => EditorSceneManager.Raise();
        public static void SavePrefab(GameObject root) => PrefabStage.RaiseSaving(root);
        public static void ClosePrefab() => PrefabStage.RaiseClosing();
        public static void PressPlay() => EditorApplication.Raise(PlayModeStateChange.ExitingEditMode);

        /// <summary>Makes a change as a tool would, and says whether it can be undone.</summary>
        public static bool Edit(Object target, Action change)
        {
            change();
            var modification = new PropertyModification { target = target };
            var edits = new[] { new UndoPropertyModification { previousValue = modification, currentValue = modification } };
            return (UnityEditor.Undo.postprocessModifications?.Invoke(edits) ?? edits).Any();
        }

        public static void Undo(Action revert)
        {
            revert();
            UnityEditor.Undo.undoRedoPerformed?.Invoke();
        }
    }
}
