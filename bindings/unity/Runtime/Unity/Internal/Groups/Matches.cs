#nullable enable
using System;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>The tweens found by id or target. It is a stack, since a call on them can lead to a callback that searches too.</summary>
    internal sealed class Matches
    {
        /// <summary>The entries added since it began, which disposing of it pops.</summary>
        public readonly ref struct Search
        {
            public readonly int First;
            readonly Matches matches;

            public Search(Matches matches) => (this.matches, First) = (matches, matches.count);

            public int Count => matches.count - First;

            public void Dispose() => matches.count = First;
        }

        readonly TweenHost host;
        int count;

        // A slot under its version, until AsHandles.
        ulong[] entries = new ulong[8];

        public Matches(TweenHost host) => this.host = host;

        public Search Begin() => new(this);

        public void Add(in Group group)
        {
            int hash = group.Target?.GetHashCode() ?? 0;
            if (group.Target != null) Add(group, host.Targets, hash);
            if (group.Id == null || group.Filter == NativeMethods.OXT_FILTER_ID_AND_TARGET) return;
            // A hash code is a native call on Mono, and the id is usually the same object.
            Add(group, host.Ids, group.Id == group.Target ? hash : group.Id.GetHashCode());
        }

        /// <summary>Turns the entries from <paramref name="first"/> on into handles, and returns them all.</summary>
        public ulong[] AsHandles(int first)
        {
            for (int i = first; i < count; i++)
            {
                // An id's Equals is the user's code, and may have killed an earlier match.
                int slot = (int)entries[i];
                ulong handle = host.Version(slot) == entries[i] >> 32 ? host.Handle(slot) : 0;
                entries[i] = handle;
            }
            return entries;
        }

        void Add(in Group group, KeyIndex index, int hash)
        {
            for (int slot = index.First(hash); slot != EngineHost.NoSlot; slot = index.Next(slot))
            {
                if (host.Tweens[slot] is not { } tween || !group.Holds(tween)) continue;
                if (count == entries.Length) Array.Resize(ref entries, 2 * count);
                entries[count++] = (ulong)host.Version(slot) << 32 | (uint)slot;
            }
        }
    }
}
