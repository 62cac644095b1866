#nullable enable
using System;
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>The live top-level tweens that match a filter, oldest first.</summary>
    internal sealed class LiveTweenList
    {
        const int MostRows = 200;

        public readonly List<LiveTweenRow> Rows = new();

        public string Summary { get; private set; } = "";

        /// <summary>Lists the tweens whose row has every word of the filter, in any case.</summary>
        public void Refresh(string filter)
        {
            string[] words = filter.Split(' ', StringSplitOptions.RemoveEmptyEntries);
            List<Tween> tweens = Groups.List(Group.All, playingOnly: false, null);
            Dictionary<Tween, List<Tweener>> tweeners = TweenersBySequence();
            int matches = 0, orphans = 0;
            Rows.Clear();
            foreach (Tween tween in tweens)
            {
                var row = new LiveTweenRow(tween, tweeners.TryGetValue(tween, out List<Tweener>? inside) ? inside : Array.Empty<Tweener>());
                if (row.IsOrphaned) orphans++;
                if (row.Matches(words) && ++matches <= MostRows) Rows.Add(row);
            }
            Summary = $"{tweens.Count} live tweens"
                + (orphans > 0 ? $", {orphans} orphaned" : "")
                + (words.Length > 0 ? $", {matches} matching" : "")
                + (matches > MostRows ? $", the oldest {MostRows} shown" : "");
        }

        // A sequence keeps no list of its children, so they are found from their side.
        static Dictionary<Tween, List<Tweener>> TweenersBySequence()
        {
            var found = new Dictionary<Tween, List<Tweener>>();
            foreach (Tween? tween in Session.Current?.Tweens ?? Array.Empty<Tween>())
            {
                if (tween is not Tweener { Parent: { } top } tweener) continue;
                while (top.Parent != null) top = top.Parent;
                if (!found.TryGetValue(top, out List<Tweener>? inside)) found[top] = inside = new List<Tweener>();
                inside.Add(tweener);
            }
            return found;
        }
    }
}
