using System;
using System.IO;
using System.Linq;
using Oxitween;
using Oxitween.Authoring;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;

/// <summary>Files as each version of the format stores them. They must play for ever, so a new version adds files and changes none.</summary>
static class StoredFormatTests
{
    const string Folder = "tests/csharp/data/stored";

    static SceneFile Open(string path) => new(path, "bindings/unity/Runtime", Folder);

    static SceneFile Sample(string name) => Open($"{Folder}/{name}.unity");

    [Test]
    static void DOTweenProsFieldsPlay()
    {
        SceneFile scene = Sample("DOTweenPro");
        // The component never used this field, which it shared with DOTweenPath.
        Equal("DOTweenAnimation.updateType", string.Join(" ", scene.Dropped));
        var banner = scene["Banner"].GetComponent<Image>();
        Equal(0, banner.color.a);
        Pass(0.5f);
        Equal((Vector3.one * 2, 0.25f, 0f), (scene["Pulse"].transform.localScale, banner.color.a, banner.rectTransform.anchoredPosition.x));
        Pass(2.75f);
        Equal((Vector3.one * 2.5f, 0.5f, 40f), (scene["Pulse"].transform.localScale, banner.color.a, banner.rectTransform.anchoredPosition.x));
    }

    [Test]
    static void AnAnimationOfVersion1Plays()
    {
        Camera camera = Sample("DOTweenAnimation-1")["Camera"].GetComponent<Camera>();
        Pass(1);
        Equal(new Rect(0.25f, 0, 0.75f, 1), camera.rect);
    }

    [Test]
    static void APlayerAndAClipOfVersion1Play()
    {
        SceneFile scene = Sample("TweenPlayer-1");
        (RectTransform panel, Light lamp) = (scene["Panel"].GetComponent<RectTransform>(), scene["Lamp"].GetComponent<Light>());
        (Image icon, Text label) = (scene["Icon"].GetComponent<Image>(), scene["Label"].GetComponent<Text>());
        Pass(0.375f);
        Equal((new Vector2(-20, 0), new Color(1, 0.75f, 0.75f), 0f), (panel.anchoredPosition, lamp.color, icon.color.a));
        Pass(0.5f);
        Equal((1f, 0f), (icon.color.a, label.color.a));
        Pass(1.125f);
        Equal((new Vector2(-80, 0), ""), (panel.anchoredPosition, label.text));
        Pass(0.625f);
        Equal(("Rea", true), (label.text, lamp.gameObject.activeSelf));
        Pass(0.5f);
        Equal(("Ready", false), (label.text, lamp.gameObject.activeSelf));
    }

    [Test]
    static void TheNewestSamplesHoldEveryStoredFieldAndNoOther()
    {
        SceneFile[] scenes = { Sample("DOTweenAnimation-1"), Sample("TweenPlayer-1") };
        Type[] stored =
        {
            typeof(DOTweenAnimation), typeof(TweenPlayer), typeof(TweenPlayer.NamedTarget), typeof(TweenPlayer.NamedEvent),
            typeof(TweenClip), typeof(TweenStep), typeof(StepValue),
        };
        None(scenes.SelectMany(scene => scene.Dropped));
        None(stored.SelectMany(type => SceneFile.StoredFields(type).Select(field => $"{type.Name}.{field.Name}")).Except(scenes.SelectMany(scene => scene.Loaded)));
    }

    [Test]
    static void ANewerVersionIsRefusedAndMovesNothing()
    {
        string Newer(string name)
        {
            string path = Path.Combine(AppContext.BaseDirectory, $"newer-{name}.unity");
            File.WriteAllText(path, File.ReadAllText($"{Folder}/{name}.unity").Replace("formatVersion: 1", "formatVersion: 2"));
            return path;
        }
        SceneFile animation = Open(Newer("DOTweenAnimation-1")), player = Open(Newer("TweenPlayer-1"));
        Pass(1);
        foreach (string owner in new[] { "Director", "Panel", "Typist" }) Logged(LogType.Warning, "format 2", "upgrade the package", owner);
        Equal((0f, 0f), (animation["Camera"].GetComponent<Camera>().rect.x, player["Panel"].transform.position.x));

        TweenPlayer typist = Sample("TweenPlayer-1")["Typist"].GetComponent<TweenPlayer>();
        typeof(TweenClip).GetField("formatVersion", Suite.Declared).SetValue(typist.clip, 2);
        typist.Play();
        Logged(LogType.Warning, "format 2", "Typist");
    }

    [Test]
    static void TheSampleSceneWithNoCodePopsInSpinsAndHops()
    {
        var scene = new SceneFile("unity-sample/Assets/Scenes/NoCode.unity", "bindings/unity/Runtime", "unity-sample/Assets");
        Transform[] cubes = new[] { "Left", "Middle", "Right" }.Select(name => scene[name].transform).ToArray();
        None(scene.Dropped);
        Player.Frame(0);
        True(cubes.All(cube => cube.localScale == Vector3.zero) && scene["Sun"].GetComponent<Light>().intensity == 0);
        Pass(0.375f);
        True(cubes[0].localScale.x > 1 && cubes[1].localScale.x == 0, "the first cube overshoots before the second starts");
        Pass(1.375f);
        Near(157.5f, cubes[1].eulerAngles.y, 0.1f);
        Equal(Vector3.one, cubes[1].localScale);
        True(cubes[0].position.y > 1 && cubes[0].position + Vector3.right * 5 == cubes[2].position, "both share the clip");
    }
}
