#nullable enable
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>Finds the tweens that have outlived their targets but would never notice: paused ones, and sequences.</summary>
    internal sealed class AutoLink
    {
        readonly TweenHost host;
        readonly HashSet<Tween> suspects = new();
        readonly List<Tween> lost = new();

        public AutoLink(TweenHost host) => this.host = host;

        public void Sweep()
        {
            // Code that awaited one of the lost may itself update.
            if (lost.Count > 0) return;
            Tween?[] tweens = host.Tweens;
            for (int slot = 0; slot < tweens.Length; slot++)
            {
                // Most tweens are shortcuts, whose object can be tested without a look at the tween.
                ref BoundProperty bound = ref host.Shortcuts[slot];
                if (bound.Accessor != null && bound.Subject != null) continue;
                if (tweens[slot] is { } tween && IsLost(tween) && suspects.Add(TopLevel(tween))) lost.Add(TopLevel(tween));
            }
            if (lost.Count > 0) KillLost();
        }

        static bool IsLost(Tween tween) => tween.HasLostTarget || tween.HasFailed && tween.Parent != null;

        static Tween TopLevel(Tween tween) => tween.Parent == null ? tween : TopLevel(tween.Parent);

        void KillLost()
        {
            // A sequence keeps no list of its children, so they speak up for it from their side.
            foreach (Tween? tween in host.Tweens)
                if (tween is Tweener or { Parent: null, target: UnityEngine.Object } && !IsLost(tween)) suspects.Remove(TopLevel(tween));
            try
            {
                foreach (Tween tween in lost)
                    if (suspects.Contains(tween)) tween.Fail();
            }
            finally
            {
                suspects.Clear();
                lost.Clear();
            }
        }
    }
}
