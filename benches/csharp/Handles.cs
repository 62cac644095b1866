// Times the handle tier and a Transform shortcut, in the format of Timing.cs.
using System;
using System.Diagnostics;
using Oxitween;
using UnityEngine;

static class Handles
{
    const float Frame = 1 / 60f;

    sealed class Box { public float Value; }

    static readonly TweenEngine engine = new TweenEngine();

    static TweenHandle Float(Box box, float duration) => engine.To(0f, 10f, duration, box, (b, x) => b.Value = x);

    static void Replace(Box box) => Float(box, 0.2f + (uint)box.GetHashCode() % 800 / 1000f).OnComplete(box, b => Replace(b));

    static void Measure<T>(string name, int count, Func<T> subject, Action<T, int> make, Func<T, bool> hasMoved)
    {
        int frames = count > 1000 ? 40 : 2000;
        double create = double.MaxValue, frame = double.MaxValue, bytes = 0;
        for (int round = 0; round < 5; round++)
        {
            var subjects = new T[count];
            for (int i = 0; i < count; i++) subjects[i] = subject();
            GC.Collect();
            var clock = Stopwatch.StartNew();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < count; i++) make(subjects[i], i);
            bytes = (GC.GetAllocatedBytesForCurrentThread() - before) / (double)count;
            create = Math.Min(create, clock.Elapsed.TotalMilliseconds * 1e6 / count);
            Play(3);
            clock.Restart();
            Play(frames);
            frame = Math.Min(frame, clock.Elapsed.TotalMilliseconds * 1e6 / count / frames);
            if (!Array.Exists(subjects, s => hasMoved(s))) throw new InvalidOperationException(name + ": nothing moved");
            engine.KillAll();
            DOTween.KillAll();
        }
        Console.WriteLine($"{name}/{count} frame {frame:F2} create {create:F0} bytes {bytes:F0}");
    }

    static void Play(int frames)
    {
        for (int i = 0; i < frames; i++)
        {
            engine.Update(Frame);
            DOTween.ManualUpdate(Frame, Frame);
        }
    }

    static void Main()
    {
        foreach (int count in new[] { 64000, 1000 })
        {
            void Boxes(string name, Action<Box, int> make) => Measure(name, count, () => new Box(), make, b => b.Value != 0);
            Boxes("handle-floats", (b, i) => Float(b, 100));
            Boxes("handle-mixed", (b, i) => Float(b, 0.5f + i * 7919 % 1500 / 1000f).SetEase((Ease)(1 + i * 7 % 31)).SetLoops(-1, (LoopType)(i % 2)));
            Boxes("handle-churn", (b, i) => Replace(b));
            Measure("do-move", count, () => new GameObject().transform, (t, i) => t.DOMove(Vector3.one, 100).SetUpdate(UpdateType.Manual), t => t.position.x != 0);
        }
    }
}
