#nullable enable
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>The ids that have a time scale or a pause. The engine knows each by a number, and no other id at all.</summary>
    internal sealed class GroupPaces
    {
        readonly TweenHost host;
        readonly Dictionary<object, ulong> numbers = new();
        ulong lastNumber;

        public GroupPaces(TweenHost host) => this.host = host;

        public (float TimeScale, bool IsPaused) Of(object? id) => id != null && numbers.TryGetValue(id, out ulong number) ? host.GroupPace(number) : (1, false);

        public void Change(object id, float? timeScale, bool? paused)
        {
            if (!numbers.TryGetValue(id, out ulong number))
            {
                numbers.Add(id, number = ++lastNumber);
                using Matches.Search search = host.Matches.Begin();
                host.Matches.Add(Group.WithId(id));
                for (int i = 0; i < search.Count; i++) host.SetGroup(host.Matches.SlotAt(search.First + i), number);
            }
            if (timeScale is { } scale) host.SetGroupTimeScale(number, scale);
            if (paused is { } isPaused) host.SetGroupPaused(number, isPaused);
            // Its tweens keep the number, which is never given out again and so means nothing.
            if (host.GroupPace(number) == (1, false)) numbers.Remove(id);
        }

        /// <summary>Moves a tween to the group of its new id.</summary>
        public void Enrol(Tween tween)
        {
            if (numbers.Count == 0) return;
            ulong number = tween.id != null && numbers.TryGetValue(tween.id, out ulong known) ? known : 0;
            tween.Live?.SetGroup(tween.Slot, number);
        }

        public void Clear()
        {
            foreach (object id in new List<object>(numbers.Keys)) Change(id, 1, false);
        }
    }
}
