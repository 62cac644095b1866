using System;
using System.Linq;
using Oxitween;
using UnityDouble;
using UnityEngine;
using static Check;

static class TimingTests
{
    static string Delays(int count, TweenStagger stagger) =>
        string.Join(" ", Enumerable.Range(0, count).Select(_ => new Box().To(1)).SetStagger(stagger).Select(tween => Mathf.RoundToInt(tween.Delay() * 10)));

    [Test]
    static void AStaggerDelaysByDistance()
    {
        Equal("0 1 2 3", Delays(4, TweenStagger.Each(0.1f)));
        Equal("6 4 2 0", Delays(4, TweenStagger.Total(0.6f).FromEnd()));
        Equal("2 1 0 1 2", Delays(5, TweenStagger.Each(0.1f).FromCenter()));
        Equal("1 0 1 2", Delays(4, TweenStagger.Each(0.1f).FromIndex(1)));
        Equal("10 14 0 10", Delays(4, TweenStagger.Each(1).InGrid(2).FromCell(0, 1)));
        Equal("0 1 4", Delays(3, TweenStagger.Total(0.4f).Eased(Ease.InQuad)));
        Equal("", Delays(0, TweenStagger.Each(1)));
    }

    [Test]
    static void ADeadTweenKeepsItsPlaceInAStagger()
    {
        Tween[] tweens = { new Box().To(1), null, new Box().To(1), new Box().To(1) };
        tweens[2].Kill();
        tweens.SetStagger(TweenStagger.Each(1));
        Equal((3f, 2), (tweens[3].Delay(), DOTween.TotalActiveTweens()));

        using var engine = new TweenEngine();
        TweenHandle[] timers = { engine.Timer(1), default, engine.Timer(1) };
        timers.SetStagger(TweenStagger.Each(1));
        engine.Update(2.5f);
        Equal((0.5f, 1), (timers[2].Position, engine.Count));
    }

    [Test]
    static void BadStaggersAreRefused()
    {
        Throws<ArgumentOutOfRangeException>("seconds", () => TweenStagger.Each(float.NaN));
        Throws<ArgumentOutOfRangeException>("columns", () => TweenStagger.Each(1).InGrid(0));
        Equal("0 0", Delays(2, TweenStagger.Each(1).FromIndex(2)));
        Logged(LogType.Error, "outside the list");
        using var engine = new TweenEngine();
        Throws<ArgumentException>("different engines", () => new[] { engine.Timer(1), TweenLoop.Engine.Timer(1) }.SetStagger(TweenStagger.Each(1)));
    }

    [Test]
    static void LabelsNameTimesOnBothTiers()
    {
        Box box = new(), late = new();
        Sequence sequence = DOTween.Sequence().Append(box.To(8)).AppendLabel("größer").InsertLabel(0.5f, "half").PrependInterval(1)
            .InsertAtLabel("größer", late.To(4), offset: -0.75f);
        sequence.GotoLabel("half");
        Equal((2f, 4f, 1f, false), (sequence.LabelTime("größer"), box.Value, late.Value, sequence.IsPlaying()));
        sequence.GotoLabel("missing");
        Logged(LogType.Error, "label");
        Equal(1.5f, sequence.position);

        TweenEngine engine = TweenLoop.Engine;
        SequenceHandle handle = engine.Sequence().AppendInterval(1).AppendLabel("go").InsertAtLabel("go", engine.Timer(2), 1);
        handle.GotoLabel("go", andPlay: true);
        Equal((4f, 1f, true), (handle.Tween.Duration, handle.Tween.Position, handle.Tween.IsPlaying));
        Throws<TweenException>("label", () => handle.LabelTime("missing"));
        Throws<TweenException>("name", () => engine.Sequence().AppendLabel(null));
        Throws<TweenException>("name", () => engine.Sequence().AppendLabel(new string('a', 999)));
    }

    [Test]
    static void ATimerOnExactTimeEndsOnItsTick()
    {
        DOTween.defaultExactTime = true;
        using var engine = new TweenEngine();
        int tick = 0, onTime = 0;
        foreach (int due in Enumerable.Range(1, 200))
        {
            DOVirtual.DelayedCall(due / 60f, () => onTime += tick == due ? 1 : 0).SetUpdate(UpdateType.Manual);
            engine.Timer(due / 60f).SetExactTime().OnComplete(due, n => onTime += tick == n ? 1 : 0);
        }
        for (tick = 1; tick <= 200; tick++)
        {
            DOTween.ManualUpdate(1 / 60f, 1 / 60f);
            engine.Update(1 / 60f);
        }
        Equal(400, onTime);
    }

    [Test]
    static void AWeeksTimerEndsOnlyOnExactTime()
    {
        const float Week = 604_800;
        Tween plain = new Box().To(1, Week), exact = new Box().To(1, Week).SetExactTime();
        DOTween.GotoAll(Week - 1, andPlay: true);
        for (int frame = 0; frame < 61; frame++) Player.Frame(1 / 60f);
        Equal((true, false), (plain.IsActive(), exact.IsActive()));
    }

    [Test]
    static void ATweenMadeInOnCompleteInheritsTheRestOfTheFrame()
    {
        TweenEngine engine = TweenLoop.Engine;
        Tween plain = null, exact = null, sequence = null;
        TweenHandle handle = default;
        new Box().To(1, 0.0625f).OnComplete(() =>
        {
            sequence = DOTween.Sequence().Append(new Box().To(1)).SetExactTime();
            (plain, exact) = (new Box().To(1), new Box().To(1).SetExactTime());
        });
        engine.DefaultExactTime = true;
        engine.Timer(0.0625f).OnComplete(0, _ => handle = engine.Timer(1));
        Pass(0.25f);
        Equal((0.125f, 0.1875f, 0.1875f, 0.1875f), (plain.position, exact.position, sequence.position, handle.Position));
    }
}
