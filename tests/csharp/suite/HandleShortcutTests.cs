using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using Oxitween;
using Oxitween.HandleTier;
using TMPro;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;
using Object = UnityEngine.Object;

static class HandleShortcutTests
{
    static readonly Vector3 End = new(2, 4, 8), Angles = new(20, 200, -40);
    static readonly Vector3[] Route = { new(1, 2, 0), new(4, 3, 1), new(6, 0, 2) };

    sealed class BrokenImage : Image
    {
        public override Color color { get => Color.white; set => throw new InvalidOperationException("broken"); }
    }

    // Under a parent, so that world and local properties differ.
    static Transform Child()
    {
        Transform parent = Body(), child = Body();
        (parent.position, parent.eulerAngles) = (Vector3.one, new Vector3(0, 30, 0));
        child.SetParent(parent, false);
        (child.localPosition, child.localEulerAngles) = (new Vector3(1, -1, 3), new Vector3(10, 0, 5));
        return child;
    }

    static void Agree<T>(Func<T> make, Func<T, Vector4[]> read, params (Action<T> Ours, Action<T> Theirs)[] pairs)
    {
        foreach ((Action<T> ours, Action<T> theirs) in pairs)
        {
            T a = make(), b = make();
            ours(a);
            theirs(b);
            bool hasMoved = false;
            for (int frame = 0; frame < 9; frame++)
            {
                Player.Frame(0.125f);
                float distance = read(a).Zip(read(b), (x, y) => (x - y).magnitude).Max();
                True(distance < 2e-3f, $"pair {Array.IndexOf(pairs, (ours, theirs))} of {typeof(T)} is {distance} apart in frame {frame}");
                hasMoved |= !read(a).SequenceEqual(read(make()));
            }
            True(hasMoved && TweenLoop.Engine.Count == 0);
        }
    }

    static Vector4[] Values(params Vector4[] values) => values;

    [Test]
    static void TransformShortcutsPlayAsTheDOTweenTiersDo() => Agree(
        Child, t => Values(t.localPosition, t.localScale, t.forward, t.up),
        (t => t.TweenPosition(End, 1), t => t.DOMove(End, 1)),
        (t => t.TweenPositionX(5, 1), t => t.DOMoveX(5, 1)),
        (t => t.TweenPositionY(5, 1), t => t.DOMoveY(5, 1)),
        (t => t.TweenPositionZ(5, 1), t => t.DOMoveZ(5, 1)),
        (t => t.TweenLocalPosition(End, 1).SetRelative(), t => t.DOLocalMove(End, 1).SetRelative()),
        (t => t.TweenLocalPositionX(5, 1), t => t.DOLocalMoveX(5, 1)),
        (t => t.TweenLocalPositionY(5, 1).From(9), t => t.DOLocalMoveY(5, 1).From(9)),
        (t => t.TweenLocalPositionZ(5, 1), t => t.DOLocalMoveZ(5, 1)),
        (t => t.TweenScale(End, 1).From(Vector3.up), t => t.DOScale(End, 1).From(Vector3.up)),
        (t => t.TweenScale(3, 1).From(0), t => t.DOScale(3, 1).From(0)),
        (t => t.TweenScaleX(3, 1), t => t.DOScaleX(3, 1)),
        (t => t.TweenScaleY(3, 1), t => t.DOScaleY(3, 1)),
        (t => t.TweenScaleZ(3, 1), t => t.DOScaleZ(3, 1)),
        (t => t.TweenRotation(Angles, 1), t => t.DORotate(Angles, 1)),
        (t => t.TweenRotation(Quaternion.Euler(Angles), 1), t => t.DORotateQuaternion(Quaternion.Euler(Angles), 1)),
        (t => t.TweenLocalRotation(Angles, 1, RotateMode.FastBeyond360), t => t.DOLocalRotate(Angles, 1, RotateMode.FastBeyond360)),
        (t => t.TweenLocalRotation(Angles, 1).From(End), t => t.DOLocalRotate(Angles, 1).From(End)),
        (t => t.TweenLocalRotation(Quaternion.Euler(Angles), 1), t => t.DOLocalRotateQuaternion(Quaternion.Euler(Angles), 1)),
        (t => t.TweenJump(End, 2, 1, jumps: 2), t => t.DOJump(End, 2, 2, 1).SetEase(Ease.Linear)),
        (t => t.TweenLocalJump(End, 2, 1), t => t.DOLocalJump(End, 2, 1, 1).SetEase(Ease.Linear)),
        (t => t.TweenPath(Route, 1), t => t.DOPath(Route, 1)),
        (t => t.TweenLocalPath(Route, 1, closed: true), t => t.DOLocalPath(Route, 1).SetOptions(true)),
        (t => t.PunchPosition(End, 1, 6, 0.5f), t => t.DOPunchPosition(End, 1, 6, 0.5f)),
        (t => t.PunchScale(End, 1), t => t.DOPunchScale(End, 1)),
        (t => t.PunchRotation(End, 1), t => t.DOPunchRotation(End, 1)));

    [Test]
    static void OtherShortcutsPlayAsTheDOTweenTiersDo()
    {
        Agree(
            Add<Image>, i => Values(i.color, i.rectTransform.anchoredPosition, i.rectTransform.sizeDelta, Vector4.one * i.fillAmount),
            (i => i.TweenColor(Color.red, 1).From(Color.blue), i => i.DOColor(Color.red, 1).From(Color.blue)),
            (i => i.TweenAlpha(0.75f, 1).From(0), i => i.DOFade(0.75f, 1).From(0)),
            (i => i.TweenFillAmount(0, 1), i => i.DOFillAmount(0, 1)),
            (i => i.rectTransform.TweenAnchoredPosition(End, 1), i => i.rectTransform.DOAnchorPos(End, 1)),
            (i => i.rectTransform.TweenAnchoredPositionX(3, 1), i => i.rectTransform.DOAnchorPosX(3, 1)),
            (i => i.rectTransform.TweenAnchoredPositionY(3, 1), i => i.rectTransform.DOAnchorPosY(3, 1)),
            (i => i.rectTransform.TweenSizeDelta(End, 1), i => i.rectTransform.DOSizeDelta(End, 1)),
            (i => i.rectTransform.PunchAnchoredPosition(End, 1), i => i.rectTransform.DOPunchAnchorPos(End, 1)));
        Agree(Add<TextMeshProUGUI>, t => Values(t.color), (t => t.TweenAlpha(0, 1), t => t.DOFade(0, 1)));
        Agree(Add<CanvasGroup>, g => Values(Vector4.one * g.alpha), (g => g.TweenAlpha(0, 1), g => g.DOFade(0, 1)));
        Agree(Add<AudioSource>, s => Values(Vector4.one * s.volume), (s => s.TweenVolume(0, 1), s => s.DOFade(0, 1)));
        Agree(Add<SpriteRenderer>, s => Values(s.color), (s => s.TweenAlpha(0, 1), s => s.DOFade(0, 1)), (s => s.TweenColor(Color.red, 1), s => s.DOColor(Color.red, 1)));
        Agree(
            Add<Light>, l => Values(l.color, Vector4.one * l.intensity),
            (l => l.TweenIntensity(3, 1), l => l.DOIntensity(3, 1)), (l => l.TweenColor(Color.red, 1), l => l.DOColor(Color.red, 1)));
        Agree(
            Add<Camera>, c => Values(new Vector2(c.fieldOfView, c.orthographicSize)),
            (c => c.TweenFieldOfView(30, 1), c => c.DOFieldOfView(30, 1)), (c => c.TweenOrthographicSize(9, 1), c => c.DOOrthoSize(9, 1)));

        int glow = Shader.PropertyToID("_Glow"), rim = Shader.PropertyToID("_Rim");
        Material Paint()
        {
            var material = new Material(null) { color = Color.white };
            material.SetFloat(glow, 1);
            material.SetColor(rim, Color.blue);
            return material;
        }
        Agree(
            Paint, m => Values(m.color, m.GetColor(rim), Vector4.one * m.GetFloat(glow)),
            (m => m.TweenColor(Color.red, 1), m => m.DOColor(Color.red, 1)), (m => m.TweenAlpha(0, 1), m => m.DOFade(0, 1)),
            (m => m.TweenColor(rim, Color.red, 1), m => m.DOColor(Color.red, rim, 1)), (m => m.TweenFloat(glow, 3, 1), m => m.DOFloat(3, glow, 1)));
    }

    [Test]
    static void ACurveEasesAsItDoesOnTheDOTweenTier()
    {
        var curve = new AnimationCurve(Enumerable.Range(0, 50).Select(i => new Keyframe(i, i % 7 / 6f, 0.1f, -0.1f)).ToArray());
        Agree(Child, t => Values(t.position), (t => t.TweenPosition(End, 1).SetEase(curve), t => t.DOMove(End, 1).SetEase(curve)));
    }

    [Test]
    static void ShakesStayWithinTheirStrengthAndEndAtRest()
    {
        Transform moved = Body(), other = Body(), grown = Body(), turned = Body();
        RectTransform panel = Add<Image>().rectTransform;
        moved.ShakePosition(new Vector3(1, 2, 0), 1);
        other.ShakePosition(new Vector3(1, 2, 0), 1);
        grown.ShakeScale(Vector3.one / 2, 1);
        turned.ShakeRotation(new Vector3(0, 0, 30), 1);
        panel.ShakeAnchoredPosition(new Vector2(5, 5), 1);
        Pass(0.25f);
        True(moved.position != other.position && grown.localScale != Vector3.one && turned.up != Vector3.up && panel.anchoredPosition != Vector2.zero);
        for (int frame = 0; frame < 50; frame++)
        {
            True(Math.Abs(moved.position.x) <= 1 && Math.Abs(moved.position.y) <= 2 && moved.position.z == 0);
            Player.Frame(0.02f);
        }
        Equal((Vector3.zero, Vector3.one, Vector2.zero), (moved.position, grown.localScale, panel.anchoredPosition));
        Near(Vector3.up, turned.up);
    }

    [Test]
    static void ASpringSentElsewhereKeepsItsVelocity()
    {
        Transform body = Body();
        FollowerHandle<Vector3> first = body.SpringPosition(End), scale = body.SpringScale(2);
        Pass(0.125f);
        (Vector3 place, Vector3 velocity) = (body.position, first.Velocity);
        True(velocity.z > 10);
        Equal((first.Tween, velocity), (body.SpringPosition(-End).Tween, first.Velocity));

        FollowerHandle<Vector3> softer = body.SpringPosition(-End, frequency: 1, dampingRatio: 1);
        Equal((false, true, velocity), (first.Tween.IsActive, scale.Tween.IsActive, softer.Velocity));
        Pass(0.125f);
        float speed = velocity.z;
        Near(Damping.Spring(place.z, -End.z, ref speed, 1, 1, 0.125f), body.position.z);
        Pass(4);
        Equal((-End, Vector3.one * 2, 0), (body.position, body.localScale, TweenLoop.Engine.Count));
    }

    [Test]
    static void RestartingToANewEndBeginsWhereTheValueIs()
    {
        Transform body = Body();
        TweenHandle tween = body.TweenPositionX(8, 1).SetEase(Ease.Linear).SetAutoKill(false).SetDelay(0.25f);
        Pass(0.75f);
        Equal(0.5f, tween.Progress);
        tween.RestartTo(0);
        Pass(0.5f);
        Equal(2f, body.position.x);
        Pass(1);
        Equal(1f, tween.Progress);
        tween.RestartTo(-4f);
        Pass(0.25f);
        Equal(new Vector3(-1, 0, 0), body.position);
    }

    [Test]
    static void AnEndIsConvertedOrRefused()
    {
        var seen = new long[1];
        TweenHandle count = TweenLoop.Engine.To(0L, 9L, 1, seen, (s, v) => s[0] = v).From(-3), move = Body().TweenPosition(End, 1);
        Equal(-3, seen[0]);
        Throws<ArgumentException>("integer", () => count.From(0.5f));
        Throws<ArgumentException>("range", () => count.From(ulong.MaxValue));
        Throws<ArgumentException>("a Vector2, does not fit a tween of 3 floats", () => move.From(Vector2.one));
        Throws<ArgumentException>("not finite", () => move.RestartTo(1e300));
        Throws<ArgumentException>("no value", () => TweenLoop.Engine.Timer(1).From(1));
    }

    [Test]
    static void BadArgumentsThrowAndStartNothing()
    {
        Transform body = Body();
        Throws<ArgumentNullException>("target", () => ((Transform)null).TweenScale(1, 1));
        Throws<ArgumentException>("end value", () => body.TweenPositionX(float.NaN, 1));
        Throws<ArgumentException>("duration", () => body.TweenScale(1, float.PositiveInfinity));
        Throws<ArgumentException>("mode", () => body.TweenRotation(Angles, 1, (RotateMode)9));
        Throws<ArgumentException>("elasticity", () => body.PunchScale(End, 1, elasticity: 2));
        Throws<ArgumentException>("vibrato", () => body.ShakeScale(End, 1, vibrato: -1));
        Throws<ArgumentException>("jumps", () => body.TweenJump(End, 1, 1, jumps: 0));
        Throws<ArgumentException>("needs a point", () => body.TweenPath(null, 1));
        Throws<ArgumentException>("threes", () => body.TweenPath(new Vector3[2], 1, PathType.CubicBezier));
        Throws<ArgumentException>("point", () => body.TweenPath(new[] { End * float.NaN }, 1));
        Throws<ArgumentException>("frequency", () => body.SpringPosition(End, frequency: 0));
        Throws<ArgumentException>("delay", () => body.CallAfter(-1, _ => { }));
        Equal(0, TweenLoop.Engine.Count);
    }

    [Test]
    static void ADestroyedOwnersTweensDieWithOnlyTheirKillEvent()
    {
        Transform body = Body();
        var log = new List<string>();
        TweenHandle[] tweens =
        {
            body.TweenPosition(End, 0.25f), body.TweenScaleX(2, 0.25f).SetDelay(0.2f), body.SpringLocalPosition(End).Tween,
            body.TweenValue(0f, 1f, 0.25f, (t, v) => t.localScale = End * v), body.CallAfter(0.25f, _ => log.Add("called")),
            body.TweenSequence().AppendInterval(9),
        };
        foreach (TweenHandle tween in tweens) tween.OnComplete(log, l => l.Add("complete")).On(TweenEvent.Kill, log, l => l.Add("kill"));
        Pass(0.125f);
        Object.DestroyImmediate(body.gameObject);
        Pass(0.125f);
        Equal(Enumerable.Repeat("kill", tweens.Length).Aggregate(string.Concat), string.Concat(log));
        Equal((0, false), (TweenLoop.Engine.Count, body.TweenScale(1, 1).IsActive));
    }

    [Test]
    static void ASequencePlaysOnWithoutADestroyedChild()
    {
        Transform lost = Body(), kept = Body();
        TweenHandle sequence = TweenLoop.Engine.Sequence()
            .Append(lost.TweenPosition(End, 0.5f).OnUpdate(lost, t => t.localScale = End)).Append(lost.TweenScale(2, 0.25f)).Join(kept.TweenPosition(End, 0.5f));
        Pass(0.125f);
        Object.DestroyImmediate(lost.gameObject);
        Pass(0.875f);
        Equal((End, false), (kept.position, sequence.IsActive));
    }

    [Test]
    static void APropertyThatThrowsIsReportedOnce()
    {
        Image alone = Add<BrokenImage>(), nested = Add<BrokenImage>();
        TweenHandle tween = alone.TweenAlpha(0, 1), sequence = TweenLoop.Engine.Sequence().Append(nested.TweenColor(Color.red, 1));
        Pass(0.5f);
        Logged(LogType.Exception, "broken");
        Logged(LogType.Exception, "broken");
        Equal((false, true, nested), (tween.IsActive, sequence.IsActive, Player.LastLogContext));
    }

    [Test]
    static void KillingByOwnerLeavesOtherObjectsAndChildrenAlone()
    {
        Transform body = Body(), other = Body();
        TweenHandle kept = other.TweenScale(2, 1), child = body.TweenRotation(Angles, 1), made = default;
        TweenLoop.Engine.Sequence().Append(child);
        body.TweenPosition(End, 1);
        body.TweenScale(3, 1).OnComplete(0, _ => made = body.TweenScale(1, 1));
        body.CallAfter(1, _ => { }).On(TweenEvent.Kill, 0, _ => Equal(0, Body().KillTweens()));
        Equal(3, body.KillTweens(complete: true));
        Equal((End, 3f, true, true, true), (body.position, body.localScale.x, kept.IsActive, child.IsActive, made.IsActive));
    }

    [Test]
    static void ValuesAndDelayedCallsGetTheirOwner()
    {
        Text label = Add<Text>();
        label.TweenValue(0, 100, 1, (l, score) => l.text = $"{score}").SetEase(Ease.Linear);
        label.CallAfter(0.25f, l => l.name += "!").SetLoops(2);
        Pass(0.75f);
        Equal(("75", "New Game Object!!"), (label.text, label.name));
    }

    [Test]
    static void EveryLinkActsAsOnTheDOTweenTier()
    {
        foreach (LinkBehaviour behaviour in Enum.GetValues(typeof(LinkBehaviour)))
        {
            var link = new GameObject();
            Transform ours = Body(), theirs = Body();
            TweenHandle handle = ours.TweenPosition(End, 2).SetAutoKill(false).SetLink(link, behaviour);
            Tween tween = theirs.DOMove(End, 2).SetAutoKill(false).SetLink(link, behaviour);
            foreach (Action change in new Action[] { () => { }, () => link.SetActive(false), () => link.SetActive(true), () => Object.DestroyImmediate(link) })
            {
                change();
                Pass(0.25f);
                Equal((behaviour, theirs.position, tween.IsActive(), tween.IsActive() && tween.IsPlaying()), (behaviour, ours.position, handle.IsActive, handle.IsPlaying));
            }
        }
    }

    [Test]
    static void ALaterLinkReplacesAnEarlierOne()
    {
        GameObject first = new(), second = new();
        TweenHandle followsActivity = Body().TweenPosition(End, 2).SetLink(first).SetLink(second, LinkBehaviour.KillOnDisable);
        TweenHandle followsLife = Body().TweenPosition(End, 2).SetLink(second, LinkBehaviour.KillOnDisable).SetLink(first);
        second.SetActive(false);
        Pass(0.25f);
        Equal((false, true), (followsActivity.IsActive, followsLife.IsActive));
    }

    [Test]
    static void ProgressIsOfAllLoopsOrOfAnEndlessTweensCurrentOne()
    {
        TweenHandle looping = Body().TweenScale(2, 0.5f).SetLoops(4), endless = Body().TweenScale(2, 0.5f).SetLoops(-1);
        TweenHandle instant = Body().TweenScale(2, 0).SetAutoKill(false);
        Equal((0f, 0f, 0f), (looping.Progress, endless.Progress, instant.Progress));
        Pass(0.75f);
        Equal((0.375f, 0.5f, 1f), (looping.Progress, endless.Progress, instant.Progress));
        looping.Kill();
        Equal(0, looping.Progress);
    }

    [Test]
    static void ShortcutsStartAfreshInEachPlaySession()
    {
        Transform body = Body();
        TweenHandle stale = body.SpringPosition(End).Tween;
        Player.ExitPlayMode();
        Player.EnterPlayMode(Suite.Unity);
        body.TweenScale(2, 0.25f);
        stale.Kill();
        Pass(0.25f);
        Equal((Vector3.zero, 2f), (body.position, body.localScale.x));
        Application.Quit();
        Equal((false, 0), (body.TweenScale(1, 1).IsActive, body.KillTweens()));
    }

    [Test]
    static void AWorkerThreadsShortcutIsRefused()
    {
        Transform body = Body();
        var worker = new Thread(() => body.TweenScale(2, 1));
        worker.Start();
        worker.Join();
        Logged(LogType.Error, "main thread");
        Equal(0, TweenLoop.Engine.Count);
    }

    // A project that has only `using Oxitween;` must see no new extension on a Unity type.
    [Test]
    static void TheShortcutsAreInANamespaceOfTheirOwn()
    {
        MethodInfo[] shortcuts = Suite.Unity.GetExportedTypes().SelectMany(type => type.GetMethods())
            .Where(method => method.IsDefined(typeof(ExtensionAttribute)) && method.ReturnType.Name.Contains("Handle")).ToArray();
        True(shortcuts.Length > 50);
        None(shortcuts.Where(method => method.DeclaringType.Namespace != "Oxitween.HandleTier").Select(method => method.Name));
    }

    [Test]
    static void ShortcutsAllocateNothingOnceWarm()
    {
        Image[] images = Enumerable.Range(0, 50).Select(_ => Add<Image>()).ToArray();
        var curve = AnimationCurve.EaseInOut(0, 0, 1, 1);
        Box calls = new();
        Equal(0, BytesAllocatedBy(() =>
        {
            calls.Value = 0;
            foreach (Image image in images)
            {
                Transform body = image.transform;
                body.TweenPosition(End, 0.5f).From(0).SetEase(curve).SetLink(body.gameObject, LinkBehaviour.PauseOnDisable).OnComplete(calls, c => c.Value++);
                body.TweenRotation(Angles, 0.5f).OnUpdate(body, _ => { }).RestartTo(End);
                body.TweenPath(Route, 0.5f, PathType.CatmullRom);
                body.ShakePosition(End, 0.5f);
                body.SpringScale(2);
                body.SpringScale(3, frequency: 1);
                image.TweenValue(0, 9, 0.5f, (_, _) => { });
                image.CallAfter(0.25f, i => i.transform.PunchScale(End, 0.25f));
                image.TweenSequence().Append(image.TweenAlpha(0, 0.25f)).Join(image.rectTransform.TweenAnchoredPosition(End, 0.25f)).AppendCallback(calls, c => c.Value++);
            }
            for (int frame = 0; frame < 6; frame++) TweenLoop.Engine.Update(0.125f);
            foreach (Image image in images) image.transform.KillTweens();
        }));
        Equal((100f, 0), (calls.Value, TweenLoop.Engine.Count));
    }
}
