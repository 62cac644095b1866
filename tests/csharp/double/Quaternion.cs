using System;
using Numeric = System.Numerics.Quaternion;

namespace UnityEngine
{
    public struct Quaternion : IEquatable<Quaternion>
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new(0, 0, 0, 1);

        public Vector3 eulerAngles
        {
            get
            {
                double qx = x, qy = y, qz = z, qw = w, norm = qx * qx + qy * qy + qz * qz + qw * qw;
                double sinPitch = 2 * (qw * qx - qy * qz) / norm;
                if (Math.Abs(sinPitch) > 0.9999999)
                    return new(Degrees(Math.Sign(sinPitch) * Math.PI / 2), Degrees(2 * Math.Atan2(qy, qw)), 0);
                return new(
                    Degrees(Math.Asin(sinPitch)),
                    Degrees(Math.Atan2(2 * (qw * qy + qx * qz), norm - 2 * (qx * qx + qy * qy))),
                    Degrees(Math.Atan2(2 * (qw * qz + qx * qy), norm - 2 * (qx * qx + qz * qz))));
            }
            set => this = Euler(value);
        }

        public static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);

        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            double half = angle * Math.PI / 360;
            Vector3 part = axis.normalized * (float)Math.Sin(half);
            return new(part.x, part.y, part.z, (float)Math.Cos(half));
        }

        public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            if (forward == Vector3.zero)
            {
                Debug.Log("Look rotation viewing vector is zero");
                return identity;
            }
            Vector3 f = forward.normalized, r = Vector3.Cross(upwards, f).normalized;
            if (r == Vector3.zero) r = Vector3.right;
            Vector3 u = Vector3.Cross(f, r);
            return From(Numeric.CreateFromRotationMatrix(new(r.x, r.y, r.z, 0, u.x, u.y, u.z, 0, f.x, f.y, f.z, 0, 0, 0, 0, 1)));
        }

        public static Quaternion Inverse(Quaternion rotation) => new(-rotation.x, -rotation.y, -rotation.z, rotation.w);
        public static float Dot(Quaternion a, Quaternion b) => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
        public static float Angle(Quaternion a, Quaternion b) =>
            Mathf.Abs(Dot(a, b)) > 1 - 1e-6f ? 0 : 2 * Mathf.Rad2Deg * (float)Math.Acos(Mathf.Abs(Dot(a, b)));
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t) =>
            From(Numeric.Slerp(new(a.x, a.y, a.z, a.w), new(b.x, b.y, b.z, b.w), t));

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            Vector3 a = lhs.Axis, b = rhs.Axis, axis = lhs.w * b + rhs.w * a + Vector3.Cross(a, b);
            return new(axis.x, axis.y, axis.z, lhs.w * rhs.w - Vector3.Dot(a, b));
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            point + 2 * Vector3.Cross(rotation.Axis, Vector3.Cross(rotation.Axis, point) + rotation.w * point);

        public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 1 - 1e-6f;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);
        public bool Equals(Quaternion other) => Axis.Equals(other.Axis) && w == other.w;
        public override bool Equals(object other) => other is Quaternion q && Equals(q);
        public override int GetHashCode() => HashCode.Combine(Axis, w);
        public override string ToString() => $"({x:F5}, {y:F5}, {z:F5}, {w:F5})";

        Vector3 Axis => new(x, y, z);

        static Quaternion From(Numeric q) => new(q.X, q.Y, q.Z, q.W);

        // Down to -0.0001 radians an angle stays negative, so that noise does not become a whole turn.
        static float Degrees(double radians)
        {
            radians = Math.IEEERemainder(radians, 2 * Math.PI);
            return (float)((radians < -0.0001 ? radians + 2 * Math.PI : radians) * 180 / Math.PI);
        }
    }
}
