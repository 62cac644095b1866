#if OXITWEEN_UNITASK
#nullable enable
using System.Threading;
using Oxitween;

namespace Cysharp.Threading.Tasks
{
    /// <summary>Tweens as UniTasks. Each wait also ends when its tween dies, and none replaces the tween's callbacks.</summary>
    public static class DOTweenAsyncExtensions
    {
#if OXITWEEN_NO_AWAITER
        /// <summary>Makes a tween awaitable, as <see cref="ToUniTask"/>, now that the built-in awaiter is off.</summary>
        public static UniTask.Awaiter GetAwaiter(this Tween? tween) => tween.ToUniTask().GetAwaiter();
#endif

        /// <summary>Waits until the tween dies. Cancelling kills it, and the await does not throw.</summary>
        public static UniTask WithCancellation(this Tween? tween, CancellationToken cancellationToken) =>
            tween.ToUniTask(TweenCancelBehaviour.Kill, cancellationToken);

        /// <summary>Waits until the tween dies, which by default it does on completing.</summary>
        public static UniTask ToUniTask(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.Kill, tweenCancelBehaviour, cancellationToken);

        /// <summary>Waits for the next OnComplete.</summary>
        public static UniTask AwaitForComplete(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.Complete, tweenCancelBehaviour, cancellationToken);

        /// <summary>Waits for the next OnPause.</summary>
        public static UniTask AwaitForPause(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.Pause, tweenCancelBehaviour, cancellationToken);

        /// <summary>Waits for the next OnPlay.</summary>
        public static UniTask AwaitForPlay(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.Play, tweenCancelBehaviour, cancellationToken);

        /// <summary>Waits for the next OnRewind.</summary>
        public static UniTask AwaitForRewind(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.Rewind, tweenCancelBehaviour, cancellationToken);

        /// <summary>Waits for the next OnStepComplete.</summary>
        public static UniTask AwaitForStepComplete(this Tween? tween, TweenCancelBehaviour tweenCancelBehaviour = TweenCancelBehaviour.Kill, CancellationToken cancellationToken = default) =>
            UniTaskWait.Begin(tween, TweenEvent.StepComplete, tweenCancelBehaviour, cancellationToken);
    }
}
#endif
