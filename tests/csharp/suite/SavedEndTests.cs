using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using Oxitween.HandleTier;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;

/// <summary>New ends that wait in C# until the engine is next called.</summary>
static class SavedEndTests
{
    sealed class MeddlingImage : Image
    {
        public Action OnWrite;

        public override Color color
        {
            get => base.color;
            set
            {
                base.color = value;
                OnWrite?.Invoke();
            }
        }
    }

    // A tween with an OnRewind has every change made at once.
    static List<string> Play(int seed, bool hearsRewinds)
    {
        var (dice, log) = (new System.Random(seed), new List<string>());
        Transform[] bodies = { Body(), Body(), Body() };
        Tweener[] tweens = { bodies[0].DOMove(Vector3.one, 1), bodies[1].DOLocalMoveY(3, 0.5f).SetLoops(3, LoopType.Yoyo), bodies[2].DOScale(2, 1) };
        foreach (Tweener tween in tweens)
        {
            tween.SetEase((Ease)dice.Next(1, 32)).SetAutoKill(false).OnPlay(() => log.Add("play")).OnComplete(() => log.Add("complete"));
            if (hearsRewinds) tween.OnRewind(() => { });
        }
        for (int step = 0; step < 200; step++)
        {
            int index = dice.Next(tweens.Length);
            Tweener tween = tweens[index];
            var end = new Vector3(dice.Next(9), dice.Next(9), 0.1f * step);
            switch (dice.Next(24))
            {
                case < 7: Player.Frame(0.04f * dice.Next(9)); break;
                case < 12: tween.ChangeEndValue(end, true).Restart(); break;
                case < 15: tween.ChangeEndValue(end, true); break;
                case 15: tween.ChangeEndValue(end); break;
                case 16: tween.Restart(); break;
                case 17: tween.Flip(); break;
                case 18: bodies[index].DOTogglePause(); break;
                case 19: bodies[index].position = end; break;
                case 20: DOTween.timeScale = dice.Next(4) == 0 ? -1 : 1; break;
                case 21: tween.ManualUpdate(0.1f, 0.1f); break;
                default: log.Add($"{tween.timeScale} {tween.hasLoops}"); break;
            }
            Transform body = bodies[index];
            log.Add($"{step}: {body.position.x:R} {body.position.y:R} {body.localScale.z:R} {tween.Elapsed():R} {tween.IsPlaying()} {tween.CompletedLoops()}");
        }
        DOTween.timeScale = 1;
        DOTween.KillAll();
        return log;
    }

    [Test]
    static void NothingCanTellThatEndsWereSavedUp()
    {
        for (int seed = 0; seed < 40; seed++)
        {
            List<string> expected = Play(seed, hearsRewinds: true), actual = Play(seed, hearsRewinds: false);
            None(expected.Zip(actual, (a, b) => a == b ? null : $"seed {seed}: {a} became {b}").Where(fault => fault != null).Take(1));
        }
    }

    [Test]
    static void AChaseNeitherCallsBackNorAllocates()
    {
        Transform[] bodies = Enumerable.Range(0, 200).Select(_ => Body()).ToArray();
        Tweener[] tweens = Array.ConvertAll(bodies, body => (Tweener)body.DOMove(Vector3.one, 1).SetEase(Ease.Linear));
        void Chase()
        {
            foreach (Tweener tween in tweens) tween.ChangeEndValue(new Vector3(9, 0, 0), true).Restart();
        }
        Pass(0.5f);
        long runs = RunsSoFar();
        Chase();
        Equal(runs, RunsSoFar());
        Pass(0.5f);
        foreach (Transform body in bodies) Near(new Vector3(4.75f, 0.25f, 0.25f), body.position);
        Equal(0, BytesAllocatedBy(Chase));
    }

    [Test]
    static void ASavedEndIsSeenByQueriesAndSnapshots()
    {
        var tween = Body().DOMove(Vector3.one, 1).SetEase(Ease.Linear);
        Transform body = Body();
        TweenHandle handle = body.TweenPosition(Vector3.one, 1).SetEase(Ease.Linear);
        Pass(0.5f);
        tween.ChangeEndValue(Vector3.up, true);
        Equal((Vector3.one / 2, Vector3.up), (tween.startValue, tween.endValue));

        handle.RestartTo(Vector3.zero);
        using TweenSnapshot snapshot = TweenLoop.Engine.Snapshot();
        handle.RestartTo(Vector3.up);
        TweenLoop.Engine.Restore(snapshot);
        Pass(0.5f);
        Near(Vector3.one / 4, body.position);
    }

    [Test]
    static void ABadEndOrTargetIsStillReported()
    {
        Transform body = Body();
        Tweener tween = body.DOMove(Vector3.one, 1).SetEase(Ease.Linear);
        Pass(0.5f);
        tween.ChangeEndValue(new Vector3(0, float.NaN, 0), true);
        Logged(LogType.Error, "NaN");
        tween.ChangeEndValue(Color.red, true);
        Logged(LogType.Error, "Color", "Vector3");
        Equal(0.5f, tween.Elapsed());

        UnityEngine.Object.DestroyImmediate(body.gameObject);
        tween.ChangeEndValue(Vector3.up, true);
        True(!tween.IsActive());
    }

    [Test]
    static void ASetterThatKillsItsTweenLeavesTheNextOneAlone()
    {
        var image = new GameObject().AddComponent<MeddlingImage>();
        Tweener tween = image.DOColor(Color.black, 1), next = null;
        Pass(0.5f);
        var box = new Box();
        image.OnWrite = () =>
        {
            image.OnWrite = null;
            tween.Kill();
            (next = box.To(8)).ManualUpdate(0.25f, 0.25f);
        };
        tween.ChangeEndValue(Color.red, true);
        Player.Frame(0.25f);
        Equal((false, 4f, 0.5f), (tween.IsActive(), box.Value, next.Elapsed()));
    }
}
