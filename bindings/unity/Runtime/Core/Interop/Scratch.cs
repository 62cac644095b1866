using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Oxitween.Interop
{
    /// <summary>Unmanaged copies of what queued descriptors point to.</summary>
    // Sound: each copy lies within a block that was sized for it, and that lives until Clear.
    internal sealed unsafe class Scratch
    {
        const int PageSize = 16 * 1024, Alignment = 8;

        static OxtShape defaultShape;

        // Small copies share a page, which is kept. What does not fit there gets a block of its own.
        readonly List<IntPtr> blocks = new();
        byte* page;
        int used;

        /// <summary>A shape with the engine's defaults, which are the same for every kind.</summary>
        public static OxtShape DefaultShape(uint kind)
        {
            OxtShape shape = defaultShape;
            if (shape.size == 0)
            {
                Library.ThrowUnlessOk(NativeMethods.oxt_shape_init(kind, &shape, (uint)sizeof(OxtShape)));
                defaultShape = shape;
            }
            shape.kind = kind;
            return shape;
        }

        public T* Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            var copy = (T*)Take(checked(Math.Max(values.Length, 1) * sizeof(T)));
            values.CopyTo(new Span<T>(copy, values.Length));
            return copy;
        }

        public OxtShape* NewShape(uint kind)
        {
            var shape = (OxtShape*)Take(sizeof(OxtShape));
            *shape = DefaultShape(kind);
            return shape;
        }

        public void Clear()
        {
            used = 0;
            if (blocks.Count == 0) return;
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
        }

        public void Free()
        {
            Clear();
            Marshal.FreeHGlobal((IntPtr)page);
            page = null;
        }

        void* Take(int size)
        {
            if (size > PageSize - used)
            {
                blocks.Add(Marshal.AllocHGlobal(size));
                return (void*)blocks[blocks.Count - 1];
            }
            if (page == null) page = (byte*)Marshal.AllocHGlobal(PageSize);
            byte* start = page + used;
            used += (size + Alignment - 1) / Alignment * Alignment;
            return start;
        }
    }
}
