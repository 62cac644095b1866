using System;
using System.Collections.Generic;
using Oxitween;
using Oxitween.Authoring;
using UnityDouble;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;
using static Check;
using static StepTests;

static class TweenPlayerTests
{
    /// <summary>Moves by 8 along X in a second.</summary>
    static TweenPlayer Mover(PlayTrigger trigger = PlayTrigger.Manual, Action<TweenPlayer> adjust = null) => new GameObject().Add<TweenPlayer>(player =>
    {
        player.steps.Add(ToX(8, step => step.relative = true));
        player.trigger = trigger;
        adjust?.Invoke(player);
    });

    /// <summary>Where it is half a second after each action.</summary>
    static string After(TweenPlayer player, params Action[] actions) => string.Join(" ", Array.ConvertAll(actions, action =>
    {
        action();
        Pass(0.5f);
        return player.transform.position.x;
    }));

    static void Idle() { }

    static List<string> Listen(TweenPlayer player)
    {
        var heard = new List<string>();
        player.onPlay.AddListener(() => heard.Add("play"));
        player.onLoop.AddListener(() => heard.Add("loop"));
        player.onComplete.AddListener(() => heard.Add("complete"));
        player.onReturn.AddListener(() => heard.Add("return"));
        return heard;
    }

    [Test]
    static void TheMethodsControlIt()
    {
        (DOTween.defaultAutoKill, DOTween.defaultEaseType, DOTween.defaultUpdateType) = (true, Ease.InBack, UpdateType.Manual);
        TweenPlayer p = Mover();
        Equal("0 0 0 4 4 8 4", After(p, Idle, p.Resume, p.PlayBackwards, p.Play, p.Pause, p.Resume, p.Play));
        Equal("0 4 8 4 4 8 0", After(p, p.PlayBackwards, p.PlayForward, p.Complete, () => p.PlayDirection(false), p.Pause, () => p.PlayDirection(true), p.Rewind));
        Equal("4 8 8 12 16 12", After(p, p.Play, p.PlayFromHere, p.Stop, p.Play, Idle, p.Play));
    }

    [Test]
    static void ItLoopsAtItsSpeedOnItsOwnClock()
    {
        Time.timeScale = 0;
        TweenPlayer p = Mover(PlayTrigger.Start, player => (player.loops, player.loopType, player.speed, player.ignoreTimeScale) = (-1, LoopType.Incremental, 1.5f, true));
        Equal("6 12 18 24", After(p, Idle, Idle, Idle, Idle));
    }

    [Test]
    static void EventsComeOnceAndRestartingIsNoReturn()
    {
        TweenPlayer p = Mover(adjust: player => player.loops = 2);
        List<string> heard = Listen(p);
        After(p, p.Play, p.Play, Idle, Idle, Idle, Idle);
        Equal("play play loop loop complete", string.Join(" ", heard));
        heard.Clear();
        After(p, p.Play, p.PlayBackwards, Idle);
        Equal((1, "return"), (heard.FindAll(name => name == "return").Count, heard.FindLast(name => name != "loop")));
    }

    [Test]
    static void AnEventMayReplayOrDestroyThePlayer()
    {
        TweenPlayer again = Mover(PlayTrigger.Start), onward = Mover(PlayTrigger.Start), doomed = Mover(PlayTrigger.Start);
        again.onComplete.AddListener(again.Play);
        onward.onComplete.AddListener(onward.PlayFromHere);
        doomed.onComplete.AddListener(() => UnityEngine.Object.DestroyImmediate(doomed));
        Pass(2.5f);
        Equal((4f, 20f, 2), (again.transform.position.x, onward.transform.position.x, DOTween.TotalActiveTweens()));
    }

    [Test]
    static void EventStepsInvokeThePlayersEventOfTheirName()
    {
        var heard = new List<string>();
        TweenStep Cue(string name) => new() { kind = StepKind.Event, eventName = name };
        TweenPlayer p = Mover(adjust: player => player.steps = new() { Cue("first"), ToX(8), Cue("unanswered"), Cue("last") });
        foreach (string name in new[] { "last", "first" })
        {
            p.namedEvents.Add(new() { name = name });
            p.namedEvents[^1].response.AddListener(() => heard.Add(name));
        }
        After(p, p.Play, Idle, p.Play, p.Complete);
        Equal("first last first last", string.Join(" ", heard));
    }

    [Test]
    static void DisablingDoesAsItIsTold()
    {
        var cases = new[]
        {
            (PlayTrigger.Start, DisableAction.Pause, "4 4 8"), (PlayTrigger.Start, DisableAction.Rewind, "4 0 0"),
            (PlayTrigger.Start, DisableAction.KeepPlaying, "4 8 8"), (PlayTrigger.Enable, DisableAction.Complete, "4 8 4"),
        };
        foreach ((PlayTrigger trigger, DisableAction action, string expected) in cases)
        {
            TweenPlayer p = Mover(trigger, player => player.whenDisabled = action);
            Equal(expected, After(p, Idle, () => p.gameObject.SetActive(false), () => p.gameObject.SetActive(true)));
        }
        TweenPlayer paused = Mover();
        Equal("4 4 4 4", After(paused, paused.Play, paused.Pause, () => paused.enabled = false, () => paused.enabled = true));
    }

    [Test]
    static void EachPointerTriggerHandlesOnlyItsOwnEvents()
    {
        TweenPlayer click = Mover(PlayTrigger.Click), hover = Mover(PlayTrigger.Hover), press = Mover(PlayTrigger.Press);
        void Click() => click.GetComponent<IPointerClickHandler>().OnPointerClick(new());
        Equal("0 4 8 4", After(click, Idle, Click, Idle, Click));
        Equal("4 0", After(hover, () => hover.GetComponent<IPointerEnterHandler>().OnPointerEnter(new()), () => hover.GetComponent<IPointerExitHandler>().OnPointerExit(new())));
        Equal("4 0", After(press, () => press.GetComponent<IPointerDownHandler>().OnPointerDown(new()), () => press.GetComponent<IPointerUpHandler>().OnPointerUp(new())));
        True(hover.GetComponent<IPointerClickHandler>() == null && Mover().GetComponent<IPointerClickHandler>() == null);

        click.gameObject.AddComponent<Selectable>().interactable = false;
        Equal("8 8", After(click, Click, () => click.enabled = false));
        Equal(0, click.GetComponents<IPointerClickHandler>().Length);
    }

    [Test]
    static void PlayersShareAClipAndFindTheirOwnTargets()
    {
        TweenClip clip = ScriptableObject.CreateInstance<TweenClip>();
        clip.steps.Add(ToX(8, step => (step.target, step.targetName) = (StepTarget.Named, "Box/Lid")));
        TweenPlayer byPath = Mover(PlayTrigger.Start, player => player.clip = clip), byList = Mover(PlayTrigger.Start, player => player.clip = clip);
        GameObject lid = byPath.gameObject.Child("Box").Child("Lid"), unusedLid = byList.gameObject.Child("Box").Child("Lid"), door = new();
        byList.namedTargets.Add(new() { name = "Box/Lid", target = door });
        Pass(1);
        Equal((8f, 8f, 0f), (lid.transform.position.x, door.transform.position.x, unusedLid.transform.position.x));

        clip.steps[0].target = StepTarget.Object;
        byPath.PlayFromHere();
        Logged(LogType.Warning, "a clip cannot refer to an object");
    }

    [Test]
    static void NothingOutlivesAnObjectThatNeverWoke()
    {
        var owner = new GameObject();
        owner.SetActive(false);
        owner.AddComponent<TweenPlayer>().steps.Add(ToX(1));
        owner.GetComponent<TweenPlayer>().Rewind();
        UnityEngine.Object.Destroy(owner);
        Pass(0.25f);
        Equal(0, DOTween.TotalActiveTweens());
    }

    [Test]
    static void PlayingWhileTheGameQuitsIsHarmless()
    {
        TweenPlayer p = Mover(adjust: player => player.steps[0].kind = StepKind.From);
        p.steps[0].from = Vector3.one;
        Application.Quit();
        p.Play();
        Equal((false, Vector3.zero), (p.IsPlaying, p.transform.position));
    }
}
