using System.Collections.Generic;
using System.Linq;
using Oxitween;
using UnityEngine;
using static Check;

/// <summary>Getters, searches and links, above all from inside callbacks, where the engine has worked ahead.</summary>
static class QueryTests
{
    // Far past the limit on callbacks inside one another.
    const int Many = 20_000;

    [Test]
    static void ACallbackSeesEarlierTweensMovedAndLaterOnesNotYet()
    {
        var tweens = new Tween[40];
        var seen = new List<(float, float, float)>();
        for (int i = 0; i < tweens.Length; i++) tweens[i] = new Box().To(1);
        tweens[20].OnUpdate(() => seen.Add((tweens[19].Elapsed(), tweens[20].Elapsed(), tweens[21].Elapsed())));
        Pass(0.5f);
        Equal(4, seen.Count);
        for (int frame = 0; frame < 4; frame++) Equal(((frame + 1) / 8f, (frame + 1) / 8f, frame / 8f), seen[frame]);
    }

    [Test]
    static void GettersFollowLoopsCommandsAndDeath()
    {
        Tween tween = new Box().To(1, 0.5f).SetLoops(3, LoopType.Yoyo);
        Pass(0.125f);
        Equal((true, 0.125f, 0), (tween.IsPlaying(), tween.Elapsed(), tween.CompletedLoops()));
        Pass(0.625f);
        Equal((0.75f, 0.25f, 0.5f, 1), (tween.Elapsed(), tween.Elapsed(false), tween.ElapsedPercentage(), tween.CompletedLoops()));
        tween.Goto(1.125f);
        Equal((false, 1.125f, 2), (tween.IsPlaying(), tween.Elapsed(), tween.CompletedLoops()));
        tween.Play();
        Pass(0.5f);
        True(!tween.IsActive());
        // The next tween takes the slot, and must not inherit what was known of it.
        Equal(0, new Box().To(1).Elapsed());
    }

    [Test]
    static void EachOfManyTweensAnswersForItselfInSlotsThatAreUsedAgain()
    {
        for (int round = 0; round < 2; round++)
        {
            Tween[] tweens = Enumerable.Range(1, 1000).Select(seconds => (Tween)new Box().To(1, seconds + round)).ToArray();
            Pass(0.125f);
            for (int i = 0; i < tweens.Length; i++) Equal((true, i + 1f + round), (tweens[i].IsPlaying(), tweens[i].Duration()));
            DOTween.KillAll();
        }
    }

    [Test]
    static void ATweenAskedAboutBeforeItJoinsASequenceStaysCurrent()
    {
        Tween child = new Box().To(1);
        Equal(0, child.Elapsed());
        DOTween.Sequence().Append(child);
        Pass(0.5f);
        Equal(0.5f, child.Elapsed());
    }

    [Test]
    static void AChildKnowsItsTimeInItsOwnCallback()
    {
        Tween child = new Box().To(1);
        var seen = new List<float>();
        child.OnUpdate(() => seen.Add(child.Elapsed()));
        DOTween.Sequence().AppendInterval(0.25f).Append(child);
        Pass(0.875f);
        Equal("1 2 3 4 5", string.Join(" ", seen.Where(time => time > 0).Select(time => time * 8)));
    }

    [Test]
    static void ALinkIsCheckedAtItsTweensTurn()
    {
        var linked = new GameObject();
        Box before = new(), after = new();
        before.To(8).SetLink(linked, LinkBehaviour.PauseOnDisable);
        Tween switcher = new Box().To(1);
        after.To(8).SetLink(linked, LinkBehaviour.PauseOnDisable);
        Pass(0.25f);
        switcher.OnUpdate(() => linked.SetActive(false));
        Pass(0.5f);
        Equal((3f, 2f), (before.Value, after.Value));
    }

    [Test]
    static void EachOnCompleteMayAskAboutTheSharedId()
    {
        int stillTweening = 0;
        for (int i = 0; i < Many; i++) new Box().To(1, 0.125f).SetId("wave").OnComplete(() => stillTweening += DOTween.IsTweening("wave") ? 1 : 0);
        Pass(0.125f);
        Equal((Many - 1, false), (stillTweening, DOTween.IsTweening("wave")));
    }

    [Test]
    static void EachOnKillMayKillTheSharedId()
    {
        int kills = 0;
        for (int i = 0; i < Many; i++)
        {
            new Box().To(1).SetId("wave").OnKill(() =>
            {
                kills++;
                DOTween.Kill("wave");
            });
        }
        DOTween.Kill("wave");
        Equal((Many, 0), (kills, DOTween.TotalActiveTweens()));
    }

    [Test]
    static void KillingByTargetAndIdTakesOnlyTweensWithBoth()
    {
        object target = new(), otherTarget = new();
        for (int i = 0; i < Many; i++) new Box().To(1).SetTarget(target).SetId(i);
        new Box().To(1).SetTarget(otherTarget).SetId(7);
        for (int i = 0; i < Many; i++) Equal(1, DOTween.Kill(target, i));
        Equal((1, true), (DOTween.TotalActiveTweens(), DOTween.IsTweening(otherTarget)));
    }
}
