#if OXITWEEN_CANVAS || OXITWEEN_UGUI
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class DOTweenModuleUI
    {
        static readonly Property<CanvasGroup, float> GroupAlpha = new(t => t.alpha, (t, v) => t.alpha = v);

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFade(this CanvasGroup target, float endValue, float duration) =>
            GroupAlpha.To(target, endValue, duration);
    }
}
#endif
