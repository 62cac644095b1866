#if OXITWEEN_AUDIO
#nullable enable
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;
using UnityEngine.Audio;

namespace Oxitween
{
    /// <summary>Tweens for audio sources and mixers.</summary>
    public static class DOTweenModuleAudio
    {
        internal static readonly Property<AudioSource, float> Volume = new(t => t.volume, (t, v) => t.volume = v);
        static readonly Property<AudioSource, float> Pitch = new(t => t.pitch, (t, v) => t.pitch = v);

        /// <summary>Tweens the volume.</summary>
        public static TweenerCore<float, float, FloatOptions> DOFade(this AudioSource? target, float endValue, float duration) =>
            Volume.To(target, Mathf.Clamp01(endValue), duration);

        /// <summary>Tweens the pitch.</summary>
        public static TweenerCore<float, float, FloatOptions> DOPitch(this AudioSource? target, float endValue, float duration) =>
            Pitch.To(target, endValue, duration);

        /// <summary>Tweens an exposed parameter.</summary>
        public static TweenerCore<float, float, FloatOptions> DOSetFloat(this AudioMixer? target, string? floatName, float endValue, float duration) =>
            Exposed(floatName ?? "").To(target, endValue, duration);

        /// <summary>Completes the tweens with this target, and returns how many.</summary>
        public static int DOComplete(this AudioMixer? target, bool withCallbacks = false) =>
            DOTween.Complete(target, withCallbacks);

        /// <summary>Kills the tweens with this target, and returns how many.</summary>
        public static int DOKill(this AudioMixer? target, bool complete = false) =>
            DOTween.Kill(target, complete);

        /// <summary>Turns round the tweens with this target, and returns how many.</summary>
        public static int DOFlip(this AudioMixer? target) =>
            DOTween.Flip(target);

        /// <summary>Seeks the tweens with this target, and returns how many.</summary>
        public static int DOGoto(this AudioMixer? target, float to, bool andPlay = false) =>
            DOTween.Goto(target, to, andPlay);

        /// <summary>Pauses the tweens with this target, and returns how many.</summary>
        public static int DOPause(this AudioMixer? target) =>
            DOTween.Pause(target);

        /// <summary>Plays the tweens with this target, and returns how many.</summary>
        public static int DOPlay(this AudioMixer? target) =>
            DOTween.Play(target);

        /// <summary>Plays backwards the tweens with this target, and returns how many.</summary>
        public static int DOPlayBackwards(this AudioMixer? target) =>
            DOTween.PlayBackwards(target);

        /// <summary>Plays forward the tweens with this target, and returns how many.</summary>
        public static int DOPlayForward(this AudioMixer? target) =>
            DOTween.PlayForward(target);

        /// <summary>Restarts the tweens with this target, and returns how many.</summary>
        public static int DORestart(this AudioMixer? target) =>
            DOTween.Restart(target);

        /// <summary>Rewinds the tweens with this target, and returns how many.</summary>
        public static int DORewind(this AudioMixer? target) =>
            DOTween.Rewind(target);

        /// <summary>Smoothly rewinds the tweens with this target, and returns how many.</summary>
        public static int DOSmoothRewind(this AudioMixer? target) =>
            DOTween.SmoothRewind(target);

        /// <summary>Pauses or plays the tweens with this target, and returns how many.</summary>
        public static int DOTogglePause(this AudioMixer? target) =>
            DOTween.TogglePause(target);

        static Property<AudioMixer, float> Exposed(string name) => new(t => Read(t, name), (t, v) => t.SetFloat(name, v)) { ValueName = name };

        // As in DOTween, the tween plays on without the parameter, so that its callbacks still come.
        static float Read(AudioMixer mixer, string name)
        {
            if (!mixer.GetFloat(name, out float value)) Log.Warning($"the mixer exposes no parameter named {name}");
            return value;
        }
    }
}
#endif
