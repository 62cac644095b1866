using System;
using System.Linq;
using Oxitween;
using TMPro;
using UnityDouble;
using UnityEngine;
using static Check;

/// <summary>The double draws each character as a unit square, and digits in a second mesh.</summary>
static class CharacterTests
{
    static TMP_Text Label(string text = "a 1b")
    {
        TMP_Text label = new GameObject().AddComponent<TextMeshProUGUI>();
        label.text = text;
        return label;
    }

    static void Shows(TMP_Text label, Func<(Vector3 Low, Vector3 High, Color Color), float> measure, params float[] expected)
    {
        float[] drawn = DrawnText.Of(label).Select(measure).ToArray();
        True(drawn.Length == expected.Length && drawn.Zip(expected, (a, b) => Math.Abs(a - b) < 0.005f).All(same => same), string.Join(" ", drawn));
    }

    static void HasAlphas(TMP_Text label, params float[] expected) => Shows(label, quad => quad.Color.a, expected);

    static void HasHeights(TMP_Text label, params float[] expected) => Shows(label, quad => quad.Low.y, expected);

    [Test]
    static void VisibleCharactersStartOneAfterAnotherEachWithTheEase()
    {
        TMP_Text label = Label();
        Tween tween = label.DOMoveCharacters(Vector3.up * 16, 1, 0.25f, Ease.InQuad);
        Equal((1.5f, label), (tween.Duration(), tween.target));
        Pass(0.5f);
        HasHeights(label, 4, 1, 0);
        Pass(0.75f);
        HasHeights(label, 16, 16, 9);
        Pass(0.25f);
        HasHeights(label, 16, 16, 16);
        True(!tween.IsActive());
    }

    [Test]
    static void EffectsOfDifferentKindsCombineAndResetUndoesThem()
    {
        TMP_Text label = Label("ab");
        label.color = new Color(0.5f, 1, 1, 0.5f);
        label.DOScaleCharacters(3, 0.25f, 0.125f);
        label.DORotateCharacters(90, 0.25f, 0.125f);
        label.DOMoveCharacters(Vector3.up * 10, 0.25f, 0.125f);
        label.DOFadeCharacters(0.5f, 0.25f, 0.125f);
        label.DOTintCharacters(Color.red, 0.25f, 0.125f);
        Pass(0.5f);
        var (low, high, color) = DrawnText.Of(label)[1];
        Near(new Vector3(3, 9, 0), low);
        Near(new Vector3(0, 12, 0), high);
        Near(new Vector3(0.5f, 0, 0.25f), new Vector3(color.r, color.g, color.a), 0.005f);

        label.ResetCharacters();
        Equal((Vector3.right, new Vector3(2, 1, 0), (Color)(Color32)label.color), DrawnText.Of(label)[1]);
    }

    [Test]
    static void FromHidesTheTextAtOnceAndStillBeginsWithTheFirstCharacter()
    {
        TMP_Text swapped = Label(), given = Label();
        swapped.DOFadeCharacters(0, 1, 0.25f, Ease.InQuad).From();
        given.DOFadeCharacters(1, 1, 0.25f, Ease.InQuad).From(0);
        Array.ForEach(new[] { swapped, given }, label => HasAlphas(label, 0, 0, 0));
        Pass(0.5f);
        Array.ForEach(new[] { swapped, given }, label => HasAlphas(label, 0.25f, 0.0625f, 0));
        Pass(1);
        Array.ForEach(new[] { swapped, given }, label => HasAlphas(label, 1, 1, 1));
    }

    [Test]
    static void ATweenTakesOverFromWhereEachCharacterIs()
    {
        TMP_Text label = Label();
        label.DOMoveCharacters(Vector3.up * 8, 1, 0.25f, Ease.Linear);
        Pass(0.5f);
        Equal(1, label.DOKill());
        Tween back = label.DOMoveCharacters(Vector3.zero, 1, 0, Ease.Linear);
        Pass(0.5f);
        HasHeights(label, 2, 1, 0);
        back.Rewind();
        HasHeights(label, 4, 2, 0);
        label.DOMoveCharacters(Vector3.up, 0, 0.25f).SetRelative().Complete();
        HasHeights(label, 5, 3, 1);
    }

    [Test]
    static void AWaveComesBackOnEveryLoopInASequence()
    {
        TMP_Text label = Label();
        DOTween.Sequence().Append(label.DOWaveCharacters(Vector3.up * 2, 1, 0.25f).SetLoops(2));
        Pass(2.25f);
        HasHeights(label, 1, 2, 1);
        Pass(1);
        HasHeights(label, 0, 0, 0);
    }

    [Test]
    static void APoseSurvivesRebuildsAndNewText()
    {
        TMP_Text label = Label();
        label.DOMoveCharacters(Vector3.up * 8, 1, 0.25f, Ease.Linear);
        Pass(0.75f);
        label.ForceMeshUpdate();
        HasHeights(label, 6, 4, 2);
        foreach ((string text, float[] heights) in new[] { ("longer", new float[] { 7, 5, 3, 3, 3, 3 }), ("x", new float[] { 8 }), ("", new float[0]) })
        {
            label.text = text;
            label.ForceMeshUpdate();
            Pass(0.125f);
            HasHeights(label, heights);
        }
        Pass(1);
        label.text = "late";
        label.ForceMeshUpdate();
        HasHeights(label, 8, 8, 8, 8);
    }

    [Test]
    static void BadInputIsNamedAndADestroyedTextEndsItsTweenQuietly()
    {
        TMP_Text label = Label();
        foreach (float stagger in new[] { -1, float.NaN, float.PositiveInfinity })
        {
            True(!label.DOFadeCharacters(0, 1, stagger).IsActive());
            Logged(LogType.Error, "stagger");
        }
        ((TMP_Text)null).DOFadeCharacters(0, 1, 0);
        Logged(LogType.Warning, "null target");

        Label(null).DOFadeCharacters(0, 0.125f, 0.25f);
        label.DOFadeCharacters(0, 1, 0.25f);
        Pass(0.25f);
        UnityEngine.Object.DestroyImmediate(label.gameObject);
        label.DOScaleCharacters(0, 1, 0.25f);
        label.ResetCharacters();
        Pass(0.125f);
        Equal(0, DOTween.TotalActiveTweens());
    }

    [Test]
    static void PlayingAllocatesNothing()
    {
        TMP_Text label = Label("A line of 25 characters or so");
        label.DOWaveCharacters(Vector3.up, 0.5f, 0.05f).SetLoops(-1).SetUpdate(UpdateType.Manual);
        label.DOTintCharacters(Color.red, 0.5f, 0.05f).SetLoops(-1).SetUpdate(UpdateType.Manual);
        Equal(0, BytesAllocatedBy(() =>
        {
            for (int frame = 0; frame < 50; frame++) DOTween.ManualUpdate(0.03f, 0.03f);
        }));
        True(DrawnText.Of(label).Any(quad => quad.Low.y > 0.5f));
    }
}
