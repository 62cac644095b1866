#nullable enable
using System;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Taking memory in advance, and giving it back.
    internal abstract partial class EngineHost
    {
        /// <summary>What the native library has allocated, for all engines.</summary>
        public static long BytesInUse
        {
            get
            {
                Library.Require();
                return (long)oxt_bytes_in_use();
            }
        }

        /// <summary>Whether users may hold the slots of dead tweens, whose versions must then be kept.</summary>
        protected virtual bool HasStaleHandles => true;

        public void Reserve(int tweenCount)
        {
            if (!Check(oxt_engine_reserve(Engine, (uint)Math.Max(tweenCount, 0)))) return;
            if (tweenCount > capacity) ResizeSlots(tweenCount);
        }

        /// <summary>Frees what dead tweens left, here and in the engine.</summary>
        public void Trim()
        {
            Flush();
            SweepClips();
            if (!Check(oxt_engine_trim(Engine))) return;
            RetireMovingEnds();
            movingEnds.TrimExcess();

            while (slotCount > 0 && slots[slotCount - 1].Handle == 0) slotCount--;
            firstFree = NoSlot;
            for (int slot = slotCount - 1; slot >= 0; slot--)
                if (slots[slot].Handle == 0) (slots[slot].Link, firstFree) = (firstFree, slot);
            FreeViews(keptSlots: slotCount);
            keys?.Trim(slotCount);
            Resize(capacity = slotCount);
            if (!HasStaleHandles) Array.Resize(ref slots, slotCount);
            DropSpares();
        }

        /// <summary>Lets go of the objects that are kept for later tweens.</summary>
        protected virtual void DropSpares() { }
    }
}
