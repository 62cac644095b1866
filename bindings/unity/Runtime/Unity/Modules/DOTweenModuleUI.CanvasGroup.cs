#if OXITWEEN_CANVAS || OXITWEEN_UGUI
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class DOTweenModuleUI
    {
        internal static readonly Property<CanvasGroup, float> GroupAlpha = new(new GroupAlphaAccessor());

        /// <summary>Tweens the alpha.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFade(this CanvasGroup? target, float endValue, float duration) =>
            GroupAlpha.To(target, endValue, duration);

        // Sound: see Accessor.
        sealed unsafe class GroupAlphaAccessor : Accessor<float>
        {
            public override void Read(object subject, void* value) => *(float*)value = ((CanvasGroup)subject).alpha;

            public override void Write(object subject, void* value) => ((CanvasGroup)subject).alpha = *(float*)value;
        }
    }
}
#endif
