using System;
using System.Linq;
using Oxitween;
using Oxitween.HandleTier;
using UnityEngine;
using static Check;

static class ClipTests
{
    static readonly Clip<float> Hop = new(new ClipKey<float>(0, 1), new(0.5f, 3), new(1, -1, Ease.InQuad));

    [Test]
    static void OneClipPlaysOnBothTiersAndOnAnyAxis()
    {
        Box box = new(), handled = new();
        Transform body = Body(), scaled = Body();
        DOTween.PlayClip(() => box.Value, x => box.Value = x, Hop);
        TweenLoop.Engine.PlayClip(Hop, handled, (b, x) => b.Value = x);
        body.DOMoveY(0, 0).SetClip(Hop);
        scaled.TweenScale(0, 0).SetClip(Hop);
        foreach (float expected in new float[] { 2, 3, 2, -1 })
        {
            Pass(0.25f);
            Equal((expected, expected, Vector3.up * expected, Vector3.one * expected), (box.Value, handled.Value, body.position, scaled.localScale));
        }
        Equal((0, 0), (DOTween.TotalActiveTweens(), TweenLoop.Engine.Count));
    }

    [Test]
    static void AClipPlaysLikeAnyTweener()
    {
        Box box = new() { Value = 10 };
        Sequence sequence = DOTween.Sequence().AppendInterval(1).Append(box.To(0, 2).SetClip(Hop).SetRelative().SetLoops(2, LoopType.Yoyo));
        sequence.Goto(4.5f);
        Equal((5f, 12f), (sequence.Duration(), box.Value));
        sequence.PlayBackwards();
        Pass(0.5f);
        Equal(13f, box.Value);
    }

    [Test]
    static void ClipsHoldRotationsColoursAndIntegers()
    {
        Transform body = Body(), handled = Body();
        SpriteRenderer sprite = Add<SpriteRenderer>();
        int count = 0;
        var turn = new Clip<Quaternion>(new ClipKey<Quaternion>(1, Quaternion.Euler(0, 90, 0)));
        DOTween.PlayClip(() => body.rotation, q => body.rotation = q, turn);
        handled.TweenRotation(Quaternion.identity, 0).SetClip(turn);
        sprite.DOColor(default, 0).SetClip(new Clip<Color>(new ClipKey<Color>(0.5f, Color.red), new(1, Color.blue)));
        DOTween.PlayClip(() => count, n => count = n, new Clip<int>(new ClipKey<int>(1, 10)));
        Pass(0.5f);
        Near(45, body.eulerAngles.y, 0.01f);
        Near(45, handled.eulerAngles.y, 0.01f);
        Equal((Color.red, 5), (sprite.color, count));
    }

    [Test]
    static void BadClipsAreRefused()
    {
        Throws<ArgumentException>("needs a key", () => _ = new Clip<float>());
        Throws<ArgumentException>("Key 1 is earlier", () => _ = new Clip<float>(new ClipKey<float>(1, 0), new(0, 0)));
        Throws<ArgumentException>("Key 0 has a value", () => _ = new Clip<float>(new ClipKey<float>(1, float.NaN)));
        var colours = new Clip<Color>(new ClipKey<Color>(1, Color.red));
        Throws<ArgumentException>("does not fit", () => Body().TweenScale(1, 1).SetClip(colours));
        Throws<TweenException>("no shape", () => Body().PunchScale(Vector3.one, 1).SetClip(Hop));
        new Box().To(1).SetClip(colours);
        Logged(LogType.Error, "a clip of Color does not fit");
        True(!DOTween.PlayClip<float>(() => 0, _ => { }, null).IsActive());
        Logged(LogType.Error, "clip is null");
    }

    [Test]
    static void PlayingAClipAllocatesNothingAndAForgottenOneIsFreed()
    {
        using var engine = new TweenEngine();
        void Play(Clip<float> clip)
        {
            engine.PlayClip(clip, 0, (_, _) => { });
            engine.Update(clip.Duration);
        }
        long before = TweenEngine.NativeBytesInUse;
        for (int i = 0; i < 100; i++) Play(new Clip<float>(Enumerable.Range(0, 1000).Select(key => new ClipKey<float>(key, key))));
        GC.Collect();
        engine.Trim();
        True(TweenEngine.NativeBytesInUse - before < 500_000);
        Equal(0, BytesAllocatedBy(() => Play(Hop)));
    }

    [Test]
    static void OklabKeepsTheMiddleOfABlendBright()
    {
        SpriteRenderer plain = Add<SpriteRenderer>(), blended = Add<SpriteRenderer>(), handled = Add<SpriteRenderer>();
        plain.color = blended.color = handled.color = Color.red;
        plain.DOColor(Color.green, 1).SetEase(Ease.Linear);
        blended.DOColor(Color.green, 1).SetEase(Ease.Linear).SetOklab();
        handled.TweenColor(Color.green, 1).SetEase(Ease.Linear).SetOklab();
        Pass(0.5f);
        True(plain.color.r == 0.5f && blended.color.r > 0.75f && blended.color.g > 0.6f && blended.color == handled.color);
        Pass(0.5f);
        Near(Vector3.up, (Vector4)blended.color);
        True(new Box().To(1).SetOklab().IsActive());
        Logged(LogType.Error, "Oklab", "colour");
    }

    [Test]
    static void EveryEaseIsFoundByItsName()
    {
        for (Ease ease = Ease.Linear; ease <= Ease.InOutFlash; ease++) Equal(ease, EaseNames.Parse(ease.ToString()));
        Equal((Ease.OutQuad, Ease.InOutBack), (EaseNames.Parse("easeOutQuad"), EaseNames.Parse("in-out_back")));
        foreach (string name in new[] { null, "", "6", "OutQuad\0", new string('é', 9999) }) True(!EaseNames.TryParse(name, out _));
        Throws<ArgumentException>("'Wobble'", () => EaseNames.Parse("Wobble"));
    }
}
