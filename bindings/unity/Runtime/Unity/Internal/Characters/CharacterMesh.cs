#if OXITWEEN_TEXTMESHPRO
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using TMPro;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Poses the visible characters of one text, and does so again whenever TextMeshPro rebuilds its mesh.</summary>
    // It must not refer to its text: Unity's collector would then free neither.
    internal sealed class CharacterMesh
    {
        const int CornersPerCharacter = 4;

        static readonly ConditionalWeakTable<TMP_Text, CharacterMesh> byText = new();

        // By visible character, and never empty: see CharacterValues.At.
        public Vector3[] Offsets = { Vector3.zero };
        public float[] Scales = { 1 }, Angles = { 0 }, Alphas = { 1 };
        public Color[] Tints = { Color.white };

        // The text as TextMeshPro laid it out.
        readonly List<(int Mesh, int FirstVertex)> characters = new();
        readonly List<(Vector3 Position, Color32 Color)> corners = new();

        public static CharacterMesh Of(TMP_Text text)
        {
            if (byText.TryGetValue(text, out CharacterMesh mesh)) return mesh;
            byText.Add(text, mesh = new CharacterMesh());
            text.OnPreRenderText += mesh.OnRebuilt;
            return mesh;
        }

        public static int CountVisible(TMP_Text text)
        {
            CharacterMesh mesh = Of(text);
            mesh.characters.Clear();
            text.ForceMeshUpdate(true, false);
            // TextMeshPro lays out no text before its Awake, so that one is judged by its string.
            return mesh.characters.Count > 0 ? mesh.characters.Count : (text.text ?? "").Count(c => !char.IsWhiteSpace(c));
        }

        public static void Reset(TMP_Text text)
        {
            if (!byText.TryGetValue(text, out CharacterMesh mesh)) return;
            (mesh.Offsets, mesh.Tints) = (new[] { Vector3.zero }, new[] { Color.white });
            (mesh.Scales, mesh.Angles, mesh.Alphas) = (new[] { 1f }, new[] { 0f }, new[] { 1f });
            mesh.Redraw(text);
        }

        public void Redraw(TMP_Text text)
        {
            // An emptied text keeps its old vertices, which must not be drawn again.
            if (characters.Count == 0 || text.textInfo.characterCount == 0) return;
            Pose(text.textInfo);
            text.UpdateVertexData(TMP_VertexDataUpdateFlags.Vertices | TMP_VertexDataUpdateFlags.Colors32);
        }

        void OnRebuilt(TMP_TextInfo info)
        {
            characters.Clear();
            corners.Clear();
            for (int i = 0; i < info.characterCount; i++)
            {
                ref TMP_CharacterInfo character = ref info.characterInfo[i];
                if (!character.isVisible) continue;
                characters.Add((character.materialReferenceIndex, character.vertexIndex));
                ref TMP_MeshInfo mesh = ref info.meshInfo[character.materialReferenceIndex];
                for (int vertex = character.vertexIndex; vertex < character.vertexIndex + CornersPerCharacter; vertex++)
                    corners.Add((mesh.vertices[vertex], mesh.colors32[vertex]));
            }
            Pose(info);
        }

        void Pose(TMP_TextInfo info)
        {
            for (int i = 0; i < characters.Count; i++)
            {
                (int meshIndex, int firstVertex) = characters[i];
                ref TMP_MeshInfo mesh = ref info.meshInfo[meshIndex];
                // Measuring a new text can shrink the arrays ahead of the rebuild.
                if (firstVertex + CornersPerCharacter > mesh.vertices.Length) continue;

                int firstCorner = i * CornersPerCharacter;
                Vector3 centre = (corners[firstCorner].Position + corners[firstCorner + 2].Position) / 2, offset = Offsets.At(i);
                float radians = Angles.At(i) * Mathf.Deg2Rad, cos = Mathf.Cos(radians) * Scales.At(i), sin = Mathf.Sin(radians) * Scales.At(i);
                Color tint = Tints.At(i);
                tint.a *= Alphas.At(i);
                for (int corner = 0; corner < CornersPerCharacter; corner++)
                {
                    (Vector3 position, Color color) = corners[firstCorner + corner];
                    Vector3 arm = position - centre;
                    mesh.vertices[firstVertex + corner] = centre + offset + new Vector3(arm.x * cos - arm.y * sin, arm.x * sin + arm.y * cos, arm.z);
                    mesh.colors32[firstVertex + corner] = new Color(color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a * tint.a);
                }
            }
        }
    }

    internal static class CharacterValues
    {
        /// <summary>A character's value. Those past the end, which a longer text has, go with the last.</summary>
        public static T At<T>(this T[] values, int character) => values[Math.Min(character, values.Length - 1)];
    }

    /// <summary>One of the values that every character has.</summary>
    internal sealed class CharacterProperty<T> : Property<T[]>
    {
        public delegate ref T[] Field(CharacterMesh mesh);

        /// <summary>Gives the first value plus a share of the second.</summary>
        public readonly Func<T, T, float, T> Add;

        readonly Field field;

        public CharacterProperty(Field field, Func<T, T, float, T> add) => (this.field, Add) = (field, add);

        public override T[] Get(object subject) => field(CharacterMesh.Of((TMP_Text)subject));

        public override void Set(object subject, T[] value)
        {
            var text = (TMP_Text)subject;
            CharacterMesh mesh = CharacterMesh.Of(text);
            field(mesh) = value;
            mesh.Redraw(text);
        }
    }
}
#endif
