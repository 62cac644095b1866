#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween
{
    public static partial class ShortcutExtensions
    {
        static readonly Property<Tween, float> TweenSpeed = new(t => t.timeScale, (t, v) => t.timeScale = v);

        /// <summary>Tweens another tween's time scale.</summary>
        public static TweenerCore<float, float, FloatOptions> DOTimeScale(this Tween? target, float endValue, float duration) =>
            TweenSpeed.To(target, endValue, duration);

        /// <summary>Completes the tweens with this target, and returns how many.</summary>
        public static int DOComplete(this Component? target, bool withCallbacks = false) =>
            DOTween.Complete(target, withCallbacks);

        /// <summary>Kills the tweens with this target, and returns how many.</summary>
        public static int DOKill(this Component? target, bool complete = false) =>
            DOTween.Kill(target, complete);

        /// <summary>Turns round the tweens with this target, and returns how many.</summary>
        public static int DOFlip(this Component? target) =>
            DOTween.Flip(target);

        /// <summary>Seeks the tweens with this target, and returns how many.</summary>
        public static int DOGoto(this Component? target, float to, bool andPlay = false) =>
            DOTween.Goto(target, to, andPlay);

        /// <summary>Pauses the tweens with this target, and returns how many.</summary>
        public static int DOPause(this Component? target) =>
            DOTween.Pause(target);

        /// <summary>Plays the tweens with this target, and returns how many.</summary>
        public static int DOPlay(this Component? target) =>
            DOTween.Play(target);

        /// <summary>Plays backwards the tweens with this target, and returns how many.</summary>
        public static int DOPlayBackwards(this Component? target) =>
            DOTween.PlayBackwards(target);

        /// <summary>Plays forward the tweens with this target, and returns how many.</summary>
        public static int DOPlayForward(this Component? target) =>
            DOTween.PlayForward(target);

        /// <summary>Restarts the tweens with this target, and returns how many.</summary>
        public static int DORestart(this Component? target, bool includeDelay = true) =>
            DOTween.Restart(target, includeDelay);

        /// <summary>Rewinds the tweens with this target, and returns how many.</summary>
        public static int DORewind(this Component? target, bool includeDelay = true) =>
            DOTween.Rewind(target, includeDelay);

        /// <summary>Smoothly rewinds the tweens with this target, and returns how many.</summary>
        public static int DOSmoothRewind(this Component? target) =>
            DOTween.SmoothRewind(target);

        /// <summary>Pauses or plays the tweens with this target, and returns how many.</summary>
        public static int DOTogglePause(this Component? target) =>
            DOTween.TogglePause(target);

        /// <summary>Completes the tweens with this target, and returns how many.</summary>
        public static int DOComplete(this Material? target, bool withCallbacks = false) =>
            DOTween.Complete(target, withCallbacks);

        /// <summary>Kills the tweens with this target, and returns how many.</summary>
        public static int DOKill(this Material? target, bool complete = false) =>
            DOTween.Kill(target, complete);

        /// <summary>Turns round the tweens with this target, and returns how many.</summary>
        public static int DOFlip(this Material? target) =>
            DOTween.Flip(target);

        /// <summary>Seeks the tweens with this target, and returns how many.</summary>
        public static int DOGoto(this Material? target, float to, bool andPlay = false) =>
            DOTween.Goto(target, to, andPlay);

        /// <summary>Pauses the tweens with this target, and returns how many.</summary>
        public static int DOPause(this Material? target) =>
            DOTween.Pause(target);

        /// <summary>Plays the tweens with this target, and returns how many.</summary>
        public static int DOPlay(this Material? target) =>
            DOTween.Play(target);

        /// <summary>Plays backwards the tweens with this target, and returns how many.</summary>
        public static int DOPlayBackwards(this Material? target) =>
            DOTween.PlayBackwards(target);

        /// <summary>Plays forward the tweens with this target, and returns how many.</summary>
        public static int DOPlayForward(this Material? target) =>
            DOTween.PlayForward(target);

        /// <summary>Restarts the tweens with this target, and returns how many.</summary>
        public static int DORestart(this Material? target, bool includeDelay = true) =>
            DOTween.Restart(target, includeDelay);

        /// <summary>Rewinds the tweens with this target, and returns how many.</summary>
        public static int DORewind(this Material? target, bool includeDelay = true) =>
            DOTween.Rewind(target, includeDelay);

        /// <summary>Smoothly rewinds the tweens with this target, and returns how many.</summary>
        public static int DOSmoothRewind(this Material? target) =>
            DOTween.SmoothRewind(target);

        /// <summary>Pauses or plays the tweens with this target, and returns how many.</summary>
        public static int DOTogglePause(this Material? target) =>
            DOTween.TogglePause(target);
    }
}
