#nullable enable
using Oxitween.Interop;

namespace Oxitween
{
    // Building a sequence, which works until it first plays. A tween that is added belongs to the sequence.
    // A null sequence comes back as it is, and every further call in the chain accepts it.
    public static partial class TweenSettingsExtensions
    {
        /// <summary>Adds a tween after everything so far.</summary>
        public static Sequence Append(this Sequence? s, Tween? t)
        {
            OrWarn(s)?.Add(Placement.Append, 0, t);
            return s!;
        }

        /// <summary>Adds a tween at the start, moving everything else later.</summary>
        public static Sequence Prepend(this Sequence? s, Tween? t)
        {
            OrWarn(s)?.Add(Placement.Prepend, 0, t);
            return s!;
        }

        /// <summary>Adds a tween at the start of the item added last.</summary>
        public static Sequence Join(this Sequence? s, Tween? t)
        {
            OrWarn(s)?.Add(Placement.Join, 0, t);
            return s!;
        }

        /// <summary>Adds a tween at a time.</summary>
        public static Sequence Insert(this Sequence? s, float atPosition, Tween? t)
        {
            OrWarn(s)?.Add(Placement.Insert, atPosition, t);
            return s!;
        }

        /// <summary>Lengthens the sequence at its end.</summary>
        public static Sequence AppendInterval(this Sequence? s, float interval)
        {
            OrWarn(s)?.AddInterval(Placement.Append, interval);
            return s!;
        }

        /// <summary>Moves everything in the sequence later.</summary>
        public static Sequence PrependInterval(this Sequence? s, float interval)
        {
            OrWarn(s)?.AddInterval(Placement.Prepend, interval);
            return s!;
        }

        /// <summary>Adds a callback after everything so far.</summary>
        public static Sequence AppendCallback(this Sequence? s, TweenCallback? callback)
        {
            OrWarn(s)?.Add(Placement.Append, 0, callback);
            return s!;
        }

        /// <summary>Adds a callback at time 0.</summary>
        public static Sequence PrependCallback(this Sequence? s, TweenCallback? callback)
        {
            OrWarn(s)?.Add(Placement.Prepend, 0, callback);
            return s!;
        }

        /// <summary>Adds a callback at the start of the item added last.</summary>
        public static Sequence JoinCallback(this Sequence? s, TweenCallback? callback)
        {
            OrWarn(s)?.Add(Placement.Join, 0, callback);
            return s!;
        }

        /// <summary>Adds a callback at a time.</summary>
        public static Sequence InsertCallback(this Sequence? s, float atPosition, TweenCallback? callback)
        {
            OrWarn(s)?.Add(Placement.Insert, atPosition, callback);
            return s!;
        }

        static Sequence? OrWarn(Sequence? s)
        {
            if (s == null) Log.Warning("nothing can be added to a null sequence");
            return s;
        }
    }
}
