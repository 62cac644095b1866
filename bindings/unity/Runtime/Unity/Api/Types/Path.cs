#nullable enable
#nullable disable annotations
using UnityEngine;

namespace Oxitween.Plugins.Core.PathCore
{
    /// <summary>The points of a path and how they are joined.</summary>
    public class Path
    {
        /// <summary>The points to go through. The tweened object's own position comes before them.</summary>
        public Vector3[] wps;

        internal readonly PathType Type;
        internal readonly int Resolution;

        /// <summary>Describes a path, with a copy of the points. No gizmo is drawn.</summary>
        public Path(PathType type, Vector3[] waypoints, int subdivisionsXSegment, Color? gizmoColor = null)
        {
            Type = type;
            wps = (Vector3[])waypoints?.Clone() ?? System.Array.Empty<Vector3>();
            Resolution = Mathf.Max(subdivisionsXSegment, 1);
        }
    }
}
