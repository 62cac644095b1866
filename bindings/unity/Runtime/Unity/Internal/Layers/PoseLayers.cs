#nullable enable
using System.Collections.Generic;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>The tweens of one host that are a <see cref="PoseLayer"/>.</summary>
    // Sound: a run's items are valid for the callback, and only those below its count are read.
    internal sealed unsafe class PoseLayers
    {
        readonly Dictionary<int, PoseLayer> bySlot = new();
        readonly Stack<PoseLayer> spare = new();

        /// <summary>What a punch or a shake of the value with this name would be, if it belongs in a pose.</summary>
        public static PoseLayer.Kind? KindFor(object valueName) => valueName switch
        {
            ValueNames.Position => PoseLayer.Kind.Shift,
            ValueNames.Rotation => PoseLayer.Kind.Turn,
            _ => null,
        };

        /// <summary>Hands a host its run item by item, each with the layers taken off the transform that it is about.</summary>
        public static void Deliver(EngineHost host, OxtRun* run)
        {
            for (; run->cursor < run->count; run->cursor++)
            {
                OxtRun single = new() { items = run->items + run->cursor, count = 1 };
                LayeredPose? pose = single.items->op <= OXT_RUN_READ ? LayeredPose.Over(host.KeyOf((int)single.items->tag)) : null;
                bool wasTakenOff = pose?.TakeOff() ?? false;
                try
                {
                    host.DeliverPlainly(&single);
                }
                finally
                {
                    if (wasTakenOff) pose!.PutOn();
                }
            }
        }

        public PoseLayer Add(int slot, Transform body, PoseLayer.Kind kind, Vector3 strength)
        {
            // A layer of either tier rides on the tweens of both.
            Session.ShareValues();
            if (!spare.TryPop(out PoseLayer? layer)) layer = new PoseLayer();
            layer.Join(body, kind, strength);
            bySlot.Add(slot, layer);
            return layer;
        }

        public void Forget(int slot)
        {
            if (!bySlot.Remove(slot, out PoseLayer? layer)) return;
            layer.Leave();
            spare.Push(layer);
        }

        /// <summary>Makes every offset zero, without writing.</summary>
        public void ClearOffsets()
        {
            foreach (KeyValuePair<int, PoseLayer> entry in bySlot) entry.Value.Offset = default;
        }

        public void DropSpares()
        {
            spare.Clear();
            bySlot.TrimExcess();
            LayeredPose.DropSpares();
        }
    }
}
