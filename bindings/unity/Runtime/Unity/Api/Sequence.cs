#nullable enable
using System.Collections.Generic;
using Oxitween.Core.Enums;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A timeline of other tweens and callbacks.</summary>
    public sealed class Sequence : Tween
    {
        List<TweenCallback>? markers;
        int workingChildren;

        internal Sequence() : base(OXT_KIND_SEQUENCE, OXT_VALUE_NONE, 0) { }

        internal void Add(Placement placement, float time, Tween? child)
        {
            if (IsReleased || child is not { IsReleased: false } || !Host.AddChild(Slot, placement, time, child.Slot)) return;
            child.Parent = this;
            workingChildren++;
        }

        internal void Add(Placement placement, float time, TweenCallback? callback)
        {
            if (callback != null && Live?.AddMarker(Slot, placement, time, (uint)(markers?.Count ?? 0)) == true) (markers ??= new()).Add(callback);
        }

        internal void LoseChild()
        {
            bool isIdle = --workingChildren == 0 && markers == null && !HasCallbacks;
            if (isIdle || HasLostTarget || DOTween.nestedTweenFailureBehaviour == NestedTweenFailureBehaviour.KillWholeSequence) Fail();
        }

        internal override void Detach(bool wasComplete)
        {
            markers = null;
            base.Detach(wasComplete);
        }

        private protected override void CrossMarker(int number) => markers![number]();
    }
}
