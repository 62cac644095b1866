#nullable enable
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Lets a rotation travel as four numbers, as every other animated value does.</summary>
    internal static class Vectors
    {
        public static Vector4 Of(Quaternion rotation) => new(rotation.x, rotation.y, rotation.z, rotation.w);

        public static Quaternion ToRotation(Vector4 numbers) => new(numbers.x, numbers.y, numbers.z, numbers.w);
    }
}
