#nullable enable
using System;
using System.Collections;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace Oxitween
{
    /// <summary>One wait for a tween, to yield in a coroutine or to await. It ends exactly once.</summary>
    public class TweenWait : CustomYieldInstruction, IEnumerator
    {
        readonly Tween? tween;
        readonly TweenEvent trigger;
        readonly float threshold;
        readonly bool wantsNextEvent;
        TaskCompletionSource<TweenResult>? source;
        CancellationTokenRegistration registration;
        Action<Tween>? onCancel;
        bool hasYielded;

        /// <summary>
        /// Waits until an event has happened. An update stands for a position, and a step for a number of loops.
        /// With <paramref name="wantsNextEvent"/> it waits for the event itself, whatever has happened before.
        /// </summary>
        internal TweenWait(Tween? tween, TweenEvent trigger, float threshold = 0, bool wantsNextEvent = false)
        {
            (this.tween, this.trigger, this.threshold, this.wantsNextEvent) = (tween, trigger, threshold, wantsNextEvent);
            if (tween?.Live == null || tween.HasFailed) Result = ResultOfDeath;
            else if (!wantsNextEvent && HasHappened()) Result = TweenResult.Completed;
            else tween.Watch(this);
        }

        /// <summary>How the wait ended.</summary>
        public TweenResult Result { get; private set; }

        /// <inheritdoc/>
        public override bool keepWaiting => Result == TweenResult.Pending;

        /// <summary>The event to hear. Seeking completes loops without a step, so loops are looked at on every update.</summary>
        internal TweenEvent Heard => trigger == TweenEvent.StepComplete && !wantsNextEvent ? TweenEvent.Update : trigger;

        TweenResult ResultOfDeath => trigger == TweenEvent.Kill || trigger == TweenEvent.Complete && tween is { DiedComplete: true }
            ? TweenResult.Completed : TweenResult.Killed;

        /// <summary>The wait as a task. It never faults, and cancellation is a result like the others.</summary>
        public Task<TweenResult> AsTask()
        {
            if (source is { Task: { IsCompleted: false } }) return source.Task;
            if (!keepWaiting && MayEndAtOnce()) return source?.Task ?? Task.FromResult(Result);
            Task<TweenResult> task = (source = new()).Task;
            if (!keepWaiting) WaitPacing.Postpone(this);
            return task;
        }

        /// <summary>Makes the wait awaitable.</summary>
        public TaskAwaiter<TweenResult> GetAwaiter() => AsTask().GetAwaiter();

        bool IEnumerator.MoveNext() => hasYielded = keepWaiting || !hasYielded && !MayEndAtOnce();

        internal TweenWait Until(CancellationToken token, Action<Tween>? onCancel)
        {
            if (!keepWaiting || !token.CanBeCanceled) return this;
            this.onCancel = onCancel;
            WaitQueue queue = tween!.Host.Waits;
            registration = token.Register(() => queue.Cancel(this));
            return this;
        }

        internal void Hear(TweenEvent happened)
        {
            if (happened == Heard && (happened != TweenEvent.Update || HasHappened())) End(TweenResult.Completed);
        }

        internal void HearDeath() => End(ResultOfDeath);

        internal void Cancel()
        {
            if (!keepWaiting) return;
            End(TweenResult.Cancelled);
            onCancel?.Invoke(tween!);
        }

        /// <summary>Runs the code that awaits, once no native frame is on the stack.</summary>
        internal virtual void Resume()
        {
            registration.Dispose();
            source?.TrySetResult(Result);
        }

        internal Coroutine? AsCoroutine() => keepWaiting && Session.Component is { } host && host != null ? host.StartCoroutine(this) : null;

        // A loop that makes failing tweens logs an error on each lap, so it gets one lap a frame.
        internal bool MayEndAtOnce() => tween is not { HasFailed: true } && WaitPacing.AllowsInstantWait();

        void End(TweenResult result)
        {
            if (!keepWaiting) return;
            Result = result;
            tween!.Host.Waits.Add(this);
        }

        bool HasHappened() => tween.IsActive() && trigger switch
        {
            TweenEvent.Start => tween!.playedOnce,
            TweenEvent.Complete => tween.IsComplete(),
            TweenEvent.Rewind => tween!.playedOnce && tween.position == 0 && tween.CompletedLoops() == 0,
            TweenEvent.StepComplete => tween.CompletedLoops() >= threshold,
            TweenEvent.Update => tween.Elapsed() >= threshold,
            _ => false,
        };
    }
}
