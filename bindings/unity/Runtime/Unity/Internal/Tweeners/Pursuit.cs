#nullable enable
using System.Collections.Generic;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>The position of one transform, on its way to another that may move. Each such tween of either tier has its own.</summary>
    // Sound: see Accessor.
    internal sealed unsafe class Pursuit : Accessor<Vector3>, IMovingEnd
    {
        Stack<Pursuit>? pool;
        Transform? destination;

        Pursuit() => ValueName = ValueNames.Position;

        /// <summary>Where the destination was when last seen, which is the end that the engine has.</summary>
        public Vector3 End { get; private set; }

        public static Pursuit Of(Transform destination, Stack<Pursuit>? pool = null)
        {
            Pursuit pursuit = pool is { Count: > 0 } ? pool.Pop() : new Pursuit();
            (pursuit.pool, pursuit.destination, pursuit.End) = (pool, destination, destination.position);
            return pursuit;
        }

        public override void Read(object subject, void* value) => *(Vector3*)value = ((Transform)subject).position;

        // The destination may have moved since the update began, as when it has a tween of its own.
        public override void Write(object subject, void* value)
        {
            bool isArriving = ((Vector3*)value)->Equals(End) && destination != null;
            ((Transform)subject).position = isArriving ? destination!.position : *(Vector3*)value;
        }

        public bool TryRead(out OxtValue end)
        {
            end = destination == null ? default : Values.Pack(destination.position);
            if (destination == null || !Values.IsFinite(OXT_VALUE_VEC3, end)) return false;
            End = Values.Unpack<Vector3>(end);
            return true;
        }

        public void Retire()
        {
            destination = null;
            pool?.Push(this);
        }
    }
}
