#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>An inspector with a preview, which ends when the inspector closes.</summary>
    internal abstract class PreviewEditor : UnityEditor.Editor
    {
        AnimationPreview? preview;

        protected AnimationPreview Preview => preview ??= new AnimationPreview(() => Previewed);

        protected virtual IEnumerable<Component> Previewed => targets.OfType<Component>().Where(component => component != null);

        public override bool RequiresConstantRepaint() => Preview.IsShowing;

        protected static void Warn(string problem) => EditorGUILayout.HelpBox($"{char.ToUpperInvariant(problem[0])}{problem.Substring(1)}.", MessageType.Warning);

        protected void OnDisable() => Preview.Stop();

        protected void DrawPreviewBar()
        {
            if (Preview.Refusal is string refusal)
            {
                EditorGUILayout.HelpBox(refusal, MessageType.Info);
                return;
            }

            EditorGUILayout.BeginHorizontal();
            if (GUILayout.Button(Preview.IsPlaying ? "Pause" : "Play", GUILayout.Width(50)))
            {
                if (Preview.IsPlaying) Preview.Pause();
                else Preview.Play();
            }
            if (GUILayout.Button("Stop", GUILayout.Width(50))) Preview.Stop();
            float share = Preview.Length > 0 ? Preview.Time / Preview.Length : 0, dragged = GUILayout.HorizontalSlider(share, 0, 1);
            if (dragged != share) Preview.Scrub(dragged);
            GUILayout.Label(Preview.IsShowing ? $"{Preview.Time:F2} / {Preview.Length:F2} s" : "Preview", EditorStyles.label, GUILayout.Width(90));
            EditorGUILayout.EndHorizontal();
        }
    }
}
