#nullable enable
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Lists the live top-level tweens, to filter, scrub, pause and kill them and to find where they come from.</summary>
    internal sealed class LiveTweensWindow : EditorWindow
    {
        // Serialized, so that they last through the domain reload on entering Play.
        [SerializeField] string filter = "";
        [SerializeField] bool recordsOrigins;

        readonly LiveTweenList list = new();
        Vector2 scroll;
        GUIStyle? plainText;

        [MenuItem("Window/Analysis/Oxitween")]
        static void Open() => GetWindow<LiveTweensWindow>("Oxitween");

        void OnEnable() => Origin.IsRecorded = recordsOrigins;

        void OnDisable() => Origin.IsRecorded = false;

        void OnInspectorUpdate() => Repaint();

        void OnGUI()
        {
            // Names and ids are the user's text, so they must not be read as markup.
            plainText ??= new GUIStyle(EditorStyles.label) { richText = false };
            // Before the filter can change, since IMGUI needs the same controls as in the layout pass just gone.
            list.Refresh(filter);
            filter = EditorGUILayout.TextField("Filter", filter) ?? "";
            Origin.IsRecorded = recordsOrigins = GUILayout.Toggle(recordsOrigins, "Record where new tweens are made (slow)");
            GUILayout.Label(list.Summary, EditorStyles.boldLabel);
            scroll = EditorGUILayout.BeginScrollView(scroll);
            foreach (LiveTweenRow row in list.Rows) Draw(row, plainText);
            EditorGUILayout.EndScrollView();
            list.Rows.Clear();
        }

        // Every row has the same controls whatever its state, which a click on an earlier row may have changed.
        static void Draw(LiveTweenRow row, GUIStyle style)
        {
            EditorGUILayout.BeginHorizontal();
            GUILayout.Label(row.Title, style);
            if (GUILayout.Button($"{row.MadeAt}", style, GUILayout.Width(160)) && row.MadeAt is { } origin)
                InternalEditorUtility.OpenFileAtLineExternal(origin.File, origin.Line);
            GUILayout.Label(row.Status, style, GUILayout.Width(200));
            float time = Mathf.Min(row.Time, row.Span), wanted = EditorGUILayout.Slider(time, 0, row.Span, GUILayout.Width(180));
            if (wanted != time) row.Scrub(wanted);
            if (GUILayout.Button("Select", GUILayout.Width(55)) && row.Target is { } target)
                Selection.activeObject = target is Component component ? component.gameObject : target;
            if (GUILayout.Button(row.IsPlaying ? "Pause" : "Play", GUILayout.Width(50))) row.TogglePause();
            if (GUILayout.Button("Kill", GUILayout.Width(50))) row.Kill();
            EditorGUILayout.EndHorizontal();
        }
    }
}
