using UnityEngine;

namespace Oxitween
{
    /// <summary>Real time, less any spent suspended or paused in the editor, which Time.unscaledDeltaTime includes.</summary>
    internal static class UnscaledClock
    {
        static double? lastFrameAt, leftAt;

        /// <summary>The seconds of the current frame.</summary>
        public static float DeltaTime { get; private set; }

        public static void Reset() => (lastFrameAt, leftAt) = (null, null);

        public static void BeginFrame()
        {
            double now = Time.realtimeSinceStartupAsDouble;
            // The first frame has nothing to measure from, and nor has one stepped by hand in a paused editor.
            if (lastFrameAt is { } last && leftAt == null) DeltaTime = (float)(now - last);
            else DeltaTime = Mathf.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime);
            lastFrameAt = now;
            if (leftAt != null) leftAt = now;
        }

        public static void SetPaused(bool isPaused)
        {
            double now = Time.realtimeSinceStartupAsDouble;
            if (isPaused) leftAt ??= now;
            else if (leftAt is { } left) (lastFrameAt, leftAt) = (lastFrameAt + (now - left), null);
        }
    }
}
