#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>Calls on a list of tweens of one engine.</summary>
    public static class TweenHandleLists
    {
        /// <summary>Adds to each tween's delay by its place in the list. None may have played yet. A dead one only keeps its place.</summary>
        public static void SetStagger(this IReadOnlyList<TweenHandle> tweens, TweenStagger stagger)
        {
            int count = (tweens ?? throw new ArgumentNullException(nameof(tweens))).Count;
            HandleHost? host = null;
            for (int i = 0; i < count; i++)
                if (tweens[i].Host is { } own && (host ??= own) != own) throw new ArgumentException("The tweens belong to different engines.", nameof(tweens));
            host?.StaggerSlots(tweens, count, (list, i) => list[i].Host != null ? list[i].Slot : EngineHost.NoSlot, stagger.Plan);
        }
    }
}
