#if OXITWEEN_UITOOLKIT
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;
using UnityEngine.UIElements;

namespace Oxitween
{
    /// <summary>Tweens for UI Toolkit elements, through their translate, scale and rotate styles.</summary>
    public static class DOTweenModuleUIToolkit
    {
        static readonly Property<VisualElement, Vector3> Offset = new(
            t => t.resolvedStyle.translate,
            (t, v) => t.style.translate = new Translate(v.x, v.y, v.z));
        static readonly Property<VisualElement, Vector2> FlatOffset = new(
            t => t.resolvedStyle.translate,
            (t, v) => t.style.translate = new Translate(v.x, v.y, t.resolvedStyle.translate.z))
        { ValueName = Offset.ValueName };
        static readonly Property<VisualElement, Vector2> Size = new(
            t => t.resolvedStyle.scale.value,
            (t, v) => t.style.scale = new Scale(new Vector3(v.x, v.y, 1)));
        static readonly Property<VisualElement, float> Degrees = new(
            t => InDegrees(t.resolvedStyle.rotate.angle),
            (t, v) => t.style.rotate = new Rotate(new Angle(v)));

        /// <summary>Tweens the translation, depth included.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMove(this VisualElement? target, Vector3 endValue, float duration, bool snapping = false) =>
            Offset.To(target, endValue, duration, snapping);

        /// <summary>Tweens the translation.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOMove(this VisualElement? target, Vector2 endValue, float duration, bool snapping = false) =>
            FlatOffset.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the translation.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveX(this VisualElement? target, float endValue, float duration, bool snapping = false) =>
            Offset.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the translation.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveY(this VisualElement? target, float endValue, float duration, bool snapping = false) =>
            Offset.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the Z of the translation.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOMoveZ(this VisualElement? target, float endValue, float duration, bool snapping = false) =>
            Offset.ToAxis(target, AxisConstraint.Z, endValue, duration, snapping);

        /// <summary>Tweens the scale.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOScale(this VisualElement? target, Vector2 endValue, float duration) =>
            Size.To(target, endValue, duration);

        /// <summary>Tweens the scale to the same value on both axes.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOScale(this VisualElement? target, float endValue, float duration) =>
            Size.To(target, Vector2.one * endValue, duration);

        /// <summary>Tweens the angle, in degrees.</summary>
        public static TweenerCore<float, float, FloatOptions> DORotate(this VisualElement? target, float endValue, float duration) =>
            Degrees.To(target, endValue, duration);

        /// <summary>Knocks the translation, which springs back.</summary>
        public static Tweener DOPunch(this VisualElement? target, Vector3 punch, float duration, int vibrato = 10, float elasticity = 1, bool snapping = false) =>
            Offset.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity)).SetOptions(snapping);

        /// <summary>Shakes the translation.</summary>
        public static Tweener DOShake(this VisualElement? target, float duration, float strength = 100, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            Offset.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: true, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        /// <summary>Shakes the translation, with a strength for each axis.</summary>
        public static Tweener DOShake(this VisualElement? target, float duration, Vector2 strength, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            Offset.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        static float InDegrees(Angle angle) =>
            angle.value * angle.unit switch { AngleUnit.Gradian => 0.9f, AngleUnit.Radian => Mathf.Rad2Deg, AngleUnit.Turn => 360, _ => 1 };
    }
}
#endif
