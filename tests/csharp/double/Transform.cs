using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Transform : Component
    {
        internal readonly List<Transform> Children = new();
        Transform above;
        Vector3 offset, scale = Vector3.one;
        Quaternion turn = Quaternion.identity;

        protected Transform() { }

        public Vector3 localPosition { get => Touch(offset); set => offset = Touch(value); }
        public Vector3 localScale { get => Touch(scale); set => scale = Touch(value); }
        public Quaternion localRotation { get => Touch(turn); set => turn = Touch(value); }
        public Vector3 eulerAngles { get => rotation.eulerAngles; set => rotation = Quaternion.Euler(value); }
        public Vector3 localEulerAngles { get => localRotation.eulerAngles; set => localRotation = Quaternion.Euler(value); }
        public Transform parent { get => Touch(above); set => SetParent(value, true); }
        public Vector3 lossyScale => above is null ? localScale : Vector3.Scale(above.lossyScale, localScale);
        public int childCount => Touch(Children).Count;
        public Vector3 right => rotation * Vector3.right;
        public Vector3 up => rotation * Vector3.up;
        public Vector3 forward => rotation * Vector3.forward;

        public Vector3 position
        {
            get => above is null ? localPosition : above.TransformPoint(localPosition);
            set => localPosition = above is null ? value : above.InverseTransformPoint(value);
        }

        public Quaternion rotation
        {
            get => above is null ? localRotation : above.rotation * localRotation;
            set => localRotation = above is null ? value : Quaternion.Inverse(above.rotation) * value;
        }

        public Transform GetChild(int index) => Touch(Children)[index];
        public Transform Find(string n) => n.Split('/').Aggregate(this, (at, name) => at?.Children.Find(child => child.name == name));
        public void LookAt(Vector3 worldPosition) => rotation = Quaternion.LookRotation(worldPosition - position);
        public void SetParent(Transform p) => SetParent(p, true);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            (Vector3, Quaternion) pose = (position, rotation);
            above?.Children.Remove(this);
            above = parent;
            above?.Children.Add(this);
            if (worldPositionStays) (position, rotation) = pose;
        }

        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 point = localPosition + turn * Vector3.Scale(scale, position);
            return above is null ? point : above.TransformPoint(point);
        }

        public Vector3 InverseTransformPoint(Vector3 position)
        {
            Vector3 point = Quaternion.Inverse(turn) * ((above is null ? position : above.InverseTransformPoint(position)) - localPosition);
            return new(point.x / scale.x, point.y / scale.y, point.z / scale.z);
        }
    }

    // Nothing is laid out, so the anchored position is the local one.
    public sealed class RectTransform : Transform
    {
        public Vector3 anchoredPosition3D { get => localPosition; set => localPosition = value; }
        public Vector2 anchoredPosition { get => localPosition; set => localPosition = new(value.x, value.y, localPosition.z); }
        public Vector2 sizeDelta { get => Get(Vector2.one * 100); set => Set(value); }
        public Rect rect => new(-pivot.x * sizeDelta.x, -pivot.y * sizeDelta.y, sizeDelta.x, sizeDelta.y);
        public Vector2 pivot { get => Get(Vector2.one / 2); set => Set(value); }
        public Vector2 anchorMin { get => Get(Vector2.one / 2); set => Set(value); }
        public Vector2 anchorMax { get => Get(Vector2.one / 2); set => Set(value); }
    }
}
