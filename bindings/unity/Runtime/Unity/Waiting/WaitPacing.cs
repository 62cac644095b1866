#nullable enable
using System.Collections.Concurrent;

namespace Oxitween
{
    /// <summary>
    /// Keeps a loop over waits from holding up the frame. Such a loop never yields if each wait is over before it begins, or
    /// if two loops keep ending each other's. So only so many waits may end in those ways, and the rest take a frame.
    /// </summary>
    internal static class WaitPacing
    {
        const int InstantWaitsPerFrame = 256;

        static readonly ConcurrentQueue<TweenWait> postponed = new();
        static int instantWaits;

        // Even an empty concurrent queue is slow to ask.
        static volatile bool hasUsedQueue;

        /// <summary>Whether one more wait may resume in this frame. While quitting none may: there is no frame to come.</summary>
        public static bool AllowsInstantWait()
        {
            if (!MainThread.IsCurrent || Session.IsQuitting || instantWaits == InstantWaitsPerFrame) return false;
            instantWaits++;
            return true;
        }

        public static void Postpone(TweenWait wait)
        {
            hasUsedQueue = true;
            postponed.Enqueue(wait);
        }

        public static void BeginFrame()
        {
            instantWaits = 0;
            if (!hasUsedQueue || postponed.IsEmpty) return;
            for (int due = postponed.Count; due > 0 && postponed.TryDequeue(out TweenWait? wait); due--) wait.Resume();
        }

        public static void Reset()
        {
            instantWaits = 0;
            postponed.Clear();
        }
    }
}
