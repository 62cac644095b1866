#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;
using Object = UnityEngine.Object;

namespace Oxitween.HandleTier
{
    /// <summary>The host of <see cref="TweenLoop.Engine"/>, whose tweens can belong to Unity objects and move their properties.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe class SceneHost : HandleHost
    {
        /// <summary>What every frame needs of a tween.</summary>
        struct Binding
        {
            public Object? Owner;

            /// <summary>Null if the tween moves no property, or is muted.</summary>
            public Accessor? Accessor;

            /// <summary>The owner, if <see cref="Direct"/> names a property of it.</summary>
            public Transform? Body;

            public Direct Direct;
            public uint AllAxes;
        }

        /// <summary>The properties that most tweens move. A write to all their axes needs no virtual call and no cast.</summary>
        enum Direct { None, Position, LocalPosition, Scale }

        /// <summary>What only searches need. It does not change while the tween has its slot.</summary>
        struct Details
        {
            public Accessor? Property;

            /// <summary>0 unless the tween is a spring.</summary>
            public float Frequency, DampingRatio;
        }

        readonly KeyIndex owners = new();

        // A stack of lists, since a callback of one search's tweens may start another search.
        readonly List<TweenHandle> found = new();
        Binding[] bindings = Array.Empty<Binding>();
        Details[] details = Array.Empty<Details>();

        /// <summary>Null for any thread but the main one, and while quitting.</summary>
        public static SceneHost? Current => MainThread.Admits() && Session.Handles.Host is SceneHost { IsClosed: false } host ? host : null;

        /// <summary>The host for a new tween of this object. Null if the tween is to be born dead.</summary>
        public static SceneHost? For(Object? owner, string name)
        {
            if (owner is null) throw new ArgumentNullException(name);
            return Current is { } host && owner != null ? host : null;
        }

        /// <summary>Ties a new tween to an object, and to the property of it that the tween moves, if any.</summary>
        public void Own(int slot, Object owner, Accessor? property)
        {
            bindings[slot].Owner = owner;
            owners.Set(slot, owner);
            if (property != null) Route(slot, details[slot].Property = property);
        }

        public void MarkAsSpring(int slot, float frequency, float dampingRatio) =>
            (details[slot].Frequency, details[slot].DampingRatio) = (frequency, dampingRatio);

        /// <summary>The live spring on a property, or the default handle, and whether it has these settings.</summary>
        public TweenHandle FindSpring(Object owner, Accessor property, float frequency, float dampingRatio, out bool isAlike)
        {
            for (int slot = owners.First(owner.GetHashCode()); slot != NoSlot; slot = owners.Next(slot))
            {
                ref Details tween = ref details[slot];
                if (tween.Frequency == 0 || tween.Property != property || !IsOwner(slot, owner) || !PollAlive(slot)) continue;
                isAlike = tween.Frequency == frequency && tween.DampingRatio == dampingRatio;
                return new TweenHandle(this, slot);
            }
            isAlike = false;
            return default;
        }

        /// <summary>Kills an object's tweens that are not in a sequence, newest first, and returns how many there were.</summary>
        public int KillTweensOf(Object owner, bool complete)
        {
            int first = found.Count, killed = 0;
            for (int slot = owners.First(owner.GetHashCode()); slot != NoSlot; slot = owners.Next(slot))
                if (IsOwner(slot, owner)) found.Add(new TweenHandle(this, slot));
            try
            {
                for (int i = first, end = found.Count; i < end; i++)
                {
                    TweenHandle tween = found[i];
                    if (tween.Host != null && !IsChild(tween.Slot) && Command(tween.Slot, OXT_COMMAND_KILL, 0, Option(OXT_OPTION_COMPLETE, complete))) killed++;
                }
            }
            finally
            {
                found.RemoveRange(first, found.Count - first);
            }
            return killed;
        }

        protected override void Deliver(OxtRun* run)
        {
            for (OxtRunItem* item = run->items + run->cursor; run->cursor < run->count; run->cursor++, item++)
            {
                ref Binding binding = ref bindings[(int)item->tag];
                if (item->op > OXT_RUN_READ || binding.Accessor == null)
                {
                    // A tween that writes a property has its owner tested then, which is enough for the events of every frame.
                    if (item->op == OXT_RUN_EVENT && (item->which & (OXT_EVENT_UPDATE | OXT_EVENT_VISIT)) != 0 && binding.Accessor != null) Call(item);
                    else DeliverOther(binding.Owner, item);
                }
                else if (binding.Owner == null) Abort((int)item->tag);
                else if (item->op != OXT_RUN_SET || item->which != binding.AllAxes) binding.Accessor.Exchange(binding.Owner, item);
                else if (binding.Direct == Direct.Position) binding.Body!.position = *(Vector3*)&item->value;
                else if (binding.Direct == Direct.Scale) binding.Body!.localScale = *(Vector3*)&item->value;
                else if (binding.Direct == Direct.LocalPosition) binding.Body!.localPosition = *(Vector3*)&item->value;
                else binding.Accessor.Write(binding.Owner, &item->value);
            }
        }

        void DeliverOther(Object? owner, OxtRunItem* item)
        {
            bool isFarewell = item->op == OXT_RUN_RELEASE || item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_KILL;
            if (owner is null || isFarewell || owner != null) Receive(item);
            else Abort((int)item->tag);
        }

        protected override object? StateOf(int slot) => bindings[slot].Owner ?? base.StateOf(slot);

        protected override void Mute(int slot)
        {
            base.Mute(slot);
            Route(slot, null);
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            base.Forget(slot, wasComplete);
            if (bindings[slot].Owner is null) return;
            bindings[slot] = default;
            details[slot] = default;
            owners.Remove(slot);
        }

        protected override void Resize(int capacity)
        {
            base.Resize(capacity);
            Array.Resize(ref bindings, capacity);
            Array.Resize(ref details, capacity);
        }

        void Route(int slot, Accessor? accessor)
        {
            ref Binding binding = ref bindings[slot];
            binding.Accessor = accessor;
            binding.AllAxes = accessor?.AllAxes ?? 0;
            binding.Direct = accessor switch
            {
                PositionAccessor => Direct.Position,
                LocalScaleAccessor => Direct.Scale,
                LocalPositionAccessor => Direct.LocalPosition,
                _ => Direct.None,
            };
            binding.Body = binding.Direct == Direct.None ? null : (Transform?)binding.Owner;
        }

        bool IsOwner(int slot, Object owner) => ReferenceEquals(bindings[slot].Owner, owner);
    }
}
