#nullable enable
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>The ids that have a time scale or a pause, each of which the engine knows by a number. Null stands for the tweens with no id.</summary>
    internal sealed class GroupPaces
    {
        const ulong NoId = 0, AnyOtherId = 1;

        readonly TweenHost host;
        readonly Dictionary<object, ulong> numbers = new();
        ulong lastNumber = AnyOtherId;

        // Until some group has a pace, the engine is told of no id at all.
        bool isInUse;

        public GroupPaces(TweenHost host) => this.host = host;

        public (float TimeScale, bool IsPaused) Of(object? id) => host.GroupPace(NumberOf(id));

        public void Change(object? id, float? timeScale, bool? paused)
        {
            if (!isInUse) EnrolAll();
            ulong number = NumberOf(id);
            if (number == AnyOtherId) number = Add(id!);
            if (timeScale is { } scale) host.SetGroupTimeScale(number, scale);
            if (paused is { } isPaused) host.SetGroupPaused(number, isPaused);
            // Its tweens keep the number, which is never given out again and so means nothing.
            if (id != null && host.GroupPace(number) == (1, false)) numbers.Remove(id);
        }

        /// <summary>Moves a tween to the group of its id.</summary>
        public void Enrol(Tween tween)
        {
            if (!isInUse) return;
            ulong number = NumberOf(tween.id);
            tween.Live?.SetGroup(tween.Slot, number);
        }

        public void Clear()
        {
            if (!isInUse) return;
            foreach (object? id in new List<object?>(numbers.Keys) { null }) Change(id, 1, false);
        }

        ulong NumberOf(object? id) => id == null ? NoId : numbers.TryGetValue(id, out ulong number) ? number : AnyOtherId;

        void EnrolAll()
        {
            isInUse = true;
            foreach (Tween? tween in host.Tweens)
                if (tween?.id != null) Enrol(tween);
        }

        ulong Add(object id)
        {
            ulong number = numbers[id] = ++lastNumber;
            using Matches.Search search = host.Matches.Begin();
            host.Matches.Add(Group.WithId(id));
            for (int i = 0; i < search.Count; i++) host.SetGroup(host.Matches.SlotAt(search.First + i), number);
            return number;
        }
    }
}
