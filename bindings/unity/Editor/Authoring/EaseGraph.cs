#nullable enable
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>Draws an ease, with room for any overshoot.</summary>
    internal static class EaseGraph
    {
        public const float Height = 48;
        const int Segments = 200;

        /// <summary>Null for a value that is no built-in ease.</summary>
        public static Func<float, float>? Of(Ease ease) =>
            ease is >= Ease.Unset and <= Ease.INTERNAL_Zero ? share => DOVirtual.EasedValue(0f, 1f, share, ease) : null;

        public static Func<float, float>? Of(AnimationCurve? curve) => curve != null ? share => DOVirtual.EasedValue(0f, 1f, share, curve) : null;

        /// <summary>Draws in the part of a row where a field's value would be.</summary>
        public static void Draw(Rect row, Func<float, float>? ease)
        {
            var area = new Rect(row.x + EditorGUIUtility.labelWidth, row.y, row.width - EditorGUIUtility.labelWidth, row.height);
            if (ease == null || area.width <= 0) return;
            float[] values = Enumerable.Range(0, Segments + 1).Select(i => ease((float)i / Segments)).ToArray();
            float bottom = Mathf.Min(0, values.Min()), top = Mathf.Max(1, values.Max());
            float Y(float value) => area.y + area.height * (top - value) / (top - bottom);

            // The shaded band runs from the start value to the end value.
            EditorGUI.DrawRect(new Rect(area.x, Y(1), area.width, Y(0) - Y(1)), new Color(0.5f, 0.5f, 0.5f, 0.2f));
            Color before = Handles.color;
            Handles.color = new Color(0.9f, 0.5f, 0.1f);
            Handles.DrawAAPolyLine(3, values.Select((value, i) => new Vector3(area.x + area.width * i / Segments, Y(value), 0)).ToArray());
            Handles.color = before;
        }
    }
}
