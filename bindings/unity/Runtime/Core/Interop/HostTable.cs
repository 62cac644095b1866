#nullable enable
using System;

namespace Oxitween.Interop
{
    /// <summary>The hosts that callbacks find by number. On Mono, reading a GCHandle would be one more native call for each.</summary>
    internal static class HostTable
    {
        static readonly object gate = new();
        static volatile EngineHost?[] hosts = new EngineHost?[4];

        public static EngineHost Get(int number) => hosts[number]!;

        public static int Add(EngineHost host)
        {
            lock (gate)
            {
                EngineHost?[] table = hosts;
                int number = Array.IndexOf(table, null);
                if (number < 0) Array.Resize(ref table, 2 * (number = table.Length));
                table[number] = host;
                hosts = table;
                return number;
            }
        }

        public static void Remove(int number)
        {
            lock (gate) hosts[number] = null;
        }
    }
}
