#nullable enable
using System;
using System.Linq;
using UnityEngine;
using static Oxitween.DOTweenAnimation;

namespace Oxitween.Authoring
{
    /// <summary>Which component a <see cref="DOTweenAnimation"/> moves.</summary>
    internal static class AnimationTargets
    {
        // Each list is in order of preference, and has a class before its base class.
        static readonly TargetType[] Bodies = { TargetType.Rigidbody, TargetType.Rigidbody2D, TargetType.RectTransform, TargetType.Transform };
        static readonly TargetType[] Transforms = { TargetType.RectTransform, TargetType.Transform };
        static readonly TargetType[] Texts = { TargetType.TextMeshPro, TargetType.TextMeshProUGUI, TargetType.Text };
        static readonly TargetType[] Colored = Texts.Concat(new[] { TargetType.Image, TargetType.Light, TargetType.SpriteRenderer, TargetType.Renderer }).ToArray();
        static readonly TargetType[] Fading = Colored.Prepend(TargetType.CanvasGroup).ToArray();
        static readonly TargetType[] Cameras = { TargetType.Camera }, Rects = { TargetType.RectTransform }, Images = { TargetType.Image };

        /// <summary>The kinds of component that an animation type can move.</summary>
        public static TargetType[] KindsFor(AnimationType type) => type switch
        {
            AnimationType.Move or AnimationType.Rotate => Bodies,
            AnimationType.LocalMove or AnimationType.LocalRotate or AnimationType.Scale => Transforms,
            >= AnimationType.PunchPosition and <= AnimationType.ShakeScale => Transforms,
            AnimationType.Color => Colored,
            AnimationType.Fade => Fading,
            AnimationType.Text => Texts,
            >= AnimationType.CameraAspect and <= AnimationType.CameraRect => Cameras,
            AnimationType.UIWidthHeight => Rects,
            AnimationType.FillAmount => Images,
            _ => Array.Empty<TargetType>(),
        };

        /// <summary>The kind that the animation takes its target as.</summary>
        public static TargetType KindOf(DOTweenAnimation animation)
        {
            TargetType[] kinds = KindsFor(animation.animationType);
            TargetType stored = animation.forcedTargetType != TargetType.Unset ? animation.forcedTargetType : animation.targetType;
            if (kinds.Contains(stored)) return stored;
            // Old scenes store no kind, and an animation of the transform may be stored with any of its object's components.
            TargetType found = Array.Find(kinds, kind => ClassOf(animation, kind)?.IsInstanceOfType(animation.target) == true);
            return found == TargetType.Unset && kinds == Transforms ? TargetType.Transform : found;
        }

        /// <summary>The component to move, or null.</summary>
        public static Component? Resolve(DOTweenAnimation animation)
        {
            if (animation.target == null || animation.AnimatedObject == null || ClassOf(animation, KindOf(animation)) is not { } wanted) return null;
            return wanted.IsInstanceOfType(animation.target) ? animation.target : animation.AnimatedObject.GetComponent(wanted);
        }

        /// <summary>Why the animation has nothing to move, or null.</summary>
        public static string? Problem(DOTweenAnimation animation)
        {
            TargetType[] kinds = KindsFor(animation.animationType);
            if (kinds.Length == 0) return $"the animation type {animation.animationType} is unknown";
            if (animation.AnimatedObject == null) return "its target object is missing";
            if (Resolve(animation) == null) return $"{animation.animationType} needs a target that is one of: {string.Join(", ", kinds)}";
            return null;
        }

        /// <summary>Points the animation at the best component of its object, or at the kind that is forced.</summary>
        public static void Choose(DOTweenAnimation animation)
        {
            GameObject owner = animation.AnimatedObject;
            Component? Find(TargetType kind) => owner != null && ClassOf(animation, kind) is { } type ? owner.GetComponent(type) : null;

            TargetType[] present = Array.FindAll(KindsFor(animation.animationType), kind => Find(kind) != null);
            if (!present.Contains(animation.forcedTargetType)) animation.forcedTargetType = TargetType.Unset;
            animation.targetType = animation.forcedTargetType != TargetType.Unset ? animation.forcedTargetType : present.FirstOrDefault();
            animation.target = Find(animation.targetType);
            animation.isValid = animation.target != null;
        }

        /// <summary>Null if the project lacks the kind's package.</summary>
        static Type? ClassOf(DOTweenAnimation animation, TargetType kind) => kind switch
        {
            TargetType.Camera => typeof(Camera),
            TargetType.Light => typeof(Light),
            TargetType.RectTransform => typeof(RectTransform),
            TargetType.Renderer => typeof(Renderer),
            TargetType.SpriteRenderer => typeof(SpriteRenderer),
            TargetType.Transform => typeof(Transform),
#if OXITWEEN_CANVAS || OXITWEEN_UGUI
            TargetType.CanvasGroup => typeof(CanvasGroup),
#endif
#if OXITWEEN_UGUI
            TargetType.Image when animation.animationType == AnimationType.FillAmount => typeof(UnityEngine.UI.Image),
            // A RawImage is stored as an Image too.
            TargetType.Image => typeof(UnityEngine.UI.Graphic),
            TargetType.Text => typeof(UnityEngine.UI.Text),
#endif
#if OXITWEEN_PHYSICS
            TargetType.Rigidbody => typeof(Rigidbody),
#endif
#if OXITWEEN_PHYSICS2D
            TargetType.Rigidbody2D => typeof(Rigidbody2D),
#endif
#if OXITWEEN_TEXTMESHPRO
            TargetType.TextMeshPro => typeof(TMPro.TextMeshPro),
            TargetType.TextMeshProUGUI => typeof(TMPro.TextMeshProUGUI),
#endif
            _ => null,
        };
    }
}
