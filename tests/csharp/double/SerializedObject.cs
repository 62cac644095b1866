using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>Reads the first object's stored fields, and holds edits until they are applied to all the objects.</summary>
    public class SerializedObject
    {
        readonly Object[] targets;
        readonly Dictionary<string, object> edits = new();

        public SerializedObject(Object obj) : this(new[] { obj }) { }
        public SerializedObject(Object[] objs) => targets = objs;

        public Object targetObject => targets[0];

        public SerializedProperty FindProperty(string propertyPath) =>
            TryRead(targetObject, propertyPath.Split('.'), out _) ? new SerializedProperty(this, propertyPath) : null;

        public void Update() => edits.Clear();

        public bool ApplyModifiedProperties()
        {
            foreach ((string path, object value) in edits)
                foreach (Object target in targets) EditMode.Edit(target, () => Write(target, path.Split('.'), value));
            bool hadEdits = edits.Count > 0;
            edits.Clear();
            return hadEdits;
        }

        internal object this[string path]
        {
            get => edits.TryGetValue(path, out object value) || TryRead(targetObject, path.Split('.'), out value) ? value : null;
            set => edits[path] = value;
        }

        static FieldInfo Field(object owner, string name) => SceneFile.StoredFields(owner.GetType()).FirstOrDefault(field => field.Name == name);

        // A path such as steps.0.to.color, which is shorter than Unity's for a list's item.
        static bool TryRead(object owner, string[] path, out object value)
        {
            value = owner;
            foreach (string name in path)
            {
                if (value is IList list) value = list[int.Parse(name)];
                else if (Field(value, name) is { } field) value = field.GetValue(value);
                else return false;
            }
            return true;
        }

        static object Write(object owner, IEnumerable<string> path, object value)
        {
            if (!path.Any()) return value;
            if (owner is IList list) Write(list[int.Parse(path.First())], path.Skip(1), value);
            else if (Field(owner, path.First()) is { } field) field.SetValue(owner, Write(field.GetValue(owner), path.Skip(1), value));
            return owner;
        }
    }

    public class SerializedProperty
    {
        internal SerializedProperty(SerializedObject owner, string path) => (serializedObject, propertyPath) = (owner, path);

        public SerializedObject serializedObject { get; }
        public string propertyPath { get; }
        public bool isExpanded { get; set; } = true;
        public int intValue => Convert.ToInt32(Value);
        public float floatValue => (float)Value;
        public bool boolValue => (bool)Value;
        public AnimationCurve animationCurveValue => (AnimationCurve)Value;

        internal object Value { get => serializedObject[propertyPath]; set => serializedObject[propertyPath] = value; }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) => serializedObject.FindProperty($"{propertyPath}.{relativePropertyPath}");
    }
}
