#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>A spring's way from 0 to 1 as a curve, which unlike a follower has a length, and can be sought in and played backwards.</summary>
    internal static class SpringCurve
    {
        // The least damping settles in 22 swings, which bounds the number of keys.
        public const float LeastFrequency = 0.1f, MostFrequency = 20, LeastDamping = 0.05f, MostDamping = 2;
        const int KeysPerSwing = 16;
        const float Tolerance = 0.001f;

        public static bool Accepts(float frequency, float dampingRatio) =>
            frequency is >= LeastFrequency and <= MostFrequency && dampingRatio is >= LeastDamping and <= MostDamping;

        /// <summary>The curve, in seconds. It ends once the spring can no longer stray a thousandth from 1.</summary>
        public static AnimationCurve Trace(float frequency, float dampingRatio)
        {
            var keys = new List<Keyframe>();
            float interval = 1 / (frequency * KeysPerSwing), radiansPerSecond = 2 * Mathf.PI * frequency, value = 0, velocity = 0;
            while (new Vector2(1 - value, velocity / radiansPerSecond).magnitude > Tolerance)
            {
                keys.Add(new Keyframe(keys.Count * interval, value, velocity, velocity));
                value = Damping.Spring(value, 1f, ref velocity, frequency, dampingRatio, interval);
            }
            keys.Add(new Keyframe(keys.Count * interval, 1));
            return new AnimationCurve(keys.ToArray());
        }

        public static float Seconds(AnimationCurve spring) => spring[spring.length - 1].time;
    }
}
