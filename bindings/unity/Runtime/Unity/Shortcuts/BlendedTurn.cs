#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Oxitween
{
    /// <summary>
    /// Euler angles from zero, whose changes turn a transform further about the world's axes. Turns made in one order cannot be
    /// undone in another, so all those on a transform are added up and applied as one.
    /// </summary>
    internal sealed class BlendedTurn : Property<Vector3>
    {
        sealed class Blend
        {
            public readonly List<BlendedTurn> Turns = new();
            public Vector3 Total;
        }

        static readonly ConditionalWeakTable<object, Blend> blends = new();

        readonly Tween tween;
        Blend? blend;
        Vector3 applied;

        BlendedTurn(Tween tween) => this.tween = tween;

        public static Tweener Animate(Transform? target, LegsTweener tweener) => tweener.Bind(new BlendedTurn(tweener), target);

        public override Vector3 Get(object subject) => applied;

        public override void Set(object subject, Vector3 value)
        {
            blend ??= Join(blends.GetOrCreateValue(subject));
            Quaternion before = EulerAngles.ToRotation(blend.Total);
            blend.Total += value - applied;
            applied = value;
            var body = (Transform)subject;
            body.rotation = EulerAngles.ToRotation(blend.Total) * Quaternion.Inverse(before) * body.rotation;
        }

        // What a killed tween left behind is part of the transform's own rotation from now on.
        Blend Join(Blend joined)
        {
            joined.Turns.RemoveAll(turn => turn.tween.IsReleased);
            joined.Total = Vector3.zero;
            foreach (BlendedTurn turn in joined.Turns) joined.Total += turn.applied;
            joined.Turns.Add(this);
            return joined;
        }
    }
}
