#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Shows components' animations in edit mode, and puts every value back afterwards.</summary>
    internal sealed class AnimationPreview
    {
        // Enough to show a Yoyo there and back.
        const int EndlessLoopsShown = 2;

        readonly Func<IEnumerable<Component>> findSources;
        readonly PreviewLoop loop;
        Component[] sources = Array.Empty<Component>();
        Tween[] tweens = Array.Empty<Tween>();
        Snapshot? snapshot;

        /// <summary>The components must be <see cref="IPreviewable"/>.</summary>
        public AnimationPreview(Func<IEnumerable<Component>> findSources) => (this.findSources, loop) = (findSources, new PreviewLoop(Advance, Stop));

        /// <summary>Whether the scene shows previewed values.</summary>
        public bool IsShowing => snapshot != null;

        public bool IsPlaying { get; private set; }

        public float Time { get; private set; }

        public float Length { get; private set; }

        /// <summary>Why there can be no preview, or null.</summary>
        public string? Refusal =>
            !PreviewLoop.IsAllowed ? "Previews are for edit mode."
            : findSources().Any(EditorUtility.IsPersistent) ? "Open the prefab to preview it."
            : null;

        public void Play()
        {
            if (!IsShowing || Time >= Length) Scrub(0);
            IsPlaying = IsShowing;
        }

        public void Pause() => IsPlaying = false;

        /// <summary>Pauses at a share of the length, from 0 to 1.</summary>
        public void Scrub(float share)
        {
            IsPlaying = false;
            if (IsShowing || Begin()) Show(share * Length);
        }

        /// <summary>Takes up edits to the animation, and goes on from the same time.</summary>
        public void Refresh()
        {
            if (!IsShowing) return;
            (float time, bool wasPlaying) = (Time, IsPlaying);
            Stop();
            if (!Begin()) return;
            Show(Mathf.Min(time, Length));
            IsPlaying = wasPlaying;
        }

        public void Stop() => End(keepEdits: false);

        static float Speed(Tween tween) => tween.timeScale > 0 ? tween.timeScale : 1;

        static float EndOf(Tween tween) =>
            tween.Delay() + (tween.Loops() < 0 ? EndlessLoopsShown * tween.Duration(includeLoops: false) : tween.Duration()) / Speed(tween);

        bool Begin()
        {
            if (Refusal != null) return false;
            loop.Start();
            Undo.undoRedoPerformed += OnUndo;
            Undo.postprocessModifications += OnEdit;
            Snapshot before = snapshot = new Snapshot();
            sources = findSources().ToArray();
            tweens = sources.Select(source => ((IPreviewable)source).BuildPreview(before).SetAutoKill(false).Pause())
                .OfType<Tween>().OrderBy(tween => tween.Delay()).ToArray();

            // An asset that is changed may be saved at any time.
            if (before.Components.Any(EditorUtility.IsPersistent))
            {
                Stop();
                Log.About(sources[0], "there is no preview, because a target is an asset");
                return false;
            }
            // Each tween must read its start where it would in a game. Only then has a speed-based one a length.
            foreach (float start in tweens.Select(tween => tween.Delay()).Distinct()) Show(start);
            Length = tweens.Select(EndOf).DefaultIfEmpty().Max();
            return true;
        }

        void End(bool keepEdits)
        {
            if (snapshot == null) return;
            Undo.undoRedoPerformed -= OnUndo;
            Undo.postprocessModifications -= OnEdit;
            foreach (Tween tween in tweens) tween.Kill();
            snapshot.Restore(keepEdits);
            (snapshot, tweens, IsPlaying, Time, Length) = (null, Array.Empty<Tween>(), false, 0, 0);
            loop.Stop();
        }

        void Show(float time)
        {
            Time = time;
            for (int i = tweens.Length - 1; i >= 0; i--)
                if (time < tweens[i].Delay() && tweens[i].IsInitialized()) tweens[i].Goto(0);
            foreach (Tween tween in tweens)
                if (time >= tween.Delay()) tween.Goto((time - tween.Delay()) * Speed(tween));
            snapshot!.NoteShown();
            PreviewLoop.Redraw();
        }

        void Advance(float seconds)
        {
            if (sources.Any(source => source == null)) Stop();
            if (!IsPlaying) return;
            float time = Time + seconds;
            bool repeats = Length > 0 && tweens.Any(tween => tween.Loops() < 0);
            Show(repeats ? time % Length : Mathf.Min(time, Length));
            IsPlaying = repeats || time < Length;
        }

        void OnUndo() => End(keepEdits: true);

        // An edit to a previewed value starts from the preview's, which undoing it would bring back. So it is dropped, and ends the preview.
        UndoPropertyModification[] OnEdit(UndoPropertyModification[] edits)
        {
            UndoPropertyModification[] others = Array.FindAll(edits, edit => snapshot?.Holds((edit.currentValue ?? edit.previousValue)?.target) != true);
            if (others.Length < edits.Length) Stop();
            return others;
        }
    }
}
