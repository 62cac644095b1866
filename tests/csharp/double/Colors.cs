using System;

namespace UnityEngine
{
    public struct Color : IEquatable<Color>
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public Color(float r, float g, float b) : this(r, g, b, 1) { }

        public static Color white => new(1, 1, 1);
        public static Color black => new(0, 0, 0);
        public static Color red => new(1, 0, 0);
        public static Color green => new(0, 1, 0);
        public static Color blue => new(0, 0, 1);
        public static Color clear => default;

        public static Color Lerp(Color a, Color b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Color LerpUnclamped(Color a, Color b, float t) => a + (b - a) * t;
        public static Color operator +(Color a, Color b) => (Vector4)a + (Vector4)b;
        public static Color operator -(Color a, Color b) => (Vector4)a - (Vector4)b;
        public static Color operator *(Color a, float b) => (Vector4)a * b;
        public static bool operator ==(Color lhs, Color rhs) => (Vector4)lhs == (Vector4)rhs;
        public static bool operator !=(Color lhs, Color rhs) => !(lhs == rhs);
        public static implicit operator Vector4(Color c) => new(c.r, c.g, c.b, c.a);
        public static implicit operator Color(Vector4 v) => new(v.x, v.y, v.z, v.w);
        public bool Equals(Color other) => ((Vector4)this).Equals(other);
        public override bool Equals(object other) => other is Color c && Equals(c);
        public override int GetHashCode() => ((Vector4)this).GetHashCode();
        public override string ToString() => $"RGBA({r:F3}, {g:F3}, {b:F3}, {a:F3})";
    }

    public struct Color32
    {
        public byte r, g, b, a;

        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public static implicit operator Color(Color32 c) => new(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f);
        public static implicit operator Color32(Color c) => new(Byte(c.r), Byte(c.g), Byte(c.b), Byte(c.a));

        static byte Byte(float channel) => (byte)Mathf.Round(Mathf.Clamp01(channel) * 255);
    }

    public struct GradientColorKey
    {
        public Color color;
        public float time;

        public GradientColorKey(Color col, float time) => (color, this.time) = (col, time);
    }

    public class Gradient
    {
        public GradientColorKey[] colorKeys { get; set; } = { new(Color.white, 0), new(Color.white, 1) };
    }
}
