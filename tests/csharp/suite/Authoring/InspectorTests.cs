using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Oxitween;
using Oxitween.Authoring;
using UnityDouble;
using UnityEngine;
using UnityEngine.UI;
using static Check;
using static DOTweenAnimationTests;
using static StepTests;
using Kind = Oxitween.DOTweenAnimation.TargetType;
using Play = Oxitween.DOTweenAnimation.AnimationType;

static class InspectorTests
{
    static IEnumerable<string> Paths(Inspector inspector) => inspector.Fields.Select(field => field.Path);

    static string StepFields(TweenStep step) =>
        string.Join(" ", Paths(Props.Inspect(new GameObject().Plays(step))).Where(path => path.StartsWith("steps.0.")).Select(path => path["steps.0.".Length..]));

    static object Another(object value) => value switch
    {
        bool flag => !flag,
        float number => number + 0.25f,
        int number => number + 3,
        Vector2 vector => vector + Vector2.one * 9,
        Vector3 vector => vector + Vector3.one * 9,
        Color => Color.blue,
        Rect => new Rect(0, 0, 0.3f, 0.3f),
        string => "@",
        RotateMode => RotateMode.FastBeyond360,
        ScrambleMode => ScrambleMode.None,
        _ => ShakeRandomnessMode.Harmonic,
    };

    [Test]
    static void AnAnimationShowsExactlyTheEndsAndOptionsThatChangeHowItPlays()
    {
        FieldInfo[] fields = typeof(DOTweenAnimation).GetFields()
            .Where(field => field.Name.StartsWith("optional") || field.Name.StartsWith("endValue") && field.FieldType != typeof(Transform)).ToArray();
        foreach (AnimationTypeTests.Case c in AnimationTypeTests.Cases)
        {
            DOTweenAnimation animation = null;
            string Trace(Action<DOTweenAnimation> adjust)
            {
                GameObject owner = c.NewObject();
                UnityEngine.Random.InitState(1);
                animation = c.AddTo(owner, option: false, adjust + (a => a.autoKill = false));
                return string.Concat(new[] { 0.1f, 0.4f, 0.9f }.Select(time =>
                {
                    animation.tween.Goto(time);
                    return owner.State();
                }));
            }
            string plain = Trace(_ => { });
            string[] shown = Paths(Props.Inspect(animation)).ToArray();
            None(fields.Where(field => shown.Contains(field.Name) == (plain == Trace(a => field.SetValue(a, Another(field.GetValue(a))))))
                .Select(field => $"{c}: {field.Name} is {(shown.Contains(field.Name) ? "shown and idle" : "hidden and used")}"));
        }
    }

    [Test]
    static void FieldsAppearWithTheSettingsThatUseThem()
    {
        Player.ExitPlayMode();
        Inspector inspector = Props.Inspect(Move(new()));
        var reveals = new (string Control, object Value, string Revealed)[]
        {
            ("loops", -1, "loopType"), ("easeType", Ease.INTERNAL_Custom, "easeCurve"), ("hasOnComplete", true, "onComplete"),
            ("useTargetAsV3", true, "endValueTransform"), ("targetIsSelf", false, "targetGO"),
        };
        foreach ((string control, object value, string revealed) in reveals)
        {
            True(!Paths(inspector).Contains(revealed), revealed);
            inspector.Set(control, value);
            True(Paths(inspector).Contains(revealed), revealed);
        }
    }

    [Test]
    static void PickingATypeFindsItsTargetAndDefaults()
    {
        Player.ExitPlayMode();
        DOTweenAnimation a = new GameObject("panel", typeof(Image), typeof(CanvasGroup)).AddComponent<DOTweenAnimation>();
        Inspector inspector = Props.Inspect(a);
        inspector.Set("animationType", Play.Fade);
        True(a.target is CanvasGroup && EditMode.Recorded.Contains(a));
        inspector.Set("forcedTargetType", Kind.Image);
        True(a.target is Image);
        inspector.Set("animationType", Play.ShakePosition);
        Equal((Kind.RectTransform, Kind.Unset, 10, 90f), (a.targetType, a.forcedTargetType, a.optionalInt0, a.optionalFloat0));

        inspector.Set("animationType", Play.CameraFieldOfView);
        True(!a.isValid && inspector.Texts.Any(text => text.Contains("needs a target that is one of: Camera")));
        Camera camera = a.gameObject.AddComponent<Camera>();
        inspector.Click("Find Target");
        Equal((true, camera), (a.isValid, a.target));
    }

    [Test]
    static void SeveralAnimationsShowTheFieldsThatMeanTheSameForAll()
    {
        Player.ExitPlayMode();
        DOTweenAnimation move = Move(new()), scale = Move(new(), a => a.animationType = Play.Scale);
        Inspector inspector = Props.Inspect(move, scale);
        True(Paths(inspector).Contains("endValueV3") && !Paths(inspector).Contains("optionalBool0"));
        inspector.Set("animationType", Play.PunchScale);
        Equal((move.transform, scale.transform, 10, 10), (move.target, scale.target, move.optionalInt0, scale.optionalInt0));
    }

    [Test]
    static void AStepShowsOnlyWhatApplies()
    {
        Player.ExitPlayMode();
        Equal("kind start delay duration", StepFields(new() { kind = StepKind.Wait }));
        Equal("kind eventName start delay", StepFields(new() { kind = StepKind.Event }));
        Equal("kind property target eachChild to.vector3 relative lockedAxes start delay duration loops easing ease", StepFields(new()));
        Equal(
            "kind property target targetName eachChild stagger from.color to.color relative start delay loops easing frequency dampingRatio",
            StepFields(new() { kind = StepKind.FromTo, property = StepProperty.Color, target = StepTarget.Named, eachChild = true, easing = StepEasing.Spring }));
        Equal(
            "kind property target targetObject eachChild from.text start delay duration loops loopType easing curve",
            StepFields(new() { kind = StepKind.From, property = StepProperty.Text, target = StepTarget.Object, loops = 2, easing = StepEasing.Curve }));
        Equal("kind property target eachChild to.vector2 start delay duration loops vibrato elasticity", StepFields(new() { kind = StepKind.Punch, property = StepProperty.Size }));
        Equal("kind property target eachChild to.number start delay duration loops vibrato randomness fadeOut", StepFields(new() { kind = StepKind.Shake, property = StepProperty.Intensity }));
    }

    [Test]
    static void AStepFillsTheRoomThatItAsksForAndItsEaseFitsIn()
    {
        Player.ExitPlayMode();
        Inspector inspector = Props.Inspect(new GameObject().Plays(new TweenStep { easing = StepEasing.Spring, dampingRatio = 0.2f }));
        Rect room = inspector.Drawers.Single(), lastField = inspector.Fields.Last(field => field.Path.StartsWith("steps.0.")).Area;
        Vector3[] line = inspector.Lines.Single();
        Near(room.y + room.height, line[0].y);
        Near(lastField.y + lastField.height + 2, line.Min(point => point.y));
        // A spring with this damping overshoots by 53%.
        Near(1.53f, (line[0].y - line.Min(point => point.y)) / (line[0].y - line[^1].y), 0.01f);
        True(inspector.Texts.Any(text => text.StartsWith("Settles in 1.")));

        line = Props.Inspect(Move(new(), a => a.easeType = Ease.InQuad)).Lines.Single();
        Near(0.25f, (line[0].y - line[line.Length / 2].y) / (line[0].y - line[^1].y));
    }

    [Test]
    static void APlayersProblemsAreListedAndChangeNothing()
    {
        Player.ExitPlayMode();
        TweenPlayer player = new GameObject().Plays(
            ToX(0, s => (s.kind, s.from) = (StepKind.From, Vector3.one)), ToX(1, s => (s.easing, s.frequency) = (StepEasing.Spring, 0)), ToX(1, s => s.ease = (Ease)99));
        Inspector inspector = Props.Inspect(player);
        Equal(2, inspector.Texts.Count(text => text.Contains("is left out")));
        Equal((Vector3.zero, 1), (player.transform.position, inspector.Lines.Count));
    }

    [Test]
    static void StepsSavedAsAClipPlayTheSameAndSuitOtherPlayers()
    {
        Player.ExitPlayMode();
        GameObject chest = new(), lid = chest.Child("Box").Child("Lid"), lamp = new("Lamp"), otherLamp = new("Lamp");
        GameObject[] moved = { chest, lid, lamp, otherLamp, lid };
        TweenPlayer player = chest.Plays(moved.Select((target, i) => ToX(i + 1, s => (s.target, s.targetObject) = (StepTarget.Object, target))).ToArray());
        Inspector inspector = Props.Inspect(player);
        EditMode.ChosenPath = "";
        inspector.Click("Save Steps as Clip…");
        True(player.clip == null);

        EditMode.ChosenPath = "Assets/Open.asset";
        inspector.Click("Save Steps as Clip…");
        Equal(("Assets/Open.asset", 0, true), (EditMode.Assets[player.clip], player.steps.Count, EditMode.Recorded.Contains(player)));
        Equal("Box/Lid, Lamp, Lamp 2", string.Join(", ", player.namedTargets.Select(named => named.name)));
        True(player.clip.steps.All(step => step.targetObject == null) && Paths(inspector).Contains("namedTargets"));
        inspector.Set("slider", 1f);
        Equal("1 5 3 4 5", string.Join(" ", moved.Select(target => target.transform.localPosition.x)));
    }
}
