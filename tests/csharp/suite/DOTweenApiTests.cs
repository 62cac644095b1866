using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Oxitween;
using static Check;
using static Signatures;

static class DOTweenApiTests
{
    [Test]
    static void EveryRowOfTheTableExistsExceptCustomPlugins()
    {
        var rows = File.ReadLines("tests/csharp/data/dotween-api.tsv").Skip(1).Select(line => line[..line.LastIndexOf('\t')]).ToList();
        Equal(1, rows.RemoveAll(row => row.Contains("ABSTweenPlugin")));
        True(rows.Count > 500);
        None(rows.Except(PublicTypes.SelectMany(Rows)));
    }

    [Test]
    static void OnStartIsPublicToo() => True(Rows(typeof(Tween)).Contains("Tween\tonStart\tTweenCallback\t(get, set)"));

    static IEnumerable<string> Rows(Type type)
    {
        string Row(string member, string result, string parameters) => $"{Owner(type)}\t{member}\t{result}\t{parameters}";
        // The table marks statics only in classes that are not static themselves.
        string Result(Type result, bool isStatic) => (isStatic && !(type.IsAbstract && type.IsSealed) ? "static " : "") + Name(result);

        MethodInfo invoke = type.GetMethod("Invoke");
        yield return type.IsEnum ? Row("(enum)", "", string.Join(", ", Numbers(type)))
            : invoke != null ? Row("(delegate)", Name(invoke.ReturnType), Parameters(invoke))
            : Row(Kind(type), type.IsSubclassOf(typeof(Tween)) ? Name(type.BaseType) : "", "");

        foreach (MethodInfo method in type.GetMethods())
            yield return Row(Name(method), Result(method.ReturnType, method.IsStatic), Parameters(method));
        foreach (FieldInfo field in type.GetFields())
            yield return Row(field.Name, Result(field.FieldType, field.IsStatic), field.IsInitOnly || field.IsLiteral ? "(get)" : "(get, set)");
        foreach (PropertyInfo property in type.GetProperties())
            yield return Row(property.Name, Result(property.PropertyType, property.GetMethod.IsStatic), property.GetSetMethod() == null ? "(get)" : "(get, set)");
    }
}
