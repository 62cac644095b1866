using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Oxitween.Interop
{
    /// <summary>Unmanaged copies of what queued descriptors point to.</summary>
    internal sealed unsafe class Scratch
    {
        readonly List<IntPtr> blocks = new();

        public T* Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            // Sound: the block is sized for the values, and lives until Clear.
            IntPtr block = Marshal.AllocHGlobal(checked(Math.Max(values.Length, 1) * sizeof(T)));
            blocks.Add(block);
            values.CopyTo(new Span<T>((void*)block, values.Length));
            return (T*)block;
        }

        public OxtShape* NewShape(uint kind)
        {
            OxtShape shape;
            Library.ThrowUnlessOk(NativeMethods.oxt_shape_init(kind, &shape, (uint)sizeof(OxtShape)));
            return Copy(new ReadOnlySpan<OxtShape>(&shape, 1));
        }

        public void Clear()
        {
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
        }
    }
}
