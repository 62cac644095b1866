using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;
using Kind = Oxitween.DOTweenAnimation.TargetType;
using Play = Oxitween.DOTweenAnimation.AnimationType;

static class DOTweenAnimationTests
{
    /// <summary>A linear move to x = 8 in a second.</summary>
    public static DOTweenAnimation Move(GameObject owner, Action<DOTweenAnimation> adjust = null) => owner.Add<DOTweenAnimation>(a =>
    {
        (a.animationType, a.target, a.endValueV3, a.easeType) = (Play.Move, owner.transform, Vector3.right * 8, Ease.Linear);
        adjust?.Invoke(a);
    });

    static float X(Component part) => part.transform.position.x;

    [Test]
    static void TheFlagsSayWhetherItIsMadeAndPlayed()
    {
        DOTweenAnimation[] idle = { Move(new(), a => a.isActive = false), Move(new(), a => a.autoGenerate = false), Move(new(), a => a.isValid = false) };
        DOTweenAnimation paused = Move(new(), a => a.autoPlay = false), kept = Move(new(), a => a.autoKill = false), plain = Move(new());
        True(plain.tween.IsPlaying());
        Pass(2);
        True(idle.All(a => a.tween == null && X(a) == 0));
        Equal((true, 0f), (paused.tween.IsActive(), X(paused)));
        Equal((true, null), (kept.tween.IsComplete(), plain.tween));

        idle[1].CreateTween();
        Pass(0.5f);
        Equal(4, X(idle[1]));
    }

    [Test]
    static void ItPlaysAgainInTheNextPlayWithoutASceneReload()
    {
        DOTweenAnimation animation = Move(new());
        foreach (string message in new[] { "OnDestroy", "Awake" }) typeof(DOTweenAnimation).GetMethod(message, Suite.Declared).Invoke(animation, null);
        True(animation.tween.IsPlaying());
    }

    [Test]
    static void ItPlaysWhateverTheDefaultsAre()
    {
        (DOTween.defaultAutoPlay, DOTween.defaultAutoKill, DOTween.defaultTimeScaleIndependent) = (AutoPlay.None, false, true);
        DOTweenAnimation scaled = Move(new()), independent = Move(new(), a => a.isIndependentUpdate = true);
        Time.timeScale = 0.5f;
        Pass(1.25f);
        Equal((5f, 8f, null), (X(scaled), X(independent), independent.tween));
    }

    [Test]
    static void AnEventCountsOnlyIfItsFlagIsOn()
    {
        foreach (bool on in new[] { true, false })
        {
            var heard = new List<string>();
            DOTweenAnimation animation = Move(new(), a =>
            {
                (a.autoKill, a.duration) = (false, 0.1f);
                foreach (string name in new[] { "TweenCreated", "Start", "Play", "Update", "StepComplete", "Complete", "Rewind" })
                {
                    a.GetType().GetField($"hasOn{name}").SetValue(a, on);
                    ((UnityEngine.Events.UnityEvent)a.GetType().GetField($"on{name}").GetValue(a)).AddListener(() => heard.Add(name));
                }
            });
            Pass(0.125f);
            animation.DORewind();
            Equal(on ? "TweenCreated Start Play Update StepComplete Complete Update Rewind" : "", string.Join(" ", heard));
        }
    }

    [Test]
    static void AnotherObjectCanBeTheTargetAndTheKeyForGroupCalls()
    {
        foreach (bool keyIsOther in new[] { true, false })
        {
            GameObject other = new(), owner = new();
            DOTweenAnimation animation = Move(owner, a => (a.targetIsSelf, a.targetGO, a.target, a.tweenTargetIsTargetGO) = (false, other, other.transform, keyIsOther));
            Equal(keyIsOther ? other : owner, animation.tween.target);
            Pass(0.5f);
            animation.DOPause();
            Pass(0.5f);
            Equal((4f, 0f), (X(other.transform), X(animation)));

            UnityEngine.Object.DestroyImmediate(animation);
            Equal(0, DOTween.TotalActiveTweens());
        }
    }

    [Test]
    static void AForcedKindChoosesBetweenComponents()
    {
        var owner = new GameObject("panel", typeof(Image), typeof(CanvasGroup));
        owner.Add<DOTweenAnimation>(a => (a.animationType, a.target, a.targetType, a.forcedTargetType) = (Play.Fade, owner.GetComponent<Image>(), Kind.Image, Kind.CanvasGroup));
        Pass(1);
        Equal((1f, 0f), (owner.GetComponent<Image>().color.a, owner.GetComponent<CanvasGroup>().alpha));
    }

    [Test]
    static void AMoveToATransformEndsWhereThatIsAtStart()
    {
        Transform goal = Body();
        DOTweenAnimation animation = Move(Props.With(), a => (a.useTargetAsV3, a.endValueTransform, a.isRelative) = (true, goal, true));
        goal.position = new Vector3(1, 2, 3);
        Player.Frame(0);
        goal.position = Vector3.zero;
        Pass(1);
        Near(new Vector3(1, 2, 3), animation.transform.position);
    }

    [Test]
    static void ARectMovesUntilTheCentresMeet()
    {
        var goal = (RectTransform)new GameObject("goal", typeof(RectTransform)).transform;
        (goal.position, goal.pivot) = (new Vector3(200, 300, 0), Vector2.zero);
        DOTweenAnimation animation = Move(Props.With(typeof(RectTransform)), a => (a.useTargetAsV3, a.endValueTransform) = (true, goal));
        Pass(1.25f);
        Near(new Vector3(250, 350, 0), animation.transform.position);
    }

    [Test]
    static void EachCallReachesTheObjectOrTheIdOrEveryObject()
    {
        var calls = new (string Name, Action<Tween> Prepare, Func<Tween, bool> HasActed)[]
        {
            ("Play", t => t.Pause(), t => t.IsPlaying()),
            ("PlayForward", t => t.Flip(), t => !t.IsBackwards()),
            ("PlayBackwards", _ => { }, t => t.IsBackwards()),
            ("Pause", _ => { }, t => !t.IsPlaying()),
            ("TogglePause", _ => { }, t => !t.IsPlaying()),
            ("Rewind", _ => { }, t => t.Elapsed() == 0 && !t.IsPlaying()),
            ("Restart", _ => { }, t => t.Elapsed() == 0 && t.IsPlaying()),
            ("Complete", _ => { }, t => t.IsComplete()),
            ("Kill", _ => { }, t => !t.IsActive()),
        };
        foreach ((string name, Action<Tween> prepare, Func<Tween, bool> hasActed) in calls)
            foreach ((string suffix, string reached) in new[] { ("", "0 1"), ("ById", "1"), ("AllById", "1 2") })
            {
                var owner = new GameObject();
                DOTweenAnimation[] all = new[] { (owner, "a"), (owner, "b"), (new GameObject(), "b") }
                    .Select(pair => Move(pair.Item1, a => (a.id, a.autoKill) = (pair.Item2, false))).ToArray();
                Tween[] tweens = Array.ConvertAll(all, a => a.tween);
                Pass(0.5f);
                Array.ForEach(tweens, prepare);

                // As a button finds it.
                object[] arguments = suffix == "" ? Array.Empty<object>() : new object[] { "b" };
                typeof(DOTweenAnimation).GetMethod($"DO{name}{suffix}", Type.GetTypeArray(arguments)).Invoke(all[0], arguments);
                Equal($"{name}{suffix} {reached}", $"{name}{suffix} {string.Join(" ", Enumerable.Range(0, 3).Where(i => hasActed(tweens[i])))}");
                DOTween.KillAll();
            }
    }

    [Test]
    static void AnimationsPlayInTurnAndRewindToTheFirstOnesStart()
    {
        var owner = new GameObject();
        DOTweenAnimation first = Move(owner, a => (a.autoPlay, a.autoKill) = (false, false));
        DOTweenAnimation second = Move(owner, a => (a.autoPlay, a.autoKill, a.endValueV3) = (false, false, Vector3.right * 16));
        True(first.GetTweens().SequenceEqual(new[] { first.tween, second.tween }));
        foreach (float end in new[] { 8, 16, 16 })
        {
            first.DOPlayNext();
            Pass(1);
            Equal(end, X(first));
        }
        second.DORewindAndPlayNext();
        Equal((0f, true, false), (X(first), first.tween.IsPlaying(), second.tween.IsPlaying()));
        first.DOGotoAndPause(0);
        Equal(0, DOTween.TotalPlayingTweens());
    }

    [Test]
    static void ARelativeMoveCanRestartFromWhereItIs()
    {
        DOTweenAnimation animation = Move(new(), a => (a.isRelative, a.autoKill) = (true, false));
        foreach ((bool fromHere, float end) in new[] { (false, 8), (true, 16), (true, 24), (false, 24) })
        {
            animation.DORestart(fromHere);
            Pass(1);
            Equal(end, X(animation));
        }
    }

    [Test]
    static void ATweenIsMadeAgainOnlyWhenAsked()
    {
        DOTweenAnimation animation = Move(new());
        Tween first = animation.tween;
        animation.CreateTween();
        Equal((first, null), (animation.tween, animation.CreateEditorPreview()));

        // From a callback, so that the first tween's OnKill comes after the second exists.
        DOVirtual.DelayedCall(0.5f, animation.RewindThenRecreateTween);
        Pass(1);
        Equal((false, true, 0f), (first.IsActive(), animation.tween.IsActive(), X(animation)));
    }

    [Test]
    static void WhatCannotPlaySaysWhy()
    {
        new GameObject().AddComponent<DOTweenAnimation>();
        Move(new("<b>door"), a => a.target = null);
        Logged(LogType.Warning, "Move needs a target", "Rigidbody", "<\u200Bb>door");
        True(Player.LastLogContext is DOTweenAnimation);
        Move(new("raw", typeof(RawImage)), a => (a.animationType, a.target) = (Play.FillAmount, a.GetComponent<RawImage>()));
        Logged(LogType.Warning, "FillAmount needs a target", "Image");
        Move(new(), a => a.targetIsSelf = false);
        Logged(LogType.Warning, "target object is missing");
        Move(new(), a => a.animationType = (Play)99);
        Logged(LogType.Warning, "type 99 is unknown");
        Equal(0, DOTween.TotalActiveTweens());
    }
}
