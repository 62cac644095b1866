#nullable enable
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Draws a step as a foldout of the fields that apply to it, and its ease.</summary>
    [CustomPropertyDrawer(typeof(TweenStep))]
    internal sealed class TweenStepDrawer : PropertyDrawer
    {
        static float Gap => EditorGUIUtility.standardVerticalSpacing;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label)
        {
            if (!property.isExpanded) return EditorGUIUtility.singleLineHeight;
            TweenStep step = Read(property);
            float rows = StepRows.Of(step).Sum(row => Gap + EditorGUI.GetPropertyHeight(property.FindPropertyRelative(row.Path)));
            return EditorGUIUtility.singleLineHeight + rows + (step.IsEased ? Gap + EaseGraph.Height : 0);
        }

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            float y = position.y;
            Rect Next(float height)
            {
                y += height + Gap;
                return new Rect(position.x, y - height - Gap, position.width, height);
            }

            TweenStep step = Read(property);
            property.isExpanded = EditorGUI.Foldout(Next(EditorGUIUtility.singleLineHeight), property.isExpanded, StepRows.Title(step), true);
            if (!property.isExpanded) return;
            foreach ((string path, string? name) in StepRows.Of(step))
            {
                SerializedProperty field = property.FindPropertyRelative(path);
                EditorGUI.PropertyField(Next(EditorGUI.GetPropertyHeight(field)), field, name == null ? null : new GUIContent(name));
            }
            if (!step.IsEased) return;

            (Func<float, float>? ease, string note) = StepRows.Graph(step);
            Rect graph = Next(EaseGraph.Height);
            EditorGUI.LabelField(graph, note);
            EaseGraph.Draw(graph, ease);
        }

        /// <summary>A step with the fields that decide what is drawn.</summary>
        static TweenStep Read(SerializedProperty step) => new()
        {
            kind = (StepKind)step.FindPropertyRelative(nameof(TweenStep.kind)).intValue,
            property = (StepProperty)step.FindPropertyRelative(nameof(TweenStep.property)).intValue,
            target = (StepTarget)step.FindPropertyRelative(nameof(TweenStep.target)).intValue,
            eachChild = step.FindPropertyRelative(nameof(TweenStep.eachChild)).boolValue,
            start = (StepStart)step.FindPropertyRelative(nameof(TweenStep.start)).intValue,
            loops = step.FindPropertyRelative(nameof(TweenStep.loops)).intValue,
            easing = (StepEasing)step.FindPropertyRelative(nameof(TweenStep.easing)).intValue,
            ease = (Ease)step.FindPropertyRelative(nameof(TweenStep.ease)).intValue,
            curve = step.FindPropertyRelative(nameof(TweenStep.curve)).animationCurveValue,
            frequency = step.FindPropertyRelative(nameof(TweenStep.frequency)).floatValue,
            dampingRatio = step.FindPropertyRelative(nameof(TweenStep.dampingRatio)).floatValue,
        };
    }
}
