// The scenes of Games.cs on the handle tier's shortcuts, measured and printed in the same way.
// Games.cs is kept as it was run against DOTween, so the two cannot share code.
using System;
using System.Diagnostics;
using Oxitween;
using Oxitween.HandleTier;
using UnityEngine;
using UnityEngine.UI;

static class HandleGames
{
    const float Frame = 1 / 60f;

    sealed class Actor
    {
        public readonly int Number;
        public readonly Transform Body;
        public readonly Image Face;
        public TweenHandle Current;
        public float Progress;
        public int Turns;

        public Actor(int number)
        {
            Number = number;
            Face = new GameObject("actor").AddComponent<Image>();
            Body = Face.transform;
        }

        public float Seconds => 0.2f + (Number * 7 + Turns * 3) % 9 * 0.05f;
        public Vector3 Place => new Vector3(1 + (Number + Turns) % 13, 1 + Turns % 5, 0);
    }

    static readonly AnimationCurve Swell = new AnimationCurve(new Keyframe(0, 0, 0, 2), new Keyframe(0.6f, 1.1f, 0, 0), new Keyframe(1, 1, 0, 0));
    static readonly Vector3[] Route = { new Vector3(1, 2, 0), new Vector3(4, 3, 1), new Vector3(6, 0, 2), new Vector3(2, -2, 0) };

    static void Drift(Actor a) => a.Body.TweenPosition(a.Place, 1000);

    static void Pulse(Actor a)
    {
        if (a.Number % 2 == 0) a.Body.TweenScale(1.2f, a.Seconds).SetEase(Ease.InOutSine).SetLoops(-1, LoopType.Yoyo);
        else a.Face.TweenAlpha(0.3f, a.Seconds).SetLoops(-1, LoopType.Yoyo);
    }

    static void Spin(Actor a) => a.Body.TweenLocalRotation(new Vector3(0, 0, 360), 2 + a.Seconds, RotateMode.FastBeyond360).SetEase(Ease.Linear).SetLoops(-1);

    static void Curve(Actor a) => a.Body.TweenScale(a.Place, a.Seconds).SetEase(Swell).SetLoops(-1);

    static void Patrol(Actor a) => a.Body.TweenPath(Route, 3 + a.Seconds, PathType.CatmullRom, closed: true).SetEase(Ease.Linear).SetLoops(-1);

    static void Tile(Actor a)
    {
        a.Turns++;
        a.Body.TweenLocalPosition(a.Place, a.Seconds).SetDelay(a.Number % 4 * 0.03f).SetEase(Ease.OutBack).OnComplete(a, a => Tile(a));
    }

    static void Linked(Actor a)
    {
        a.Turns++;
        a.Body.TweenPositionY(a.Place.y, a.Seconds).SetLink(a.Body.gameObject).OnComplete(a, a => Linked(a));
    }

    static void Card(Actor a)
    {
        a.Turns++;
        TweenLoop.Engine.Sequence()
            .Append(a.Body.TweenPosition(a.Place, a.Seconds).SetEase(Ease.OutCubic))
            .Join(a.Body.TweenScale(1.2f, a.Seconds).SetEase(Ease.OutBack))
            .Join(a.Face.TweenAlpha(a.Turns % 2, a.Seconds))
            .AppendCallback(a, a => a.Progress++)
            .AppendInterval(0.1f)
            .Append(a.Body.TweenScale(1, 0.15f))
            .Tween.OnComplete(a, a => Card(a));
    }

    static void Hit(Actor a)
    {
        a.Turns++;
        TweenHandle t = (a.Number % 3) switch
        {
            0 => a.Body.PunchScale(Vector3.one * 0.2f, a.Seconds),
            1 => a.Body.ShakePosition(Vector3.one * 0.3f, a.Seconds),
            _ => a.Body.TweenJump(a.Place, 2, a.Seconds),
        };
        t.OnComplete(a, a => Hit(a));
    }

    static void Timer(Actor a)
    {
        a.Turns++;
        TweenLoop.Engine.Timer(a.Seconds).OnComplete(a, a => Timer(a));
    }

    static void Watch(Actor a) => a.Current = a.Body.TweenPosition(a.Place, 1000).OnUpdate(a, a => a.Progress = a.Current.Progress);

    static void Hover(Actor a, int frame)
    {
        if ((a.Number + frame) % 12 != 0) return;
        a.Body.KillTweens();
        a.Body.TweenScale(++a.Turns % 2 == 0 ? 1f : 1.1f, 0.25f).SetEase(Ease.OutBack);
    }

    static void Aim(Actor a) => a.Current = a.Body.TweenPosition(a.Place, 0.5f).SetAutoKill(false);

    static void Chase(Actor a, int frame) => a.Current.RestartTo(new Vector3(frame % 50, a.Number, 0));

    static void Poll(Actor a, int frame)
    {
        if (a.Current.IsActive && a.Current.IsPlaying) return;
        a.Turns++;
        a.Current = a.Body.TweenLocalPosition(a.Place, a.Seconds);
    }

    // The yardstick: one eased position per object, written in a plain loop.
    static double ByHand(Actor[] actors, int frames)
    {
        var bodies = Array.ConvertAll(actors, a => a.Body);
        var clock = Stopwatch.StartNew();
        for (int f = 0; f < frames; f++)
            for (int i = 0; i < bodies.Length; i++)
            {
                float t = (f + i % 7) / 1000f, eased = t * (2 - t);
                bodies[i].position = new Vector3(3 * eased, 2 * eased, eased);
            }
        return clock.Elapsed.TotalMilliseconds * 1e6 / frames / actors.Length;
    }

    static void Scene(string[] wanted, string name, int count, Action<Actor> begin, Action<Actor, int> everyFrame = null)
    {
        if (wanted.Length > 0 && Array.IndexOf(wanted, name) < 0) return;
        var actors = new Actor[count];
        for (int i = 0; i < count; i++) actors[i] = new Actor(i);
        Actor[] idle = Array.ConvertAll(actors, a => new Actor(a.Number));
        if (begin != null) Array.ForEach(actors, begin);

        int frames = Math.Max(6, 120000 / count), frame = 0;
        double cost = double.MaxValue, hand = double.MaxValue, bytes = 0;
        for (int round = 0; round < 16; round++)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            var clock = Stopwatch.StartNew();
            for (int f = 0; f < frames; f++, frame++)
            {
                if (everyFrame != null)
                    foreach (Actor a in actors) everyFrame(a, frame);
                TweenLoop.Engine.Update(Frame);
            }
            if (round > 0) cost = Math.Min(cost, clock.Elapsed.TotalMilliseconds * 1e6 / frames / count);
            bytes = (GC.GetAllocatedBytesForCurrentThread() - before) / (double)frames / count;
            hand = Math.Min(hand, ByHand(idle, frames));
        }
        bool Untouched(Actor a) => a.Turns < 2 && a.Body.localPosition == Vector3.zero && a.Body.localScale == Vector3.one && a.Body.localRotation.z == 0 && a.Face.color.a == 1;
        if (Array.FindAll(actors, Untouched).Length > count / 2) throw new InvalidOperationException(name + ": nothing moved");
        TweenLoop.Engine.KillAll();
        Console.WriteLine($"{name}/{count} ns {cost:F1} times-by-hand {cost / hand:F2} bytes {bytes:F1}");
    }

    static void Main(string[] wanted)
    {
        TweenLoop.Engine.Reserve(65000);
        Scene(wanted, "crowd", 20000, Drift);
        foreach (int count in new[] { 1000, 20 })
        {
            Scene(wanted, "pulse", count, Pulse);
            Scene(wanted, "tiles", count, Tile);
            Scene(wanted, "cards", count, Card);
            Scene(wanted, "hover", count, null, Hover);
        }
        Scene(wanted, "spin", 1000, Spin);
        Scene(wanted, "curve", 1000, Curve);
        Scene(wanted, "patrol", 1000, Patrol);
        Scene(wanted, "linked", 1000, Linked);
        Scene(wanted, "hits", 1000, Hit);
        Scene(wanted, "timers", 1000, Timer);
        Scene(wanted, "watch", 1000, Watch);
        Scene(wanted, "chase", 1000, Aim, Chase);
        Scene(wanted, "poll", 1000, null, Poll);
    }
}
