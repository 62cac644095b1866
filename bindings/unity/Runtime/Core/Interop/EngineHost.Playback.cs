using System.Runtime.CompilerServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>Where an item goes in a sequence.</summary>
    internal enum Placement { Append, Join, Prepend, Insert }

    // Sound: the only pointers are to locals or fixed for the call, and a marker's user data is a number that nothing dereferences.
    internal abstract unsafe partial class EngineHost
    {
        public void Update(UpdateType channel, float deltaTime, float unscaledDeltaTime)
        {
            Flush();
            if (movingEnds.Count > 0) ReadMovingEnds();
            Conclude(oxt_update(Engine, (uint)channel, deltaTime, unscaledDeltaTime));
        }

        /// <summary>Returns whether the tween was there to take the command.</summary>
        public bool Command(int slot, uint command, float time = 0, uint options = 0)
        {
            if (command == OXT_COMMAND_RESTART && IsRestarted(slot)) return true;
            ulong tween = Handle(slot);
            return Conclude(command switch
            {
                OXT_COMMAND_PLAY => oxt_tween_play(Engine, tween),
                OXT_COMMAND_PAUSE => oxt_tween_pause(Engine, tween),
                OXT_COMMAND_TOGGLE_PAUSE => oxt_tween_toggle_pause(Engine, tween),
                OXT_COMMAND_FLIP => oxt_tween_flip(Engine, tween),
                OXT_COMMAND_PLAY_FORWARD => oxt_tween_play_forward(Engine, tween),
                OXT_COMMAND_PLAY_BACKWARDS => oxt_tween_play_backwards(Engine, tween),
                OXT_COMMAND_RESTART => oxt_tween_restart(Engine, tween, options),
                OXT_COMMAND_RESTART_WITH_DELAY => oxt_tween_restart_with_delay(Engine, tween, time, options),
                OXT_COMMAND_REWIND => oxt_tween_rewind(Engine, tween, options),
                OXT_COMMAND_SMOOTH_REWIND => oxt_tween_smooth_rewind(Engine, tween),
                OXT_COMMAND_GOTO => oxt_tween_goto(Engine, tween, time, options),
                OXT_COMMAND_COMPLETE => oxt_tween_complete(Engine, tween, options),
                OXT_COMMAND_KILL => oxt_tween_kill(Engine, tween, options),
                OXT_COMMAND_PREPARE => oxt_tween_prepare(Engine, tween),
                OXT_COMMAND_FINISH_LOOP => oxt_tween_finish_loop(Engine, tween),
                _ => throw new System.ArgumentOutOfRangeException(nameof(command)),
            }, slot);
        }

        /// <summary>Commands the tweens that pass a filter, or all for null, and returns how many it affected.</summary>
        public int CommandGroup(OxtFilter* filter, uint command, float time = 0, uint options = 0)
        {
            if (filter == null || filter->kind != OXT_FILTER_ONLY) Flush();
            uint count = 0;
            Conclude(oxt_group_command(Engine, filter, command, time, options, &count));
            return (int)count;
        }

        /// <summary>Counts the live tweens that pass a filter, or all for null, and gives the slots of as many as fit.</summary>
        public int ListGroup(OxtFilter* filter, bool playingOnly, ulong[] slots)
        {
            Flush();
            uint count = 0;
            fixed (ulong* tags = slots) Check(oxt_group_list(Engine, filter, playingOnly ? 1u : 0, null, tags, (uint)slots.Length, &count));
            return (int)count;
        }

        public int CountAll() => ListGroup(null, playingOnly: false, System.Array.Empty<ulong>());

        public bool AddChild(int sequence, Placement placement, float time, int child)
        {
            ulong parent = Handle(sequence), tween = Handle(child);
            bool isAdded = Check(placement switch
            {
                Placement.Append => oxt_sequence_append(Engine, parent, tween),
                Placement.Join => oxt_sequence_join(Engine, parent, tween),
                Placement.Prepend => oxt_sequence_prepend(Engine, parent, tween),
                _ => oxt_sequence_insert(Engine, parent, time, tween),
            }, sequence);
            if (isAdded) MarkAsChild(child);
            return isAdded;
        }

        /// <summary>Adds a callback, which comes back as a marker event with this number.</summary>
        public bool AddMarker(int sequence, Placement placement, float time, uint number)
        {
            ulong parent = Handle(sequence);
            return Check(placement switch
            {
                Placement.Append => oxt_sequence_append_callback(Engine, parent, null, (void*)number, null),
                Placement.Join => oxt_sequence_join_callback(Engine, parent, null, (void*)number, null),
                Placement.Prepend => oxt_sequence_prepend_callback(Engine, parent, null, (void*)number, null),
                _ => oxt_sequence_insert_callback(Engine, parent, time, null, (void*)number, null),
            }, sequence);
        }

        public bool AddInterval(int sequence, Placement placement, float interval)
        {
            // A queued sequence is empty, and a descriptor's delay is its first interval. A delayed call is no more than that.
            if (IsQueued(sequence) && Values.IsFinite(interval) && interval >= 0)
            {
                ref OxtTweenDesc desc = ref Queued(sequence);
                if (desc.delay == 0 && (desc.flags & OXT_FLAG_DELAY_ONCE) == 0)
                {
                    desc.delay = interval;
                    return true;
                }
            }
            return Check(placement == Placement.Append
                ? oxt_sequence_append_interval(Engine, Handle(sequence), interval)
                : oxt_sequence_prepend_interval(Engine, Handle(sequence), interval), sequence);
        }

        /// <summary><see cref="Check"/>, for a call that may have fired events.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Conclude(uint status, int slot = NoSlot)
        {
            bool succeeded = Check(status, slot);
            if (rejections.Count > 0) ReportRejections();
            Settle();
            return succeeded;
        }

        public static uint Option(uint option, bool on) => on ? option : 0;
    }
}
