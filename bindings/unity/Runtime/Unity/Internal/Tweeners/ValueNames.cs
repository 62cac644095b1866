#nullable enable
using System;
using Oxitween.Interop;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Oxitween
{
    /// <summary>Tells the engine which shortcuts of either tier move the same value.</summary>
    internal static class ValueNames
    {
        // Users can give these to SetValueKey. The world, local and anchored forms of a property are one value.
        public const string Position = "position", Rotation = "rotation", Scale = "scale", Color = "color", Text = "text";

        /// <summary>Gives a tween the key of a named property of an object. A material's name may be a function that finds it.</summary>
        public static void Key(EngineHost host, int slot, object subject, object name)
        {
            if (subject is Object asset && asset == null) return;
            if (name is Func<Material, object> find) name = find((Material)subject);
            else if (subject is Component part && name is Position or Rotation or Scale) subject = part.transform;
            host.SetKey(slot, subject, name);
        }
    }
}
