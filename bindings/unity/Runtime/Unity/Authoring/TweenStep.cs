#nullable enable
using System;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>One item of a <see cref="TweenPlayer"/> or a <see cref="TweenClip"/>. Scenes and assets store these fields by name.</summary>
    [Serializable]
    public sealed class TweenStep
    {
        /// <summary>What the step does.</summary>
        public StepKind kind;

        /// <summary>What it moves.</summary>
        public StepProperty property = StepProperty.LocalPosition;

        /// <summary>How it finds its object.</summary>
        public StepTarget target;

        /// <summary>The object, for <see cref="StepTarget.Object"/>.</summary>
        public GameObject? targetObject;

        /// <summary>The name, for <see cref="StepTarget.Named"/>.</summary>
        [Tooltip("One of the player's Named Targets, or else the path of a child, such as Panel/Title.")]
        public string targetName = "";

        /// <summary>Whether the object's active children move instead of the object.</summary>
        [Tooltip("Moves each active child of the target, instead of the target.")]
        public bool eachChild;

        /// <summary>Seconds from one child's start to the next one's. Below 0, the last child goes first.</summary>
        [Tooltip("Seconds between the children's starts. Below 0, the last child goes first.")]
        public float stagger = 0.1f;

        /// <summary>The start, for From and FromTo.</summary>
        public StepValue from = Color.white;

        /// <summary>The end, for To and FromTo, or the strength of a punch or shake.</summary>
        public StepValue to = Color.white;

        /// <summary>Whether the start and end are offsets from the value that the step finds.</summary>
        [Tooltip("The values are offsets from the one that the step finds.")]
        public bool relative;

        /// <summary>The axes of a position, scale or size that are left alone.</summary>
        public StepAxes lockedAxes;

        /// <summary>What its <see cref="delay"/> counts from.</summary>
        public StepStart start;

        /// <summary>Seconds to wait. Below 0, it starts early.</summary>
        [Tooltip("Seconds to wait. Below 0, the step starts early.")]
        public float delay;

        /// <summary>Seconds for one loop. A spring lasts until it has settled instead.</summary>
        [Min(0)] public float duration = 0.5f;

        /// <summary>How many times to play; 0 means once.</summary>
        [Min(1)] public int loops = 1;

        /// <summary>What happens between loops.</summary>
        public LoopType loopType;

        /// <summary>Whether it follows an ease, a curve or a spring.</summary>
        public StepEasing easing;

        /// <summary>The ease, for <see cref="StepEasing.Ease"/>.</summary>
        public Ease ease = Ease.OutQuad;

        /// <summary>The curve, for <see cref="StepEasing.Curve"/>. It is stretched from time 0 to its last key.</summary>
        public AnimationCurve? curve = AnimationCurve.EaseInOut(0, 0, 1, 1);

        /// <summary>The swings a second that the spring would make undamped.</summary>
        [Range(SpringCurve.LeastFrequency, SpringCurve.MostFrequency)] public float frequency = 3;

        /// <summary>Below 1 the spring overshoots, and above 1 it creeps.</summary>
        [Range(SpringCurve.LeastDamping, SpringCurve.MostDamping)] public float dampingRatio = 0.5f;

        /// <summary>The swings a second of a punch or shake.</summary>
        [Min(0)] public int vibrato = 10;

        /// <summary>How far a punch swings back past its start.</summary>
        [Range(0, 1)] public float elasticity = 1;

        /// <summary>The degrees by which a shake strays from going back and forth.</summary>
        [Range(0, 180)] public float randomness = 90;

        /// <summary>Whether a shake dies away.</summary>
        public bool fadeOut = true;

        /// <summary>Which of the player's named events an Event step invokes.</summary>
        public string eventName = "";

        internal bool HasTarget => kind is not (StepKind.Wait or StepKind.Event);

        internal bool HasFrom => kind is StepKind.From or StepKind.FromTo;

        internal bool IsPunchOrShake => kind is StepKind.Punch or StepKind.Shake;

        internal bool IsEased => HasTarget && !IsPunchOrShake;

        internal bool IsSpring => IsEased && easing == StepEasing.Spring;

        /// <summary>Whether <see cref="lockedAxes"/> counts.</summary>
        internal bool HasAxes => IsEased && StepProperties.FormOf(property) is (ValueForm.Vector2 or ValueForm.Vector3);
    }
}
