#if ENABLE_PROFILER
using Unity.Profiling;

namespace Oxitween
{
    /// <summary>The names under which updates show in Unity's profiler. Release builds have no profiler, and none of this.</summary>
    internal static class Profiling
    {
        public static readonly ProfilerMarker Handles = new("Oxitween.Handles");

        // By UpdateType.
        static readonly ProfilerMarker[] Updates =
        {
            new("Oxitween.Update"), new("Oxitween.LateUpdate"), new("Oxitween.FixedUpdate"), new("Oxitween.ManualUpdate"),
        };

        public static ProfilerMarker Of(UpdateType type) => Updates[(int)type];
    }
}
#endif
