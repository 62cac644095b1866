using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Oxitween;
using Oxitween.HandleTier;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class WindowTests
{
    sealed class Window : IDisposable
    {
        readonly object window = Activator.CreateInstance(Assembly.Load("Oxitween.Editor").GetType("Oxitween.LiveTweensWindow"));

        public Window() => Send("OnEnable");

        public void Dispose() => Send("OnDisable");

        public void Send(string message) => window.GetType().GetMethod(message, Suite.Declared).Invoke(window, null);

        /// <summary>Clicks some buttons, and returns all the text that the window shows.</summary>
        public string Draw(params string[] clicks)
        {
            Gui.Labels.Clear();
            Gui.Clicks.AddRange(clicks);
            Send("OnGUI");
            Equal((0, false), (Gui.Clicks.Count, Gui.Labels.Any(label => label.IsRich)));
            return string.Join("|", Gui.Labels.Select(label => label.Text));
        }

        public string Filter(string words)
        {
            User.Types.Enqueue(words);
            Draw();
            return Draw();
        }

        public void Drag(float share)
        {
            User.Drags.Enqueue(share);
            Draw();
        }
    }

    static void Has(string shown, params string[] parts) => True(parts.All(shown.Contains), shown);

    static int Line([CallerLineNumber] int line = 0) => line;

    [Test]
    static void TheWindowListsLiveTweensAsPlainTextAndKillsThem()
    {
        using var window = new Window();
        Tween tween = Body("<b>hero").DOMoveX(1, 2).SetId("intro");
        Pass(0.5f);
        Has(window.Draw(), "1 live", "hero", "intro", "0.50 / 2.00");
        True(tween.IsPlaying());
        window.Draw("Kill");
        True(!tween.IsActive());
    }

    [Test]
    static void TheFilterNeedsEveryWordAndReachesPastTheRowsShown()
    {
        using var window = new Window();
        for (int i = 0; i < 300; i++) Body("coin").DOMoveX(1, 2);
        Body("Hero").DOMoveX(1, 2).SetId("walk");
        DOTween.Sequence().Append(Body("hero").DOMoveY(1, 2)).SetId("jump");
        Has(window.Draw(), "302 live", "first 200 shown");
        Has(window.Filter("HERO"), "2 matching", "walk", "jump");
        string shown = window.Filter(" jump  hero");
        True(shown.Contains("1 matching") && !shown.Contains("walk") && !shown.Contains("coin"), shown);
    }

    [Test]
    static void ScrubbingPausesAndNeverKills()
    {
        using var window = new Window();
        Box box = new();
        Tween tween = box.To(8).SetLoops(2, LoopType.Incremental);
        window.Drag(0.75f);
        Equal((12f, false), (box.Value, tween.IsPlaying()));
        window.Drag(1);
        Pass(0.25f);
        Near(16, box.Value, 0.01f);
        window.Drag(0);
        Equal(0, box.Value);

        tween.Kill();
        tween = box.To(8).SetLoops(-1, LoopType.Incremental);
        Pass(3.5f);
        window.Drag(1);
        window.Drag(0.25f);
        Near(26, box.Value);
        Equal(3, tween.CompletedLoops());
    }

    [Test]
    static void SelectFindsALiveTargetEvenInsideASequence()
    {
        using var window = new Window();
        Transform gone = Body(), kept = Body();
        DOTween.Sequence().Append(gone.DOMoveX(1, 1)).Append(DOTween.Sequence().Append(kept.DOMoveX(1, 1)));
        Object.DestroyImmediate(gone.gameObject);
        window.Draw("Select");
        Equal(kept.gameObject, Selection.activeObject);
    }

    [Test]
    static void TheLineThatMadeATweenIsRecordedOnlyWhileAskedFor()
    {
        if (new System.Diagnostics.StackFrame(0, true).GetFileName() == null) throw new SkipException("the runtime has loaded no symbols");
        var window = new Window();
        Body().DOMoveX(1, 1);
        window.Draw("Record where new tweens are made (slow)");
        (Tween _, int line) = (Body().DOJump(Vector3.one, 1, 1, 1), Line());
        // A domain reload disables the window and enables it again.
        window.Send("OnDisable");
        Body().DOMoveX(1, 1);
        window.Send("OnEnable");
        Body().DOMoveX(1, 1);
        window.Dispose();

        Has(window.Filter("windowtests.cs"), "4 live", "2 matching");
        window.Draw($"WindowTests.cs:{line}");
        window.Dispose();
        Equal((true, line), (User.OpenFile.Path.EndsWith("suite/WindowTests.cs"), User.OpenFile.Line));
    }

    [Test]
    static void TheHandleTiersTweensAreListedScrubbedAndKilled()
    {
        using var window = new Window();
        Transform coin = Body("coin"), gone = Body("gone");
        TweenHandle hop = coin.TweenPositionX(8, 1).SetEase(Ease.Linear).SetLoops(-1, LoopType.Incremental);
        TweenHandle spring = Body("tile").SpringScale(2).Tween;
        Body("owner").TweenSequence().Append(Body("child").TweenPositionX(1, 9));
        gone.TweenPositionX(1, 1).Pause();
        Body("dead").TweenPositionX(1, 1).Kill();
        Object.DestroyImmediate(gone.gameObject);
        Has(window.Draw(), "4 live", "1 orphaned", "coin", "tile", "spring", "owner");

        window.Filter("tile");
        window.Drag(0.5f);
        True(spring.IsPlaying);
        Pass(2.5f);
        Has(window.Filter("coin"), "1 matching", "0.50 / 1.00");
        window.Drag(0.25f);
        Equal((18f, false), (coin.position.x, hop.IsPlaying));
        window.Draw("Select", "Play");
        Equal((coin.gameObject, true), (Selection.activeObject, hop.IsPlaying));
        window.Draw("Kill");
        True(!hop.IsActive);

        hop = coin.TweenPositionY(8, 1).SetEase(Ease.Linear).SetLoops(2, LoopType.Incremental);
        window.Drag(1);
        True(hop.IsActive);
        Near(16, coin.position.y, 0.01f);
    }

    [Test]
    static void AHandlesLineIsRecordedAndNotLeftToTheNextTween()
    {
        if (new System.Diagnostics.StackFrame(0, true).GetFileName() == null) throw new SkipException("the runtime has loaded no symbols");
        using var window = new Window();
        window.Draw("Record where new tweens are made (slow)");
        (TweenHandle tween, int line) = (Body().TweenPositionX(1, 1), Line());
        Has(window.Draw("Record where new tweens are made (slow)"), $"WindowTests.cs:{line}");
        tween.Kill();
        Pass(0.25f);
        Body().TweenPositionX(1, 1);
        Has(window.Filter("windowtests.cs"), "1 live", "0 matching");
    }

    [Test]
    static void ASequenceIsFlaggedOnceAllItsTargetsAreDestroyed()
    {
        using var window = new Window();
        Transform first = Body(), second = Body(), kept = Body();
        Sequence Endless(string id) => DOTween.Sequence().SetId(id).AppendInterval(0.125f).AppendCallback(() => { }).SetLoops(-1);
        Endless("nested").Append(first.DOMoveX(1, 1)).Append(DOTween.Sequence().Append(second.DOMoveX(1, 1)).AppendCallback(() => { }));
        Endless("paused").Append(second.DOMoveX(1, 1)).Pause();
        Endless("owned").SetTarget(second);
        Endless("timer");
        Endless("working").Append(first.DOMoveX(1, 1)).Join(new Box().To(1));
        Endless("kept").Append(first.DOMoveX(1, 1)).SetTarget(kept);

        Object.DestroyImmediate(first.gameObject);
        Pass(3);
        True(!window.Draw().Contains("orphaned"));
        Object.DestroyImmediate(second.gameObject);
        Has(window.Filter("orphaned"), "6 live", "3 orphaned", "3 matching", "nested", "paused", "owned");
    }
}
