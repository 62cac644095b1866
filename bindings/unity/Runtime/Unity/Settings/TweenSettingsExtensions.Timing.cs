#nullable enable
using System.Collections.Generic;
using System.Linq;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Exact time, stagger and labels.
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Adds up time with no rounding, and ends exactly on the end. Made as another tween completes, it inherits the rest of that frame. Locks.</summary>
        public static T SetExactTime<T>(this T t, bool exact = true) where T : Tween? => t.SetFlag(OXT_FLAG_EXACT_TIME, exact);

        /// <summary>Adds to each tween's delay by its place in the list, and returns them. A null or dead one only keeps its place. Locks.</summary>
        public static IReadOnlyList<T> SetStagger<T>(this IEnumerable<T>? tweens, TweenStagger stagger) where T : Tween?
        {
            IReadOnlyList<T> list = tweens as IReadOnlyList<T> ?? tweens?.ToArray() ?? System.Array.Empty<T>();
            Session.Current?.StaggerSlots(list, list.Count, (all, i) => all[i]?.Slot ?? EngineHost.NoSlot, stagger.Plan);
            return list;
        }

        /// <summary>Names the time at which the sequence ends so far. A label moves with the items when something is prepended.</summary>
        public static Sequence AppendLabel(this Sequence? s, string? name)
        {
            OrWarn(s)?.AddLabel(null, name);
            return s!;
        }

        /// <summary>Names a time.</summary>
        public static Sequence InsertLabel(this Sequence? s, float atPosition, string? name)
        {
            OrWarn(s)?.AddLabel(atPosition, name);
            return s!;
        }

        /// <summary>Adds a tween at a label, or so many seconds after it.</summary>
        public static Sequence InsertAtLabel(this Sequence? s, string? name, Tween? t, float offset = 0) =>
            OrWarn(s)?.Live?.LabelTime(s!.Slot, name) is { } time ? s.Insert(time + offset, t) : s!;

        /// <summary>A label's time. It is -1 if the sequence is dead or, with an error, has no such label.</summary>
        public static float LabelTime(this Sequence? s, string? name) => s?.Live?.LabelTime(s.Slot, name) ?? -1;

        /// <summary>Jumps to a label, in the first loop.</summary>
        public static void GotoLabel(this Sequence? s, string? name, bool andPlay = false) => s?.Live?.GotoLabel(s.Slot, name, andPlay);
    }
}
