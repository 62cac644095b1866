using System;
using Oxitween;
using Oxitween.HandleTier;
using UnityDouble;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class LayerTests
{
    static readonly Vector3 Far = new(8, 4, 2), Angles = new(70, 140, -30);

    // Turned, under a parent that is turned and scaled, so that no two spaces agree.
    static RectTransform Child()
    {
        Transform parent = Body();
        (parent.position, parent.eulerAngles, parent.localScale) = (Vector3.one, new Vector3(10, 30, 50), Vector3.one * 2);
        var child = Add<RectTransform>();
        child.SetParent(parent, false);
        child.localEulerAngles = new Vector3(20, 60, 5);
        child.gameObject.AddComponent<Camera>();
        return child;
    }

    static readonly Action<RectTransform>[] Moves =
    {
        _ => { },
        t => t.DOMove(Far, 1),
        t => t.DOLocalMoveX(8, 0.5f).SetDelay(0.25f),
        t => t.DOAnchorPos(Far, 1),
        t => t.DOJump(Far, 1, 2, 1),
        t => t.DOMove(Far, 0).SetFollower(0.25f),
        t => t.SpringPosition(Far),
        t => t.TweenLocalPosition(Far, 1),
        t => t.DOPath(new[] { Far }, 1).SetLookAt(0.1f),
        t => t.DORotate(Angles, 1),
        t => t.DOLocalRotateQuaternion(Quaternion.Euler(Angles), 0.5f).SetDelay(0.25f),
        t => t.DOLookAt(Far, 1),
        t => t.SpringRotation(Quaternion.Euler(Angles)),
        t => t.DOScale(Far, 1),
    };

    // Each returns the way to kill it.
    static readonly Func<RectTransform, Action>[] Jolts =
    {
        t => Killer(t.DOShakePosition(2).SetAdditive()),
        t => Killer(t.DOPunchAnchorPos(Far, 2, vibrato: 3).SetAdditive()),
        t => Killer(t.GetComponent<Camera>().DOShakePosition(2).SetAdditive()),
        t => Killer(t.DOPunchRotation(Angles * 2, 2, vibrato: 3).SetAdditive()),
        t => Killer(DOTween.Sequence().Join(t.DOShakeRotation(2).SetAdditive()).Join(t.GetComponent<Camera>().DOShakeRotation(2).SetAdditive())),
        t => Killer(t.ShakePosition(Far, 2).SetAdditive()),
        t => Killer(t.ShakeAnchoredPosition(Far, 2).SetAdditive()),
        t => Killer(t.ShakeRotation(Angles, 2).SetAdditive()),
    };

    static Action Killer(Tween tween) => () => tween.Kill();

    static Action Killer(TweenHandle tween) => () => tween.Kill();

    static float Gap(Transform a, Transform b) =>
        Mathf.Max(Vector3.Distance(a.position, b.position), Vector3.Distance(a.forward, b.forward) + Vector3.Distance(a.up, b.up));

    [Test]
    static void EveryJoltRidesOnEveryMoveAndLeavesNothingBehind()
    {
        for (int move = 0; move < Moves.Length; move++)
            for (int jolt = 0; jolt < Jolts.Length; jolt++)
                foreach (float killedAt in new[] { 0.375f, 1.25f, 2 })
                {
                    RectTransform jolted = Child(), calm = Child();
                    // Whichever comes later in an update must not undo the other.
                    Action kill = killedAt < 1 ? Jolts[jolt](jolted) : null;
                    Moves[move](jolted);
                    Moves[move](calm);
                    kill ??= Jolts[jolt](jolted);
                    Pass(0.375f);
                    string what = $"jolt {jolt} on move {move}, killed at {killedAt},";
                    True(Gap(jolted, calm) > 0.01f, $"{what} does not show");
                    Pass(killedAt - 0.375f);
                    kill();
                    True(Gap(jolted, calm) < 1e-3f, $"{what} leaves {Gap(jolted, calm)}");
                    Pass(1);
                    True(Gap(jolted, calm) < 1e-3f, $"{what} ends {Gap(jolted, calm)} off");
                    DOTween.KillAll();
                    TweenLoop.Engine.KillAll();
                }
    }

    [Test]
    static void ALayerAddsWhatItWouldShowAlone()
    {
        Transform both = Body(), moved = Body(), jolted = Body();
        foreach (Transform body in new[] { both, jolted })
            foreach (Tween jolt in new[] { body.DOShakePosition(1).SetShakeSeed(7), body.DOPunchRotation(Vector3.forward * 40, 1), body.DOPunchScale(Far, 1) })
                if (body == both) jolt.SetAdditive();
        foreach (Transform body in new[] { both, moved })
            DOTween.Sequence().Join(body.DOMove(Far, 1)).Join(body.DORotate(Angles, 1)).Join(body.DOScale(3, 1));
        for (int frame = 0; frame < 9; frame++)
        {
            Player.Frame(0.125f);
            Near(moved.position + jolted.position, both.position);
            Near(moved.localScale + jolted.localScale - Vector3.one, both.localScale);
            Near(Quaternion.Euler(moved.eulerAngles + jolted.eulerAngles) * Vector3.up, both.up);
        }
    }

    [Test]
    static void AnOffsetStaysOnlyIfItCompletes()
    {
        Transform kept = Body(), dropped = Body(), handled = Body(), turned = Body();
        Box box = new();
        foreach (Transform body in new[] { kept, dropped }) body.DOMoveX(10, 1);
        handled.TweenPositionX(10, 1);
        turned.DORotateQuaternion(Quaternion.Euler(0, 90, 0), 1);
        box.To(10).SetValueKey(box);
        kept.DOMoveX(5, 0.5f).SetAdditive();
        handled.TweenPositionX(5, 0.5f).SetAdditive();
        turned.DORotate(Vector3.up * 30, 0.5f).SetAdditive();
        box.To(5, 0.5f).SetAdditive().SetValueKey(box);
        Tween offset = dropped.DOMoveX(5, 0.5f).SetAdditive();
        Pass(0.25f);
        offset.Kill();
        Pass(1);
        Near(new Vector3(15, 10, 15), new Vector3(kept.position.x, dropped.position.x, handled.position.x));
        Near(120, turned.eulerAngles.y, 0.01f);
        Near(15, box.Value);
    }

    [Test]
    static void AKilledBlendableLeavesItsOffset()
    {
        Transform body = Body();
        DOTween.defaultOverwrite = true;
        Tween blend = body.DOBlendableMoveBy(Vector3.right * 8, 1).SetEase(Ease.Linear);
        Pass(0.5f);
        blend.Kill();
        Near(Vector3.right * 4, body.position);
    }

    [Test]
    static void CallsOutsideAnUpdateAndYourOwnCodeKeepTheLayer()
    {
        Transform body = Body();
        Tween shake = body.DOShakePosition(2).SetAdditive();
        var move = body.DOMove(Far, 1).SetAutoKill(false);
        Pass(0.375f);
        move.ChangeEndValue(Vector3.up, true).Restart();
        Pass(0.125f);
        move.ChangeEndValue(Far).Restart();
        Pass(0.125f);
        move.Complete();
        body.position += Vector3.one;
        Pass(0.25f);
        shake.Kill();
        Near(Far + Vector3.one, body.position);
    }

    [Test]
    static void AChaseThatRestartsOnEveryFrameIsNotShakenOffCourse()
    {
        Transform shaken = Body(), calm = Body(), handled = Body();
        Tween[] shakes = { shaken.DOShakePosition(9).SetAdditive(), handled.DOShakePosition(9).SetAdditive() };
        Tweener[] chases = { shaken.DOMove(Far, 1), calm.DOMove(Far, 1) };
        TweenHandle handle = handled.TweenPosition(Far, 1);
        for (int frame = 0; frame < 6; frame++)
        {
            foreach (Tweener chase in chases) chase.ChangeEndValue(Far * frame, true).Restart();
            handle.RestartTo(Far * frame);
            Player.Frame(0.125f);
        }
        foreach (Tween shake in shakes) shake.Kill();
        Near(calm.position, shaken.position);
        Near(calm.position, handled.position);
    }

    [Test]
    static void ALayerDiesQuietlyWithItsObject()
    {
        Transform body = Body();
        Tween shake = body.DOShakeRotation(9).SetAdditive(), paused = body.DOShakePosition(9).SetAdditive();
        TweenHandle handle = body.ShakePosition(Far, 9).SetAdditive();
        body.DOMove(Far, 9);
        Pass(0.375f);
        paused.Pause();
        Object.DestroyImmediate(body.gameObject);
        paused.Kill();
        Pass(0.125f);
        Equal((false, false, 0), (shake.IsActive(), handle.IsActive, DOTween.TotalActiveTweens()));
    }

    [Test]
    static void ALateOrUnfitLayerIsRefused()
    {
        Tween late = Body().DOMove(Far, 1);
        TweenHandle lateHandle = Body().TweenScale(2, 1);
        Pass(0.125f);
        late.SetAdditive();
        Logged(LogType.Error, "SetAdditive must come first");
        Throws<TweenException>("SetAdditive must come first", () => lateHandle.SetAdditive());
        DOTween.To(() => "", _ => { }, "text", 1).SetAdditive();
        Logged(LogType.Error, "can be additive");
    }

    [Test]
    static void LayersOfHandlesAllocateNothing()
    {
        Transform body = Body();
        Equal(0, BytesAllocatedBy(() =>
        {
            body.TweenPosition(Far, 1);
            body.ShakePosition(Far, 0.5f).SetAdditive();
            body.PunchRotation(Far, 1).SetAdditive();
            body.PunchScale(Far, 1).SetAdditive();
            for (int frame = 0; frame < 9; frame++) TweenLoop.Engine.Update(0.125f);
        }));
    }
}
