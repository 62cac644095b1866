#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Oxitween
{
    /// <summary>Keeps other threads away from the DOTween tier, whose tables have no locks.</summary>
    internal static class MainThread
    {
        // A thread's own flag is read without a call, unlike its id.
        [ThreadStatic] static bool isClaimed;
        static int claims;

        /// <summary>Whether this is the main thread. If Unity's start-up has named none, it is the first to ask.</summary>
        public static bool IsCurrent => isClaimed || (isClaimed = Interlocked.Exchange(ref claims, 1) == 0);

        public static void Claim() => (isClaimed, claims) = (true, 1);

        /// <summary>Whether a call may go on. A refusal is only logged, since a finalizer must not throw.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool Admits() => isClaimed || AdmitsNewcomer();

        static bool AdmitsNewcomer()
        {
            if (IsCurrent) return true;
            Log.WrongThread();
            return false;
        }
    }
}
