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

        /// <summary>
        /// Sends the slot's tween from where the property is now to a new end, without calling the engine.
        /// False if only the engine can do that, or has something to report.
        /// </summary>
        public readonly bool TryRestartTo(EngineHost host, int slot, OxtValue* end)
        {
            if (Accessor == null || !host.RewindsQuietly(slot) || Subject == null) return false;
            if (host.SharesValues && LayeredPose.Over(host.KeyOf(slot)) != null) return false;
            uint version = host.Version(slot);
            OxtValue start = default;
            try
            {
                Read(&start);
                if (!Values.AreFinite(start) || !Values.AreFinite(*end)) return false;
                Write(&start);
            }
            catch (System.Exception)
            {
                return false;
            }
            // A property that a script overrides may have done anything to the tween.
            if (direct == Direct.None && (host.Version(slot) != version || !host.RewindsQuietly(slot))) return false;
            host.SaveEnds(slot, &start, end);
            return true;
        }

        readonly void ReadOrCombineDirectly(OxtRunItem* item)
        {
            OxtValue current;
            OxtValue* value = item->op == OXT_RUN_READ ? &item->value : &current;
            Read(value);
            if (item->op == OXT_RUN_READ) return;
            Accessor.Combine(item, value);
            Write(value);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        readonly void Read(OxtValue* value)
        {
            if (direct == Direct.Position) *(Vector3*)value = body!.position;
            else if (direct == Direct.Scale) *(Vector3*)value = body!.localScale;
            else if (direct == Direct.LocalPosition) *(Vector3*)value = body!.localPosition;
            else Accessor!.Read(Subject!, value);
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
