using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Cysharp.Threading.Tasks;
using Oxitween;
using UnityDouble;
using UnityEngine;
using static Check;
using static Cysharp.Threading.Tasks.TweenCancelBehaviour;
using static Cysharp.Threading.Tasks.UniTaskStatus;

static class UniTaskTests
{
    [Test]
    static void AwaitingATweenIsNeverAmbiguous()
    {
        Box box = new();
        async UniTask Play()
        {
            await box.To(1);
            await DOTween.Sequence().Append(box.To(2));
            await (box.To(3).ToUniTask(), new Box().To(1, 0.5f).WithCancellation(default));
            await box.To(4).WaitForResult();
        }
        UniTask task = Play();
        Pass(3.5f);
        Equal((Pending, 3.5f), (task.Status, box.Value));
        Pass(0.5f);
        Equal(Succeeded, task.Status);
    }

    [Test]
    static void TheDefineChoosesWhoseAwaiterATweenHas()
    {
        Tween kept = new Box().To(1).SetAutoKill(false);
        async UniTask Play() => await kept;
        UniTask task = Play();
        Pass(1);
#if OXITWEEN_NO_AWAITER
        Equal((Pending, null), (task.Status, typeof(TweenExtensions).GetMethod("GetAwaiter")));
        kept.Kill();
#endif
        Equal(Succeeded, task.Status);
    }

    [Test]
    static void EachWaitEndsAtItsOwnEventAndLeavesTheCallbacksAlone()
    {
        var log = new List<string>();
        Tween tween = new Box().To(1).SetLoops(2).SetAutoKill(false).Pause()
            .OnPlay(() => log.Add("OnPlay")).OnComplete(() => log.Add("OnComplete")).OnKill(() => log.Add("OnKill"));
        void Note(string name, UniTask task) => task.ContinueWith(() => log.Add(name)).Forget();
        void Expect(string events, Action action)
        {
            log.Clear();
            action();
            Equal(events, string.Join(" ", log));
        }

        Note("play", tween.AwaitForPlay());
        Note("pause", tween.AwaitForPause());
        Note("step", tween.AwaitForStepComplete());
        Note("complete", tween.AwaitForComplete());
        Note("rewind", tween.AwaitForRewind());
        Note("kill", tween.ToUniTask());
        Expect("OnPlay play", () => { tween.Play(); Pass(0.875f); });
        Expect("step", () => Pass(0.125f));
        Expect("pause", () => tween.Pause());
        Note("step", tween.AwaitForStepComplete());
        Expect("OnPlay", () => { tween.Play(); Pass(0.875f); });
        Expect("OnComplete step complete", () => Pass(0.125f));
        Note("again", tween.AwaitForComplete());
        Expect("rewind", () => tween.Rewind());
        Expect("OnComplete again", () => tween.Complete());
        Note("never", tween.AwaitForPlay());
        Expect("OnKill kill never", () => tween.Kill());
    }

    // The behaviour, and then: its number, whether the tween lives on, the callbacks that come, and whether the await throws.
    static readonly (TweenCancelBehaviour, int, bool, string, bool)[] behaviours =
    {
        (Kill, 0, false, "kill", false),
        (KillWithCompleteCallback, 1, false, "complete kill", false),
        (Complete, 2, true, "complete", false),
        (CompleteWithSequenceCallback, 3, true, "inserted complete", false),
        (CancelAwait, 4, true, "", true),
        (KillAndCancelAwait, 5, false, "kill", true),
        (KillWithCompleteCallbackAndCancelAwait, 6, false, "complete kill", true),
        (CompleteAndCancelAwait, 7, true, "complete", true),
        (CompleteWithSequenceCallbackAndCancelAwait, 8, true, "inserted complete", true),
    };

    [Test]
    static void CancellingActsOnTheTweenBeforeTheAwaitEnds()
    {
        foreach (var (behaviour, number, livesOn, callbacks, throws) in behaviours)
            foreach (bool isCancelledFirst in new[] { false, true })
            {
                var log = new List<string>();
                Tween tween = DOTween.Sequence().Append(new Box().To(1)).InsertCallback(0.5f, () => log.Add("inserted"))
                    .SetAutoKill(false).OnComplete(() => log.Add("complete")).OnKill(() => log.Add("kill"));
                Pass(0.125f);
                using var source = new CancellationTokenSource();
                if (isCancelledFirst) source.Cancel();
                var seen = default((bool, string, bool));
                tween.ToUniTask(behaviour, source.Token).SuppressCancellationThrow()
                    .ContinueWith(threw => { seen = (tween.IsActive(), string.Join(" ", log), threw); }).Forget();
                source.Cancel();
                Equal((number, (livesOn, callbacks, throws || isCancelledFirst)), ((int)behaviour, seen));
                tween.Kill();
            }
    }

    [Test]
    static void ACancellationFromAWorkerThreadIsActedOnInTheNextUpdate()
    {
        using var source = new CancellationTokenSource();
        Tween tween = new Box().To(1);
        UniTask task = tween.AwaitForComplete(KillAndCancelAwait, source.Token);
        var worker = new Thread(source.Cancel);
        worker.Start();
        worker.Join();
        Equal((Pending, true), (task.Status, tween.IsActive()));
        Pass(0.125f);
        Equal((Canceled, false), (task.Status, tween.IsActive()));
        Throws<OperationCanceledException>("", task.GetAwaiter().GetResult);
    }

    [Test]
    static void ATokenCancelledAfterTheWaitLeavesTheTweenAlone()
    {
        using var source = new CancellationTokenSource();
        Tween tween = new Box().To(1).SetLoops(3);
        UniTask task = tween.AwaitForStepComplete(KillAndCancelAwait, source.Token);
        Pass(1);
        source.Cancel();
        Equal((Succeeded, true), (task.Status, tween.IsActive()));
    }

    [Test]
    static void ADeadTweenGivesAFinishedTaskWhateverTheToken()
    {
        var cancelled = new CancellationToken(true);
        Tween dead = new Box().To(1), dying = new Box().To(1);
        dead.Kill();
        var statuses = new List<UniTaskStatus> { dead.WithCancellation(cancelled).Status, ((Tween)null).AwaitForPlay().Status };
        new Box().To(1).OnStart(() =>
        {
            dying.Kill();
            statuses.Add(dying.ToUniTask(CancelAwait, cancelled).Status);
        });
        Pass(0.125f);
        Equal(3, statuses.Count(status => status == Succeeded));
    }

    [Test]
    static void ADestroyedTargetOrTheEndOfPlayEndsTheWait()
    {
        Transform body = Body();
        UniTask moved = body.DOMoveX(1, 1).AwaitForComplete(), endless = new Box().To(1).SetLoops(-1).ToUniTask();
        UnityEngine.Object.Destroy(body.gameObject);
        Pass(0.25f);
        Equal((Succeeded, Pending), (moved.Status, endless.Status));
        Application.Quit();
        Equal(Succeeded, endless.Status);
    }

    [Test]
    static void ALoopOverDeadTweensCannotHangTheFrame()
    {
        int laps = 0;
        async UniTask Spin()
        {
            for (; laps < 1000; laps++) await ((Tween)null).ToUniTask();
        }
        UniTask task = Spin();
        True(laps is > 0 and < 1000);
        for (int frame = 0; frame < 5; frame++) Player.Frame(0.125f);
        Equal(Succeeded, task.Status);
    }

    [Test]
    static void AnUnknownBehaviourIsRefused() =>
        Throws<ArgumentOutOfRangeException>("tweenCancelBehaviour", () => new Box().To(1).ToUniTask((TweenCancelBehaviour)9));
}
