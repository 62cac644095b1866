using System;
using System.Linq;
using UnityEngine;

namespace TMPro
{
    [Flags]
    public enum TMP_VertexDataUpdateFlags { None = 0, Vertices = 1, Colors32 = 16, All = 255 }

    public struct TMP_CharacterInfo
    {
        public bool isVisible;
        public int vertexIndex, materialReferenceIndex;
        public float baseLine;
    }

    public struct TMP_MeshInfo
    {
        public Vector3[] vertices;
        public Color32[] colors32;
    }

    public class TMP_TextInfo
    {
        public int characterCount;
        public TMP_CharacterInfo[] characterInfo = new TMP_CharacterInfo[8];
        public TMP_MeshInfo[] meshInfo = new TMP_MeshInfo[1];
    }

    public static class ShaderUtilities
    {
        public static int ID_GlowColor = Shader.PropertyToID("_GlowColor");
    }

    // Lays a text out in one line of unit squares. Digits stand for a fallback font, which has a mesh of its own.
    public abstract class TMP_Text : UnityEngine.UI.MaskableGraphic
    {
        static readonly Vector3[] Corners = { new(0, 0, 0), new(0, 1, 0), new(1, 1, 0), new(1, 0, 0) };

        internal TMP_MeshInfo[] Drawn = Array.Empty<TMP_MeshInfo>();
        char[] characters = new char[64];
        int length = -1;
        string given;
        Material ownMaterial;

        public virtual event Action<TMP_TextInfo> OnPreRenderText;

        public virtual string text { get => length < 0 ? given : new string(characters, 0, length); set => (given, length) = (value, -1); }
        public float alpha { get => color.a; set => color = new Color(color.r, color.g, color.b, value); }
        public float fontSize { get; set; } = 36;
        public int maxVisibleCharacters { get; set; } = 99999;
        public Color32 faceColor { get; set; } = Color.white;
        public Color32 outlineColor { get; set; } = Color.black;
        public TMP_TextInfo textInfo { get; } = new();
        public virtual Material fontSharedMaterial { get; set; } = new(null);

        // Asking for it gives the text a copy, which it draws with from then on.
        public Material fontMaterial
        {
            get
            {
                if (ownMaterial == fontSharedMaterial) return ownMaterial;
                ownMaterial = new Material(null);
                ownMaterial.SetColor(ShaderUtilities.ID_GlowColor, fontSharedMaterial.GetColor(ShaderUtilities.ID_GlowColor));
                return fontSharedMaterial = ownMaterial;
            }
        }

        public void SetCharArray(char[] sourceText, int start, int length)
        {
            if (characters.Length < length) characters = new char[length];
            Array.Copy(sourceText, start, characters, 0, this.length = length);
        }

        public virtual void ForceMeshUpdate(bool ignoreActiveState = false, bool forceTextReparsing = false)
        {
            if (!isActiveAndEnabled && !ignoreActiveState) return;
            string shown = text ?? "";
            textInfo.characterCount = shown.Length;
            if (shown == "")
            {
                // The mesh is cleared without the event, and the arrays keep the old text.
                Drawn = Array.Empty<TMP_MeshInfo>();
                return;
            }
            LayOut(shown);
            OnPreRenderText?.Invoke(textInfo);
            UpdateVertexData(TMP_VertexDataUpdateFlags.All);
        }

        public virtual void UpdateVertexData(TMP_VertexDataUpdateFlags flags)
        {
            Touch();
            if (Drawn.Length == 0) Drawn = Array.ConvertAll(textInfo.meshInfo, mesh => Mesh(mesh.vertices.Length));
            for (int i = 0; i < Drawn.Length; i++)
            {
                if ((flags & TMP_VertexDataUpdateFlags.Vertices) != 0) textInfo.meshInfo[i].vertices.CopyTo(Drawn[i].vertices, 0);
                if ((flags & TMP_VertexDataUpdateFlags.Colors32) != 0) textInfo.meshInfo[i].colors32.CopyTo(Drawn[i].colors32, 0);
            }
        }

        static TMP_MeshInfo Mesh(int vertices) => new() { vertices = new Vector3[vertices], colors32 = new Color32[vertices] };

        void LayOut(string shown)
        {
            Drawn = Array.Empty<TMP_MeshInfo>();
            textInfo.characterInfo = new TMP_CharacterInfo[shown.Length + 8];
            textInfo.meshInfo = new[] { Mesh(4 * shown.Length), Mesh(4 * shown.Length) };
            var used = new int[2];
            for (int i = 0; i < shown.Length && i < maxVisibleCharacters; i++)
            {
                if (char.IsWhiteSpace(shown[i])) continue;
                int material = char.IsDigit(shown[i]) ? 1 : 0;
                textInfo.characterInfo[i] = new() { isVisible = true, vertexIndex = used[material], materialReferenceIndex = material };
                foreach (Vector3 corner in Corners)
                {
                    textInfo.meshInfo[material].vertices[used[material]] = corner + Vector3.right * i;
                    textInfo.meshInfo[material].colors32[used[material]++] = color;
                }
            }
        }
    }

    public class TextMeshProUGUI : TMP_Text { }

    public class TextMeshPro : TMP_Text { }
}

namespace UnityDouble
{
    public static class DrawnText
    {
        // What the renderer was last given: each visible character's bottom left corner, its top right one, and its colour.
        public static (Vector3 Low, Vector3 High, Color Color)[] Of(TMPro.TMP_Text text) => text.textInfo.characterInfo
            .Where(character => character.isVisible && text.Drawn.Length > 0)
            .Select(character => (Mesh: text.Drawn[character.materialReferenceIndex], First: character.vertexIndex))
            .Select(quad => (quad.Mesh.vertices[quad.First], quad.Mesh.vertices[quad.First + 2], (Color)quad.Mesh.colors32[quad.First]))
            .ToArray();
    }
}
