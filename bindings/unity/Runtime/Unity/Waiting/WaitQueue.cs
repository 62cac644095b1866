#nullable enable
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace Oxitween
{
    /// <summary>Holds ended waits until the engine has returned, and brings cancellations over to the main thread.</summary>
    internal sealed class WaitQueue
    {
        readonly Queue<TweenWait> ended = new();
        readonly ConcurrentQueue<TweenWait> cancelled = new();
        readonly TweenHost host;

        // Few games ever cancel from another thread, and even an empty concurrent queue is slow to ask.
        volatile bool hasUsedQueue;

        public WaitQueue(TweenHost host) => this.host = host;

        public bool IsResuming { get; private set; }

        public void Add(TweenWait wait) => ended.Enqueue(wait);

        public void Cancel(TweenWait wait)
        {
            if (!MainThread.IsCurrent)
            {
                hasUsedQueue = true;
                cancelled.Enqueue(wait);
            }
            else
            {
                wait.Cancel();
                if (!host.IsInCallback) Resume();
            }
        }

        public void TakeCancellations()
        {
            while (hasUsedQueue && cancelled.TryDequeue(out TweenWait? wait)) wait.Cancel();
        }

        public void Resume()
        {
            // A resumed method may end more waits. They join this loop, so that a chain of them needs no stack.
            if (ended.Count == 0 || IsResuming) return;
            IsResuming = true;
            try
            {
                for (int due = ended.Count; ended.Count > 0; due--)
                {
                    TweenWait wait = ended.Dequeue();
                    if (due > 0 || WaitPacing.AllowsInstantWait()) wait.Resume();
                    else WaitPacing.Postpone(wait);
                }
            }
            finally
            {
                IsResuming = false;
            }
        }
    }
}
