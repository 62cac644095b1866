using System;
using System.Linq;

namespace UnityEngine
{
    public enum WeightedMode { None, In, Out, Both }

    public enum WrapMode { Default = 0, Once = 1, Clamp = 1, Loop = 2, PingPong = 4, ClampForever = 8 }

    public struct Keyframe
    {
        public Keyframe(float time, float value) : this(time, value, 0, 0) { }

        public Keyframe(float time, float value, float inTangent, float outTangent) : this() =>
            (this.time, this.value, this.inTangent, this.outTangent) = (time, value, inTangent, outTangent);

        public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight)
            : this(time, value, inTangent, outTangent) =>
            (this.inWeight, this.outWeight, weightedMode) = (inWeight, outWeight, WeightedMode.Both);

        public float time { get; set; }
        public float value { get; set; }
        public float inTangent { get; set; }
        public float outTangent { get; set; }
        public float inWeight { get; set; }
        public float outWeight { get; set; }
        public WeightedMode weightedMode { get; set; }
    }

    public class AnimationCurve
    {
        Keyframe[] sorted;

        public AnimationCurve(params Keyframe[] keys) => this.keys = keys;

        public Keyframe[] keys { get => sorted.ToArray(); set => sorted = value.OrderBy(key => key.time).ToArray(); }
        public int length => sorted.Length;
        public Keyframe this[int index] => sorted[index];
        public WrapMode preWrapMode { get; set; } = WrapMode.ClampForever;
        public WrapMode postWrapMode { get; set; } = WrapMode.ClampForever;

        public static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd) =>
            new(new Keyframe(timeStart, valueStart), new Keyframe(timeEnd, valueEnd));

        public static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd)
        {
            float slope = (valueEnd - valueStart) / (timeEnd - timeStart);
            return new(new Keyframe(timeStart, valueStart, 0, slope), new Keyframe(timeEnd, valueEnd, slope, 0));
        }

        public float Evaluate(float time)
        {
            if (length == 0) return 0;
            time = Wrap(time, sorted[0].time, sorted[length - 1].time);
            int next = Array.FindIndex(sorted, key => key.time > time);
            if (next <= 0) return sorted[next == 0 ? 0 : length - 1].value;

            Keyframe a = sorted[next - 1], b = sorted[next];
            if (float.IsInfinity(a.outTangent) || float.IsInfinity(b.inTangent)) return a.value;
            double span = b.time - a.time, low = 0, high = 1;
            double leave = span * (a.weightedMode.HasFlag(WeightedMode.Out) ? a.outWeight : 1 / 3.0);
            double enter = span * (b.weightedMode.HasFlag(WeightedMode.In) ? b.inWeight : 1 / 3.0);
            while (high - low > 1e-9)
            {
                double middle = (low + high) / 2;
                if (Bezier(a.time, a.time + leave, b.time - enter, b.time, middle) < time) low = middle;
                else high = middle;
            }
            return (float)Bezier(a.value, a.value + leave * a.outTangent, b.value - enter * b.inTangent, b.value, low);
        }

        float Wrap(float time, float first, float last)
        {
            if (time >= first && time <= last || first == last) return time;
            return (time < first ? preWrapMode : postWrapMode) switch
            {
                WrapMode.Loop => first + Mathf.Repeat(time - first, last - first),
                WrapMode.PingPong => first + Mathf.PingPong(time - first, last - first),
                _ => time,
            };
        }

        static double Bezier(double a, double b, double c, double d, double t) =>
            (1 - t) * (1 - t) * ((1 - t) * a + 3 * t * b) + t * t * (3 * (1 - t) * c + t * d);
    }
}
