using System;
using UnityDouble;
using UnityEngine;

namespace UnityEngine
{
    public sealed class GUILayoutOption { }

    public sealed class GUIStyle
    {
        public GUIStyle() { }
        public GUIStyle(GUIStyle other) => richText = other.richText;

        public bool richText { get; set; }
    }

    public partial class GUILayout
    {
        public static GUILayoutOption Width(float width) => new();
        public static void Label(string text, GUIStyle style, params GUILayoutOption[] options) => Gui.Labels.Add((text, style.richText));
        public static bool Button(string text, params GUILayoutOption[] options) => Gui.Clicks.Remove(text);
    }
}

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public enum PauseState { Paused, Unpaused }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }

    public sealed class MenuItem : Attribute
    {
        public string menuItem;

        public MenuItem(string itemName) => menuItem = itemName;
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void Raise() => beforeAssemblyReload?.Invoke();
    }

    public sealed partial class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update;

        public static event Action<PlayModeStateChange> playModeStateChanged;
        public static event Action<PauseState> pauseStateChanged;

        internal static void Raise(PauseState state) => pauseStateChanged?.Invoke(state);
        internal static void Raise(PlayModeStateChange change) => playModeStateChanged?.Invoke(change);
    }

    public class EditorWindow : ScriptableObject
    {
        public static T GetWindow<T>(string title) where T : EditorWindow => Activator.CreateInstance<T>();
        public void Repaint() { }
    }

    public sealed class EditorStyles
    {
        public static GUIStyle label { get; } = new();
        public static GUIStyle boldLabel { get; } = new();
    }

    public sealed partial class EditorGUILayout
    {
        public static Rect BeginHorizontal(params GUILayoutOption[] options) => default;
        public static void EndHorizontal() { }
        public static Vector2 BeginScrollView(Vector2 scrollPosition, params GUILayoutOption[] options) => scrollPosition;
        public static void EndScrollView() { }
    }
}
