#nullable enable
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Lists the live top-level tweens, with buttons to pause and kill them.</summary>
    internal sealed class LiveTweensWindow : EditorWindow
    {
        const int MostRows = 200;

        readonly List<Tween> tweens = new();
        Vector2 scroll;
        GUIStyle? plainText;

        [MenuItem("Window/Analysis/Oxitween")]
        static void Open() => GetWindow<LiveTweensWindow>("Oxitween");

        void OnInspectorUpdate() => Repaint();

        void OnGUI()
        {
            // Names and ids are the user's text, so they must not be read as markup.
            plainText ??= new GUIStyle(EditorStyles.label) { richText = false };
            Groups.List(Group.All, playingOnly: false, tweens);
            GUILayout.Label($"{tweens.Count} live tweens" + (tweens.Count > MostRows ? $", the oldest {MostRows} shown" : ""), EditorStyles.boldLabel);
            scroll = EditorGUILayout.BeginScrollView(scroll);
            for (int i = 0; i < tweens.Count && i < MostRows; i++) Row(tweens[i], plainText);
            EditorGUILayout.EndScrollView();
            tweens.Clear();
        }

        static void Row(Tween tween, GUIStyle style)
        {
            EditorGUILayout.BeginHorizontal();
            GUILayout.Label(Log.Describe(tween), style);
            string loops = tween.Loops() < 0 ? "∞" : tween.Loops().ToString();
            GUILayout.Label($"{tween.position:F2} / {tween.Duration(false):F2} s, {tween.CompletedLoops()} / {loops} loops", style, GUILayout.Width(200));
            if (GUILayout.Button(tween.IsPlaying() ? "Pause" : "Play", GUILayout.Width(50))) tween.TogglePause();
            if (GUILayout.Button("Kill", GUILayout.Width(50))) tween.Kill();
            EditorGUILayout.EndHorizontal();
        }
    }
}
