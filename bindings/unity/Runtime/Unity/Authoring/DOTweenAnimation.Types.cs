namespace Oxitween
{
    // Scenes store these by number.
    public partial class DOTweenAnimation
    {
#pragma warning disable CS1591 // Each is named after its shortcut or its component.
        /// <summary>The shortcuts that an animation can play.</summary>
        public enum AnimationType
        {
            None, Move, LocalMove, Rotate, LocalRotate, Scale, Color, Fade, Text,
            PunchPosition, PunchRotation, PunchScale, ShakePosition, ShakeRotation, ShakeScale,
            CameraAspect, CameraBackgroundColor, CameraFieldOfView, CameraOrthoSize, CameraPixelRect, CameraRect,
            UIWidthHeight, FillAmount,
        }

        /// <summary>The components that an animation can move. The two of 2D Toolkit only keep their numbers.</summary>
        public enum TargetType
        {
            Unset, Camera, CanvasGroup, Image, Light, RectTransform, Renderer, SpriteRenderer, Rigidbody, Rigidbody2D, Text, Transform,
            tk2dBaseSprite, tk2dTextMesh, TextMeshPro, TextMeshProUGUI,
        }
#pragma warning restore CS1591
    }
}
