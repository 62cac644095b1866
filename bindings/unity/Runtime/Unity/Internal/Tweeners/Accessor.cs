#nullable enable
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Moves one property of any object of a type straight to and from the engine's values.</summary>
    // Sound: each accessor reads and writes the type that its tweens are made with, and the pointers are valid for the call.
    internal abstract unsafe class Accessor
    {
        /// <summary>The axes of a write that replaces the whole value.</summary>
        public readonly uint AllAxes;

        public readonly Direct Direct;

        protected Accessor(int floats, Direct direct) => (AllAxes, Direct, ValueName) = ((1u << floats) - 1, direct, this);

        /// <summary>See <see cref="Property{T}.ValueName"/>.</summary>
        public object ValueName { get; set; }

        public abstract void Read(object subject, void* value);

        public abstract void Write(object subject, void* value);

        /// <summary>Does a read of the engine's, or a write that needs the value that the target has.</summary>
        public void ReadOrCombine(object subject, OxtRunItem* item)
        {
            if (item->op == OXT_RUN_READ) Read(subject, &item->value);
            else
            {
                OxtValue value;
                Read(subject, &value);
                Combine(item, &value);
                Write(subject, &value);
            }
        }

        /// <summary>Applies a write to the value that its target has.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Combine(OxtRunItem* item, OxtValue* value)
        {
            if (item->op == OXT_RUN_SET && item->value_type < OXT_VALUE_DOUBLE) Values.CopyAxes(item->which, &item->value, value);
            else CombineOtherwise(item, value);
        }

        static void CombineOtherwise(OxtRunItem* item, OxtValue* value)
        {
            var (turn, rotation) = (*(Quaternion*)&item->value, *(Quaternion*)value);
            if (item->op == OXT_RUN_ROTATE_WORLD) *(Quaternion*)value = turn * rotation;
            else if (item->op == OXT_RUN_ROTATE_LOCAL) *(Quaternion*)value = rotation * turn;
            else if (item->value_type < OXT_VALUE_DOUBLE) Values.AddAxes(item->which, &item->value, value);
            else *value = item->op == OXT_RUN_ADD ? Values.Sum(item->value_type, *value, item->value) : item->value;
        }
    }

    internal abstract unsafe class Accessor<T> : Accessor where T : unmanaged
    {
        protected Accessor(Direct direct = Direct.None) : base(sizeof(T) / sizeof(float), direct) { }
    }
}
