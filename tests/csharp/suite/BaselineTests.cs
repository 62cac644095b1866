using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using static Check;
using static Signatures;

/// <summary>The public surface may only grow. Each line of the baseline is one promise.</summary>
static class BaselineTests
{
    const string Baseline = "tests/csharp/data/public-api.txt";

    /// <summary>Adds today's surface to the baseline. It never drops a line.</summary>
    public static int Extend()
    {
        File.WriteAllLines(Baseline, File.ReadAllLines(Baseline).Union(PublicTypes.SelectMany(Promises)).OrderBy(line => line, StringComparer.Ordinal));
        return 0;
    }

    [Test]
    static void NothingPublishedIsRemovedOrChanged()
    {
        string[] published = File.ReadAllLines(Baseline);
        True(published.Length > 500);
        None(published.Except(PublicTypes.SelectMany(Promises)));
    }

    static IEnumerable<string> Promises(Type type) => Members(type).Select(member => $"{Owner(type)}: {member}");

    static IEnumerable<string> Members(Type type)
    {
        yield return $"{Kind(type)} in {type.Assembly.GetName().Name}{Constraints(type.GetGenericArguments())}";
        if (type.IsEnum)
        {
            foreach (string number in Numbers(type)) yield return number;
            yield break;
        }
        if (type.IsSubclassOf(typeof(Delegate)))
        {
            yield return Describe(type.GetMethod("Invoke"));
            yield break;
        }

        if (type.IsClass && !type.IsSealed) yield return "not sealed";
        if (type.IsClass && type.BaseType != typeof(object)) yield return $"is {Name(type.BaseType)}";
        if (type.IsSerializable) yield return "serializable";
        foreach (Type face in type.GetInterfaces().Where(face => face.IsVisible)) yield return $"is {Name(face)}";
        foreach (ConstructorInfo constructor in type.GetConstructors()) yield return $"new({Parameters(constructor)})";
        foreach (MethodInfo method in type.GetMethods(Suite.Declared).Where(method => method.IsPublic)) yield return Describe(method);
        foreach (FieldInfo field in type.GetFields(Suite.Declared).Where(field => field.IsPublic || field.IsDefined(typeof(UnityEngine.SerializeField))))
            yield return $"{(field.IsStatic ? "static " : "")}{(field.IsInitOnly ? "readonly " : "")}field {Name(field.FieldType)} {field.Name}";
    }

    static string Describe(MethodInfo method) =>
        $"{(method.IsStatic ? "static " : "")}{Name(method.ReturnType)} {Name(method)}({Parameters(method)}){Constraints(method.GetGenericArguments())}";

    static string Constraints(Type[] parameters) => string.Concat(parameters.Select(parameter =>
        $" where {parameter.Name}: {(int)parameter.GenericParameterAttributes} {string.Join(",", parameter.GetGenericParameterConstraints().Select(Name))}".TrimEnd()));
}
