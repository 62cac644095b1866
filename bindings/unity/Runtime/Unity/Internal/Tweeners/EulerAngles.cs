#nullable enable
using System;
using UnityEngine;

namespace Oxitween
{
    internal static class EulerAngles
    {
        /// <summary>Quaternion.Euler without the call into Unity, for code that runs on every frame.</summary>
        public static Quaternion ToRotation(in Vector3 degrees)
        {
            OfHalf(degrees.x, out double sinX, out double cosX);
            OfHalf(degrees.y, out double sinY, out double cosY);
            OfHalf(degrees.z, out double sinZ, out double cosZ);
            // About Z, then X, then Y.
            Quaternion rotation;
            rotation.x = (float)(cosY * sinX * cosZ + sinY * cosX * sinZ);
            rotation.y = (float)(sinY * cosX * cosZ - cosY * sinX * sinZ);
            rotation.z = (float)(cosY * cosX * sinZ - sinY * sinX * cosZ);
            rotation.w = (float)(cosY * cosX * cosZ + sinY * sinX * sinZ);
            return rotation;
        }

        // Mono takes several times as long over Math.Sin. Within an eighth of a turn, these series are as exact as a float.
        static void OfHalf(float degrees, out double sin, out double cos)
        {
            (sin, cos) = (0, 1);
            if (degrees == 0) return;
            double halfTurns = degrees / 180.0, quadrant = Math.Floor(halfTurns + 0.5);
            double x = (halfTurns - quadrant) * (Math.PI / 2), xx = x * x;
            sin = x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880)))));
            cos = 1 + xx * (-1.0 / 2 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320))));
            if (((long)quadrant & 1) != 0) (sin, cos) = (cos, -sin);
            if (((long)quadrant & 2) != 0) (sin, cos) = (-sin, -cos);
        }
    }
}
