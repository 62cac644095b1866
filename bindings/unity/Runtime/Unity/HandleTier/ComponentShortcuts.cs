#nullable enable
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using static Oxitween.ShortcutExtensions;

namespace Oxitween.HandleTier
{
    /// <summary>Tweens of sprites, materials, cameras, lights and sound that allocate nothing.</summary>
    public static class ComponentShortcuts
    {
        /// <summary>Tweens the colour.</summary>
        public static TweenHandle TweenColor(this SpriteRenderer target, Color end, float duration) =>
            DOTweenModuleSprite.Tint.Move(target, end, duration);

        /// <summary>Tweens the alpha.</summary>
        public static TweenHandle TweenAlpha(this SpriteRenderer target, float end, float duration) =>
            DOTweenModuleSprite.Tint.MoveAxis(target, OXT_AXIS_W, end, duration);

        /// <summary>Tweens the main colour.</summary>
        public static TweenHandle TweenColor(this Material target, Color end, float duration) =>
            MainColor.Move(target, end, duration);

        /// <summary>Tweens the alpha of the main colour.</summary>
        public static TweenHandle TweenAlpha(this Material target, float end, float duration) =>
            MainColor.MoveAxis(target, OXT_AXIS_W, end, duration);

        /// <summary>Tweens a colour property, given by <see cref="Shader.PropertyToID"/>.</summary>
        public static TweenHandle TweenColor(this Material target, int propertyId, Color end, float duration) =>
            Colors[propertyId].Move(target, end, duration);

        /// <summary>Tweens a float property, given by <see cref="Shader.PropertyToID"/>.</summary>
        public static TweenHandle TweenFloat(this Material target, int propertyId, float end, float duration) =>
            Floats[propertyId].Move(target, end, duration);

        /// <summary>Tweens the field of view.</summary>
        public static TweenHandle TweenFieldOfView(this Camera target, float end, float duration) =>
            FieldOfView.Move(target, end, duration);

        /// <summary>Tweens the orthographic size.</summary>
        public static TweenHandle TweenOrthographicSize(this Camera target, float end, float duration) =>
            OrthoSize.Move(target, end, duration);

        /// <summary>Tweens the colour.</summary>
        public static TweenHandle TweenColor(this Light target, Color end, float duration) =>
            LightColor.Move(target, end, duration);

        /// <summary>Tweens the intensity.</summary>
        public static TweenHandle TweenIntensity(this Light target, float end, float duration) =>
            Intensity.Move(target, end, duration);

#if OXITWEEN_AUDIO
        /// <summary>Tweens the volume.</summary>
        public static TweenHandle TweenVolume(this AudioSource target, float end, float duration) =>
            DOTweenModuleAudio.Volume.Move(target, end, duration);
#endif
    }
}
