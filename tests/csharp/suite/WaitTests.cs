using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Oxitween;
using UnityDouble;
using UnityEngine;
using static Check;

static class WaitTests
{
    sealed class Host : MonoBehaviour { }

    static List<TweenResult> Await(Func<Task<TweenResult>> wait)
    {
        var results = new List<TweenResult>();
        async void Run() => results.Add(await wait());
        Run();
        return results;
    }

    static void Once(TweenResult expected, List<TweenResult> results)
    {
        Pass(2);
        Equal(expected.ToString(), string.Join(",", results));
    }

    [Test]
    static void AwaitingNullEndsAsKilled() => Once(TweenResult.Killed, Await(async () => await (Tween)null));

    [Test]
    static void AwaitEndsOnCompletionAndLeavesCallbacksAlone()
    {
        int completions = 0;
        Tween tween = new Box().To(1).SetAutoKill(false);
        var results = Await(async () => await tween);
        tween.OnComplete(() => completions++);
        Pass(0.875f);
        Equal(0, results.Count);
        Pass(0.125f);
        tween.Restart();
        Once(TweenResult.Completed, results);
        Equal(2, completions);
    }

    [Test]
    static void AwaitTellsAKillFromACompletion()
    {
        foreach (bool complete in new[] { false, true })
        {
            Tween tween = new Box().To(1);
            var results = Await(async () => await tween);
            tween.Kill(complete);
            Equal(1, results.Count);
            TweenResult expected = complete ? TweenResult.Completed : TweenResult.Killed;
            Once(expected, results);
            Once(expected, Await(async () => await tween));
        }
    }

    [Test]
    static void ADeadTweenRemembersThatItCompleted()
    {
        Tween tween = new Box().To(1);
        Pass(1);
        Once(TweenResult.Completed, Await(async () => await tween));
    }

    [Test]
    static void ANullTweenCountsAsKilled() => Once(TweenResult.Killed, Await(async () => await ((Tween)null).WaitForResult()));

    [Test]
    static void CancellingEndsTheWaitAndKillsUnlessToldNotTo()
    {
        foreach (bool kill in new[] { true, false })
        {
            using var source = new CancellationTokenSource();
            Tween tween = new Box().To(1);
            var results = Await(async () => await tween.WaitForResult(source.Token, kill));
            source.Cancel();
            Equal((1, !kill), (results.Count, tween.IsActive()));
            Once(TweenResult.Cancelled, results);
            Once(TweenResult.Cancelled, Await(async () => await new Box().To(1).WaitForResult(source.Token)));
        }
    }

    [Test]
    static void CancellingFromAnotherThreadEndsTheWaitOnTheMainOne()
    {
        using var source = new CancellationTokenSource();
        Tween tween = new Box().To(1);
        Thread resumedOn = null;
        var results = Await(async () =>
        {
            TweenResult result = await tween.WaitForResult(source.Token);
            resumedOn = Thread.CurrentThread;
            return result;
        });
        var canceller = new Thread(source.Cancel);
        canceller.Start();
        canceller.Join();
        Equal(0, results.Count);
        Once(TweenResult.Cancelled, results);
        Equal(Thread.CurrentThread, resumedOn);
    }

    [Test]
    static void CancellingAfterTheEndChangesNothing()
    {
        using var source = new CancellationTokenSource();
        Tween tween = new Box().To(1).SetAutoKill(false);
        var results = Await(async () => await tween.WaitForResult(source.Token));
        Pass(1);
        source.Cancel();
        Once(TweenResult.Completed, results);
        True(tween.IsActive());
    }

    [Test]
    static void WaitsEndWhenTheTargetIsDestroyedOrPlayEnds()
    {
        Transform body = Body();
        var destroyed = Await(async () => await body.DOMoveX(1, 0.25f));
        var endless = Await(async () => await new Box().To(1).SetLoops(-1));
        UnityEngine.Object.Destroy(body.gameObject);
        Once(TweenResult.Killed, destroyed);
        Player.ExitPlayMode();
        Once(TweenResult.Killed, endless);
    }

    [Test]
    static void CodeAfterAnAwaitRunsOutsideTheUpdate()
    {
        Box box = new();
        box.To(8).SetUpdate(UpdateType.Manual);
        Once(TweenResult.Completed, Await(async () =>
        {
            TweenResult result = await new Box().To(1);
            DOTween.ManualUpdate(0.5f, 0.5f);
            return result;
        }));
        Equal(4f, box.Value);
    }

    [Test]
    static void EveryFormOfEveryWaitEndsOnItsFrame()
    {
        // The tween starts in frame 2, loops every 4 frames, completes in 9, is rewound after 11 and killed after 13.
        (int Frame, Func<Tween, object>[] Forms)[] waits =
        {
            (2, new Func<Tween, object>[] { t => t.WaitForStart(), t => t.WaitForStart(true), t => t.AsyncWaitForStart() }),
            (5, new Func<Tween, object>[] { t => t.WaitForElapsedLoops(1), t => t.WaitForElapsedLoops(1, true), t => t.AsyncWaitForElapsedLoops(1) }),
            (7, new Func<Tween, object>[] { t => t.WaitForPosition(0.7f), t => t.WaitForPosition(0.7f, true), t => t.AsyncWaitForPosition(0.7f) }),
            (9, new Func<Tween, object>[] { t => t.WaitForCompletion(), t => t.WaitForCompletion(true), t => t.AsyncWaitForCompletion() }),
            (12, new Func<Tween, object>[] { t => t.WaitForRewind(), t => t.WaitForRewind(true), t => t.AsyncWaitForRewind() }),
            (14, new Func<Tween, object>[] { t => t.WaitForKill(), t => t.WaitForKill(true), t => t.AsyncWaitForKill() }),
            (14, new Func<Tween, object>[] { t => t.WaitForElapsedLoops(3), t => t.WaitForPosition(9, true), t => t.AsyncWaitForPosition(9) }),
        };
        Tween tween = new Box().To(1, 0.5f).SetLoops(2).SetDelay(0.125f).SetAutoKill(false);
        int frame = 0, ended = 0;
        IEnumerator Watch(object wait, int expected)
        {
            if (wait is Task task) while (!task.IsCompleted) yield return null;
            else yield return wait;
            Equal(expected, frame);
            ended++;
        }

        // The shared coroutine host must run before the watchers for a wait to be seen in its own frame.
        True(DOTween.instance != null);
        Host host = new GameObject().AddComponent<Host>();
        foreach (var (expected, forms) in waits)
            foreach (var form in forms) host.StartCoroutine(Watch(form(tween), expected));
        for (frame = 1; frame < 16; frame++)
        {
            Player.Frame(0.125f);
            if (frame == 11) tween.Rewind();
            if (frame == 13) tween.Kill();
        }
        Equal(21, ended);
    }

    static IEnumerable<(string Name, Func<TweenWait> Make)> WaitsThatAreOverAtOnce()
    {
        Tween dead = new Box().To(1), complete = new Box().To(1).SetAutoKill(false);
        dead.Kill();
        complete.Complete();
        TweenWait ended = dead.WaitForResult();
        yield return ("null", () => ((Tween)null).WaitForResult());
        yield return ("dead", () => dead.WaitForResult());
        yield return ("complete", () => complete.WaitForResult());
        yield return ("the same wait", () => ended);
        yield return ("cancelled", () => new Box().To(1).WaitForResult(new CancellationToken(canceled: true)));
        yield return ("no target", () => ((Transform)null).DOMoveX(1, 1).WaitForResult());
        yield return ("refused", () => new Box().To(float.NaN).Play().WaitForResult());
    }

    [Test]
    static void NoLoopOverAWaitHoldsUpTheFrame()
    {
        const int Endless = 100_000;
        DOTween.onWillLog = (_, _) => false;
        Host host = new GameObject().AddComponent<Host>();
        foreach ((string name, Func<TweenWait> make) in WaitsThatAreOverAtOnce())
        {
            int laps = 0;
            async void Awaiting()
            {
                while (++laps < Endless) await make();
            }
            IEnumerator Yielding()
            {
                while (++laps < Endless) yield return make();
            }
            foreach (Action start in new Action[] { Awaiting, () => host.StartCoroutine(Yielding()) })
            {
                laps = 0;
                start();
                int lapsAtOnce = laps;
                Pass(0.25f);
                True(laps > lapsAtOnce && laps < 1000, $"{name}: {lapsAtOnce} laps at once, and {laps} after two frames");
                laps = Endless;
                Pass(0.125f);
            }
        }
    }

    [Test]
    static void TwoLoopsThatEndEachOthersWaitsLetFramesPass()
    {
        Transform body = Body();
        int laps = 0;
        async void Wander()
        {
            while (++laps < 100_000)
            {
                body.DOKill();
                await body.DOMoveX(1, 0.125f);
            }
        }
        Wander();
        Wander();
        Pass(0.5f);
        True(laps is > 4 and < 2000, $"{laps} laps");
    }

    [Test]
    static void AWaitBegunWhileQuittingHasItsResultButNeverResumes()
    {
        Application.Quit();
        TweenWait wait = new Box().To(1).WaitForResult();
        Equal((TweenResult.Killed, false), (wait.Result, wait.AsTask().IsCompleted));
    }

    [Test]
    static void AWaitPutOffInEditModeEndsWithTheEditorsUpdate()
    {
        Player.ExitPlayMode();
        var results = Await(async () => await ((Transform)null).DOMoveX(1, 1));
        Logged(LogType.Warning, "null target");
        Equal(0, results.Count);
        Player.EditorFrame();
        Equal(1, results.Count);
    }

    [Test]
    static void ManyWaitsOnOneTweenAllEndInItsFrame()
    {
        Tween tween = new Box().To(1, 0.125f);
        var waits = new Task[100_000];
        for (int i = 0; i < waits.Length; i++) waits[i] = tween.AsyncWaitForCompletion();
        Pass(0.125f);
        True(Array.TrueForAll(waits, wait => wait.IsCompleted));
    }

    [Test]
    static void ACoroutineCanTellHowItsWaitEnded()
    {
        Tween tween = new Box().To(1);
        TweenWait wait = tween.WaitForResult();
        Equal((true, TweenResult.Pending), (wait.keepWaiting, wait.Result));
        tween.Kill();
        Equal((false, TweenResult.Killed), (wait.keepWaiting, wait.Result));
    }
}
