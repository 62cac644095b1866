#nullable enable
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using static Oxitween.DOTweenModuleUI;

namespace Oxitween.HandleTier
{
    /// <summary>Tweens of rect transforms, canvas groups and uGUI that allocate nothing.</summary>
    public static class UIShortcuts
    {
        /// <summary>Tweens the anchored position.</summary>
        public static TweenHandle TweenAnchoredPosition(this RectTransform target, Vector2 end, float duration) =>
            AnchorPos.Move(target, end, duration);

        /// <summary>Tweens the X of the anchored position.</summary>
        public static TweenHandle TweenAnchoredPositionX(this RectTransform target, float end, float duration) =>
            AnchorPos.MoveAxis(target, OXT_AXIS_X, end, duration);

        /// <summary>Tweens the Y of the anchored position.</summary>
        public static TweenHandle TweenAnchoredPositionY(this RectTransform target, float end, float duration) =>
            AnchorPos.MoveAxis(target, OXT_AXIS_Y, end, duration);

        /// <summary>Tweens the size delta.</summary>
        public static TweenHandle TweenSizeDelta(this RectTransform target, Vector2 end, float duration) =>
            SizeDelta.Move(target, end, duration);

        /// <summary>Knocks the anchored position, and lets it swing back.</summary>
        public static TweenHandle PunchAnchoredPosition(this RectTransform target, Vector2 strength, float duration, float vibrato = 10, float elasticity = 1) =>
            AnchorPos.Punch(target, strength, duration, vibrato, elasticity);

        /// <summary>Shakes the anchored position by up to so much on each axis.</summary>
        public static TweenHandle ShakeAnchoredPosition(this RectTransform target, Vector2 strength, float duration, float vibrato = 10, bool fadeOut = true) =>
            AnchorPos.Shake(target, strength, duration, vibrato, fadeOut);

        /// <summary>Sends the anchored position to an end on a spring. Calling it again keeps the velocity.</summary>
        public static FollowerHandle<Vector2> SpringAnchoredPosition(this RectTransform target, Vector2 end, float frequency = Motions.Frequency, float dampingRatio = Motions.DampingRatio) =>
            AnchorPos.Spring(target, end, frequency, dampingRatio);

#if OXITWEEN_CANVAS || OXITWEEN_UGUI
        /// <summary>Tweens the alpha.</summary>
        public static TweenHandle TweenAlpha(this CanvasGroup target, float end, float duration) =>
            GroupAlpha.Move(target, end, duration);
#endif

#if OXITWEEN_UGUI
        /// <summary>Tweens the colour of an image or a text, TextMeshPro's included.</summary>
        public static TweenHandle TweenColor(this UnityEngine.UI.Graphic target, Color end, float duration) =>
            Tint.Move(target, end, duration);

        /// <summary>Tweens the alpha of an image or a text, TextMeshPro's included.</summary>
        public static TweenHandle TweenAlpha(this UnityEngine.UI.Graphic target, float end, float duration) =>
            Tint.MoveAxis(target, OXT_AXIS_W, end, duration);

        /// <summary>Tweens the fill amount.</summary>
        public static TweenHandle TweenFillAmount(this UnityEngine.UI.Image target, float end, float duration) =>
            FillAmount.Move(target, end, duration);
#endif
    }
}
