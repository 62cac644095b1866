using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Oxitween;
using Oxitween.HandleTier;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class SnapshotTests
{
    /// <summary>A seeded game whose calls depend only on the tick, and which saves its own state beside the engine's.</summary>
    sealed class Game
    {
        readonly TweenEngine engine = TweenLoop.Engine;
        readonly Transform[] bodies = { Body(), Body(), Body() };
        readonly int seed;
        TweenHandle[] recent = new TweenHandle[4];
        string heard = "";

        public Game(int seed) => this.seed = seed;

        public string Play(int tick)
        {
            var dice = new System.Random(1000 * seed + tick);
            Transform body = bodies[dice.Next(bodies.Length)];
            TweenHandle old = recent[dice.Next(recent.Length)];
            (Vector3 end, float duration) = (new Vector3(dice.Next(9), dice.Next(9), 1), dice.Next(1, 9) / 9f);
            heard = "";
            recent[tick % recent.Length] = (dice.Next(10) switch
            {
                0 => body.TweenPosition(end, duration).SetLink(body.gameObject),
                1 => body.TweenPositionX(end.x, duration).SetOverwrite(),
                2 => body.ShakePosition(end, duration).SetAdditive(),
                3 => body.PunchRotation(end * 9, duration).SetAdditive(),
                4 => body.SpringRotation(Quaternion.Euler(end * 9)).Tween,
                5 => body.TweenPositionTo(bodies[0], duration),
                6 => body.TweenScale(end, duration).SetAdditive().SetGroup(1),
                7 => body.TweenSequence().Append(body.TweenScale(end, duration)).AppendCallback(tick, n => heard += $"marker {n} "),
                8 => engine.To(0, 99, duration, tick, (n, value) => heard += $"{n}={value} ").SetLoops(2),
                _ => engine.Timer(duration).OnComplete(body, b => b.TweenPositionY(3, 0.3f).SetExactTime()),
            }).On(TweenEvent.Kill, tick, n => heard += $"kill {n} ");
            if (dice.Next(4) == 0) old.Kill();
            if (dice.Next(4) == 0) old.OnUpdate(tick, n => heard += $"update {n} ");
            if (dice.Next(8) == 0) engine.SetGroupPaused(1, dice.Next(2) == 0);
            engine.Update(0.07f);
            return heard + string.Join(" ", recent.Select(tween => tween.IsPlaying)) + string.Join(" ", bodies.Select(Bits));
        }

        /// <summary>Returns the snapshot, and the way back to it.</summary>
        public (TweenSnapshot Snapshot, Action Restore) Save()
        {
            TweenSnapshot snapshot = engine.Snapshot();
            TweenHandle[] handles = recent.ToArray();
            var poses = bodies.Select(body => (body.position, body.rotation, body.localScale)).ToArray();
            void Restore()
            {
                for (int i = 0; i < bodies.Length; i++) (bodies[i].position, bodies[i].rotation, bodies[i].localScale) = poses[i];
                recent = handles.ToArray();
                engine.Restore(snapshot);
            }
            return (snapshot, Restore);
        }

        static string Bits(Transform t) => $"{t.position.x:R} {t.position.y:R} {t.rotation.x:R} {t.rotation.w:R} {t.localScale.x:R}";
    }

    [Test]
    static void RollingBackOnEveryTickMatchesAStraightRun()
    {
        const int Ticks = 50, Depth = 7;
        for (int seed = 0; seed < 8; seed++)
        {
            string[] straight = Enumerable.Range(0, Ticks).Select(new Game(seed).Play).ToArray();
            TweenLoop.Engine.Dispose();
            var game = new Game(seed);
            var saves = new (TweenSnapshot Snapshot, Action Restore)[Ticks];
            for (int now = 0; now < Ticks; now++)
            {
                int first = Math.Max(now - Depth, 0);
                saves[first].Restore?.Invoke();
                if (first > 0) saves[first - 1].Snapshot.Dispose();
                for (int tick = first; tick <= now; tick++)
                {
                    saves[tick].Snapshot.Dispose();
                    saves[tick] = game.Save();
                    Equal(straight[tick], game.Play(tick));
                }
            }
            TweenLoop.Engine.Dispose();
        }
    }

    [Test]
    static void ARestoreRevivesTheDeadAndDropsTheNewInSilence()
    {
        using var engine = new TweenEngine();
        var heard = new List<string>();
        TweenHandle Make(string name) => engine.To(0f, 8f, 1, name, (n, x) => heard.Add($"{n} {x}")).SetEase(Ease.Linear).On(TweenEvent.Kill, name, n => heard.Add($"{n} killed"));
        TweenHandle old = Make("old");
        True(old.IsPlaying);
        using TweenSnapshot before = engine.Snapshot();
        for (int round = 0; round < 2; round++)
        {
            engine.Update(1);
            Equal(("old 8, old killed", false), (string.Join(", ", heard), old.IsActive));
            heard.Clear();
            engine.TimeScale = 3;
            TweenHandle young = Make("young");
            engine.Restore(before);
            Equal((true, false, 0, 1f), (old.IsPlaying, young.IsActive, heard.Count, engine.TimeScale));
        }
    }

    [Test]
    static void ARestoreTakesATweenOutOfItsSequenceAndCanGoForward()
    {
        Transform body = Body();
        TweenEngine engine = TweenLoop.Engine;
        TweenHandle move = body.TweenPositionX(8, 1);
        using TweenSnapshot apart = engine.Snapshot();
        TweenHandle sequence = engine.Sequence().Append(move).AppendCallback(body, b => b.name = "called");
        using TweenSnapshot nested = engine.Snapshot();
        engine.Restore(apart);
        Equal((false, 1), (sequence.IsActive, body.KillTweens()));
        engine.Restore(nested);
        Pass(1);
        Equal((8f, "called"), (body.position.x, body.name));
    }

    [Test]
    static void ShortcutsFromBeforeAnyOverwriteStillLoseAfterARestore()
    {
        Transform body = Body();
        TweenHandle old = body.TweenScale(2, 9);
        using TweenSnapshot before = TweenLoop.Engine.Snapshot();
        for (int round = 0; round < 2; round++)
        {
            body.TweenScale(1, 1).SetOverwrite();
            Pass(0.125f);
            True(!old.IsActive);
            TweenLoop.Engine.Restore(before);
        }
    }

    [Test]
    static void ARevivedTweenOfADestroyedObjectDiesAgain()
    {
        Transform body = Body();
        TweenHandle move = body.TweenScale(2, 9);
        using TweenSnapshot before = TweenLoop.Engine.Snapshot();
        Object.DestroyImmediate(body.gameObject);
        for (int round = 0; round < 2; round++)
        {
            True(move.IsActive);
            Pass(0.125f);
            True(!move.IsActive);
            TweenLoop.Engine.Restore(before);
        }
    }

    [Test]
    static void WaitsEndWithWhatARestoreRemovesAndOutliveTheRest()
    {
        TweenEngine engine = TweenLoop.Engine;
        TweenHandle old = engine.Timer(1);
        using TweenSnapshot before = engine.Snapshot();
        var (forOld, forYoung) = (old.WaitForResult(), engine.Timer(1).WaitForResult());
        using TweenSnapshot after = engine.Snapshot();
        engine.Restore(before);
        Pass(0.125f);
        Equal((false, TweenResult.Killed), (forOld.IsCompleted, forYoung.Result));
        Pass(1);
        Equal(TweenResult.Completed, forOld.Result);
    }

    [Test]
    static void StateIsKeptUntilNoTweenOrSnapshotNeedsIt()
    {
        using var engine = new TweenEngine();
        WeakReference[] states = Enumerable.Range(0, 20).Select(_ => MakeWithState(engine)).ToArray();
        TweenSnapshot first = engine.Snapshot(), second = engine.Snapshot();
        int Kept()
        {
            GC.Collect();
            return states.Count(state => state.IsAlive);
        }
        engine.KillAll();
        first.Dispose();
        first.Dispose();
        Equal(20, Kept());
        second.Dispose();
        // Mono's collectors may take a stale word on the stack for a reference.
        True(Kept() < 3);

        // A receiver that went back to its pool twice would now serve two tweens.
        var calls = new int[60];
        for (int i = 0; i < calls.Length; i++) engine.Timer(1).OnComplete((object)i, n => calls[(int)n]++);
        engine.Update(1);
        True(calls.All(count => count == 1));
    }

    [Test]
    static void BadSnapshotsAndCallsFromCallbacksAreRefused()
    {
        using TweenEngine engine = new(), other = new();
        TweenSnapshot good = engine.Snapshot(), stale = engine.Snapshot();
        stale.Dispose();
        foreach (TweenSnapshot bad in new[] { default, stale, other.Snapshot() }) Throws<TweenException>("snapshot", () => engine.Restore(bad));
        var errors = new List<string>();
        engine.OnError = error => errors.Add(error.Exception.Message);
        foreach (Action call in new Action[] { () => engine.Snapshot(), () => engine.Restore(good), engine.Trim }) engine.Timer(1).OnComplete(call, c => c());
        engine.Update(1);
        Equal((3, true, false), (errors.Count(error => error.Contains("inside a callback")), good.IsValid, stale.IsValid));
        engine.Dispose();
        engine.Restore(good);
        good.Dispose();
        True(!good.IsValid && !engine.Snapshot().IsValid);
    }

    [Test]
    static void RollingBackAllocatesNothingOnceWarm()
    {
        TweenEngine engine = TweenLoop.Engine;
        Transform body = Body();
        for (int i = 0; i < 100; i++) body.TweenSequence().Append(body.ShakePosition(Vector3.one, 1).SetAdditive()).AppendCallback(i, _ => { });
        Equal(0, BytesAllocatedBy(() =>
        {
            using TweenSnapshot before = engine.Snapshot();
            engine.Timer(9).OnComplete(body, _ => { });
            engine.Update(2);
            engine.Restore(before);
        }));
        Equal(100, engine.Count);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference MakeWithState(TweenEngine engine)
    {
        object state = new();
        engine.To(0f, 1f, 1, state, (_, _) => { }).OnComplete(state, _ => { }).SetValueKey(state);
        engine.Sequence().AppendCallback(state, _ => { });
        return new WeakReference(state);
    }
}
