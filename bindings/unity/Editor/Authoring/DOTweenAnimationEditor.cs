#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    [CustomEditor(typeof(DOTweenAnimation)), CanEditMultipleObjects]
    internal sealed class DOTweenAnimationEditor : PreviewEditor
    {
        bool previewsWholeObject;

        protected override IEnumerable<Component> Previewed => previewsWholeObject
            ? base.Previewed.SelectMany(animation => animation.GetComponents<DOTweenAnimation>()).Where(animation => animation.isActive).Distinct()
            : base.Previewed;

        public override void OnInspectorGUI()
        {
            DOTweenAnimation[] animations = targets.OfType<DOTweenAnimation>().ToArray();
            DrawPreviewBar();
            bool hasChanged = DrawWholeObjectToggle(animations);
            foreach (string problem in animations.Select(Problem).OfType<string>().Distinct()) Warn(problem);
            bool findsTargets = animations.Any(animation => Problem(animation) != null) && GUILayout.Button("Find Target");

            var before = animations.Select(TargetSettings).ToArray();
            serializedObject.Update();
            // With several selected, a field is shown if it means the same for all.
            foreach ((string path, string label) in animations.Select<DOTweenAnimation, IEnumerable<(string, string)>>(AnimationRows.Of).Aggregate(Enumerable.Intersect))
            {
                if (path == AnimationRows.Graph) DrawEase(animations[0]);
                else EditorGUILayout.PropertyField(serializedObject.FindProperty(path), new GUIContent(label));
            }
            hasChanged |= serializedObject.ApplyModifiedProperties();

            for (int i = 0; i < animations.Length; i++)
                if (findsTargets || TargetSettings(animations[i]) != before[i]) Retarget(animations[i], before[i].Type);
            if (hasChanged || findsTargets) Preview.Refresh();
        }

        static (DOTweenAnimation.AnimationType Type, DOTweenAnimation.TargetType Kind, GameObject Owner) TargetSettings(DOTweenAnimation animation) =>
            (animation.animationType, animation.forcedTargetType, animation.AnimatedObject);

        static string? Problem(DOTweenAnimation animation)
        {
            if (animation.animationType == DOTweenAnimation.AnimationType.None) return null;
            if (animation.Problem is string problem) return $"the animation cannot play: {problem}";
            // A component that is pasted on another object still points at the first one.
            return animation.isValid && animation.target.gameObject == animation.AnimatedObject ? null : "its target is out of date";
        }

        static void Retarget(DOTweenAnimation animation, DOTweenAnimation.AnimationType typeBefore)
        {
            Undo.RecordObject(animation, "Change Animation");
            AnimationTargets.Choose(animation);
            if (animation.animationType != typeBefore) AnimationRows.ResetOptions(animation);
            PrefabUtility.RecordPrefabInstancePropertyModifications(animation);
        }

        static void DrawEase(DOTweenAnimation animation) => EaseGraph.Draw(
            EditorGUILayout.GetControlRect(false, EaseGraph.Height),
            animation.easeType == Ease.INTERNAL_Custom ? EaseGraph.Of(animation.easeCurve) : EaseGraph.Of(animation.easeType));

        bool DrawWholeObjectToggle(DOTweenAnimation[] animations)
        {
            bool before = previewsWholeObject;
            if (animations.Any(animation => animation.GetComponents<DOTweenAnimation>().Length > 1))
                previewsWholeObject = EditorGUILayout.ToggleLeft("Preview all of the object's animations", before);
            return previewsWholeObject != before;
        }
    }
}
