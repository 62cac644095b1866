using System.Collections.Generic;
using UnityDouble;
using UnityEngine;

namespace UnityEngine
{
    public partial class GUILayout
    {
        public static bool Toggle(bool value, string text, params GUILayoutOption[] options) => value != Gui.Clicks.Remove(text);

        public static bool Button(string text, GUIStyle style, params GUILayoutOption[] options)
        {
            Label(text, style);
            return Button(text);
        }
    }
}

namespace UnityEditor
{
    public sealed class Selection
    {
        public static Object activeObject { get; set; }
    }

    public sealed partial class EditorGUILayout
    {
        public static string TextField(string label, string text, params GUILayoutOption[] options) => User.Types.TryDequeue(out string typed) ? typed : text;

        public static float Slider(float value, float leftValue, float rightValue, params GUILayoutOption[] options) =>
            User.Drags.TryDequeue(out float share) ? leftValue + (rightValue - leftValue) * share : value;
    }
}

namespace UnityEditorInternal
{
    public class InternalEditorUtility
    {
        public static bool OpenFileAtLineExternal(string filename, int line)
        {
            User.OpenFile = (filename, line);
            return true;
        }
    }
}

namespace UnityDouble
{
    // What the user does to the next text field and the next slider to be drawn, and sees in the code editor.
    public static class User
    {
        public static readonly Queue<string> Types = new();
        public static readonly Queue<float> Drags = new();
        public static (string Path, int Line) OpenFile;
    }
}
