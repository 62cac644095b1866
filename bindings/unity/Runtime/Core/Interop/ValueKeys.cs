#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Oxitween.Interop
{
    /// <summary>Numbers the values that tweens move, each known by an owner and a name, for as long as a tween or a snapshot needs it.</summary>
    internal sealed class ValueKeys
    {
        /// <summary>The numbers up to this are left for users' own keys.</summary>
        const ulong LastUserNumber = 1UL << 63;

        public sealed class Key
        {
            public (object Owner, object Name) Value;
            public ulong Number;
            public int Holders;
        }

        // An owner's own equality may depend on the very fields that are being tweened.
        sealed class Identity : IEqualityComparer<(object Owner, object Name)>
        {
            public bool Equals((object Owner, object Name) a, (object Owner, object Name) b) => Same(a.Owner, b.Owner) && Same(a.Name, b.Name);

            public int GetHashCode((object Owner, object Name) value) => 31 * Hash(value.Owner) + Hash(value.Name);

            static bool Same(object a, object b) => a == b || a is string or ValueType && a.Equals(b);

            static int Hash(object part) => part is string or ValueType ? part.GetHashCode() : RuntimeHelpers.GetHashCode(part);
        }

        readonly Dictionary<(object Owner, object Name), Key> byValue = new(new Identity());
        readonly Stack<Key> spare = new();
        Key?[] bySlot = Array.Empty<Key>();
        ulong lastNumber = LastUserNumber;

        public Key? Of(int slot) => slot < bySlot.Length ? bySlot[slot] : null;

        /// <summary>Gives a slot the key of a value, and returns its number.</summary>
        public ulong Set(int slot, object owner, object name)
        {
            if (!byValue.TryGetValue((owner, name), out Key? key))
            {
                if (!spare.TryPop(out key)) key = new Key();
                (key.Value, key.Number) = ((owner, name), ++lastNumber);
                byValue.Add(key.Value, key);
            }
            Set(slot, key);
            return key.Number;
        }

        public void Set(int slot, Key? key)
        {
            Key? old = Of(slot);
            if (key == old) return;
            if (slot >= bySlot.Length) Array.Resize(ref bySlot, 2 * slot + 1);
            bySlot[slot] = key;
            if (key != null) key.Holders++;
            if (old != null) Drop(old);
        }

        public void Drop(Key key)
        {
            if (--key.Holders > 0) return;
            byValue.Remove(key.Value);
            key.Value = default;
            spare.Push(key);
        }

        public void Trim(int slotCount)
        {
            Array.Resize(ref bySlot, Math.Min(slotCount, bySlot.Length));
            byValue.TrimExcess();
            spare.Clear();
            spare.TrimExcess();
        }
    }
}
