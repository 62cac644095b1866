// In the runtime assembly, so that every script that could reach DOTween's class under UNITY_EDITOR reaches this one.
#if UNITY_EDITOR
#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Authoring;

namespace Oxitween.DOTweenEditor
{
    /// <summary>Plays tweens in edit mode. Saving, reloading scripts and entering Play stop it, and reset the tweens' targets.</summary>
    public static class DOTweenEditorPreview
    {
        static readonly PreviewLoop loop = new(Advance, () => Stop(resetTweenTargets: true));
        static readonly List<Tween> tweens = new();
        static Action? updated;

        /// <summary>Whether it is between <see cref="Start"/> and <see cref="Stop"/>.</summary>
        public static bool isPreviewing { get; private set; }

        /// <summary>Advances Manual tweens on every update of the editor, then calls back. Does nothing in Play, or if it has started.</summary>
        public static void Start(Action? onPreviewUpdated = null)
        {
            if (isPreviewing || !PreviewLoop.IsAllowed) return;
            loop.Start();
            (isPreviewing, updated) = (true, onPreviewUpdated);
        }

        /// <summary>Stops advancing. It can put the prepared tweens' targets back, and forget those tweens, which stay alive.</summary>
        public static void Stop(bool resetTweenTargets = false, bool clearTweens = true)
        {
            (isPreviewing, updated) = (false, null);
            Tween[] prepared = tweens.ToArray();
            tweens.RemoveAll(t => clearTweens || !t.IsActive());
            // Last first, so that of two tweens on one value, the first one's start stays.
            for (int i = prepared.Length - 1; resetTweenTargets && i >= 0; i--) Reset(prepared[i]);
            loop.Stop();
        }

        /// <summary>Makes a tween Manual, so that the preview advances it.</summary>
        public static void PrepareTweenForPreview(Tween? t, bool clearCallbacks = true, bool preventAutoKill = true, bool andPlay = true)
        {
            if (t == null) return;
            if (!isPreviewing && PreviewLoop.IsAllowed) loop.Start();
            tweens.Add(t.SetUpdate(UpdateType.Manual));
            if (preventAutoKill) t.SetAutoKill(false);
            if (clearCallbacks)
            {
                t.OnStart(null).OnPlay(null).OnPause(null).OnUpdate(null).OnWaypointChange(null)
                    .OnStepComplete(null).OnStepsComplete(null).OnComplete(null).OnRewind(null).OnKill(null);
            }
            if (andPlay) t.Play();
        }

        // The value that a From found is at the end of its first loop.
        static void Reset(Tween tween)
        {
            if (tween.IsFrom)
            {
                tween.ForceInit();
                tween.Goto(tween.Duration(includeLoops: false));
            }
            else tween.Rewind();
        }

        static void Advance(float seconds)
        {
            if (!isPreviewing) return;
            DOTween.ManualUpdate(seconds, seconds);
            PreviewLoop.Redraw();
            updated?.Invoke();
        }
    }
}
#endif
