#nullable enable
using System;
using System.Buffers;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Labels, stagger, groups and exact time.
    // Sound: the only pointers are to locals or are fixed for the call.
    internal abstract unsafe partial class EngineHost
    {
        /// <summary>How many of the queued tweens are known not to be on exact time.</summary>
        int queuedInexact;

        /// <summary>Names a time in a sequence, or for null its end so far.</summary>
        public bool AddLabel(int sequence, float? time, string? name)
        {
            byte* buffer = stackalloc byte[Names.BufferSize];
            byte* text = Names.Encode(name, buffer);
            ulong tween = Handle(sequence);
            return Check(time is { } seconds ? oxt_sequence_insert_label(Engine, tween, seconds, text) : oxt_sequence_append_label(Engine, tween, text), sequence);
        }

        public float? LabelTime(int sequence, string? name)
        {
            byte* buffer = stackalloc byte[Names.BufferSize];
            float time;
            return Check(oxt_sequence_get_label_time(Engine, Handle(sequence), Names.Encode(name, buffer), &time), sequence) ? time : (float?)null;
        }

        public void GotoLabel(int sequence, string? name, bool andPlay)
        {
            byte* buffer = stackalloc byte[Names.BufferSize];
            Conclude(oxt_sequence_goto_label(Engine, Handle(sequence), Names.Encode(name, buffer), Option(OXT_OPTION_PLAY, andPlay)), sequence);
        }

        /// <summary>Staggers the tweens in some slots. A dead one, or <see cref="NoSlot"/>, only keeps its place in the list.</summary>
        public void StaggerSlots<TList>(TList list, int count, Func<TList, int, int> slotAt, OxtStagger stagger)
        {
            ulong[] handles = ArrayPool<ulong>.Shared.Rent(count);
            ulong standIn = 0;
            try
            {
                for (int i = 0; i < count; i++)
                {
                    int slot = slotAt(list, i);
                    handles[i] = slot != NoSlot && oxt_tween_is_alive(Engine, Handle(slot)) != 0 ? Handle(slot) : StandIn(ref standIn);
                }
                uint status;
                fixed (ulong* tweens = handles) status = oxt_tween_stagger(Engine, tweens, (uint)count, &stagger);
                Check(status);
            }
            finally
            {
                if (standIn != 0) oxt_tween_kill(Engine, standIn, 0);
                ArrayPool<ulong>.Shared.Return(handles);
            }
        }

        /// <summary>Puts a tween in the group with this number; 0 is that of the tweens with no other.</summary>
        public bool SetGroup(int slot, ulong group)
        {
            if (!IsQueued(slot)) return Check(oxt_tween_set_id(Engine, Handle(slot), group), slot);
            Queued(slot).id = group;
            return true;
        }

        public void SetGroupTimeScale(ulong group, float timeScale) => Check(oxt_group_set_time_scale(Engine, group, timeScale));

        public void SetGroupPaused(ulong group, bool paused) => Check(oxt_group_set_paused(Engine, group, paused ? 1u : 0));

        public (float TimeScale, bool IsPaused) GroupPace(ulong group)
        {
            (float timeScale, uint paused) = (1, 0);
            Check(oxt_group_get_pace(Engine, group, &timeScale, &paused));
            return (timeScale, paused != 0);
        }

        // The engine takes no dead tween in a list, so a timer that the host never hears of has the places of them all.
        ulong StandIn(ref ulong made)
        {
            if (made != 0) return made;
            OxtTweenDesc desc;
            ulong timer = 0;
            if (Check(oxt_tween_desc_init(Engine, OXT_KIND_TWEENER, &desc, (uint)sizeof(OxtTweenDesc)))) Check(oxt_tween_create(Engine, &desc, &timer));
            return made = timer;
        }

        // A tween on exact time inherits what is left of a frame only if the engine has it before the callback that made it returns.
        void SendExactTweens()
        {
            while (queuedInexact < queued && (queue[queuedInexact].flags & OXT_FLAG_EXACT_TIME) == 0) queuedInexact++;
            if (queuedInexact < queued) Flush();
        }
    }
}
