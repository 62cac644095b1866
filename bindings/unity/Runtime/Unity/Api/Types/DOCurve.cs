#nullable enable
#nullable disable annotations
using System.Collections.Generic;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Curve maths that needs no tween.</summary>
    public static class DOCurve
    {
        /// <summary>Points on one cubic Bézier segment.</summary>
        public static class CubicBezier
        {
            /// <summary>The point at <paramref name="factor"/>, from 0 to 1.</summary>
            public static Vector3 GetPointOnSegment(Vector3 startPoint, Vector3 startControlPoint, Vector3 endPoint, Vector3 endControlPoint, float factor)
            {
                float rest = 1 - factor;
                return rest * rest * (rest * startPoint + 3 * factor * startControlPoint)
                    + factor * factor * (3 * rest * endControlPoint + factor * endPoint);
            }

            /// <summary>Points at equal steps of the factor, both ends included.</summary>
            public static Vector3[] GetSegmentPointCloud(Vector3 startPoint, Vector3 startControlPoint, Vector3 endPoint, Vector3 endControlPoint, int resolution = 10)
            {
                var points = new Vector3[Mathf.Max(resolution, 2)];
                for (int i = 0; i < points.Length; i++)
                    points[i] = GetPointOnSegment(startPoint, startControlPoint, endPoint, endControlPoint, i / (points.Length - 1f));
                return points;
            }

            /// <summary>Adds points at equal steps of the factor to a list.</summary>
            public static void GetSegmentPointCloud(List<Vector3> addToList, Vector3 startPoint, Vector3 startControlPoint, Vector3 endPoint, Vector3 endControlPoint, int resolution = 10) =>
                addToList.AddRange(GetSegmentPointCloud(startPoint, startControlPoint, endPoint, endControlPoint, resolution));
        }
    }
}
