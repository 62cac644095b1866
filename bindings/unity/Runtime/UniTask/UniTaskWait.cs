#if OXITWEEN_UNITASK
#nullable enable
using System;
using System.Threading;
using Oxitween;
using static Cysharp.Threading.Tasks.TweenCancelBehaviour;

namespace Cysharp.Threading.Tasks
{
    /// <summary>A wait for a tween's next event that ends a UniTask. It is paced and resumed like any other wait.</summary>
    internal sealed class UniTaskWait : TweenWait
    {
        readonly CancellationToken token;
        readonly bool throwsOnCancel;

        // Pooled, which is safe because a wait resumes only once.
        AutoResetUniTaskCompletionSource? completion;

        UniTaskWait(Tween? tween, TweenEvent awaited, CancellationToken token, bool throwsOnCancel)
            : base(tween, awaited, wantsNextEvent: true) => (this.token, this.throwsOnCancel) = (token, throwsOnCancel);

        public static UniTask Begin(Tween? tween, TweenEvent awaited, TweenCancelBehaviour behaviour, CancellationToken token)
        {
            Action<Tween>? onCancel = ActionOf(behaviour);
            if (token.IsCancellationRequested && tween is { IsAlive: true })
            {
                onCancel?.Invoke(tween);
                return UniTask.FromCanceled(token);
            }

            // A killed tween stays in the engine until its OnKill, but is already dead to the caller.
            var wait = new UniTaskWait(tween is { IsAlive: true } or { HasFailed: true } ? tween : null, awaited, token, behaviour >= CancelAwait);
            if (!wait.keepWaiting && wait.MayEndAtOnce()) return UniTask.CompletedTask;
            wait.completion = AutoResetUniTaskCompletionSource.Create();
            UniTask task = wait.completion.Task;
            if (wait.keepWaiting) wait.Until(token, onCancel);
            else WaitPacing.Postpone(wait);
            return task;
        }

        internal override void Resume()
        {
            base.Resume();
            if (Result == TweenResult.Cancelled && throwsOnCancel) completion!.TrySetCanceled(token);
            else completion!.TrySetResult();
        }

        static Action<Tween>? ActionOf(TweenCancelBehaviour tweenCancelBehaviour) => tweenCancelBehaviour switch
        {
            Kill or KillAndCancelAwait => tween => tween.Kill(false),
            KillWithCompleteCallback or KillWithCompleteCallbackAndCancelAwait => tween => tween.Kill(true),
            Complete or CompleteAndCancelAwait => tween => tween.Complete(false),
            CompleteWithSequenceCallback or CompleteWithSequenceCallbackAndCancelAwait => tween => tween.Complete(true),
            CancelAwait => null,
            _ => throw new ArgumentOutOfRangeException(nameof(tweenCancelBehaviour), tweenCancelBehaviour, "The cancel behaviour is unknown."),
        };
    }
}
#endif
