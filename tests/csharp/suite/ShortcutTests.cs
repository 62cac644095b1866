using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Oxitween;
using Oxitween.Plugins.Core.PathCore;
using TMPro;
using UnityDouble;
using UnityEngine;
using UnityEngine.Audio;
using UnityEngine.UI;
using UnityEngine.UIElements;
using static Check;

/// <summary>Finds every shortcut by reflection, so that one without a row here fails.</summary>
static class ShortcutTests
{
    [Test]
    static void AnAngleAHairBelowZeroIsNoWholeTurn()
    {
        foreach (Vector3 axis in new[] { Vector3.right, Vector3.up, Vector3.forward })
        {
            Transform spinning = Body(), resting = Body();
            spinning.eulerAngles = resting.eulerAngles = axis * -0.005f;
            spinning.DORotate(axis * 360, 1, RotateMode.FastBeyond360).SetEase(Ease.Linear);
            resting.DORotate(Vector3.zero, 1, RotateMode.FastBeyond360);
            Pass(0.125f);
            Near(axis * 45, spinning.eulerAngles, 0.01f);
            Near(Vector3.zero, resting.eulerAngles, 0.01f);
        }
    }

    [Test]
    static void ATweenSentOnBeforeItsOnCompletePlaysOn()
    {
        (Func<Tweener, TweenCallback, Tweener> Listen, bool PlaysOn)[] hooks =
        {
            ((t, call) => t.OnUpdate(call), true), ((t, call) => t.OnStepComplete(call), true),
            ((t, call) => t.OnComplete(call), false),
        };
        foreach (var (listen, playsOn) in hooks)
        {
            Box box = new();
            Tweener tween = box.To(8).SetAutoKill(false);
            listen(tween, () =>
            {
                if (tween.IsComplete()) tween.ChangeValues(10f, 20f);
            });
            Pass(1.5f);
            Equal(playsOn ? 15 : 10, box.Value);
        }
    }

    [Test]
    static void AnObjectOnAPathFacesAlongItUnderAStretchedParent()
    {
        foreach (bool isLocal in new[] { true, false })
        {
            Transform parent = Body(), arrow = Body();
            (parent.localScale, parent.eulerAngles) = (new Vector3(3, 0.5f, 1), new Vector3(10, 40, 0));
            arrow.SetParent(parent, false);
            Vector3[] line = { new(2, 3, 4) };
            (isLocal ? arrow.DOLocalPath(line, 1) : arrow.DOPath(line, 1)).SetLookAt(0.01f);
            Pass(0.5f);
            Near(arrow.position.normalized, (arrow.TransformPoint(Vector3.forward) - arrow.position).normalized);
        }
    }

    [Test]
    static void APunchOfAnyAnglesTurnsAsUnityWould()
    {
        var random = new System.Random(1);
        float Angle() => random.Next(4) == 0 ? 0 : random.Next(-8000, 8000) / 4f;
        for (int round = 0; round < 200; round++)
        {
            (Transform body, Vector3 punch, Vector3 angles) = (Body(), new Vector3(Angle(), Angle(), Angle()), Vector3.zero);
            body.DOPunchRotation(punch, 1).Goto(0.1f);
            DOTween.Punch(() => angles, value => angles = value, punch, 1).Goto(0.1f);
            (Quaternion expected, Quaternion actual) = (Quaternion.Euler(angles), body.localRotation);
            Near(new Vector3(expected.x, expected.y, expected.z), new Vector3(actual.x, actual.y, actual.z), 1e-6f);
            Near(expected.w, actual.w, 1e-6f);
        }
    }

    [Test]
    static void ALookFollowsItsNewEnds()
    {
        Transform head = Body();
        Tweener look = head.DOLookAt(Vector3.right, 1).SetEase(Ease.Linear);
        look.Goto(0.5f);
        Near(45, head.eulerAngles.y);
        look.ChangeStartValue(new Vector3(0, 30, 0)).Goto(0.5f);
        Near(60, head.eulerAngles.y);
        look.ChangeEndValue(new Vector3(1, 0, -1)).Goto(0.5f);
        Near(82.5f, head.eulerAngles.y);
    }

    const string Named = "_Named";
    static readonly Vector4 goal = new(0.25f, 0.5f, 0.75f, 0.125f);
    static readonly Dictionary<(Type, string), Func<object, bool, object>> readers = new();

    static ShortcutTests()
    {
        Row<Transform>("Move MoveTo MoveX MoveY MoveZ Jump Path BlendableMoveBy", t => t.position);
        Row<Transform>("LocalMove LocalMoveX LocalMoveY LocalMoveZ LocalJump LocalPath BlendableLocalMoveBy PunchPosition ShakePosition", t => t.localPosition);
        Row<Transform>("Scale ScaleX ScaleY ScaleZ PunchScale ShakeScale BlendableScaleBy", t => t.localScale);
        Row<Transform>("Rotate RotateQuaternion BlendableRotateBy BlendablePunchRotation", t => t.rotation);
        Row<Transform>("LocalRotate LocalRotateQuaternion BlendableLocalRotateBy PunchRotation ShakeRotation", t => t.localRotation);
        Row<Transform>("LookAt DynamicLookAt", Sighted);
        Row<Camera>("Aspect", t => t.aspect);
        Row<Camera>("Color", t => t.backgroundColor);
        Row<Camera>("FarClipPlane", t => t.farClipPlane);
        Row<Camera>("NearClipPlane", t => t.nearClipPlane);
        Row<Camera>("FieldOfView", t => t.fieldOfView);
        Row<Camera>("OrthoSize", t => t.orthographicSize);
        Row<Camera>("PixelRect", t => t.pixelRect);
        Row<Camera>("Rect", t => t.rect);
        Row<Camera>("ShakePosition", t => t.transform.localPosition);
        Row<Camera>("ShakeRotation", t => t.transform.localRotation);
        Row<Light>("Color BlendableColor", t => t.color);
        Row<Light>("Intensity", t => t.intensity);
        Row<Light>("ShadowStrength", t => t.shadowStrength);
        Row<LineRenderer>("Color", t => new Color(t.startColor.r, t.startColor.g, t.endColor.b, t.endColor.a));
        Row<TrailRenderer>("Resize", t => new Vector2(t.startWidth, t.endWidth));
        Row<TrailRenderer>("Time", t => t.time);
        Row<Material>("Color Fade BlendableColor GradientColor", t => t.color, t => t.GetColor(Named));
        Row<Material>("Float", null, t => t.GetFloat(Named));
        Row<Material>("Vector", null, t => t.GetVector(Named));
        Row<Material>("Offset", t => t.mainTextureOffset, t => t.GetTextureOffset(Named));
        Row<Material>("Tiling", t => t.mainTextureScale, t => t.GetTextureScale(Named));
        Row<Tween>("TimeScale", t => t.timeScale);
        Row<AudioSource>("Fade", t => t.volume);
        Row<AudioSource>("Pitch", t => t.pitch);
        Row<AudioMixer>("SetFloat", t => t.GetFloat(Named, out float value) ? value : float.NaN);
        Row<Rigidbody>("Move MoveX MoveY MoveZ Jump Path", t => t.position);
        Row<Rigidbody>("LocalPath", t => t.transform.localPosition);
        Row<Rigidbody>("Rotate", t => t.rotation);
        Row<Rigidbody>("LookAt", t => Sighted(t.transform));
        Row<Rigidbody2D>("Move MoveX MoveY Jump Path", t => t.position);
        Row<Rigidbody2D>("LocalPath", t => (Vector2)t.transform.localPosition);
        Row<Rigidbody2D>("Rotate", t => t.rotation);
        Row<SpriteRenderer>("Color Fade GradientColor BlendableColor", t => t.color);
        Row<CanvasGroup>("Fade", t => t.alpha);
        Row<Graphic>("Color Fade BlendableColor", t => t.color);
        Row<Image>("Color Fade BlendableColor GradientColor", t => t.color);
        Row<Image>("FillAmount", t => t.fillAmount);
        Row<Text>("Color Fade BlendableColor", t => t.color);
        Row<Text>("Text Counter", t => t.text);
        Row<TMP_Text>("Color Fade", t => t.color);
        Row<TMP_Text>("Text Counter", t => t.text);
        Row<TMP_Text>("Scale", t => t.transform.localScale);
        Row<TMP_Text>("FontSize", t => t.fontSize);
        Row<TMP_Text>("MaxVisibleCharacters", t => (float)t.maxVisibleCharacters);
        Row<TMP_Text>("FaceColor FaceFade", t => (Color)t.faceColor);
        Row<TMP_Text>("OutlineColor", t => (Color)t.outlineColor);
        Row<TMP_Text>("GlowColor", t => t.fontMaterial.GetColor("_GlowColor"));
        Row<Outline>("Color Fade", t => t.effectColor);
        Row<Outline>("Scale", t => t.effectDistance);
        Row<LayoutElement>("FlexibleSize", t => new Vector2(t.flexibleWidth, t.flexibleHeight));
        Row<LayoutElement>("MinSize", t => new Vector2(t.minWidth, t.minHeight));
        Row<LayoutElement>("PreferredSize", t => new Vector2(t.preferredWidth, t.preferredHeight));
        Row<RectTransform>("AnchorPos AnchorPosX AnchorPosY PunchAnchorPos ShakeAnchorPos JumpAnchorPos ShapeCircle", t => t.anchoredPosition);
        Row<RectTransform>("AnchorPos3D AnchorPos3DX AnchorPos3DY AnchorPos3DZ", t => t.anchoredPosition3D);
        Row<RectTransform>("AnchorMax", t => t.anchorMax);
        Row<RectTransform>("AnchorMin", t => t.anchorMin);
        Row<RectTransform>("Pivot PivotX PivotY", t => t.pivot);
        Row<RectTransform>("SizeDelta", t => t.sizeDelta);
        Row<ScrollRect>("NormalizedPos", t => t.normalizedPosition);
        Row<ScrollRect>("HorizontalNormalizedPos", t => t.horizontalNormalizedPosition);
        Row<ScrollRect>("VerticalNormalizedPos", t => t.verticalNormalizedPosition);
        Row<Slider>("Value", t => t.value);
        Row<VisualElement>("MoveX MoveY MoveZ Punch Shake", t => t.resolvedStyle.translate);
        Row<VisualElement>("Move", t => (Vector2)t.resolvedStyle.translate);
        Row<VisualElement>("Scale", t => (Vector2)t.resolvedStyle.scale.value);
        Row<VisualElement>("Rotate", t => t.resolvedStyle.rotate.angle.value);
    }

    static IEnumerable<MethodInfo> Shortcuts(Func<Type, bool> returning) => Suite.Unity.GetExportedTypes().SelectMany(type => type.GetMethods())
        .Where(method => method.Name.StartsWith("DO") && returning(method.ReturnType));

    [Test]
    static void EveryShortcutMovesThePropertyItNames()
    {
        // Those that move a text's characters one by one are in CharacterTests.
        MethodInfo[] shortcuts = Shortcuts(typeof(Tween).IsAssignableFrom).Where(method => method.DeclaringType != typeof(CharacterShortcuts)).ToArray();
        True(shortcuts.Length > 150);
        None(shortcuts.Where(method => !Moves(method)).Select(method => method.ToString()));
    }

    [Test]
    static void EveryShortcutButABlendableOverwritesItself()
    {
        None(Shortcuts(typeof(Tweener).IsAssignableFrom).Where(method =>
        {
            object subject = Subject(method.GetParameters()[0].ParameterType);
            (subject as Material)?.SetFloat(Named, 0);
            var first = (Tween)Call(method, subject);
            Pass(0.125f);
            Tween second = ((Tween)Call(method, subject)).SetOverwrite();
            Pass(0.125f);
            return !second.IsActive() || first.IsActive() != method.Name.Contains("Blendable");
        }).Select(method => method.ToString()));
    }

    [Test]
    static void EveryControlShortcutActsAsItsCallOnTheTween()
    {
        MethodInfo[] controls = Shortcuts(type => type == typeof(int)).ToArray();
        Equal(36, controls.Length);
        foreach (MethodInfo control in controls)
        {
            object target = Subject(control.GetParameters()[0].ParameterType);
            Tween[] tweens = { new Box().To(1).SetTarget(target), new Box().To(1), new Box().To(1) };
            foreach (Tween tween in tweens) tween.Goto(0.5f, andPlay: !control.Name.StartsWith("DOPlay"));
            MethodInfo direct = typeof(TweenExtensions).GetMethods().First(method => "DO" + method.Name == control.Name);

            Equal(1, Call(control, target));
            Call(direct.IsGenericMethod ? direct.MakeGenericMethod(typeof(Tween)) : direct, tweens[1]);
            var states = tweens.Select(t => (t.IsActive(), t.IsPlaying(), t.IsBackwards(), t.position)).ToArray();
            True(states[0] == states[1] && states[0] != states[2], control.ToString());
        }
    }

    static void Row<T>(string names, Func<T, object> read, Func<T, object> readNamed = null)
    {
        foreach (string name in names.Split(' ')) readers.Add((typeof(T), "DO" + name), (subject, named) => (named ? readNamed : read)((T)subject));
    }

    // The point ahead that is as far away as the goal.
    static object Sighted(Transform t) => t.position + t.forward * Vector3.Distance(t.position, goal);

    static bool Moves(MethodInfo method)
    {
        Type type = method.GetParameters()[0].ParameterType;
        if (!readers.TryGetValue((type, method.Name), out var reader)) return false;
        object subject = Subject(type);
        bool named = method.GetParameters().Any(p => p.Name.StartsWith("property"));
        if (named) ((Material)subject).SetFloat(Named, 0);

        object start = reader(subject, named);
        var tween = (Tween)Call(method, subject);
        object target = tween.target;
        Pass(0.375f);
        object between = reader(subject, named);
        Pass(0.875f);
        object end = reader(subject, named);
        return ReferenceEquals(target, subject) && !tween.IsActive()
            && !Same(between, start) && !Same(between, end) && Same(end, Expected(method, start));
    }

    static object Expected(MethodInfo method, object start)
    {
        string name = method.Name;
        if (name.Contains("Punch") || name.Contains("Shake")) return start;
        if (start is string or null) return name == "DOCounter" ? "1,234" : "Hello, world";
        if (start is Quaternion rotation) return name.EndsWith("By") ? Quaternion.Euler(goal * 100) * rotation : Quaternion.Euler(goal * 100);

        Vector4 from = Components(start);
        Vector4 to = name switch
        {
            "DOFade" or "DOFaceFade" when start is Color => new(from.x, from.y, from.z, goal.x),
            "DOMaxVisibleCharacters" => Vector4.one * 1234,
            "DOShapeCircle" => (Vector4)((Vector2)goal + Vector2.down * Vector2.Distance(goal, from)),
            _ when name.EndsWith("X") => new(goal.x, from.y, from.z, 0),
            _ when name.EndsWith("Y") => new(from.x, goal.x, from.z, 0),
            _ when name.EndsWith("Z") => new(from.x, from.y, goal.x, 0),
            _ when name.EndsWith("By") => from + goal,
            _ when method.GetParameters().Any(p => p.Name == "endValue" && p.ParameterType == typeof(float)) => Vector4.one * goal.x,
            _ => goal,
        };
        if (name.StartsWith("DOFace") || name == "DOOutlineColor") to = (Color)(Color32)(Color)to;
        return start switch { float => to.x, Vector2 => (object)(Vector2)to, Vector3 => (object)(Vector3)to, _ => (object)to };
    }

    static bool Same(object a, object b) =>
        a is Quaternion p && b is Quaternion q ? Quaternion.Angle(p, q) < 0.2f
        : a is string || a is null ? Equals(a, b)
        : (Components(a) - Components(b)).magnitude < 1e-3f;

    static Vector4 Components(object value) => value switch
    {
        float x => new Vector4(x, 0, 0, 0),
        Vector2 v => (Vector4)v,
        Vector3 v => (Vector4)v,
        Color c => (Vector4)c,
        Rect r => new Vector4(r.x, r.y, r.width, r.height),
        _ => (Vector4)value,
    };

    static object Subject(Type type)
    {
        if (type == typeof(Material)) return new Material(null);
        if (type == typeof(AudioMixer)) return Player.CreateMixer(Named);
        if (type == typeof(VisualElement)) return new VisualElement();
        if (type == typeof(Tween)) return new Box().To(1, 100);

        // A displaced, turned parent tells local from world.
        Transform parent = Body();
        (parent.position, parent.eulerAngles) = (new Vector3(3, 4, 0), new Vector3(0, 0, 40));
        var owner = new GameObject("subject", typeof(RectTransform));
        owner.transform.SetParent(parent, false);
        (owner.transform.localPosition, owner.transform.localEulerAngles) = (new Vector3(1, 2, 3), new Vector3(5, 10, 15));
        if (type.IsAssignableFrom(typeof(RectTransform))) return owner.transform;
        return owner.AddComponent(type == typeof(Graphic) ? typeof(RawImage) : type == typeof(TMP_Text) ? typeof(TextMeshProUGUI) : type);
    }

    static object Call(MethodInfo method, object subject) =>
        method.Invoke(null, method.GetParameters().Select(p => p.Position == 0 ? subject : p.IsOptional ? p.DefaultValue : Argument(p)).ToArray());

    static object Argument(ParameterInfo parameter) => (parameter.Name, Signatures.Name(parameter.ParameterType)) switch
    {
        ("duration", _) => 1f,
        ("property" or "floatName", _) => Named,
        ("propertyID", _) => Shader.PropertyToID(Named),
        ("numJumps" or "fromValue", _) => 1,
        ("toEndWidth", _) => goal.y,
        ("endValueDegrees", _) => 180f,
        ("startValue", _) => new Color2(Color.black, Color.black),
        (_, "float") => goal.x,
        ("format", _) => "N0",
        (_, "int" or "double") => 1234,
        (_, "string") => "Hello, world",
        (_, "Vector2") => (Vector2)goal,
        (_, "Vector3") => (Vector3)goal * (parameter.Member.Name.Contains("Rotat") ? 100 : 1),
        (_, "Vector4") => goal,
        (_, "Quaternion") => Quaternion.Euler(goal * 100),
        (_, "Color") => (Color)goal,
        (_, "Color32") => (Color32)(Color)goal,
        (_, "Color2") => new Color2(goal, goal),
        (_, "Rect") => new Rect(goal.x, goal.y, goal.z, goal.w),
        (_, "Gradient") => new Gradient { colorKeys = new GradientColorKey[] { new(Color.red, 0), new(Color.blue, 0.5f), new(goal, 1) } },
        (_, "Vector2[]") => new Vector2[] { Vector2.down, goal },
        (_, "Vector3[]") => new Vector3[] { Vector3.down, goal },
        (_, "Path") => new Path(PathType.CatmullRom, new Vector3[] { Vector3.down, goal }, 10),
        (_, "Transform") => new GameObject { transform = { position = goal } }.transform,
        _ => throw new NotSupportedException(parameter.ToString()),
    };
}
