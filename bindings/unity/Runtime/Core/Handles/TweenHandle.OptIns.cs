#nullable enable
using System;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // Sharing a value with other tweens, clips, exact time and groups.
    public readonly partial struct TweenHandle
    {
        /// <summary>As it starts, the tween takes its axes from the other started tweens of the same value. One left with none is killed.</summary>
        public TweenHandle SetOverwrite(bool overwrite = true) => After(Host?.SetOverwrite(Slot, overwrite));

        /// <summary>Makes the tween a layer: an offset on top of whatever else moves the value, which it takes back if it is killed.</summary>
        /// <remarks>Call it first in the chain. A setter of your own is then handed each change, to add to the value.</remarks>
        public TweenHandle SetAdditive() => After(Host?.SetAdditive(Slot));

        /// <summary>Names the value that the setter writes, for overwriting and layers. A Unity shortcut needs no key.</summary>
        public TweenHandle SetValueKey(object owner, string name = "")
        {
            if (owner == null || name == null) throw new ArgumentNullException(owner == null ? nameof(owner) : nameof(name));
            Host?.SetUserKey(Slot, owner, name);
            return this;
        }

        /// <summary>Names the value by a number from 0 up, such as an entity's.</summary>
        public TweenHandle SetValueKey(long key)
        {
            Require.NotNegative(key, nameof(key));
            Host?.SetUserKey(Slot, key);
            return this;
        }

        /// <summary>Plays a clip in place of the end and the ease. A duration of 0 stands for the clip's own. Call it first in the chain.</summary>
        /// <remarks>The keys must be of the tween's type, or numbers, which stand for every axis.</remarks>
        public TweenHandle SetClip<TValue>(Clip<TValue> clip) where TValue : unmanaged
        {
            if (clip == null) throw new ArgumentNullException(nameof(clip));
            if (Host is not { IsClosed: false } live || !live.IsAlive(Slot)) return this;
            if (!live.IsQueuedWithoutShape(Slot))
                throw new TweenException(TweenExceptionReason.Unsupported, "SetClip must come first in the chain, on a tween that has no shape of its own.");
            return live.TrySetClip(Slot, clip.Keys) ? this : throw Mismatch(typeof(TValue), live.EndType(Slot), "clip's value");
        }

        /// <summary>Blends an sRGB colour in Oklab, where equal steps look equal.</summary>
        public TweenHandle SetOklab(bool oklab = true) => After(Host?.SetOklab(Slot, oklab));

        /// <summary>Adds up time with no rounding, and ends exactly on the end. Made as another tween completes, it inherits the rest of that frame.</summary>
        public TweenHandle SetExactTime(bool exact = true) => After(Host?.SetFlag(Slot, OXT_FLAG_EXACT_TIME, exact));

        /// <summary>Puts the tween in a group, which the engine can slow or hold still. Every tween starts in group 0.</summary>
        public TweenHandle SetGroup(int group) => After(Host?.SetGroup(Slot, (uint)group));
    }
}
