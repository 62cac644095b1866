using Oxitween;
using Oxitween.HandleTier;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class LifetimeTests
{
    [Test]
    static void AutoLinkEndsWhatHasOutlivedItsTargets()
    {
        foreach (bool isOn in new[] { false, true })
        {
            DOTween.autoLink = isOn;
            Transform doomed = Body(), survivor = Body();
            int kills = 0, calls = 0;
            Sequence Loop() => DOTween.Sequence().AppendInterval(0.25f).AppendCallback(() => { }).SetLoops(-1);
            Tween[] lost =
            {
                doomed.DOMoveX(1, 1).Pause(), doomed.DOScale(2, 0.125f).SetAutoKill(false), doomed.DOMoveY(1, 1).SetDelay(9),
                new Box().To(1).SetTarget(doomed).Pause(), Loop().SetTarget(doomed.gameObject), doomed.DOJump(Vector3.one, 1, 1, 1).Pause(),
                Loop().Join(DOTween.Sequence().Append(doomed.DOMoveZ(1, 1))).InsertCallback(0.3f, () => calls++),
            };
            Tween[] kept =
            {
                survivor.DOMoveX(1, 1).Pause(), new Box().To(1).Pause(), Loop(), Loop().Append(doomed.DOMoveX(1, 1)).Append(survivor.DOMoveX(1, 1)),
                Loop().Append(doomed.DOMoveX(1, 1)).SetTarget(survivor),
            };
            foreach (Tween tween in lost) tween.OnKill(() => kills++);
            Pass(0.25f);
            Object.DestroyImmediate(doomed.gameObject);
            Pass(0.125f);
            Equal(isOn ? (lost.Length, 0) : (0, 1), (kills, calls));
            Pass(3);
            True(System.Array.TrueForAll(kept, tween => tween.IsActive()));
            DOTween.KillAll();
        }
    }

    [Test]
    static void AutoLinkTakesAnyCallFromTheCodeThatItWakes()
    {
        DOTween.autoLink = true;
        Transform doomed = Body();
        async void Await(Tween tween)
        {
            await tween;
            DOTween.ManualUpdate(1, 1);
            DOTween.Trim();
        }
        for (int i = 0; i < 3; i++) Await(doomed.DOMoveX(1, 1).Pause().OnKill(() => doomed.DOScale(2, 1).Pause()));
        Object.DestroyImmediate(doomed.gameObject);
        Pass(0.25f);
        Equal(0, DOTween.TotalActiveTweens());
    }

    [Test]
    static void AGroupsTimeScaleReachesItsTweensNowAndLater()
    {
        Tween early = new Box().To(1, 9).SetId("enemies"), left = new Box().To(1, 9).SetId("enemies"), other = new Box().To(1, 9).SetId(7);
        DOTween.SetGroupTimeScale("enemies", 0.5f);
        Tween late = new Box().To(1, 9).SetId("enemies");
        (late.timeScale, left.id) = (4, null);
        Pass(1);
        Equal((0.5f, 2f, 1f, 1f), (early.position, late.position, left.position, other.position));
        DOTween.SetGroupTimeScale("enemies", float.NaN);
        Logged(LogType.Error, "time_scale");
        Equal((0.5f, 1f), (DOTween.GetGroupTimeScale("enemies"), DOTween.GetGroupTimeScale(7)));
        DOTween.Clear(destroy: true);
        Equal(1f, DOTween.GetGroupTimeScale("enemies"));
    }

    [Test]
    static void APauseMenuHoldsTheGameAndLeavesOwnPausesAlone()
    {
        Transform camera = Body(), handled = Body();
        int pauses = 0;
        Tween playing = new Box().To(1, 9).OnPause(() => pauses++), paused = new Box().To(1, 9).Pause(), menu = new Box().To(1, 9).SetId("menu");
        Tweener follower = camera.DOMove(default, 0).SetFollower(0.1f);
        TweenEngine engine = TweenLoop.Engine;
        FollowerHandle<float> needle = engine.Follow(0f, 0f, 0.1f, handled, (t, x) => t.position = Vector3.right * x);
        TweenHandle menuHandle = engine.Timer(9).SetGroup(1);
        Pass(1);
        for (int round = 1; round <= 2; round++)
        {
            DOTween.SetGroupPaused(null, true);
            engine.SetGroupPaused(0, true);
            Vector3 before = camera.position;
            follower.Retarget(Vector3.right * round);
            needle.SetTarget(round);
            Pass(1);
            Equal((before, before, true, false), (camera.position, handled.position, DOTween.IsGroupPaused(null), DOTween.IsGroupPaused("menu")));
            DOTween.SetGroupPaused(null, false);
            engine.SetGroupPaused(0, false);
            Pass(1);
            Equal((Vector3.right * round, Vector3.right * round), (camera.position, handled.position));
        }
        Equal((3f, 0f, 5f, 5f, 0), (playing.position, paused.position, menu.position, menuHandle.Position, pauses));
    }

    [Test]
    static void ATrimGivesBackWhatDeadTweensHeld()
    {
        Transform body = Body();
        TweenEngine engine = TweenLoop.Engine;
        Tween survivor = body.DOScale(2, 1).SetId("kept");
        TweenHandle handle = body.TweenPositionX(2, 1), stale = default;
        Pass(0.125f);
        long before = DOTween.NativeBytesInUse;
        for (int i = 0; i < 20_000; i++)
        {
            new Box().To(1, 0.125f).SetId(i).SetOverwrite().IsActive();
            stale = body.CallAfter(0.125f, _ => { });
        }
        Pass(0.25f);
        True(DOTween.NativeBytesInUse > before + 4_000_000);
        DOTween.Trim();
        engine.Trim();
        True(DOTween.NativeBytesInUse < before + 100_000, $"{DOTween.NativeBytesInUse - before} bytes are left");

        for (int i = 0; i < 20_000; i++) True(engine.Timer(1).IsActive && !stale.IsActive && new Box().To(1).IsPlaying());
        Equal((true, true, 1), (survivor.IsPlaying(), handle.IsPlaying, DOTween.Complete("kept")));
        Pass(1);
        Equal((2f, 2f), (body.localScale.x, body.position.x));
    }
}
