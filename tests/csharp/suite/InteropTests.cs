using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Oxitween;
using static Check;

static class InteropTests
{
    static readonly Type[] types = Suite.Core.GetTypes().Concat(Suite.Unity.GetTypes()).ToArray();
    static readonly MethodInfo[] methods = types.SelectMany(type => type.GetMethods(Suite.Declared)).ToArray();
    static readonly MethodInfo[] imports = methods.Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToArray();
    static readonly string header = File.ReadAllText("include/oxitween.h");

    static string[] InHeader(string pattern) => Regex.Matches(header, pattern, RegexOptions.Multiline).Select(match => match.Groups[1].Value).ToArray();

    [Test]
    static void StructsAndConstantsAgreeWithTheHeader() => CompareWithTheHeader(type => type, "");

    // Armv7 and WebAssembly have 4-byte pointers, and align 8-byte numbers to 8 as x64 does.
    [Test]
    static void StructsAgreeWithTheHeaderFor32BitPointers() => CompareWithTheHeader(NarrowPointers.Mirror, "-m32 -malign-double -ffreestanding");

    static void CompareWithTheHeader(Func<Type, Type> asOnTarget, string compilerOptions)
    {
        string[] structs = InHeader(@"^typedef (?:struct|union) (\w+) \{");
        True(structs.Length >= 10);
        string claims = "#include <stddef.h>\n#include \"oxitween.h\"\n";
        void Claim(string condition) => claims += $"_Static_assert({condition}, \"differs in C#\");\n";
        foreach (Type type in structs.Select(name => asOnTarget(types.Single(type => type.Name == name))))
        {
            Claim($"sizeof({type.Name}) == {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields())
            {
                Claim($"offsetof({type.Name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)}");
                Claim($"sizeof((({type.Name} *)0)->{field.Name}) == {(field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType))}");
            }
        }
        foreach (FieldInfo constant in imports[0].DeclaringType.GetFields(Suite.Declared).Where(field => field.Name.StartsWith("OXT_")))
            Claim($"{constant.Name} == {constant.GetRawConstantValue()}");
        foreach (Ease ease in Enum.GetValues(typeof(Ease)).Cast<Ease>().Where(ease => ease < Ease.INTERNAL_Zero))
            Claim($"OXT_EASE{Regex.Replace(ease.ToString(), "[A-Z]", "_$0").ToUpperInvariant()} == {(int)ease}");

        string file = Path.Combine(AppContext.BaseDirectory, "layout.c");
        File.WriteAllText(file, claims);
        using var compiler = Process.Start(new ProcessStartInfo("cc", $"-std=c11 -fsyntax-only -Iinclude {compilerOptions} \"{file}\"") { UseShellExecute = false });
        compiler.WaitForExit();
        Equal(0, compiler.ExitCode);
    }

    [DllImport("libc.so.6")] static extern IntPtr dlopen(string file, int mode);
    [DllImport("libc.so.6")] static extern IntPtr dlsym(IntPtr library, string name);

    [Test]
    static void EveryImportHasAnExportAndEveryFunctionAnImport()
    {
        const int Now = 2;
        IntPtr library = dlopen("liboxitween.so", Now);
        True(library != IntPtr.Zero && imports.Length > 50);
        None(imports.Select(import => import.Name).Where(name => dlsym(library, name) == IntPtr.Zero));
        None(InHeader(@"^\w[\w *]*\b(oxt_\w+)\(").Except(imports.Select(import => import.Name)));
        None(imports.Where(import => import.GetCustomAttribute<DllImportAttribute>().CallingConvention != CallingConvention.Cdecl).Select(import => import.Name));
    }

    // A method becomes a native callback only through a delegate of an unmanaged type, so the code that builds those is searched.
    [Test]
    static void EveryNativeCallbackIsStaticMarkedAndKept()
    {
        const byte Prefix = 0xFE, LoadFunction = 0x06, NewObject = 0x73;
        int found = 0;
        foreach (MethodBase builder in methods.Concat<MethodBase>(types.SelectMany(type => type.GetConstructors(Suite.Declared))))
        {
            byte[] code = builder.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            MethodBase Operand(int at) => builder.Module.ResolveMethod(
                BitConverter.ToInt32(code, at), builder.DeclaringType.GetGenericArguments(), builder.IsGenericMethod ? builder.GetGenericArguments() : null);
            for (int at = 0; at + 11 <= code.Length; at++)
            {
                if (code[at] != Prefix || code[at + 1] != LoadFunction || code[at + 6] != NewObject) continue;
                Type shape = Operand(at + 7).DeclaringType;
                if (shape.GetCustomAttribute<UnmanagedFunctionPointerAttribute>() is not { } unmanaged) continue;

                MethodBase callback = Operand(at + 2);
                CustomAttributeData mark = callback.CustomAttributes.FirstOrDefault(a => a.AttributeType.Name == "MonoPInvokeCallbackAttribute");
                True(callback.IsStatic && !callback.IsGenericMethod && !callback.DeclaringType.IsGenericType, $"{callback} is not plain and static");
                True(shape.Equals(mark?.ConstructorArguments[0].Value), $"{callback} is not marked for {shape}");
                True(builder.Name == ".cctor" && unmanaged.CallingConvention == CallingConvention.Cdecl, $"{callback} is not kept, or not Cdecl");
                found++;
            }
        }
        True(found >= 5, $"only {found} callbacks were found");
    }

    [Test]
    static void TheCoreNeedsOnlyTheStandardLibrary() => Equal("netstandard", Suite.Core.GetReferencedAssemblies().Single().Name);

    [Test]
    static void EveryManifestHasTheLibrarysVersion()
    {
        True(File.ReadAllText("bindings/unity/package.json").Contains($"\"version\": \"{DOTween.Version}\""));
        True(File.ReadAllText("bindings/dotnet/Oxitween.Core.csproj").Contains($"<Version>{DOTween.Version}</Version>"));
    }
}
