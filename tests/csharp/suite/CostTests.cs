using System;
using Oxitween;
using UnityEngine;
using static Check;

/// <summary>Counts bytes and crossings, which unlike times are the same on every run.</summary>
static class CostTests
{
    [Test]
    static void AFrameCrossesPerRunAndNotPerTween()
    {
        Func<Tween>[] kinds =
        {
            () => new Box().To(1, 9),
            () => new Box().To(1, 0.3f).SetLoops(-1, LoopType.Yoyo).OnUpdate(() => { }),
            () => Body().DOMoveX(1, 9),
            () => Body().DORotate(Vector3.one, 9),
            () => Body().DOShakePosition(9),
            () => Body().DOBlendableMoveBy(Vector3.one, 9),
            () => Body().DOPath(new[] { Vector3.one, Vector3.up }, 9),
            () => DOTween.Sequence().Append(new Box().To(1, 0.1f)).Append(new Box().To(1, 9)),
        };
        for (int kind = 0; kind < kinds.Length; kind++)
        {
            for (int i = 0; i < 2000; i++) kinds[kind]();
            Pass(0.25f);
            long before = RunsSoFar();
            Pass(0.125f);
            long runs = RunsSoFar() - before;
            True(runs is > 0 and <= 50, $"kind {kind} took {runs} runs");
            DOTween.KillAll();
        }
    }

    [Test]
    static void ASteadyFrameAllocatesNothing()
    {
        Transform body = Body();
        Tween[] tweens =
        {
            new Box().To(1).OnUpdate(() => { }).OnStepComplete(() => { }), body.DOMove(Vector3.one, 1).SetLink(body.gameObject),
            body.DOScaleX(2, 1), body.DOShakeRotation(1), body.DOJump(Vector3.one, 1, 2, 1).AppendCallback(() => { }),
            body.DOPath(new[] { Vector3.one }, 1).SetLookAt(0.1f), body.DOBlendableRotateBy(Vector3.one, 1),
        };
        foreach (Tween tween in tweens) tween.SetLoops(-1).SetUpdate(UpdateType.Manual);
        Equal(0, BytesAllocatedBy(() =>
        {
            for (int frame = 0; frame < 100; frame++) DOTween.ManualUpdate(0.03f, 0.03f);
        }));
    }

    [Test]
    static void AShortcutAllocatesOnlyItsTween()
    {
        Transform body = Body();
        Type type = body.DOMove(Vector3.one, 1).GetType();
        long tween = BytesAllocatedBy(() => System.Runtime.Serialization.FormatterServices.GetUninitializedObject(type));
        Equal(tween, BytesAllocatedBy(() =>
        {
            body.DOMove(Vector3.one, 1).SetEase(Ease.OutBack).SetLoops(2).SetDelay(1);
            body.DOKill();
        }));
    }

    [Test]
    static void IgnoredCallsAndCountsAllocateNothing()
    {
        Tween dead = new Box().To(1), started = new Box().To(1), child = new Box().To(1);
        DOTween.Sequence().Append(child);
        dead.Kill();
        Pass(0.125f);
        Equal(0, BytesAllocatedBy(() =>
        {
            dead.SetLoops(2).Play().Kill();
            started.SetLoops(2).SetDelay(1).SetRelative();
            child.Pause().Kill();
            DOTween.TotalActiveTweeners();
            DOTween.TotalActiveSequences();
            DOTween.TotalPlayingTweens();
        }));
    }

    [Test]
    static void TheHandleTierAllocatesNothingOnceWarm()
    {
        using var engine = new TweenEngine();
        Box box = new();
        Equal(0, BytesAllocatedBy(() =>
        {
            box.Value = 0;
            for (int i = 0; i < 100; i++)
            {
                engine.To(Vector3.zero, Vector3.one, 0.5f, (box, i), (_, _) => { }).SetEase(Ease.OutBack).SetLoops(2).OnComplete(box, b => b.Value++);
                engine.Sequence().Append(engine.To(0L, 9L, 0.5f, i, (_, _) => { })).AppendCallback(box, b => b.Value++);
                engine.Spring(0f, 1f, 2, 0.5f, box, (_, _) => { }).SetTarget(2);
            }
            for (int frame = 0; frame < 10; frame++) engine.Update(0.125f);
            engine.KillAll();
        }));
        Equal((200f, 0), (box.Value, engine.Count));
    }
}
