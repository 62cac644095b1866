#nullable enable
using System;
using System.Text;

namespace Oxitween.Interop
{
    /// <summary>Hands the engine the name of a label or an ease, without allocating.</summary>
    // Sound: no character takes more than three bytes, so the most that are copied fit in the buffer with a terminator.
    internal static unsafe class Names
    {
        // One more than the engine takes, so that it refuses a name that has been cut.
        const int MostCharacters = 256;

        public const int BufferSize = 3 * MostCharacters + 1;

        /// <summary>Fills a buffer of <see cref="BufferSize"/> and returns it. A null name gives a null, which the engine refuses.</summary>
        public static byte* Encode(string? name, byte* buffer)
        {
            if (name == null) return null;
            int length = 0;
            if (name.Length > 0)
                fixed (char* characters = name) length = Encoding.UTF8.GetBytes(characters, Math.Min(name.Length, MostCharacters), buffer, BufferSize - 1);
            // A zero would end the name early, and make it another.
            for (int i = 0; i < length; i++)
                if (buffer[i] == 0) buffer[i] = 1;
            buffer[length] = 0;
            return buffer;
        }
    }
}
