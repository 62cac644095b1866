#nullable enable
using Oxitween.Core.Enums;
using UnityEngine;

namespace Oxitween
{
    /// <summary>
    /// Values for the settings of <see cref="DOTween"/> that have the same names. They are applied at start-up, before
    /// the first scene, from an asset called OxitweenSettings at the top of any Resources folder.
    /// </summary>
    [CreateAssetMenu(menuName = "Oxitween/Settings", fileName = ResourceName)]
    public sealed class OxitweenSettings : ScriptableObject
    {
        const string ResourceName = "OxitweenSettings";
        const int CurrentFormat = 1;

        // Users' assets hold these fields. Never rename one, and raise the format if one changes its meaning.
        [SerializeField, HideInInspector] int formatVersion = CurrentFormat;

        [Header("New tweens")]
        [SerializeField] AutoPlay defaultAutoPlay = AutoPlay.All;
        [SerializeField] UpdateType defaultUpdateType = UpdateType.Normal;
        [SerializeField] bool defaultTimeScaleIndependent = false;
        [SerializeField] Ease defaultEaseType = Ease.OutQuad;
        [SerializeField] float defaultEaseOvershootOrAmplitude = 1.70158f;
        [SerializeField] float defaultEasePeriod = 0;
        [SerializeField] bool defaultAutoKill = true;
        [SerializeField] LoopType defaultLoopType = LoopType.Restart;

        [Header("Time")]
        [SerializeField, Min(0)] float timeScale = 1;
        [SerializeField, Min(0)] float unscaledTimeScale = 1;
        [SerializeField] bool useSmoothDeltaTime = false;
        [SerializeField, Min(0)] float maxSmoothUnscaledTime = 0.15f;

        [Header("Failures")]
        [SerializeField] LogBehaviour logBehaviour = LogBehaviour.Default;
        [SerializeField] SafeModeLogBehaviour safeModeLogBehaviour = SafeModeLogBehaviour.Error;
        [SerializeField] NestedTweenFailureBehaviour nestedTweenFailureBehaviour = NestedTweenFailureBehaviour.TryToPreserveSequence;

        internal static void ApplyProjectAsset()
        {
            var asset = Resources.Load<OxitweenSettings>(ResourceName);
            if (asset == null) return;
            if (asset.formatVersion <= CurrentFormat) asset.Apply();
            else Debug.LogError($"Oxitween: {ResourceName} was saved by a newer Oxitween, so the defaults are used. Update the package.", asset);
        }

        void Apply()
        {
            DOTween.defaultAutoPlay = defaultAutoPlay;
            DOTween.defaultUpdateType = defaultUpdateType;
            DOTween.defaultTimeScaleIndependent = defaultTimeScaleIndependent;
            DOTween.defaultEaseType = defaultEaseType;
            DOTween.defaultEaseOvershootOrAmplitude = defaultEaseOvershootOrAmplitude;
            DOTween.defaultEasePeriod = defaultEasePeriod;
            DOTween.defaultAutoKill = defaultAutoKill;
            DOTween.defaultLoopType = defaultLoopType;
            DOTween.useSmoothDeltaTime = useSmoothDeltaTime;
            DOTween.maxSmoothUnscaledTime = maxSmoothUnscaledTime;
            DOTween.logBehaviour = logBehaviour;
            DOTween.safeModeLogBehaviour = safeModeLogBehaviour;
            DOTween.nestedTweenFailureBehaviour = nestedTweenFailureBehaviour;
            // Setting a scale loads the native library, which can otherwise wait for the first tween.
            if (timeScale != DOTween.timeScale) DOTween.timeScale = timeScale;
            if (unscaledTimeScale != DOTween.unscaledTimeScale) DOTween.unscaledTimeScale = unscaledTimeScale;
        }
    }
}
