#nullable enable
using Oxitween.Core;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>The ways of tweening a property, which every shortcut is one call to.</summary>
    internal static class Shortcut
    {
        public static TweenerCore<T1, T2, TOptions> Animate<T1, T2, TOptions>(this Property<T1> property, object? target, TweenerCore<T1, T2, TOptions> tweener)
            where TOptions : struct, IPlugOptions => tweener.Bind(property, target);

        public static TweenerCore<float, float, FloatOptions> To(this Property<float> property, object? target, float end, float duration, bool snapping = false) =>
            new FloatTweener(end, duration) { plugOptions = { snapping = snapping } }.Bind(property, target);

        public static TweenerCore<Vector2, Vector2, VectorOptions> To(this Property<Vector2> property, object? target, Vector2 end, float duration, bool snapping = false) =>
            new VectorTweener<Vector2>(end, duration, snapping: snapping).Bind(property, target);

        public static TweenerCore<Vector3, Vector3, VectorOptions> To(this Property<Vector3> property, object? target, Vector3 end, float duration, bool snapping = false) =>
            new VectorTweener<Vector3>(end, duration, snapping: snapping).Bind(property, target);

        public static TweenerCore<Vector4, Vector4, VectorOptions> To(this Property<Vector4> property, object? target, Vector4 end, float duration) =>
            new VectorTweener<Vector4>(end, duration).Bind(property, target);

        public static TweenerCore<Color, Color, ColorOptions> To(this Property<Color> property, object? target, Color end, float duration) =>
            new ColorTweener(end, duration).Bind(property, target);

        public static TweenerCore<Rect, Rect, RectOptions> To(this Property<Rect> property, object? target, Rect end, float duration) =>
            new RectTweener(end, duration).Bind(property, target);

        public static TweenerCore<Quaternion, Vector3, QuaternionOptions> To(this Property<Quaternion> property, object? target, Vector3 angles, float duration, RotateMode mode) =>
            new RotationTweener(angles, duration, mode).Bind(property, target);

        public static TweenerCore<Quaternion, Quaternion, NoOptions> To(this Property<Quaternion> property, object? target, Quaternion end, float duration) =>
            new SimpleTweener<Quaternion, NoOptions>(NativeMethods.OXT_VALUE_QUAT, end, duration).Bind(property, target);

        public static TweenerCore<Vector2, Vector2, VectorOptions> ToAxis(this Property<Vector2> property, object? target, AxisConstraint axis, float end, float duration, bool snapping = false) =>
            new VectorTweener<Vector2>(Along(axis, end), duration, axis, snapping).Bind(property, target);

        public static TweenerCore<Vector3, Vector3, VectorOptions> ToAxis(this Property<Vector3> property, object? target, AxisConstraint axis, float end, float duration, bool snapping = false) =>
            new VectorTweener<Vector3>(Along(axis, end), duration, axis, snapping).Bind(property, target);

        public static TweenerCore<Color, Color, ColorOptions> Fade(this Property<Color> property, object? target, float alpha, float duration) =>
            ColorTweener.Fade(alpha, duration).Bind(property, target);

        public static TweenerCore<string, string, StringOptions> Type(
            this Property<string> property, object? target, string? text, float duration, bool richText, ScrambleMode scrambleMode, string? scrambleChars)
        {
            var tweener = new StringTweener(text!, duration).Bind(property, target);
            tweener.SetOptions(richText, scrambleMode, scrambleChars);
            return tweener;
        }

        public static Tweener Blend(this Property<Color> property, Object? target, Color end, float duration) =>
            property.To(target, target == null ? end : end - property.Get(target), duration).SetBlendable();

        // One jump in a sequence, which carries the ease: DOTween's signature returns a sequence.
        public static Sequence Jump(this Property<Vector3> property, object? target, Vector3 end, float power, int jumps, float duration, bool snapping) =>
            property.Jump(target, new JumpTweener(end, power, jumps, duration, snapping));

        public static Sequence Jump(this Property<Vector3> property, object? target, JumpTweener jump) =>
            DOTween.Sequence(target).SetEase(DOTween.defaultEaseType).AppendPart(jump.Bind(property, target).SetEase(Ease.Linear));

        public static Sequence Through(this Property<Color> property, Object? target, Gradient? gradient, float duration)
        {
            Sequence sequence = DOTween.Sequence(target);
            GradientColorKey[] keys = gradient?.colorKeys ?? System.Array.Empty<GradientColorKey>();
            // A first key at time 0 is no leg: the colour takes it at once.
            bool startsAtKey = keys.Length > 0 && keys[0].time <= 0;
            for (int i = startsAtKey ? 1 : 0; i < keys.Length && !sequence.IsReleased; i++)
            {
                float from = i == 0 ? 0 : keys[i - 1].time, to = i == keys.Length - 1 ? 1 : keys[i].time;
                sequence.AppendPart(property.To(target, keys[i].color, (to - from) * duration).SetEase(Ease.Linear));
            }
            if (startsAtKey && !sequence.IsReleased && target != null) property.Set(target, keys[0].color);
            return sequence;
        }

        public static Vector3 Along(AxisConstraint axis, float value) =>
            new((axis & AxisConstraint.X) != 0 ? value : 0, (axis & AxisConstraint.Y) != 0 ? value : 0, (axis & AxisConstraint.Z) != 0 ? value : 0);

        public static Vector3 FromLocal(this Transform body, Vector3 localPosition) =>
            body.parent == null ? localPosition : body.parent.TransformPoint(localPosition);

        // Without a part that was refused, the shortcut would complete at once, so it is refused too.
        static Sequence AppendPart(this Sequence whole, Tween part)
        {
            if (whole.IsReleased) return whole;
            if (!part.IsReleased && whole.TryAdd(Placement.Append, 0, part)) return whole;
            whole.Fail();
            return whole;
        }
    }
}
