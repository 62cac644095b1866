#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.HandleTier;

namespace Oxitween
{
    /// <summary>The live top-level tweens that match a filter: the DOTween tier's, oldest first, and then the handle tier's.</summary>
    internal sealed class LiveTweenList
    {
        const int MostRows = 200;

        public readonly List<LiveTweenRow> Rows = new();

        public string Summary { get; private set; } = "";

        /// <summary>Lists the tweens whose row has every word of the filter, in any case.</summary>
        public void Refresh(string filter)
        {
            string[] words = filter.Split(' ', StringSplitOptions.RemoveEmptyEntries);
            int count = 0, matches = 0, orphans = 0;
            Rows.Clear();
            foreach (LiveTweenRow row in AllRows())
            {
                count++;
                if (row.IsOrphaned) orphans++;
                if (row.Matches(words) && ++matches <= MostRows) Rows.Add(row);
            }
            Summary = $"{count} live tweens"
                + (orphans > 0 ? $", {orphans} orphaned" : "")
                + (words.Length > 0 ? $", {matches} matching" : "")
                + (matches > MostRows ? $", the first {MostRows} shown" : "");
        }

        static IEnumerable<LiveTweenRow> AllRows()
        {
            Dictionary<Tween, List<Tweener>> tweeners = TweenersBySequence();
            foreach (Tween tween in Groups.List(Group.All, playingOnly: false, null))
                yield return new DOTweenRow(tween, tweeners.TryGetValue(tween, out List<Tweener>? inside) ? inside : Array.Empty<Tweener>());
            foreach (OwnedTween tween in OwnedTween.All) yield return new HandleRow(tween);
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
