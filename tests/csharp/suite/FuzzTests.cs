using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using Oxitween.Core;
using Oxitween.Core.Enums;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityDouble;
using UnityEngine;
using static Check;

static class FuzzTests
{
    const int Seeds = 60;

    [Test]
    static void TheDOTweenTierTakesAnyCallFromAnyCallback() => Fuzz(seed => new DOTweenFuzzer(seed));

    [Test]
    static void TheHandleTierTakesAnyCallFromAnyCallback() => Fuzz(seed => new HandleFuzzer(seed));

    static void Fuzz(Func<int, Fuzzer> create)
    {
        int nestedCalls = 0;
        for (int seed = 0; seed < Seeds; seed++)
        {
            Fuzzer fuzzer = create(seed);
            fuzzer.Run();
            None(fuzzer.Faults.Take(3).Select(fault => $"seed {seed}: {fault}"));
            nestedCalls += fuzzer.NestedCalls;
        }
        True(nestedCalls > 20 * Seeds, $"only {nestedCalls} calls came from callbacks");
    }

    sealed class DOTweenFuzzer : Fuzzer
    {
        readonly List<Tween> tweens = new();
        readonly List<TweenWait> waits = new();
        readonly Transform[] bodies = { Body(), Body(), Body() };

        public DOTweenFuzzer(int seed) : base(seed)
        {
            DOTween.Clear(destroy: true);
            DOTween.nestedTweenFailureBehaviour = (NestedTweenFailureBehaviour)(seed % 2);
            DOTween.onWillLog = (_, message) =>
            {
                bool isPlanned = message is not Exception thrown || thrown.InnerException is PlannedException;
                Expect(isPlanned && !$"{message}".Contains("has failed"), $"logged {message}");
                Reenter();
                return false;
            };
        }

        Vector3 Point => new(Number, Number, Number);

        object Key => Pick<object>("id", 7, bodies[0], bodies[1]);

        protected override void Advance() => Player.Frame(Dice.Next(1, 4) / 8f);

        protected override void Act()
        {
            Tween tween = Recent(tweens);
            Pick<Action>(Create, Create, () => Set(tween), () => Command(tween), CommandGroup, () => Disturb(tween), () => OptIn(tween))();
        }

        protected override void Finish()
        {
            DOTween.KillAll();
            Expect(DOTween.TotalActiveTweens() == 0 && !tweens.Exists(tween => tween.IsActive()), "a tween outlived KillAll");
            Expect(!waits.Exists(wait => wait.keepWaiting), "a wait outlived its tween");
        }

        void Create()
        {
            Life life = new();
            Transform body = Pick(bodies);
            Tween tween = Pick<Func<Tween>>(
                () => DOTween.To(() => Heard(life, "the getter", 0), _ => Hear(life, "the setter"), Number, Number),
                () => DOTween.To(() => "old", _ => Hear(life, "the setter"), "<b>new</b>", Number),
                () => body.DOMove(Point, Number), () => body.DORotate(Point * 400, Number, (RotateMode)Dice.Next(4)),
                () => body.DOShakeScale(Number), () => body.DOJump(Point, Number, 2, Number),
                () => body.DOLookAt(Point, Number), () => body.DOMoveTo(Pick(bodies), Number),
                () => body.DOMoveTo(Pick(bodies), 0).SetFollower(0.5f), () => body.DOShakeRotation(Number).SetAdditive(),
                () => body.DOPath(new[] { Point, Point, Point }, Number, (PathType)Dice.Next(3)).SetLookAt(0.1f),
                () => DOTween.Sequence().Append(Recent(tweens)).AppendCallback(() => Hear(life, "a marker")).Join(Recent(tweens)))();
            tweens.Add(tween);
            tween.OnKill(() => Hear(life, "OnKill")).OnComplete(() => Hear(life, "OnComplete"));
            tween.OnStart(() => Hear(life, "OnStart"));
            if (Coin) tween.OnUpdate(() => Hear(life, "OnUpdate")).OnWaypointChange(_ => Hear(life, "OnWaypointChange"));
            if (Dice.Next(6) == 0) tween.SetEase((time, duration, _, _) => Heard(life, "the ease", time / duration));
        }

        float Heard(Life life, string what, float answer)
        {
            Hear(life, what);
            return answer;
        }

        void Set(Tween tween) => Pick<Action>(
            () => tween.SetLoops(Dice.Next(-1, 4), (LoopType)Dice.Next(3)), () => tween.SetDelay(Number),
            () => tween.SetId(Key),
            () => tween.SetAutoKill(Coin), () => tween.SetRelative(), () => tween.SetUpdate((UpdateType)Dice.Next(5)),
            () => (tween as Tweener).From(Coin, Coin),
            () => (tween as Tweener)?.ChangeEndValue(Pick<object>(Number, Point, "end"), Coin),
            () => (tween as Sequence).Insert(Number, Recent(tweens)),
            () => (tween as TweenerCore<Vector3, Path, PathOptions>).SetOptions(Coin, (AxisConstraint)Pick(0, 2, 12, 30)))();

        void Command(Tween tween) => Pick<Action>(
            () => tween.Kill(Coin), () => tween.Complete(Coin), () => tween.Goto(Number, Coin), () => tween.Restart(),
            () => tween.Rewind(),
            () => tween.TogglePause(), () => tween.PlayBackwards(), () => tween.ManualUpdate(Number, Number),
            () => tween.Elapsed())();

        void OptIn(Tween tween) => Pick<Action>(
            () => tween.SetOverwrite(), () => tween.SetAdditive(), () => tween.SetExactTime(),
            () => (tween as Tweener).SetValueKey(Key, "position"), () => (tween as Tweener).Retarget(Point, Number),
            () => (tween as Tweener).Teleport(Point), () => new[] { tween, Recent(tweens) }.SetStagger(TweenStagger.Each(0.25f)),
            () => DOTween.SetGroupPaused(Key, Coin), () => DOTween.autoLink = Coin, DOTween.Trim)();

        void CommandGroup() => Pick<Action>(
            () => DOTween.Kill(Key, Coin), () => DOTween.Complete(Key, Coin), () => DOTween.Restart(Key),
            () => DOTween.IsTweening(Key),
            () => DOTween.KillAll(Coin, Key, Key), () => DOTween.PlayingTweens(),
            () => DOTween.ManualUpdate(Number, Number))();

        void Disturb(Tween tween) => Pick<Action>(
            () => tween.SetLink(Pick(bodies).gameObject, (LinkBehaviour)Dice.Next(11)),
            () => Pick(bodies).gameObject.SetActive(Coin),
            () => waits.Add(tween.WaitForResult()), () => ActAfter(tween), ReplaceABody)();

        async void ActAfter(Tween tween)
        {
            await tween;
            Reenter();
        }

        void ReplaceABody()
        {
            int which = Dice.Next(bodies.Length);
            UnityEngine.Object.DestroyImmediate(bodies[which].gameObject);
            bodies[which] = Body();
        }
    }

    sealed class HandleFuzzer : Fuzzer
    {
        readonly TweenEngine engine = new();
        readonly List<TweenHandle> tweens = new();
        readonly List<FollowerHandle<Vector2>> followers = new();

        public HandleFuzzer(int seed) : base(seed) => engine.OnError = error =>
        {
            Expect(error.Exception is PlannedException || IsRefusal(error.Exception), $"reported {error}");
            Reenter();
        };

        protected override void Advance() => engine.Update(Dice.Next(1, 4) / 8f);

        protected override void Act()
        {
            try
            {
                Pick<Action>(Create, () => Command(Recent(tweens)))();
                if (Dice.Next(1500) == 0) engine.Dispose();
            }
            catch (Exception exception) when (IsRefusal(exception))
            {
                // Many random calls are wrong, and this tier says so by throwing.
            }
        }

        protected override void Finish()
        {
            engine.KillAll();
            Expect(engine.Count == 0 && !tweens.Exists(tween => tween.IsActive), "a tween outlived KillAll");
            engine.Dispose();
        }

        static bool IsRefusal(Exception exception) =>
            exception is ArgumentException or TweenException { Reason: not TweenExceptionReason.Failed };

        void Create()
        {
            Life life = new();
            TweenHandle tween = Pick<Func<TweenHandle>>(
                () => engine.To(Number, Number, Number, life, (own, _) => Hear(own, "the setter")),
                () => engine.Timer(Number), () => Follow(life),
                () => engine.Sequence().Append(Recent(tweens)).AppendCallback(life, own => Hear(own, "a marker")))();
            tweens.Add(tween);
            tween.On(TweenEvent.Kill, life, own => Hear(own, "OnKill"));
            tween.On(Pick(TweenEvent.Start, TweenEvent.Update, TweenEvent.Complete), life, own => Hear(own, "an event"));
        }

        TweenHandle Follow(Life life)
        {
            followers.Add(engine.Follow(Vector2.zero, Vector2.one, Number, life, (own, _) => Hear(own, "the setter")));
            return followers.Last().Tween;
        }

        void Command(TweenHandle tween) => Pick<Action>(
            () => tween.Kill(Coin), () => tween.Complete(Coin), () => tween.Goto(Number, Coin), () => tween.Restart(),
            () => tween.Pause(),
            () => tween.SetLoops(Dice.Next(-1, 4)), () => tween.SetDelay(Number), () => tween.SetStrictKill(),
            () => engine.Update(Number), () => tween.SetValueKey(Dice.Next(2)).SetOverwrite(), () => tween.Retarget(Number), engine.Trim,
            () => tween.On<Life>(TweenEvent.Update, null, null),
            () => Recent(followers).SetTarget(new Vector2(Number, Number)),
            () => _ = Dice.Next(8) == 0 ? engine.KillAll(Coin) : engine.Count)();
    }
}
