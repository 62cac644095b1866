// No annotations, as in DOTween Pro, so that scripts which use these members gain no warnings.
#nullable disable
using System;
using System.Collections.Generic;
using Oxitween.Authoring;
using UnityEngine;
using UnityEngine.Events;

namespace Oxitween
{
    /// <summary>One tween, set up in the Inspector. It has the fields of DOTween Pro's component, so it reads scenes that were made with that.</summary>
    [AddComponentMenu("Oxitween/DOTween Animation")]
    public partial class DOTweenAnimation : MonoBehaviour, IPreviewable
    {
        // Scenes store these fields by name. One that a scene lacks keeps the value given here.
        [SerializeField, HideInInspector] int formatVersion = StoredFormat.Version;

        /// <summary>Whether the animation is used. If it is off, only a script can make the tween.</summary>
        public bool isActive = true;

        /// <summary>Off if the Inspector found nothing to animate.</summary>
        public bool isValid = true;

        /// <summary>Whether the tween is made in Awake.</summary>
        public bool autoGenerate = true;

        /// <summary>Whether the tween then plays.</summary>
        public bool autoPlay = true;

        /// <summary>Whether the tween dies on completing.</summary>
        public bool autoKill = true;

        /// <summary>Whether <see cref="target"/> is on this object, and not on <see cref="targetGO"/>.</summary>
        public bool targetIsSelf = true;

        /// <summary>The object to animate, unless <see cref="targetIsSelf"/> is on.</summary>
        public GameObject targetGO;

        /// <summary>Whether calls by target find the tween under <see cref="targetGO"/>, and not under this object.</summary>
        public bool tweenTargetIsTargetGO = true;

        /// <summary>The component that moves.</summary>
        public Component target;

        /// <summary>What kind of component <see cref="target"/> is taken as.</summary>
        public TargetType targetType;

        /// <summary>Replaces <see cref="targetType"/>, unless it is Unset.</summary>
        public TargetType forcedTargetType;

        /// <summary>The shortcut that is played.</summary>
        public AnimationType animationType;

        /// <summary>Seconds for one loop, or a speed if <see cref="isSpeedBased"/> is on.</summary>
        public float duration = 1;

        /// <summary>Seconds to wait before the first loop.</summary>
        public float delay;

        /// <summary>The ease. INTERNAL_Custom stands for <see cref="easeCurve"/>.</summary>
        public Ease easeType = Ease.OutQuad;

        /// <summary>The ease, if <see cref="easeType"/> is INTERNAL_Custom.</summary>
        public AnimationCurve easeCurve = AnimationCurve.EaseInOut(0, 0, 1, 1);

        /// <summary>How many times to play; -1 is without end.</summary>
        public int loops = 1;

        /// <summary>What happens between loops.</summary>
        public LoopType loopType;

        /// <summary>The tween's id, unless it is empty.</summary>
        public string id = "";

        /// <summary>Whether the end is an offset. Colours and fades ignore it.</summary>
        public bool isRelative;

        /// <summary>Whether it plays from the end value to the current one. Punches and shakes ignore it.</summary>
        public bool isFrom;

        /// <summary>Whether <see cref="duration"/> is a speed.</summary>
        public bool isSpeedBased;

        /// <summary>Whether it ignores Unity's time scale.</summary>
        public bool isIndependentUpdate;

        /// <summary>Whether a Move ends where <see cref="endValueTransform"/> is at Start.</summary>
        public bool useTargetAsV3;

        /// <summary>The end of a Move, if <see cref="useTargetAsV3"/> is on.</summary>
        public Transform endValueTransform;

        /// <summary>The end of a number, or of a uniform scale or size.</summary>
        public float endValueFloat;

        /// <summary>The end of a size.</summary>
        public Vector2 endValueV2;

        /// <summary>The end of a position, rotation or scale, or the strength of a punch or shake.</summary>
        public Vector3 endValueV3;

        /// <summary>The end of a colour.</summary>
        public Color endValueColor = Color.white;

        /// <summary>The end of a text.</summary>
        public string endValueString = "";

        /// <summary>The end of a camera's rectangle.</summary>
        public Rect endValueRect;

        /// <summary>Snapping for positions, rich text for Text, and one value on every axis for Scale and UIWidthHeight.</summary>
        public bool optionalBool0;

        /// <summary>Whether a shake fades out.</summary>
        public bool optionalBool1 = true;

        /// <summary>A punch's elasticity, or a shake's randomness.</summary>
        public float optionalFloat0;

        /// <summary>The vibrato of a punch or shake.</summary>
        public int optionalInt0;

        /// <summary>Which way a rotation goes.</summary>
        public RotateMode optionalRotationMode;

        /// <summary>What stands in for the text that is yet to be typed.</summary>
        public ScrambleMode optionalScrambleMode;

        /// <summary>How a shake picks its directions.</summary>
        public ShakeRandomnessMode optionalShakeRandomnessMode;

        /// <summary>The characters of a custom scramble.</summary>
        public string optionalString;

        /// <summary>Whether the event of this name is used.</summary>
        public bool hasOnStart, hasOnPlay, hasOnUpdate, hasOnStepComplete, hasOnComplete, hasOnTweenCreated, hasOnRewind;

        /// <summary>Invoked as the tween's callback of this name, if its flag is on when the tween is made.</summary>
        public UnityEvent onStart = new(), onPlay = new(), onUpdate = new(), onStepComplete = new(), onComplete = new(), onRewind = new();

        /// <summary>Invoked once the tween has been made, if its flag is on.</summary>
        public UnityEvent onTweenCreated = new();

        /// <summary>The tween, or null before it is made and once it is dead.</summary>
        [NonSerialized] public Tween tween;

        bool wasGenerated;

        internal GameObject AnimatedObject => targetIsSelf ? gameObject : targetGO;

        internal bool MovesToTransform => animationType == AnimationType.Move && useTargetAsV3;

        internal bool IsPunchOrShake => animationType is >= AnimationType.PunchPosition and <= AnimationType.ShakeScale;

        internal bool CanBeRelative => !MovesToTransform && animationType is not (AnimationType.Color or AnimationType.Fade);

        /// <summary>Why no tween can be made, or null.</summary>
        internal string Problem => StoredFormat.Problem(formatVersion) ?? AnimationTargets.Problem(this);

        GameObject GroupTarget => targetIsSelf || !tweenTargetIsTargetGO ? gameObject : targetGO;

        /// <summary>Makes the tween from the fields as they are now. A live one is kept, unless it is to be regenerated.</summary>
        public void CreateTween(bool regenerateIfExists = false, bool andPlay = true)
        {
            if (!isValid || tween.IsActive() && !regenerateIfExists) return;
            tween.Kill();
            Tween made = tween = Build(null);
            if (made == null) return;

            made.SetTarget(GroupTarget).SetAutoKill(autoKill).SetUpdate(isIndependentUpdate)
                .OnStart(Raiser(hasOnStart, onStart))
                .OnPlay(Raiser(hasOnPlay, onPlay))
                .OnUpdate(Raiser(hasOnUpdate, onUpdate))
                .OnStepComplete(Raiser(hasOnStepComplete, onStepComplete))
                .OnComplete(Raiser(hasOnComplete, onComplete))
                .OnRewind(Raiser(hasOnRewind, onRewind))
                .OnKill(() =>
                {
                    // OnKill can come after the next tween has been made.
                    if (tween == made) tween = null;
                });
            if (!string.IsNullOrEmpty(id)) made.SetId(id);
            if (andPlay) made.Play();
            else made.Pause();
            if (hasOnTweenCreated) onTweenCreated?.Invoke();
        }

        /// <summary>Makes the tween anew, from where the target is now, and leaves it paused.</summary>
        public void RecreateTween() => CreateTween(regenerateIfExists: true, andPlay: false);

        /// <summary>Makes the tween anew, from where the target is now, and plays it.</summary>
        public void RecreateTweenAndPlay() => CreateTween(regenerateIfExists: true, andPlay: true);

        /// <summary>Rewinds the tween, makes it anew, and leaves it paused.</summary>
        public void RewindThenRecreateTween()
        {
            tween.Rewind();
            RecreateTween();
        }

        /// <summary>Rewinds the tween, makes it anew, and plays it.</summary>
        public void RewindThenRecreateTweenAndPlay()
        {
            tween.Rewind();
            RecreateTweenAndPlay();
        }

        /// <summary>Makes the tween anew for an editor tool to preview. Null while the game plays.</summary>
        public Tween CreateEditorPreview()
        {
            if (Application.isPlaying) return null;
            CreateTween(regenerateIfExists: true, andPlay: autoPlay);
            return tween;
        }

        /// <summary>The tweens of this object's animations, in the order of the components.</summary>
        public List<Tween> GetTweens()
        {
            var tweens = new List<Tween>();
            foreach (DOTweenAnimation sibling in GetComponents<DOTweenAnimation>())
                if (sibling.tween != null) tweens.Add(sibling.tween);
            return tweens;
        }

        Tween IPreviewable.BuildPreview(Snapshot snapshot) => isValid ? Build(snapshot) : null;

        static TweenCallback Raiser(bool isUsed, UnityEvent unityEvent) => isUsed && unityEvent != null ? unityEvent.Invoke : (TweenCallback)null;

        // A Move to a transform waits for Start, by when other scripts have put that transform in its place.
        void Awake()
        {
            // With scene reload off, the same instance wakes again in the next Play.
            (wasGenerated, nextToPlay) = (false, 0);
            if (!MovesToTransform) Generate();
        }

        void Start() => Generate();

        void OnDestroy()
        {
            tween.Kill();
            tween = null;
        }

        void Generate()
        {
            if (wasGenerated || !isActive || !autoGenerate || animationType == AnimationType.None) return;
            wasGenerated = true;
            CreateTween(regenerateIfExists: false, andPlay: autoPlay);
        }

        /// <summary>The tween with all that decides its values, and no events.</summary>
        Tween Build(Snapshot snapshot)
        {
            if (animationType == AnimationType.None) return null;
            if (Problem is string problem)
            {
                Log.About(this, $"the animation cannot play: {problem}");
                return null;
            }

            Tweener made = AnimationShortcuts.Call(this, snapshot);
            bool isOffset = isRelative && CanBeRelative;
            if (isFrom && !IsPunchOrShake) made.From(isOffset);
            else made.SetRelative(isOffset);
            made.SetDelay(delay).SetLoops(loops, loopType).SetSpeedBased(isSpeedBased);
            return easeType == Ease.INTERNAL_Custom ? made.SetEase(easeCurve) : made.SetEase(easeType);
        }
    }
}
