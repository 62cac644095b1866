#nullable enable
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>The properties that most tweens move. They are reached with no virtual call and no cast.</summary>
    internal enum Direct { None, Position, LocalPosition, Scale }

    /// <summary>The property that a shortcut of either tier moves, and the object that has it.</summary>
    // Sound: an item is valid for the call, and its value is of the accessor's type.
    internal unsafe struct BoundProperty
    {
        public Accessor? Accessor;
        public Object? Subject;

        // The subject again, if the property is a direct one.
        Transform? body;
        Direct direct;
        uint allAxes;

        public void Set(Accessor? accessor, Object? subject)
        {
            Accessor = accessor;
            Subject = subject;
            direct = accessor?.Direct ?? Direct.None;
            allAxes = accessor?.AllAxes ?? 0;
            body = direct == Direct.None ? null : (Transform?)subject;
        }

        /// <summary>Does what a read or a write of the engine's says. There must be an accessor, and a subject that is not destroyed.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public readonly void Exchange(OxtRunItem* item)
        {
            if (item->op == OXT_RUN_SET && item->which == allAxes) Write(&item->value);
            else if (direct == Direct.None) Accessor!.ReadOrCombine(Subject!, item);
            else ReadOrCombineDirectly(item);
        }

        readonly void ReadOrCombineDirectly(OxtRunItem* item)
        {
            OxtValue current;
            OxtValue* value = item->op == OXT_RUN_READ ? &item->value : &current;
            if (direct == Direct.Position) *(Vector3*)value = body!.position;
            else if (direct == Direct.Scale) *(Vector3*)value = body!.localScale;
            else *(Vector3*)value = body!.localPosition;
            if (item->op == OXT_RUN_READ) return;
            Accessor.Combine(item, value);
            Write(value);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        readonly void Write(OxtValue* value)
        {
            if (direct == Direct.Position) body!.position = *(Vector3*)value;
            else if (direct == Direct.Scale) body!.localScale = *(Vector3*)value;
            else if (direct == Direct.LocalPosition) body!.localPosition = *(Vector3*)value;
            else Accessor!.Write(Subject!, value);
        }
    }
}
