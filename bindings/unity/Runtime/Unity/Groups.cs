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

        public bool Holds(Tween tween) => Filter == OXT_FILTER_ID_AND_TARGET
            ? Same(Target, tween.target) && Same(Id, tween.id)
            : Same(Target, tween.target) || Same(Id, tween.id);

        static bool Same(object? wanted, object? actual) => wanted != null && actual != null && Equals(wanted, actual);
    }

    /// <summary>Calls on many tweens. Ids and targets are matched here; the engine orders the matches and leaves out the dead and the nested.</summary>
    // Sound: every buffer is fixed for the call, and its length is passed with it. The engine has read the
    // list of handles by the time it calls back, so a callback may fill the same buffer.
    internal static unsafe class Groups
    {
        public static int Command(in Group group, uint command, float time = 0, uint options = 0)
        {
            if (Session.Current is not { } host) return 0;
            if (group.Filter == OXT_FILTER_ALL) return host.CommandGroup(null, command, time, options);
            int count = Find(host, group, 0);
            return count == 0 ? 0 : CommandFound(host, OXT_FILTER_ONLY, count, command, time, options);
        }

        public static int KillAllExcept(object?[]? idsOrTargets, uint options)
        {
            if (Session.Current is not { } host) return 0;
            int count = 0;
            host.Flush();
            foreach (object? key in idsOrTargets ?? Array.Empty<object>()) count = Find(host, Group.Either(key), count);
            return CommandFound(host, OXT_FILTER_ALL_EXCEPT, count, OXT_COMMAND_KILL, 0, options);
        }

        public static int Count(in Group group, bool playingOnly = false) =>
            Session.Current is { } host ? Select(host, group, playingOnly, Array.Empty<ulong>()) : 0;

        /// <summary>Fills a list, oldest first.</summary>
        public static List<Tween> List(in Group group, bool playingOnly, List<Tween>? list)
        {
            (list ??= new List<Tween>()).Clear();
            if (Session.Current is not { } host) return list;
            int count;
            while ((count = Select(host, group, playingOnly, host.Listed)) > host.Listed.Length) host.Listed = new ulong[2 * count];
            for (int i = 0; i < count; i++) list.Add(host.Tweens[(int)host.Listed[i]]!);
            return list;
        }

        static int CommandFound(TweenHost host, uint kind, int count, uint command, float time, uint options)
        {
            fixed (ulong* handles = host.Found)
            {
                OxtFilter filter = new() { size = (uint)sizeof(OxtFilter), kind = kind, tweens = handles, count = (uint)count };
                return host.CommandGroup(&filter, command, time, options);
            }
        }

        /// <summary>Counts the group's live tweens, and gives the slots of as many as fit.</summary>
        static int Select(TweenHost host, in Group group, bool playingOnly, ulong[] slots)
        {
            if (group.Filter == OXT_FILTER_ALL) return host.ListGroup(null, playingOnly, slots);
            int count = Find(host, group, 0);
            fixed (ulong* handles = host.Found)
            {
                OxtFilter filter = new() { size = (uint)sizeof(OxtFilter), kind = OXT_FILTER_ONLY, tweens = handles, count = (uint)count };
                return count == 0 ? 0 : host.ListGroup(&filter, playingOnly, slots);
            }
        }

        /// <summary>Adds the group's handles to the <paramref name="earlier"/> ones in <see cref="TweenHost.Found"/>, and returns the total.</summary>
        static int Find(TweenHost host, in Group group, int earlier)
        {
            int count = earlier, hash = group.Target?.GetHashCode() ?? 0;
            if (group.Target != null && !Gather(host, host.Targets, hash, group, ref count)) return Find(host, group, earlier);
            if (group.Id == null || group.Filter == OXT_FILTER_ID_AND_TARGET) return count;
            if (group.Id != group.Target) hash = group.Id.GetHashCode();
            return Gather(host, host.Ids, hash, group, ref count) ? count : Find(host, group, earlier);
        }

        /// <summary>False if it had to send the queue for a handle, after which anything may have changed.</summary>
        static bool Gather(TweenHost host, KeyIndex index, int hash, in Group group, ref int count)
        {
            for (int slot = index.First(hash); slot != EngineHost.NoSlot; slot = index.Next(slot))
            {
                if (!group.Holds(host.Tweens[slot]!)) continue;
                if (host.IsQueued(slot))
                {
                    host.Flush();
                    return false;
                }
                if (count == host.Found.Length) Array.Resize(ref host.Found, 2 * count);
                host.Found[count++] = host.Handle(slot);
            }
            return true;
        }
    }
}
