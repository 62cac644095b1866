using Oxitween;
using Oxitween.HandleTier;
using UnityEngine;

namespace OxitweenSample
{
    /// <summary>A ring of cubes that hop for ever, and one that springs after them. The profiler shows no allocation.</summary>
    public sealed class NoGarbage : MonoBehaviour
    {
        [SerializeField] int count = 24;
        [SerializeField] float radius = 6;

        Transform[] cubes;
        Transform chaser;
        int turn;

        void Start()
        {
            Stage.Set(transform, new Vector3(0, 1.2f, -2) * radius);
            chaser = Stage.AddCube(transform, Vector3.one);
            cubes = new Transform[count];
            for (int i = 0; i < count; i++)
            {
                cubes[i] = Stage.AddCube(transform, Vector3.one * 0.8f);
                cubes[i].localPosition = Quaternion.Euler(0, 360f * i / count, 0) * Vector3.forward * radius;
            }

            // The lambda is given its owner, so it captures nothing. The calls stop when the owner is destroyed.
            this.CallAfter(0.25f, self => self.HopNext()).SetLoops(-1);
        }

        void HopNext()
        {
            Transform cube = cubes[turn++ % count];
            cube.TweenSequence()
                .Append(cube.TweenLocalJump(cube.localPosition, height: 2, 0.5f))
                .Join(cube.TweenLocalRotation(new Vector3(0, 180, 0), 0.5f, RotateMode.LocalAxisAdd))
                .Append(cube.PunchScale(new Vector3(0.3f, -0.3f, 0.3f), 0.3f));

            // The spring is still moving, and turns toward the new place without a jolt.
            chaser.SpringLocalPosition(cube.localPosition * 0.6f, frequency: 1.5f, dampingRatio: 0.5f);
        }
    }
}
