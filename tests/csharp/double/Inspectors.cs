using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEngine
{
    public sealed class ExitGUIException : Exception { }

    public class GUIUtility
    {
        public static void ExitGUI() => throw new ExitGUIException();
    }

    public class GUIContent
    {
        public GUIContent(string text) => this.text = text;

        public string text { get; set; }
    }

    public partial class GUILayout
    {
        public static float HorizontalSlider(float value, float leftValue, float rightValue, params GUILayoutOption[] options) => Inspector.Drawing.Take("slider", value);
    }
}

namespace UnityEditor
{
    public enum MessageType { None, Info, Warning, Error }

    public class CustomEditor : Attribute
    {
        internal readonly Type Inspected;

        public CustomEditor(Type inspectedType) => Inspected = inspectedType;
    }

    public sealed class CanEditMultipleObjects : Attribute { }

    public sealed class CustomPropertyDrawer : Attribute
    {
        internal readonly Type Drawn;

        public CustomPropertyDrawer(Type type) => Drawn = type;
    }

    public class Editor : ScriptableObject
    {
        public Object[] targets { get; internal set; }
        public SerializedObject serializedObject { get; internal set; }

        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
    }

    public abstract class PropertyDrawer
    {
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => EditorGUIUtility.singleLineHeight;
    }

    public sealed partial class EditorGUIUtility
    {
        public static float singleLineHeight => 18;
        public static float standardVerticalSpacing => 2;
        public static float labelWidth => 120;
    }

    public sealed partial class EditorGUI
    {
        public static float GetPropertyHeight(SerializedProperty property) => EditorGUIUtility.singleLineHeight * (property.Value is Vector3 or Vector2 ? 2 : 1);
        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label) => Inspector.Drawing.Field(property, label, position);
        public static void LabelField(Rect position, string label) => Inspector.Drawing.Texts.Add(label);
        public static void DrawRect(Rect rect, Color color) { }

        public static bool Foldout(Rect position, bool foldout, string content, bool toggleOnLabelClick)
        {
            LabelField(position, content);
            return foldout;
        }
    }

    public sealed partial class EditorGUILayout
    {
        public static Rect GetControlRect(bool hasLabel, float height, params GUILayoutOption[] options) => Inspector.Drawing.Reserve(height);
        public static void HelpBox(string message, MessageType type) => Inspector.Drawing.Texts.Add(message);
        public static bool ToggleLeft(string label, bool value, params GUILayoutOption[] options) => Inspector.Drawing.Take(label, value);
        public static bool PropertyField(SerializedProperty property, params GUILayoutOption[] options) => PropertyField(property, null, options);

        public static bool PropertyField(SerializedProperty property, GUIContent label, params GUILayoutOption[] options) =>
            Inspector.Drawing.Field(property, label, Inspector.Drawing.Reserve(EditorGUI.GetPropertyHeight(property)));
    }

    public class Handles
    {
        public static Color color { get; set; }

        public static void DrawAAPolyLine(float width, params Vector3[] points) => Inspector.Drawing.Lines.Add(points);
    }
}

namespace UnityDouble
{
    /// <summary>The Inspector window, open on some objects. It lists what their editor draws, and works its controls.</summary>
    public sealed class Inspector : IDisposable
    {
        readonly Type[] editorTypes;
        readonly Editor editor;
        readonly Dictionary<string, object> input = new();
        float height;

        public Inspector(Assembly editors, params Object[] targets)
        {
            editorTypes = editors.GetTypes();
            Type type = editorTypes.Single(candidate => candidate.GetCustomAttribute<CustomEditor>()?.Inspected == targets[0].GetType());
            if (targets.Length > 1 && !type.IsDefined(typeof(CanEditMultipleObjects))) throw new NotSupportedException("Multi-object editing not supported.");
            editor = (Editor)Activator.CreateInstance(type);
            (editor.targets, editor.serializedObject) = (targets, new SerializedObject(targets));
            Draw();
        }

        public List<(string Path, string Label, Rect Area)> Fields { get; } = new();
        public List<string> Texts { get; } = new();
        public List<Vector3[]> Lines { get; } = new();

        /// <summary>The room that each property drawer asked for.</summary>
        public List<Rect> Drawers { get; } = new();

        public bool RepaintsConstantly => editor.RequiresConstantRepaint();

        internal static Inspector Drawing { get; private set; }

        public void Draw()
        {
            (Drawing, height) = (this, 0);
            foreach (IList shown in new IList[] { Fields, Texts, Lines, Drawers, Gui.Labels }) shown.Clear();
            try
            {
                editor.OnInspectorGUI();
            }
            catch (ExitGUIException)
            {
                // Unity's way to end a pass early.
            }
            Texts.AddRange(Gui.Labels.Select(label => label.Text));
            Gui.Labels.Clear();
        }

        public void Click(string button)
        {
            Gui.Clicks.Add(button);
            Draw();
            if (Gui.Clicks.Remove(button)) throw new InvalidOperationException($"No button is '{button}'.");
            Draw();
        }

        /// <summary>Enters a value in the field with this path, the toggle with this label, or the "slider".</summary>
        public void Set(string control, object value)
        {
            input[control] = value;
            Draw();
            if (input.Remove(control)) throw new InvalidOperationException($"'{control}' is not shown.");
            Draw();
        }

        public void Dispose() => editor.GetType().GetMethod("OnDisable", BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(editor, null);

        internal T Take<T>(string control, T shown) => input.Remove(control, out object entered) ? (T)entered : shown;

        internal Rect Reserve(float rows) => new(0, (height += rows) - rows, 320, rows);

        internal bool Field(SerializedProperty property, GUIContent label, Rect area)
        {
            Fields.Add((property.propertyPath, label?.text, area));
            if (input.Remove(property.propertyPath, out object entered)) property.Value = entered;
            for (int i = 0; property.Value is IList items && i < items.Count; i++)
            {
                Type type = editorTypes.SingleOrDefault(candidate => candidate.GetCustomAttribute<CustomPropertyDrawer>()?.Drawn == items[i].GetType());
                if (type == null) break;
                var drawer = (PropertyDrawer)Activator.CreateInstance(type);
                SerializedProperty item = property.FindPropertyRelative($"{i}");
                Drawers.Add(Reserve(drawer.GetPropertyHeight(item, label)));
                drawer.OnGUI(Drawers[^1], item, label);
            }
            return false;
        }
    }
}
