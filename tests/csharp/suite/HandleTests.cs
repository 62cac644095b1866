using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Oxitween;
using UnityEngine;
using static Check;

static class HandleTests
{
    static TweenHandle Move(TweenEngine engine, Box box, float duration = 1) =>
        engine.To(0f, 8f, duration, box, (b, v) => b.Value = v).SetEase(Ease.Linear);

    static T Halfway<T>(T from, T to) where T : unmanaged
    {
        using var engine = new TweenEngine();
        var seen = new T[1];
        engine.To(from, to, 1, seen, (s, v) => s[0] = v).SetEase(Ease.Linear);
        engine.Update(0.5f);
        return seen[0];
    }

    static TweenExceptionReason? ReasonOf(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (TweenException e)
        {
            return e.Reason;
        }
    }

    [Test]
    static void EveryValueTypeMoves()
    {
        Equal((1.5f, 1.5, -2, 3u), (Halfway(1f, 2f), Halfway(1.0, 2.0), Halfway(0, -4), Halfway(4u, 2u)));
        Equal((1L << 40, 1UL << 60), (Halfway(0, 1L << 41), Halfway(0UL, 1UL << 61)));
        Equal(new System.Numerics.Vector2(1, 2), Halfway(default, new System.Numerics.Vector2(2, 4)));
        Equal((Vector3.one, new Color(0.5f, 0, 0, 0.5f)), (Halfway(Vector3.zero, Vector3.one * 2), Halfway(Color.clear, Color.red)));
        Throws<NotSupportedException>("Color32", () => Halfway(new Color32(), new Color32()));
    }

    [Test]
    static void RotationsTakeTheShortestArc()
    {
        Transform body = Body(), other = Body();
        Quaternion end = Quaternion.Euler(0, 270, 0);
        TweenLoop.Engine.To(Quaternion.identity, end, 1, body, (t, q) => t.rotation = q).SetEase(Ease.Linear);
        TweenLoop.Engine.Slerp(new Vector4(0, 0, 0, 1), new Vector4(end.x, end.y, end.z, end.w), 1, other,
            (t, q) => t.rotation = new Quaternion(q.x, q.y, q.z, q.w)).SetEase(Ease.Linear);
        Pass(0.5f);
        Near(315, body.eulerAngles.y, 0.01f);
        Near(315, other.eulerAngles.y, 0.01f);
        Near(1, Halfway(System.Numerics.Quaternion.Identity, new System.Numerics.Quaternion(0, 1, 0, 0)).Length());
    }

    [Test]
    static void StepsComeCountedOrOneByOne()
    {
        using var engine = new TweenEngine();
        var log = new List<long>();
        TweenHandle tween = engine.Timer(1).SetLoops(-1).OnStepsComplete(log, (l, count) => l.Add(count));
        engine.Update(3.5f);
        tween.On(TweenEvent.StepComplete, log, l => l.Add(-1));
        engine.Update(2);
        tween.OnStepsComplete(log, null);
        engine.Update(2);
        Equal("3 -1 -1", string.Join(" ", log));
    }

    [Test]
    static void EventsComeInOrderWithTheirState()
    {
        using var engine = new TweenEngine();
        var log = new List<TweenEvent>();
        TweenHandle tween = Move(engine, new Box()).OnComplete(0, _ => throw new Exception("replaced"));
        foreach (TweenEvent e in Enum.GetValues(typeof(TweenEvent))) tween.On(e, (log, e), s => s.log.Add(s.e));
        tween.On<int>(TweenEvent.Play, 0, null);
        engine.Update(1);
        Equal("Start Update StepComplete Complete Kill", string.Join(" ", log));
    }

    [Test]
    static void PlaybackCallsAndQueries()
    {
        using var engine = new TweenEngine { TimeScale = 2 };
        Box box = new();
        TweenHandle tween = Move(engine, box).SetLoops(3, LoopType.Yoyo).SetAutoKill(false).SetTimeScale(0.5f).SetDelay(0.25f);
        engine.Update(1.5f);
        Equal((6f, 0.25f, 1L, 1f, true), (box.Value, tween.Position, tween.CompletedLoops, tween.Duration, tween.IsPlaying));
        tween.FinishLoop();
        engine.Update(5);
        Equal((0f, true), (box.Value, tween.IsComplete));
        tween.Goto(0.5f);
        tween.PlayBackwards();
        engine.Update(0.25f);
        Equal(2f, box.Value);
        tween.Restart(includeDelay: false);
        tween.Pause();
        engine.Update(0.25f);
        Equal((0f, false), (box.Value, tween.IsPlaying));
    }

    [Test]
    static void SequencesPlaceTheirItems()
    {
        using var engine = new TweenEngine();
        Box first = new(), second = new(), joined = new(), inserted = new();
        var log = new List<string>();
        TweenHandle child = Move(engine, second);
        engine.Sequence().Append(child).Prepend(Move(engine, first)).AppendInterval(1).Join(Move(engine, joined)).Insert(2, Move(engine, inserted, 2))
            .AppendCallback(log, l => l.Add("end")).InsertCallback(0.5f, log, l => l.Add("early"));
        Throws<TweenException>("sequence", child.Pause);
        engine.Update(2.5f);
        Equal((8f, 8f, 4f, 2f, "early"), (first.Value, second.Value, joined.Value, inserted.Value, log.Single()));
        engine.Update(2);
        Equal(("end", false), (log[1], child.IsActive));
    }

    [Test]
    static void AStaleHandleNeverReachesTheSlotsNextTween()
    {
        using var engine = new TweenEngine();
        Box box = new();
        TweenHandle stale = Move(engine, new Box());
        stale.Kill();
        TweenHandle fresh = Move(engine, box);
        stale.SetDelay(9).Kill();
        default(TweenHandle).SetLoops(2).Kill();
        engine.Update(0.5f);
        Equal((4f, false, true), (box.Value, stale.IsActive, stale != fresh));
    }

    [Test]
    static void BadInputThrowsAndChangesNothing()
    {
        using TweenEngine engine = new(), other = new();
        Box box = new();
        TweenHandle tween = Move(engine, box);
        Throws<ArgumentException>("duration", () => Move(engine, box, -1));
        Throws<ArgumentException>("end value", () => engine.To(0, float.NaN, 1, box, (_, _) => { }));
        Throws<ArgumentException>("dampingRatio", () => engine.Spring(0f, 1f, 1, 0, box, (_, _) => { }));
        Throws<ArgumentException>("another engine", () => other.Sequence().Append(tween));
        Throws<TweenException>("delay", () => tween.SetDelay(float.NaN));
        Throws<TweenException>("delta_time", () => engine.Update(-1));
        engine.Update(0.5f);
        Throws<TweenException>("lock", () => tween.SetLoops(2));
        Equal((4f, 1), (box.Value, engine.Count));
    }

    [Test]
    static void ExceptionsGoToTheHandlerWithTheirState()
    {
        var errors = new List<TweenError>();
        using var engine = new TweenEngine
        {
            OnError = error =>
            {
                errors.Add(error);
                throw error.Exception;
            },
        };
        Box after = new();
        TweenHandle broken = engine.To(0f, 1f, 1, "setter", (_, _) => throw new Exception());
        TweenHandle timer = engine.Timer(0.25f).OnComplete("callback", _ => throw new Exception());
        Move(engine, after);
        engine.Update(0.25f);
        engine.Update(0.25f);
        Equal(("setter callback", 4f, false), (string.Join(" ", errors.Select(error => error.State)), after.Value, broken.IsActive));
        Equal((broken, timer, false), (errors[0].Tween, errors[1].Tween, errors.Any(error => error.IsWarning)));
    }

    [Test]
    static void WarningsAreMarkedAndNameTheirTween()
    {
        var errors = new List<TweenError>();
        using var engine = new TweenEngine { OnError = errors.Add };
        TweenHandle tween = engine.Timer(1).SetLoops(-1).On(TweenEvent.StepComplete, 0, _ => { });
        engine.Update(100_000);
        TweenError warning = errors.Single();
        Equal((true, tween, TweenExceptionReason.Warning), (warning.IsWarning, warning.Tween, ((TweenException)warning.Exception).Reason));

        TweenLoop.Engine.Timer(1e-6f).SetLoops(100_000).On(TweenEvent.StepComplete, 0, _ => { });
        Pass(0.125f);
        Logged(LogType.Warning, "65,536");
    }

    [Test]
    static void ARefusalGivesItsReason()
    {
        using var engine = new TweenEngine();
        TweenHandle tween = Move(engine, new Box());
        engine.Update(0.5f);
        float velocity = 0;
        Equal(TweenExceptionReason.Locked, ReasonOf(() => tween.SetLoops(2)));
        Equal(TweenExceptionReason.InvalidArgument, ReasonOf(() => Damping.Spring(0, 1, ref velocity, -1, 1, 1)));
    }

    [Test]
    static void ANewFollowerAnswersItsSettingsAtOnce()
    {
        using var engine = new TweenEngine();
        Box box = new();
        TweenHandle Follow() => engine.Follow(0f, 1f, 0.1f, box, (b, v) => b.Value = v).Tween;
        Equal(TweenExceptionReason.Unsupported, ReasonOf(() => Follow().SetLoops(2)));
        Equal(TweenExceptionReason.Unsupported, ReasonOf(() => Follow().SetSpeedBased()));
        TweenHandle mortal = Follow().SetAutoKill(true);
        engine.Update(5);
        Equal((1f, 2, false), (box.Value, engine.Count, mortal.IsActive));
    }

    [Test]
    static void DisposingInsideACallbackStopsTheUpdate()
    {
        var engine = new TweenEngine();
        Box after = new();
        engine.To(0f, 1f, 1, engine, (e, _) => e.Dispose());
        TweenHandle tween = Move(engine, after);
        engine.Update(0.5f);
        engine.Update(0.5f);
        Equal((0f, false, false, 0), (after.Value, tween.IsActive, Move(engine, after).IsActive, engine.Count));
    }

    [Test]
    static void EnginesRunOnSeparateThreads()
    {
        var counts = new Box[] { new(), new() };
        Thread[] threads = counts.Select(count => new Thread(() =>
        {
            using var engine = new TweenEngine();
            for (int i = 0; i < 5000; i++)
            {
                Move(engine, new Box()).OnComplete(count, c => c.Value++);
                engine.Update(1);
            }
        })).ToArray();
        foreach (Thread thread in threads) thread.Start();
        foreach (Thread thread in threads) thread.Join();
        Equal((5000f, 5000f), (counts[0].Value, counts[1].Value));
    }

    [Test]
    static void AFollowerKeepsItsVelocityAndSettlesEachTime()
    {
        Box box = new(), settled = new();
        FollowerHandle<float> follower = TweenLoop.Engine.Follow(0f, 10f, 0.3f, box, (b, v) => b.Value = v);
        follower.Tween.OnComplete(settled, s => s.Value++);
        Pass(0.25f);
        float velocity = follower.Velocity;
        follower.SetTarget(-5);
        Equal((true, velocity), (velocity > 1, follower.Velocity));
        Pass(4);
        Equal((-5f, 1f), (box.Value, settled.Value));
        follower.SetVelocity(20);
        Pass(0.125f);
        True(box.Value > -4.5f);
        Pass(4);
        Equal((-5f, 2f), (box.Value, settled.Value));
    }

    [Test]
    static void ASpringFollowerAgreesWithTheSingleStep()
    {
        Box box = new();
        TweenLoop.Engine.Spring(0f, 1f, 2, 0.2f, box, (b, v) => b.Value = v);
        Pass(0.25f);
        float velocity = 0;
        Near(Damping.Spring(0, 1, ref velocity, 2, 0.2f, 0.25f), box.Value);
        True(box.Value > 1.4f);
    }
}
