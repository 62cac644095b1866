using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>Spells types and parameters as dotween-api.tsv does.</summary>
static class Signatures
{
    static readonly Dictionary<Type, string> keywords = new()
    {
        [typeof(void)] = "void",
        [typeof(bool)] = "bool",
        [typeof(int)] = "int",
        [typeof(uint)] = "uint",
        [typeof(long)] = "long",
        [typeof(ulong)] = "ulong",
        [typeof(float)] = "float",
        [typeof(double)] = "double",
        [typeof(string)] = "string",
        [typeof(object)] = "object",
    };

    public static IEnumerable<Type> PublicTypes => Suite.Core.GetExportedTypes().Concat(Suite.Unity.GetExportedTypes());

    public static string Name(Type type) =>
        keywords.TryGetValue(type, out string keyword) ? keyword
        : type.HasElementType ? Name(type.GetElementType()) + (type.IsArray ? "[]" : "&")
        : Nullable.GetUnderlyingType(type) is Type inner ? Name(inner) + "?"
        : type.Name.Split('`')[0] + Arguments(type.GetGenericArguments());

    public static string Name(MethodInfo method) => method.Name + Arguments(method.GetGenericArguments());

    /// <summary>The type's name below the Oxitween namespace.</summary>
    public static string Owner(Type type) =>
        type.IsNested ? $"{Owner(type.DeclaringType)}.{Name(type)}" : $"{type.Namespace}.{Name(type)}"["Oxitween.".Length..];

    public static string Kind(Type type) =>
        type.IsEnum ? "(enum)" : type.IsValueType ? "(struct)" : type.IsInterface ? "(interface)"
        : type.IsSubclassOf(typeof(Delegate)) ? "(delegate)" : type.IsAbstract && type.IsSealed ? "(static class)" : "(class)";

    public static string Parameters(MethodBase method) =>
        (method.IsDefined(typeof(ExtensionAttribute)) ? "this " : "") + string.Join(", ", method.GetParameters().Select(Parameter));

    public static IEnumerable<string> Numbers(Type type) =>
        type.GetFields(BindingFlags.Public | BindingFlags.Static).Select(field => $"{field.Name}={field.GetRawConstantValue()}");

    static string Arguments(Type[] types) => types.Length == 0 ? "" : $"<{string.Join(",", types.Select(Name))}>";

    static string Parameter(ParameterInfo p) =>
        (p.IsDefined(typeof(ParamArrayAttribute)) ? "params " : p.IsOut ? "out " : p.IsIn ? "in " : "")
        + $"{Name(p.ParameterType)} {p.Name}" + (p.IsOptional ? "=" + Literal(p.DefaultValue) : "");

    static string Literal(object value) => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        _ => Convert.ToString(value, CultureInfo.InvariantCulture),
    };
}
