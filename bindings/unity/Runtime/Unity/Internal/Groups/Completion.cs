#nullable enable
using System.Collections.Generic;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>
    /// Spans a kill that completes first. That takes two calls to the engine, because the second must also find the tweens
    /// that callbacks made during the first. Code that awaits is held back until both are over.
    /// </summary>
    internal readonly ref struct Completion
    {
        static List<Tween>? spare;

        readonly TweenHost host;
        readonly List<Tween> members;

        public Completion(TweenHost host, in Group group)
        {
            this.host = host;
            List<Tween>? list = spare;
            spare = null;
            members = Groups.List(group, playingOnly: false, list);
            host.CallbackDepth++;
        }

        /// <summary>How many of the tweens that were just completed died of it.</summary>
        public int CountKilled(int completed)
        {
            int dead = 0;
            for (int i = 0; i < members.Count && dead < completed; i++)
                if (!members[i].IsAlive) dead++;
            return dead;
        }

        public void Dispose()
        {
            members.Clear();
            spare = members;
            host.CallbackDepth--;
            host.Conclude(OXT_OK);
        }
    }
}
