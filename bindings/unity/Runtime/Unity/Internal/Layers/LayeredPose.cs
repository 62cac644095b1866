#nullable enable
using System.Collections.Generic;
using Oxitween.Interop;
using UnityEngine;

namespace Oxitween
{
    /// <summary>
    /// The additive punches and shakes on one transform's position and rotation. The engine's own layers must be in the space and
    /// of the type of what is under them. These are not, since they are taken off while any other tween reads or writes.
    /// </summary>
    internal sealed class LayeredPose
    {
        static readonly Dictionary<Transform, LayeredPose> byBody = new();
        static readonly Stack<LayeredPose> spare = new();

        readonly List<PoseLayer> layers = new();
        Transform? body;
        bool isBare;

        public static bool AnyExists => byBody.Count > 0;

        public Quaternion Facing => body!.localRotation;

        /// <summary>The pose that a tween with this key would disturb, if any.</summary>
        public static LayeredPose? Over(ValueKeys.Key? key) =>
            key is { Value: (Transform moved, ValueNames.Position or ValueNames.Rotation) } && byBody.TryGetValue(moved, out LayeredPose? pose) ? pose : null;

        public static LayeredPose Add(Transform body, PoseLayer layer)
        {
            if (!byBody.TryGetValue(body, out LayeredPose? pose))
            {
                if (!spare.TryPop(out pose)) pose = new LayeredPose();
                byBody.Add(pose.body = body, pose);
            }
            pose.layers.Add(layer);
            return pose;
        }

        public static void DropSpares()
        {
            spare.Clear();
            byBody.TrimExcess();
        }

        public void Remove(PoseLayer layer)
        {
            layers.Remove(layer);
            if (layers.Count > 0) return;
            byBody.Remove(body!);
            body = null;
            spare.Push(this);
        }

        /// <summary>Leaves the transform as it would be with no layers. Unless it was so already, this returns true and PutOn must follow.</summary>
        public bool TakeOff()
        {
            if (isBare || body == null) return false;
            Total(out Vector3 shift, out Vector3 turn);
            if (!IsZero(shift)) body.localPosition -= shift;
            if (!IsZero(turn)) body.localRotation = Quaternion.Inverse(Yaw(turn)) * body.localRotation * Quaternion.Inverse(PitchAndRoll(turn));
            return isBare = true;
        }

        public void PutOn()
        {
            isBare = false;
            if (body == null) return;
            Total(out Vector3 shift, out Vector3 turn);
            if (!IsZero(shift)) body.localPosition += shift;
            if (!IsZero(turn)) body.localRotation = Yaw(turn) * body.localRotation * PitchAndRoll(turn);
        }

        // Unity's == would take a small offset for none.
        static bool IsZero(Vector3 v) => v.x == 0 && v.y == 0 && v.z == 0;

        // One on each side comes closest to adding to the Euler angles, which could not be undone near straight up.
        static Quaternion Yaw(Vector3 turn) => EulerAngles.ToRotation(new Vector3(0, turn.y, 0));

        static Quaternion PitchAndRoll(Vector3 turn) => EulerAngles.ToRotation(new Vector3(turn.x, 0, turn.z));

        // Turns made in one order cannot be undone in another, so their angles are added up and applied as one.
        void Total(out Vector3 shift, out Vector3 turn)
        {
            shift = turn = default;
            for (int i = 0; i < layers.Count; i++) layers[i].AddTo(ref shift, ref turn);
        }
    }
}
