using System;
using Oxitween;
using Oxitween.DOTweenEditor;
using UnityDouble;
using UnityEngine;
using static Check;

static class EditorPreviewTests
{
    [Test]
    static void APreparedTweenPlaysInEditModeWithoutItsCallbacks()
    {
        DOTweenEditorPreview.Start();
        True(!DOTweenEditorPreview.isPreviewing, "it started in Play");
        Player.ExitPlayMode();

        Transform body = Body();
        int updates = 0;
        Tween tween = body.DOMoveX(8, 1).SetEase(Ease.Linear).OnComplete(() => Debug.Log("complete")).OnUpdate(() => Debug.Log("update")).Pause();
        DOTweenEditorPreview.PrepareTweenForPreview(tween);
        DOTweenEditorPreview.PrepareTweenForPreview(null);
        EditMode.Frame(5);
        DOTweenEditorPreview.Start(() => updates++);
        EditMode.Frame(0.5f);
        Equal((4f, 1, true), (body.position.x, updates, DOTweenEditorPreview.isPreviewing));
        EditMode.Frame(1);

        DOTweenEditorPreview.Stop();
        EditMode.Frame(1);
        EditMode.SaveScene();
        Equal((8f, 2, false, true), (body.position.x, updates, DOTweenEditorPreview.isPreviewing, tween.IsActive()));
    }

    [Test]
    static void EachOptionCanBeTurnedOff()
    {
        Player.ExitPlayMode();
        var box = new Box();
        Tween tween = box.To(8).OnComplete(() => DOTweenEditorPreview.Stop()).Pause(), kept = box.To(0).Pause();
        DOTweenEditorPreview.PrepareTweenForPreview(tween, clearCallbacks: false, preventAutoKill: false);
        DOTweenEditorPreview.PrepareTweenForPreview(kept, andPlay: false);
        DOTweenEditorPreview.Start();
        EditMode.Frame(0.5f);
        DOTweenEditorPreview.Stop(clearTweens: false);
        DOTweenEditorPreview.Stop(resetTweenTargets: true, clearTweens: false);
        Equal(0, box.Value);

        tween.Play();
        DOTweenEditorPreview.Start();
        EditMode.Frame(1);
        Equal((8f, false, false), (box.Value, tween.IsActive(), DOTweenEditorPreview.isPreviewing));
    }

    [Test]
    static void ResettingSavingReloadingAndPlayPutTheTargetsBack()
    {
        Player.ExitPlayMode();
        foreach (Action end in new Action[] { () => DOTweenEditorPreview.Stop(true), EditMode.SaveScene, Player.BeginDomainReload, EditMode.PressPlay })
        {
            Transform body = Body();
            Tween[] tweens =
            {
                body.DOMoveX(8, 1),
                body.DOMoveX(-8, 1).SetDelay(1.2f),
                body.DOScale(3, 1).From().SetLoops(-1, LoopType.Yoyo),
                body.DOMoveY(3, 1).From().SetDelay(9),
                DOTweenAnimationTests.Move(body.gameObject, a => (a.animationType, a.endValueV3) = (DOTweenAnimation.AnimationType.Rotate, Vector3.up * 90)).CreateEditorPreview(),
            };
            foreach (Tween tween in tweens) DOTweenEditorPreview.PrepareTweenForPreview(tween);
            DOTweenEditorPreview.Start();
            for (int i = 0; i < 3; i++) EditMode.Frame(0.5f);
            Near(90, body.eulerAngles.y);

            end();
            Equal((Vector3.zero, Vector3.one, Vector3.zero, false), (body.position, body.localScale, body.eulerAngles, DOTweenEditorPreview.isPreviewing));
        }
    }
}
