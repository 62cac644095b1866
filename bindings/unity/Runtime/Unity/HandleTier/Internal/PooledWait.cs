#nullable enable
using System;
using System.Collections;
using System.Threading;
using System.Threading.Tasks;
using System.Threading.Tasks.Sources;

namespace Oxitween.HandleTier
{
    /// <summary>One wait, to await or to yield. It goes back to its pool once its end has been seen.</summary>
    internal sealed class PooledWait : Waiter, IValueTaskSource<TweenResult>, IEnumerator
    {
        readonly Waiters pool;
        Action<object?>? continuation;
        object? continuationState;
        short use;
        bool isOver, isSpare;

        PooledWait(Waiters pool) => this.pool = pool;

        public ValueTask<TweenResult> Task => new(this, use);

        object? IEnumerator.Current => null;

        public static PooledWait Begin(TweenHandle tween, CancellationToken token, bool killOnCancel)
        {
            // A tween with no engine to update it borrows the player loop's. While quitting that is closed too, and nothing resumes.
            HandleHost host = tween.Maker is { IsClosed: false } maker ? maker : Session.Handles.Host;
            var wait = host.Waiters.Spare.TryPop(out Waiter? spare) ? (PooledWait)spare : new PooledWait(host.Waiters);
            (wait.Tween, wait.Token, wait.KillsOnCancel, wait.isOver, wait.isSpare) = (tween, token, killOnCancel, false, false);
            if (!host.IsClosed) host.Waiters.Add(wait);
            return wait;
        }

        public override void Resume()
        {
            isOver = true;
            continuation?.Invoke(continuationState);
        }

        ValueTaskSourceStatus IValueTaskSource<TweenResult>.GetStatus(short token)
        {
            RequireCurrent(token);
            return isOver ? ValueTaskSourceStatus.Succeeded : ValueTaskSourceStatus.Pending;
        }

        // The continuation runs inside the update. Posting it to Unity's synchronization context would allocate, and lose a frame.
        void IValueTaskSource<TweenResult>.OnCompleted(Action<object?> next, object? state, short token, ValueTaskSourceOnCompletedFlags flags)
        {
            RequireCurrent(token);
            if (continuation != null) throw AwaitedTwice();
            if (isOver) next(state);
            else (continuation, continuationState) = (next, state);
        }

        TweenResult IValueTaskSource<TweenResult>.GetResult(short token)
        {
            RequireCurrent(token);
            if (!isOver) throw new InvalidOperationException("The wait has not ended. Await it, instead of asking for its result.");
            TweenResult result = End == Ending.Completed ? TweenResult.Completed : End == Ending.Killed ? TweenResult.Killed : TweenResult.Cancelled;
            Recycle();
            return result;
        }

        bool IEnumerator.MoveNext()
        {
            if (isOver && !isSpare) Recycle();
            return !isOver;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();

        static InvalidOperationException AwaitedTwice() => new("A wait can be awaited only once. Call WaitForResult again.");

        void RequireCurrent(short token)
        {
            if (token != use) throw AwaitedTwice();
        }

        void Recycle()
        {
            (Tween, Token, continuation, continuationState, isSpare) = (default, default, null, null, true);
            use++;
            pool.Spare.Push(this);
        }
    }
}
