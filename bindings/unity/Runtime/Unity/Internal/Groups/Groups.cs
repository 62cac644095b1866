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
        Group(uint filter, object? id, object? target)
        {
            Filter = filter;
            Id = id;
            Target = target;
        }

        public static Group All => new(OXT_FILTER_ALL, null, null);

        public static Group WithId(object? id) => new(OXT_FILTER_ID, id, null);

        public static Group WithTarget(object? target) => new(OXT_FILTER_TARGET, null, target);

        public static Group Either(object? targetOrId) => new(OXT_FILTER_ID_OR_TARGET, targetOrId, targetOrId);

        public static Group Both(object? target, object? id) => new(OXT_FILTER_ID_AND_TARGET, id, target);

        public bool Holds(Tween tween) => Filter == OXT_FILTER_ID_AND_TARGET
            ? Same(Target, tween.target) && Same(Id, tween.id)
            : Same(Target, tween.target) || Same(Id, tween.id);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool Same(object? wanted, object? actual) => wanted != null && actual != null && (wanted == actual || wanted.Equals(actual));
    }

    /// <summary>Calls on many tweens. Ids and targets are matched here; the engine orders the matches and leaves out the dead and the nested.</summary>
    // Sound: the matches are fixed for the call, and a search made by a callback meanwhile writes only beyond them.
    internal static unsafe class Groups
    {
        // With more matches than this, it pays to find out which of those that the engine left out are dead.
        const int FewMatches = 8;

        public static int Command(in Group group, uint command, float time = 0, uint options = 0)
        {
            if (Session.Current is not { HasRunAway: false } host) return 0;
            if (group.Filter == OXT_FILTER_ALL) return host.CommandGroup(null, command, time, options);
            using Matches.Search search = host.Matches.Begin();
            host.Matches.Add(group);
            if (search.Count == 0) return 0;
            if (search.Count == 1 && command == OXT_COMMAND_KILL) return host.Command(host.Matches.SlotAt(search.First), command) ? 1 : 0;
            int affected = CommandMatches(host, search, OXT_FILTER_ONLY, command, time, options);
            if (search.Count > affected + FewMatches) host.Matches.DropDead(group);
            return affected;
        }

        public static int Kill(in Group group, bool complete)
        {
            if (!complete) return Command(group, OXT_COMMAND_KILL);
            if (Session.Current is not { } host) return 0;
            using var completion = new Completion(host, group);
            return completion.CountKilled(Command(group, OXT_COMMAND_COMPLETE)) + Command(group, OXT_COMMAND_KILL);
        }

        public static int KillAllExcept(object?[]? idsOrTargets, bool complete)
        {
            if (Session.Current is not { } host) return 0;
            if (!complete) return CommandAllExcept(host, idsOrTargets, OXT_COMMAND_KILL);
            using var completion = new Completion(host, Group.All);
            int killed = completion.CountKilled(CommandAllExcept(host, idsOrTargets, OXT_COMMAND_COMPLETE));
            return killed + CommandAllExcept(host, idsOrTargets, OXT_COMMAND_KILL);
        }

        /// <summary>Whether a tween with this target or id has anything left to do. It stops at the first that has.</summary>
        public static bool IsTweening(object? targetOrId, bool playingOnly)
        {
            if (targetOrId == null || Session.Current is not { } host) return false;
            int hash = targetOrId.GetHashCode();
            Group group = Group.Either(targetOrId);
            return IsAnyTweening(host, host.Targets, hash, group, playingOnly) || IsAnyTweening(host, host.Ids, hash, group, playingOnly);
        }

        public static int Count(in Group group, bool playingOnly = false) =>
            Session.Current is { } host ? Select(host, group, playingOnly, Array.Empty<ulong>()) : 0;

        /// <summary>Fills a list, oldest first.</summary>
        public static List<Tween> List(in Group group, bool playingOnly, List<Tween>? list)
        {
            (list ??= new List<Tween>()).Clear();
            if (Session.Current is not { } host) return list;
            int count = ListSlots(host, group, playingOnly);
            for (int i = 0; i < count; i++) list.Add(host.Tweens[(int)host.Listed[i]]!);
            return list;
        }

        public static int CountSequences()
        {
            if (Session.Current is not { } host) return 0;
            int count = ListSlots(host, Group.All, playingOnly: false), sequences = 0;
            for (int i = 0; i < count; i++)
                if (host.Tweens[(int)host.Listed[i]] is Sequence) sequences++;
            return sequences;
        }

        /// <summary>Leaves the slots of the group's live tweens in the host's list, and returns how many there are.</summary>
        static int ListSlots(TweenHost host, in Group group, bool playingOnly)
        {
            int count;
            while ((count = Select(host, group, playingOnly, host.Listed)) > host.Listed.Length) host.Listed = new ulong[2 * count];
            return count;
        }

        static bool IsAnyTweening(TweenHost host, KeyIndex index, int hash, in Group group, bool playingOnly)
        {
            for (int slot = index.First(hash), next; slot != EngineHost.NoSlot; slot = next)
            {
                next = index.Next(slot);
                if (host.Tweens[slot] is not { } tween || !group.Holds(tween)) continue;
                if (!host.PollAlive(slot))
                {
                    index.Remove(slot);
                    continue;
                }
                uint state = host.PollState(slot);
                // As in DOTween, a tween that is about to kill itself counts as gone.
                bool isFinished = (state & OXT_STATE_COMPLETE) != 0 && tween.Has(OXT_FLAG_AUTO_KILL);
                if (!isFinished && (!playingOnly || (state & OXT_STATE_PLAYING) != 0)) return true;
            }
            return false;
        }

        static int CommandAllExcept(TweenHost host, object?[]? idsOrTargets, uint command)
        {
            using Matches.Search search = host.Matches.Begin();
            foreach (object? key in idsOrTargets ?? Array.Empty<object>()) host.Matches.Add(Group.Either(key));
            return CommandMatches(host, search, OXT_FILTER_ALL_EXCEPT, command, 0, 0);
        }

        static int CommandMatches(TweenHost host, in Matches.Search search, uint kind, uint command, float time, uint options)
        {
            fixed (ulong* handles = host.Matches.AsHandles(search.First))
            {
                OxtFilter filter = Filter(kind, handles + search.First, search.Count);
                return host.CommandGroup(&filter, command, time, options);
            }
        }

        /// <summary>Counts the group's live tweens, and gives the slots of as many as fit.</summary>
        static int Select(TweenHost host, in Group group, bool playingOnly, ulong[] slots)
        {
            if (group.Filter == OXT_FILTER_ALL) return host.ListGroup(null, playingOnly, slots);
            using Matches.Search search = host.Matches.Begin();
            host.Matches.Add(group);
            if (search.Count == 0) return 0;
            int count;
            fixed (ulong* handles = host.Matches.AsHandles(search.First))
            {
                OxtFilter filter = Filter(OXT_FILTER_ONLY, handles + search.First, search.Count);
                count = host.ListGroup(&filter, playingOnly, slots);
            }
            if (search.Count > count + FewMatches) host.Matches.DropDead(group);
            return count;
        }

        static OxtFilter Filter(uint kind, ulong* handles, int count) =>
            new() { size = (uint)sizeof(OxtFilter), kind = kind, tweens = handles, count = (uint)count };
    }
}
