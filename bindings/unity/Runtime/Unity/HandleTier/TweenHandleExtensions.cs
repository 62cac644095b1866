#nullable enable
using System;
using System.Buffers;
using System.Collections;
using System.Threading;
using System.Threading.Tasks;
using Oxitween.Interop;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.HandleTier
{
    /// <summary>The settings and waits of a <see cref="TweenHandle"/> that need Unity.</summary>
    public static class TweenHandleExtensions
    {
        /// <summary>Eases by a curve, stretched from time 0 to its last key. The keys are copied, and the wrap modes are ignored.</summary>
        // Sound: the keys are fixed for the call, which copies them.
        public static unsafe TweenHandle SetEase(this TweenHandle tween, AnimationCurve curve)
        {
            int count = (curve ?? throw new ArgumentNullException(nameof(curve))).length;
            if (tween.Host is not { } host) return tween;
            // Key by key, because the curve's own array is a new one each time.
            OxtKeyframe[] keys = ArrayPool<OxtKeyframe>.Shared.Rent(count);
            for (int i = 0; i < count; i++) keys[i] = Curves.ToNative(curve[i]);
            fixed (OxtKeyframe* first = keys) host.SetCurve(tween.Slot, new OxtCurve { kind = OXT_CURVE_KEYFRAMES, keys = first, count = (uint)count });
            ArrayPool<OxtKeyframe>.Shared.Return(keys);
            return tween;
        }

        /// <summary>Kills the tween when a game object is destroyed, even while it is paused, and can follow the object's activity too.</summary>
        /// <remarks>The link acts at the tween's next turn in an update. A tween has one link, and none inside a sequence.</remarks>
        public static TweenHandle SetLink(this TweenHandle tween, GameObject gameObject, LinkBehaviour behaviour = LinkBehaviour.KillOnDestroy)
        {
            if (gameObject is null) throw new ArgumentNullException(nameof(gameObject));
            if ((uint)behaviour > (uint)LinkBehaviour.RewindAndKillOnDisable) Require.Reject(nameof(behaviour), (int)behaviour, "It must be one of LinkBehaviour's.");
            // It counts as active, so that an object which is not is acted on at the first turn.
            LinkReceiver.Attach(tween, gameObject, behaviour, isActive: true);
            return tween;
        }

        /// <summary>Waits until the tween completes or dies, or the token is cancelled. Await the result once.</summary>
        /// <remarks>The code after it runs as an update of the engine ends. A tween that is dead already counts as killed.</remarks>
        public static ValueTask<TweenResult> WaitForResult(this TweenHandle tween, CancellationToken cancellationToken = default, bool killOnCancel = true) =>
            PooledWait.Begin(tween, cancellationToken, killOnCancel).Task;

        /// <summary>Waits in a coroutine until the tween completes or dies. Yield the result once, and do not keep it: it is used again.</summary>
        public static IEnumerator WaitForCompletion(this TweenHandle tween) => PooledWait.Begin(tween, default, killOnCancel: false);

#if !OXITWEEN_NO_AWAITER
        /// <summary>Makes a tween awaitable, as <see cref="WaitForResult"/> does.</summary>
        public static System.Runtime.CompilerServices.ValueTaskAwaiter<TweenResult> GetAwaiter(this TweenHandle tween) => tween.WaitForResult().GetAwaiter();

        /// <summary>Makes a sequence awaitable, as <see cref="WaitForResult"/> does.</summary>
        public static System.Runtime.CompilerServices.ValueTaskAwaiter<TweenResult> GetAwaiter(this SequenceHandle sequence) => sequence.Tween.GetAwaiter();
#endif
    }
}
