#nullable enable
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>The waits on one tween.</summary>
    internal sealed class WaitList
    {
        readonly List<TweenWait> waits = new();
        int countToPruneAt = 1;

        /// <summary>The events that they need, and perhaps some that ended ones did.</summary>
        public uint Events { get; private set; }

        public void Add(TweenWait wait)
        {
            if (waits.Count >= countToPruneAt) Prune();
            waits.Add(wait);
            Events |= (uint)wait.Heard;
        }

        public void Hear(TweenEvent happened)
        {
            if ((Events & (uint)happened) == 0) return;
            for (int i = 0; i < waits.Count; i++) waits[i].Hear(happened);
        }

        public void HearDeath()
        {
            foreach (TweenWait wait in waits) wait.HearDeath();
        }

        // Only when the list has doubled, so that adding stays cheap however many there are.
        void Prune()
        {
            waits.RemoveAll(wait => !wait.keepWaiting);
            Events = 0;
            foreach (TweenWait wait in waits) Events |= (uint)wait.Heard;
            countToPruneAt = 2 * waits.Count + 1;
        }
    }
}
