using System.Collections.Generic;
using Oxitween;
using Oxitween.Core;
using Oxitween.Core.Easing;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;
using UnityEngine.UI;
using static Check;

/// <summary>Idioms of code written for DOTween, which must resolve to the same overloads here.</summary>
static class MigrationTests
{
    static T Configure<T>(T tween) where T : Tween => tween.SetEase(Ease.Linear).SetUpdate(true).SetRecyclable();

    [Test]
    static void CommonIdiomsCompileAndPlay()
    {
        Image image = new GameObject().AddComponent<Image>();
        (int score, float volume, Vector2 offset) = (0, 0, default);
        TweenerCore<Vector3, Vector3, VectorOptions> grow = Configure(image.transform.DOScale(Vector2.one * 2, 1)).From(Vector3.zero);
        TweenerCore<Vector3, Path, PathOptions> path = Body().DOPath(new[] { Vector3.up }, 1, gizmoColor: Color.red).SetLookAt(0.1f);
        Tweener fade = image.DOFade(1, 1).From(0), tint = new GameObject().AddComponent<Text>().DOColor(new Color32(255, 0, 0, 255), 1);
        var tweens = new List<Tween>
        {
            grow, path, fade, tint, image.rectTransform.DOAnchorPos(Vector3.right, 1).From(true), image.rectTransform.DOShakeAnchorPos(1, 5),
            DOTween.To(() => score, x => score = x, 100, 1), DOTween.To(() => volume, x => volume = x, 1, 1),
            DOTween.To(() => offset, x => offset = x, Vector2.one, 1), DOTween.To(x => { }, 0, 1, 1),
        };
        Sequence missing = null;
        missing?.Kill();
        grow.ChangeEndValue(Vector3.one * 3, true).Restart();
        fade.onComplete?.Invoke();
        tweens.ForEach(tween => tween.timeScale *= 2);
        Pass(0.5f);
        Equal((100, 1f, Vector2.one, 3f, 0), (score, volume, offset, image.transform.localScale.z, DOTween.TotalActiveTweens()));
    }

    [Test]
    static void ExtensionsFindTheCoreTypesThatTheyBuildOn()
    {
        Box box = new();
        var curve = new EaseCurve(new AnimationCurve(new Keyframe(0, 0, 2, 2), new Keyframe(2, 4, 2, 2)));
        ABSSequentiable item = box.To(1).SetId("intro").SetEase(curve.Evaluate);
        Pass(0.25f);
        Near(1, box.Value);

        foreach (var (behaviour, priority) in new[] { (LogBehaviour.Verbose, 2), (LogBehaviour.Default, 1), (LogBehaviour.ErrorsOnly, 0) })
        {
            DOTween.logBehaviour = behaviour;
            Equal(priority, Debugger.logPriority);
            Debugger.LogWarning(42, (Tween)item);
            if (priority > 0) Logged(LogType.Warning, "42", "intro");
        }
        Debugger.Log(null);
        Logged(LogType.Log, "Oxitween");
    }

    [Test]
    static void DegenerateInputPlaysOrIsExplained()
    {
        Transform body = Body();
        Box instant = new();
        instant.To(8, -1);
        body.DOPunchScale(Vector3.one, 0);
        body.DOShakePosition(0.1f, 0, 0);
        body.DOJump(Vector3.one, 0, 0, 0);
        Body().DOPath(new[] { Vector3.zero }, 0.1f, PathType.CatmullRom).SetLookAt(0);
        Pass(0.25f);
        Equal((8f, Vector3.one, 0), (instant.Value, body.localScale, DOTween.TotalActiveTweens()));

        True(!((Transform)null).DOMoveX(1, 1).IsActive());
        Logged(LogType.Warning, "null target");
        DOTween.ToArray(() => default, _ => { }, new Vector3[2], new float[1]);
        Logged(LogType.Error, "durations");
        Equal(-1f, body.DOPath(new Vector3[2], 1, PathType.CubicBezier).PathLength());
        Logged(LogType.Error, "point");
        new Material(null).DOFloat(1, "_Missing", 1);
        Pass(0.25f);
        Logged(LogType.Exception, "no shader property");
        Equal(0, DOTween.TotalActiveTweens());
    }
}
