#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    /// <summary>A clip's keys, whatever their type. They never change, so any engine on any thread may read them.</summary>
    internal sealed class ClipKeys
    {
        static long made;

        public readonly long Number = System.Threading.Interlocked.Increment(ref made);
        public readonly uint ValueType;
        public readonly OxtClipKey[] Keys;

        public ClipKeys(uint valueType, OxtClipKey[] keys) => (ValueType, Keys) = (valueType, keys);

        /// <summary>The keys as another type, or null if they have no meaning there.</summary>
        public OxtClipKey[]? As(uint type)
        {
            var converted = (OxtClipKey[])Keys.Clone();
            for (int i = 0; i < converted.Length; i++)
            {
                if (Values.Convert(ValueType, Keys[i].value, type) is not { } value) return null;
                converted[i].value = value;
            }
            return converted;
        }
    }

    // The engine gets its copy of a clip when a tween first plays it, and loses it some time after the clip has been collected.
    // Sound: the keys are fixed for the call, which copies them.
    internal abstract unsafe partial class EngineHost
    {
        const int FewClips = 16;

        readonly Dictionary<(long Number, uint ValueType), (ulong Handle, WeakReference Keys)> clips = new();
        int clipsAtNextSweep = FewClips;

        /// <summary>Makes a queued tweener play a clip. False, with nothing changed, if the keys do not fit its type.</summary>
        public bool TrySetClip(int slot, ClipKeys keys)
        {
            uint type = Queued(slot).value_type;
            if (!clips.TryGetValue((keys.Number, type), out (ulong Handle, WeakReference Keys) clip))
            {
                if (keys.As(type) is not { } converted) return false;
                if (clips.Count >= clipsAtNextSweep) SweepClips();
                ulong handle;
                uint status;
                fixed (OxtClipKey* first = converted) status = oxt_clip_create(Engine, type, first, (uint)converted.Length, &handle);
                if (!Check(status, slot)) return true;
                clips.Add((keys.Number, type), clip = (handle, new WeakReference(keys)));
            }
            Queued(slot).clip = clip.Handle;
            return true;
        }

        void SweepClips()
        {
            foreach (var unused in clips.Where(clip => !clip.Value.Keys.IsAlive && !IsWaitedFor(clip.Value.Handle)).ToArray())
            {
                oxt_clip_destroy(Engine, unused.Value.Handle);
                clips.Remove(unused.Key);
            }
            clipsAtNextSweep = 2 * clips.Count + FewClips;
        }

        bool IsWaitedFor(ulong clip) => queue.Take(queued).Any(desc => desc.clip == clip);
    }
}
