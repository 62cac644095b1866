using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween;
using TMPro;
using UnityEngine;
using UnityEngine.UI;
using static Check;
using Kind = Oxitween.DOTweenAnimation.TargetType;
using Play = Oxitween.DOTweenAnimation.AnimationType;

/// <summary>Each type of DOTweenAnimation, on each kind of target, against the shortcut that it stands for.</summary>
static class AnimationTypeTests
{
    public sealed class Case
    {
        public Play Type;
        public Kind Kind;
        public Type Component;
        public Func<Component, bool, Tweener> Shortcut;

        public GameObject NewObject() => Component == typeof(Transform) ? Props.With() : Props.With(Component);

        public DOTweenAnimation AddTo(GameObject owner, bool option, Action<DOTweenAnimation> adjust) => owner.Add<DOTweenAnimation>(a =>
        {
            (a.animationType, a.targetType, a.target, a.duration) = (Type, Kind, owner.GetComponent(Component), Seconds);
            (a.endValueFloat, a.endValueV2, a.endValueV3, a.endValueColor, a.endValueString, a.endValueRect) = (Number, Size, Vector, Tint, Words, Area);
            (a.optionalBool0, a.optionalBool1, a.optionalInt0, a.optionalFloat0) = (option, !option, Vibrato, Amount);
            (a.optionalRotationMode, a.optionalShakeRandomnessMode, a.optionalScrambleMode, a.optionalString) = (Turn(option), Randomness(option), ScrambleMode.Custom, "#");
            adjust(a);
        });

        public override string ToString() => $"{Type} on {Component.Name}";
    }

    const float Seconds = 1.5f, Number = 0.3f, Amount = 0.6f;
    const int Vibrato = 7;
    const string Words = "an <b>after</b> text";
    static readonly Vector2 Size = new(40, 70);
    static readonly Vector3 Vector = new(4.3f, 205.6f, -8.4f);
    static readonly Color Tint = new(0.2f, 0.4f, 0.6f, 0.8f);
    static readonly Rect Area = new(0.1f, 0.2f, 0.5f, 0.6f);

    static RotateMode Turn(bool option) => option ? RotateMode.FastBeyond360 : RotateMode.Fast;

    static ShakeRandomnessMode Randomness(bool option) => option ? ShakeRandomnessMode.Harmonic : ShakeRandomnessMode.Full;

    static Case On<T>(Play type, Kind kind, Func<T, bool, Tweener> shortcut) where T : Component =>
        new() { Type = type, Kind = kind, Component = typeof(T), Shortcut = (target, option) => shortcut((T)target, option) };

    static IEnumerable<Case> OnAnyTransform<T>(Kind kind) where T : Transform => new[]
    {
        On<T>(Play.LocalMove, kind, (t, o) => t.DOLocalMove(Vector, Seconds, o)),
        On<T>(Play.Rotate, kind, (t, o) => t.DORotate(Vector, Seconds, Turn(o))),
        On<T>(Play.LocalRotate, kind, (t, o) => t.DOLocalRotate(Vector, Seconds, Turn(o))),
        On<T>(Play.Scale, kind, (t, o) => o ? t.DOScale(Number, Seconds) : t.DOScale(Vector, Seconds)),
        On<T>(Play.PunchRotation, kind, (t, o) => t.DOPunchRotation(Vector, Seconds, Vibrato, Amount)),
        On<T>(Play.PunchScale, kind, (t, o) => t.DOPunchScale(Vector, Seconds, Vibrato, Amount)),
        On<T>(Play.ShakeRotation, kind, (t, o) => t.DOShakeRotation(Seconds, Vector, Vibrato, Amount, !o, Randomness(o))),
        On<T>(Play.ShakeScale, kind, (t, o) => t.DOShakeScale(Seconds, Vector, Vibrato, Amount, !o, Randomness(o))),
    };

    static IEnumerable<Case> OnTextMeshPro<T>(Kind kind) where T : TMP_Text => new[]
    {
        On<T>(Play.Color, kind, (t, o) => t.DOColor(Tint, Seconds)),
        On<T>(Play.Fade, kind, (t, o) => t.DOFade(Number, Seconds)),
        On<T>(Play.Text, kind, (t, o) => t.DOText(Words, Seconds, o, ScrambleMode.Custom, "#")),
    };

    public static IEnumerable<Case> Cases => new[]
    {
        On<Transform>(Play.Move, Kind.Transform, (t, o) => t.DOMove(Vector, Seconds, o)),
        On<RectTransform>(Play.Move, Kind.Transform, (t, o) => t.DOMove(Vector, Seconds, o)),
        On<RectTransform>(Play.Move, Kind.RectTransform, (t, o) => t.DOAnchorPos3D(Vector, Seconds, o)),
        On<Rigidbody>(Play.Move, Kind.Rigidbody, (t, o) => t.DOMove(Vector, Seconds, o)),
        On<Rigidbody2D>(Play.Move, Kind.Rigidbody2D, (t, o) => t.DOMove(Vector, Seconds, o)),
        On<Rigidbody>(Play.Rotate, Kind.Rigidbody, (t, o) => t.DORotate(Vector, Seconds, Turn(o))),
        On<Rigidbody2D>(Play.Rotate, Kind.Rigidbody2D, (t, o) => t.DORotate(Number, Seconds)),
        On<Image>(Play.Color, Kind.Image, (t, o) => t.DOColor(Tint, Seconds)),
        On<RawImage>(Play.Color, Kind.Image, (t, o) => t.DOColor(Tint, Seconds)),
        On<Light>(Play.Color, Kind.Light, (t, o) => t.DOColor(Tint, Seconds)),
        On<MeshRenderer>(Play.Color, Kind.Renderer, (t, o) => t.material.DOColor(Tint, Seconds)),
        On<SpriteRenderer>(Play.Color, Kind.SpriteRenderer, (t, o) => t.DOColor(Tint, Seconds)),
        On<Text>(Play.Color, Kind.Text, (t, o) => t.DOColor(Tint, Seconds)),
        On<CanvasGroup>(Play.Fade, Kind.CanvasGroup, (t, o) => t.DOFade(Number, Seconds)),
        On<Image>(Play.Fade, Kind.Image, (t, o) => t.DOFade(Number, Seconds)),
        On<Light>(Play.Fade, Kind.Light, (t, o) => t.DOIntensity(Number, Seconds)),
        On<MeshRenderer>(Play.Fade, Kind.Renderer, (t, o) => t.material.DOFade(Number, Seconds)),
        On<SpriteRenderer>(Play.Fade, Kind.SpriteRenderer, (t, o) => t.DOFade(Number, Seconds)),
        On<Text>(Play.Fade, Kind.Text, (t, o) => t.DOFade(Number, Seconds)),
        On<Text>(Play.Text, Kind.Text, (t, o) => t.DOText(Words, Seconds, o, ScrambleMode.Custom, "#")),
        On<Transform>(Play.PunchPosition, Kind.Transform, (t, o) => t.DOPunchPosition(Vector, Seconds, Vibrato, Amount, o)),
        On<RectTransform>(Play.PunchPosition, Kind.RectTransform, (t, o) => t.DOPunchAnchorPos(Vector, Seconds, Vibrato, Amount, o)),
        On<Transform>(Play.ShakePosition, Kind.Transform, (t, o) => t.DOShakePosition(Seconds, Vector, Vibrato, Amount, o, !o, Randomness(o))),
        On<RectTransform>(Play.ShakePosition, Kind.RectTransform, (t, o) => t.DOShakeAnchorPos(Seconds, (Vector2)Vector, Vibrato, Amount, o, !o, Randomness(o))),
        On<Camera>(Play.CameraAspect, Kind.Camera, (t, o) => t.DOAspect(Number, Seconds)),
        On<Camera>(Play.CameraBackgroundColor, Kind.Camera, (t, o) => t.DOColor(Tint, Seconds)),
        On<Camera>(Play.CameraFieldOfView, Kind.Camera, (t, o) => t.DOFieldOfView(Number, Seconds)),
        On<Camera>(Play.CameraOrthoSize, Kind.Camera, (t, o) => t.DOOrthoSize(Number, Seconds)),
        On<Camera>(Play.CameraPixelRect, Kind.Camera, (t, o) => t.DOPixelRect(Area, Seconds)),
        On<Camera>(Play.CameraRect, Kind.Camera, (t, o) => t.DORect(Area, Seconds)),
        On<RectTransform>(Play.UIWidthHeight, Kind.RectTransform, (t, o) => t.DOSizeDelta(o ? Vector2.one * Number : Size, Seconds)),
        On<Image>(Play.FillAmount, Kind.Image, (t, o) => t.DOFillAmount(Number, Seconds)),
    }
    .Concat(OnAnyTransform<Transform>(Kind.Transform)).Concat(OnAnyTransform<RectTransform>(Kind.RectTransform))
    .Concat(OnTextMeshPro<TextMeshPro>(Kind.TextMeshPro)).Concat(OnTextMeshPro<TextMeshProUGUI>(Kind.TextMeshProUGUI));

    static void Compare(Action<DOTweenAnimation> adjust, Action<Case, Tweener> settings, Func<Case, bool> applies = null)
    {
        foreach (Case c in Cases.Where(applies ?? (_ => true)))
            foreach (bool option in new[] { false, true })
            {
                GameObject authored = c.NewObject(), scripted = c.NewObject();
                string before = authored.State();
                UnityEngine.Random.InitState(1);
                c.AddTo(authored, option, adjust);
                UnityEngine.Random.InitState(1);
                settings(c, c.Shortcut(scripted.GetComponent(c.Component), option));

                bool moved = false;
                for (int frame = 0; frame < 12; frame++)
                {
                    string state = authored.State();
                    True(state == scripted.State(), $"{c}, option {option}, frame {frame}:\n{state}\n{scripted.State()}");
                    moved |= state != before;
                    UnityDouble.Player.Frame(0.27f);
                }
                True(moved, $"{c} did not move");
                DOTween.KillAll();
            }
    }

    static bool CanBeRelative(Case c) => c.Type is not (Play.Color or Play.Fade);

    static bool HasAnEnd(Case c) => c.Type is < Play.PunchPosition or > Play.ShakeScale;

    [Test]
    static void TheCasesCoverEveryTypeAndKind()
    {
        Equal("None", string.Join(" ", Enum.GetValues(typeof(Play)).Cast<Play>().Except(Cases.Select(c => c.Type))));
        Equal("Unset tk2dBaseSprite tk2dTextMesh", string.Join(" ", Enum.GetValues(typeof(Kind)).Cast<Kind>().Except(Cases.Select(c => c.Kind))));
    }

    [Test]
    static void EachPlaysAsItsShortcut() => Compare(_ => { }, (_, _) => { });

    [Test]
    static void EachTakesItsKindFromItsTargetIfNoneIsStored() =>
        Compare(a => a.targetType = Kind.Unset, (_, _) => { }, c => (c.Component, c.Kind) != (typeof(RectTransform), Kind.Transform));

    [Test]
    static void EachTakesTheDelayLoopsAndEase() => Compare(
        a => (a.delay, a.loops, a.loopType, a.easeType) = (0.4f, 2, LoopType.Yoyo, Ease.InOutBack),
        (_, t) => t.SetDelay(0.4f).SetLoops(2, LoopType.Yoyo).SetEase(Ease.InOutBack));

    [Test]
    static void EachTakesACurveAndAnOffset() => Compare(
        a => (a.easeType, a.easeCurve, a.isRelative) = (Ease.INTERNAL_Custom, AnimationCurve.Linear(0, 0.2f, 1, 0.9f), true),
        (c, t) => t.SetEase(AnimationCurve.Linear(0, 0.2f, 1, 0.9f)).SetRelative(CanBeRelative(c)));

    [Test]
    static void EachPlaysFromItsEnd()
    {
        Compare(a => a.isFrom = true, (_, t) => t.From(), HasAnEnd);
        Compare(a => (a.isFrom, a.isRelative) = (true, true), (c, t) => t.From(CanBeRelative(c)), HasAnEnd);
        Compare(a => a.isFrom = true, (_, _) => { }, c => !HasAnEnd(c));
    }

    [Test]
    static void EachTakesASpeed() => Compare(a => a.isSpeedBased = true, (_, t) => t.SetSpeedBased());
}
