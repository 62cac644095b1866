using System;
using Oxitween;
using Oxitween.Core.Enums;
using UnityDouble;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class FailureTests
{
    static void Fail() => throw new InvalidOperationException("boom");

    [Test]
    static void AThrowingCallbackIsLoggedWithItsTargetAndDisturbsNothing()
    {
        Box before = new(), after = new();
        Transform body = Body("hero");
        before.To(8);
        Tween tween = body.DOMoveX(8, 1).SetEase(Ease.Linear).OnUpdate(Fail);
        after.To(8);
        Player.Frame(0.25f);
        Logged(LogType.Exception, "boom", "hero", "OnUpdate");
        Equal(body, Player.LastLogContext);
        Equal((2f, 2f, 2f, true), (before.Value, body.position.x, after.Value, tween.IsPlaying()));
    }

    [Test]
    static void AThrowingSetterEndsOnlyItsOwnTween()
    {
        Box after = new();
        string events = "";
        Tween tween = DOTween.To(() => 0f, _ => Fail(), 1, 0.125f).SetTarget("scoreboard")
            .OnComplete(() => events += "complete").OnKill(() => events += "kill");
        after.To(8);
        Pass(0.25f);
        Logged(LogType.Exception, "boom", "scoreboard", "setter");
        Equal((2f, false, "kill"), (after.Value, tween.IsActive(), events));
    }

    [Test]
    static void AThrowingGetterEndsItsTweenBeforeItWrites()
    {
        bool wrote = false;
        Tween tween = DOTween.To(() => throw new InvalidOperationException("boom"), (float _) => wrote = true, 1, 1);
        Pass(0.25f);
        Logged(LogType.Exception, "boom", "getter");
        Equal((false, false), (wrote, tween.IsActive()));
    }

    [Test]
    static void AThrowingEaseEndsItsTween()
    {
        Box box = new();
        Tween tween = box.To(8).SetEase((_, _, _, _) => throw new InvalidOperationException("boom"));
        Pass(0.25f);
        Logged(LogType.Exception, "boom", "ease");
        Equal((0f, false), (box.Value, tween.IsActive()));
    }

    [Test]
    static void AThrowingLogFilterStaysOutOfNativeCode()
    {
        DOTween.onWillLog = (_, _) => throw new InvalidOperationException("filter");
        Box after = new();
        new Box().To(1).OnStart(Fail);
        after.To(8);
        Player.Frame(0.25f);
        DOTween.onWillLog = null;
        Logged(LogType.Exception, "filter");
        Logged(LogType.Exception, "boom");
        Equal(2f, after.Value);
    }

    [Test]
    static void NamesInTheLogAreNotMarkup()
    {
        Body("<size=99>big\nforged line").DOMoveX(1, 1).OnStart(Fail);
        Player.Frame(0.1f);
        True(!Suite.Logs[0].Text.Contains("<size") && !Suite.Logs[0].Text.Contains("\nforged"), Suite.Logs[0].Text);
        Logged(LogType.Exception, "size=99>big");
    }

    [Test]
    static void ADestroyedTargetEndsItsTweensQuietly()
    {
        Transform body = Body();
        int kills = 0, completions = 0;
        Tween[] tweens =
        {
            body.DOMoveX(1, 0.25f), body.DOScale(2, 1).SetDelay(0.2f),
            body.DOPath(new[] { Vector3.one }, 1).SetLookAt(0.1f), body.DOShakeRotation(1).SetLoops(-1),
            DOTween.To(() => body.position, x => body.position = x, Vector3.one, 1),
            new Box().To(1).SetTarget(body),
        };
        foreach (Tween tween in tweens) tween.OnKill(() => kills++).OnComplete(() => completions++);
        Object.Destroy(body.gameObject);
        Pass(0.5f);
        Equal((tweens.Length, 0, 0), (kills, completions, DOTween.TotalActiveTweens()));
    }

    sealed class Fader : MonoBehaviour
    {
        public Transform Body;

        public Tween Fade() => DOTween.To(() => 0f, x => Body.position = Vector3.one * x, 1, 1);
    }

    [Test]
    static void ABuiltGameIsAsQuietAboutDestroyedObjectsButNotAboutNulls()
    {
        Player.IsEditor = false;
        try
        {
            Transform body = Body();
            Fader fader = new GameObject().AddComponent<Fader>();
            fader.Body = body;
            Tween[] tweens = { DOTween.To(() => body.position, x => body.position = x, Vector3.one, 1), fader.Fade() };
            Object.Destroy(body.gameObject);
            Pass(0.25f);
            Equal((false, false, 0), (tweens[0].IsActive(), tweens[1].IsActive(), Suite.Logs.Count));

            new GameObject().AddComponent<Fader>().Fade();
            Pass(0.125f);
            Logged(LogType.Exception, "NullReferenceException", "setter");
        }
        finally
        {
            Player.IsEditor = true;
        }
    }

    [Test]
    static void AFailedChildEndsItsWaitsWhileItsSequencePlaysOn()
    {
        Transform body = Body();
        Tween child = body.DOMoveX(1, 1);
        Sequence sequence = DOTween.Sequence().Append(child).Join(new Box().To(1));
        TweenWait wait = child.WaitForResult();
        Object.DestroyImmediate(body.gameObject);
        Pass(0.125f);
        Equal((TweenResult.Killed, false, true), (wait.Result, child.IsActive(), sequence.IsPlaying()));
    }

    [Test]
    static void AChildThatKillsItsSequenceAndThenThrowsDiesOnce()
    {
        Sequence sequence = DOTween.Sequence().SetStrictKill();
        int kills = 0;
        void Set(float _)
        {
            sequence.Kill();
            Fail();
        }
        sequence.Append(DOTween.To(Set, 0, 1, 1).OnKill(() => kills++)).Join(new Box().To(1));
        Pass(0.125f);
        Logged(LogType.Exception, "boom");
        Equal(1, kills);
    }

    [Test]
    static void TheFilterSeesTheCauseAndTheHeadlineNamesTheTween()
    {
        object seen = null;
        DOTween.onWillLog = (_, message) => (seen = message) != null;
        Body("hero").DOMoveX(1, 1).SetId("walk").OnStart(() => throw new InvalidOperationException("<b>boom"));
        Pass(0.125f);
        True(seen is TweenException { InnerException: InvalidOperationException } && !Suite.Logs[0].Text.Contains("<b>"));
        Logged(LogType.Exception, "walk", "hero", "InvalidOperationException", "boom");
    }

    [Test]
    static void ATargetDestroyedEarlierInTheSameFrameIsNotWritten()
    {
        Transform body = Body();
        new Box().To(1).OnUpdate(() => Object.DestroyImmediate(body ? body.gameObject : null));
        Tween tween = body.DOMoveX(1, 1);
        Pass(0.125f);
        True(!tween.IsActive());
    }

    [Test]
    static void ASequenceOutlivesAFailedChildUnlessToldOtherwise()
    {
        foreach (var behaviour in new[] { NestedTweenFailureBehaviour.KillWholeSequence, NestedTweenFailureBehaviour.TryToPreserveSequence })
        {
            DOTween.nestedTweenFailureBehaviour = behaviour;
            Transform body = Body();
            Box box = new();
            DOTween.Sequence().Append(body.DOMoveX(1, 0.5f)).Append(box.To(8, 0.5f));
            Object.Destroy(body.gameObject);
            Pass(1);
            Equal(behaviour == NestedTweenFailureBehaviour.KillWholeSequence ? 0 : 8, box.Value);
        }
    }

    [Test]
    static void AnEndlessSequenceWithNothingLeftToDoDies()
    {
        Transform body = Body();
        Sequence sequence = DOTween.Sequence().Append(body.DOMoveX(1, 0.25f)).Append(body.DOMoveY(1, 0.25f)).SetLoops(-1);
        Object.Destroy(body.gameObject);
        Pass(1);
        True(!sequence.IsActive());
    }

    [Test]
    static void BadSettingsAreNamedAndChangeNothing()
    {
        Box box = new();
        Tween tween = box.To(8).SetDelay(float.NaN).SetEase((Ease)99).SetLoops(2, (LoopType)9).SetUpdate((UpdateType)(-1));
        tween.timeScale = float.PositiveInfinity;
        DOTween.timeScale = float.NaN;
        DOTween.ManualUpdate(-1, -1);
        foreach (string cause in new[] { "delay", "ease", "loop", "update type", "scale", "scale", "negative" }) Logged(LogType.Error, cause);
        Pass(0.5f);
        Equal((4f, 1), (box.Value, tween.Loops()));
    }

    [Test]
    static void ABadTweenDoesNotTakeItsBatchWithIt()
    {
        Box before = new(), bad = new(), after = new();
        before.To(8);
        Tween tween = bad.To(float.NaN).SetTarget("culprit");
        after.To(8);
        Pass(0.5f);
        Logged(LogType.Error, "end", "culprit");
        Equal((4f, 0f, 4f, false), (before.Value, bad.Value, after.Value, tween.IsActive()));
    }

    [Test]
    static void CallbacksThatCauseOneAnotherEndAndAreReportedOnce()
    {
        for (int i = 0; i < 100; i++) new Box().To(1).SetId("crowd").OnUpdate(() => DOTween.Goto("crowd", 0.5f));
        Pass(0.125f);
        Logged(LogType.Error, "callbacks");
    }

    [Test]
    static void ANestedUpdateIsRefused()
    {
        Box box = new();
        box.To(8).SetUpdate(UpdateType.Manual).OnStart(() => DOTween.ManualUpdate(1, 1));
        DOTween.ManualUpdate(0.25f, 0.25f);
        Logged(LogType.Error, "update");
        Equal(2f, box.Value);
    }

    [Test]
    static void CallsOnNullAndDeadTweensAreHarmless()
    {
        Sequence dead = DOTween.Sequence().AppendInterval(1);
        dead.Kill();
        Tween bystander = new Box().To(1);
        foreach (Sequence tween in new[] { null, dead })
        {
            tween.SetEase(Ease.InBack).SetLoops(2).SetDelay(1).SetId(3).SetTarget(dead).SetLink(new GameObject()).OnKill(Fail)
                .SetAs(bystander).Append(bystander).AppendCallback(Fail).PrependInterval(1).Pause().Play().Done();
            tween.Goto(1);
            tween.Restart();
            tween.Kill(true);
            for (int i = 0; i < 3; i++) Logged(LogType.Warning, tween == null ? "a null sequence" : "a dead sequence");
            Equal((false, false, 0f, 0), (tween.IsActive(), tween.IsPlaying(), tween.Duration(), tween.CompletedLoops()));
        }
        Equal((true, 1, 1), (bystander.IsPlaying(), bystander.Loops(), DOTween.TotalActiveTweens()));
    }
}
