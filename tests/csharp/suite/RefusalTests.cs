using System;
using Oxitween;
using UnityEngine;
using static Check;

/// <summary>What cannot be done is reported once, and has no other effect.</summary>
static class RefusalTests
{
    [Test]
    static void ARefusedTweenEndsItsWaitsAndCallsNothing()
    {
        int calls = 0;
        var gradient = new Gradient { colorKeys = new[] { new GradientColorKey(Color.red, 0.5f) } };
        (string Cause, Func<Tween> Make)[] kinds =
        {
            ("duration", () => new Box().To(1, float.NaN)),
            ("delay", () => DOVirtual.DelayedCall(float.NaN, () => calls++)),
            ("delay", () => DOVirtual.DelayedCall(float.PositiveInfinity, () => calls++)),
            ("callback", () => DOVirtual.Float(0, 1, 1, null)),
            ("callback", () => DOVirtual.Color(Color.red, Color.blue, 1, null)),
            ("setter", () => DOTween.To(null, 0, 1, 1)),
            ("jump_power", () => Body().DOJump(Vector3.one, float.NaN, 1, 1)),
            ("duration", () => new GameObject().AddComponent<SpriteRenderer>().DOGradientColor(gradient, float.NaN)),
        };
        foreach ((string cause, Func<Tween> make) in kinds)
        {
            Tween tween = make().OnComplete(() => calls++);
            TweenWait[] waits =
            {
                new DOTweenCYInstruction.WaitForKill(tween), new DOTweenCYInstruction.WaitForStart(tween), tween.WaitForResult(),
            };
            Pass(1);
            Logged(LogType.Error, cause);
            True(Array.TrueForAll(waits, wait => !wait.keepWaiting), cause);
            Equal((0, 0, TweenResult.Killed), (calls, Suite.Logs.Count, waits[2].Result));
        }
    }

    [Test]
    static void ARefusedEndLeavesANewTweenAsItWas()
    {
        Box box = new();
        box.To(8).ChangeEndValue(float.NaN);
        Logged(LogType.Error, "end");
        Pass(0.5f);
        Equal(4f, box.Value);
    }

    [Test]
    static void AnUnknownUpdateTypeIsReportedOnceAndTheTweenStillPlays()
    {
        Box set = new(), first = new(), second = new();
        set.To(8).SetUpdate((UpdateType)7);
        Logged(LogType.Error, "update type 7");
        DOTween.defaultUpdateType = (UpdateType)9;
        first.To(8);
        second.To(8);
        Logged(LogType.Error, "default update type 9");
        Pass(0.5f);
        Equal((4f, 4f, 4f), (set.Value, first.Value, second.Value));
    }

    [Test]
    static void ARefusedAppendSaysWhyAndLeavesTheChildPlaying()
    {
        Tween nested = new Box().To(1), dead = new Box().To(1), child = new Box().To(1);
        Sequence played = DOTween.Sequence().Append(nested);
        dead.Kill();
        Pass(0.125f);
        played.Join(child).AppendInterval(1).AppendCallback(() => { });
        DOTween.Sequence().Append(null).Append(dead).Append(nested);
        foreach (string cause in new[] { "has played", "has played", "has played", "null tween", "dead tween", "in a sequence" })
            Logged(LogType.Warning, cause);
        Equal((true, 1f), (child.IsPlaying(), played.Duration()));
    }

    [Test]
    static void ALogHandlerMayMakeAndKillTweensDuringSetOptions()
    {
        Transform body = Body();
        var path = body.DOPath(new[] { Vector3.one, Vector3.right * 2 }, 1).Play();
        int reports = 0;
        DOTween.onWillLog = (_, _) =>
        {
            Body().DOPath(new[] { Vector3.down, Vector3.back }, 1).Kill();
            return ++reports < 0;
        };
        // A path must move on some axis.
        path.SetOptions(AxisConstraint.X | AxisConstraint.Y | AxisConstraint.Z | AxisConstraint.W);
        Pass(1);
        Equal((1, Vector3.right * 2), (reports, body.position));
    }

    [Test]
    static void AKillThatCompletesAlsoTakesTheTweensMadeMeanwhile()
    {
        Transform door = Body();
        Func<int>[] kills = { () => door.DOKill(true), () => DOTween.KillAll(true), () => DOTween.KillAll(true, "spared") };
        foreach (Func<int> kill in kills)
        {
            door.DOMoveX(1, 1).OnComplete(() => door.DOMoveY(1, 1));
            Equal((2, 0), (kill(), DOTween.TotalActiveTweens()));
        }

        using var engine = new TweenEngine();
        engine.Timer(1).OnComplete(engine, own => own.Timer(1));
        Equal((1, 0), (engine.KillAll(complete: true), engine.Count));
    }
}
