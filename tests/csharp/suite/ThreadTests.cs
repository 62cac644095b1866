using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Threading;
using Oxitween;
using static Check;
using LogType = UnityEngine.LogType;

static class ThreadTests
{
    sealed class KillsWhenCollected
    {
        ~KillsWhenCollected() => DOTween.KillAll();
    }

    static void OnAWorker(Action action)
    {
        var worker = new Thread(() => action());
        worker.Start();
        worker.Join();
    }

    [Test]
    static void EveryKindOfCallFromAWorkerIsRefused()
    {
        Box box = new(), other = new();
        var tween = box.To(8).SetId("id");
        Sequence sequence = DOTween.Sequence();
        var linked = new UnityEngine.GameObject();
        Action[] calls =
        {
            () => tween.Kill(), () => tween.IsPlaying(), () => tween.SetLoops(2), () => tween.SetId("other"),
            () => tween.SetTarget(other),
            () => tween.SetUpdate(UpdateType.Manual), () => tween.SetEase((_, _, _, _) => 1),
            () => tween.SetOptions(true),
            () => tween.SetLink(linked), () => tween.ChangeEndValue(1f), () => tween.From(), () => tween.From(3),
            () => tween.ManualUpdate(1, 1),
            () => tween.OnUpdate(() => box.Value = 0), () => tween.setter = _ => { }, () => tween.WaitForResult(),
            () => sequence.Append(tween),
            () => other.To(8), () => DOTween.IsTweening("id"), () => DOTween.Kill("id", true), () => DOTween.PauseAll(),
            () => DOTween.Clear(true),
            () => DOTween.TweensById("id"), () => DOTween.timeScale = 2, () => DOTween.ManualUpdate(1, 1),
            () => DOTween.SetTweensCapacity(999, 9),
        };
        for (int call = 0; call < calls.Length; call++)
        {
            OnAWorker(calls[call]);
            True(Suite.Logs.Count == 1, $"call {call} logged {Suite.Logs.Count} lines");
            Logged(LogType.Error, "main thread");
        }
        Pass(0.375f);
        Equal((3f, 0f, "id", 1), (box.Value, other.Value, tween.stringId, tween.Loops()));
    }

    [Test]
    static void ACallFromAFinalizerIsRefused()
    {
        Tween tween = new Box().To(1);
        // A conservative collector would find the object on the stack of the thread that made it.
        OnAWorker(Abandon);
        for (int attempt = 0; attempt < 10 && Suite.Logs.Count == 0; attempt++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Logged(LogType.Error, "finalizer");
        True(tween.IsActive());
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Abandon() => _ = new KillsWhenCollected();

    [Test]
    static void AnEngineUsedByTwoThreadsInTurnsReusesItsMemory()
    {
        if (Suite.IsOnBoehm) throw new SkipException("Boehm counts no allocated bytes");
        using var engine = new TweenEngine();
        Box box = new();
        void Make()
        {
            for (int i = 0; i < 100; i++) engine.To(0f, 1f, 0.5f, box, (b, v) => b.Value = v).OnComplete(box, b => b.Value = 2);
        }
        for (int turn = 0; turn < 3; turn++)
        {
            Make();
            OnAWorker(() => engine.Update(1));
        }
        long before = GC.GetAllocatedBytesForCurrentThread();
        Make();
        Equal((0L, 2f), (GC.GetAllocatedBytesForCurrentThread() - before, box.Value));
    }

    [Test]
    static void ADefaultFollowerOfAnyTypeDoesNothing()
    {
        FollowerHandle<Matrix4x4> follower = default;
        follower.SetTarget(Matrix4x4.Identity);
        follower.SetVelocity(Matrix4x4.Identity);
        Equal(default, follower.Velocity);
    }
}
