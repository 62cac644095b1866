#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Which top-level tweens a call is about. A null id or target matches none.</summary>
    internal readonly struct Group
    {
        public readonly uint Filter;
        public readonly object? Id, Target;

        // Inlined, it needs none of the garbage collector's write barriers.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Group(uint filter, object? id, object? target) => (Filter, Id, Target) = (filter, id, target);

        public static Group All => new(OXT_FILTER_ALL, null, null);

        public static Group WithId(object? id) => new(OXT_FILTER_ID, id, null);

        public static Group WithTarget(object? target) => new(OXT_FILTER_TARGET, null, target);

        public static Group Either(object? targetOrId) => new(OXT_FILTER_ID_OR_TARGET, targetOrId, targetOrId);

        public static Group Both(object? target, object? id) => new(OXT_FILTER_ID_AND_TARGET, id, target);

        public bool Holds(Tween tween) => Filter switch
        {
            OXT_FILTER_ALL => true,
            OXT_FILTER_ID_AND_TARGET => Same(Target, tween.target) && Same(Id, tween.id),
            _ => Same(Target, tween.target) || Same(Id, tween.id),
        };

        static bool Same(object? wanted, object? actual) => wanted != null && actual != null && Equals(wanted, actual);
    }

    /// <summary>Calls on many tweens. The engine indexes ids and targets by hash code, and collisions are weeded out here.</summary>
    // Sound: every buffer is fixed for the call, and its length is passed with it.
    internal static unsafe class Groups
    {
        public static ulong Key(object? value) => value == null ? 0 : 1UL << 32 | (uint)value.GetHashCode();

        public static int Command(in Group group, uint command, float time = 0, uint options = 0)
        {
            if (Session.Current is not { } host) return 0;
            if (group.Filter == OXT_FILTER_ALL) return host.CommandGroup(null, command, time, options);
            int count = Find(host, group, playingOnly: false);
            return count == 0 ? 0 : CommandListed(host, OXT_FILTER_ONLY, host.Found, count, command, time, options);
        }

        public static int KillAllExcept(object?[]? idsOrTargets, uint options)
        {
            if (Session.Current is not { } host) return 0;
            var spared = new List<ulong>();
            foreach (object? key in idsOrTargets ?? Array.Empty<object>())
                for (int i = 0, count = Find(host, Group.Either(key), playingOnly: false); i < count; i++) spared.Add(host.Found[i]);
            return CommandListed(host, OXT_FILTER_ALL_EXCEPT, spared.ToArray(), spared.Count, OXT_COMMAND_KILL, 0, options);
        }

        public static int Count(in Group group, bool playingOnly = false) =>
            Session.Current is not { } host ? 0
            : group.Filter == OXT_FILTER_ALL ? host.CountGroup(playingOnly)
            : Find(host, group, playingOnly);

        /// <summary>Fills a list, oldest first.</summary>
        public static List<Tween> List(in Group group, bool playingOnly, List<Tween>? list)
        {
            (list ??= new List<Tween>()).Clear();
            if (Session.Current is not { } host) return list;
            for (int i = 0, count = Find(host, group, playingOnly); i < count; i++) list.Add(host.Tweens[(int)host.Found[i]]!);
            return list;
        }

        // The engine has read the list by the time it calls back, so a callback may use the same buffer.
        static int CommandListed(TweenHost host, uint kind, ulong[] slots, int count, uint command, float time, uint options)
        {
            for (int i = 0; i < count; i++) slots[i] = host.Handle((int)slots[i]);
            OxtFilter filter = default;
            (filter.size, filter.kind, filter.count) = ((uint)sizeof(OxtFilter), kind, (uint)count);
            fixed (ulong* handles = slots)
            {
                filter.tweens = handles;
                return host.CommandGroup(&filter, command, time, options);
            }
        }

        /// <summary>Leaves the group's slots at the start of <see cref="TweenHost.Found"/>, and returns how many.</summary>
        static int Find(TweenHost host, in Group group, bool playingOnly)
        {
            host.Flush();
            OxtFilter filter = default;
            (filter.size, filter.kind, filter.id) = ((uint)sizeof(OxtFilter), group.Filter, Key(group.Id));
            filter.target = group.Target == group.Id ? filter.id : Key(group.Target);
            (ulong[] found, uint count) = (host.Found, 0);
            fixed (ulong* slots = found) host.Check(oxt_group_list(host.Engine, &filter, playingOnly ? 1u : 0, null, slots, (uint)found.Length, &count));
            if (count > found.Length)
            {
                host.Found = new ulong[2 * count];
                return Find(host, group, playingOnly);
            }

            int kept = 0;
            for (int i = 0; i < count; i++)
                if (group.Holds(host.Tweens[(int)found[i]]!)) found[kept++] = found[i];
            return kept;
        }
    }
}
