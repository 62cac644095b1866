#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    [CustomEditor(typeof(TweenPlayer)), CanEditMultipleObjects]
    internal sealed class TweenPlayerEditor : PreviewEditor
    {
        SerializedObject? shared;

        public override void OnInspectorGUI()
        {
            TweenPlayer[] players = targets.OfType<TweenPlayer>().ToArray();
            TweenPlayer? only = players.Length == 1 ? players[0] : null;
            DrawPreviewBar();
            foreach (string problem in players.SelectMany(player => new StepPlan(player, null).Problems).Distinct()) Warn(problem);

            serializedObject.Update();
            EditorGUILayout.PropertyField(serializedObject.FindProperty(nameof(TweenPlayer.clip)));
            bool hasChanged = only != null && only.clip != null && DrawSharedSteps(only.clip);
            foreach (string path in Rows(players)) EditorGUILayout.PropertyField(serializedObject.FindProperty(path));
            hasChanged |= serializedObject.ApplyModifiedProperties();
            if (hasChanged) Preview.Refresh();
            if (only != null && only.clip == null && GUILayout.Button("Save Steps as Clip…")) SaveAsClip(only);
        }

        static IEnumerable<string> Rows(TweenPlayer[] players)
        {
            bool AnyStep(System.Predicate<TweenStep> test) => players.Any(player => player.PlayedSteps.Exists(test));
            bool loops = players.Any(player => player.loops is < 0 or > 1);

            if (players.All(player => player.clip == null)) yield return nameof(TweenPlayer.steps);
            if (AnyStep(step => step.HasTarget && step.target == StepTarget.Named)) yield return nameof(TweenPlayer.namedTargets);
            if (AnyStep(step => step.kind == StepKind.Event)) yield return nameof(TweenPlayer.namedEvents);
            yield return nameof(TweenPlayer.trigger);
            yield return nameof(TweenPlayer.whenDisabled);
            yield return nameof(TweenPlayer.loops);
            if (loops) yield return nameof(TweenPlayer.loopType);
            yield return nameof(TweenPlayer.speed);
            yield return nameof(TweenPlayer.updateType);
            yield return nameof(TweenPlayer.ignoreTimeScale);
            yield return nameof(TweenPlayer.onPlay);
            if (loops || players.Any(player => player.onLoop.GetPersistentEventCount() > 0)) yield return nameof(TweenPlayer.onLoop);
            yield return nameof(TweenPlayer.onComplete);
            yield return nameof(TweenPlayer.onReturn);
        }

        // A clip has nothing to move by itself, so it is edited here, where it can be previewed.
        bool DrawSharedSteps(TweenClip clip)
        {
            if (shared == null || shared.targetObject != clip) shared = new SerializedObject(clip);
            shared.Update();
            EditorGUILayout.PropertyField(shared.FindProperty(nameof(TweenClip.steps)), new GUIContent("Steps (Shared)"));
            return shared.ApplyModifiedProperties();
        }

        void SaveAsClip(TweenPlayer player)
        {
            Preview.Stop();
            string path = EditorUtility.SaveFilePanelInProject("Save Steps as Clip", player.name, "asset", "Other players can then share them.");
            if (!string.IsNullOrEmpty(path))
            {
                TweenClip clip = CreateInstance<TweenClip>();
                AssetDatabase.CreateAsset(clip, path);
                Undo.RecordObject(player, "Save Steps as Clip");
                ClipExport.Move(player, clip);
                PrefabUtility.RecordPrefabInstancePropertyModifications(player);
                EditorUtility.SetDirty(clip);
                AssetDatabase.SaveAssetIfDirty(clip);
            }
            // The dialog has left IMGUI's layout out of date.
            GUIUtility.ExitGUI();
        }
    }
}
