using System;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;

/// <summary>Makes copies of interop structs with 4-byte pointers, which the runtime then lays out as a 32-bit one would.</summary>
static class NarrowPointers
{
    public static Type Mirror(Type type)
    {
        if (type.IsPointer || type == typeof(IntPtr) || type == typeof(UIntPtr) || type.IsSubclassOf(typeof(Delegate))) return typeof(uint);
        if (type.IsPrimitive) return type;

        ModuleBuilder module = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName("Narrow"), AssemblyBuilderAccess.Run).DefineDynamicModule("Narrow");
        TypeAttributes attributes = TypeAttributes.Public | TypeAttributes.Sealed | (type.Attributes & TypeAttributes.LayoutMask);
        TypeBuilder mirror = module.DefineType(type.Name, attributes, typeof(ValueType), (PackingSize)type.StructLayoutAttribute.Pack);
        foreach (FieldInfo field in type.GetFields())
        {
            FieldBuilder copy = mirror.DefineField(field.Name, Mirror(field.FieldType), FieldAttributes.Public);
            if (type.IsExplicitLayout) copy.SetOffset((int)Marshal.OffsetOf(type, field.Name));

            // A fixed array is a nested type that declares only its first element.
            int length = type.IsNested ? Marshal.SizeOf(type) / Marshal.SizeOf(field.FieldType) : 1;
            for (int i = 1; i < length; i++) mirror.DefineField(field.Name + i, field.FieldType, FieldAttributes.Public);
        }
        return mirror.CreateType();
    }
}
