#nullable enable
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Threading;

namespace Oxitween
{
    /// <summary>Holds ended waits until the engine has returned, and brings cancellations over to the main thread.</summary>
    internal sealed class WaitQueue
    {
        readonly Queue<TweenWait> ended = new();
        readonly ConcurrentQueue<TweenWait> cancelled = new();
        readonly Thread mainThread = Thread.CurrentThread;
        readonly TweenHost host;
        bool isResuming;

        public WaitQueue(TweenHost host) => this.host = host;

        public void Add(TweenWait wait) => ended.Enqueue(wait);

        public void Cancel(TweenWait wait)
        {
            if (Thread.CurrentThread != mainThread) cancelled.Enqueue(wait);
            else
            {
                wait.Cancel();
                if (!host.IsInCallback) Resume();
            }
        }

        public void TakeCancellations()
        {
            while (cancelled.TryDequeue(out TweenWait? wait)) wait.Cancel();
        }

        public void Resume()
        {
            // A resumed method may end more waits. They join this loop, so that a chain of them needs no stack.
            if (ended.Count == 0 || isResuming) return;
            isResuming = true;
            try
            {
                while (ended.Count > 0) ended.Dequeue().Resume();
            }
            finally
            {
                isResuming = false;
            }
        }
    }
}
