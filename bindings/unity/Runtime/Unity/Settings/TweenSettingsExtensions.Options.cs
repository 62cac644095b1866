#nullable enable
using Oxitween.Core;
using Oxitween.Interop;
using Oxitween.Plugins;
using Oxitween.Plugins.Core.PathCore;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.EngineHost;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Settings for particular kinds of tweener.
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Jumps to the end value and tweens back to the current one. Locks.</summary>
        public static T From<T>(this T t) where T : Tweener? => t.From(true, false);

        /// <summary>The same, optionally taking the end value as an offset.</summary>
        public static T From<T>(this T t, bool isRelative) where T : Tweener? => t.From(true, isRelative);

        /// <summary>The same, optionally jumping only when the tween starts.</summary>
        public static T From<T>(this T t, bool setImmediately, bool isRelative) where T : Tweener?
        {
            t?.SwapEnds(FromOptions(setImmediately, isRelative));
            return t;
        }

        /// <summary>Starts from a given value. Locks.</summary>
        public static TweenerCore<T1, T2, TPlugOptions> From<T1, T2, TPlugOptions>(this TweenerCore<T1, T2, TPlugOptions>? t, T2 fromValue, bool setImmediately = true, bool isRelative = false)
            where TPlugOptions : struct, IPlugOptions
        {
            t?.StartFrom(fromValue, FromOptions(setImmediately, isRelative));
            return t!;
        }

        /// <summary>Starts from a given alpha. Locks.</summary>
        public static TweenerCore<Color, Color, ColorOptions> From(this TweenerCore<Color, Color, ColorOptions>? t, float fromAlphaValue, bool setImmediately = true, bool isRelative = false) =>
            t.From(new Color(0, 0, 0, fromAlphaValue), setImmediately, isRelative);

        /// <summary>Starts from the same value on every axis. Locks.</summary>
        public static TweenerCore<Vector3, Vector3, VectorOptions> From(this TweenerCore<Vector3, Vector3, VectorOptions>? t, float fromValue, bool setImmediately = true, bool isRelative = false) =>
            t.From(Vector3.one * fromValue, setImmediately, isRelative);

        /// <summary>Starts from an angle on the circle. Locks.</summary>
        public static TweenerCore<Vector2, Vector2, CircleOptions> From(this TweenerCore<Vector2, Vector2, CircleOptions>? t, float fromValueDegrees, bool setImmediately = true, bool isRelative = false)
        {
            t?.StartFrom(Values.Pack(fromValueDegrees), FromOptions(setImmediately, isRelative));
            return t!;
        }

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<float, float, FloatOptions>? t, bool snapping) =>
            t.With(new FloatOptions { snapping = snapping });

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector2, Vector2, VectorOptions>? t, bool snapping) =>
            t.SetOptions(t == null ? default : t.plugOptions.axisConstraint, snapping);

        /// <summary>Sets the only component to move, and whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector2, Vector2, VectorOptions>? t, AxisConstraint axisConstraint, bool snapping = false) =>
            t.With(new VectorOptions { axisConstraint = axisConstraint, snapping = snapping });

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector3, Vector3, VectorOptions>? t, bool snapping) =>
            t.SetOptions(t == null ? default : t.plugOptions.axisConstraint, snapping);

        /// <summary>Sets the only component to move, and whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector3, Vector3, VectorOptions>? t, AxisConstraint axisConstraint, bool snapping = false) =>
            t.With(new VectorOptions { axisConstraint = axisConstraint, snapping = snapping });

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector4, Vector4, VectorOptions>? t, bool snapping) =>
            t.SetOptions(t == null ? default : t.plugOptions.axisConstraint, snapping);

        /// <summary>Sets the only component to move, and whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector4, Vector4, VectorOptions>? t, AxisConstraint axisConstraint, bool snapping = false) =>
            t.With(new VectorOptions { axisConstraint = axisConstraint, snapping = snapping });

        /// <summary>Sets whether to turn the short way round.</summary>
        public static Tweener SetOptions(this TweenerCore<Quaternion, Vector3, QuaternionOptions>? t, bool useShortest360Route = true) =>
            t.With(new QuaternionOptions { rotateMode = useShortest360Route ? RotateMode.Fast : RotateMode.FastBeyond360 });

        /// <summary>Sets whether to move only the alpha.</summary>
        public static Tweener SetOptions(this TweenerCore<Color, Color, ColorOptions>? t, bool alphaOnly) =>
            t.With(new ColorOptions { alphaOnly = alphaOnly });

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Rect, Rect, RectOptions>? t, bool snapping) => t.With(new RectOptions { snapping = snapping });

        /// <summary>Sets how a string is typed.</summary>
        public static Tweener SetOptions(this TweenerCore<string, string, StringOptions>? t, bool richTextEnabled, ScrambleMode scrambleMode = ScrambleMode.None, string? scrambleChars = null) =>
            t.With(new StringOptions { richTextEnabled = richTextEnabled, scrambleMode = scrambleMode, scrambledChars = scrambleChars?.ToCharArray() });

        /// <summary>Sets whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector3, Vector3[], Vector3ArrayOptions>? t, bool snapping) =>
            t.SetOptions(t == null ? default : t.plugOptions.axisConstraint, snapping);

        /// <summary>Sets the only component to move, and whether to round to whole numbers.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector3, Vector3[], Vector3ArrayOptions>? t, AxisConstraint axisConstraint, bool snapping = false) =>
            t.With(new Vector3ArrayOptions { axisConstraint = axisConstraint, snapping = snapping });

        /// <summary>Sets the angle to reach, and how the centre is given.</summary>
        public static Tweener SetOptions(this TweenerCore<Vector2, Vector2, CircleOptions>? t, float endValueDegrees, bool relativeCenter = true, bool snapping = false) =>
            t.With(new CircleOptions { endValueDegrees = endValueDegrees, relativeCenter = relativeCenter, snapping = snapping });

        /// <summary>Locks components of the position, and axes of the rotation.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetOptions(this TweenerCore<Vector3, Path, PathOptions>? t, AxisConstraint lockPosition, AxisConstraint lockRotation = AxisConstraint.None) =>
            t.SetOptions(false, lockPosition, lockRotation);

        /// <summary>Sets whether the path returns to its start, and what is locked.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetOptions(this TweenerCore<Vector3, Path, PathOptions>? t, bool closePath, AxisConstraint lockPosition = AxisConstraint.None, AxisConstraint lockRotation = AxisConstraint.None) =>
            t.With(new PathOptions { mode = t?.plugOptions.mode ?? default, isClosedPath = closePath, lockPositionAxis = lockPosition, lockRotationAxis = lockRotation });

        /// <summary>Faces a point while on the path.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, Vector3 lookAtPosition, Vector3? forwardDirection = null, Vector3? up = null)
        {
            (t as PathTweener)?.LookAt(lookAtPosition);
            return t.Oriented(forwardDirection, up, stableZRotation: false);
        }

        /// <summary>Faces a point while on the path. The object can be kept upright.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, Vector3 lookAtPosition, bool stableZRotation)
        {
            (t as PathTweener)?.LookAt(lookAtPosition);
            return t.Oriented(null, null, stableZRotation);
        }

        /// <summary>Faces a transform while on the path.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, Transform? lookAtTransform, Vector3? forwardDirection = null, Vector3? up = null)
        {
            (t as PathTweener)?.LookAt(lookAtTransform);
            return t.Oriented(forwardDirection, up, stableZRotation: false);
        }

        /// <summary>Faces a transform while on the path. The object can be kept upright.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, Transform? lookAtTransform, bool stableZRotation)
        {
            (t as PathTweener)?.LookAt(lookAtTransform);
            return t.Oriented(null, null, stableZRotation);
        }

        /// <summary>Faces the point that is a share of the path ahead.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, float lookAhead, Vector3? forwardDirection = null, Vector3? up = null)
        {
            (t as PathTweener)?.LookAhead(lookAhead);
            return t.Oriented(forwardDirection, up, stableZRotation: false);
        }

        /// <summary>The same. As in DOTween, <paramref name="stableZRotation"/> has no effect when looking ahead.</summary>
        public static TweenerCore<Vector3, Path, PathOptions> SetLookAt(this TweenerCore<Vector3, Path, PathOptions>? t, float lookAhead, bool stableZRotation)
        {
            (t as PathTweener)?.LookAhead(lookAhead);
            return t.Oriented(null, null, stableZRotation: false);
        }

        static uint FromOptions(bool immediately, bool relative) => Option(OXT_OPTION_LAZY, !immediately) | Option(OXT_OPTION_RELATIVE, relative);

        static TweenerCore<T1, T2, TOptions> With<T1, T2, TOptions>(this TweenerCore<T1, T2, TOptions>? t, TOptions options) where TOptions : struct, IPlugOptions
        {
            if (t?.Live == null) return t!;
            t.plugOptions = options;
            t.ApplyOptions();
            return t;
        }

        static TweenerCore<Vector3, Path, PathOptions> Oriented(this TweenerCore<Vector3, Path, PathOptions>? t, Vector3? forward, Vector3? up, bool stableZRotation)
        {
            (t as PathTweener)?.Orient(forward, up, stableZRotation);
            return t!;
        }
    }
}
