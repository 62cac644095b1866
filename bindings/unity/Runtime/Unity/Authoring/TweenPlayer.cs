#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Oxitween.Authoring
{
    /// <summary>Plays a list of steps that is set up in the Inspector. Its fields are read when it first plays, and again after <see cref="Stop"/>.</summary>
    [AddComponentMenu("Oxitween/Tween Player")]
    public sealed class TweenPlayer : MonoBehaviour, IPreviewable
    {
        [SerializeField, HideInInspector] int formatVersion = StoredFormat.Version;

        /// <summary>Shared steps, which are played instead of <see cref="steps"/>.</summary>
        [Tooltip("Shared steps, which are played instead of the player's own.")]
        public TweenClip? clip;

        /// <summary>The player's own steps.</summary>
        public List<TweenStep> steps = new();

        /// <summary>The objects that steps ask for by name.</summary>
        public List<NamedTarget> namedTargets = new();

        /// <summary>What Event steps invoke.</summary>
        public List<NamedEvent> namedEvents = new();

        /// <summary>What plays it. This is read when the player is enabled.</summary>
        public PlayTrigger trigger = PlayTrigger.Start;

        /// <summary>What it does when it or its object is disabled.</summary>
        public DisableAction whenDisabled;

        /// <summary>How many times to play all the steps; -1 is without end.</summary>
        [Tooltip("-1 plays without end."), Min(-1)] public int loops = 1;

        /// <summary>What happens between loops.</summary>
        public LoopType loopType;

        /// <summary>Scales the steps' time.</summary>
        [Min(0)] public float speed = 1;

        /// <summary>The update that advances it.</summary>
        public UpdateType updateType;

        /// <summary>Whether it ignores Unity's time scale.</summary>
        public bool ignoreTimeScale;

        /// <summary>Invoked when it starts or resumes.</summary>
        public UnityEvent onPlay = new();

        /// <summary>Invoked after every loop.</summary>
        public UnityEvent onLoop = new();

        /// <summary>Invoked after the last loop.</summary>
        public UnityEvent onComplete = new();

        /// <summary>Invoked when it has played backwards to its start.</summary>
        public UnityEvent onReturn = new();

        StepSequence? built;
        bool isJumpingToStart, resumesWhenEnabled;
        MonoBehaviour? pointerListener;

        /// <summary>Whether it is playing, either way.</summary>
        public bool IsPlaying => Current.IsPlaying();

        internal List<TweenStep> PlayedSteps => clip != null ? clip.steps : steps;

        internal string? FormatProblem => StoredFormat.Problem(formatVersion) ?? (clip != null ? clip.FormatProblem : null);

        Sequence? Current => built?.Sequence;

        /// <summary>The sequence of its steps, to wait for or to seek in. It is made, paused, if there is none.</summary>
        public Sequence GetSequence()
        {
            if (Current.IsActive()) return Current!;
            built = Build(null);
            return built.Sequence.SetUpdate(updateType, ignoreTimeScale).SetTarget(this).SetLink(gameObject)
                .OnPlay(onPlay.Invoke).OnStepComplete(onLoop.Invoke).OnComplete(onComplete.Invoke)
                .OnRewind(() =>
                {
                    if (!isJumpingToStart) onReturn.Invoke();
                });
        }

        /// <summary>Plays from the start, with the same values as the first time.</summary>
        public void Play()
        {
            Rewind();
            PlayForward();
        }

        /// <summary>Plays from the first step, with the values and the children that the targets have now.</summary>
        public void PlayFromHere()
        {
            Stop();
            PlayForward();
        }

        /// <summary>Plays on towards the end.</summary>
        public void PlayForward() => GetSequence().PlayForward();

        /// <summary>Plays back towards the start.</summary>
        public void PlayBackwards() => Current.PlayBackwards();

        /// <summary>Plays towards the end or towards the start. It suits a toggle's event.</summary>
        public void PlayDirection(bool forward)
        {
            if (forward) PlayForward();
            else PlayBackwards();
        }

        /// <summary>Holds it where it is.</summary>
        public void Pause()
        {
            resumesWhenEnabled = false;
            Current.Pause();
        }

        /// <summary>Goes on after a pause, the way that it was going.</summary>
        public void Resume() => Current.Play();

        /// <summary>Jumps to the start, and pauses.</summary>
        public void Rewind()
        {
            (isJumpingToStart, resumesWhenEnabled) = (true, false);
            GetSequence().Rewind();
            isJumpingToStart = false;
        }

        /// <summary>Jumps to the end, unless it is endless. Event steps on the way are invoked.</summary>
        public void Complete() => GetSequence().Complete(withCallbacks: true);

        /// <summary>Leaves the targets where they are, less any punch or shake, and forgets their start values.</summary>
        public void Stop()
        {
            StepSequence? stopped = built;
            built = null;
            stopped?.Kill();
        }

        Tween? IPreviewable.BuildPreview(Snapshot snapshot) => Build(snapshot).Sequence;

        StepSequence Build(Snapshot? snapshot)
        {
            var plan = new StepPlan(this, snapshot);
            // The Inspector lists the problems of a preview.
            if (snapshot == null) plan.Problems.ForEach(problem => Log.About(this, problem));
            var made = new StepSequence(plan);
            made.Sequence.SetLoops(loops, loopType).timeScale = speed;
            return made;
        }

        // The Inspector copies a list's last item to make a new one, and fills its first with zeros.
        void Reset() => steps = new List<TweenStep> { new() };

        void OnEnable()
        {
            pointerListener = PointerTriggers.Listen(this);
            if (trigger == PlayTrigger.Enable) Play();
            else if (resumesWhenEnabled) Resume();
        }

        void Start()
        {
            if (trigger == PlayTrigger.Start) PlayForward();
        }

        void OnDisable()
        {
            if (pointerListener != null) Destroy(pointerListener);
            if (!Current.IsActive()) return;
            bool wasPlaying = IsPlaying;
            switch (whenDisabled)
            {
                case DisableAction.Pause: Pause(); break;
                case DisableAction.Rewind: Rewind(); break;
                case DisableAction.Complete when wasPlaying: Complete(); break;
            }
            resumesWhenEnabled = wasPlaying && whenDisabled == DisableAction.Pause;
        }

        void OnDestroy() => Stop();

        /// <summary>An object that steps ask for by name.</summary>
        [Serializable]
        public sealed class NamedTarget
        {
            /// <summary>The steps' <see cref="TweenStep.targetName"/>.</summary>
            public string name = "";

            /// <summary>The object.</summary>
            public GameObject? target;
        }

        /// <summary>What the Event steps of one name do.</summary>
        [Serializable]
        public sealed class NamedEvent
        {
            /// <summary>The steps' <see cref="TweenStep.eventName"/>.</summary>
            public string name = "";

            /// <summary>Invoked when playing crosses such a step, either way.</summary>
            public UnityEvent response = new();
        }
    }
}
