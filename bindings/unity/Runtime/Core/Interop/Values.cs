using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>Moves numbers and vectors in and out of the engine's value union.</summary>
    // Sound: callers pass only a T that ValueType<T> has accepted, or one of Unity's vectors, so it fits in 16 bytes.
    internal static unsafe class Values
    {
        public static OxtValue Pack<T>(T value) where T : unmanaged
        {
            OxtValue packed = default;
            *(T*)&packed = value;
            return packed;
        }

        public static T Unpack<T>(OxtValue value) where T : unmanaged => *(T*)&value;

        /// <summary>A value as another type, or null if it has no meaning there. A number fills every axis of a vector.</summary>
        public static OxtValue? Convert(uint given, OxtValue value, uint wanted)
        {
            if (given == wanted || given == OXT_VALUE_VEC4 && wanted is OXT_VALUE_COLOR or OXT_VALUE_QUAT) return value;
            if (wanted is OXT_VALUE_NONE or OXT_VALUE_QUAT || given is > OXT_VALUE_FLOAT and < OXT_VALUE_DOUBLE) return null;
            if (wanted > OXT_VALUE_DOUBLE) return given > OXT_VALUE_DOUBLE ? ConvertInteger(AsInteger(given, value), wanted) : null;

            double number = given == OXT_VALUE_FLOAT ? value.as_float : given == OXT_VALUE_DOUBLE ? value.as_double : (double)AsInteger(given, value);
            if (wanted == OXT_VALUE_DOUBLE) return Pack(number);
            OxtValue vector = default;
            for (int axis = 0; axis < Math.Min(wanted, 4); axis++) vector.as_floats[axis] = (float)number;
            return vector;
        }

        /// <summary>What a tween of this type moves, for messages.</summary>
        public static string Describe(uint type) => type switch
        {
            OXT_VALUE_NONE => "no value",
            OXT_VALUE_FLOAT or OXT_VALUE_DOUBLE => "one number",
            OXT_VALUE_COLOR => "a colour",
            OXT_VALUE_QUAT => "a quaternion",
            < OXT_VALUE_COLOR => $"{type} floats",
            _ => "an integer, or is out of its range",
        };

        // A decimal holds every 64-bit integer of either sign.
        static decimal AsInteger(uint type, OxtValue value) => type switch
        {
            OXT_VALUE_INT32 => value.as_int32,
            OXT_VALUE_UINT32 => value.as_uint32,
            OXT_VALUE_INT64 => value.as_int64,
            _ => (decimal)value.as_uint64,
        };

        static OxtValue? ConvertInteger(decimal number, uint wanted) => wanted switch
        {
            OXT_VALUE_INT32 when number >= int.MinValue && number <= int.MaxValue => Pack((int)number),
            OXT_VALUE_UINT32 when number >= 0 && number <= uint.MaxValue => Pack((uint)number),
            OXT_VALUE_INT64 when number <= long.MaxValue => Pack((long)number),
            OXT_VALUE_UINT64 when number >= 0 => Pack((ulong)number),
            _ => (OxtValue?)null,
        };

        /// <summary>a + sign * b, for a sign of 1 or -1.</summary>
        public static OxtValue Sum(uint type, OxtValue a, OxtValue b, int sign = 1)
        {
            if (type == OXT_VALUE_DOUBLE) a.as_double += sign * b.as_double;
            else if (type is OXT_VALUE_INT32 or OXT_VALUE_UINT32) a.as_int32 += sign * b.as_int32;
            else if (type is OXT_VALUE_INT64 or OXT_VALUE_UINT64) a.as_int64 += sign * b.as_int64;
            else for (int i = 0; i < 4; i++) a.as_floats[i] += sign * b.as_floats[i];
            return a;
        }

        /// <summary>The given axes of one vector, and the others of another.</summary>
        public static OxtValue Blend(uint axes, OxtValue chosen, OxtValue others)
        {
            CopyAxes(axes, &chosen, &others);
            return others;
        }

        // As integers, because Unity's Mono would turn each float into a double and back.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void CopyAxes(uint axes, OxtValue* from, OxtValue* to)
        {
            if ((axes & OXT_AXIS_X) != 0) ((int*)to)[0] = ((int*)from)[0];
            if ((axes & OXT_AXIS_Y) != 0) ((int*)to)[1] = ((int*)from)[1];
            if ((axes & OXT_AXIS_Z) != 0) ((int*)to)[2] = ((int*)from)[2];
            if ((axes & OXT_AXIS_W) != 0) ((int*)to)[3] = ((int*)from)[3];
        }

        public static void AddAxes(uint axes, OxtValue* from, OxtValue* to)
        {
            for (int i = 0; axes >> i != 0; i++)
                if ((axes >> i & 1) != 0) to->as_floats[i] += from->as_floats[i];
        }

        public static bool IsFinite(uint type, in OxtValue value) => type > OXT_VALUE_DOUBLE || (type == OXT_VALUE_DOUBLE
            ? double.IsFinite(value.as_double)
            : AreFinite(value));

        /// <summary>Whether all four floats are finite. As integers, because Unity's Mono would turn each into a double.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AreFinite(in OxtValue value)
        {
            // One more than the largest exponent carries into the sign bit.
            static uint Carry(uint bits) => (bits & 0x7F800000) + 0x00800000;
            fixed (float* floats = value.as_floats)
            {
                var bits = (uint*)floats;
                return (int)(Carry(bits[0]) | Carry(bits[1]) | Carry(bits[2]) | Carry(bits[3])) >= 0;
            }
        }

        public static bool IsFinite(float number) => number - number == 0;
    }

    /// <summary>The engine's type for T: a number, or any struct of two to four floats.</summary>
    internal static unsafe class ValueType<T> where T : unmanaged
    {
        static readonly uint type = Classify();

        public static uint OrNone => type;

        public static uint Any => type != OXT_VALUE_NONE ? type : throw Unsupported("a float, a double, a 32- or 64-bit integer, or a struct of two to four floats");

        /// <summary>The number of floats in T, which must be in this range.</summary>
        public static uint Floats(uint least, uint most) =>
            type >= least && type <= most ? type : throw Unsupported($"made of {(least == most ? $"{least}" : $"{least} to {most}")} floats, and not a quaternion");

        public static uint OfFollower => type is > OXT_VALUE_NONE and < OXT_VALUE_DOUBLE ? type : throw Unsupported("made of 1 to 4 floats");

        public static uint AsQuaternion() => type is OXT_VALUE_QUAT or OXT_VALUE_VEC4 ? OXT_VALUE_QUAT : throw Unsupported("made of 4 floats");

        static NotSupportedException Unsupported(string expected) => new($"{typeof(T)} cannot be used here: the type must be {expected}.");

        static uint Classify()
        {
            Type t = typeof(T);
            if (t == typeof(float)) return OXT_VALUE_FLOAT;
            if (t == typeof(double)) return OXT_VALUE_DOUBLE;
            if (t == typeof(int)) return OXT_VALUE_INT32;
            if (t == typeof(long)) return OXT_VALUE_INT64;
            if (t == typeof(uint)) return OXT_VALUE_UINT32;
            if (t == typeof(ulong)) return OXT_VALUE_UINT64;

            // The vector types are numbered by their length.
            FieldInfo[] fields = t.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            bool isVector = fields.Length is >= 2 and <= 4 && sizeof(T) == fields.Length * sizeof(float)
                && Array.TrueForAll(fields, field => field.FieldType == typeof(float));
            // The core references no maths library, so it can know their quaternions only by name.
            if (isVector && fields.Length == 4 && t.Name == "Quaternion") return OXT_VALUE_QUAT;
            return isVector ? (uint)fields.Length : OXT_VALUE_NONE;
        }
    }
}
