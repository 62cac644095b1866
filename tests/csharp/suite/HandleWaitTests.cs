using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Oxitween;
using Oxitween.HandleTier;
using UnityDouble;
using UnityEngine;
using static Check;

static class HandleWaitTests
{
    sealed class Script : MonoBehaviour { }

    static TweenHandle Timer(float seconds = 0.25f) => TweenLoop.Engine.Timer(seconds);

    static async void Note(List<string> log, string name, ValueTask<TweenResult> wait) => log.Add($"{name} {await wait}");

    static string Take(List<string> log)
    {
        string text = string.Join(", ", log);
        log.Clear();
        return text;
    }

    [Test]
    static void AWaitSaysHowItEnded()
    {
        var log = new List<string>();
        Transform body = Body();
        TweenHandle shared = Timer(), killed = Timer(), kept = Timer(0).SetAutoKill(false);
        Note(log, "first", shared.WaitForResult());
        Note(log, "second", shared.OnComplete(log, l => l.Add("callback")).WaitForResult());
        Note(log, "killed", killed.WaitForResult());
        Note(log, "destroyed", body.TweenScale(2, 1).WaitForResult());
        Note(log, "default", default(TweenHandle).WaitForResult());
        killed.Kill();
        UnityEngine.Object.Destroy(body.gameObject);
        Equal("", Take(log));
        Pass(0.125f);
        Equal("default Killed, killed Killed", Take(log));
        Note(log, "kept", kept.WaitForResult());
        Pass(0.125f);
        Equal("kept Completed, callback, first Completed, second Completed, destroyed Killed", Take(log));
    }

#if !OXITWEEN_NO_AWAITER
    [Test]
    static void TweensAndSequencesCanBeAwaited()
    {
        Transform body = Body();
        async Task<TweenResult> Play()
        {
            await body.TweenPositionX(1, 0.25f);
            return await body.TweenSequence().Append(body.TweenPositionX(2, 0.25f));
        }
        Task<TweenResult> task = Play();
        Pass(0.5f);
        Equal((true, 2f), (task.IsCompleted && task.Result == TweenResult.Completed, body.position.x));
    }
#endif

    [Test]
    static void ACancelledWaitKillsItsTweenUnlessToldNotTo()
    {
        var log = new List<string>();
        using var source = new CancellationTokenSource();
        TweenHandle doomed = Timer(), spared = Timer();
        Note(log, "doomed", doomed.WaitForResult(source.Token));
        Note(log, "before", spared.WaitForResult());
        Note(log, "spared", spared.WaitForResult(source.Token, killOnCancel: false));
        Note(log, "after", spared.WaitForResult());
        Note(log, "early", Timer(0).WaitForResult(source.Token));
        Pass(0.125f);
        Note(log, "reused", Timer(0.125f).WaitForResult());
        Task.Run(source.Cancel).Wait();
        Pass(0.125f);
        Equal(("early Completed, doomed Cancelled, spared Cancelled, before Completed, after Completed, reused Completed", 0), (Take(log), TweenLoop.Engine.Count));
    }

    [Test]
    static void ACoroutineWaitsForATween()
    {
        Transform body = Body();
        IEnumerator Walk()
        {
            for (int step = 1; step <= 3; step++) yield return body.TweenPositionX(step, 0.25f).WaitForCompletion();
            body.name = "there";
        }
        new GameObject().AddComponent<Script>().StartCoroutine(Walk());
        Pass(0.5f);
        Equal((2f, "body"), (body.position.x, body.name));
        Pass(0.25f);
        Equal((3f, "there"), (body.position.x, body.name));
    }

    [Test]
    static void ALoopOverDeadTweensTakesOneLapAnUpdate()
    {
        int laps = 0;
        async void Spin()
        {
            for (; laps < 100; laps++) await default(TweenHandle).WaitForResult();
        }
        Spin();
        TweenLoop.Engine.Update(0);
        TweenLoop.Engine.Update(0);
        Equal(2, laps);
    }

    [Test]
    static void AWaitIsForOneAwait()
    {
        ValueTask<TweenResult> wait = Timer().WaitForResult();
        Throws<InvalidOperationException>("has not ended", () => _ = wait.Result);
        Pass(0.25f);
        Equal(TweenResult.Completed, wait.Result);
        Throws<InvalidOperationException>("only once", () => _ = wait.Result);
    }

    [Test]
    static void QuittingAndDisposingEndWaitsButAReloadRunsNoCode()
    {
        var log = new List<string>();
        Note(log, "reloaded", Timer().WaitForResult());
        Player.BeginDomainReload();

        var engine = new TweenEngine();
        Note(log, "disposed", engine.Timer(1).WaitForResult());
        engine.Timer(1).On(TweenEvent.Kill, engine, e => e.Dispose()).Kill();
        Note(log, "quit", Timer().WaitForResult());
        Application.Quit();
        Note(log, "late", Timer().WaitForResult());
        Equal("disposed Killed, quit Killed", Take(log));
    }

    [Test]
    static void WaitsAllocateNothingOnceWarm()
    {
        Transform body = Body();
        using var source = new CancellationTokenSource();
        int laps = 0;
        async void Pace()
        {
            while (await body.TweenScale(2, 0.25f).WaitForResult(source.Token) == TweenResult.Completed) laps++;
        }
        Pace();
        Equal(0, BytesAllocatedBy(() =>
        {
            for (IEnumerator wait = Timer(1).WaitForCompletion(); wait.MoveNext();) TweenLoop.Engine.Update(0.125f);
        }));
        Equal(12, laps);
    }
}
