#if OXITWEEN_UGUI
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;
using UnityEngine.UI;

namespace Oxitween
{
    public static partial class DOTweenModuleUI
    {
        static readonly Property<LayoutElement, Vector2> FlexibleSize = new(
            t => new Vector2(t.flexibleWidth, t.flexibleHeight),
            (t, v) => (t.flexibleWidth, t.flexibleHeight) = (v.x, v.y));
        static readonly Property<LayoutElement, Vector2> MinSize = new(
            t => new Vector2(t.minWidth, t.minHeight),
            (t, v) => (t.minWidth, t.minHeight) = (v.x, v.y));
        static readonly Property<LayoutElement, Vector2> PreferredSize = new(
            t => new Vector2(t.preferredWidth, t.preferredHeight),
            (t, v) => (t.preferredWidth, t.preferredHeight) = (v.x, v.y));
        static readonly Property<ScrollRect, Vector2> Scroll = new(t => t.normalizedPosition, (t, v) => t.normalizedPosition = v);
        static readonly Property<ScrollRect, float> ScrollX = new(t => t.horizontalNormalizedPosition, (t, v) => t.horizontalNormalizedPosition = v) { ValueName = Scroll.ValueName };
        static readonly Property<ScrollRect, float> ScrollY = new(t => t.verticalNormalizedPosition, (t, v) => t.verticalNormalizedPosition = v) { ValueName = Scroll.ValueName };
        static readonly Property<Slider, float> SliderValue = new(t => t.value, (t, v) => t.value = v);

        /// <summary>Tweens the flexible width and height.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOFlexibleSize(this LayoutElement? target, Vector2 endValue, float duration, bool snapping = false) =>
            FlexibleSize.To(target, endValue, duration, snapping);

        /// <summary>Tweens the minimum width and height.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOMinSize(this LayoutElement? target, Vector2 endValue, float duration, bool snapping = false) =>
            MinSize.To(target, endValue, duration, snapping);

        /// <summary>Tweens the preferred width and height.</summary>
        public static TweenerCore<Vector2, Vector2, VectorOptions> DOPreferredSize(this LayoutElement? target, Vector2 endValue, float duration, bool snapping = false) =>
            PreferredSize.To(target, endValue, duration, snapping);

        /// <summary>Tweens the scroll position, from 0 to 1.</summary>
        public static Tweener DONormalizedPos(this ScrollRect? target, Vector2 endValue, float duration, bool snapping = false) =>
            Scroll.To(target, endValue, duration, snapping);

        /// <summary>Tweens the horizontal scroll position, from 0 to 1.</summary>
        public static Tweener DOHorizontalNormalizedPos(this ScrollRect? target, float endValue, float duration, bool snapping = false) =>
            ScrollX.To(target, endValue, duration, snapping);

        /// <summary>Tweens the vertical scroll position, from 0 to 1.</summary>
        public static Tweener DOVerticalNormalizedPos(this ScrollRect? target, float endValue, float duration, bool snapping = false) =>
            ScrollY.Animate(target, new FloatAsYTweener(endValue, duration) { plugOptions = { snapping = snapping } });

        /// <summary>Tweens the value.</summary>
        public static TweenerCore<float, float, FloatOptions> DOValue(this Slider? target, float endValue, float duration, bool snapping = false) =>
            SliderValue.To(target, endValue, duration, snapping);
    }
}
#endif
