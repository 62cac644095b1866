#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A value that a clip reaches.</summary>
    public readonly struct ClipKey<TValue> where TValue : unmanaged
    {
        /// <summary>Makes a key at so many seconds from the clip's start, with the ease on the way to it.</summary>
        public ClipKey(float time, TValue value, Ease ease = Ease.Linear) => (Time, Value, Ease) = (time, value, ease);

        /// <summary>The seconds from the clip's start. Two keys at one time make a jump.</summary>
        public float Time { get; }

        /// <summary>The value at that time.</summary>
        public TValue Value { get; }

        /// <summary>The ease on the way to this key.</summary>
        public Ease Ease { get; }
    }

    /// <summary>A list of keys that never changes, and that any number of tweens of either tier can share. It needs no disposal.</summary>
    /// <remarks>If the first key comes after time 0, a tween gets there from its start value.</remarks>
    public sealed class Clip<TValue> where TValue : unmanaged
    {
        /// <summary>Copies some keys, which must be in order of time.</summary>
        public Clip(params ClipKey<TValue>[] keys) : this((IEnumerable<ClipKey<TValue>>)keys) { }

        /// <inheritdoc cref="Clip{TValue}(ClipKey{TValue}[])"/>
        public Clip(IEnumerable<ClipKey<TValue>> keys)
        {
            uint type = ValueType<TValue>.Any;
            OxtClipKey[] packed = (keys ?? throw new ArgumentNullException(nameof(keys)))
                .Select(key => new OxtClipKey { time = key.Time, ease = (uint)key.Ease, value = Values.Pack(key.Value) }).ToArray();
            if (packed.Length == 0) throw new ArgumentException("A clip needs a key.", nameof(keys));
            for (int i = 0; i < packed.Length; i++)
            {
                if (Problem(type, packed[i], Duration) is { } problem) throw new ArgumentException($"Key {i} {problem}.", nameof(keys));
                Duration = packed[i].time;
            }
            Keys = new ClipKeys(type, packed);
        }

        /// <summary>The time of the last key.</summary>
        public float Duration { get; }

        internal ClipKeys Keys { get; }

        static string? Problem(uint type, in OxtClipKey key, float earliest)
        {
            if (!Values.IsFinite(key.time) || key.time < 0) return "has a time that is negative or not finite";
            if (key.time < earliest) return "is earlier than the key before it";
            if (key.ease > OXT_EASE_IN_OUT_FLASH) return "has an ease that is not a built-in one";
            return Values.IsFinite(type, key.value) ? null : "has a value that is not finite";
        }
    }
}
