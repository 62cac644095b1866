#nullable enable
using System;
using System.Runtime.CompilerServices;
using static Oxitween.Interop.EngineHost;

namespace Oxitween
{
    /// <summary>
    /// The slots whose id, or whose target, has a given hash code. The engine's own index takes numbers, and cannot tell
    /// two objects with one hash code apart, so using it would cost every call a second crossing.
    /// </summary>
    internal sealed class KeyIndex
    {
        struct Node
        {
            public bool IsListed;
            public int Hash, Previous, Next;
        }

        // A hash table with a bucket for each node, a power of two of them.
        Node[] nodes = new Node[1];
        int[] heads = { NoSlot };

        // The last slot to get a key stays out of the table until it is needed there. It often joins a sequence first.
        int newest = NoSlot, newestHash;

        public int First(int hash)
        {
            if (newest != NoSlot) ListNewest();
            return Matching(heads[Bucket(hash)], hash);
        }

        public int Next(int slot) => Matching(nodes[slot].Next, nodes[slot].Hash);

        public void Set(int slot, object? key)
        {
            int hash = key?.GetHashCode() ?? 0;
            Remove(slot);
            if (key == null) return;
            if (newest != NoSlot) ListNewest();
            (newest, newestHash) = (slot, hash);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Remove(int slot)
        {
            if (slot == newest) newest = NoSlot;
            else if (slot < nodes.Length && nodes[slot].IsListed) Unlink(slot);
        }

        /// <summary>Frees the room for the slots from this one on, none of which may be listed.</summary>
        public void Trim(int slotCount)
        {
            int length = 1;
            while (length < slotCount) length *= 2;
            if (length < nodes.Length) Rebuild(length);
        }

        void ListNewest()
        {
            while (newest >= nodes.Length) Rebuild(2 * nodes.Length);
            Add(newest, newestHash);
            newest = NoSlot;
        }

        void Unlink(int slot)
        {
            ref Node node = ref nodes[slot];
            node.IsListed = false;
            if (node.Next != NoSlot) nodes[node.Next].Previous = node.Previous;
            if (node.Previous != NoSlot) nodes[node.Previous].Next = node.Next;
            else heads[Bucket(node.Hash)] = node.Next;
        }

        // Multiplying spreads hash codes that count up in steps, such as Unity's instance ids.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        int Bucket(int hash) => (int)((uint)hash * 0x9E3779B97F4A7C15 >> 32) & (heads.Length - 1);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        int Matching(int slot, int hash)
        {
            while (slot != NoSlot && nodes[slot].Hash != hash) slot = nodes[slot].Next;
            return slot;
        }

        void Add(int slot, int hash)
        {
            ref int head = ref heads[Bucket(hash)];
            ref Node node = ref nodes[slot];
            (node.IsListed, node.Hash, node.Previous, node.Next) = (true, hash, NoSlot, head);
            if (head != NoSlot) nodes[head].Previous = slot;
            head = slot;
        }

        void Rebuild(int length)
        {
            Node[] old = nodes;
            (nodes, heads) = (new Node[length], new int[length]);
            Array.Fill(heads, NoSlot);
            for (int slot = 0; slot < old.Length; slot++)
                if (old[slot].IsListed) Add(slot, old[slot].Hash);
        }
    }
}
