#nullable enable
using System;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>An end of a step. The step's property decides which field counts.</summary>
    [Serializable]
    public struct StepValue
    {
        /// <summary>For Alpha and the other single numbers.</summary>
        public float number;

        /// <summary>For AnchoredPosition and Size.</summary>
        public Vector2 vector2;

        /// <summary>For Position, LocalPosition and Scale, and for rotations in degrees.</summary>
        public Vector3 vector3;

        /// <summary>For Color.</summary>
        public Color color;

        /// <summary>For Text.</summary>
        public string? text;

        /// <summary>A value with only its number set.</summary>
        public static implicit operator StepValue(float number) => new() { number = number };

        /// <summary>A value with only its 2D vector set.</summary>
        public static implicit operator StepValue(Vector2 vector) => new() { vector2 = vector };

        /// <summary>A value with only its 3D vector set.</summary>
        public static implicit operator StepValue(Vector3 vector) => new() { vector3 = vector };

        /// <summary>A value with only its colour set.</summary>
        public static implicit operator StepValue(Color color) => new() { color = color };

        /// <summary>A value with only its text set.</summary>
        public static implicit operator StepValue(string? text) => new() { text = text };

        internal readonly Vector4 Numbers(ValueForm form) => form switch
        {
            ValueForm.Number => new Vector4(number, 0, 0, 0),
            ValueForm.Vector2 => (Vector4)vector2,
            ValueForm.Vector3 or ValueForm.Rotation => (Vector4)vector3,
            ValueForm.Color => (Vector4)color,
            _ => Vector4.zero,
        };
    }
}
