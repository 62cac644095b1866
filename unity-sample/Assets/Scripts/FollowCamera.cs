using Oxitween;
using UnityEngine;

namespace OxitweenSample
{
    /// <summary>Trails a hopping cube with a damped camera.</summary>
    public sealed class FollowCamera : MonoBehaviour
    {
        [SerializeField] Vector3 offset = new Vector3(0, 4, -9);
        [SerializeField] float smoothTime = 0.4f;

        Transform subject, view;
        Vector3 velocity;

        void Start()
        {
            view = Stage.Set(transform, offset);
            subject = Stage.AddCube(transform, Vector3.one);
            Stage.AddCube(transform, new Vector3(20, 0.1f, 3)).position = new Vector3(6, -0.55f, 0);
            subject.DOJump(new Vector3(12, 0, 0), jumpPower: 2, numJumps: 4, duration: 3)
                .SetEase(Ease.Linear)
                .SetLoops(-1, LoopType.Yoyo);
        }

        void LateUpdate() =>
            view.position = Damping.SmoothDamp(view.position, subject.position + offset, ref velocity, smoothTime, Mathf.Infinity, Time.deltaTime);
    }
}
