using System;
using System.Linq;
using Oxitween;
using Oxitween.Authoring;
using UnityDouble;
using UnityEngine;
using static Check;
using static DOTweenAnimationTests;
using static StepTests;
using Object = UnityEngine.Object;

/// <summary>The inspectors' preview, worked through its buttons.</summary>
static class PreviewTests
{
    static float X(Component part) => part.transform.position.x;

    static void Previews(GameObject owner, Component script, string what)
    {
        string before = owner.State();
        Material material = owner.GetComponent<MeshRenderer>()?.sharedMaterial;
        using Inspector inspector = Props.Inspect(script);
        inspector.Set("slider", 0.37f);
        True(owner.State() != before, $"{what} did not move");
        Material copy = owner.GetComponent<MeshRenderer>()?.sharedMaterial;
        True(material == null || material.color == Color.green, $"{what} changed the shared material");

        inspector.Click("Stop");
        True(owner.State() == before, $"{what} left\n{owner.State()}\n{before}");
        True(ReferenceEquals(material, owner.GetComponent<MeshRenderer>()?.sharedMaterial) && copy == null, $"{what} left a material");
        Equal(0, DOTween.TotalActiveTweens());
    }

    [Test]
    static void EveryAnimationIsShownAndRestoredToTheBit()
    {
        Player.ExitPlayMode();
        foreach (AnimationTypeTests.Case c in AnimationTypeTests.Cases)
            foreach (bool isFrom in new[] { false, true })
            {
                GameObject owner = c.NewObject();
                Previews(owner, c.AddTo(owner, option: false, a => a.isFrom = isFrom), $"{c}");
            }
        foreach ((StepProperty property, Type component, StepValue end, _) in Cases)
        {
            GameObject owner = Props.With(component);
            Previews(owner, owner.Plays(new TweenStep { kind = StepKind.From, property = property, from = end }), $"{property} on {component.Name}");
        }
    }

    [Test]
    static void ItPlaysPausesScrubsAndRaisesNoEvent()
    {
        Player.ExitPlayMode();
        TweenPlayer player = new GameObject().Plays(ToX(8), new TweenStep { kind = StepKind.Event }, ToX(0));
        player.speed = 0.5f;
        player.namedEvents.Add(new());
        foreach (var heard in new[] { player.onPlay, player.onLoop, player.onComplete, player.onReturn, player.namedEvents[0].response })
            heard.AddListener(() => Debug.Log("an event was invoked"));

        using Inspector inspector = Props.Inspect(player);
        EditMode.Frame(60);
        inspector.Click("Play");
        int redraws = EditMode.Redraws;
        EditMode.Frame(1);
        Equal((4f, true, true), (X(player), inspector.RepaintsConstantly, EditMode.Redraws > redraws));
        inspector.Click("Pause");
        EditMode.Frame(1);
        True(X(player) == 4 && inspector.Texts.Contains("1.00 / 4.00 s"));
        inspector.Set("slider", 0.625f);
        Equal(6, X(player));
        inspector.Click("Play");
        EditMode.Frame(9);
        inspector.Click("Play");
        EditMode.Frame(0.5f);
        Equal(2, X(player));
    }

    [Test]
    static void WhateverCouldSaveItRestoresFirst()
    {
        var endings = new Action<Inspector, Component>[]
        {
            (_, _) => EditMode.SaveScene(),
            (_, script) => EditMode.SavePrefab(script.gameObject),
            (_, _) => EditMode.ClosePrefab(),
            (_, _) => Player.BeginDomainReload(),
            (_, _) => EditMode.PressPlay(),
            (inspector, _) => inspector.Dispose(),
            (_, _) => EditMode.Undo(() => { }),
            (_, script) => Object.DestroyImmediate(script),
            (_, _) => Props.Inspect(Move(new())).Click("Play"),
        };
        Player.ExitPlayMode();
        foreach (Action<Inspector, Component> end in endings)
        {
            GameObject owner = Props.With();
            string before = owner.State();
            DOTweenAnimation animation = Move(owner, a => (a.isFrom, a.loops) = (true, -1));
            Inspector inspector = Props.Inspect(animation);
            inspector.Click("Play");
            EditMode.Frame(2.3f);
            True(owner.State() != before);

            end(inspector, animation);
            True(animation == null || owner.State() == before, $"ending {Array.IndexOf(endings, end)} did not restore at once");
            EditMode.Frame(0.3f);
            Equal((before, false), (owner.State(), inspector.RepaintsConstantly));
        }
    }

    [Test]
    static void UndoDuringAPreviewIsKept()
    {
        Player.ExitPlayMode();
        DOTweenAnimation animation = Move(new(), a => a.endValueV3 = Vector3.one);
        Props.Inspect(animation).Set("slider", 0.5f);
        EditMode.Undo(() => animation.transform.position = new Vector3(0.5f, 7, 0.5f));
        Equal(new Vector3(0, 7, 0), animation.transform.position);
    }

    [Test]
    static void AnEditToAPreviewedObjectEndsThePreviewAndCannotBringItBack()
    {
        Player.ExitPlayMode();
        DOTweenAnimation animation = Move(new());
        Props.Inspect(animation).Set("slider", 0.5f);
        Equal((true, 4f), (EditMode.Edit(Body(), () => { }), X(animation)));
        Equal((false, 0f), (EditMode.Edit(animation.transform, () => animation.transform.position += Vector3.right), X(animation)));
        True(EditMode.Edit(animation.transform, () => { }));
    }

    [Test]
    static void EditsToTheAnimationShowAtOnce()
    {
        Player.ExitPlayMode();
        TweenPlayer player = new GameObject().Plays(ToX(8, step => step.relative = true));
        using Inspector inspector = Props.Inspect(player);
        inspector.Set("slider", 0.5f);
        inspector.Set("steps.0.to.vector3", Vector3.right * 20);
        Equal(10, X(player));

        TweenClip clip = ScriptableObject.CreateInstance<TweenClip>();
        clip.steps.Add(ToX(2));
        inspector.Set("clip", clip);
        inspector.Set("steps.0.duration", 2f);
        Equal((0.5f, 2f), (X(player), clip.steps[0].duration));
    }

    [Test]
    static void AnObjectsAnimationsScrubAsTheyPlay()
    {
        Player.ExitPlayMode();
        var owner = new GameObject();
        Move(owner, a => (a.delay, a.isSpeedBased, a.duration, a.endValueV3) = (2, true, 2, Vector3.right * 4));
        Move(owner, a => a.isActive = false);
        using Inspector inspector = Props.Inspect(Move(owner));
        inspector.Set("Preview all of the object's animations", true);
        foreach ((float seconds, float x) in new[] { (3f, 6f), (1.5f, 8), (4, 4), (0.5f, 4), (2.5f, 7), (0, 0) })
        {
            inspector.Set("slider", seconds / 4);
            Near(x, X(owner.transform));
        }
    }

    [Test]
    static void SeveralSelectedPreviewTogetherThoughATargetIsDestroyed()
    {
        Player.ExitPlayMode();
        GameObject shared = new(), doomed = new();
        TweenPlayer Moves(GameObject target) =>
            new GameObject().Plays(ToX(0, step => (step.kind, step.from, step.target, step.targetObject) = (StepKind.From, Vector3.right * 8, StepTarget.Object, target)));
        using Inspector inspector = Props.Inspect(Moves(doomed), Moves(shared), Moves(shared));
        inspector.Click("Play");
        EditMode.Frame(0.25f);
        Equal(6, X(doomed.transform));
        Object.DestroyImmediate(doomed);
        EditMode.Frame(0.25f);
        True(X(shared.transform) > 0);
        inspector.Click("Stop");
        Equal(0, X(shared.transform));
    }

    [Test]
    static void AssetsAndPlayModeHaveNoPreview()
    {
        True(Props.Inspect(Move(new())).Texts.Contains("Previews are for edit mode."));
        Player.ExitPlayMode();
        DOTweenAnimation inPrefab = Move(new());
        EditMode.Assets[inPrefab.gameObject] = "Assets/Door.prefab";
        True(Props.Inspect(inPrefab).Texts.Any(text => text.Contains("Open the prefab")));

        Props.Inspect(Move(new(), a => (a.targetIsSelf, a.targetGO, a.target, a.isFrom) = (false, inPrefab.gameObject, inPrefab.transform, true))).Click("Play");
        Logged(LogType.Warning, "a target is an asset");
        Equal(0, X(inPrefab));
    }
}
