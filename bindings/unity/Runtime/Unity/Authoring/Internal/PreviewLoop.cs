#if UNITY_EDITOR
#nullable enable
using System;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace Oxitween.Authoring
{
    /// <summary>Gives a preview the editor's time, and ends it before its values could be saved. One runs at a time, so none starts from another's values.</summary>
    internal sealed class PreviewLoop
    {
        static PreviewLoop? running;
        static double lastUpdateAt;

        readonly Action<float> advance;
        readonly Action end;

        /// <summary>The second action must restore the scene.</summary>
        public PreviewLoop(Action<float> advance, Action end) => (this.advance, this.end) = (advance, end);

        public static bool IsAllowed => !EditorApplication.isPlayingOrWillChangePlaymode;

        /// <summary>Edit mode draws only when asked, and uGUI rebuilds only in the player loop.</summary>
        public static void Redraw()
        {
            EditorApplication.QueuePlayerLoopUpdate();
            SceneView.RepaintAll();
        }

        /// <summary>Ends the preview, if there is one. <see cref="Session"/> calls this before a reload, while its engine can still rewind.</summary>
        public static void Interrupt()
        {
            PreviewLoop? ended = running;
            running = null;
            ended?.end();
        }

        public void Start()
        {
            if (running != this) Interrupt();
            (running, lastUpdateAt) = (this, EditorApplication.timeSinceStartup);
        }

        public void Stop()
        {
            if (running == this) running = null;
            Redraw();
        }

        [InitializeOnLoadMethod]
        static void WatchEditor()
        {
            EditorApplication.update += Update;
            EditorApplication.playModeStateChanged += _ => Interrupt();
            EditorSceneManager.sceneSaving += (_, _) => Interrupt();
            PrefabStage.prefabSaving += _ => Interrupt();
            PrefabStage.prefabStageClosing += _ => Interrupt();
        }

        static void Update()
        {
            if (running == null) return;
            var seconds = (float)(EditorApplication.timeSinceStartup - lastUpdateAt);
            lastUpdateAt += seconds;
            running.advance(Math.Max(seconds, 0));
        }
    }
}
#endif
