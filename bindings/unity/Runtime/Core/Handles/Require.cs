#nullable enable
using System;
using System.Runtime.CompilerServices;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>Checks a new tween's arguments. The engine would do so only when the queue is sent, too late to answer the caller.</summary>
    internal static class Require
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void NotNegative(float number, string name)
        {
            if (!(number >= 0 && number <= float.MaxValue)) Reject(name, number, "It must be finite and not negative.");
        }

        public static void Positive(float number, string name)
        {
            if (!(number > 0 && number <= float.MaxValue)) Reject(name, number, "It must be finite and above 0.");
        }

        public static void Finite(uint type, in OxtValue value, string name)
        {
            if (!Values.IsFinite(type, value)) throw new ArgumentException($"The {name} is not finite.");
        }

        public static void Reject(string name, float number, string rule) => throw new ArgumentOutOfRangeException(name, number, rule);
    }
}
