#nullable enable
using System;
using System.Collections.Generic;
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

        readonly Dictionary<int, int> heads = new();
        Node[] nodes = Array.Empty<Node>();

        public int First(int hash) => heads.Count > 0 && heads.TryGetValue(hash, out int slot) ? slot : NoSlot;

        public int Next(int slot) => nodes[slot].Next;

        public void Set(int slot, object? key)
        {
            int hash = key?.GetHashCode() ?? 0;
            Remove(slot);
            if (key == null) return;
            if (slot >= nodes.Length) Array.Resize(ref nodes, 2 * slot + 16);
            int next = First(hash);
            nodes[slot] = new Node { IsListed = true, Hash = hash, Previous = NoSlot, Next = next };
            if (next != NoSlot) nodes[next].Previous = slot;
            heads[hash] = slot;
        }

        public void Remove(int slot)
        {
            if (slot >= nodes.Length || !nodes[slot].IsListed) return;
            ref Node node = ref nodes[slot];
            node.IsListed = false;
            if (node.Next != NoSlot) nodes[node.Next].Previous = node.Previous;
            if (node.Previous != NoSlot) nodes[node.Previous].Next = node.Next;
            else if (node.Next != NoSlot) heads[node.Hash] = node.Next;
            else heads.Remove(node.Hash);
        }
    }
}
