#nullable enable
using System;
using System.Runtime.CompilerServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Games chase a target by giving a tween a new end on every frame. While the engine's view says that nothing could
    // tell, those changes are saved up, and cross together before the next call.
    // Sound: the array is fixed for the call, and the other pointers are to views and to the caller's locals.
    internal abstract unsafe partial class EngineHost
    {
        // Enough to make the crossing negligible, and few enough that the engine finds them in the cache.
        const int MostSavedEnds = 64;

        OxtNewEnds[] savedEnds = Array.Empty<OxtNewEnds>();
        int savedCount;

        /// <summary>Whether a new end for this tween can be saved up.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool RewindsQuietly(int slot) => !IsInCallback && (PollState(slot) & OXT_STATE_REWINDS_QUIETLY) != 0;

        /// <summary>Sends a tween that rewinds quietly back to a new start, which its target must hold already. Both ends must be finite.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SaveEnds(int slot, OxtValue* start, OxtValue* end)
        {
            if (savedCount == savedEnds.Length) MakeRoomToSave();
            ref OxtNewEnds saved = ref savedEnds[savedCount++];
            saved.tween = slots[slot].Handle;
            saved.start = *start;
            saved.end = *end;
            OxtTweenView* view = View(slot);
            view->position = view->elapsed = 0;
        }

        /// <summary>Whether Restart would do nothing, as it does after a change of ends.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool IsRestarted(int slot)
        {
            OxtTweenView* view = View(slot);
            return view->is_alive != Unbound && (view->state & OXT_STATE_REWINDS_QUIETLY) != 0 && view->elapsed == 0 && !IsInCallback;
        }

        void MakeRoomToSave()
        {
            if (savedCount != 0) SendSavedEnds();
            else savedEnds = new OxtNewEnds[MostSavedEnds];
        }

        void SendSavedEnds()
        {
            uint count = (uint)savedCount;
            savedCount = 0;
            fixed (OxtNewEnds* changes = savedEnds) Check(oxt_tween_change_ends_many(engine, changes, count));
        }
    }
}
