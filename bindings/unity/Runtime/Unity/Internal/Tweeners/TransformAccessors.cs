#nullable enable
using UnityEngine;

// Sound: see Accessor.
namespace Oxitween
{
    internal sealed unsafe class PositionAccessor : Accessor<Vector3>
    {
        public PositionAccessor() : base(Direct.Position) { }

        public override void Read(object subject, void* value) => *(Vector3*)value = ((Transform)subject).position;

        public override void Write(object subject, void* value) => ((Transform)subject).position = *(Vector3*)value;
    }

    internal sealed unsafe class LocalPositionAccessor : Accessor<Vector3>
    {
        public LocalPositionAccessor() : base(Direct.LocalPosition) { }

        public override void Read(object subject, void* value) => *(Vector3*)value = ((Transform)subject).localPosition;

        public override void Write(object subject, void* value) => ((Transform)subject).localPosition = *(Vector3*)value;
    }

    internal sealed unsafe class LocalScaleAccessor : Accessor<Vector3>
    {
        public LocalScaleAccessor() : base(Direct.Scale) { }

        public override void Read(object subject, void* value) => *(Vector3*)value = ((Transform)subject).localScale;

        public override void Write(object subject, void* value) => ((Transform)subject).localScale = *(Vector3*)value;
    }

    internal sealed unsafe class RotationAccessor : Accessor<Quaternion>
    {
        public override void Read(object subject, void* value) => *(Quaternion*)value = ((Transform)subject).rotation;

        public override void Write(object subject, void* value) => ((Transform)subject).rotation = *(Quaternion*)value;
    }

    internal sealed unsafe class LocalRotationAccessor : Accessor<Quaternion>
    {
        public override void Read(object subject, void* value) => *(Quaternion*)value = ((Transform)subject).localRotation;

        public override void Write(object subject, void* value) => ((Transform)subject).localRotation = *(Quaternion*)value;
    }
}
