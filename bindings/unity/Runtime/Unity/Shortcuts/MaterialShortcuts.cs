#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class ShortcutExtensions
    {
        internal static readonly ShaderProperties<Color> Colors = new((t, id) => t.GetColor(id), (t, id, v) => t.SetColor(id, v));
        internal static readonly ShaderProperties<Vector2> Offsets = new((t, id) => t.GetTextureOffset(id), (t, id, v) => t.SetTextureOffset(id, v));
        internal static readonly ShaderProperties<Vector2> Tilings = new((t, id) => t.GetTextureScale(id), (t, id, v) => t.SetTextureScale(id, v));
        internal static readonly ShaderProperties<float> Floats = new((t, id) => t.GetFloat(id), (t, id, v) => t.SetFloat(id, v));
        static readonly ShaderProperties<Vector4> Vectors = new((t, id) => t.GetVector(id), (t, id, v) => t.SetVector(id, v));
        internal static readonly Property<Material, Color> MainColor = new(t => t.color, (t, v) => t.color = v) { ValueName = Colors.NameOfMain("_BaseColor", "_Color") };
        static readonly Property<Material, Vector2> MainOffset = new(t => t.mainTextureOffset, (t, v) => t.mainTextureOffset = v) { ValueName = Offsets.NameOfMain("_BaseMap", "_MainTex") };
        static readonly Property<Material, Vector2> MainTiling = new(t => t.mainTextureScale, (t, v) => t.mainTextureScale = v) { ValueName = Tilings.NameOfMain("_BaseMap", "_MainTex") };

        /// <summary>Tweens the main colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Material? target, Color endValue, float duration) =>
            MainColor.To(target, endValue, duration);

        /// <summary>Tweens a colour property.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Material? target, Color endValue, string? property, float duration) =>
            Colors[property].To(target, endValue, duration);

        /// <summary>Tweens a colour property.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Material? target, Color endValue, int propertyID, float duration) =>
            Colors[propertyID].To(target, endValue, duration);

        /// <summary>Tweens the alpha of the main colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Material? target, float endValue, float duration) =>
            MainColor.Fade(target, endValue, duration);

        /// <summary>Tweens the alpha of a colour property.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Material? target, float endValue, string? property, float duration) =>
            Colors[property].Fade(target, endValue, duration);

        /// <summary>Tweens the alpha of a colour property.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOFade(this Material? target, float endValue, int propertyID, float duration) =>
            Colors[propertyID].Fade(target, endValue, duration);

        /// <summary>Tweens the main colour so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Material? target, Color endValue, float duration) =>
            MainColor.Blend(target, endValue, duration);

        /// <summary>Tweens a colour property so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Material? target, Color endValue, string? property, float duration) =>
            Colors[property].Blend(target, endValue, duration);

        /// <summary>Tweens a colour property so that other blendable tweens add to it.</summary>
        public static Tweener DOBlendableColor(this Material? target, Color endValue, int propertyID, float duration) =>
            Colors[propertyID].Blend(target, endValue, duration);

        /// <summary>Tweens a float property.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFloat(this Material? target, float endValue, string? property, float duration) =>
            Floats[property].To(target, endValue, duration);

        /// <summary>Tweens a float property.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFloat(this Material? target, float endValue, int propertyID, float duration) =>
            Floats[propertyID].To(target, endValue, duration);

        /// <summary>Tweens a vector property.</summary>
        public static TweenerCore<Vector4, Vector4, VectorOptions> DOVector(this Material? target, Vector4 endValue, string? property, float duration) =>
            Vectors[property].To(target, endValue, duration);

        /// <summary>Tweens a vector property.</summary>
        public static TweenerCore<Vector4, Vector4, VectorOptions> DOVector(this Material? target, Vector4 endValue, int propertyID, float duration) =>
            Vectors[propertyID].To(target, endValue, duration);

        /// <summary>Tweens the main texture's offset.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOOffset(this Material? target, Vector2 endValue, float duration) =>
            MainOffset.To(target, endValue, duration);

        /// <summary>Tweens a texture's offset.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOOffset(this Material? target, Vector2 endValue, string? property, float duration) =>
            Offsets[property].To(target, endValue, duration);

        /// <summary>Tweens the main texture's tiling.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOTiling(this Material? target, Vector2 endValue, float duration) =>
            MainTiling.To(target, endValue, duration);

        /// <summary>Tweens a texture's tiling.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOTiling(this Material? target, Vector2 endValue, string? property, float duration) =>
            Tilings[property].To(target, endValue, duration);
    }
}
