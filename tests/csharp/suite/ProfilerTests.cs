using System.Collections.Generic;
using Oxitween;
using UnityDouble;
using static Check;

static class ProfilerTests
{
    [Test]
    static void EachUpdateRunsInsideItsOwnMarker()
    {
        var seen = new List<string>();
        void Note() => seen.Add(string.Join(" in ", Profiler.OpenSamples));
        foreach (UpdateType type in new[] { UpdateType.Normal, UpdateType.Late, UpdateType.Fixed, UpdateType.Manual })
            new Box().To(1).SetUpdate(type).OnStart(Note);
        TweenLoop.Engine.To(0f, 1f, 1, seen, (_, _) => Note());
        Pass(0.125f);
        DOTween.ManualUpdate(0.125f, 0.125f);
        Equal("FixedUpdate Update Handles LateUpdate ManualUpdate", string.Join(" ", seen).Replace("Oxitween.", ""));
        Equal(0, Profiler.OpenSamples.Count);
    }
}
