using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEngine;
using Map = System.Collections.Generic.Dictionary<string, object>;
using Object = UnityEngine.Object;

namespace UnityDouble
{
    /// <summary>Opens a scene as Unity does: scripts are found by the GUIDs of their .meta files, and wake once every field is set.</summary>
    public sealed class SceneFile
    {
        const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        static readonly Dictionary<string, Type> UguiScripts = new()
        {
            ["fe87c0e1cc204ed48ad3b37840f39efc"] = typeof(UnityEngine.UI.Image),
            ["5f7201a12d95ffc409449d95f23cf332"] = typeof(UnityEngine.UI.Text),
        };

        readonly Dictionary<string, string> pathsByGuid = new();
        readonly Dictionary<(string Path, string Id), Object> objects = new();

        /// <summary>Opens a scene or prefab, with the scripts and assets that lie under the folders.</summary>
        public SceneFile(string path, params string[] folders)
        {
            foreach (string meta in folders.SelectMany(folder => Directory.EnumerateFiles(folder, "*.meta", SearchOption.AllDirectories)))
                pathsByGuid[Regex.Match(File.ReadAllText(meta), @"guid: (\w+)").Groups[1].Value] = meta[..^".meta".Length];

            bool wasPlaying = Player.IsPlaying;
            Player.IsPlaying = false;
            Read(path);
            Player.IsPlaying = wasPlaying;
            foreach (MonoBehaviour script in objects.Values.OfType<MonoBehaviour>()) script.Notify();
        }

        /// <summary>Scripts' fields that the files hold and the classes lack, as Class.field. Unity drops these in silence.</summary>
        public SortedSet<string> Dropped { get; } = new();

        /// <summary>The fields that were set, as Class.field.</summary>
        public SortedSet<string> Loaded { get; } = new();

        public GameObject this[string name] => objects.Values.OfType<GameObject>().Single(candidate => candidate.name == name);

        public T Asset<T>() where T : Object => objects.Values.OfType<T>().FirstOrDefault();

        /// <summary>The fields of a class that Unity stores.</summary>
        public static IEnumerable<FieldInfo> StoredFields(Type type) =>
            type.GetFields(Members).Where(field => (field.IsPublic || field.IsDefined(typeof(SerializeField))) && !field.IsNotSerialized && !field.IsInitOnly);

        static string Id(object reference) => (string)((Map)reference)["fileID"];

        void Read(string path)
        {
            var documents = UnityYaml.Documents(File.ReadAllText(path)).ToArray();
            foreach ((string id, _, Map fields) in documents.Where(document => document.Class == "GameObject"))
            {
                var made = new GameObject((string)fields["m_Name"]);
                made.SetActive((string)fields["m_IsActive"] == "1");
                objects[(path, id)] = made;
                foreach (string part in ((List<object>)fields["m_Component"]).Select(entry => Id(((Map)entry)["component"])))
                {
                    (_, string className, Map partFields) = documents.Single(document => document.Id == part);
                    if (ClassOf(className, partFields) is { } type) objects[(path, part)] = type == typeof(Transform) ? made.transform : made.AddComponent(type);
                }
            }
            foreach ((string id, string className, Map fields) in documents.Where(document => document.Class != "GameObject"))
            {
                if (className == "MonoBehaviour" && Id(fields["m_GameObject"]) == "0") objects[(path, id)] = (Object)Activator.CreateInstance(ClassOf(className, fields));
                if (!objects.TryGetValue((path, id), out Object loaded)) continue;
                Fill(loaded, fields, path);
                if (loaded is not Transform parent) continue;
                foreach (object child in (List<object>)fields["m_Children"]) ((Transform)objects[(path, Id(child))]).SetParent(parent, false);
            }
        }

        // Null for a component of Unity's that the double lacks.
        Type ClassOf(string className, Map fields)
        {
            if (className != "MonoBehaviour") return typeof(Object).Assembly.GetType($"UnityEngine.{className}");
            var guid = (string)((Map)fields["m_Script"])["guid"];
            if (UguiScripts.TryGetValue(guid, out Type known)) return known;
            if (!pathsByGuid.TryGetValue(guid, out string script)) throw new FileNotFoundException($"The script {guid} is missing.");
            return AppDomain.CurrentDomain.GetAssemblies().Where(assembly => assembly.GetReferencedAssemblies().Any(name => name.Name == "UnityEngine"))
                .SelectMany(assembly => assembly.GetTypes())
                .First(type => type.Name == Path.GetFileNameWithoutExtension(script) && type.IsSubclassOf(typeof(Object)));
        }

        object Fill(object target, Map fields, string path)
        {
            Type type = target.GetType();
            foreach ((string key, object value) in fields)
            {
                bool isUnitys = type.Assembly == typeof(Object).Assembly || key.StartsWith("m_");
                if (StoredFields(type).FirstOrDefault(field => field.Name == key) is { } field)
                {
                    field.SetValue(target, Convert(value, field.FieldType, field.GetValue(target), path));
                    Loaded.Add($"{type.Name}.{key}");
                }
                else if (!isUnitys) Dropped.Add($"{type.Name}.{key}");
                else if (key != "m_Name" && type.GetProperty(PropertyName(key), Members | BindingFlags.IgnoreCase) is { CanWrite: true } property)
                    property.SetValue(target, Convert(value, property.PropertyType, null, path));
            }
            return target;
        }

        // The double keeps in a property what Unity stores under much the same name.
        static string PropertyName(string key) => key switch
        {
            "m_Curve" => "keys",
            "inSlope" or "outSlope" => key.Replace("Slope", "Tangent"),
            _ => Regex.Replace(key, "^m_| ", ""),
        };

        object Convert(object value, Type type, object current, string path)
        {
            if (typeof(Object).IsAssignableFrom(type)) return Find((Map)value, path) is { } found && type.IsInstanceOfType(found) ? found : null;
            if (value is string text)
            {
                if (type == typeof(bool)) return text != "0";
                return type.IsEnum ? Enum.ToObject(type, int.Parse(text)) : System.Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
            }
            if (value is Map fields) return Fill(current ?? Activator.CreateInstance(type, nonPublic: true), fields, path);

            Type itemType = type.GetElementType() ?? type.GenericTypeArguments[0];
            var items = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType));
            foreach (object item in (List<object>)value) items.Add(Convert(item, itemType, null, path));
            return type.IsArray ? new ArrayList(items).ToArray(itemType) : items;
        }

        Object Find(Map reference, string path)
        {
            if (reference.TryGetValue("guid", out object guid))
            {
                if (!pathsByGuid.TryGetValue((string)guid, out path)) return null;
                if (!objects.ContainsKey((path, Id(reference)))) Read(path);
            }
            return objects.GetValueOrDefault((path, Id(reference)));
        }
    }
}
