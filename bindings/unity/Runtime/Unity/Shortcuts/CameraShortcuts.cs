#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class ShortcutExtensions
    {
        static readonly Property<Camera, float> Aspect = new(t => t.aspect, (t, v) => t.aspect = v);
        static readonly Property<Camera, Color> Background = new(t => t.backgroundColor, (t, v) => t.backgroundColor = v);
        static readonly Property<Camera, float> FarClip = new(t => t.farClipPlane, (t, v) => t.farClipPlane = v);
        static readonly Property<Camera, float> NearClip = new(t => t.nearClipPlane, (t, v) => t.nearClipPlane = v);
        internal static readonly Property<Camera, float> FieldOfView = new(t => t.fieldOfView, (t, v) => t.fieldOfView = v);
        internal static readonly Property<Camera, float> OrthoSize = new(t => t.orthographicSize, (t, v) => t.orthographicSize = v);
        static readonly Property<Camera, Rect> PixelRect = new(t => t.pixelRect, (t, v) => t.pixelRect = v);
        static readonly Property<Camera, Rect> Viewport = new(t => t.rect, (t, v) => t.rect = v) { ValueName = PixelRect.ValueName };
        static readonly Property<Camera, Vector3> CameraAngles = new(t => t.transform.localEulerAngles, (t, v) => t.transform.localRotation = EulerAngles.ToRotation(v)) { ValueName = ValueNames.Rotation };

        /// <summary>Tweens the aspect ratio.</summary>
        public static TweenerCore<float, float, FloatOptions> DOAspect(this Camera? target, float endValue, float duration) =>
            Aspect.To(target, endValue, duration);

        /// <summary>Tweens the background colour.</summary>
        public static TweenerCore<Color, Color, ColorOptions> DOColor(this Camera? target, Color endValue, float duration) =>
            Background.To(target, endValue, duration);

        /// <summary>Tweens the far clip plane.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFarClipPlane(this Camera? target, float endValue, float duration) =>
            FarClip.To(target, endValue, duration);

        /// <summary>Tweens the near clip plane.</summary>
        public static TweenerCore<float, float, FloatOptions> DONearClipPlane(this Camera? target, float endValue, float duration) =>
            NearClip.To(target, endValue, duration);

        /// <summary>Tweens the field of view.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFieldOfView(this Camera? target, float endValue, float duration) =>
            FieldOfView.To(target, endValue, duration);

        /// <summary>Tweens the orthographic size.</summary>
        public static TweenerCore<float, float, FloatOptions> DOOrthoSize(this Camera? target, float endValue, float duration) =>
            OrthoSize.To(target, endValue, duration);

        /// <summary>Tweens the viewport, in pixels.</summary>
        public static TweenerCore<Rect, Rect, RectOptions> DOPixelRect(this Camera? target, Rect endValue, float duration) =>
            PixelRect.To(target, endValue, duration);

        /// <summary>Tweens the viewport, in shares of the screen.</summary>
        public static TweenerCore<Rect, Rect, RectOptions> DORect(this Camera? target, Rect endValue, float duration) =>
            Viewport.To(target, endValue, duration);

        /// <summary>Shakes the camera across its view.</summary>
        public static Tweener DOShakePosition(this Camera? target, float duration, float strength = 3, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            new ViewOffset().Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: true, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the camera, with a strength for each of its own axes.</summary>
        public static Tweener DOShakePosition(this Camera? target, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            new ViewOffset().Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the camera's local rotation.</summary>
        public static Tweener DOShakeRotation(this Camera? target, float duration, float strength = 90, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            CameraAngles.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: false, vibrato, randomness, fadeOut, randomnessMode));

        /// <summary>Shakes the camera's local rotation, with a strength for each axis.</summary>
        public static Tweener DOShakeRotation(this Camera? target, float duration, Vector3 strength, int vibrato = 10, float randomness = 90, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            CameraAngles.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode));

        // An offset along the camera's own axes, from the pose it had when last read.
        internal sealed class ViewOffset : Property<Vector3>
        {
            Vector3 origin;
            Quaternion facing;

            public ViewOffset() => ValueName = ValueNames.Position;

            public override Vector3 Get(object subject)
            {
                Transform body = ((Camera)subject).transform;
                (origin, facing) = (body.localPosition, body.localRotation);
                return Vector3.zero;
            }

            public override void Set(object subject, Vector3 value) => ((Camera)subject).transform.localPosition = origin + facing * value;
        }
    }
}
