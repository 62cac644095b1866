using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>The shapes of the two kinds of follower. The numbers are the caller's to check.</summary>
    internal static class FollowerShapes
    {
        public const float DefaultTolerance = 0.001f;

        public static OxtShape Damped(float smoothTime, float tolerance)
        {
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_DAMPED_FOLLOWER);
            (shape.smooth_time, shape.tolerance) = (smoothTime, tolerance);
            return shape;
        }

        public static OxtShape Spring(float frequency, float dampingRatio, float tolerance)
        {
            OxtShape shape = Scratch.DefaultShape(OXT_SHAPE_SPRING_FOLLOWER);
            (shape.frequency, shape.damping_ratio, shape.tolerance) = (frequency, dampingRatio, tolerance);
            return shape;
        }
    }
}
