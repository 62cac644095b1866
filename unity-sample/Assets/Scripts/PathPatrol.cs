using Oxitween;
using UnityEngine;

namespace OxitweenSample
{
    /// <summary>Drives round a closed curve at a steady speed, facing the way ahead.</summary>
    public sealed class PathPatrol : MonoBehaviour
    {
        [SerializeField] Vector3[] waypoints = { new Vector3(4, 0, 2), new Vector3(0, 1, 5), new Vector3(-5, 0, 1), new Vector3(-2, 0, -3) };
        [SerializeField] float speed = 4;

        void Start()
        {
            Stage.Set(transform, new Vector3(0, 10, -10));
            Stage.AddCube(transform, new Vector3(0.6f, 0.4f, 1.2f))
                .DOPath(waypoints, speed, PathType.CatmullRom)
                .SetOptions(closePath: true)
                .SetLookAt(0.01f)
                .SetSpeedBased()
                .SetEase(Ease.Linear)
                .SetLoops(-1);
        }
    }
}
