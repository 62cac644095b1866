using System;
using System.Collections.Generic;
using UnityDouble;

namespace Unity.Profiling
{
    public struct ProfilerMarker
    {
        readonly string name;

        public ProfilerMarker(string name) => this.name = name;

        public AutoScope Auto()
        {
            Profiler.OpenSamples.Push(name);
            return default;
        }

        public struct AutoScope : IDisposable
        {
            public void Dispose() => Profiler.OpenSamples.Pop();
        }
    }
}

namespace UnityDouble
{
    public static class Profiler
    {
        public static readonly Stack<string> OpenSamples = new();
    }
}
