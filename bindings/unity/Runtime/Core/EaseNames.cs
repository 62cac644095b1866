#nullable enable
using System;
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Looks up eases by name. Case, spaces, "_", "-" and a leading "ease" make no difference.</summary>
    public static class EaseNames
    {
        /// <summary>The ease with a name such as "OutQuad", "out_quad" or "easeOutQuad".</summary>
        /// <exception cref="ArgumentException">No ease has that name.</exception>
        public static Ease Parse(string name) =>
            TryParse(name, out Ease ease) ? ease : throw new ArgumentException($"No ease is named '{name}'.", nameof(name));

        /// <summary>The same, but gives false and <see cref="Ease.Unset"/> if no ease has that name.</summary>
        // Sound: the pointers are to locals.
        public static unsafe bool TryParse(string? name, out Ease ease)
        {
            Library.Require();
            byte* buffer = stackalloc byte[Names.BufferSize];
            uint found = 0;
            bool exists = oxt_ease_from_name(Names.Encode(name, buffer), &found) == OXT_OK;
            ease = (Ease)found;
            return exists;
        }
    }
}
