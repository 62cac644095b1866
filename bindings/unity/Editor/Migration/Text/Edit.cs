#nullable enable

namespace Oxitween.Migration
{
    /// <summary>Replaces some bytes of a file. Every change to a file is made of these, so its other bytes are kept.</summary>
    internal sealed class Edit
    {
        public readonly long Offset;
        public readonly byte[] Old, New;
        public readonly int Line;
        public readonly string Summary;

        public Edit(long offset, byte[] old, byte[] @new, int line, string summary) =>
            (Offset, Old, New, Line, Summary) = (offset, old, @new, line, summary);
    }
}
