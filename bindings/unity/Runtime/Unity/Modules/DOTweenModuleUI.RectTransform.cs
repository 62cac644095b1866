#nullable enable
using Oxitween.Core;
using Oxitween.Plugins;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tweens for rect transforms, canvas groups and uGUI.</summary>
    public static partial class DOTweenModuleUI
    {
        internal static readonly Property<RectTransform, Vector2> AnchorPos = new(new AnchorPosAccessor()) { ValueName = ValueNames.Position };
        static readonly Property<RectTransform, Vector3> FlatAnchorPos = new(t => t.anchoredPosition, (t, v) => t.anchoredPosition = v) { ValueName = ValueNames.Position, IsFlat = true };
        static readonly Property<RectTransform, Vector3> AnchorPos3D = new(t => t.anchoredPosition3D, (t, v) => t.anchoredPosition3D = v) { ValueName = ValueNames.Position };
        static readonly Property<RectTransform, Vector2> AnchorMax = new(t => t.anchorMax, (t, v) => t.anchorMax = v);
        static readonly Property<RectTransform, Vector2> AnchorMin = new(t => t.anchorMin, (t, v) => t.anchorMin = v);
        static readonly Property<RectTransform, Vector2> Pivot = new(t => t.pivot, (t, v) => t.pivot = v);
        internal static readonly Property<RectTransform, Vector2> SizeDelta = new(t => t.sizeDelta, (t, v) => t.sizeDelta = v);

        /// <summary>Tweens the anchored position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOAnchorPos(this RectTransform? target, Vector2 endValue, float duration, bool snapping = false) =>
            AnchorPos.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the anchored position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOAnchorPosX(this RectTransform? target, float endValue, float duration, bool snapping = false) =>
            AnchorPos.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the anchored position.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOAnchorPosY(this RectTransform? target, float endValue, float duration, bool snapping = false) =>
            AnchorPos.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the anchored position, depth included.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOAnchorPos3D(this RectTransform? target, Vector3 endValue, float duration, bool snapping = false) =>
            AnchorPos3D.To(target, endValue, duration, snapping);

        /// <summary>Tweens the X of the anchored position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOAnchorPos3DX(this RectTransform? target, float endValue, float duration, bool snapping = false) =>
            AnchorPos3D.ToAxis(target, AxisConstraint.X, endValue, duration, snapping);

        /// <summary>Tweens the Y of the anchored position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOAnchorPos3DY(this RectTransform? target, float endValue, float duration, bool snapping = false) =>
            AnchorPos3D.ToAxis(target, AxisConstraint.Y, endValue, duration, snapping);

        /// <summary>Tweens the Z of the anchored position.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> DOAnchorPos3DZ(this RectTransform? target, float endValue, float duration, bool snapping = false) =>
            AnchorPos3D.ToAxis(target, AxisConstraint.Z, endValue, duration, snapping);

        /// <summary>Tweens the upper right anchor.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOAnchorMax(this RectTransform? target, Vector2 endValue, float duration, bool snapping = false) =>
            AnchorMax.To(target, endValue, duration, snapping);

        /// <summary>Tweens the lower left anchor.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOAnchorMin(this RectTransform? target, Vector2 endValue, float duration, bool snapping = false) =>
            AnchorMin.To(target, endValue, duration, snapping);

        /// <summary>Tweens the pivot.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOPivot(this RectTransform? target, Vector2 endValue, float duration) =>
            Pivot.To(target, endValue, duration);

        /// <summary>Tweens the X of the pivot.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOPivotX(this RectTransform? target, float endValue, float duration) =>
            Pivot.ToAxis(target, AxisConstraint.X, endValue, duration);

        /// <summary>Tweens the Y of the pivot.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOPivotY(this RectTransform? target, float endValue, float duration) =>
            Pivot.ToAxis(target, AxisConstraint.Y, endValue, duration);

        /// <summary>Tweens the size relative to the anchors.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOSizeDelta(this RectTransform? target, Vector2 endValue, float duration, bool snapping = false) =>
            SizeDelta.To(target, endValue, duration, snapping);

        /// <summary>Knocks the anchored position, which springs back.</summary>
        public static Tweener DOPunchAnchorPos(this RectTransform? target, Vector2 punch, float duration, int vibrato = 10, float elasticity = 1, bool snapping = false) =>
            FlatAnchorPos.Animate(target, LegsTweener.Punch(punch, duration, vibrato, elasticity)).SetOptions(snapping);

        /// <summary>Shakes the anchored position.</summary>
        public static Tweener DOShakeAnchorPos(this RectTransform? target, float duration, float strength = 100, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            FlatAnchorPos.Animate(target, LegsTweener.Shake(duration, strength, ignoreZAxis: true, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        /// <summary>Shakes the anchored position, with a strength for each axis.</summary>
        public static Tweener DOShakeAnchorPos(this RectTransform? target, float duration, Vector2 strength, int vibrato = 10, float randomness = 90, bool snapping = false, bool fadeOut = true, ShakeRandomnessMode randomnessMode = ShakeRandomnessMode.Full) =>
            FlatAnchorPos.Animate(target, LegsTweener.Shake(duration, strength, vibrato, randomness, fadeOut, randomnessMode)).SetOptions(snapping);

        /// <summary>Hops to an anchored position.</summary>
        public static Sequence DOJumpAnchorPos(this RectTransform? target, Vector2 endValue, float jumpPower, int numJumps, float duration, bool snapping = false) =>
            FlatAnchorPos.Jump(target, new AnchorJumpTweener(endValue, jumpPower, numJumps, duration, snapping));

        /// <summary>Moves the anchored position round a centre, to an angle clockwise from +Y.</summary>
        public static TweenerCore<Vector2, Vector2, CircleOptions> DOShapeCircle(this RectTransform? target, Vector2 center, float endValueDegrees, float duration, bool relativeCenter = false, bool snapping = false) =>
            AnchorPos.Animate(target, new CircleTweener(center, duration, new CircleOptions { endValueDegrees = endValueDegrees, relativeCenter = relativeCenter, snapping = snapping }));

        // Sound: see Accessor.
        sealed unsafe class AnchorPosAccessor : Accessor<Vector2>
        {
            public override void Read(object subject, void* value) => *(Vector2*)value = ((RectTransform)subject).anchoredPosition;

            public override void Write(object subject, void* value) => ((RectTransform)subject).anchoredPosition = *(Vector2*)value;
        }
    }
}
