#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Oxitween;
using UnityEngine;
using UnityEngine.UI;
using static Check;

/// <summary>DOTween has no nullable annotations, so code written for it has no such warnings, and must gain none here.</summary>
static class NullabilityTests
{
    // How the compiler records a reference type's annotation. Without one, 0, it warns about nothing.
    const byte NeverNull = 1, MaybeNull = 2;

    [Test]
    static void NoInputRefusesNullAndNoOutputWarnsOfIt()
    {
        var owners = File.ReadLines("tests/csharp/data/dotween-api.tsv").Select(row => row.Split('\t')[0])
            .Concat(new[] { "DOTweenModuleTextMeshPro", "Core.Debugger", "Core.Easing.EaseCurve" }).ToHashSet();
        Type[] types = Signatures.PublicTypes.Where(type => owners.Contains(Signatures.Owner(type)) && !type.IsSubclassOf(typeof(Delegate))).ToArray();
        True(types.Length > 40);
        // SetNumber is not DOTween's.
        None(types.SelectMany(type => type.GetMembers(Suite.Declared)).Where(member => member.Name != "SetNumber" && Warns(member))
            .Select(member => $"{member.DeclaringType!.Name}: {member}"));
    }

    // Warnings are errors, so this also tests the annotations of type arguments, by compiling.
    [Test]
    static void CodeWithNullableChecksCompilesAndPlays()
    {
        static T? Maybe<T>(T value) where T : class => value;
        string? loose = null;
        string strict = "";
        Text? label = Maybe(new GameObject().AddComponent<Text>());
        Sequence sequence = Maybe(DOTween.Sequence()).InsertCallback(0, null).Insert(0, Maybe(Body()).DOMoveX(1, 1).From(2));
        sequence.Join(label.DOText(loose, 1).From(loose).ChangeEndValue(Maybe("end")));
        DOTween.To(() => loose, text => loose = text, "loose", 1);
        DOTween.To(() => strict, text => strict = text, Maybe("strict"), 1);
        sequence.onComplete = null;
        sequence.onComplete += () => strict += "!";
        sequence.onComplete();
        List<Tween> playing = DOTween.PlayingTweens();
        YieldInstruction wait = sequence.WaitForCompletion();
        Pass(1);
        Equal((3, true, "loose", "strict", "end"), (playing.Count, wait != null, loose, strict, label?.text));
    }

    [Test]
    static void EveryShortcutTakesNullForEveryObject()
    {
        DOTween.onWillLog = (_, _) => false;
        MethodInfo[] shortcuts = Suite.Unity.GetExportedTypes().SelectMany(type => type.GetMethods())
            .Where(method => method.IsStatic && method.Name.StartsWith("DO") && typeof(Tween).IsAssignableFrom(method.ReturnType)).ToArray();
        True(shortcuts.Length > 150);
        None(shortcuts.Where(method => ((Tween)method.Invoke(null, new object?[method.GetParameters().Length])!).IsActive()
            && method.ReturnType != typeof(Sequence)).Select(method => method.ToString()));
        Pass(0.125f);
        Equal(0, DOTween.TotalActiveTweens());
    }

    static bool Warns(MemberInfo member) => member switch
    {
        FieldInfo { IsPublic: true } field => Annotation(field.FieldType, field.CustomAttributes, field) is var annotation
            && (annotation == MaybeNull || annotation == NeverNull && !field.IsInitOnly),
        MethodBase { IsPublic: true } method => method.GetParameters().Any(parameter => Annotation(parameter) == NeverNull)
            || method is MethodInfo function && Annotation(function.ReturnParameter) == MaybeNull,
        _ => false,
    };

    static byte Annotation(ParameterInfo parameter) => Annotation(parameter.ParameterType, parameter.CustomAttributes, parameter.Member);

    static byte Annotation(Type type, IEnumerable<CustomAttributeData> attributes, MemberInfo? context)
    {
        if (type.IsValueType || type.IsGenericParameter) return 0;
        object? recorded = Argument(attributes, "NullableAttribute");
        for (; recorded == null && context != null; context = context.DeclaringType)
            recorded = Argument(context.CustomAttributes, "NullableContextAttribute");
        return recorded is IList<CustomAttributeTypedArgument> nested ? (byte)nested[0].Value! : recorded as byte? ?? 0;
    }

    static object? Argument(IEnumerable<CustomAttributeData> attributes, string name) =>
        attributes.FirstOrDefault(attribute => attribute.AttributeType.Name == name)?.ConstructorArguments[0].Value;
}
