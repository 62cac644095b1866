#nullable enable
using UnityEngine;
using static Oxitween.DOTweenAnimation;

namespace Oxitween.Authoring
{
    /// <summary>The shortcut that each type of <see cref="DOTweenAnimation"/> stands for.</summary>
    internal static class AnimationShortcuts
    {
        /// <summary>Calls the shortcut of an animation that has no problem. A snapshot is given for a preview.</summary>
        public static Tweener Call(DOTweenAnimation a, Snapshot? snapshot)
        {
            Component target = AnimationTargets.Resolve(a)!;
            TargetType kind = AnimationTargets.KindOf(a);
            // Physics does not run in edit mode, so a preview moves a body's transform.
            if (snapshot != null && kind is (TargetType.Rigidbody or TargetType.Rigidbody2D)) target = target.transform;
            snapshot?.Keep(target);

            if (kind == TargetType.Renderer)
            {
                Material material = Snapshot.OwnMaterial((Renderer)target, snapshot);
                return a.animationType == AnimationType.Fade ? material.DOFade(a.endValueFloat, a.duration) : material.DOColor(a.endValueColor, a.duration);
            }
            if (kind == TargetType.RectTransform && OnRect(a, (RectTransform)target) is { } anchored) return anchored;
            if (kind == TargetType.Rigidbody2D && target is Transform standIn) return As2DBody(a, standIn);
            return target switch
            {
                Transform body => OnTransform(a, body),
                Camera camera => OnCamera(a, camera),
                _ => OnOther(a, target),
            };
        }

        static Tweener OnTransform(DOTweenAnimation a, Transform body) => a.animationType switch
        {
            AnimationType.Move => body.DOMove(Destination(a), a.duration, a.optionalBool0),
            AnimationType.LocalMove => body.DOLocalMove(a.endValueV3, a.duration, a.optionalBool0),
            AnimationType.Rotate => body.DORotate(a.endValueV3, a.duration, a.optionalRotationMode),
            AnimationType.LocalRotate => body.DOLocalRotate(a.endValueV3, a.duration, a.optionalRotationMode),
            AnimationType.Scale => body.DOScale(a.optionalBool0 ? Vector3.one * a.endValueFloat : a.endValueV3, a.duration),
            AnimationType.PunchPosition => body.DOPunchPosition(a.endValueV3, a.duration, a.optionalInt0, a.optionalFloat0, a.optionalBool0),
            AnimationType.PunchRotation => body.DOPunchRotation(a.endValueV3, a.duration, a.optionalInt0, a.optionalFloat0),
            AnimationType.PunchScale => body.DOPunchScale(a.endValueV3, a.duration, a.optionalInt0, a.optionalFloat0),
            AnimationType.ShakePosition => body.DOShakePosition(
                a.duration, a.endValueV3, a.optionalInt0, a.optionalFloat0, a.optionalBool0, a.optionalBool1, a.optionalShakeRandomnessMode),
            AnimationType.ShakeRotation => body.DOShakeRotation(
                a.duration, a.endValueV3, a.optionalInt0, a.optionalFloat0, a.optionalBool1, a.optionalShakeRandomnessMode),
            _ => body.DOShakeScale(a.duration, a.endValueV3, a.optionalInt0, a.optionalFloat0, a.optionalBool1, a.optionalShakeRandomnessMode),
        };

        /// <summary>Null for the types that treat it as any other transform.</summary>
        static Tweener? OnRect(DOTweenAnimation a, RectTransform rect) => a.animationType switch
        {
            AnimationType.Move => rect.DOAnchorPos3D(AnchoredDestination(a, rect), a.duration, a.optionalBool0),
            AnimationType.PunchPosition => rect.DOPunchAnchorPos(a.endValueV3, a.duration, a.optionalInt0, a.optionalFloat0, a.optionalBool0),
            AnimationType.ShakePosition => rect.DOShakeAnchorPos(
                a.duration, (Vector2)a.endValueV3, a.optionalInt0, a.optionalFloat0, a.optionalBool0, a.optionalBool1, a.optionalShakeRandomnessMode),
            AnimationType.UIWidthHeight => rect.DOSizeDelta(a.optionalBool0 ? Vector2.one * a.endValueFloat : a.endValueV2, a.duration),
            _ => null,
        };

        static Tweener OnCamera(DOTweenAnimation a, Camera camera) => a.animationType switch
        {
            AnimationType.CameraAspect => camera.DOAspect(a.endValueFloat, a.duration),
            AnimationType.CameraBackgroundColor => camera.DOColor(a.endValueColor, a.duration),
            AnimationType.CameraFieldOfView => camera.DOFieldOfView(a.endValueFloat, a.duration),
            AnimationType.CameraOrthoSize => camera.DOOrthoSize(a.endValueFloat, a.duration),
            AnimationType.CameraPixelRect => camera.DOPixelRect(a.endValueRect, a.duration),
            _ => camera.DORect(a.endValueRect, a.duration),
        };

        static Tweener OnOther(DOTweenAnimation a, Component target) => (a.animationType, target) switch
        {
#if OXITWEEN_PHYSICS
            (AnimationType.Move, Rigidbody body) => body.DOMove(Destination(a), a.duration, a.optionalBool0),
            (AnimationType.Rotate, Rigidbody body) => body.DORotate(a.endValueV3, a.duration, a.optionalRotationMode),
#endif
#if OXITWEEN_PHYSICS2D
            (AnimationType.Move, Rigidbody2D body) => body.DOMove(Destination(a), a.duration, a.optionalBool0),
            (AnimationType.Rotate, Rigidbody2D body) => body.DORotate(a.endValueFloat, a.duration),
#endif
#if OXITWEEN_CANVAS || OXITWEEN_UGUI
            (AnimationType.Fade, CanvasGroup group) => group.DOFade(a.endValueFloat, a.duration),
#endif
#if OXITWEEN_TEXTMESHPRO
            (AnimationType.Text, TMPro.TMP_Text label) => label.DOText(a.endValueString, a.duration, a.optionalBool0, a.optionalScrambleMode, a.optionalString),
#endif
#if OXITWEEN_UGUI
            (AnimationType.Text, UnityEngine.UI.Text label) => label.DOText(a.endValueString, a.duration, a.optionalBool0, a.optionalScrambleMode, a.optionalString),
            (AnimationType.Color, UnityEngine.UI.Graphic graphic) => graphic.DOColor(a.endValueColor, a.duration),
            (AnimationType.Fade, UnityEngine.UI.Graphic graphic) => graphic.DOFade(a.endValueFloat, a.duration),
            (AnimationType.FillAmount, UnityEngine.UI.Image image) => image.DOFillAmount(a.endValueFloat, a.duration),
#endif
            (AnimationType.Color, Light light) => light.DOColor(a.endValueColor, a.duration),
            (AnimationType.Fade, Light light) => light.DOIntensity(a.endValueFloat, a.duration),
            (AnimationType.Color, _) => ((SpriteRenderer)target).DOColor(a.endValueColor, a.duration),
            _ => ((SpriteRenderer)target).DOFade(a.endValueFloat, a.duration),
        };

        static Tweener As2DBody(DOTweenAnimation a, Transform body)
        {
            if (a.animationType == AnimationType.Rotate)
                return DOTween.To(() => body.eulerAngles.z, angle => body.eulerAngles = new Vector3(0, 0, angle), a.endValueFloat, a.duration);
            return DOTween.To(() => (Vector2)body.position, to => body.position = new Vector3(to.x, to.y, body.position.z), (Vector2)Destination(a), a.duration)
                .SetOptions(a.optionalBool0);
        }

        static Vector3 Destination(DOTweenAnimation a)
        {
            if (!a.useTargetAsV3) return a.endValueV3;
            if (a.endValueTransform != null) return a.endValueTransform.position;
            Log.About(a, "the transform to move to is missing, so the move ends at zero");
            return Vector3.zero;
        }

        // The anchored position at which the two centres meet.
        static Vector3 AnchoredDestination(DOTweenAnimation a, RectTransform moved)
        {
            if (!a.useTargetAsV3 || a.endValueTransform == null) return Destination(a);
            Vector3 CenterInParent(Transform body)
            {
                Vector3 center = body is RectTransform rect ? rect.TransformPoint(rect.rect.center) : body.position;
                return moved.parent == null ? center : moved.parent.InverseTransformPoint(center);
            }
            return moved.anchoredPosition3D + CenterInParent(a.endValueTransform) - CenterInParent(moved);
        }
    }
}
