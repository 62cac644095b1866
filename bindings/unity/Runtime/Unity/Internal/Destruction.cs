#nullable enable
using System;
using System.Reflection;

namespace Oxitween
{
    /// <summary>Evidence that a NullReferenceException came from using a destroyed Unity object.</summary>
    internal static class Destruction
    {
        // A lambda may hold its script, which holds the object; an outer lambda's variables add one more step.
        const int DeepestCapture = 3;

        /// <summary>Not enough alone: an optimised player leaves frames out of its stack traces.</summary>
        public static bool IsThrownByUnity(Exception exception) =>
            exception.TargetSite?.DeclaringType?.Namespace is "UnityEngine" or "UnityEngine.Bindings";

        public static bool IsCapturedBy(Delegate? code) => IsReachable(code?.Target, DeepestCapture);

        static bool IsReachable(object? value, int steps)
        {
            if (value is UnityEngine.Object asset && asset == null) return true;
            if (value == null || steps == 0) return false;

            Type type = value.GetType();
            // Only the compiler's classes, whose names no one else can write, are known to hold what the code uses.
            int stepsLeft = type.Name.StartsWith("<", StringComparison.Ordinal) ? steps - 1 : 0;
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
                if (field.FieldType.IsClass && IsReachable(field.GetValue(value), stepsLeft)) return true;
            return false;
        }
    }
}
