#nullable enable
using System;
using System.Threading;

namespace Oxitween
{
    /// <summary>An engine's spare receivers, by type. They follow the engine from thread to thread, and go with it.</summary>
    internal sealed class ReceiverPool
    {
        static class Numbered<T>
        {
            public static readonly int Number = Interlocked.Increment(ref typeCount) - 1;
        }

        // In a struct, because storing into an array of a class costs a type check.
        struct Spares
        {
            public Receiver? First;
        }

        static int typeCount;
        Spares[] byType = Array.Empty<Spares>();

        public T? Take<T>() where T : Receiver
        {
            ref Receiver? first = ref First(Numbered<T>.Number);
            var taken = (T?)first;
            if (taken != null) (first, taken.Next) = (taken.Next, null);
            return taken;
        }

        public void Return<T>(T receiver) where T : Receiver
        {
            ref Receiver? first = ref First(Numbered<T>.Number);
            (receiver.Next, first) = (first, receiver);
        }

        public void Clear() => Array.Clear(byType, 0, byType.Length);

        ref Receiver? First(int type)
        {
            if (type >= byType.Length) Array.Resize(ref byType, 2 * type + 1);
            return ref byType[type].First;
        }
    }
}
