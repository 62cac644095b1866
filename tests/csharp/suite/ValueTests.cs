using System;
using Oxitween;
using Oxitween.Core;
using Oxitween.Core.Easing;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Check;

/// <summary>Value types, eases and shapes that the conformance traces do not reach.</summary>
static class ValueTests
{
    static string Typed(string from, string to, float share, Action<TweenerCore<string, string, StringOptions>> configure = null)
    {
        var tween = DOTween.To(() => from, x => from = x, to, 1).SetEase(Ease.Linear);
        configure?.Invoke(tween);
        tween.Goto(share);
        return from;
    }

    static float Eased(float share, Func<Tween, Tween> ease)
    {
        Box box = new();
        ease(box.To(1)).Goto(share);
        return box.Value;
    }

    [Test]
    static void WideNumbersEndExactly()
    {
        (double real, long signed, uint small, ulong large) = (0, 0, 10, 0);
        DOTween.To(() => real, x => real = x, 0.1, 1);
        DOTween.To(() => signed, x => signed = x, 999_999_999_999_999, 1);
        DOTween.To(() => small, x => small = x, 2u, 1);
        DOTween.To(() => large, x => large = x, ulong.MaxValue - 1, 1);
        Pass(1);
        Equal((0.1, 999_999_999_999_999, 2u, ulong.MaxValue - 1), (real, signed, small, large));
    }

    [Test]
    static void RectanglesAndPaddingsMove()
    {
        Rect rect = default;
        RectOffset padding = new(0, 0, 10, 10);
        DOTween.To(() => rect, x => rect = x, new Rect(1.4f, 4, 6, 8), 1).SetOptions(true).SetEase(Ease.Linear);
        DOTween.To(() => padding, x => padding = x, new RectOffset(4, 8, 0, 20), 1).SetEase(Ease.Linear);
        Pass(0.5f);
        Equal((new Rect(1, 2, 3, 4), 2, 4, 5, 15), (rect, padding.left, padding.right, padding.top, padding.bottom));
    }

    [Test]
    static void StringsAreTypedOverTheOldOnes()
    {
        Equal(("ab", "ab34", "a2", "ab"), (Typed(null, "abcd", 0.5f), Typed("1234", "abcd", 0.5f), Typed("12", "abcd", 0.25f), Typed("12345678", "ab", 1)));
        Equal(("", "12ab"), (Typed("1234", "", 0.5f), Typed("12", "abcd", 0.5f, t => t.SetRelative())));
        Equal(("1bcd", "1yz"), (Typed("1234", "abcd", 0.25f, t => t.From()), Typed("", "1234", 0.25f, t => t.From("xyz"))));
        Equal(("abc", "😀"), (Typed("", "abcdef", 0.5f, t => t.SetSpeedBased().ChangeEndValue("abcdef", 6f)), Typed("", "😀😀", 0.5f)));
        Equal("ab##", Typed("", "abcd", 0.5f, t => t.SetOptions(false, ScrambleMode.Custom, "#")));
        True(int.TryParse(Typed("", "abcd", 0.5f, t => t.SetOptions(false, ScrambleMode.Numerals))[2..], out _));
    }

    [Test]
    static void RichTextTagsStayWholeAndClosed()
    {
        string Rich(string text, float share) => Typed("", text, share, t => t.SetOptions(true));
        Equal("a<b><color=red>b</color></b>", Rich("a<b><color=red>bc</color></b>d", 0.5f));
        Equal(("a<br>b", "1 <"), (Rich("a<br>bcd", 0.5f), Rich("1 < 2>", 0.5f)));
    }

    [Test]
    static void TypingNeverSplitsWhatLooksLikeOneCharacter()
    {
        string[] characters =
        {
            "\U0001F468\u200D\U0001F469\u200D\U0001F467", "\U0001F44D\U0001F3FD", "\U0001F1EB\U0001F1F7", "1\uFE0F\u20E3",
            "\u2764\uFE0F\u200D\U0001F525", "e\u0301", "\U0001F3F4\U000E0067\U000E0062\U000E007F",
        };
        foreach (string one in characters)
        {
            Equal(one, Typed("", one + one + one + one, 0.25f));
            Equal("a" + one, Typed(one + one, "ab", 0.5f));
        }
        Equal("a😀", Typed("", "ab", 0.5f, t => t.SetOptions(false, ScrambleMode.Custom, "😀")));
    }

    [Test]
    static void TypingOverRichTextKeepsItsStylesButNotItsPictures()
    {
        string Over(string old) => Typed(old, "1234", 0.5f, t => t.SetOptions(true));
        Equal(("12<b>cd</b>", "12c<sprite=2>d"), (Over("<b>a<br>bcd</b>"), Over("<sprite=1>abc<sprite=2>d")));
    }

    [Test]
    static void HugeRichTextsAreTyped()
    {
        const int Count = 100_000;
        string Repeated(string part, int count) => string.Concat(System.Linq.Enumerable.Repeat(part, count));
        string Half(string text) => Typed("", text, 0.5f, t => t.SetOptions(true));
        True(Half(Repeated("<a", Count)) == Repeated("<a", Count / 2));
        True(Half(Repeated("<b>x</i>", Count)) == Repeated("<b>x</i>", Count / 2)[..^4]);
        True(Half(Repeated("<b>x", Count) + Repeated("</b>", Count)) == Repeated("<b>x", Count / 2) + Repeated("</b>", Count / 2));
    }

    [Test]
    static void ACurveWrapsBeforeItsFirstKey()
    {
        foreach ((WrapMode mode, float expected) in new[] { (WrapMode.ClampForever, 0), (WrapMode.Loop, 0.75f), (WrapMode.PingPong, 0.25f) })
        {
            AnimationCurve curve = AnimationCurve.Linear(1, 0, 2, 1);
            curve.preWrapMode = mode;
            Near(expected, Eased(0.375f, t => t.SetEase(curve)));
        }
    }

    [Test]
    static void ATweenOfOneComponentTakesFloatEnds()
    {
        Transform body = Body();
        var panel = new GameObject().AddComponent<RectTransform>();
        var sprite = new GameObject().AddComponent<SpriteRenderer>();
        Tweener[] tweens = { body.DOScaleZ(9, 1), panel.DOAnchorPosY(9, 1), sprite.DOFade(1, 1) };
        foreach (Tweener tween in tweens) tween.SetEase(Ease.Linear).ChangeValues(0.25f, 0.75f);
        Pass(0.5f);
        Equal((new Vector3(1, 1, 0.5f), new Vector2(0, 0.5f), new Color(1, 1, 1, 0.5f)), (body.localScale, panel.anchoredPosition, sprite.color));
        body.DOMove(Vector3.one, 1).ChangeEndValue(1f);
        Logged(LogType.Error, "Single", "Vector3");
    }

    [Test]
    static void CurvesFunctionsAndStepsEase()
    {
        var curve = new AnimationCurve(new Keyframe(0, 0, 0, 2, 0, 0.6f), new Keyframe(1, 1.5f), new Keyframe(2, 1));
        Near(curve.Evaluate(0.6f), Eased(0.3f, t => t.SetEase(curve)));
        Near(curve.Evaluate(0.6f) * 2, DOVirtual.EasedValue(0, 2, 0.3f, curve));
        Near(0.125f, Eased(0.5f, t => t.SetEase((time, duration, _, _) => Mathf.Pow(time / duration, 3))));
        Near(0.25f, Eased(0.4f, t => t.SetEase(EaseFactory.StopMotion(4, Ease.Linear))));
        Near(0.25f, Eased(0.4f, t => t.SetSteppedEase(4)));
        Near(0.8024f, Eased(0.5f, t => t.SetCubicBezierEase(0.25f, 0.1f, 0.25f, 1)));
        Near(1, Eased(0.1f, t => t.SetEase(Ease.INTERNAL_Zero)));
        Near(Eased(0.7f, t => t.SetEase(Ease.OutBack, 3)), DOVirtual.EasedValue(0, 1, 0.7f, Ease.OutBack, 3));
        Near(0.25f, EaseManager.Evaluate(new Box().To(1).SetEase(Ease.InQuad), 1, 2, 0, 0));
    }

    [Test]
    static void VirtualTweensReportTheirValues()
    {
        (float real, int whole, Vector2 flat, Vector3 deep, Color color, float plain) seen = default;
        DOVirtual.Float(4, 8, 1, x => seen.real = x);
        DOVirtual.Int(4, 8, 1, x => seen.whole = x);
        DOVirtual.Vector2(Vector2.zero, Vector2.one * 4, 1, x => seen.flat = x);
        DOVirtual.Vector3(Vector3.zero, Vector3.one * 4, 1, x => seen.deep = x);
        DOVirtual.Color(Color.black, Color.red, 1, x => seen.color = x);
        DOTween.To(x => seen.plain = x, 4, 8, 1);
        Pass(0.5f);
        Equal((7f, 7, Vector2.one * 3, Vector3.one * 3, new Color(0.75f, 0, 0), 7f), seen);
    }

    [Test]
    static void AxesAlphaAndChains()
    {
        (Vector3 axis, Vector3 chain, Color color) = (Vector3.one, Vector3.zero, Color.red);
        DOTween.ToAxis(() => axis, x => axis = x, 5, 1, AxisConstraint.Y);
        DOTween.ToAlpha(() => color, x => color = x, 0.5f, 1).From(0f);
        DOTween.ToArray(() => chain, x => chain = x, new[] { Vector3.up, Vector3.right }, new[] { 0.5f, 1f }).SetEase(Ease.Linear);
        Equal(new Color(1, 0, 0, 0), color);
        Pass(1);
        Equal((new Vector3(1, 5, 1), new Color(1, 0, 0, 0.5f), new Vector3(0.5f, 0.5f, 0)), (axis, color, chain));
    }

    [Test]
    static void EndsCanBeReadAndChanged()
    {
        Box box = new() { Value = 2 };
        var tween = box.To(4).SetRelative();
        tween.ForceInit();
        Equal((2f, 6f, 4f), (tween.startValue, tween.endValue, tween.changeValue));
        tween.ChangeValues(10, 20, 2);
        tween.changeValue = 40;
        ((Tweener)tween).ChangeEndValue("twenty");
        Logged(LogType.Error, "String", "Single");
        Pass(1);
        Equal(30f, box.Value);
    }

    [Test]
    static void OptionsApplyBeforeAndAfterTheTweenIsSent()
    {
        Transform early = Body(), late = Body(), closed = Body();
        early.DOMove(Vector3.one, 1).plugOptions.axisConstraint = AxisConstraint.Z;
        var move = late.DOMove(Vector3.one * 1.2f, 1);
        var path = closed.DOPath(new[] { Vector3.right, Vector3.one }, 1);
        True(path.IsPlaying());
        move.SetOptions(AxisConstraint.X, snapping: true);
        path.SetOptions(true);
        Pass(1);
        Equal((Vector3.forward, Vector3.right, Vector3.zero), (early.position, late.position, closed.position));
    }

    [Test]
    static void PathsAnswerQueriesAndReportWaypoints()
    {
        Transform body = Body();
        string waypoints = "";
        Tween path = body.DOPath(new[] { Vector3.right * 3, new Vector3(3, 1, 0) }, 1).SetOptions(AxisConstraint.Y).SetEase(Ease.Linear)
            .OnWaypointChange(i => waypoints += i).SetAutoKill(false);
        Near(3, path.PathLength());
        Near(new Vector3(1.5f, 0, 0), path.PathGetPoint(0.5f));
        Near(Vector3.right * 3, path.PathGetDrawPoints()[^1]);
        Pass(1);
        True(waypoints.EndsWith("12"), waypoints);
        Near(Vector3.right * 3, body.position);
        path.GotoWaypoint(0);
        Near(Vector3.zero, body.position);
    }

    [Test]
    static void PathsTurnTheirObjects()
    {
        Transform ahead = Body(), flat = Body(), side = Body(), level = Body(), watcher = Body(), watched = Body();
        watched.position = new Vector3(1, 0, -5);
        Vector3[] way = { new(-2, 2, 0) };
        ahead.DOPath(way, 1).SetLookAt(0.01f);
        flat.DOPath(way, 1, pathMode: PathMode.TopDown2D).SetLookAt(0.01f);
        side.DOPath(way, 1, pathMode: PathMode.Sidescroller2D).SetLookAt(0.01f);
        level.DOPath(way, 1).SetOptions(AxisConstraint.None, AxisConstraint.X).SetLookAt(0.01f);
        watcher.DOPath(new[] { Vector3.right }, 1).SetLookAt(watched, stableZRotation: true);
        Pass(1);
        foreach (Vector3 facing in new[] { ahead.forward, flat.right, side.right }) Near(way[0].normalized, facing);
        Equal((true, true), (side.up.y > 0, flat.up.y < 0));
        Near(Vector3.left, level.forward);
        Near(Vector3.back, watcher.forward);
    }

    [Test]
    static void LookingAtTakesASpeedAndCanKeepAiming()
    {
        Transform fixedAim = Body(), keptAim = Body();
        fixedAim.DOLookAt(Vector3.right, 45).SetSpeedBased().SetEase(Ease.Linear);
        keptAim.DODynamicLookAt(Vector3.right, 1);
        Pass(0.5f);
        keptAim.position = new Vector3(1, 0, 1);
        Pass(0.5f);
        Near(45, fixedAim.eulerAngles.y, 0.01f);
        Near(Vector3.back, keptAim.forward);
    }

    [Test]
    static void CirclesTakeNewOptionsAndAStartAngle()
    {
        var rect = (RectTransform)new GameObject("dot", typeof(RectTransform)).transform;
        rect.anchoredPosition = Vector2.up;
        var circle = rect.DOShapeCircle(Vector2.zero, 10, 1);
        circle.SetOptions(180, relativeCenter: false);
        circle.From(90f);
        Near(Vector3.right, rect.anchoredPosition);
        Pass(1);
        Near(Vector3.down, rect.anchoredPosition);
    }

    [Test]
    static void AdditiveTweensSumAndSeededShakesRepeat()
    {
        Transform body = Body(), first = Body(), second = Body();
        body.DOBlendableMoveBy(Vector3.right, 1);
        body.DOBlendableMoveBy(Vector3.up, 0.5f);
        body.DOShakePosition(0.5f).SetAdditive();
        body.DOShakePosition(0.5f).SetAdditive().SetDelay(0.2f);
        first.DOShakePosition(2).SetShakeSeed(7);
        second.DOShakePosition(2).SetShakeSeed(7);
        Pass(1);
        Near(new Vector3(1, 1, 0), body.position);
        Equal((first.position, true), (second.position, first.position != Vector3.zero));
    }
}
