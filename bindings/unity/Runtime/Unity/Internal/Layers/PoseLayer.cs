#nullable enable
using UnityEngine;

namespace Oxitween
{
    /// <summary>One punch or shake in a <see cref="LayeredPose"/>. The value that its tween moves is the offset.</summary>
    // Sound: see Accessor. A value has room for three floats even if the tween moves two.
    internal sealed unsafe class PoseLayer : Accessor<Vector3>
    {
        public enum Kind { Shift, ShiftAcrossView, Turn }

        // The engine sends changes, whose sum misses zero by rounding. This share of the strength counts as nothing.
        const float Rounding = 1e-5f;

        public Vector3 Offset;

        LayeredPose? pose;
        Kind kind;
        Quaternion facing;
        float leastSquared;

        public void Join(Transform body, Kind newKind, Vector3 strength)
        {
            (kind, Offset, leastSquared) = (newKind, default, (strength * Rounding).sqrMagnitude);
            pose = LayeredPose.Add(body, this);
        }

        public void Leave()
        {
            pose!.Remove(this);
            pose = null;
        }

        public void AddTo(ref Vector3 shift, ref Vector3 turn)
        {
            if (Offset.sqrMagnitude <= leastSquared) return;
            if (kind == Kind.Turn) turn += Offset;
            else shift += kind == Kind.Shift ? Offset : facing * Offset;
        }

        public override void Read(object subject, void* value) => *(Vector3*)value = Offset;

        public override void Write(object subject, void* value)
        {
            if (pose == null) return;
            bool wasTakenOff = pose.TakeOff();
            Offset = *(Vector3*)value;
            if (kind == Kind.ShiftAcrossView) facing = pose.Facing;
            if (wasTakenOff) pose.PutOn();
        }
    }
}
