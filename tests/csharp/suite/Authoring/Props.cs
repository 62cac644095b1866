using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDouble;
using UnityEngine;

/// <summary>Objects for the tests of components.</summary>
static class Props
{
    /// <summary>Adds a script that wakes with its fields set, as one in a scene does.</summary>
    public static T Add<T>(this GameObject owner, Action<T> setUp) where T : Component
    {
        owner.SetActive(false);
        T script = owner.AddComponent<T>();
        setUp(script);
        owner.SetActive(true);
        return script;
    }

    public static GameObject Child(this GameObject parent, string name, params Type[] components)
    {
        var child = new GameObject(name, components);
        child.transform.SetParent(parent.transform, false);
        return child;
    }

    /// <summary>An object whose values are all off their defaults, under a parent that makes world and local values differ.</summary>
    public static GameObject With(params Type[] components)
    {
        var parent = new GameObject("parent");
        (parent.transform.position, parent.transform.eulerAngles) = (new Vector3(3, -1, 2), new Vector3(0, 0, 20));
        GameObject made = parent.Child("prop", components);
        Transform body = made.transform;
        (body.localPosition, body.localEulerAngles, body.localScale) = (new Vector3(0.1f, 0.7f, -0.3f), new Vector3(0, 0, 7), new Vector3(1.1f, 0.9f, 1.3f));
        if (made.TryGet(out MeshRenderer mesh)) mesh.sharedMaterial = new Material(Shader.Find("Standard")) { color = Color.green };
        if (made.TryGet(out UnityEngine.UI.Text label)) label.text = "before";
        if (made.TryGet(out TMPro.TMP_Text caption)) caption.text = "before";
        return made;
    }

    /// <summary>Every number and text that an animation could move on the object, to the last bit.</summary>
    public static string State(this GameObject owner)
    {
        IEnumerable<object> parts = owner.GetComponents<Component>().Where(part => part.GetType().Assembly != Suite.Unity);
        if (owner.TryGet(out MeshRenderer mesh)) parts = parts.Append(mesh.sharedMaterial);
        return string.Join(" ", parts.SelectMany(part => part.GetType().GetProperties()
            .Where(property => property.CanWrite && property.Name != "name" && (property.PropertyType.IsValueType || property.PropertyType == typeof(string)))
            .Select(property => $"{property.Name}={Exactly(property.GetValue(part))}")));
    }

    public static bool AreClose(string a, string b) => a.Split(' ', '=', ',').Zip(b.Split(' ', '=', ','), (x, y) =>
        x == y || float.TryParse(x, out float p) && float.TryParse(y, out float q) && Math.Abs(p - q) < 1e-3f).All(isClose => isClose);

    public static Inspector Inspect(params UnityEngine.Object[] targets) => new(Assembly.Load("Oxitween.Editor"), targets);

    static bool TryGet<T>(this GameObject owner, out T component) => owner.transform.TryGetComponent(out component);

    static string Exactly(object value) => value switch
    {
        float number => number.ToString("R"),
        null or string or Enum or bool or int or byte => $"{value}",
        _ => string.Join(",", value.GetType().GetFields(Suite.Declared & ~BindingFlags.Static).Select(field => Exactly(field.GetValue(value)))),
    };
}
