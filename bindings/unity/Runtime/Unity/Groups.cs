#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Which top-level tweens a call is about. A null id or target matches none.</summary>
    internal readonly struct Group
    {
        public readonly uint Filter;
        public readonly object? Id, Target;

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
        const int UsualSize = 8;

        public static ulong Key(object? value) => value == null ? 0 : 1UL << 32 | (uint)value.GetHashCode();

        public static int Command(in Group group, uint command, float time = 0, uint options = 0)
        {
            if (Session.Current is not { } host) return 0;
            if (group.Filter == OXT_FILTER_ALL) return host.CommandGroup(null, command, time, options);
            Span<ulong> found = Find(host, group, playingOnly: false, stackalloc ulong[UsualSize]);
            return found.IsEmpty ? 0 : CommandListed(host, OXT_FILTER_ONLY, found, command, time, options);
        }

        public static int KillAllExcept(object?[]? idsOrTargets, uint options)
        {
            if (Session.Current is not { } host) return 0;
            var spared = new List<ulong>();
            foreach (object? key in idsOrTargets ?? Array.Empty<object>()) spared.AddRange(Find(host, Group.Either(key), false, default).ToArray());
            return CommandListed(host, OXT_FILTER_ALL_EXCEPT, spared.ToArray(), OXT_COMMAND_KILL, 0, options);
        }

        public static int Count(in Group group, bool playingOnly = false) =>
            Session.Current is not { } host ? 0
            : group.Filter == OXT_FILTER_ALL ? host.CountGroup(playingOnly)
            : Find(host, group, playingOnly, stackalloc ulong[UsualSize]).Length;

        /// <summary>Fills a list, oldest first.</summary>
        public static List<Tween> List(in Group group, bool playingOnly, List<Tween>? list)
        {
            (list ??= new List<Tween>()).Clear();
            if (Session.Current is not { } host) return list;
            foreach (ulong slot in Find(host, group, playingOnly, stackalloc ulong[UsualSize])) list.Add(host.Tweens[(int)slot]!);
            return list;
        }

        static int CommandListed(TweenHost host, uint kind, Span<ulong> slots, uint command, float time, uint options)
        {
            foreach (ref ulong entry in slots) entry = host.Handle((int)entry);
            fixed (ulong* handles = slots)
            {
                OxtFilter filter = new() { size = (uint)sizeof(OxtFilter), kind = kind, tweens = handles, count = (uint)slots.Length };
                return host.CommandGroup(&filter, command, time, options);
            }
        }

        /// <summary>The group's slots, in the buffer if they fit.</summary>
        static Span<ulong> Find(TweenHost host, in Group group, bool playingOnly, Span<ulong> buffer)
        {
            host.Flush();
            OxtFilter filter = new() { size = (uint)sizeof(OxtFilter), kind = group.Filter, id = Key(group.Id) };
            filter.target = group.Target == group.Id ? filter.id : Key(group.Target);
            uint count = 0;
            fixed (ulong* slots = buffer) host.Check(oxt_group_list(host.Engine, &filter, playingOnly ? 1u : 0, null, slots, (uint)buffer.Length, &count));
            if (count > buffer.Length) return Find(host, group, playingOnly, new ulong[count]);

            int kept = 0;
            for (int i = 0; i < count; i++)
                if (group.Holds(host.Tweens[(int)buffer[i]]!)) buffer[kept++] = buffer[i];
            return buffer.Slice(0, kept);
        }
    }
}
