#nullable enable
using System.Runtime.CompilerServices;
using System.Threading;
using UnityEngine;

namespace Oxitween
{
    public static partial class TweenExtensions
    {
#if !OXITWEEN_NO_AWAITER
        /// <summary>Makes a tween awaitable. The result says whether it completed or was killed, as a null one counts.</summary>
        public static TaskAwaiter<TweenResult> GetAwaiter(this Tween? t) => t.WaitForResult().GetAwaiter();
#endif

        /// <summary>Waits until the tween completes or dies, or the token is cancelled. Yield or await it, then see which.</summary>
        public static TweenWait WaitForResult(this Tween? t, CancellationToken cancellationToken = default, bool killOnCancel = true) =>
            new TweenWait(t, TweenEvent.Complete).Until(cancellationToken, killOnCancel ? tween => tween.Kill() : null);

#nullable disable annotations
        /// <summary>Yields until the tween completes or dies. Null if that has happened already.</summary>
        public static YieldInstruction WaitForCompletion(this Tween t) =>
            new DOTweenCYInstruction.WaitForCompletion(t).AsCoroutine();

        /// <summary>Yields until the tween is back at its start, or dies. Null if that has happened already.</summary>
        public static YieldInstruction WaitForRewind(this Tween t) =>
            new DOTweenCYInstruction.WaitForRewind(t).AsCoroutine();

        /// <summary>Yields until the tween dies. Null if that has happened already.</summary>
        public static YieldInstruction WaitForKill(this Tween t) =>
            new DOTweenCYInstruction.WaitForKill(t).AsCoroutine();

        /// <summary>Yields until the tween has completed so many loops, or dies. Null if that has happened already.</summary>
        public static YieldInstruction WaitForElapsedLoops(this Tween t, int elapsedLoops) =>
            new DOTweenCYInstruction.WaitForElapsedLoops(t, elapsedLoops).AsCoroutine();

        /// <summary>Yields until the tween has played for so long, loops included, or dies. Null if that has happened already.</summary>
        public static YieldInstruction WaitForPosition(this Tween t, float position) =>
            new DOTweenCYInstruction.WaitForPosition(t, position).AsCoroutine();

        /// <summary>Yields until the tween starts or dies. Null if that has happened already.</summary>
        public static Coroutine WaitForStart(this Tween t) =>
            new DOTweenCYInstruction.WaitForStart(t).AsCoroutine();
#nullable enable
    }
}
