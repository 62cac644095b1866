using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using Oxitween.HandleTier;
using TMPro;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;
using VisualElement = UnityEngine.UIElements.VisualElement;

static class OverwriteTests
{
    static readonly Vector3 Far = new(8, 8, 8);

    [Test]
    static void AShortHoverOutBeatsALongHoverIn()
    {
        Transform plain = Body(), chained = Body(), handled = Body();
        string heard = "";
        plain.DOScale(2, 1);
        chained.DOScale(2, 1).OnComplete(() => heard += "complete ").OnKill(() => heard += "kill ");
        TweenHandle hoverIn = handled.TweenScale(2, 1);
        Pass(0.25f);
        plain.DOScale(1, 0.25f);
        chained.DOScale(1, 0.25f).SetOverwrite();
        handled.TweenScale(1, 0.25f).SetOverwrite();
        Pass(0.125f);
        True(!hoverIn.IsActive);
        Pass(1);
        Equal((2f, 1f, 1f, "kill "), (plain.localScale.x, chained.localScale.x, handled.localScale.x, heard));
    }

    [Test]
    static void TheDefaultReachesOlderTweensAndCanBeDeclined()
    {
        Transform body = Body();
        Tween older = body.DOMove(Far, 9);
        TweenHandle olderHandle = body.TweenScale(2, 9);
        Pass(0.125f);
        DOTween.defaultOverwrite = TweenLoop.Engine.DefaultOverwrite = true;
        body.DOMove(Far, 9).SetOverwrite(false);
        body.TweenScale(3, 9).SetOverwrite(false);
        Pass(0.125f);
        True(older.IsActive() && olderHandle.IsActive);
        body.DOMove(Far, 9);
        body.TweenScale(3, 9);
        Pass(0.125f);
        Equal((1, 1), (DOTween.TotalActiveTweens(), TweenLoop.Engine.Count));
        DOTween.Clear(destroy: true);
        True(!DOTween.defaultOverwrite);
    }

    [Test]
    static void TheLoserKeepsItsOtherAxes()
    {
        Transform body = Body(), handled = Body();
        SpriteRenderer sprite = Add<SpriteRenderer>();
        ScrollRect scroll = Add<ScrollRect>();
        int completed = 0;
        body.DOMove(Far, 1).OnComplete(() => completed++);
        sprite.DOColor(Color.red, 1);
        scroll.DONormalizedPos(Vector2.one, 1);
        handled.TweenPosition(Far, 1);
        Pass(0.25f);
        body.DOMoveX(-1, 0.25f).SetOverwrite();
        sprite.DOFade(0.5f, 0.25f).SetOverwrite();
        scroll.DOVerticalNormalizedPos(0.25f, 0.25f).SetOverwrite();
        handled.TweenPositionY(-1, 0.25f).SetOverwrite();
        Pass(1);
        Near(new Vector3(-1, 8, 8), body.position);
        Near(new Vector3(8, -1, 8), handled.position);
        Near(new Vector3(1, 0.25f, 0), scroll.normalizedPosition);
        Equal((new Color(1, 0, 0, 0.5f), 1), (sprite.color, completed));
    }

    [Test]
    static void ShortcutsOfOneValueOverwriteOneAnother()
    {
        Vector3[] way = { Far };
        Contest(
            Add<RectTransform>, true, t => t.DOMoveX(1, 9), t => t.DOAnchorPos(Far, 9), t => t.DOLocalMove(Far, 9), t => t.DOAnchorPos3D(Far, 9));
        Contest(Add<RectTransform>, true, t => t.DOPunchAnchorPos(Far, 9), t => t.DOShakeAnchorPos(9), t => t.DOShapeCircle(Far, 90, 9), t => t.DOAnchorPos(Far, 9));
        Contest(() => Body(), true, t => t.DOPath(way, 9), t => t.DOShakePosition(9), t => t.DOMoveTo(Body(), 9), t => t.DOMove(Far, 9));
        Contest(() => Body(), true, t => t.DOLookAt(Far, 9), t => t.DOPunchRotation(Far, 9), t => t.DORotate(Far, 9), t => t.DOLocalRotateQuaternion(Quaternion.Euler(Far), 9));
        Contest(Add<Camera>, true, t => t.transform.DOMove(Far, 9), t => t.DOShakePosition(9));
        Contest(Add<Camera>, true, t => t.DORect(default, 9), t => t.DOPixelRect(default, 9));
        Contest(Add<Rigidbody>, true, t => t.DOMoveZ(1, 9), t => t.DOLocalPath(way, 9), t => t.DOMove(Far, 9));
        Contest(Add<Rigidbody2D>, true, t => t.DOMoveY(1, 9), t => t.DOPath(new Vector2[] { Far }, 9), t => t.DOMove(Far, 9));
        Contest(Add<ScrollRect>, true, t => t.DOHorizontalNormalizedPos(1, 9), t => t.DONormalizedPos(Far, 9));
        Contest(Add<Text>, true, t => t.DOText("text", 9), t => t.DOCounter(0, 9, 9));
        Contest(Add<TextMeshProUGUI>, true, t => t.DOText("text", 9), t => t.DOCounter(0, 9, 9), t => t.DOCounter(0, 9, 9, "F1"));
        Contest(Add<TextMeshProUGUI>, true, t => ((Graphic)t).DOFade(0, 9), t => t.DOColor(Color.red, 9));
        Contest(Add<TextMeshProUGUI>, true, t => t.transform.DOScaleX(2, 9), t => t.DOScale(2, 9));
        Contest(() => new Material(null), true, t => t.DOFade(0, 9), t => t.DOColor(Color.red, "_Color", 9), t => t.DOColor(Color.blue, 9));
        Contest(() => new Material(null), true, t => t.DOOffset(Far, 9), t => t.DOOffset(Far, "_MainTex", 9));
        Contest(() => new VisualElement(), true, t => t.DOMoveY(1, 9), t => t.DOMove((Vector2)Far, 9), t => t.DOShake(9));
    }

    [Test]
    static void ShortcutsOfOtherValuesOrAxesAreLeftAlone()
    {
        Contest(
            Add<RectTransform>, false, t => t.DOLocalMoveZ(1, 9), t => t.DOPunchAnchorPos(Far, 9), t => t.DOScaleX(2, 9), t => t.DOScaleY(2, 9),
            t => t.DORotate(Far, 9), t => t.DOSizeDelta(Far, 9), t => t.DOPivotX(0, 9), t => t.DOPivotY(0, 9), _ => Body().DOMove(Far, 9));
        Contest(Add<Image>, false, t => t.DOFade(0, 9), t => t.DOFillAmount(0, 9), t => t.DOBlendableColor(Color.red, 9));
        Contest(Add<ScrollRect>, false, t => t.DOHorizontalNormalizedPos(1, 9), t => t.DOVerticalNormalizedPos(1, 9));
        Contest(() => new Material(null), false, t => t.DOColor(Color.red, 9), t => t.DOOffset(Far, 9), t => t.DOTiling(Far, 9));
        Contest(() => Body(), false, t => t.DOBlendableMoveBy(Far, 9), t => t.DOShakePosition(9).SetAdditive(), t => t.DOMove(Far, 9), t => t.DOMoveX(1, 9).SetAdditive());
        Contest(() => new Box(), false, t => t.To(1, 9), t => t.To(2, 9));
    }

    [Test]
    static void ASequencesChildGoesQuietAndItsSequencePlaysOn()
    {
        Transform body = Body(), handled = Body();
        int completed = 0;
        DOTween.Sequence().Append(body.DOMoveX(8, 1)).Append(body.DOMoveY(4, 0.5f)).OnComplete(() => completed++);
        handled.TweenSequence().Append(handled.TweenPositionX(8, 1)).Append(handled.TweenPositionY(4, 0.5f)).Tween.OnComplete(0, _ => completed++);
        Pass(0.25f);
        body.DOMoveX(-1, 0.25f).SetOverwrite();
        handled.TweenPositionX(-1, 0.25f).SetOverwrite();
        Pass(1.25f);
        Equal((new Vector3(-1, 4, 0), new Vector3(-1, 4, 0), 2), (body.position, handled.position, completed));
    }

    [Test]
    static void ADelayedTweenTakesItsAxesOnlyAsItStarts()
    {
        Transform body = Body();
        Tween first = body.DOMove(Far, 9);
        body.DOJump(Vector3.right, 1, 1, 0.25f).SetEase(Ease.Linear).SetOverwrite().SetDelay(0.5f);
        Pass(0.375f);
        True(first.IsActive());
        Pass(0.5f);
        True(!first.IsActive());
        Near(Vector3.right, body.position);
    }

    [Test]
    static void ASetterOfYourOwnTakesPartByItsKey()
    {
        Box box = new(), other = new();
        Transform body = Body();
        Tween loser = box.To(8, 9).SetValueKey(box), apart = other.To(8, 9).SetValueKey(other), move = body.DOMove(Far, 9);
        using var engine = new TweenEngine();
        TweenHandle Keyed(long key) => engine.To(0f, 1f, 9, 0, (_, _) => { }).SetValueKey(key).SetOverwrite();
        TweenHandle[] handles = { Keyed(0), Keyed(1), Keyed(0) };
        Pass(0.125f);
        box.To(0, 9).SetValueKey(box).SetOverwrite();
        DOTween.To(() => body.position, v => body.position = v, Far, 9).SetValueKey(body, "position").SetOverwrite();
        Pass(0.125f);
        engine.Update(0.125f);
        Equal((false, true, false), (loser.IsActive(), apart.IsActive(), move.IsActive()));
        Equal((false, true, true), (handles[0].IsActive, handles[1].IsActive, handles[2].IsActive));

        apart.Kill();
        other.To(1).SetValueKey(null);
        Logged(LogType.Error, "owner", "null");
        Throws<ArgumentOutOfRangeException>("key", () => handles[1].SetValueKey(-1));
    }

    [Test]
    static void TheLastTweenToStartOnAnAxisDecidesWhereItEnds()
    {
        DOTween.defaultOverwrite = TweenLoop.Engine.DefaultOverwrite = true;
        for (int seed = 0; seed < 40; seed++)
        {
            var dice = new System.Random(seed);
            Transform body = Body(), handled = Body();
            var ends = new float[3];
            for (int i = 0; i < 8; i++)
            {
                (int axis, float end, float duration) = (dice.Next(4), dice.Next(-9, 9), dice.Next(1, 16) / 8f);
                _ = axis switch
                {
                    0 => (body.DOMoveX(end, duration), handled.TweenPositionX(end, duration)),
                    1 => (body.DOMoveY(end, duration), handled.TweenPositionY(end, duration)),
                    2 => (body.DOMoveZ(end, duration), handled.TweenPositionZ(end, duration)),
                    _ => (body.DOMove(Vector3.one * end, duration), handled.TweenPosition(Vector3.one * end, duration)),
                };
                if (axis < 3) ends[axis] = end;
                else Array.Fill(ends, end);
                Pass(dice.Next(3) / 8f);
            }
            Pass(2);
            Near(new Vector3(ends[0], ends[1], ends[2]), body.position);
            Near(body.position, handled.position);
        }
    }

    [Test]
    static void OverwritingHandlesAllocateNothing()
    {
        Transform[] bodies = Enumerable.Range(0, 50).Select(_ => Body()).ToArray();
        Equal(0, BytesAllocatedBy(() =>
        {
            for (int frame = 0; frame < 4; frame++)
            {
                foreach (Transform body in bodies) body.TweenScale(frame, 1).SetOverwrite();
                TweenLoop.Engine.Update(0.125f);
            }
            TweenLoop.Engine.Update(1);
        }));
    }

    /// <summary>Starts each tween in turn on one subject. Either each leaves all those before it dead, or none harms any.</summary>
    static void Contest<T>(Func<T> make, bool overwrites, params Func<T, Tween>[] starts)
    {
        T subject = make();
        var tweens = new List<Tween>();
        foreach (Func<T, Tween> start in starts)
        {
            tweens.Add(start(subject).SetOverwrite(tweens.Count > 0));
            Player.Frame(0.125f);
            int alive = tweens.Count(tween => tween.IsActive());
            True(tweens.Last().IsActive() && alive == (overwrites ? 1 : tweens.Count), $"tween {tweens.Count} on a {typeof(T).Name} left {alive} alive");
        }
        DOTween.KillAll();
    }
}
