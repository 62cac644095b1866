using System.Collections.Generic;
using System.Linq;
using Oxitween;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityDouble;
using UnityEngine;
using static Check;

static class SettingsTests
{
    sealed class Colliding
    {
        public override int GetHashCode() => 7;
    }

    [Test]
    static void CallbacksCombineLikeFields()
    {
        string log = "";
        Tween tween = new Box().To(1);
        TweenCallback removed = () => log += "removed";
        tween.onComplete += () => log += "a";
        Pass(0.5f);
        tween.onComplete += () => log += "b";
        tween.onUpdate += removed;
        tween.onUpdate -= removed;
        Pass(0.5f);
        Equal("ab", log);
    }

    [Test]
    static void ASetterCanMakeManyTweensAndReplaceItsNeighboursSetter()
    {
        Box original = new(), replacement = new();
        TweenerCore<float, float, FloatOptions> neighbour = null;
        int frame = 0;
        DOTween.To(_ =>
        {
            if (++frame != 2) return;
            for (int i = 0; i < 100; i++) new Box().To(1);
            neighbour.setter = x => replacement.Value = x;
        }, 0, 1, 1);
        neighbour = original.To(8);
        Pass(0.25f);
        Equal((1f, 2f, 102), (original.Value, replacement.Value, DOTween.TotalActiveTweens()));
    }

    [Test]
    static void DefaultsApplyToNewTweens()
    {
        (DOTween.defaultEaseType, DOTween.defaultAutoPlay, DOTween.defaultAutoKill) = (Ease.InQuad, AutoPlay.AutoPlaySequences, false);
        (DOTween.defaultLoopType, DOTween.defaultUpdateType) = (LoopType.Incremental, UpdateType.Manual);
        Transform body = Body();
        Tween tween = body.DOMoveX(4, 1).SetLoops(2);
        Equal((false, true), (tween.IsPlaying(), DOTween.Sequence().IsPlaying()));
        tween.Play();
        DOTween.ManualUpdate(1.5f, 1.5f);
        Equal(5f, body.position.x);
        tween.Complete();
        True(tween.IsComplete());
    }

    [Test]
    static void SettingsAreCopiedFromParamsTweensAndPresets()
    {
        int steps = 0;
        Box[] boxes = { new(), new(), new() };
        var shared = new TweenParams().SetEase(Ease.InQuad).SetLoops(2, LoopType.Yoyo).SetDelay(0.25f).SetId("menu").OnStepComplete(() => steps++);
        boxes[1].To(4).SetAs(boxes[0].To(4).SetAs(shared));
        boxes[2].To(4).SetAs(new TweenPreset(1, Ease.InQuad) { loops = 2, loopType = LoopType.Yoyo, delay = 0.25f });
        DOTween.Sequence().AppendInterval(9).SetAs(shared.Clear());
        Pass(1.75f);
        Equal((1f, 1f, 1f, 2, 2), (boxes[0].Value, boxes[1].Value, boxes[2].Value, steps, DOTween.TotalTweensById("menu")));
    }

    [Test]
    static void QueriesDescribeAYoyoOnItsWayBack()
    {
        Tween t = new Box().To(1, 2).SetLoops(4, LoopType.Yoyo).SetDelay(0.5f).SetUpdate(true);
        Pass(0.25f);
        Equal((0.5f, 0.25f, false, false), (t.Delay(), t.ElapsedDelay(), t.playedOnce, t.IsInitialized()));
        t.fullPosition = 2.5f;
        Equal((8f, 2f, 2.5f, 0.5f, 4, 1), (t.Duration(), t.Duration(false), t.Elapsed(), t.position, t.Loops(), t.CompletedLoops()));
        Equal((0.3125f, 0.25f, 0.75f), (t.ElapsedPercentage(), t.ElapsedPercentage(false), t.ElapsedDirectionalPercentage()));
        True(t.IsPlaying() && t.hasLoops && t.IsLoopingOrExecutingBackwards() && t.IsTimeScaleIndependent());
        t.isBackwards = true;
        True(t.IsBackwards() && !t.IsLoopingOrExecutingBackwards());
    }

    [Test]
    static void GroupsMatchByEqualityAndNotByHash()
    {
        Colliding first = new(), second = new();
        Tween[] tweens = { new Box().To(1).SetTarget(first), new Box().To(1).SetTarget(second).SetId("a"), new Box().To(1).SetId(7), new Box().To(1).SetId("a") };
        Equal((0, 1, 1), (DOTween.Kill(null), DOTween.Pause(7), DOTween.Kill(first)));
        Equal((tweens[2], 2, true, false), (DOTween.PausedTweens().Single(), DOTween.TotalPlayingTweens(), DOTween.IsTweening(7), DOTween.IsTweening(7, true)));
        Equal((2, tweens[1]), (DOTween.TweensById(new string('a', 1)).Count, DOTween.TweensByTarget(second).Single()));
        Equal(1, DOTween.Kill(second, "a"));
        Equal(1, DOTween.KillAll(false, 7));
        Equal((tweens[2], null), (tweens.Single(t => t.IsActive()), DOTween.PlayingTweens()));
    }

    [Test]
    static void GroupsFollowKeysAsTheyChange()
    {
        var random = new System.Random(5);
        object[] keys = { new Colliding(), new Colliding(), 7, "a", new object() };
        object Key() => random.Next(6) == 0 ? null : keys[random.Next(keys.Length)];
        var live = new List<Tween>();
        for (int step = 0; step < 3000; step++)
        {
            object key = Key(), other = Key();
            bool HasEither(Tween t) => key != null && (key.Equals(t.id) || key.Equals(t.target));
            switch (live.Count == 0 ? 0 : random.Next(12))
            {
                case < 6: live.Add(new Box().To(1).SetTarget(key).SetId(other)); break;
                case 6: live[random.Next(live.Count)].target = key; break;
                case 7: live[random.Next(live.Count)].id = key; break;
                case 8: Equal(live.RemoveAll(HasEither), DOTween.Kill(key)); break;
                case 9: Equal(live.RemoveAll(t => key != null && other != null && key.Equals(t.target) && other.Equals(t.id)), DOTween.Kill(key, other)); break;
                case 10: Equal(live.Any(HasEither), DOTween.IsTweening(key)); break;
                default: True(live.Where(t => key != null && key.Equals(t.target)).SequenceEqual(DOTween.TweensByTarget(key) ?? new())); break;
            }
        }
        Equal(live.Count, DOTween.TotalActiveTweens());
    }

    [Test]
    static void ACallbackCanSearchDuringAGroupCall()
    {
        foreach (System.Func<int> kill in new System.Func<int>[] { () => DOTween.Kill("doomed", complete: true), () => DOTween.KillAll(true, "kept") })
        {
            Tween[] kept = Enumerable.Range(0, 20).Select(_ => (Tween)new Box().To(1).SetId("kept")).ToArray();
            new Box().To(1).SetId("doomed").OnComplete(() => Equal((true, 20), (DOTween.IsTweening("doomed"), DOTween.Pause("kept"))));
            Tween endless = new Box().To(1).SetId("doomed").SetLoops(-1);
            Equal((2, false, true), (kill(), endless.IsActive(), kept.All(t => t.IsActive())));
            DOTween.KillAll();
        }
    }

    [Test]
    static void ALogHandlerCanSearchForATweenThatIsBeingRejected()
    {
        var found = new List<int>();
        DOTween.onWillLog = (_, _) =>
        {
            found.Add(DOTween.TweensById("x")?.Count ?? 0);
            return false;
        };
        new Box().To(1, float.NaN).SetId("x");
        new Box().To(1).SetId("x");
        Equal(1, DOTween.Pause("x"));
        Equal(1, found.Single());
    }

    [Test]
    static void ALargeGroupGoesNewestFirst()
    {
        var order = new List<int>();
        Transform body = Body();
        foreach (int i in Enumerable.Range(0, 50)) body.DOMoveX(1, 1).OnKill(() => order.Add(i));
        DOTween.Sequence().Append(body.DOMoveY(1, 1));
        Equal((50, 1), (DOTween.TotalActiveTweeners(), DOTween.TotalActiveSequences()));
        Equal(50, body.DOKill());
        True(order.SequenceEqual(Enumerable.Range(0, 50).Reverse()));
    }

    [Test]
    static void ValidateFindsPausedTweensWithoutTargets()
    {
        Transform body = Body();
        Tween lost = body.DOMoveX(1, 1).Pause(), kept = new Box().To(1);
        Object.DestroyImmediate(body.gameObject);
        Equal((1, false, true), (DOTween.Validate(), lost.IsActive(), kept.IsActive()));
    }

    [Test]
    static void LoopsCanPauseAndPingPong()
    {
        Box paused = new(), pingPong = new();
        paused.To(8, 0.5f).SetLoops(2).SetLoopPause(0.5f);
        pingPong.To(16).SetEase(Ease.InQuad).SetPingPongLoops(2);
        Pass(1.25f);
        Equal((4f, 15f), (paused.Value, pingPong.Value));
    }

    [Test]
    static void StepsCanBeCoalescedAndEndlessLoopsFinished()
    {
        string log = "";
        Tween tween = new Box().To(1, 0.0625f).SetLoops(-1).OnStepsComplete(count => log += count).OnComplete(() => log += "!");
        Player.Frame(0.28125f);
        tween.FinishLoop();
        Player.Frame(0.25f);
        Equal("41!", log);
    }

    [Test]
    static void AStrictKillIsImmediateAndFinal()
    {
        string log = "";
        Tween tween = new Box().To(1, 0.1f).SetStrictKill().OnKill(() => log += "kill ").OnComplete(() => log += "complete ");
        tween.OnUpdate(() =>
        {
            tween.Kill();
            log += "returned";
        });
        Pass(0.25f);
        Equal("kill returned", log);
    }
}
