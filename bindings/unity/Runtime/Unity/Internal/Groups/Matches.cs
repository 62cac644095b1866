#nullable enable
using System;
using System.Runtime.CompilerServices;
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

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public Search(Matches matches)
            {
                this.matches = matches;
                First = matches.count;
            }

            public int Count => matches.count - First;

            public void Dispose() => matches.count = First;
        }

        readonly TweenHost host;
        int count;

        // A slot under its version, until AsHandles.
        ulong[] entries = new ulong[8];

        public Matches(TweenHost host) => this.host = host;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Search Begin() => new(this);

        public void Add(in Group group)
        {
            int targetHash = group.Target?.GetHashCode() ?? 0;
            // A hash code is a native call on Mono, and the id is usually the same object.
            int idHash = group.Id == group.Target ? targetHash : group.Id?.GetHashCode() ?? 0;
            int byTarget = group.Target == null ? EngineHost.NoSlot : host.Targets.First(targetHash);
            int byId = group.Id == null ? EngineHost.NoSlot : host.Ids.First(idHash);
            if (group.Filter != NativeMethods.OXT_FILTER_ID_AND_TARGET)
            {
                if (byTarget != EngineHost.NoSlot) Add(group, host.Targets, byTarget);
                if (byId != EngineHost.NoSlot) Add(group, host.Ids, byId);
            }
            // Each match is on both lists, so the shorter is enough.
            else if (HasFewerTargets(byTarget, byId)) Add(group, host.Targets, byTarget);
            else Add(group, host.Ids, byId);
        }

        /// <summary>The slot of the entry at this place, until <see cref="AsHandles"/>.</summary>
        public int SlotAt(int place) => (int)entries[place];

        /// <summary>Takes the dead tweens of a group out of the indexes, so that later searches need not pass them again.</summary>
        public void DropDead(in Group group)
        {
            using Search search = Begin();
            Add(group);
            for (int i = search.First; i < count; i++)
                if (!host.IsAlive(SlotAt(i))) host.Unlist(SlotAt(i));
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

        bool HasFewerTargets(int byTarget, int byId)
        {
            while (byTarget != EngineHost.NoSlot && byId != EngineHost.NoSlot)
            {
                byTarget = host.Targets.Next(byTarget);
                byId = host.Ids.Next(byId);
            }
            return byTarget == EngineHost.NoSlot;
        }

        void Add(in Group group, KeyIndex index, int first)
        {
            for (int slot = first; slot != EngineHost.NoSlot; slot = index.Next(slot))
            {
                if (host.Tweens[slot] is not { } tween || !group.Holds(tween)) continue;
                if (count == entries.Length) Array.Resize(ref entries, 2 * count);
                entries[count++] = (ulong)host.Version(slot) << 32 | (uint)slot;
            }
        }
    }
}
