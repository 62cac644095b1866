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
    internal sealed unsafe partial class SceneHost : HandleHost
    {
        /// <summary>What only searches need. It does not change while the tween has its slot.</summary>
        struct Details
        {
            public Accessor? Property;

            /// <summary>0 unless the tween is a spring.</summary>
            public float Frequency, DampingRatio;
#if UNITY_EDITOR
            public Origin? MadeAt;
#endif
        }

        /// <summary>A link that has nothing to do while its object lives, so that most visits end without a look at its receiver.</summary>
        // In a struct, because storing into an array of a class costs a type check.
        struct QuietLink
        {
            public GameObject? Target;
        }

        public readonly Stack<Pursuit> SparePursuits = new();

        readonly KeyIndex owners = new();
        PoseLayers? poseLayers;

        // A stack of lists, since a callback of one search's tweens may start another search.
        readonly List<TweenHandle> found = new();

        // By slot. A binding's subject is the tween's owner. It has no accessor if the tween moves no property, or is muted.
        BoundProperty[] bindings = Array.Empty<BoundProperty>();
        QuietLink[] quietLinks = Array.Empty<QuietLink>();
        Details[] details = Array.Empty<Details>();

        public SceneHost() => SharesValues = LayeredPose.AnyExists;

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
#if UNITY_EDITOR
            if (Origin.IsRecorded) details[slot].MadeAt = Origin.OfCaller();
#endif
            bindings[slot].Set(property, owner);
            details[slot].Property = property;
            owners.Set(slot, owner);
            if (SharesValues) KeyShortcut(slot);
        }

        /// <summary>Names the object of a link that only waits for its destruction, or null for any other link.</summary>
        public void SetQuietLink(int slot, GameObject? target) => quietLinks[slot].Target = target;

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

        public override bool TryRestartTo(int slot, OxtValue* end) => bindings[slot].TryRestartTo(this, slot, end);

        protected override void Deliver(OxtRun* run)
        {
            for (OxtRunItem* item = run->items + run->cursor; run->cursor < run->count; run->cursor++, item++)
            {
                ref BoundProperty binding = ref bindings[(int)item->tag];
                if (binding.Accessor == null) DeliverOther(binding.Subject, item);
                else if (item->op <= OXT_RUN_READ)
                {
                    if (binding.Subject == null) Abort((int)item->tag);
                    else binding.Exchange(item);
                }
                // A tween that writes a property has its owner tested then, which is enough for the events of every frame.
                else if (item->op != OXT_RUN_EVENT || (item->which & (OXT_EVENT_UPDATE | OXT_EVENT_VISIT)) == 0) DeliverOther(binding.Subject, item);
                else if (item->which == OXT_EVENT_UPDATE || quietLinks[(int)item->tag].Target == null) Call(item);
            }
        }

        void DeliverOther(Object? owner, OxtRunItem* item)
        {
            bool isFarewell = item->op == OXT_RUN_RELEASE || item->op == OXT_RUN_EVENT && item->which == OXT_EVENT_KILL;
            if (owner is null || isFarewell || owner != null) Receive(item);
            else Abort((int)item->tag);
        }

        protected override object? StateOf(int slot) => bindings[slot].Subject ?? base.StateOf(slot);

        protected override void Mute(int slot)
        {
            base.Mute(slot);
            bindings[slot].Set(null, bindings[slot].Subject);
        }

        protected override void KeyShortcut(int slot)
        {
            if (details[slot].Property is { } property) ValueNames.Key(this, slot, bindings[slot].Subject!, property.ValueName);
        }

        protected override void DeliverShared(OxtRun* run)
        {
            if (LayeredPose.AnyExists) PoseLayers.Deliver(this, run);
            else Deliver(run);
        }

        protected override void MakeLayer(int slot)
        {
            OxtShape* shape = Queued(slot).shape;
            if (shape == null || shape->kind is not (OXT_SHAPE_PUNCH or OXT_SHAPE_SHAKE or OXT_SHAPE_FLAT_SHAKE)) return;
            if (bindings[slot].Subject is not Transform body || PoseLayers.KindFor(details[slot].Property!.ValueName) is not { } kind) return;
            Own(slot, body, (poseLayers ??= new()).Add(slot, body, kind, Values.Unpack<Vector3>(Queued(slot).end)));
        }

        protected override OxtValue OffsetOf(int slot) => details[slot].Property is PoseLayer layer ? Values.Pack(layer.Offset) : default;

        protected override void ClearOffsets() => poseLayers?.ClearOffsets();

        protected override void Reinstated(int slot, bool isMuted, Receiver? link, in OxtValue offset)
        {
            if (details[slot].Property is PoseLayer layer) layer.Offset = Values.Unpack<Vector3>(offset);
            bindings[slot].Set(isMuted ? null : details[slot].Property, bindings[slot].Subject);
            SetQuietLink(slot, (link as LinkReceiver)?.QuietTarget);
        }

        protected override void DropSpares()
        {
            base.DropSpares();
            SparePursuits.Clear();
            poseLayers?.DropSpares();
            owners.Trim(SlotCount);
        }

        protected override void Forget(int slot, bool wasComplete)
        {
            base.Forget(slot, wasComplete);
            quietLinks[slot].Target = null;
            if (bindings[slot].Subject is null) return;
            bindings[slot] = default;
            details[slot] = default;
            owners.Remove(slot);
            poseLayers?.Forget(slot);
        }

        protected override void Resize(int capacity)
        {
            base.Resize(capacity);
            Array.Resize(ref bindings, capacity);
            Array.Resize(ref quietLinks, capacity);
            Array.Resize(ref details, capacity);
        }

        bool IsOwner(int slot, Object owner) => ReferenceEquals(bindings[slot].Subject, owner);
    }
}
