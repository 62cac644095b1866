using System.Collections.Generic;
using System.Linq;
using Oxitween;
using UnityDouble;
using UnityEngine;
using UnityEngine.LowLevel;
using static Check;

static class LoopTests
{
    sealed class Recorder : MonoBehaviour
    {
        public readonly List<string> Calls = new();

        void FixedUpdate() => Calls.Add("FixedUpdate");
        void Update() => Calls.Add("Update");
        void LateUpdate() => Calls.Add("LateUpdate");
    }

    sealed class TweensWhenDestroyed : MonoBehaviour
    {
        public static Tween Made;

        void OnDestroy() => Made = transform.DOMoveX(1, 1).SetLoops(2).From().Play();
    }

    sealed class TweensInItsFields : MonoBehaviour
    {
        public readonly Sequence Intro = DOTween.Sequence();
    }

    static int Systems(PlayerLoopSystem loop) => (loop.updateDelegate == null ? 0 : 1) + (loop.subSystemList?.Sum(Systems) ?? 0);

    [Test]
    static void EachUpdateRunsRightAfterItsScripts()
    {
        List<string> calls = new GameObject().AddComponent<Recorder>().Calls;
        foreach (UpdateType type in new[] { UpdateType.Manual, UpdateType.Late, UpdateType.Normal, UpdateType.Fixed })
            new Box().To(1).SetUpdate(type).OnUpdate(() => calls.Add(type.ToString()));
        Player.Frame(0.041f);
        Equal("FixedUpdate Fixed FixedUpdate Fixed Update Normal LateUpdate Late", string.Join(" ", calls));
    }

    [Test]
    static void TimeScalesApplyAndDelayedCallsIgnoreUnitys()
    {
        Box scaled = new(), independent = new();
        bool called = false;
        scaled.To(8);
        independent.To(8).SetUpdate(true);
        DOVirtual.DelayedCall(0.25f, () => called = true);
        (Time.timeScale, DOTween.timeScale, DOTween.unscaledTimeScale) = (0.5f, 0.5f, 2);
        Pass(0.25f);
        (DOTween.timeScale, DOTween.unscaledTimeScale) = (1, 1);
        Equal((0.5f, 2f, true), (scaled.Value, independent.Value, called));
    }

    [Test]
    static void UnscaledTimeLeavesOutAnAbsenceButNotASlowFrame()
    {
        Box normal = new(), late = new();
        normal.To(8, 8).SetUpdate(true);
        late.To(8, 8).SetUpdate(UpdateType.Late, true);
        Pass(0.25f);
        Player.Suspend(60);
        Pass(0.25f);
        Player.PauseEditor(60);
        Pass(0.25f);
        Player.Frame(2);
        Equal((2.75f, 2.75f), (normal.Value, late.Value));
    }

    [Test]
    static void UnscaledFixedStepsAreAllAlike()
    {
        Box box = new();
        var values = new List<float>();
        box.To(1).SetUpdate(UpdateType.Fixed, true).OnUpdate(() => values.Add(box.Value));
        Time.timeScale = 0.5f;
        Pass(0.25f);
        Equal(6, values.Count);
        for (int step = 0; step < values.Count; step++) Near(0.04f * (step + 1), values[step]);
    }

    [Test]
    static void AFieldInitializerCanMakeTheFirstTween()
    {
        Box box = new();
        new GameObject().AddComponent<TweensInItsFields>().Intro.Append(box.To(8));
        Pass(0.25f);
        Equal(2f, box.Value);
    }

    [Test]
    static void AStartThatFailsIsTriedAgain()
    {
        // After a reload during play, only the first tween can install the loop.
        Player.BeginDomainReload();
        Throws<System.Reflection.TargetInvocationException>("", () => new GameObject().AddComponent<TweensInItsFields>());
        Box box = new();
        box.To(8);
        Pass(0.25f);
        Equal(2f, box.Value);
    }

    [Test]
    static void InstallingKeepsOtherSystemsAndNeverDoubles()
    {
        Box box = new();
        box.To(8);
        PlayerLoopSystem loop = PlayerLoop.GetDefaultPlayerLoop();
        int foreignCalls = 0;
        loop.subSystemList[5].subSystemList[1].updateDelegate = () => foreignCalls++;
        PlayerLoop.SetPlayerLoop(loop);
        TweenLoop.Install();
        TweenLoop.Install();
        Player.Frame(0.25f);
        PlayerLoop.SetPlayerLoop(PlayerLoop.GetDefaultPlayerLoop());
        Equal((2f, 1), (box.Value, foreignCalls));
    }

    [Test]
    static void PlayWithoutADomainReloadStartsClean()
    {
        Box old = new(), fresh = new();
        Tween stale = old.To(8);
        TweenHandle staleHandle = TweenLoop.Engine.To(0f, 8f, 1, old, (b, v) => b.Value = v);
        DOTween.defaultAutoKill = false;
        DOTween.timeScale = 3;
        Player.ExitPlayMode();
        Equal(0, Systems(PlayerLoop.GetCurrentPlayerLoop()));

        Player.EnterPlayMode(Suite.Unity);
        fresh.To(8);
        stale.Kill();
        staleHandle.Kill();
        Player.Frame(0.25f);
        Equal((0f, 2f, false, true), (old.Value, fresh.Value, stale.IsActive(), DOTween.defaultAutoKill));
    }

    [Test]
    static void ADomainReloadRunsNoUserCodeAndTweensWorkAfterIt()
    {
        bool called = false;
        Tween stale = new Box().To(8).OnKill(() => called = true);
        stale.GetAwaiter().OnCompleted(() => called = true);
        Player.Frame(0.25f);
        Player.BeginDomainReload();
        Equal((false, false, 0), (called, stale.IsActive(), Systems(PlayerLoop.GetCurrentPlayerLoop())));

        Box box = new();
        box.To(8);
        Player.Frame(0.25f);
        Equal(2f, box.Value);
    }

    [Test]
    static void TweensMadeWhileQuittingAreBornDead()
    {
        new GameObject().AddComponent<TweensWhenDestroyed>();
        Application.Quit();
        Equal((false, 0), (new Box().To(1).IsActive(), DOTween.KillAll()));
        True(!TweenLoop.Engine.To(0f, 1f, 1, new Box(), (b, v) => b.Value = v).IsActive);
        Player.ExitPlayMode();
        True(TweensWhenDestroyed.Made != null && !TweensWhenDestroyed.Made.IsActive());
    }

    [Test]
    static void QuittingInsideACallbackStopsTheFrame()
    {
        Box after = new();
        new Box().To(1).OnUpdate(Application.Quit);
        after.To(8);
        Pass(0.25f);
        Equal(0f, after.Value);
    }

    [Test]
    static void EditModeTweensMoveOnlyByHand()
    {
        Player.ExitPlayMode();
        Box box = new();
        box.To(8).SetUpdate(UpdateType.Manual);
        DOTween.ManualUpdate(0.5f, 0.5f);
        Equal((4f, 0), (box.Value, Systems(PlayerLoop.GetCurrentPlayerLoop())));
    }

    [Test]
    static void EveryLinkBehaviour()
    {
        // A letter for the state after each change: Playing, Stopped, Complete or Dead, in lower case if back near the start.
        string[] expected = { "SS", "SP", "Sp", "PP", "Pp", "DD", "PP", "CC", "DD", "ss", "DD" };
        for (int behaviour = 0; behaviour < expected.Length; behaviour++)
        {
            GameObject parent = new(), linked = new();
            linked.transform.parent = parent.transform;
            Box box = new();
            Tween tween = box.To(8, 8).SetAutoKill(false).SetLink(linked, (LinkBehaviour)behaviour);
            string seen = "";
            Pass(1);
            foreach (bool active in new[] { false, true })
            {
                parent.SetActive(active);
                Pass(0.125f);
                string state = tween.IsComplete() ? "C" : tween.IsPlaying() ? "P" : "S";
                seen += !tween.IsActive() ? "D" : box.Value < 1 ? state.ToLower() : state;
            }
            Equal(((LinkBehaviour)behaviour, expected[behaviour]), ((LinkBehaviour)behaviour, seen));
            if (seen == "DD") Equal(behaviour == 5 ? 1 : behaviour == 8 ? 8 : 0, box.Value);
            Object.DestroyImmediate(parent);
            Pass(0.125f);
            True(!tween.IsActive());
        }
    }

    [Test]
    static void PlayOnEnableResumesAPausedTween()
    {
        GameObject linked = new();
        linked.SetActive(false);
        Tween tween = new Box().To(1).SetLink(linked, LinkBehaviour.PlayOnEnable).Pause();
        Pass(0.125f);
        True(!tween.IsPlaying());
        linked.SetActive(true);
        Pass(0.125f);
        True(tween.IsPlaying());
    }
}
