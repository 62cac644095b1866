#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Questions that games ask on every frame. The first one about a tween has the engine keep a view of it here, and
    // later ones read that without a call.
    // Sound: a slot's view never moves, and is freed only once the engine has let go of the slot.
    internal abstract unsafe partial class EngineHost
    {
        const int PageBits = 8, ViewsPerPage = 1 << PageBits;

        // The is_alive of a view that the engine does not keep. With this, a question misses the cache only at the view itself.
        const uint Unbound = uint.MaxValue;

        OxtTweenView*[] viewPages = new OxtTweenView*[0];

        /// <summary>The item that the engine has called in with, if any.</summary>
        OxtRun* runInHand;

        public bool IsAlive(int slot) => IsQueued(slot) || oxt_tween_is_alive(Engine, Handle(slot)) != 0;

        /// <summary><see cref="IsAlive"/>, for a caller that is likely to ask again.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool PollAlive(int slot)
        {
            uint isAlive = View(slot)->is_alive;
            return isAlive != Unbound ? isAlive != 0 : FirstAlive(slot);
        }

        /// <summary>The OXT_STATE_ bits; none for a dead tween.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public uint PollState(int slot)
        {
            OxtTweenView* view = View(slot);
            return view->is_alive != Unbound ? view->state : FirstState(slot);
        }

        /// <summary>The tween's view if its time can be read there now, and otherwise null.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public OxtTweenView* ExactView(int slot)
        {
            OxtTweenView* view = View(slot);
            return view->is_alive != Unbound && (runInHand == null || !MayBeAhead(slot)) ? view : null;
        }

        /// <summary>The tween's time and state; all zero if it is dead.</summary>
        public OxtTweenView PollTime(int slot)
        {
            OxtTweenView* view = ExactView(slot);
            return view != null ? *view : Look(slot);
        }

        // While the engine delivers writes and OnUpdate, it may have moved the later tweens already.
        bool MayBeAhead(int slot)
        {
            OxtRunItem* item = runInHand->items + runInHand->cursor;
            if (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_VISIT) return true;
            if ((int)item->tag == slot) return false;
            return item->op < OXT_RUN_READ || (item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_UPDATE);
        }

        bool FirstAlive(int slot) => IsQueued(slot) || Look(slot).is_alive != 0;

        uint FirstState(int slot)
        {
            if (!IsQueued(slot)) return Look(slot).state;
            return (Queued(slot).flags & OXT_FLAG_PAUSED) == 0 ? OXT_STATE_PLAYING : 0;
        }

        /// <summary>Asks the engine, and has it keep a view from now on.</summary>
        OxtTweenView Look(int slot)
        {
            ulong tween = Handle(slot);
            // A view on a child would keep its sequence out of the engine's fast path.
            if (!slots[slot].IsViewed && !IsChild(slot) && !IsClosed && oxt_tween_bind_view(Engine, tween, View(slot)) == OXT_OK)
            {
                slots[slot].IsViewed = true;
                return *View(slot);
            }
            OxtTweenState state = State(slot);
            return new OxtTweenView
            {
                is_alive = state.size != 0 ? 1u : 0,
                state = state.state,
                position = state.position,
                elapsed = state.elapsed,
                duration = state.duration,
                total_duration = state.total_duration,
                completed_loops = state.completed_loops,
            };
        }

        public bool IsChild(int slot) => slots[slot].Link == ChildLink;

        /// <summary>Follows a restore, after which a tween may have left its sequence, and one that has come back has no view.</summary>
        protected void RestoreSlot(int slot, bool isChild)
        {
            if (slots[slot].IsViewed && View(slot)->is_alive == 0) MarkAsUnviewed(slot);
            if (isChild) MarkAsChild(slot);
            else slots[slot].Link = NoSlot;
        }

        void MarkAsChild(int slot)
        {
            slots[slot].Link = ChildLink;
            if (slots[slot].IsViewed && oxt_tween_bind_view(Engine, Handle(slot), null) == OXT_OK) MarkAsUnviewed(slot);
        }

        void MarkAsUnviewed(int slot)
        {
            slots[slot].IsViewed = false;
            View(slot)->is_alive = Unbound;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        OxtTweenView* View(int slot) => viewPages[slot >> PageBits] + (slot & (ViewsPerPage - 1));

        void AddView(int slot)
        {
            int page = slot >> PageBits;
            if (page >= viewPages.Length)
            {
                var pages = new OxtTweenView*[slots.Length / ViewsPerPage + 1];
                Array.Copy(viewPages, pages, viewPages.Length);
                viewPages = pages;
            }
            if (viewPages[page] == null) viewPages[page] = (OxtTweenView*)Marshal.AllocHGlobal(ViewsPerPage * sizeof(OxtTweenView));
            View(slot)->is_alive = Unbound;
        }

        void FreeViews(int keptSlots)
        {
            for (int page = (keptSlots + ViewsPerPage - 1) >> PageBits; page < viewPages.Length; page++)
            {
                Marshal.FreeHGlobal((IntPtr)viewPages[page]);
                viewPages[page] = null;
            }
        }
    }
}
