#nullable enable
using Oxitween.Interop;
using UnityEngine;

namespace Oxitween
{
    /// <summary>Tells the engine which shortcuts of either tier move the same value.</summary>
    internal static class ValueNames
    {
        // Users can give these to SetValueKey, so they are the names of Transform's properties.
        public const string Position = "position", LocalPosition = "localPosition", Scale = "localScale";
        public const string Rotation = "rotation", LocalRotation = "localRotation";

        // What shortcuts of several classes have in common.
        public const string Color = "color", Text = "text";

        /// <summary>Gives a tween the key of a named property of an object.</summary>
        public static void Key(EngineHost host, int slot, object subject, object name)
        {
            if (subject is Object asset && asset == null) return;
            if (subject is Component part && name is Position or LocalPosition or Scale or Rotation or LocalRotation) subject = part.transform;
            ValueKeys keys = host.Keys;
            host.SetKey(slot, keys.Find(subject, name) ?? keys.Add(subject, name, Twin(keys, subject, name)));
        }

        // A world and a local property are one value if their axes agree. That is asked only as a value gets its key, so
        // tweens of one property always share theirs, whatever happens to the parent between them.
        static ValueKeys.Key? Twin(ValueKeys keys, object subject, object name)
        {
            string? other = name switch { Position => LocalPosition, LocalPosition => Position, Rotation => LocalRotation, LocalRotation => Rotation, _ => null };
            if (other == null || subject is not Transform body || keys.Find(body, other) is not { } twin) return null;
            Transform parent = body.parent;
            bool agrees = parent == null || parent.rotation == Quaternion.identity && (name is Rotation or LocalRotation || parent.lossyScale == Vector3.one);
            return agrees ? twin : null;
        }
    }
}
