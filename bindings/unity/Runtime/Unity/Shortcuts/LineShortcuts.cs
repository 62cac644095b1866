#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class ShortcutExtensions
    {
        static readonly Property<LineRenderer, Color2> LineColors = new(
            t => new Color2(t.startColor, t.endColor),
            (t, v) => (t.startColor, t.endColor) = (v.ca, v.cb));
        static readonly Property<TrailRenderer, Vector2> TrailWidths = new(
            t => new Vector2(t.startWidth, t.endWidth),
            (t, v) => (t.startWidth, t.endWidth) = (v.x, v.y));
        static readonly Property<TrailRenderer, float> TrailTime = new(t => t.time, (t, v) => t.time = v);

        /// <summary>Tweens the colours at both ends.</summary>
        public static Tweener DOColor(this LineRenderer? target, Color2 startValue, Color2 endValue, float duration) =>
            LineColors.Animate(target, new Color2Tweener(startValue, endValue, duration));

        /// <summary>Tweens the widths at both ends.</summary>
        public static Tweener DOResize(this TrailRenderer? target, float toStartWidth, float toEndWidth, float duration) =>
            TrailWidths.To(target, new Vector2(toStartWidth, toEndWidth), duration);

        /// <summary>Tweens how long the trail lasts.</summary>
        public static TweenerCore<float, float, FloatOptions> DOTime(this TrailRenderer? target, float endValue, float duration) =>
            TrailTime.To(target, endValue, duration);
    }
}
